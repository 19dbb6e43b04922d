//! Our words for Scratch's, as `assets/scratch-words.yaml` gives them.

use std::sync::LazyLock;

use serde::Deserialize;

pub static SCRATCH_WORDS: LazyLock<ScratchWords> = LazyLock::new(|| {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/scratch-words.yaml"));
    serde_yaml::from_str(text).expect("the built-in words are valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScratchWords {
    pub events: Phrasebook,
    pub rules: Phrasebook,
}

#[derive(Deserialize)]
pub struct Phrasebook(Vec<Translation>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Translation {
    words: Vec<String>,
    advice: String,
}

impl Phrasebook {
    pub fn advice_for(&self, name: &str) -> Option<&str> {
        let name = name.to_lowercase();
        let is_in_name = |word: &String| name.split([' ', '_']).any(|part| part == word);
        self.0.iter().find(|entry| entry.words.iter().any(is_in_name)).map(|entry| entry.advice.as_str())
    }
}

//! What the blocks know of the game in progress, so that a click can run one.

use std::sync::Arc;

use super::wording::quoted;
use crate::host::files::Plain;
use crate::host::script::Ruleset;

/// The scripts that a game has loaded, and the values of its options.
pub struct RunningGame {
    scripts: Vec<RunningScript>,
    options: Vec<(String, Plain)>,
}

pub struct RunningScript {
    /// As the console's `variables_of` takes it.
    pub name: String,
    pub text: Arc<str>,
}

/// What the console's `variables_of` calls the script at a path.
pub fn name_in_console(path: &str) -> Option<&str> {
    path.split_once('/')?.1.strip_suffix(".lua")
}

impl RunningGame {
    pub fn of(ruleset: &Ruleset) -> Self {
        let script = |path: &String| {
            let name = name_in_console(path)?.to_owned();
            Some(RunningScript { name, text: ruleset.sources.files.get(path)?.clone() })
        };
        let options = ruleset.mods.iter().flat_map(|info| &info.options);
        Self {
            scripts: ruleset.files.iter().filter_map(script).collect(),
            options: options.map(|option| (option.name.clone(), option.value.clone())).collect(),
        }
    }

    /// The script with this text. After an edit that has not loaded, it is the one with the same `landmark`.
    pub fn script_like(&self, text: &str, landmark: &str) -> Option<&RunningScript> {
        let text = text.trim_start_matches('\u{feff}');
        let same = self.scripts.iter().find(|script| *script.text == *text);
        same.or_else(|| self.scripts.iter().rfind(|script| script.text.contains(landmark)))
    }

    /// The script that `require` gave for a name.
    pub fn required(&self, name: &str) -> Option<&RunningScript> {
        let path = name.replace('.', "/");
        let is_exact = |script: &&RunningScript| script.name.trim_end_matches("/main") == path;
        let is_in_a_mod =
            |script: &&RunningScript| script.name.split_once('/').is_some_and(|it| it.1 == path);
        self.scripts.iter().find(is_exact).or_else(|| self.scripts.iter().find(is_in_a_mod))
    }

    /// An option's value, as Lua.
    pub fn option(&self, name: &str) -> Option<String> {
        match &self.options.iter().rfind(|(known, _)| known == name)?.1 {
            Plain::Bool(truth) => Some(truth.to_string()),
            Plain::Int(number) => Some(number.to_string()),
            Plain::Float(number) if number.is_finite() => Some(format!("{number:?}")),
            Plain::Text(words) => Some(quoted(words)),
            _ => None,
        }
    }
}

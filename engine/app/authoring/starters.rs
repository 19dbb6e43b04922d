//! Starts a mod from one of the templates in `assets/new/`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;

use super::name::{ModName, expect_free};
use super::new_files::write_all;
use crate::host::files::{Files, yaml};

const STARTERS: &str = "new/starters.yaml";
/// What the templates call themselves.
const TEMPLATE_NAME: &str = "my-mod";
const TEMPLATE_TITLE: &str = "\"My mod\"";
/// What every new mod gets, and where that comes from.
const COMMON_FILES: [(&str, &str); 4] = [
    ("looks.lua", "new/looks.lua"),
    (".luarc.json", "editor/luarc.json"),
    (".editor/rules.lua", "editor/rules.lua"),
    (".editor/looks.lua", "editor/looks.lua"),
];

/// All that "Make a mod" offers.
#[derive(Debug, Default, Deserialize)]
pub struct Starters {
    pub starters: Vec<Starter>,
    pub remix: Suggestions,
}

/// A template for a new mod.
#[derive(Debug, Deserialize)]
pub struct Starter {
    /// Its folder in `assets/new/`.
    pub folder: String,
    pub heading: String,
    pub label: String,
    pub about: String,
    /// The colour beside its label, as `0xRRGGBB`.
    pub color: u32,
    #[serde(flatten)]
    pub suggestions: Suggestions,
}

/// Things to try with a new mod, and what to call it.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Suggestions {
    pub ideas: Vec<String>,
    titles: Vec<String>,
}

impl Suggestions {
    /// The same, with the original's title in place of the star in each title.
    pub fn for_remix_of(&self, original: &str) -> Self {
        Self {
            titles: self.titles.iter().map(|title| title.replace('*', original)).collect(),
            ..self.clone()
        }
    }

    /// At least one name that no mod has. Those that need no number for that come first.
    pub fn free_names(&self, files: &Files) -> Vec<ModName> {
        let mut names: Vec<_> = self.titles.iter().map(|title| ModName::from_title(title)).collect();
        if names.is_empty() {
            names.push(ModName::from_id(TEMPLATE_NAME));
        }
        names.sort_by_cached_key(|name| name.expect_unused(files).is_err());
        names.into_iter().map(|name| name.or_numbered(files)).collect()
    }
}

pub fn starters(files: &Files) -> Result<Starters> {
    Ok(yaml::parse(STARTERS, &files.bundled().text(STARTERS)?.unwrap_or_default())?)
}

/// Makes a mod from the template in the folder `starter`, and returns the mod's folder.
pub fn start_mod(files: &Files, starter: &str, name: &ModName) -> Result<PathBuf> {
    expect_free(&name.id, files)?;
    let bundled = files.bundled();
    let template = format!("new/{starter}");
    let own = bundled.list(&template).into_iter().map(|file| (file.clone(), format!("{template}/{file}")));
    // A starter's own file takes the place of a common one.
    let common = COMMON_FILES.map(|(file, from)| (file.to_owned(), from.to_owned()));
    let mut copies = Vec::new();
    for (file, from) in common.into_iter().chain(own).collect::<BTreeMap<_, _>>() {
        let text = bundled.text(&from)?.unwrap_or_default();
        let text = text.replace(TEMPLATE_NAME, &name.id).replace(TEMPLATE_TITLE, &name.quoted_title());
        copies.push((format!("mods/{}/{file}", name.id), text.into_bytes()));
    }
    Ok(write_all(files, &copies)?.join("mods").join(&name.id))
}

//! Starts a mod from one of the templates in `assets/new/`.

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
/// Where a new mod keeps what its editor reads, and where that comes from.
const EDITOR_FILES: [(&str, &str); 3] = [
    (".luarc.json", "editor/luarc.json"),
    (".editor/rules.lua", "editor/rules.lua"),
    (".editor/looks.lua", "editor/looks.lua"),
];

/// A template that "Make a mod" offers.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Starter {
    /// Its folder in `assets/new/`.
    pub folder: String,
    pub heading: String,
    pub label: String,
    pub about: String,
    /// Things to try with it.
    pub ideas: Vec<String>,
    /// Ready-made titles for a mod that starts from it.
    pub titles: Vec<String>,
    /// The colour beside its label, as `0xRRGGBB`.
    pub color: u32,
}

pub fn starters(files: &Files) -> Result<Vec<Starter>> {
    Ok(yaml::parse(STARTERS, &files.bundled().text(STARTERS)?.unwrap_or_default())?)
}

/// Makes a mod from the template in the folder `starter`, and returns the mod's folder.
pub fn start_mod(files: &Files, starter: &str, name: &ModName) -> Result<PathBuf> {
    expect_free(&name.id, files)?;
    let bundled = files.bundled();
    let template = format!("new/{starter}");
    let own = bundled.list(&template).into_iter().map(|file| (file.clone(), format!("{template}/{file}")));
    let mut copies = Vec::new();
    for (file, from) in own.chain(EDITOR_FILES.map(|(file, from)| (file.into(), from.into()))) {
        let text = bundled.text(&from)?.unwrap_or_default();
        let text = text.replace(TEMPLATE_NAME, &name.id).replace(TEMPLATE_TITLE, &name.quoted_title());
        copies.push((format!("mods/{}/{file}", name.id), text.into_bytes()));
    }
    Ok(write_all(files, &copies)?.join("mods").join(&name.id))
}

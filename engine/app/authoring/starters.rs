//! Starts a mod from one of the templates in `assets/new/`.

use std::path::PathBuf;

use anyhow::Result;

use super::new_files::{expect_free, write_all};
use crate::host::files::Files;
use crate::host::script::title_from;

/// What the templates in `assets/new/` call themselves.
const TEMPLATE_NAME: &str = "my-mod";
const TEMPLATE_TITLE: &str = "My mod";
/// Where a new mod keeps what its editor reads, and where that comes from.
const EDITOR_FILES: [(&str, &str); 3] = [
    (".luarc.json", "editor/luarc.json"),
    (".editor/rules.lua", "editor/rules.lua"),
    (".editor/looks.lua", "editor/looks.lua"),
];

/// Makes the mod `name` from the template `starter`, and returns its folder.
pub fn start_mod(files: &Files, starter: &str, name: &str) -> Result<PathBuf> {
    expect_free(name, files)?;
    let bundled = files.bundled();
    let template = format!("new/{starter}");
    let own = bundled.list(&template).into_iter().map(|file| (file.clone(), format!("{template}/{file}")));
    let mut copies = Vec::new();
    for (file, from) in own.chain(EDITOR_FILES.map(|(file, from)| (file.into(), from.into()))) {
        let text = bundled.text(&from)?.unwrap_or_default();
        let text = text.replace(TEMPLATE_NAME, name).replace(TEMPLATE_TITLE, &title_from(name));
        copies.push((format!("mods/{name}/{file}"), text.into_bytes()));
    }
    Ok(write_all(files, &copies)?.join("mods").join(name))
}

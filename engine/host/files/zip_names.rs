//! Makes sense of the names that people and their tools give to a zip file, and to the files in it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::layers::{MAIN_FILE, is_contained};
use super::text;

/// How many folders deep a mod's file may lie.
pub const MAX_MOD_DEPTH: usize = 16;
const MAX_QUOTED: usize = 60;

/// The name of the mod in a file, if that is a zip. It leaves out what a browser adds to a second
/// download, as in `fever (1).zip`, and what a code host adds, as in `fever-main.zip`.
pub fn zip_mod_name(path: &Path) -> Option<&str> {
    let mut name = strip_ending(path.file_name()?.to_str()?, ".zip")?;
    // Windows hides the ending, so people type it a second time.
    name = strip_ending(name, ".zip").unwrap_or(name);
    if let Some((before, number)) = name.strip_suffix(')').and_then(|rest| rest.rsplit_once('('))
        && number.parse::<u32>().is_ok()
        && !before.trim_end().is_empty()
    {
        name = before.trim_end();
    }
    Some(name.strip_suffix("-main").unwrap_or(name)).filter(|name| is_contained(name))
}

/// The name without its ending, if it is a Lua file's as people save them: `a.lua`, `a.LUA` or `a.lua.txt`.
pub fn lua_stem(file_name: &str) -> Option<&str> {
    [".lua.txt", ".lua.lua", ".lua"].iter().find_map(|ending| strip_ending(file_name, ending))
}

pub(super) fn strip_ending<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, own) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    own.eq_ignore_ascii_case(ending).then_some(stem)
}

/// Finds the main file among a zip's files, and gives the files in its folder their paths inside the mod.
/// An error is the rest of a sentence about the zip.
pub(super) fn arrange(files: Vec<(String, usize)>, mod_name: &str) -> Result<BTreeMap<String, usize>> {
    let files: BTreeMap<String, usize> =
        files.into_iter().filter_map(|(name, number)| Some((tidy(&name)?, number))).collect();
    let mut scripts: Vec<_> =
        files.keys().filter_map(|path| Some((MainRank::of(path, mod_name)?, path))).collect();
    scripts.sort();
    let (rank, main) = scripts.first().context("is not a mod: it has no main.lua, nor any other rules")?;
    if let Some((next_rank, next)) = scripts.get(1) {
        let [main, next] = [main, next].map(|path| text::shorten(path, MAX_QUOTED));
        ensure!(
            rank != next_rank,
            "holds both {main} and {next}, and either could be the mod. Zip one mod at a time, with one main.lua"
        );
    }
    let top = &main[..main.rfind('/').map_or(0, |slash| slash + 1)];
    let mut entries = BTreeMap::new();
    for (path, number) in files.iter().filter(|(path, _)| path != main) {
        entries.extend(path.strip_prefix(top).map(|inner| (with_plain_ending(inner), *number)));
    }
    entries.insert(MAIN_FILE.to_owned(), files[*main]);
    Ok(entries)
}

/// A name as a path with `/`, unless it is a folder, hidden, a Mac's leavings, or leads out of the zip.
fn tidy(name: &str) -> Option<String> {
    let parts: Vec<_> = name.split(['/', '\\']).filter(|part| *part != ".").collect();
    let is_wanted = parts.len() <= MAX_MOD_DEPTH && !parts.contains(&"__MACOSX");
    Some(parts.join("/")).filter(|path| is_wanted && is_contained(path))
}

fn with_plain_ending(path: &str) -> String {
    match lua_stem(path) {
        Some(stem) if stem.eq_ignore_ascii_case("looks") => "looks.lua".into(),
        Some(stem) => format!("{stem}.lua"),
        None => path.to_owned(),
    }
}

/// How well a script suits as the main file. The least is the best, and earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MainRank {
    has_other_name: bool,
    depth: usize,
    is_not_called_main: bool,
    is_in_other_folder: bool,
    is_misspelt: bool,
}

impl MainRank {
    fn of(path: &str, mod_name: &str) -> Option<Self> {
        let mut parts = path.rsplit('/');
        let file_name = parts.next()?;
        let stem = lua_stem(file_name).filter(|stem| !stem.eq_ignore_ascii_case("looks"))?;
        let is_called_main = stem.eq_ignore_ascii_case("main");
        Some(Self {
            has_other_name: !is_called_main && !stem.eq_ignore_ascii_case(mod_name),
            depth: parts.clone().count(),
            is_not_called_main: !is_called_main,
            is_in_other_folder: !parts.next().is_some_and(|folder| folder.eq_ignore_ascii_case(mod_name)),
            is_misspelt: file_name != MAIN_FILE,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zip_is_named_as_its_maker_meant() {
        for (file, name) in [
            ("fever.zip", Some("fever")),
            ("Fever.ZIP", Some("Fever")),
            ("fever (1).zip", Some("fever")),
            ("fever(12).zip", Some("fever")),
            ("fever-main (2).zip", Some("fever")),
            ("fever.zip.zip", Some("fever")),
            ("fever (hard).zip", Some("fever (hard)")),
            ("grand-master.zip", Some("grand-master")),
            ("._fever.zip", None),
            (".zip", None),
            ("ééé", None),
        ] {
            assert_eq!(zip_mod_name(Path::new(file)), name, "{file}");
        }
    }
}

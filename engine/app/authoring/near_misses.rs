//! What lies in the `mods` folder and was meant as a mod, but is not used.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::name::{ModName, plain_id};
use super::new_files::{entries_of, expect_absent, file_name, move_to};
use super::own::{OwnMod, calls, own_mods};
use super::trash;
use crate::host::files::{Files, MAIN_FILE, lua_stem, read_text, text, zip_mod_name};

const OTHER_ARCHIVES: [&str; 5] = [".rar", ".7z", ".tar", ".gz", ".tgz"];
/// How many folders too deep a main file is still looked for.
const MAX_NESTING: usize = 3;
/// How many folders are searched at each depth, since a pasted path may be that of a whole disk.
const MAX_SEARCHED: usize = 200;

/// A file or folder that is not used, and what to do about it.
#[derive(Clone, Debug)]
pub struct NearMiss {
    /// Its name in the `mods` folder.
    pub entry: String,
    /// What is wrong and how to cure it, in whole sentences.
    pub cure: String,
    repair: Option<Repair>,
}

#[derive(Clone, Debug)]
enum Repair {
    Rename {
        from: PathBuf,
        to: PathBuf,
    },
    /// The inner folder takes the place of the outer one.
    Lift {
        inner: PathBuf,
        outer: PathBuf,
    },
}

pub fn near_misses(files: &Files) -> Vec<NearMiss> {
    let entries = files.home().map(|home| entries_of(&home.join("mods"))).unwrap_or_default();
    let own = own_mods(files);
    let examine = |path: &PathBuf| {
        hidden_by_namesake(path, &own, files)
            .or_else(|| if path.is_dir() { examine_folder(path, &own) } else { examine_file(path) })
    };
    entries.iter().filter_map(examine).collect()
}

impl NearMiss {
    fn new(entry: &Path, cure: String, repair: Option<Repair>) -> Self {
        Self { entry: text::harmless(&file_name(entry)), cure: text::harmless(&cure), repair }
    }

    /// A file that needs only another name. `entry` is that file, or the folder that it is in.
    fn misnamed(entry: &Path, from: &Path, right_name: &str) -> Self {
        let to = from.with_file_name(right_name);
        let wrong_name = file_name(from);
        if has_exactly(&to) {
            let cure = format!("{right_name} is used, and {wrong_name} is not. Keep one, as {right_name}.");
            return Self::new(entry, cure, None);
        }
        let cure = format!("Rename {wrong_name} to {right_name}, and it will load.");
        Self::new(entry, cure, Some(Repair::Rename { from: from.to_owned(), to }))
    }

    /// Whether [`Self::repair`] can cure it. Otherwise the player has a choice to make.
    pub fn is_repairable(&self) -> bool {
        self.repair.is_some()
    }

    pub fn repair(&self, home: &Path) -> Result<()> {
        match self.repair.as_ref().context(self.cure.clone())? {
            Repair::Rename { from, to } => {
                // Where capitals do not count, the new name seems to be taken by the file itself.
                if has_exactly(to) {
                    expect_absent(to)?;
                }
                move_to(from, to)
            }
            Repair::Lift { inner, outer } => {
                let kept = trash::delete_mod(home, outer)?;
                let inner = kept.join(inner.strip_prefix(outer)?);
                move_to(&inner, outer)?;
                // The wrapping goes if it is empty. Anything else in it stays in the trash.
                for folder in inner.ancestors().skip(1).take_while(|folder| folder.starts_with(&kept)) {
                    fs::remove_dir(folder).ok();
                }
                Ok(())
            }
        }
    }
}

/// The main files in a folder, however they are spelt, or else those in the nearest folders below it.
pub(super) fn main_files_in(folder: &Path) -> Vec<PathBuf> {
    let mut folders = vec![folder.to_owned()];
    for _ in 0..=MAX_NESTING {
        let mains: Vec<_> = folders.iter().filter_map(|folder| script_called("main", folder)).collect();
        if !mains.is_empty() {
            return mains;
        }
        let entries = folders.iter().flat_map(|folder| entries_of(folder));
        folders = entries.filter(|path| path.is_dir() && !path.is_symlink()).take(MAX_SEARCHED).collect();
    }
    Vec::new()
}

fn hidden_by_namesake(path: &Path, own: &[OwnMod], files: &Files) -> Option<NearMiss> {
    let entry = file_name(path);
    let name =
        if path.is_dir() { script_called("main", path).map(|_| &*entry)? } else { zip_mod_name(path)? };
    let winner = own.iter().find(|own| own.name == name && own.path != path)?;
    let slash = |path: &Path| if path.is_dir() { "/" } else { "" };
    let ending = if path.is_dir() { "" } else { ".zip" };
    let free_name = ModName::from_id(&plain_id(name)).or_numbered(files).id + ending;
    let cure = format!(
        "{}{} has the same name, and is used instead. Rename {entry}{} to {free_name}, and both will load.",
        winner.file_name(),
        slash(&winner.path),
        slash(path)
    );
    let repair = Repair::Rename { from: path.to_owned(), to: path.with_file_name(free_name) };
    Some(NearMiss::new(path, cure, Some(repair)))
}

fn examine_file(path: &Path) -> Option<NearMiss> {
    let name = file_name(path);
    if OTHER_ARCHIVES.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
        let cure = format!("Moonfall reads no archive but a .zip. Unpack {name} into the mods folder.");
        return Some(NearMiss::new(path, cure, None));
    }
    let as_text = || name.strip_suffix(".txt").filter(|_| declares_a_mod(path));
    let stem = lua_stem(&name).or_else(as_text).filter(|_| !name.ends_with(".lua"))?;
    Some(NearMiss::misnamed(path, path, &format!("{stem}.lua")))
}

fn examine_folder(folder: &Path, own: &[OwnMod]) -> Option<NearMiss> {
    for (stem, right_name) in [("main", MAIN_FILE), ("looks", "looks.lua")] {
        if let Some(script) = script_called(stem, folder).filter(|script| !script.ends_with(right_name)) {
            return Some(NearMiss::misnamed(folder, &script, right_name));
        }
    }
    let name = file_name(folder);
    match main_files_in(folder).as_slice() {
        [main] if main.parent() == Some(folder) => None,
        [main] => {
            let inner = main.parent()?.to_owned();
            let cure = format!(
                "Its main.lua is too deep. Move all that is in {} up into {name}.",
                inner.strip_prefix(folder.parent()?).ok()?.display()
            );
            Some(NearMiss::new(folder, cure, Some(Repair::Lift { inner, outer: folder.to_owned() })))
        }
        // It holds the player's changes to a bundled mod.
        [] if own.iter().any(|own| own.path == folder) => None,
        // A folder of scripts for other mods to require has no main file either, and is as it should be.
        [] => {
            let is_script = |path: &PathBuf| lua_stem(&file_name(path)).is_some();
            let is_main = |path: &PathBuf| lua_stem(&file_name(path)) == Some(&name) || declares_a_mod(path);
            let script = entries_of(folder).into_iter().filter(is_script).find(is_main)?;
            Some(NearMiss::misnamed(folder, &script, MAIN_FILE))
        }
        _ => {
            let cure = format!("It holds several mods. Move each of their folders out of {name}, into mods.");
            Some(NearMiss::new(folder, cure, None))
        }
    }
}

/// The folder's Lua file with this stem. One that is spelt right comes before any that is not.
fn script_called(stem: &str, folder: &Path) -> Option<PathBuf> {
    let is_called = |path: &PathBuf| {
        lua_stem(&file_name(path)).is_some_and(|own| own.eq_ignore_ascii_case(stem)) && path.is_file()
    };
    entries_of(folder).into_iter().filter(is_called).min_by_key(|path| !path.ends_with(format!("{stem}.lua")))
}

/// Whether a file is there under just this name, even on a disk where capitals do not count.
fn has_exactly(path: &Path) -> bool {
    path.parent().is_some_and(|folder| entries_of(folder).iter().any(|entry| entry == path))
}

fn declares_a_mod(path: &Path) -> bool {
    path.is_file() && read_text(path).is_ok_and(|text| calls(&text, "mode") || calls(&text, "modifier"))
}

//! The player's Downloads folder, where a friend's mod most often is.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::new_files::{entries_of, file_name};
use crate::host::files::{lua_stem, read_text, zip_mod_name};

pub fn downloads_folder() -> Option<PathBuf> {
    let home = std::env::home_dir()?;
    Some(translated_folder(&home).unwrap_or_else(|| home.join("Downloads")))
}

/// A Linux desktop names the folder in the user's language, and notes the name in this file.
fn translated_folder(home: &Path) -> Option<PathBuf> {
    let text = read_text(&home.join(".config/user-dirs.dirs")).ok()?;
    let path = text.lines().find_map(|line| line.strip_prefix("XDG_DOWNLOAD_DIR="))?.trim().trim_matches('"');
    Some(home.join(path.strip_prefix("$HOME/").unwrap_or(path)))
}

/// The zips and Lua files in a folder, newest first. Any of them may turn out not to be a mod.
pub fn possible_mods_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let may_be_mod = |path: &PathBuf| zip_mod_name(path).is_some() || lua_stem(&file_name(path)).is_some();
    let paths = entries_of(folder).into_iter().filter(may_be_mod);
    let mut dated: Vec<_> =
        paths.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    dated.sort_by(|one, other| other.cmp(one));
    dated
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_folder_may_have_a_name_in_another_language() {
        let home = tempfile::tempdir().unwrap();
        let text = "# Written by xdg-user-dirs-update\nXDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\n";
        crate::host::files::write_atomically(&home.path().join(".config/user-dirs.dirs"), text.as_bytes())
            .unwrap();
        assert_eq!(translated_folder(home.path()), Some(home.path().join("Téléchargements")));
    }
}

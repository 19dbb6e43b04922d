//! The player's Downloads folder, where a friend's mod most often is.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::new_files::{entries_of, file_name};
use crate::host::files::{ZippedMod, lua_stem, read_text, zip_mod_name};

const MAX_OFFERED: usize = 8;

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

/// The newest mods among a folder's files, newest first. It reads each zip, so it can take seconds.
pub fn mods_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let date = |path: PathBuf| Some((path.metadata().ok()?.modified().ok()?, path));
    let mut dated: Vec<_> =
        entries_of(folder).into_iter().filter(|path| path.is_file()).filter_map(date).collect();
    dated.sort_by(|one, other| other.cmp(one));
    let is_mod = |path: &Path| match zip_mod_name(path) {
        Some(name) => ZippedMod::open(path, name).is_ok(),
        None => lua_stem(&file_name(path)).is_some(),
    };
    dated.into_iter().filter(|(_, path)| is_mod(path)).take(MAX_OFFERED).collect()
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

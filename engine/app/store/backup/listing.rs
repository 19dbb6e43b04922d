//! Which files belong in a backup.

use std::collections::{HashSet, VecDeque};
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::store::{BACKUPS, UNFINISHED};

/// Paths from the user's folder. Links are followed, and no folder is entered twice.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    /// The links that were not followed.
    pub loops: Vec<PathBuf>,
}

impl Listing {
    pub fn of(home: &Path) -> Result<Self> {
        let cannot_read = |path: &Path| format!("cannot read {}", path.display());
        let real_home = fs::canonicalize(home).with_context(|| cannot_read(home))?;
        let mut entered: HashSet<_> = real_home.ancestors().skip(1).map(Path::to_owned).collect();
        let mut listing = Self::default();
        let mut folders = VecDeque::from([PathBuf::new()]);
        while let Some(folder) = folders.pop_front() {
            let place = home.join(&folder);
            if !entered.insert(fs::canonicalize(&place).with_context(|| cannot_read(&place))?) {
                listing.loops.push(folder);
                continue;
            }
            for entry in fs::read_dir(&place).with_context(|| cannot_read(&place))? {
                let path = entry.with_context(|| cannot_read(&place))?.path();
                let name = folder.join(path.file_name().unwrap_or_default());
                if !is_kept(&name) {
                    continue;
                }
                if path.is_file() {
                    listing.files.push(name);
                } else if path.is_dir() && is_visible(&name) {
                    // Links come last, so that a folder is kept under its own name.
                    if path.is_symlink() { folders.push_back(name) } else { folders.push_front(name) }
                }
            }
        }
        listing.files.sort();
        listing.loops.sort();
        Ok(listing)
    }
}

/// Whether a path is one of the user's files: inside the folder, and not a backup, a game under
/// way, or in a hidden folder such as `.git`.
pub fn is_kept(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_)))
        && name.parent().is_some_and(|folder| is_visible(if folder == "" { name } else { folder }))
        && !name.starts_with(BACKUPS)
        && !name.starts_with(UNFINISHED)
}

fn is_visible(path: &Path) -> bool {
    path.iter().all(|part| !part.as_encoded_bytes().starts_with(b"."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_paths_inside_the_folder_are_restored() {
        for name in ["../a", "/a", "mods/../../a", ".lock", "backups/a.tar", ""] {
            assert!(!is_kept(Path::new(name)), "{name}");
        }
        assert!(is_kept(Path::new("mods/mine/.luarc.json")));
    }
}

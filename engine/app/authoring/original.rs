//! One file that the player changes in place of a bundled one, and the way back.

use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::new_files::{home, read_all, write_all};
use super::trash;
use crate::host::files::{Files, Layer};

/// Gives the player a copy of the file at `path` in the layers, which takes the original's place.
/// Returns where to write changes. A file that is the player's already is left as it is.
pub fn remix_file(files: &Files, path: &str) -> Result<PathBuf> {
    if let (Some(Layer::User), Some(own)) = (files.layer(path), files.on_disk(path)) {
        return Ok(own);
    }
    Ok(write_all(files, &read_all(vec![path.to_owned()], files)?)?.join(path))
}

/// Whether the file in use is the player's copy of another, which [`restore_original`] would bring back.
pub fn has_original(files: &Files, path: &str) -> bool {
    let is_copy = files.home().is_some_and(|home| files.on_disk(path) == Some(home.join(path)));
    is_copy && files.bundled().layer(path).is_some()
}

/// Goes back to the original of a file. Returns where in the trash the player's copy now is.
pub fn restore_original(files: &Files, path: &str) -> Result<PathBuf> {
    ensure!(has_original(files, path), "{path} is not your copy of another file");
    let home = home(files)?;
    let kept = trash::discard_file(home, path)?;
    // Only an empty folder can be removed this way. The top one, such as `mods`, stays.
    for (end, _) in path.rmatch_indices('/').filter(|(end, _)| path[..*end].contains('/')) {
        fs::remove_dir(home.join(&path[..end])).ok();
    }
    Ok(kept)
}

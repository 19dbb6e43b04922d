//! The trash folder, where all that the player deletes can be found again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::app::store::{self, TRASH};

/// Moves the user's file at `path` in the layers to the trash, and returns where it is now.
pub fn discard_file(home: &Path, path: &str) -> Result<PathBuf> {
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, "old"));
    let kept = store::free_path(&home.join(TRASH), &store::dated_name(stem), extension);
    move_to(&home.join(path), &kept)?;
    Ok(kept)
}

fn move_to(from: &Path, to: &Path) -> Result<()> {
    let moved = fs::create_dir_all(to.parent().unwrap_or(to)).and_then(|()| fs::rename(from, to));
    moved.with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
}

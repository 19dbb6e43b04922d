//! The user's folder as one tar file, and back.

mod archive;
mod listing;

use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use archive::{MAX_BYTES, Packer};
use listing::Listing;

use super::{BACKUPS, Change, Disk, LockedFolder};
use crate::host::files::read_capped;

pub const EXTENSION: &str = "tar";

/// What a backup holds, as the player is told it.
#[derive(Debug)]
pub struct BackedUp {
    pub files: usize,
    /// The links to folders that are in the backup already, or that hold the user's folder.
    pub loops: Vec<PathBuf>,
    path: PathBuf,
}

/// What came of a restore, as the player is told it.
#[derive(Debug)]
pub struct Restored {
    /// A backup of the folder as it was.
    pub before: PathBuf,
    had_checksum: bool,
}

/// A name for a new backup, in the user's folder.
pub fn fresh_path(home: &Path, kind: &str) -> PathBuf {
    super::free_path(&home.join(BACKUPS), &super::dated_name(kind), EXTENSION)
}

pub fn back_up(disk: &Disk, to: &Path) -> Result<BackedUp> {
    write(&LockedFolder::new(disk)?, to)
}

/// Puts all of a backup's files in place or none, and leaves all others. The folder as it was goes into
/// a new backup first.
pub fn restore(disk: &Disk, from: &Path) -> Result<Restored> {
    let cannot_restore = || format!("cannot restore {}, so nothing has changed", from.display());
    let contents = archive::unpack(&read_capped(from, MAX_BYTES)?).with_context(cannot_restore)?;
    let folder = LockedFolder::new(disk)?;
    let before = fresh_path(disk.home(), "before-restoring");
    write(&folder, &before).with_context(cannot_restore)?;
    let changes = contents.files.into_iter().filter_map(|file| {
        let path = disk.home().join(&file.name);
        let has_date = file.date.is_none_or(|date| archive::date_of(&path) == Some(date));
        let is_in_place = has_date && fs::read(&path).is_ok_and(|present| present == file.bytes);
        (!is_in_place).then(|| Change::write(path, file.bytes).dated(file.date))
    });
    folder.commit(changes).with_context(cannot_restore)?;
    Ok(Restored { before, had_checksum: contents.has_checksum })
}

fn write(folder: &LockedFolder, to: &Path) -> Result<BackedUp> {
    ensure!(!to.exists(), "{} already exists. Pick another name", to.display());
    let home = folder.home();
    let Listing { files, loops } = Listing::of(home)?;
    let mut packer = Packer::new()?;
    for name in &files {
        let path = home.join(name);
        packer
            .add(name, &read_capped(&path, MAX_BYTES)?, archive::date_of(&path))
            .with_context(|| format!("cannot back up {}", home.display()))?;
    }
    folder.commit([Change::write(to, packer.finish()?)])?;
    Ok(BackedUp { files: files.len(), loops, path: to.to_owned() })
}

impl fmt::Display for BackedUp {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Backed up {} files to {}", self.files, self.path.display())?;
        if !self.loops.is_empty() {
            let links: Vec<_> = self.loops.iter().map(|link| link.display().to_string()).collect();
            write!(
                out,
                ". These links lead back to its own folders, and are left out: {}",
                links.join(", ")
            )?;
        }
        Ok(())
    }
}

impl fmt::Display for Restored {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let caveat = if self.had_checksum { "" } else { ", from an older backup that has no checksum" };
        write!(out, "Restored{caveat}. Your folder as it was is in {}", self.before.display())
    }
}

//! A game's record on disk while it is played.
//!
//! The record grows in `replays/`. An empty file of the same name in `unfinished/` marks it until
//! the game has ended, and is locked for as long as some running copy is playing it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::{RECORD_EXTENSION, REPLAYS, UNFINISHED, remove};
use crate::host::record::{Record, Recorder, Session};

/// The replay of a game in progress, with the mark that offers the game back if it is cut off.
pub struct ReplayFile {
    recorder: Recorder,
    mark_path: PathBuf,
    mark: File,
}

/// A game that can be picked up again.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub replay: PathBuf,
    pub left_at: SystemTime,
}

impl ReplayFile {
    /// A new file, named after a mode.
    pub fn new(home: &Path, mode: &str) -> Result<Self> {
        let _lock = super::lock(home)?;
        let replay = super::free_path(&home.join(REPLAYS), &super::dated_name(mode), RECORD_EXTENSION);
        let file = Self::reopen(home, &replay)?;
        // Another copy that starts the same mode in the same second must see the name as taken.
        let reserve = || fs::create_dir_all(home.join(REPLAYS)).and_then(|()| File::create(&replay));
        reserve().with_context(|| format!("cannot write {}", replay.display()))?;
        Ok(file)
    }

    /// Takes up a file that is there already.
    pub fn reopen(home: &Path, replay: &Path) -> Result<Self> {
        let mark_path = mark_of(home, replay);
        let create = || fs::create_dir_all(home.join(UNFINISHED)).and_then(|()| File::create(&mark_path));
        let mark = create().with_context(|| format!("cannot write {}", mark_path.display()))?;
        anyhow::ensure!(!is_locked(&mark), "another running Moonfall is playing that game");
        Ok(Self { recorder: Recorder::new(replay), mark_path, mark })
    }

    pub fn name(&self) -> String {
        self.recorder.path().file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn sync(&mut self, session: &Session) -> Result<()> {
        self.recorder.sync(session)
    }

    /// Writes the whole record. Unless it `is_over`, the game stays on offer.
    pub fn finish(self, record: &Record, is_over: bool) -> Result<()> {
        let path = self.recorder.path().to_owned();
        drop((self.recorder, self.mark));
        if let Err(error) = record.write(&path) {
            // On a disk that was full all along, there is only the empty file that kept the name.
            if path.metadata().is_ok_and(|file| file.len() == 0) {
                remove(&path).and(remove(&self.mark_path)).ok();
            }
            return Err(error);
        }
        if is_over { remove(&self.mark_path) } else { Ok(()) }
    }

    /// Leaves no trace of a game in which nothing happened.
    pub fn discard(self) -> Result<()> {
        let path = self.recorder.path().to_owned();
        drop((self.recorder, self.mark));
        remove(&path).and(remove(&self.mark_path))
    }
}

impl Unfinished {
    /// Those that no running copy is playing, newest first.
    pub fn all(home: &Path) -> Vec<Self> {
        let marks = super::newest_first(&home.join(UNFINISHED), RECORD_EXTENSION).into_iter();
        let free = marks.filter(|(_, mark)| File::open(mark).is_ok_and(|mark| !is_locked(&mark)));
        let found = free.filter_map(|(_, mark)| {
            let replay = home.join(REPLAYS).join(mark.file_name()?);
            let file = replay.metadata().ok().filter(|file| file.len() > 0)?;
            Some(Self { left_at: file.modified().ok()?, replay })
        });
        found.collect()
    }

    /// Whether it stopped with no chance to close its record.
    pub fn has_crashed(&self) -> bool {
        Record::read(&self.replay).is_err()
    }

    /// Stops offering the game. What there is of it stays as a replay.
    pub fn dismiss(&self, home: &Path) -> Result<()> {
        if let Some(record) = Record::salvage(&self.replay).ok().filter(|_| self.has_crashed()) {
            record.write(&self.replay)?;
        }
        remove(&mark_of(home, &self.replay))
    }
}

fn mark_of(home: &Path, replay: &Path) -> PathBuf {
    home.join(UNFINISHED).join(replay.file_name().unwrap_or_default())
}

/// Takes the lock if it is free.
fn is_locked(mark: &File) -> bool {
    matches!(mark.try_lock(), Err(TryLockError::WouldBlock))
}

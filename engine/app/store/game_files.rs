//! The files of a game in progress. Only the writer's thread works on them.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::disk::{Disk, cannot_write};
use super::unfinished::{Mark, closing};
use super::{Change, LockedFolder, RECORD_EXTENSION, REPLAYS, Reporter};
use crate::host::record::{Journal, RecordChange};

/// How long to leave a file alone after two writes in a row have failed.
const RETRY: Duration = Duration::from_secs(10);

/// Where a game's record is wanted.
pub(super) struct Destinations {
    /// The mode that its replay is named after, if replays are kept.
    pub replay_of: Option<String>,
    pub copy: Option<PathBuf>,
}

/// A game's journal, and the replay and the copy that follow it.
#[derive(Default)]
pub(super) struct GameFiles {
    journal: Journal,
    replay: JournalFile,
    copy: JournalFile,
    /// That of the replay, once it has a name.
    pub mark: Option<Mark>,
    /// That of the record which this game was recovered from. Its offer ends when the replay takes over.
    source: Option<Mark>,
    /// The name of the replay whose entry in the scores is in the totals already.
    pub counted_as: Option<String>,
}

/// How much of the journal one file has.
#[derive(Default)]
struct JournalFile {
    /// `None` if the file must be written afresh.
    length: Option<usize>,
    /// How many of its bytes the journal still has.
    unchanged: usize,
    retry_at: Option<Instant>,
    has_failed: bool,
}

impl GameFiles {
    /// For a game that goes on in its old replay.
    pub fn continuing(mark: Mark) -> Self {
        Self { counted_as: Some(mark.name()), mark: Some(mark), ..Self::default() }
    }

    pub fn follow(&mut self, change: RecordChange, to: &Destinations, disk: &Disk, reporter: &Reporter) {
        let unchanged = match self.journal.apply(change) {
            Ok(unchanged) => unchanged,
            Err(error) => {
                self.copy.length = None;
                return self.replay.note(Err(error), reporter);
            }
        };
        self.replay.unchanged = self.replay.unchanged.min(unchanged);
        self.copy.unchanged = self.copy.unchanged.min(unchanged);
        if let Some(path) = to.copy.as_ref().filter(|_| self.copy.is_due()) {
            let outcome = self.write_copy(path, disk);
            self.copy.note(outcome.map(|()| self.journal.bytes().len()), reporter);
        }
        if self.replay.is_due() && (self.mark.is_some() || to.replay_of.is_some()) {
            let outcome = self.write_journal(to, disk, reporter);
            self.replay.note(outcome.map(|()| self.journal.bytes().len()), reporter);
        }
    }

    fn write_copy(&self, path: &Path, disk: &Disk) -> Result<()> {
        if self.copy.is_as_left(path) {
            self.copy.extend(path, self.journal.bytes(), disk)
        } else {
            disk.replace_elsewhere(path, self.journal.bytes())
        }
    }

    fn write_journal(&mut self, to: &Destinations, disk: &Disk, reporter: &Reporter) -> Result<()> {
        let was_written = self.replay.length.is_some();
        match &self.mark {
            Some(mark) if self.replay.is_as_left(&mark.replay) && mark.path.exists() => {
                return self.replay.extend(&mark.replay, self.journal.bytes(), disk);
            }
            Some(mark) if was_written => reporter.warn(format_args!(
                "The files of this game were deleted or changed, so {} is being written again",
                mark.replay.display()
            )),
            _ => {}
        }
        self.write_replay(self.journal.bytes().to_vec(), to, disk)
    }

    /// Writes the replay afresh if one is wanted, and gives it a name and a mark if it has none.
    pub fn write_replay(&mut self, bytes: Vec<u8>, to: &Destinations, disk: &Disk) -> Result<()> {
        if self.mark.is_none() && to.replay_of.is_none() {
            return Ok(());
        }
        let folder = LockedFolder::new(disk)?;
        let path = match &self.mark {
            Some(mark) => mark.replay.clone(),
            None => free_name(disk.home(), to.replay_of.as_deref().unwrap_or_default()),
        };
        if !self.mark.as_ref().is_some_and(|mark| mark.path.exists()) {
            self.mark = Some(Mark::create(disk, &path)?);
        }
        let changes = [Change::write(&path, bytes)].into_iter().chain(self.source.iter().map(Mark::removal));
        let outcome = folder.commit(changes);
        if outcome.is_ok() {
            self.source = None;
        } else if let Some(mark) = self.mark.take_if(|_| !path.exists()) {
            // A mark with no replay offers nothing.
            folder.commit([mark.removal()]).ok();
        }
        outcome
    }

    /// Leaves the replay as it is, so that the game goes on in a new one. Returns its path, if there is one.
    pub fn branch_off(&mut self, disk: &Disk, reporter: &Reporter) -> Option<PathBuf> {
        reporter.check(self.close_replay(disk));
        self.replay = JournalFile::default();
        self.source = self.mark.take().or(self.source.take());
        self.source.as_ref().map(|mark| mark.replay.clone())
    }

    /// Gives the replay its end mark, if this game has written it.
    pub fn close_replay(&self, disk: &Disk) -> Result<()> {
        let Some(mark) = self.mark.as_ref().filter(|_| self.replay.length.is_some()) else { return Ok(()) };
        LockedFolder::new(disk)?.commit(closing(&mark.replay))
    }

    /// Leaves no trace of a game in which nothing happened.
    pub fn discard(&self, disk: &Disk) -> Result<()> {
        let Some(mark) = &self.mark else { return Ok(()) };
        LockedFolder::new(disk)?.commit([Change::remove(&mark.replay), mark.removal()])
    }
}

fn free_name(home: &Path, mode: &str) -> PathBuf {
    let names = super::numbered_paths(&home.join(REPLAYS), &super::dated_name(mode), RECORD_EXTENSION);
    let mut free = names.filter(|replay| !replay.exists() && !Mark::path_for(home, replay).exists());
    free.next().unwrap_or_default()
}

impl JournalFile {
    fn is_due(&self) -> bool {
        self.retry_at.is_none_or(|at| Instant::now() >= at)
    }

    fn is_as_left(&self, path: &Path) -> bool {
        path.metadata().is_ok_and(|file| Some(file.len() as usize) == self.length)
    }

    fn extend(&self, path: &Path, journal: &[u8], disk: &Disk) -> Result<()> {
        disk.write_tail(path, self.unchanged, &journal[self.unchanged..]).with_context(|| cannot_write(path))
    }

    /// Takes the file's new length, or a failure. Of a run of failures only the first is reported.
    fn note(&mut self, outcome: Result<usize>, reporter: &Reporter) {
        match outcome {
            Ok(length) => *self = Self { length: Some(length), unchanged: length, ..Self::default() },
            Err(_) if self.has_failed => self.retry_at = Some(Instant::now() + RETRY),
            Err(error) => {
                reporter.complain(error.context("this game is not being recorded"));
                *self = Self { has_failed: true, ..Self::default() };
            }
        }
    }
}

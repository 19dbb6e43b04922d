//! A game's hold on its files, from the thread that plays it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::game_files::{Destinations, GameFiles};
use super::progress::Totals;
use super::unfinished::Mark;
use super::{Filing, Keep, Store};
use crate::host::record::{Recorder, Session};

/// Sends a game to the disk as it is played. No method waits for that.
///
/// After [`Self::file`], [`Self::discard`] or [`Self::leave`], a game that goes on gets a new replay.
#[derive(Default)]
pub struct Recording {
    /// A file that also gets the record.
    pub copy_path: Option<PathBuf>,
    recorder: Recorder,
    files: SharedFiles,
}

/// Only the writer's jobs lock it.
#[derive(Clone, Default)]
struct SharedFiles(Arc<Mutex<GameFiles>>);

impl SharedFiles {
    fn lock(&self) -> MutexGuard<'_, GameFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self) -> GameFiles {
        std::mem::take(&mut self.lock())
    }
}

impl Recording {
    /// For a game that goes on in its old replay.
    pub fn continuing(mark: Mark) -> Self {
        Self { files: SharedFiles(Arc::new(Mutex::new(GameFiles::continuing(mark)))), ..Self::default() }
    }

    /// This is cheap when nothing is new, so it can be called at every frame.
    pub fn sync(&mut self, session: &Session, store: &Store) {
        let Some(change) = self.recorder.take_change(session) else { return };
        let files = self.files.clone();
        let to = self.destinations(&session.setup().mode, store);
        store.writer.run(move |disk, reporter| {
            files.lock().follow(change, &to, disk, reporter);
            Ok(())
        });
    }

    /// Leaves the replay as it is, and goes on in a new one. The player is told `why`, and where the old one is.
    pub fn keep_original(&self, why: String, store: &Store) {
        let files = self.files.clone();
        store.writer.run(move |disk, reporter| {
            match files.lock().branch_off(disk, reporter) {
                Some(path) => {
                    reporter.complain(format_args!("{why}. The original is kept as {}", path.display()))
                }
                None => reporter.complain(why),
            }
            Ok(())
        });
    }

    pub fn file(&mut self, filing: Filing, store: &mut Store) {
        let files = self.end();
        let to = self.destinations(&filing.score.table.mode, store);
        let scores = (store.keep >= Keep::Scores).then(|| store.scores.clone());
        if scores.is_none() {
            filing.add_to(&mut store.progress, &Totals::default());
        }
        store.change_lists(move |disk, reporter| filing.write(files.take(), &to, scores, disk, reporter));
    }

    /// Deletes the replay.
    pub fn discard(&mut self, store: &Store) {
        let files = self.end();
        store.change_lists(move |disk, _| files.take().discard(disk));
    }

    /// Leaves the game on offer as the disk has it, with no score.
    pub fn leave(&mut self, store: &Store) {
        let files = self.end();
        store.change_lists(move |_, _| {
            drop(files.take());
            Ok(())
        });
    }

    /// Writes the whole record to the copy, for a game that is not filed.
    pub fn finish_copy(&self, session: &Session, store: &Store) {
        if let Some(path) = self.copy_path.clone() {
            let record = session.finished_record();
            store.writer.run(move |disk, _| disk.replace_elsewhere(&path, &record.encode()?));
        }
    }

    fn end(&mut self) -> SharedFiles {
        self.recorder = Recorder::default();
        std::mem::take(&mut self.files)
    }

    fn destinations(&self, mode: &str, store: &Store) -> Destinations {
        let replay_of = (store.keep == Keep::Everything).then(|| mode.to_owned());
        Destinations { replay_of, copy: self.copy_path.clone() }
    }
}

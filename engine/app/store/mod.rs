//! What the application keeps in the user's folder, settings apart.

pub mod backup;
mod folder;
pub mod progress;
pub mod ranking;
pub mod replay;
pub mod scores;

use std::path::{Path, PathBuf};
use std::time::SystemTime;

pub use folder::*;
use progress::Progress;
use replay::Unfinished;
use scores::{Score, Scores};

use crate::app::notices::{Notices, Topic};
use crate::host::record::Record;

const MAX_REPORTED_FAULTS: usize = 3;

/// What is written in the user's folder. Each keeps all that the one before does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    Nothing,
    Settings,
    Scores,
    #[default]
    Everything,
}

/// The player's scores, totals, saved games and replays.
///
/// Another running copy may share the folder, so each change is made to the file as it is at that
/// moment. A failure is reported as a notice and never stops a game.
pub struct Store {
    pub scores: Scores,
    pub progress: Progress,
    /// How much the player wants written. The application keeps this in step with the setting.
    pub keep: Keep,
    home: PathBuf,
}

impl Store {
    pub fn new(home: PathBuf) -> Self {
        Self { scores: Scores::default(), progress: Progress::default(), keep: Keep::default(), home }
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Takes in what other running copies have added to the scores and the totals.
    pub fn read_scores(&mut self, notices: &mut Notices) {
        let faults = notices.check(self.scores.refresh(&self.home));
        for fault in faults.into_iter().flatten().take(MAX_REPORTED_FAULTS) {
            notices.complain(format_args!("{fault}. It stays in the file, and is left out of the tables."));
        }
        if self.keep >= Keep::Scores
            && let Some(progress) = notices.check(Progress::load(&self.home))
        {
            self.progress = progress;
        }
    }

    /// Adds a game to the scores. A game that was continued takes the place of its earlier entry.
    pub fn add_score(&mut self, score: &Score, notices: &mut Notices) {
        if self.keep >= Keep::Scores {
            self.read_scores(notices);
            let earlier = score.replay.as_ref().and_then(|replay| self.scores.of_replay(replay)).cloned();
            notices.check(self.scores.replace(&self.home, earlier.as_ref(), Some(score)));
        }
    }

    /// Changes a game's entry, if it has one.
    pub fn change_score(&mut self, old: &Score, new: &Score) -> anyhow::Result<()> {
        let is_listed = self.scores.all().any(|other| other == old);
        if is_listed { self.scores.replace(&self.home, Some(old), Some(new)) } else { Ok(()) }
    }

    /// Deletes a game's replay, and the game too unless `keeps_score`.
    pub fn delete_game(&mut self, score: &Score, keeps_score: bool) -> anyhow::Result<()> {
        self.scores.delete(&self.home, score, keeps_score)
    }

    pub fn update_progress(&mut self, notices: &mut Notices, change: impl FnOnce(&mut Progress)) {
        if self.keep < Keep::Scores {
            return change(&mut self.progress);
        }
        let unreadable = notices.check(self.progress.update(&self.home, change));
        report_unreadable(unreadable.flatten(), notices);
    }

    /// The saved games, newest first.
    pub fn saves(&self) -> Vec<(SystemTime, PathBuf)> {
        newest_first(&self.home.join(SAVES), RECORD_EXTENSION)
    }

    pub fn save_game(&self, record: &Record, notices: &mut Notices) {
        let Some(load) = record.loads().next() else { return };
        let path = free_path(&self.home.join(SAVES), &dated_name(&load.setup.mode), RECORD_EXTENSION);
        if notices.check(record.write(&path)).is_some() {
            notices.tell(Topic::Save, "Saved. It is under Saved games on the title screen.");
        }
    }

    /// The games that can be continued, newest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        Unfinished::all(&self.home)
    }
}

/// Tells the player where [`keep_unreadable`] has put a file, if it has.
pub fn report_unreadable(copy: Option<PathBuf>, notices: &mut Notices) {
    if let Some(path) = copy {
        notices.complain(format_args!("The file that could not be read is kept as {}", path.display()));
    }
}

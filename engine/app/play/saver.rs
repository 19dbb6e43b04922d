//! What a game leaves behind: its replay, its score and its share of the totals.

use std::path::PathBuf;

use anyhow::Result;

use crate::app::config::{Config, setting};
use crate::app::notices::Notices;
use crate::app::results;
use crate::app::seat::PLAYER;
use crate::app::store::progress::Totals;
use crate::app::store::replay::ReplayFile;
use crate::app::store::scores::Score;
use crate::app::store::{Keep, Store};
use crate::host::files::Files;
use crate::host::game::time::SECOND;
use crate::host::game::{Micros, Outcome};
use crate::host::record::{Action, Record, Recorder, Session};

/// How long to wait before trying a disk again that has failed.
const RETRY: Micros = 10 * SECOND;

/// Whether a game that has not ended can be continued from the title screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaving {
    ForGood,
    ForNow,
}

#[derive(Default, PartialEq, Eq)]
enum Filing {
    /// The game was taken over from a record, and has not yet reached its place there.
    Borrowed,
    #[default]
    Open,
    Filed,
}

/// Writes a game's replay as it is played, and files its score and totals when it ends or is left.
///
/// An undo can reopen a game that has been filed. The totals then gain only what is new.
#[derive(Default)]
pub struct GameSaver {
    /// The file named by `--record`.
    pub copy_path: Option<PathBuf>,
    /// The game's entry in the scores, once it has been filed.
    pub score: Option<Score>,
    filing: Filing,
    replay: Option<ReplayFile>,
    copy: Option<Recorder>,
    /// When to write again, after a failure.
    retry_at: Option<Micros>,
    /// The part of this game that is in the lifetime totals already, or was never this player's.
    counted: Totals,
}

impl GameSaver {
    /// For a game that is taken over. What its record holds does not count towards the totals.
    pub fn borrowing() -> Self {
        Self { filing: Filing::Borrowed, ..Self::default() }
    }

    /// For a game that goes on in its old replay file.
    pub fn continuing(replay: ReplayFile, store: &Store) -> Self {
        let counted = store.scores.of_replay(&replay.name()).map(results::totals_of).unwrap_or_default();
        Self { replay: Some(replay), counted, ..Self::default() }
    }

    /// Call when the session has reached the moment that it was seeking.
    pub fn arrive(&mut self, session: &Session, files: &Files) {
        match self.filing {
            Filing::Borrowed => {
                self.counted =
                    Totals { started: 0, ..results::totals_of(&results::score_of(session, files)) };
                self.filing = Filing::Open;
            }
            Filing::Filed if !session.game().is_over() => self.filing = Filing::Open,
            Filing::Filed | Filing::Open => {}
        }
    }

    /// Brings the files up to date. Only the first failure is reported.
    pub fn sync(&mut self, session: &Session, now: Micros, store: &Store, notices: &mut Notices) {
        if self.retry_at.is_some_and(|at| now < at) || session.record().entries.is_empty() {
            return;
        }
        if let Err(error) = self.write(session, store) {
            if self.retry_at.is_none() {
                notices.complain(error.context("this game is not being recorded"));
            }
            self.retry_at = Some(now + RETRY);
        }
    }

    fn write(&mut self, session: &Session, store: &Store) -> Result<()> {
        if let Some(path) = &self.copy_path {
            self.copy.get_or_insert_with(|| Recorder::new(path)).sync(session)?;
        }
        self.open_replay(session, store)?;
        self.replay.as_mut().map_or(Ok(()), |replay| replay.sync(session))
    }

    fn open_replay(&mut self, session: &Session, store: &Store) -> Result<()> {
        if self.replay.is_none() && store.keep == Keep::Everything {
            self.replay = Some(ReplayFile::new(store.home(), &session.setup().mode)?);
        }
        Ok(())
    }

    /// Whether there is a game of this player's that has not been filed.
    pub fn is_open(&self) -> bool {
        self.filing == Filing::Open
    }

    /// Files an open game as it stands. One in which nothing has happened leaves no trace.
    pub fn file(
        &mut self,
        session: &mut Session,
        leaving: Leaving,
        config: &Config,
        store: &mut Store,
        notices: &mut Notices,
    ) {
        self.filing = Filing::Filed;
        session.cancel_rewind();
        let record = session.finished_record();
        let is_over = session.game().is_over();
        self.copy = None;
        if let Some(path) =
            self.copy_path.as_ref().filter(|_| session.game().has_started() || session.rewinding().is_some())
        {
            notices.check(record.write(path));
        }
        // A game that has not found its place has no score yet, and leaving must not wait for one.
        if session.rewinding().is_some() {
            self.finish_replay(&record, true, notices);
            return;
        }
        let is_untouched = !record.entries.iter().any(|entry| matches!(entry.action, Action::Press(_)));
        if !is_over && is_untouched && session.playback().locks_of(PLAYER).is_empty() {
            if let Some(replay) = self.replay.take() {
                notices.check(replay.discard());
            }
            return;
        }
        self.retry_at = None;
        notices.check(self.open_replay(session, store));
        let stays_on_offer = leaving == Leaving::ForNow && !is_over;
        if stays_on_offer {
            withdraw_older_offers(store, notices);
        }
        let replay = self.finish_replay(&record, stays_on_offer, notices);
        let name = config.get(setting::PLAYER_NAME);
        self.file_score(Score { name, replay, ..results::score_of(session, &config.files) }, store, notices);
    }

    /// Returns the name of the replay's file, if it was written.
    fn finish_replay(
        &mut self,
        record: &Record,
        stays_on_offer: bool,
        notices: &mut Notices,
    ) -> Option<String> {
        let replay = self.replay.take()?;
        let name = replay.name();
        notices.check(replay.finish(record, !stays_on_offer)).map(|()| name)
    }

    fn file_score(&mut self, score: Score, store: &mut Store, notices: &mut Notices) {
        store.add_score(&score, notices);
        let gained = results::totals_of(&score).since(&self.counted);
        self.counted.add(&gained);
        store.update_progress(notices, |progress| {
            progress.human.add(&gained);
            if score.outcome == Outcome::Won {
                progress.won.insert(score.table.mode.clone());
            }
        });
        self.score = Some(score);
    }
}

/// Only the game left last stays on offer. The others are in the scores, with their replays.
fn withdraw_older_offers(store: &Store, notices: &mut Notices) {
    for game in store.unfinished().iter().filter(|game| !game.has_crashed()) {
        notices.check(game.dismiss(store.home()));
    }
}

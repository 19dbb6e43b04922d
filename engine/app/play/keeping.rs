//! What a game leaves behind: its replay, its score, its share of the totals, and saves.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Play;
use crate::app::results;
use crate::app::settings::known::{GENERAL, Keep, SEED};
use crate::app::shared::Shared;
use crate::app::store::progress::Totals;
use crate::app::store::scores::Score;
use crate::app::store::tape::{Tape, Unfinished};
use crate::app::store::{self, RECORD_EXTENSION, SAVES};
use crate::host::files::Plain;
use crate::host::game::time::SECOND;
use crate::host::game::{Micros, Outcome};
use crate::host::record::{Action, Record, Recorder, Session};

/// How long to wait before trying a disk again that has failed.
const RETRY: Micros = 10 * SECOND;

#[derive(Default)]
pub struct Keeper {
    tape: Option<Tape>,
    /// The file named by `--record`.
    pub copy: Option<PathBuf>,
    copier: Option<Recorder>,
    retry_at: Micros,
    /// The part of this game that is in the lifetime totals already, or was never this player's.
    counted: Totals,
    /// The game has a past that has yet to be put in `counted`.
    pub inherits: bool,
    /// The reading of the effects' clock when the game ended.
    pub ended_at: Option<Micros>,
    pub score: Option<Score>,
}

impl Keeper {
    pub fn sync(&mut self, session: &Session, shared: &mut Shared) {
        if shared.now < self.retry_at || session.record().entries.is_empty() {
            return;
        }
        if let Err(error) = self.write(session, shared) {
            if self.retry_at == 0 {
                shared.notices.complain(error.context("this game is not being recorded"));
            }
            self.retry_at = shared.now + RETRY;
        }
    }

    fn write(&mut self, session: &Session, shared: &Shared) -> Result<()> {
        if let Some(path) = &self.copy {
            self.copier.get_or_insert_with(|| Recorder::new(path)).sync(session)?;
        }
        if self.tape.is_none() && shared.keep() == Keep::Everything {
            self.tape = Some(Tape::new(&shared.home, &session.setup().mode)?);
        }
        self.tape.as_mut().map_or(Ok(()), |tape| tape.sync(session))
    }

    pub fn session_replaced(&mut self) {
        self.copier = None;
        self.tape.iter_mut().for_each(Tape::start_again);
    }

    pub fn note_past(&mut self, session: &Session, shared: &Shared) {
        if std::mem::take(&mut self.inherits) {
            self.counted =
                Totals { started: 0, ..results::totals_of(&results::score_of(session, &shared.files)) };
        }
    }
}

impl Play {
    /// Picks up a game that was left or cut off. It still counts for its table.
    pub fn resume(game: &Unfinished, shared: &mut Shared) -> Result<Self> {
        let tape = Tape::over(&shared.home, &game.replay)?;
        let mut play = Self::continuing(Record::salvage(&game.replay)?, shared);
        shared.read_scores();
        play.keeper.counted =
            shared.scores.of_replay(&tape.name()).map(results::totals_of).unwrap_or_default();
        play.keeper.tape = Some(tape);
        Ok(play)
    }

    pub fn load(save: &Path, shared: &Shared) -> Result<Self> {
        let record = Record::read(save)?;
        let end = record.end();
        Ok(Self { is_paused: true, ..Self::take_over(record, end, shared) })
    }

    pub(super) fn load_latest_save(&mut self, shared: &mut Shared) {
        let saves = store::newest_first(&shared.home.join(SAVES), RECORD_EXTENSION);
        let Some((_, path)) = saves.first() else { return shared.notices.tell("No game has been saved") };
        let loaded = Self::load(path, shared);
        if let Some(game) = shared.notices.check(loaded) {
            self.replace(game, shared);
        }
    }

    /// Files the game as it stands, once. Unless that `is_final`, it can be continued later.
    pub(super) fn conclude(&mut self, shared: &mut Shared, is_final: bool) {
        // A take-over that has not yet found its place is no game of this player's.
        if self.keeper.ended_at.is_some() || self.keeper.inherits {
            return;
        }
        self.keeper.ended_at = Some(self.clock);
        shared.attract.note_game(self.session.setup(), shared.now);
        while self.session.rewinding().is_some() {
            self.session.advance(0);
        }
        let (record, is_over) = (self.session.finished_record(), self.session.game().is_over());
        self.keeper.copier = None;
        if let Some(path) = self.keeper.copy.as_ref().filter(|_| self.session.game().has_started()) {
            shared.notices.check(record.write(path));
        }
        let is_untouched = !record.entries.iter().any(|entry| matches!(entry.action, Action::Press(_)));
        if !is_over && is_untouched && self.session.playback().locks().is_empty() {
            self.keeper.tape.take().map(|tape| shared.notices.check(tape.discard()));
            return;
        }
        self.keeper.retry_at = 0;
        if self.keeper.tape.is_none() && shared.keep() == Keep::Everything {
            self.keeper.tape = shared.notices.check(Tape::new(&shared.home, &self.session.setup().mode));
        }
        if !is_final && !is_over {
            withdraw_older_offers(shared);
        }
        let replay = self.keeper.tape.take().and_then(|tape| {
            let name = tape.name();
            shared.notices.check(tape.finish(&record, is_final || is_over)).map(|()| name)
        });
        let name = shared.setting(GENERAL, "name").to_string();
        self.file_score(Score { name, replay, ..results::score_of(&self.session, &shared.files) }, shared);
    }

    fn file_score(&mut self, score: Score, shared: &mut Shared) {
        if shared.keep() >= Keep::Scores {
            shared.read_scores();
            let earlier = score.replay.as_ref().and_then(|replay| shared.scores.of_replay(replay)).cloned();
            shared.notices.check(shared.scores.replace(&shared.home, earlier.as_ref(), Some(&score)));
        }
        let gained = results::totals_of(&score).since(&self.keeper.counted);
        self.keeper.counted.add(&gained);
        shared.update_progress(|progress| {
            progress.human.add(&gained);
            if score.outcome == Outcome::Won {
                progress.won.insert(score.table.mode.clone());
            }
        });
        self.keeper.score = Some(score);
    }
}

/// Only the game left last stays on offer. The others are in the scores, with their replays.
fn withdraw_older_offers(shared: &mut Shared) {
    for game in Unfinished::all(&shared.home).iter().filter(|game| !game.has_crashed()) {
        shared.notices.check(game.dismiss(&shared.home));
    }
}

pub fn save(record: &Record, shared: &mut Shared) {
    let Some(load) = record.loads().next() else { return };
    let path =
        store::free_path(&shared.home.join(SAVES), &store::dated_name(&load.setup.mode), RECORD_EXTENSION);
    if shared.notices.check(record.write(&path)).is_some() {
        shared.notices.tell("Saved. It is under Saved games on the title screen.");
    }
}

pub fn keep_seed(seed: u64, shared: &mut Shared) {
    shared
        .settings
        .set(&[SEED], i64::try_from(seed).map_or_else(|_| Plain::Text(seed.to_string()), Plain::Int));
    shared.notices.tell(format_args!("Seed {seed} is kept. Choose it on any mode's page."));
}

//! Going back in time: undo, redo and what-if. Nothing else in a game's page moves a session back.

use crate::app::route::BUDGET;
use crate::host::files::Files;
use crate::host::game::Micros;
use crate::host::record::{Action, Entry, Moment, Position, Record, Session};
use crate::host::script::Watching;

/// The game as it was before the player went back, kept until they move on from there.
///
/// Its methods send the session to another moment. The session gets there in slices of time, as it is
/// advanced.
#[derive(Default)]
pub enum UndoHistory {
    #[default]
    Empty,
    /// Pieces have been undone, and can be redone one at a time.
    Undone { record: Record, locks: Vec<Position> },
    /// The record's inputs are being played again under new scripts, or have been.
    WhatIf { record: Record, from: Position, next_entry: usize },
}

/// What a redo has brought back.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Redone {
    Piece,
    /// The whole game as it was before a what-if, with the scripts that it had then.
    Game,
}

impl UndoHistory {
    /// For a session that has been cut from `record` at `from`.
    pub fn what_if_in(record: Record, from: Position) -> Self {
        Self::WhatIf { record, from, next_entry: from.entries }
    }

    pub fn forget(&mut self) {
        *self = Self::Empty;
    }

    /// After a reload, redo would bring back the old scripts. A what-if is there to try new ones, and stays.
    pub fn forget_undone(&mut self) {
        if !self.has_what_if() {
            self.forget();
        }
    }

    pub fn has_what_if(&self) -> bool {
        matches!(self, Self::WhatIf { .. })
    }

    /// Takes back the latest piece. Returns whether there was one.
    pub fn undo(&mut self, session: &mut Session) -> bool {
        let locks = session.playback().locks();
        if locks.is_empty() {
            return false;
        }
        let target = before_pieces(session, 1);
        if !matches!(self, Self::Undone { .. }) {
            *self = Self::Undone { record: session.finished_record(), locks: locks.to_vec() };
        }
        session.rewind(target);
        true
    }

    /// If there is anything to redo, this puts a new session in the place of `session`.
    pub fn redo(&mut self, session: &mut Session, files: &Files) -> Option<Redone> {
        let (record, target, redone) = match self {
            Self::Empty => return None,
            Self::Undone { record, locks } => {
                (record.clone(), *locks.get(session.playback().locks().len())?, Redone::Piece)
            }
            Self::WhatIf { record, .. } => (record.clone(), record.end(), Redone::Game),
        };
        *session = resume(record, files);
        session.rewind(target);
        if redone == Redone::Game {
            self.forget();
        }
        Some(redone)
    }

    /// Goes back some pieces, to play their inputs again. Asked for again, it shows the same moves.
    pub fn start_what_if(&mut self, pieces: usize, session: &mut Session) {
        let (record, from) = match std::mem::take(self) {
            Self::WhatIf { record, from, .. } => (record, from),
            _ => (session.finished_record(), before_pieces(session, pieces)),
        };
        *self = Self::what_if_in(record, from);
        session.rewind(from);
    }

    /// Plays a what-if up to `time`, or to its last input. Returns whether that has been played.
    pub fn run_what_if(&mut self, time: Micros, session: &mut Session) -> bool {
        let Self::WhatIf { record, next_entry, .. } = self else { return true };
        while let Some(entry) = record.entries.get(*next_entry) {
            if entry.moment.time > time || !play_again(entry, session) {
                session.advance(time);
                return false;
            }
            *next_entry += 1;
        }
        true
    }

    /// How far a what-if has got at `time`, from 0 to 1.
    pub fn what_if_share(&self, time: Micros) -> Option<f32> {
        let Self::WhatIf { record, from, .. } = self else { return None };
        let length = record.end().moment.time.saturating_sub(from.moment.time);
        Some(time.saturating_sub(from.moment.time) as f32 / length.max(1) as f32)
    }
}

/// A session that goes on from the end of a record.
pub fn resume(record: Record, files: &Files) -> Session {
    Session::resume(record, files, Watching::Everything, Some(BUDGET))
}

/// Returns false if the budget has run out or a script has failed, so that the entry is still to do.
fn play_again(entry: &Entry, session: &mut Session) -> bool {
    session.advance(entry.moment.time.max(session.time()));
    if session.time() < entry.moment.time && !session.game().is_over() {
        return false;
    }
    if matches!(entry.action, Action::Press(_) | Action::Release(_) | Action::Handling(_)) {
        session.act(entry.seat, entry.action.clone());
    }
    !session.is_stalled()
}

/// The place just after the lock that came before the latest `count` pieces. With no such lock it is
/// the start, after any buttons that were held in the countdown.
fn before_pieces(session: &Session, count: usize) -> Position {
    session.playback().locks().iter().rev().nth(count).copied().unwrap_or_else(|| {
        let is_early = |entry: &&Entry| !entry.moment.after_timers && entry.moment.time == 0;
        Position {
            entries: session.record().entries.iter().take_while(is_early).count(),
            moment: Moment::at(0),
        }
    })
}

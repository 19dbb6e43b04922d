//! Going back: undo, redo, what-if, and taking up a recorded game.

use super::{BUDGET, Play};
use crate::app::shared::Shared;
use crate::host::game::Micros;
use crate::host::record::{Action, Entry, Moment, Position, Record, Session};
use crate::host::script::Watching;
use crate::media::device::{Chord, Input};

#[derive(Default)]
pub struct History {
    /// The game as it was before going back, until the player moves on from there.
    past: Option<Past>,
}

struct Past {
    record: Record,
    locks: Vec<Position>,
    rerun: Option<Rerun>,
}

/// The old inputs, played again under new scripts.
struct Rerun {
    from: Position,
    /// The next of the old entries. `None` once they have all been played.
    next: Option<usize>,
}

impl History {
    pub fn forget(&mut self) {
        self.past = None;
    }

    /// After a reload, redo would bring back the old scripts. A what-if is there to try new ones.
    pub fn forget_undone(&mut self) {
        self.past.take_if(|past| past.rerun.is_none());
    }

    pub fn is_rerunning(&self) -> bool {
        self.rerun().is_some_and(|rerun| rerun.next.is_some())
    }

    pub fn has_rerun(&self) -> bool {
        self.rerun().is_some()
    }

    /// How far the rerun has got, from 0 to 1.
    pub fn rerun_share(&self, time: Micros) -> Option<f32> {
        let (start, end) = (self.rerun()?.from.moment.time, self.past.as_ref()?.record.end().moment.time);
        Some(time.saturating_sub(start) as f32 / end.saturating_sub(start).max(1) as f32)
            .filter(|_| self.is_rerunning())
    }

    fn rerun(&self) -> Option<&Rerun> {
        self.past.as_ref()?.rerun.as_ref()
    }

    fn remember(&mut self, session: &Session) -> &mut Past {
        let (record, locks) = (session.finished_record(), session.playback().locks().to_vec());
        self.past.insert(Past { record, locks, rerun: None })
    }

    /// Plays the old inputs that are due by `time`. Returns whether that was the last of them.
    pub fn rerun_until(&mut self, time: Micros, session: &mut Session) -> bool {
        let Some(Past { record, rerun: Some(Rerun { next: place @ Some(_), .. }), .. }) = &mut self.past
        else {
            return false;
        };
        while let Some(entry) = place.and_then(|next| record.entries.get(next)) {
            if entry.moment.time > time {
                return false;
            }
            session.advance(entry.moment.time.max(session.time()));
            if session.time() < entry.moment.time && !session.game().is_over() {
                return false;
            }
            if matches!(entry.action, Action::Press(_) | Action::Release(_) | Action::Handling(_)) {
                session.act(entry.seat, entry.action.clone());
            }
            if session.is_stalled() {
                return false;
            }
            *place = place.map(|next| next + 1);
        }
        *place = None;
        true
    }
}

/// Just after so many locks. The start is after any buttons that were held in the countdown.
fn after_locks(record: &Record, locks: &[Position], count: usize) -> Position {
    let is_early = |entry: &&Entry| !entry.moment.after_timers && entry.moment.time == 0;
    let start =
        Position { entries: record.entries.iter().take_while(is_early).count(), moment: Moment::at(0) };
    count.checked_sub(1).and_then(|index| locks.get(index)).copied().unwrap_or(start)
}

fn resume(record: Record, shared: &Shared) -> Session {
    Session::resume(record, &shared.files, Watching::Everything, BUDGET)
}

impl Play {
    /// Goes on with a record from a place in it, as practice.
    pub fn take_over(mut record: Record, at: Position, shared: &Shared) -> Self {
        record.entries.truncate(at.entries.max(1));
        record.entries.push(Entry { moment: at.moment, seat: 0, action: Action::Rewound });
        let mut play = Self::over(resume(record, shared), shared);
        play.keeper.inherits = true;
        play
    }

    /// Takes over with a key that is already down.
    pub fn pressing(mut self, chord: Chord) -> Self {
        self.pending.push(Input::Press(chord));
        self
    }

    /// Plays a record's inputs from a place in it, under the scripts as they are now.
    pub fn what_if_from(record: Record, from: Position, shared: &Shared) -> Self {
        let mut play = Self::take_over(record.clone(), from, shared);
        let rerun = Some(Rerun { from, next: Some(from.entries) });
        play.history.past = Some(Past { record, locks: Vec::new(), rerun });
        play
    }

    /// Picks up a record at its end, paused.
    pub(super) fn continuing(record: Record, shared: &Shared) -> Self {
        Self { is_paused: true, ..Self::over(resume(record, shared), shared) }
    }

    fn can_go_back(&self) -> bool {
        self.countdown.is_none() && !self.is_rewinding && !self.session.record().entries.is_empty()
    }

    pub(super) fn undo(&mut self, shared: &mut Shared) {
        if !self.can_go_back() {
            return;
        }
        let locks = self.session.playback().locks();
        let Some(kept) = locks.len().checked_sub(1) else { return shared.notices.tell("Nothing to undo") };
        let target = after_locks(self.session.record(), locks, kept);
        if self.history.past.is_none() || self.history.has_rerun() {
            self.history.remember(&self.session);
        }
        self.rewind(target);
    }

    /// After a what-if, this brings the whole game back as it was.
    pub(super) fn redo(&mut self, shared: &mut Shared) {
        let placed = self.session.playback().locks().len();
        let target = |past: &Past| {
            if past.rerun.is_some() { Some(past.record.end()) } else { past.locks.get(placed).copied() }
        };
        let found = self
            .history
            .past
            .as_ref()
            .filter(|_| self.can_go_back())
            .and_then(|past| Some((past, target(past)?)));
        let Some((past, target)) = found else { return shared.notices.tell("Nothing to redo") };
        let (was_rerun, setup) = (past.rerun.is_some(), self.session.setup().clone());
        self.session = resume(past.record.clone(), shared);
        self.keeper.session_replaced();
        self.rewind(target);
        if was_rerun {
            self.history.forget();
            self.is_paused = true;
            self.change_setup(setup, shared);
        }
    }

    /// Asked for again, it shows the same moves once more.
    pub(super) fn what_if(&mut self, shared: &mut Shared) {
        if !self.can_go_back() {
            return;
        }
        let from = self.history.rerun().map(|rerun| rerun.from).unwrap_or_else(|| {
            let past = self.history.remember(&self.session);
            after_locks(&past.record, &past.locks, past.locks.len().saturating_sub(self.panel.what_if_pieces))
        });
        if let Some(past) = &mut self.history.past {
            past.rerun = Some(Rerun { from, next: Some(from.entries) });
        }
        self.rewind(from);
        shared.is_stale = true;
    }

    fn rewind(&mut self, to: Position) {
        self.session.rewind(to);
        self.down.clear();
        (self.is_rewinding, self.is_paused, self.keeper.ended_at) = (true, false, None);
    }
}

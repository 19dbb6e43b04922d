//! Runs a record into a match, up to any position and in slices.

use std::fmt;
use std::rc::Rc;
use std::time::Instant;

use super::{Action, Entry, Header, Moment, Position, Record};
use crate::host::files::{Reader, Tracker};
use crate::host::game::{Button, Micros, time};
use crate::host::play::Match;
use crate::host::script::{Cue, CueKind, Fault, Watching};

/// Cues that nobody collects are dropped beyond this many bytes.
const MAX_CUE_BYTES: usize = 32 << 20;

/// Why a record does not play to its end.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Failed(Fault),
    /// The game's digest at that time is not the recorded one.
    Diverged(Micros),
}

impl fmt::Display for Trouble {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Failed(fault) => write!(out, "one of its scripts failed: {fault}"),
            Self::Diverged(at) => write!(out, "the game diverges from its record at {}", time::clock(*at)),
        }
    }
}

impl std::error::Error for Trouble {}

pub struct Playback {
    pub(super) game: Match,
    pub(super) position: Position,
    watching: Watching,
    /// The buttons that the record has down, whether or not the mode uses them.
    down: Vec<(u8, Button)>,
    locks: Vec<Position>,
    cues: Vec<Cue>,
    cue_bytes: usize,
}

impl Playback {
    /// At the very start of a record with this header.
    pub fn new(header: &Header) -> Self {
        Self {
            game: Match::new(header.seed, header.handling, header.start.clone()),
            position: Position::default(),
            watching: Watching::Nothing,
            down: Vec::new(),
            locks: Vec::new(),
            cues: Vec::new(),
            cue_bytes: 0,
        }
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// The position just after each of the first seat's locks so far.
    pub fn locks(&self) -> &[Position] {
        &self.locks
    }

    pub fn buttons_down(&self) -> &[(u8, Button)] {
        &self.down
    }

    pub fn set_watching(&mut self, watching: Watching) {
        self.watching = watching;
        self.game.set_watching(watching);
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.cue_bytes = 0;
        std::mem::take(&mut self.cues)
    }

    /// Runs towards `target`, from the start again if that lies behind. Returns whether it got there
    /// before the deadline. After [`Trouble::Diverged`] it can go on; after a failure it cannot.
    pub fn seek(
        &mut self,
        record: &Record,
        target: Position,
        deadline: Option<Instant>,
    ) -> Result<bool, Trouble> {
        if target < self.position {
            self.restart(&record.header);
        }
        while let Some(entry) =
            record.entries.get(self.position.entries).filter(|_| self.position.entries < target.entries)
        {
            if !self.advance(entry.moment, deadline).map_err(Trouble::Failed)? {
                return Ok(false);
            }
            self.apply(entry).map_err(Trouble::Failed)?;
            if matches!(entry.action, Action::Digest(digest) if digest != self.game.digest() as u32) {
                return Err(Trouble::Diverged(entry.moment.time));
            }
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Ok(self.position >= target);
            }
        }
        self.advance(target.moment, deadline).map_err(Trouble::Failed)
    }

    /// Back to the very start. Cues that have not been collected stay.
    pub(super) fn restart(&mut self, header: &Header) {
        let (cues, watching) = (std::mem::take(&mut self.cues), self.watching);
        *self = Self { cues, cue_bytes: self.cue_bytes, ..Self::new(header) };
        self.set_watching(watching);
    }

    /// Runs the timers up to `moment`. On a failure the position is just before the timers that failed.
    pub(super) fn advance(&mut self, moment: Moment, deadline: Option<Instant>) -> Result<bool, Fault> {
        while Moment::at(self.game.next_due()) <= moment {
            self.position.moment = Moment { time: self.game.next_due(), after_timers: false };
            let result = self.game.run_next_instant();
            self.position.moment.after_timers = result.is_ok();
            self.collect(result)?;
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return Ok(false);
            }
        }
        if moment > self.position.moment {
            self.game.set_time(moment.time);
            self.position.moment = moment;
        }
        Ok(true)
    }

    /// Applies an entry at the present moment.
    pub(super) fn apply(&mut self, entry: &Entry) -> Result<(), Fault> {
        let seat = usize::from(entry.seat);
        let result = match &entry.action {
            Action::Press(button) => self.game.press(seat, *button),
            Action::Release(button) => self.game.release(seat, *button),
            Action::HeldInCountdown(button, held_for) => {
                self.game.press_in_countdown(seat, *button, *held_for)
            }
            Action::Load(load) => {
                let reader: Rc<dyn Reader> = Rc::new(load.sources.clone());
                let prepared = self.game.prepare(&load.setup, &reader, &mut Tracker::default());
                prepared
                    .and_then(|prepared| self.game.commit(prepared, !entry.moment.after_timers, load.abandon))
            }
            Action::Line(line) => self.game.run_line(seat, line),
            Action::Handling(handling) => self.game.set_handling(seat, **handling),
            Action::Forfeit(why) => self.game.forfeit(seat, why),
            Action::Digest(_) | Action::Rewound | Action::Pass => Ok(()),
        };
        match entry.action {
            Action::Press(button) | Action::HeldInCountdown(button, _) => {
                self.down.push((entry.seat, button))
            }
            Action::Release(button) => self.down.retain(|down| *down != (entry.seat, button)),
            _ => {}
        }
        self.position.entries += usize::from(result.is_ok());
        self.collect(result)
    }

    /// Gathers what a step produced. Of a step that failed, only what it printed is kept.
    pub(super) fn collect(&mut self, result: Result<(), Fault>) -> Result<(), Fault> {
        if result.is_ok() {
            self.locks.resize(self.game.first().game().pieces as usize, self.position);
        }
        if self.watching > Watching::Nothing {
            let mut fresh = Vec::new();
            self.game.take_cues(&mut fresh);
            for cue in fresh {
                let printed = if let CueKind::Print(text) = &cue.kind { Some(text.len()) } else { None };
                self.cue_bytes += size_of::<Cue>() + printed.unwrap_or(0);
                if self.cue_bytes <= MAX_CUE_BYTES && (result.is_ok() || printed.is_some()) {
                    self.cues.push(cue);
                }
            }
        }
        result
    }
}

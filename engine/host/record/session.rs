//! A game being played: its record, the match that the record has led to, and recovery from faults.
//!
//! A step that fails never enters the record. The match is then rebuilt by running the record again,
//! which leaves it just before that step.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Action, Entry, Header, Load, Moment, Playback, Position, Record, Trouble};
use crate::host::files::{Files, Reader, Tracker};
use crate::host::game::time::{LATEST, SECOND};
use crate::host::game::{Button, Micros};
use crate::host::play::Match;
use crate::host::script::{Cue, Culprit, Fault, Setup, Watching};

/// A digest is recorded after this many entries, or at the first entry after this much time.
const DIGEST_ENTRIES: usize = 64;
const DIGEST_TIME: Micros = 60 * SECOND;

#[derive(Clone, Debug, PartialEq)]
pub enum Reload {
    /// Nothing that the game read has changed.
    Unchanged,
    /// The new scripts are in force. These are the paths that had changed.
    Loaded(Vec<String>),
    /// The old scripts stay, and [`Session::fault`] says why.
    Rejected,
}

pub struct Session {
    record: Record,
    playback: Playback,
    /// Where the playback is heading, while the record is being run again.
    rewinding: Option<Position>,
    setup: Setup,
    /// What the latest attempt at a load read.
    tracker: Tracker,
    /// The failure that has stopped play.
    stall: Option<Fault>,
    /// Why the latest save or console line was turned down.
    rejection: Option<Fault>,
    new_faults: Vec<Fault>,
    watching: Watching,
    budget: Option<Duration>,
    revision: u64,
    latest_digest: Position,
}

impl Session {
    /// Loads a game, which starts at the first [`Self::advance`]. If the load fails, the session is stalled.
    pub fn start(header: Header, setup: Setup, files: &Files, watching: Watching) -> Self {
        let mut session = Self::empty(Record::new(header), setup.clone(), watching);
        session.change_setup(setup, files);
        session
    }

    /// Goes on with a recorded game from its end, under its own scripts until one of `files` changes.
    /// The record runs in slices of `budget`, as [`Self::advance`] is called.
    pub fn resume(record: Record, files: &Files, watching: Watching, budget: Option<Duration>) -> Self {
        let setup = record.loads().next_back().map(|load| load.setup.clone()).unwrap_or_default();
        let mut session = Self { budget, ..Self::empty(record, setup, watching) };
        // Only to learn what the files are like now. Whether they would load does not matter yet.
        let reader: Rc<dyn Reader> = Rc::new(files.clone());
        let _ =
            Playback::new(&session.record.header).game.prepare(&session.setup, &reader, &mut session.tracker);
        session.rerun_to(session.record.end());
        session
    }

    fn empty(record: Record, setup: Setup, watching: Watching) -> Self {
        let mut playback = Playback::new(&record.header);
        playback.set_watching(watching);
        Self {
            latest_digest: record.end(),
            record,
            playback,
            rewinding: None,
            setup,
            tracker: Tracker::default(),
            stall: None,
            rejection: None,
            new_faults: Vec::new(),
            watching,
            budget: None,
            revision: 0,
        }
    }

    /// How long one call may spend running timers or the record. With none, it runs to the end.
    pub fn set_budget(&mut self, budget: Option<Duration>) {
        self.budget = budget;
    }

    pub fn game(&self) -> &Match {
        self.playback.game()
    }

    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    pub fn time(&self) -> Micros {
        self.game().time()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The entries so far. To keep the game, use [`Self::finished_record`].
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The record up to this moment, ending in a digest.
    pub fn finished_record(&self) -> Record {
        let mut record = self.record.clone();
        if !record.entries.is_empty() && self.rewinding.is_none() {
            record.entries.push(self.entry(0, Action::Digest(self.game().digest() as u32)));
        }
        record
    }

    /// Changes whenever entries are taken out of the record.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// What the error card shows.
    pub fn fault(&self) -> Option<&Fault> {
        self.rejection.as_ref().or(self.stall.as_ref())
    }

    /// Whether a failure has stopped play. Time and inputs do nothing until a load succeeds.
    pub fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    /// The modifier that the fault is in, if it is in one.
    pub fn failing_modifier(&self) -> Option<&str> {
        let top = self.fault()?.file.split('/').next()?;
        self.setup
            .mods
            .iter()
            .map(String::as_str)
            .find(|name| *name == top || Some(*name) == top.strip_suffix(".lua"))
    }

    /// Each fault since the last call, once.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.new_faults)
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        self.playback.take_cues()
    }

    /// How far the record has been run again, from 0 to 1, while that is under way.
    pub fn rewinding(&self) -> Option<f32> {
        self.rewinding.map(|target| self.time() as f32 / target.moment.time.max(1) as f32)
    }

    /// The game as it will be at time 0, for a countdown to show.
    pub fn opening(&self) -> Option<Playback> {
        let mut playback = Playback::new(&self.record.header);
        let start = Position { entries: 1, moment: Moment::at(0) };
        playback
            .seek(&self.record, start, None)
            .ok()
            .filter(|_| playback.game().has_started())
            .map(|_| playback)
    }

    /// Lets time pass. When budget runs out it stops short, so go by [`Self::time`] afterwards.
    pub fn advance(&mut self, to: Micros) {
        if self.rewinding.is_some() {
            self.catch_up(self.deadline());
        } else if !self.is_stalled() && !self.game().is_over() {
            let result = self.playback.advance(Moment::at(to.min(LATEST)), self.deadline());
            self.playback.position.moment.time = self.time();
            if let Err(fault) = result {
                self.stall_at(self.playback.position, fault);
            }
        }
    }

    pub fn press(&mut self, seat: u8, button: Button) {
        self.act(seat, Action::Press(button));
    }

    pub fn release(&mut self, seat: u8, button: Button) {
        self.act(seat, Action::Release(button));
    }

    /// For when the window loses the keys, and after a rewind.
    pub fn release_all(&mut self) {
        for (seat, button) in self.playback.buttons_down().to_vec() {
            self.release(seat, button);
        }
    }

    /// Applies and records an action at the present time, and returns whether it was taken.
    /// A console line that fails is undone like any input, but play goes on.
    pub fn act(&mut self, seat: u8, action: Action) -> bool {
        let is_for_countdown = matches!(action, Action::HeldInCountdown(..));
        if self.rewinding.is_none() && !self.playback.position.moment.after_timers && !is_for_countdown {
            self.advance(self.time());
        }
        let is_down = |button: &Button| self.playback.buttons_down().contains(&(seat, *button));
        let does_nothing = match &action {
            Action::Press(button) => is_down(button),
            Action::HeldInCountdown(button, _) => is_down(button) || self.game().has_started(),
            Action::Release(button) => !is_down(button),
            _ => false,
        };
        if does_nothing || self.is_stalled() || self.rewinding.is_some() || self.game().is_over() {
            return false;
        }
        let (before, entry) = (self.playback.position, self.entry(seat, action));
        match self.playback.apply(&entry) {
            Ok(()) => self.append(entry),
            Err(fault) if matches!(entry.action, Action::Line(_)) => {
                self.new_faults.push(fault);
                self.rerun_to(before);
            }
            Err(fault) => self.stall_at(before, fault),
        }
        self.record.entries.len() > before.entries
    }

    /// Whether a file of the game is empty or missing that was not, as happens for a moment during a save.
    pub fn is_mid_save(&self, files: &Files) -> bool {
        self.tracker.caught_mid_save(files)
    }

    /// Loads the scripts again if any of them has changed.
    pub fn reload(&mut self, files: &Files) -> Reload {
        let changed = self.tracker.changed(files);
        if changed.is_empty() { Reload::Unchanged } else { self.load(self.setup.clone(), files, changed) }
    }

    /// Loads the scripts as they are now, with these modifiers and options. With the same setup it
    /// retries a stalled game, or brings a resumed one up to date.
    pub fn change_setup(&mut self, setup: Setup, files: &Files) -> Reload {
        self.load(setup, files, self.tracker.changed(files))
    }

    fn load(&mut self, setup: Setup, files: &Files, changed: Vec<String>) -> Reload {
        self.catch_up(None);
        if self.game().is_over() {
            return Reload::Unchanged;
        }
        let before = self.playback.position;
        let (reader, mut tracker): (Rc<dyn Reader>, _) = (Rc::new(files.clone()), Tracker::default());
        let prepared = self.playback.game.prepare(&setup, &reader, &mut tracker);
        let abandon = self.stall.as_ref().and_then(|fault| {
            if let Culprit::WaitingRun(run) = fault.culprit { Some((fault.seat, run)) } else { None }
        });
        let load = Load { setup, sources: tracker.sources(), abandon };
        let is_running_already =
            !self.is_stalled()
                && self.record.loads().next_back().is_some_and(|running| {
                    (&running.setup, &running.sources) == (&load.setup, &load.sources)
                });
        // A setup that is turned down is forgotten, so its files are not the ones to watch.
        if load.setup == self.setup || prepared.is_ok() {
            self.tracker = tracker;
        }

        let was_committed = prepared.is_ok() && !is_running_already;
        let result = prepared.and_then(|prepared| {
            if is_running_already {
                Ok(())
            } else {
                self.playback.game.commit(prepared, !before.moment.after_timers, abandon)
            }
        });
        if let Err(fault) = self.playback.collect(result) {
            self.new_faults.push(fault.clone());
            *(if self.record.entries.is_empty() { &mut self.stall } else { &mut self.rejection }) =
                Some(fault);
            if was_committed {
                self.rerun_to(before);
            }
            return Reload::Rejected;
        }
        (self.stall, self.rejection, self.setup) = (None, None, load.setup.clone());
        if !is_running_already {
            self.append_load(load);
        }
        Reload::Loaded(changed)
    }

    /// Cuts the game back to `position`, as for an undo, and marks it as practice. The newest scripts stay in force.
    pub fn rewind(&mut self, position: Position) {
        let position = position.max(self.record.position_after(1));
        let newest = self.record.loads().next_back().cloned();
        self.record.entries.truncate(position.entries);
        let dropped = newest.filter(|newest| self.record.loads().next_back() != Some(newest));
        let load = dropped.map(|load| Action::Load(Arc::new(Load { abandon: None, ..(*load).clone() })));
        let entries = load.into_iter().chain([Action::Rewound]).map(|action| Entry {
            moment: position.moment,
            seat: 0,
            action,
        });
        self.record.entries.extend(entries);
        (self.stall, self.revision) = (None, self.revision + 1);
        self.rerun_to(self.record.end());
    }

    fn entry(&self, seat: u8, action: Action) -> Entry {
        Entry { moment: self.playback.position.moment, seat, action }
    }

    fn append(&mut self, entry: Entry) {
        self.record.entries.push(entry);
        let (now, since) = (self.record.end(), self.latest_digest);
        if now.entries >= since.entries + DIGEST_ENTRIES || now.moment.time >= since.moment.time + DIGEST_TIME
        {
            self.record.entries.push(self.entry(0, Action::Digest(self.game().digest() as u32)));
            self.latest_digest = self.record.end();
        }
        self.playback.position.entries = self.record.entries.len();
    }

    /// Before the game has started, a load takes the place of the one before.
    fn append_load(&mut self, load: Load) {
        let entry = self.entry(0, Action::Load(Arc::new(load)));
        match self.record.entries.first_mut().filter(|_| !self.playback.game().has_started()) {
            Some(first) => {
                *first = entry;
                self.revision += 1;
                self.rerun_to(self.playback.position);
            }
            None => self.append(entry),
        }
    }

    fn stall_at(&mut self, position: Position, fault: Fault) {
        self.new_faults.push(fault.clone());
        (self.stall, self.rejection) = (Some(fault), None);
        self.rerun_to(position);
    }

    fn rerun_to(&mut self, position: Position) {
        self.playback.set_watching(Watching::Nothing);
        self.playback.restart(&self.record.header);
        self.rewinding = Some(position);
        self.latest_digest = self.latest_digest.min(position);
        self.catch_up(self.deadline());
    }

    fn deadline(&self) -> Option<Instant> {
        self.budget.map(|budget| Instant::now() + budget)
    }

    fn catch_up(&mut self, deadline: Option<Instant>) {
        while let Some(target) = self.rewinding {
            match self.playback.seek(&self.record, target, deadline) {
                Ok(false) => return,
                Ok(true) => {
                    self.rewinding = None;
                    self.playback.set_watching(self.watching);
                }
                // The player goes on with the game as it is now, which is better than none.
                Err(Trouble::Diverged(_)) => {}
                // A step that worked before has failed, so the game goes back to before that one.
                Err(Trouble::Failed(fault)) => {
                    let position = self.playback.position;
                    self.record.entries.truncate(position.entries);
                    self.new_faults.push(fault.clone());
                    (self.stall, self.rewinding, self.revision) =
                        (Some(fault), Some(position), self.revision + 1);
                    self.playback.restart(&self.record.header);
                }
            }
        }
    }
}

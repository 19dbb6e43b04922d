//! A match: one or more seats on one clock, which share only messages.
//!
//! After any method here has failed, the match is half-way through a step and must be thrown away.

use std::rc::Rc;

use super::{Seat, Start, buttons};
use crate::host::files::{Reader, Tracker};
use crate::host::game::time::NEVER;
use crate::host::game::{Button, Ending, Handling, Micros, Outcome, Phase};
use crate::host::script::sandbox::Allowance;
use crate::host::script::{Cue, Fault, Place, Prepared, Scripts, SeatSettings, Setup, Watching};

/// The whole simulation: every seat, and the clock that they share. A record's entries are calls of its methods.
pub struct Match {
    settings: SeatSettings,
    start: Start,
    /// The work and memory that the seats have between them.
    allowance: Allowance,
    /// Never empty.
    seats: Vec<Seat>,
    time: Micros,
    watching: Watching,
}

/// A handler that keeps waiting and going on, although a save has changed or deleted its code.
pub struct OldCode {
    pub seat: usize,
    /// The number of one of its waiting runs.
    pub run: u64,
    /// Where it was declared.
    pub place: Place,
}

impl Match {
    /// A match with no scripts yet. It starts at time 0, once a load has been committed.
    pub fn new(settings: SeatSettings, start: Start) -> Self {
        let allowance = settings.new_allowance();
        let seats = vec![Seat::new(0, settings, &allowance, start.clone())];
        Self { settings, start, allowance, seats, time: 0, watching: Watching::Nothing }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// The first seat, which every match has.
    pub fn first(&self) -> &Seat {
        &self.seats[0]
    }

    pub fn time(&self) -> Micros {
        self.time
    }

    pub fn has_started(&self) -> bool {
        self.first().game().phase != Phase::NotStarted
    }

    pub fn is_over(&self) -> bool {
        self.seats.iter().all(|seat| seat.game().is_over())
    }

    /// When the next timer is due, or [`NEVER`].
    pub fn next_due(&self) -> Micros {
        self.seats.iter().map(Seat::next_due).min().unwrap_or(NEVER)
    }

    /// The first handler that is still running its old code, if any is.
    pub fn old_code(&self) -> Option<OldCode> {
        self.seats.iter().find_map(|seat| {
            let (run, place) = seat.scripts().scheduler.run_on_old_code()?;
            Some(OldCode { seat: seat.index(), run, place })
        })
    }

    pub fn digest(&self) -> u64 {
        self.seats.iter().fold(0, |digest, seat| digest.rotate_left(1) ^ seat.game().digest())
    }

    pub fn set_watching(&mut self, watching: Watching) {
        self.watching = watching;
        self.seats.iter().for_each(|seat| seat.outputs().set_watching(watching));
    }

    pub fn take_cues(&self, into: &mut Vec<Cue>) {
        self.seats.iter().for_each(|seat| seat.outputs().take_cues(into));
    }

    /// Moves the clock, which stops for a seat when its game ends. No timer may be due before `time`.
    pub fn set_time(&mut self, time: Micros) {
        for seat in self.seats.iter().filter(|seat| !seat.game().is_over()) {
            seat.scripts().game_mut().time = time;
            self.time = time;
        }
    }

    /// Moves to the next due timer, and runs all that falls due at that instant.
    pub fn run_next_instant(&mut self) -> Result<(), Fault> {
        self.set_time(self.next_due());
        self.refill();
        self.run_instant()
    }

    /// Runs every seat's scripts into new rulesets, leaving the match as it is.
    pub fn prepare(
        &mut self,
        setup: &Setup,
        reader: &Rc<dyn Reader>,
        tracker: &mut Tracker,
    ) -> Result<Vec<Prepared>, Fault> {
        self.refill();
        let mut all = vec![self.first().scripts().prepare(setup, reader, tracker)?];
        if !self.has_started() {
            let count = all[0].ruleset.mode().map_or(1, |mode| mode.seats);
            let settings = SeatSettings { handling: self.first().game().handling, ..self.settings };
            self.seats.truncate(count);
            for index in self.seats.len()..count {
                let allowance = self.allowance.for_another_seat();
                self.seats.push(Seat::new(index, settings, &allowance, self.start.clone()));
            }
        }
        // Top-level prints would only repeat the first seat's.
        self.seats[1..].iter().for_each(|seat| seat.outputs().set_watching(Watching::Nothing));
        let others: Result<Vec<_>, _> =
            self.seats[1..].iter().map(|seat| seat.scripts().prepare(setup, reader, tracker)).collect();
        self.set_watching(self.watching);
        all.extend(others?);
        Ok(all)
    }

    /// Swaps the prepared scripts in. With `before_timers`, this instant's timers are still to run, and are left for later.
    pub fn commit(
        &mut self,
        prepared: Vec<Prepared>,
        before_timers: bool,
        abandon: Option<(usize, u64)>,
    ) -> Result<(), Fault> {
        if let Some(failed) =
            abandon.and_then(|(seat, run)| self.seats.get(seat)?.scripts().scheduler.handler_of(run))
        {
            self.seats.iter().for_each(|seat| seat.scripts().scheduler.abandon(&failed));
        }
        self.refill();
        let earliest = self.time + Micros::from(!before_timers);
        for (index, prepared) in prepared.into_iter().enumerate() {
            self.in_seat(index, |seat| seat.take_over(prepared, earliest))?;
        }
        if before_timers { Ok(()) } else { self.run_instant() }
    }

    pub fn press(&mut self, seat: usize, button: Button) -> Result<(), Fault> {
        self.act(seat, |scripts| buttons::press(scripts, button))
    }

    pub fn release(&mut self, seat: usize, button: Button) -> Result<(), Fault> {
        self.act(seat, |scripts| buttons::release(scripts, button))
    }

    /// Notes a button that has been down for `held_for` as the game starts.
    pub fn press_in_countdown(&mut self, seat: usize, button: Button, held_for: Micros) -> Result<(), Fault> {
        self.in_seat(seat, |seat| seat.act(|scripts| buttons::press_charged(scripts, button, held_for)))
    }

    pub fn run_line(&mut self, seat: usize, line: &str) -> Result<(), Fault> {
        self.act(seat, |scripts| scripts.run_line(line))
    }

    pub fn set_handling(&mut self, seat: usize, handling: Handling) -> Result<(), Fault> {
        self.act(seat, |scripts| {
            scripts.game_mut().handling = handling;
            Ok(())
        })
    }

    /// Loses a seat's game. No rule can refuse this.
    pub fn forfeit(&mut self, seat: usize, why: &str) -> Result<(), Fault> {
        self.act(seat, |scripts| {
            scripts
                .game_mut()
                .ending
                .get_or_insert(Ending { outcome: Outcome::Lost, why: Some(why.to_owned()) });
            Ok(())
        })
    }

    fn act(&mut self, seat: usize, action: impl FnOnce(&Scripts) -> Result<(), Fault>) -> Result<(), Fault> {
        self.refill();
        self.in_seat(seat, |seat| seat.act(action))?;
        self.run_instant()
    }

    fn refill(&self) {
        self.seats.iter().for_each(|seat| seat.scripts().refill());
    }

    /// Runs the seats in order, then delivers their messages, until all are at rest.
    fn run_instant(&mut self) -> Result<(), Fault> {
        loop {
            (0..self.seats.len()).try_for_each(|index| self.in_seat(index, Seat::run_due))?;
            let mut is_quiet = true;
            for sender in 0..self.seats.len() {
                for (name, args) in self.seats[sender].scripts().take_outbox() {
                    is_quiet = false;
                    for receiver in (0..self.seats.len()).filter(|receiver| *receiver != sender) {
                        self.in_seat(receiver, |seat| {
                            seat.act(|scripts| scripts.scheduler.receive(&name, &args))
                        })?;
                    }
                }
            }
            if is_quiet {
                return Ok(());
            }
        }
    }

    fn in_seat(
        &mut self,
        index: usize,
        run: impl FnOnce(&mut Seat) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        self.seats
            .get_mut(index)
            .map_or(Ok(()), |seat| run(seat).map_err(|fault| seat.scripts().report(fault)))
    }
}

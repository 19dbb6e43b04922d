//! `every` and `forever`.
//!
//! At one instant, waits end in the order that they began, and then each `every` fires in load order.

use std::cell::RefCell;
use std::slice;

use mlua::MultiValue;

use super::{Culprit, Fault, Ruleset, Scripts};
use crate::host::game::time::{self, Micros};

/// The next firing of each of the ruleset's `every`.
#[derive(Default)]
pub(crate) struct Everys(RefCell<Vec<Firing>>);

/// Worked out afresh from the multiple, so that rounding never adds up.
#[derive(Clone, Copy)]
struct Firing {
    due: Micros,
    multiple: f64,
}

impl Firing {
    fn new(seconds: f64, multiple: f64) -> Self {
        Self { due: time::from_seconds(seconds * multiple), multiple }
    }

    fn first_from(earliest: Micros, seconds: f64) -> Self {
        let mut firing = Self::new(seconds, ((time::to_seconds(earliest) / seconds).floor() - 1.0).max(1.0));
        while firing.due < earliest {
            firing = Self::new(seconds, firing.multiple + 1.0);
        }
        firing
    }
}

impl Everys {
    pub fn follow(&self, ruleset: &Ruleset, earliest: Micros) {
        self.0.replace(
            ruleset.everys.iter().map(|every| Firing::first_from(earliest, every.seconds)).collect(),
        );
    }
}

impl Scripts {
    /// When a `wait` next ends or an `every` next fires.
    pub fn next_timer(&self) -> Micros {
        self.everys.0.borrow().iter().map(|firing| firing.due).fold(self.runs.next_wake(), Micros::min)
    }

    /// Runs the first of the timers that are due.
    pub fn run_timer(&self) -> Result<(), Fault> {
        let now = self.game().time;
        if self.runs.next_wake() <= now {
            return self.wake_first_sleeper();
        }
        let (ruleset, mut firings) = (self.ruleset(), self.everys.0.borrow_mut());
        let Some((firing, every)) =
            firings.iter_mut().zip(&ruleset.everys).find(|(firing, _)| firing.due <= now)
        else {
            return Ok(());
        };
        *firing = Firing::new(every.seconds, firing.multiple + 1.0);
        drop(firings);
        self.start(slice::from_ref(&every.handler), &MultiValue::new(), None).map(drop)
    }

    /// Starts each `forever` that has no pass under way.
    pub fn start_forevers(&self) -> Result<(), Fault> {
        let ruleset = self.ruleset();
        for (index, handler) in ruleset.forevers.iter().enumerate() {
            let owner = &handler.block.owner;
            let ordinal =
                ruleset.forevers[..index].iter().filter(|other| other.block.owner == *owner).count();
            if !self.runs.has_pass_of(owner, ordinal) {
                self.next_pass(owner, ordinal)?;
            }
        }
        Ok(())
    }

    /// A `forever` is known across reloads by its file and by which of that file's it is.
    pub(crate) fn next_pass(&self, owner: &str, ordinal: usize) -> Result<(), Fault> {
        let ruleset = self.ruleset();
        let mut own = ruleset.forevers.iter().filter(|handler| handler.block.owner == owner);
        let Some(handler) = own.nth(ordinal) else { return Ok(()) };
        loop {
            let waits_before = self.runs.waits();
            if !self.start(slice::from_ref(handler), &MultiValue::new(), Some(ordinal))? {
                return Ok(());
            }
            if self.runs.waits() == waits_before {
                let cause =
                    "a forever must wait in every pass, or the game could never go on. Add a wait(1) to it";
                return Err(Fault::new(cause).at(&handler.block.place).blame(Culprit::FreshCode));
            }
        }
    }
}

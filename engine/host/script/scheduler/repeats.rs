//! When each `every` next fires.

use std::cell::RefCell;
use std::rc::Rc;

use crate::host::game::time::{self, Micros, NEVER};
use crate::host::script::Ruleset;
use crate::host::script::ruleset::Handler;

/// The `every` handlers in force, in load order.
#[derive(Default)]
pub struct Everys(RefCell<Vec<EveryTimer>>);

struct EveryTimer {
    handler: Rc<Handler>,
    seconds: f64,
    /// Which multiple of its period comes next. Each time is worked out from this, so that rounding never adds up.
    multiple: f64,
    due: Micros,
}

impl EveryTimer {
    fn first_from(earliest: Micros, seconds: f64, handler: Rc<Handler>) -> Self {
        let multiple = ((time::to_seconds(earliest) / seconds).floor() - 1.0).max(1.0);
        let mut timer = Self { handler, seconds, multiple, due: time::from_seconds(seconds * multiple) };
        while timer.due < earliest {
            timer.step();
        }
        timer
    }

    fn step(&mut self) {
        self.multiple += 1.0;
        self.due = time::from_seconds(self.seconds * self.multiple);
    }
}

impl Everys {
    pub fn follow(&self, ruleset: &Ruleset, earliest: Micros) {
        let timers = ruleset.everys.iter();
        let timers =
            timers.map(|every| EveryTimer::first_from(earliest, every.seconds, every.handler.clone()));
        self.0.replace(timers.collect());
    }

    pub fn next_due(&self) -> Micros {
        self.0.borrow().iter().map(|timer| timer.due).min().unwrap_or(NEVER)
    }

    /// The first handler that is due, whose timer moves on.
    pub fn take_due(&self, now: Micros) -> Option<Rc<Handler>> {
        let mut timers = self.0.borrow_mut();
        let timer = timers.iter_mut().find(|timer| timer.due <= now)?;
        timer.step();
        Some(timer.handler.clone())
    }
}

//! The cap on script work.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use mlua::Lua;

use crate::script::{Fault, Place};

/// Instructions between checks. It is short because one instruction can copy a huge string.
pub const HOOK_PERIOD: u32 = 128;
/// Catches a loop of few but heavy instructions. Ordinary work never gets near it.
const DEADLINE: Duration = Duration::from_secs(2);
/// Work done before the clock is first read, so that ordinary steps never read it.
const UNTIMED_WORK: u64 = 4 * HOOK_PERIOD as u64;
const OVER_LIMIT: &str = "the scripts went over the time limit of about 1 s for one step. Is there a loop that never ends or waits?";

pub struct Meter {
    limit: u64,
    spent: Cell<u64>,
    timed_since: Cell<Option<Instant>>,
    /// A fault that `pcall` may not swallow. It is raised again at every check until the next refill.
    halt: RefCell<Option<Fault>>,
}

impl Meter {
    pub fn new(limit: u64) -> Self {
        Self { limit, spent: Cell::new(0), timed_since: Cell::new(None), halt: RefCell::new(None) }
    }

    /// Starts a new step with the whole allowance.
    pub fn refill(&self) {
        self.spent.set(0);
        self.timed_since.set(None);
        self.halt.take();
    }

    /// Counts work that the host does for a script, in instructions' worth.
    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.spent.set(self.spent.get().saturating_add(work));
        match &*self.halt.borrow() {
            Some(fault) => Err(fault.clone()),
            None if self.is_exhausted() => Err(Fault::new(OVER_LIMIT)),
            None => Ok(()),
        }
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent.get())
    }

    pub(super) fn tick(&self) -> Result<(), Fault> {
        if self.spent.get() >= UNTIMED_WORK {
            match self.timed_since.get() {
                None => self.timed_since.set(Some(Instant::now())),
                Some(since) if since.elapsed() > DEADLINE => self.spent.set(u64::MAX),
                Some(_) => {}
            }
        }
        self.charge(HOOK_PERIOD.into())
    }

    /// Makes a fault final for this step. The first one stands.
    pub fn halt(&self, fault: Fault) -> Fault {
        self.halt.borrow_mut().get_or_insert(fault).clone()
    }

    /// Like [`Self::halt`], placing the fault at the running line if it has no place.
    pub fn halt_here(&self, lua: &Lua, fault: Fault) -> mlua::Error {
        self.halt(fault.or_at(&Place::here(lua))).into()
    }
}

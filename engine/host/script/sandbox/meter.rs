//! The cap on script work.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use mlua::Lua;

use crate::host::script::Fault;

/// Instructions between checks. It is short because one instruction can copy a huge string.
pub const HOOK_PERIOD: u32 = 128;
/// Catches a loop of few but heavy instructions. It is CPU time, so a busy machine fails no script.
const DEADLINE: Duration = Duration::from_millis(1500);
/// The CPU clock is slow to read, so it is read only this often, and never in an ordinary step.
const READING_GAP: Duration = Duration::from_millis(20);
const OVER_LIMIT: &str = "the scripts went over the time limit of about 1 s for one step. Is there a loop that never ends or waits?";

/// Counts the work that scripts do in one step, and stops them when it is over the limit.
///
/// Work is counted in Lua instructions, so a script is stopped at the same point on every machine. The host
/// charges for what it does on a script's behalf. A deadline in CPU time catches what the count misses.
pub struct Meter {
    limit: u64,
    spent: Cell<u64>,
    /// When to read the CPU clock next. It is unset until the step's first check.
    next_reading: Cell<Option<Instant>>,
    /// The CPU time from which the deadline counts.
    first_reading: Cell<Option<ThreadTime>>,
    /// A fault that `pcall` may not swallow. It is raised again at every check until the next refill.
    halt: RefCell<Option<Fault>>,
}

impl Meter {
    pub fn new(limit: u64) -> Self {
        Self {
            limit,
            spent: Cell::new(0),
            next_reading: None.into(),
            first_reading: None.into(),
            halt: RefCell::new(None),
        }
    }

    /// Starts a new step with the whole allowance.
    pub fn refill(&self) {
        self.spent.set(0);
        self.next_reading.set(None);
        self.first_reading.set(None);
        self.halt.take();
    }

    /// Counts work that the host does for a script, in instructions' worth.
    #[inline]
    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.spent.set(self.spent.get().saturating_add(work));
        match &*self.halt.borrow() {
            Some(fault) => Err(fault.clone()),
            None if self.is_exhausted() => Err(Fault::new(OVER_LIMIT)),
            None => Ok(()),
        }
    }

    /// Like [`Self::charge`], for a function that Lua called. Going over the limit halts the step.
    pub(super) fn charge_here(&self, lua: &Lua, work: u64) -> mlua::Result<()> {
        self.charge(work).map_err(|fault| self.halt_here(lua, fault))
    }

    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit
    }

    pub fn left(&self) -> u64 {
        self.limit.saturating_sub(self.spent.get())
    }

    /// Accounts for the instructions since Lua's hook last ran.
    pub(super) fn tick(&self) -> Result<(), Fault> {
        let now = Instant::now();
        match self.next_reading.get() {
            None => self.next_reading.set(Some(now + READING_GAP)),
            Some(due) if now >= due => {
                self.next_reading.set(Some(now + READING_GAP));
                self.check_deadline();
            }
            Some(_) => {}
        }
        self.charge(HOOK_PERIOD.into())
    }

    fn check_deadline(&self) {
        match self.first_reading.get() {
            None => self.first_reading.set(Some(ThreadTime::now())),
            Some(first) if first.elapsed() > DEADLINE => self.spent.set(u64::MAX),
            Some(_) => {}
        }
    }

    /// Makes a fault final for this step. The first one stands.
    pub fn halt(&self, fault: Fault) -> Fault {
        self.halt.borrow_mut().get_or_insert(fault).clone()
    }

    /// Like [`Self::halt`], placing the fault at the running line if it has no place.
    pub fn halt_here(&self, lua: &Lua, fault: Fault) -> mlua::Error {
        self.halt(fault.or_here(lua)).into()
    }
}

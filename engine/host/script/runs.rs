//! Runs handlers on coroutines, and keeps the ones that are waiting.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::ffi::c_void;
use std::rc::Rc;
use std::slice;

use mlua::{Function, IntoLuaMulti, MultiValue, Table, Thread, Value};

use super::ruleset::Handler;
use super::sandbox::Sandbox;
use super::scripts::Activity;
use super::{Culprit, Fault, Place, Ruleset, Scripts};
use crate::host::game::time::{Micros, NEVER};

const MAX_WAITING: usize = 10_000;
const MAX_IDLE_WORKERS: usize = 16;
/// A run on old code gets a notice when it waits again this many times.
const LINGERING_WAITS: u32 = 2;

pub(crate) enum Pause {
    For(Micros),
    Until(Function),
}

/// A coroutine made by `runs.lua`, and its cursor.
struct Worker {
    thread: Thread,
    cursor: Table,
}

/// A handler that is waiting.
struct Run {
    handler: Rc<Handler>,
    worker: Worker,
    /// The same record gives the same numbers.
    id: u64,
    /// For a pass of a `forever`: which of its file's it is.
    forever: Option<usize>,
    waits_on_old_code: u32,
}

pub(crate) struct Runs {
    new_worker: Function,
    idle: RefCell<Vec<Worker>>,
    /// By when they wake, then by when they began to wait.
    sleeping: RefCell<BTreeMap<(Micros, u64), Run>>,
    watching: RefCell<VecDeque<(Run, Function)>>,
    waits: Cell<u64>,
    pause: Cell<Option<Pause>>,
    running_thread: Cell<*const c_void>,
    latest_in_mod: RefCell<Option<Rc<Handler>>>,
}

impl Runs {
    pub fn new(sandbox: &Sandbox, api: &Table) -> mlua::Result<Self> {
        Ok(Self {
            new_worker: sandbox.host_chunk(include_str!("runs.lua"))?.call(api)?,
            idle: RefCell::default(),
            sleeping: RefCell::default(),
            watching: RefCell::default(),
            waits: Cell::new(0),
            pause: Cell::new(None),
            running_thread: Cell::new(std::ptr::null()),
            latest_in_mod: RefCell::default(),
        })
    }

    /// Ends the runs of files that a new ruleset no longer has.
    pub fn follow(&self, ruleset: &Ruleset) {
        self.retain(|run| ruleset.files.contains(&run.handler.block.owner));
        self.latest_in_mod.take();
    }

    pub fn latest_mod_place(&self) -> Option<Place> {
        self.latest_in_mod.borrow().as_ref().map(|handler| handler.block.place.clone())
    }

    /// Counts the calls of `wait` and `wait_until`.
    pub fn waits(&self) -> u64 {
        self.waits.get()
    }

    pub fn next_wake(&self) -> Micros {
        self.sleeping.borrow().first_key_value().map_or(NEVER, |((wakes, _), _)| *wakes)
    }

    pub fn has_watchers(&self) -> bool {
        !self.watching.borrow().is_empty()
    }

    pub fn has_pass_of(&self, owner: &str, ordinal: usize) -> bool {
        self.find(|run| run.forever == Some(ordinal) && run.handler.block.owner == owner).is_some()
    }

    fn retain(&self, keep: impl Fn(&Run) -> bool) {
        self.sleeping.borrow_mut().retain(|_, run| keep(run));
        self.watching.borrow_mut().retain(|(run, _)| keep(run));
    }

    fn find(&self, is_wanted: impl Fn(&Run) -> bool) -> Option<Rc<Handler>> {
        let (sleeping, watching) = (self.sleeping.borrow(), self.watching.borrow());
        let mut all = sleeping.values().chain(watching.iter().map(|(run, _)| run));
        all.find(|run| is_wanted(run)).map(|run| run.handler.clone())
    }

    fn hire(&self, sandbox: &Sandbox) -> mlua::Result<Worker> {
        if let Some(worker) = self.idle.borrow_mut().pop() {
            return Ok(worker);
        }
        let cursor = sandbox.lua.create_table()?;
        Ok(Worker { thread: sandbox.lua.create_thread(self.new_worker.call(&cursor)?)?, cursor })
    }

    fn dismiss(&self, worker: Worker) {
        if self.idle.borrow().len() < MAX_IDLE_WORKERS {
            self.idle.borrow_mut().push(worker);
        }
    }
}

impl Worker {
    /// Which of the handlers that it was given it has reached.
    fn reached(&self, handlers: &[Rc<Handler>]) -> usize {
        let at = self.cursor.raw_get::<usize>("at").ok();
        handlers.iter().position(|handler| Some(handler.position) == at).unwrap_or(0)
    }
}

impl Scripts {
    /// The handler of a run that is waiting.
    pub fn handler_of(&self, run: u64) -> Option<Rc<Handler>> {
        self.runs.find(|waiting| waiting.id == run)
    }

    /// Ends the waiting runs of a handler that failed, in this seat or another: they would fail the same way.
    pub fn abandon(&self, failed: &Handler) {
        self.runs.retain(|run| !run.handler.block.is_same_as(&failed.block));
    }

    /// Notes what the running handler waits for, and answers whether it has to yield.
    pub(crate) fn pause(&self, pause: Pause) -> Result<Value, Fault> {
        if self.lua().current_thread().to_pointer() != self.runs.running_thread.get() {
            return Err(Fault::new("wait does not work inside a coroutine of your own"));
        }
        if self.runs.sleeping.borrow().len() + self.runs.watching.borrow().len() >= MAX_WAITING {
            let cause = "the scripts went over the limit of 10,000 handlers waiting at once";
            return Err(self.halt(Fault::new(cause)));
        }
        self.runs.waits.update(|waits| waits + 1);
        let is_over = match &pause {
            Pause::Until(condition) => self.during(Activity::Rule, || Ok(condition.call(())?))?,
            Pause::For(_) => false,
        };
        self.runs.pause.set(Some(pause));
        Ok(Value::Boolean(!is_over))
    }

    /// Runs one event's handlers in order, and returns whether they all ended without waiting.
    pub(crate) fn start(
        &self,
        mut handlers: &[Rc<Handler>],
        args: &MultiValue,
        forever: Option<usize>,
    ) -> Result<bool, Fault> {
        let mut all_ended = true;
        while let [first, ..] = handlers {
            // One trip into Lua serves them all, unless each is being timed.
            let mut count = if self.cues.wants_everything() { 1 } else { handlers.len() };
            let worker = self.runs.hire(&self.sandbox).map_err(|error| first.block.claim(error.into()))?;
            let work = (&first.functions, first.position, first.position + count - 1, args);
            match self
                .resume(&worker, &handlers[..count], work)
                .map_err(|fault| fault.blame(Culprit::FreshCode))?
            {
                None => self.runs.dismiss(worker),
                Some(pause) => {
                    (count, all_ended) = (worker.reached(handlers) + 1, false);
                    worker.cursor.raw_set("has_waited", true)?;
                    let handler = handlers[count - 1].clone();
                    self.park(
                        Run { handler, worker, id: self.runs.waits(), forever, waits_on_old_code: 0 },
                        pause,
                    );
                }
            }
            handlers = &handlers[count..];
        }
        Ok(all_ended)
    }

    pub(crate) fn wake_first_sleeper(&self) -> Result<(), Fault> {
        let first = self.runs.sleeping.borrow_mut().pop_first();
        first.map_or(Ok(()), |(_, run)| self.wake(run))
    }

    /// Checks each `wait_until` once, and returns whether any has ended.
    pub(crate) fn wake_watchers(&self) -> Result<bool, Fault> {
        let (count, mut any) = (self.runs.watching.borrow().len(), false);
        for _ in 0..count {
            let Some((run, condition)) = self.runs.watching.borrow_mut().pop_front() else { break };
            let had_run = self.ran.get();
            let holds = self.within(&run.handler.block, Activity::Rule, || Ok(condition.call(())?));
            if holds.map_err(|fault| fault.blame(Culprit::WaitingRun(run.id)))? {
                any = true;
                self.wake(run)?;
            } else {
                // Only looking changes nothing, and must not send the piece loop round again.
                self.ran.set(had_run);
                self.runs.watching.borrow_mut().push_back((run, condition));
            }
        }
        Ok(any)
    }

    fn wake(&self, mut run: Run) -> Result<(), Fault> {
        let paused = self.resume(&run.worker, slice::from_ref(&run.handler), ());
        let Some(pause) = paused.map_err(|fault| fault.blame(Culprit::WaitingRun(run.id)))? else {
            self.runs.dismiss(run.worker);
            return run.forever.map_or(Ok(()), |ordinal| self.next_pass(&run.handler.block.owner, ordinal));
        };
        self.notice_old_code(&mut run);
        self.park(run, pause);
        Ok(())
    }

    /// Lets a worker go on with `handlers`, and returns what it stopped to wait for, if it did.
    fn resume(
        &self,
        worker: &Worker,
        handlers: &[Rc<Handler>],
        args: impl IntoLuaMulti,
    ) -> Result<Option<Pause>, Fault> {
        if let Some(handler) = handlers.iter().rfind(|handler| handler.is_in_mod) {
            self.runs.latest_in_mod.replace(Some(handler.clone()));
        }
        let outer = self.runs.running_thread.replace(worker.thread.to_pointer());
        let ended = self.within(&handlers[0].block, Activity::Handler, || {
            let ended = worker.thread.resume::<bool>(args);
            ended.map_err(|error| handlers[worker.reached(handlers)].block.claim(error.into()))
        });
        self.runs.running_thread.set(outer);
        ended.map(|ended| self.runs.pause.take().filter(|_| !ended))
    }

    fn park(&self, run: Run, pause: Pause) {
        match pause {
            Pause::For(delay) => {
                let wakes = self.game().time.saturating_add(delay);
                self.runs.sleeping.borrow_mut().insert((wakes, self.runs.waits()), run);
            }
            Pause::Until(condition) => self.runs.watching.borrow_mut().push_back((run, condition)),
        }
    }

    fn notice_old_code(&self, run: &mut Run) {
        if run.forever.is_some() || run.waits_on_old_code == LINGERING_WAITS {
            return;
        }
        let block = &run.handler.block;
        let current = self.ruleset.borrow().sources.files.get(&block.place.path()).cloned();
        run.waits_on_old_code += u32::from(current.is_some() && current != block.text);
        if run.waits_on_old_code == LINGERING_WAITS {
            let place = &block.place;
            self.notify(&format!(
                "{place} is still running its old code. A loop made with forever takes each new save."
            ));
        }
    }
}

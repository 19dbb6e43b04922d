//! Runs handlers: the queue of events, the handlers that are waiting, `every` and `forever`.
//!
//! At one instant, waits end in the order that they began, and then each `every` fires in load order.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::ffi::c_void;
use std::rc::Rc;
use std::time::Instant;

use mlua::{Function, IntoLuaMulti, MultiValue, Table, Thread, Value};

use super::api::Event;
use super::book::Handler;
use super::sandbox::Sandbox;
use super::scripts::Activity;
use super::{Block, Book, CueKind, Culprit, Fault, LockSummary, Place, Scripts, Usage, convert};
use crate::files::Plain;
use crate::game::time::{self, Micros, NEVER};

const MAX_WAITING: usize = 10_000;
const MAX_QUEUED: usize = 10_000;
const MAX_IDLE_THREADS: usize = 16;
/// What starting a handler costs, in Lua instructions.
const RUN_COST: u64 = 100;
/// A run on old code gets a notice when it waits again this many times.
const LINGERING_WAITS: u32 = 2;

pub(super) enum Pause {
    For(Micros),
    Until(Function),
}

/// A handler part of the way through.
struct Run {
    handler: Rc<Handler>,
    thread: Thread,
    /// Given at its first wait. The same record gives the same numbers.
    id: Option<u64>,
    /// For a pass of a `forever`: which of its file's it is.
    forever: Option<usize>,
    waits_on_old_code: u32,
}

struct Queued {
    event: Event,
    args: MultiValue,
    lock: Option<Box<LockSummary>>,
}

pub(super) struct Runs {
    worker: Function,
    idle: RefCell<Vec<Thread>>,
    queue: RefCell<VecDeque<Queued>>,
    /// By when they wake, then by when they began to wait.
    sleeping: RefCell<BTreeMap<(Micros, u64), Run>>,
    watching: RefCell<VecDeque<(Run, Function)>>,
    /// When each of the book's `every` next fires, and which multiple of its period that is.
    everys: RefCell<Vec<(Micros, f64)>>,
    /// Counts calls of `wait` and `wait_until`.
    waits: Cell<u64>,
    pause: Cell<Option<Pause>>,
    running_thread: Cell<*const c_void>,
    latest_in_mod: RefCell<Option<Rc<Handler>>>,
}

impl Runs {
    pub fn new(sandbox: &Sandbox, api: &Table) -> mlua::Result<Self> {
        Ok(Self {
            worker: sandbox.host_chunk(include_str!("runs.lua"))?.call(api)?,
            idle: RefCell::default(),
            queue: RefCell::default(),
            sleeping: RefCell::default(),
            watching: RefCell::default(),
            everys: RefCell::default(),
            waits: Cell::new(0),
            pause: Cell::new(None),
            running_thread: Cell::new(std::ptr::null()),
            latest_in_mod: RefCell::default(),
        })
    }

    /// Takes up a new book: its `every` timers replace the old, and runs of files that have gone end.
    pub fn follow(&self, book: &Book, earliest: Micros) {
        self.retain(|run| book.files.contains(&run.handler.block.owner));
        self.latest_in_mod.take();
        let first = |seconds: f64| {
            let near = ((time::to_seconds(earliest) / seconds).floor() - 1.0).max(1.0);
            let mut multiples = std::iter::successors(Some(near), |multiple| Some(multiple + 1.0));
            multiples.find_map(|multiple| Some(tick(seconds, multiple)).filter(|(due, _)| *due >= earliest))
        };
        self.everys.replace(book.everys.iter().filter_map(|every| first(every.seconds)).collect());
    }

    pub fn latest_mod_place(&self) -> Option<Place> {
        self.latest_in_mod.borrow().as_ref().map(|handler| handler.block.place.clone())
    }

    fn retain(&self, keep: impl Fn(&Run) -> bool) {
        self.sleeping.borrow_mut().retain(|_, run| keep(run));
        self.watching.borrow_mut().retain(|(run, _)| keep(run));
    }

    fn find<T>(&self, pick: impl Fn(&Run) -> Option<T>) -> Option<T> {
        let (sleeping, watching) = (self.sleeping.borrow(), self.watching.borrow());
        sleeping.values().chain(watching.iter().map(|(run, _)| run)).find_map(pick)
    }
}

fn tick(seconds: f64, multiple: f64) -> (Micros, f64) {
    (time::from_seconds(seconds * multiple), multiple)
}

impl Scripts {
    /// Queues an event for [`Self::dispatch`]. One that nobody listens to builds nothing.
    pub fn announce(&self, event: Event, args: impl IntoLuaMulti) -> Result<(), Fault> {
        self.queue_event(event, args, None)
    }

    pub(super) fn queue_event(
        &self,
        event: Event,
        args: impl IntoLuaMulti,
        lock: Option<Box<LockSummary>>,
    ) -> Result<(), Fault> {
        self.cues.add_sound_of(self, event as usize);
        let unheard = self.book.borrow().hats.numbered(event as usize).is_empty()
            && self.runs.watching.borrow().is_empty();
        if unheard && lock.is_none() && !self.cues.wants_everything() {
            return Ok(());
        }
        let mut queue = self.runs.queue.borrow_mut();
        if queue.len() == MAX_QUEUED {
            return Err(
                format!("a handler went over the limit of {MAX_QUEUED} events without waiting").into()
            );
        }
        queue.push_back(Queued { event, args: args.into_lua_multi(self.lua())?, lock });
        Ok(())
    }

    pub fn has_events(&self) -> bool {
        !self.runs.queue.borrow().is_empty()
    }

    /// Runs the handlers of every queued event, and of all that those queue.
    pub fn dispatch(&self) -> Result<(), Fault> {
        loop {
            let next = self.runs.queue.borrow_mut().pop_front();
            let was_empty = next.is_none();
            if let Some(Queued { event, args, lock }) = next {
                self.run_all(self.book().hats.numbered(event as usize), &args)?;
                self.cue_event(|| event.name(), &args);
                if let Some(lock) = lock {
                    self.cue_lock(lock, &args);
                }
            }
            if !self.wake_watchers()? && was_empty {
                return Ok(());
            }
        }
    }

    pub(super) fn broadcast(&self, name: &str, args: MultiValue) -> Result<(), Fault> {
        let book = self.book();
        if let Some(number) = book.hats.number(name) {
            self.cues.add_sound_of(self, number);
            self.run_all(book.hats.numbered(number), &args).map_err(|fault| self.halt(fault))?;
        }
        self.cue_event(|| name, &args);
        Ok(())
    }

    /// Delivers what another seat sent.
    pub fn receive(&self, name: &str, args: &[Plain]) -> Result<(), Fault> {
        self.broadcast(name, mlua::Variadic::from_iter(args).into_lua_multi(self.lua())?)
    }

    /// Runs a line of Lua as a handler. An expression's value is printed.
    pub fn run_line(&self, line: &str) -> Result<(), Fault> {
        const NAME: &str = "console";
        let globals = self.globals(NAME)?;
        let this = self.this.clone();
        let variables_of = self.lua().create_function(move |_, name: String| {
            let paths = [format!("mods/{name}"), format!("scripts/{}", name.replace('.', "/"))];
            let mut paths = paths.iter().flat_map(|path| [format!("{path}.lua"), format!("{path}/main.lua")]);
            Ok(this.upgrade().and_then(|scripts| paths.find_map(|path| scripts.variables.store(&path))))
        })?;
        globals.raw_set("variables_of", variables_of)?;
        let printing = format!(
            "(function(...) if select('#', ...) > 0 and ... ~= nil then print(...) end end)({line}\n)"
        );
        let as_expression = self.sandbox.compile(NAME, &printing, globals.clone());
        let function = as_expression.or_else(|_| self.sandbox.compile(NAME, line, globals));
        let place = Place { file: NAME.into(), line: Some(1) };
        let block = Block { owner: NAME.into(), place, text: Some(line.into()), usage: Cell::default() };
        self.start(&block.running(function?), &MultiValue::new(), None).map(drop)
    }

    /// When a `wait` next ends or an `every` next fires.
    pub fn next_timer(&self) -> Micros {
        let wakes = self.runs.sleeping.borrow().first_key_value().map_or(NEVER, |((wakes, _), _)| *wakes);
        self.runs.everys.borrow().iter().map(|(due, _)| *due).fold(wakes, Micros::min)
    }

    /// Runs the first of the timers that are due.
    pub fn run_timer(&self) -> Result<(), Fault> {
        let now = self.game().time;
        let woken = self
            .runs
            .sleeping
            .borrow_mut()
            .first_entry()
            .filter(|entry| entry.key().0 <= now)
            .map(|entry| entry.remove());
        if let Some(run) = woken {
            return self.wake(run);
        }
        let Some(index) = self.runs.everys.borrow().iter().position(|(due, _)| *due <= now) else {
            return Ok(());
        };
        let book = self.book();
        let multiple = self.runs.everys.borrow()[index].1;
        self.runs.everys.borrow_mut()[index] = tick(book.everys[index].seconds, multiple + 1.0);
        self.start(&book.everys[index].handler, &MultiValue::new(), None).map(drop)
    }

    /// Starts each `forever` that has no pass under way.
    pub fn start_forevers(&self) -> Result<(), Fault> {
        let book = self.book();
        for (index, handler) in book.forevers.iter().enumerate() {
            let owner = &handler.block.owner;
            let ordinal = book.forevers[..index].iter().filter(|other| other.block.owner == *owner).count();
            if self
                .runs
                .find(|run| (run.forever == Some(ordinal) && run.handler.block.owner == *owner).then_some(()))
                .is_none()
            {
                self.next_pass(owner, ordinal)?;
            }
        }
        Ok(())
    }

    /// Ends a waiting run that failed, and the other runs of its handler, which would fail the same way.
    pub fn abandon(&self, id: u64) {
        if let Some(handler) = self.runs.find(|run| (run.id == Some(id)).then(|| run.handler.clone())) {
            self.runs.retain(|run| !Rc::ptr_eq(&run.handler, &handler));
        }
    }

    /// Notes what the running handler waits for, and answers whether it has to yield.
    pub(super) fn pause(&self, pause: Pause) -> Result<Value, Fault> {
        if self.lua().current_thread().to_pointer() != self.runs.running_thread.get() {
            return Err(Fault::new("wait does not work inside a coroutine of your own"));
        }
        if self.runs.sleeping.borrow().len() + self.runs.watching.borrow().len() >= MAX_WAITING {
            return Err(
                self.halt(Fault::new("the scripts went over the limit of 10,000 handlers waiting at once"))
            );
        }
        self.runs.waits.update(|waits| waits + 1);
        let is_over = if let Pause::Until(condition) = &pause { self.holds(condition)? } else { false };
        self.runs.pause.set(Some(pause));
        Ok(Value::Boolean(!is_over))
    }

    /// Runs a block's code, keeps its figures, and places a fault that has no place.
    pub(super) fn within<T>(
        &self,
        block: &Block,
        activity: Activity,
        run: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let started = self.cues.wants_everything().then(Instant::now);
        let result = self.charge(RUN_COST).and_then(|()| self.during(activity, run));
        if let Some(started) = started {
            let latest = self.game().time;
            block.usage.update(|usage| Usage {
                runs: usage.runs + 1,
                spent: usage.spent + started.elapsed(),
                latest,
            });
        }
        // A fault that `pcall` caught but may not swallow is raised again by the charge.
        result.and_then(|value| self.charge(0).map(|()| value)).map_err(|fault| {
            let fault = fault.or_at(&block.place);
            if fault.file == block.place.file { fault.quoting_text(block.text.as_deref()) } else { fault }
        })
    }

    fn cue_event<'a>(&self, name: impl FnOnce() -> &'a str, args: &MultiValue) {
        if self.cues.wants_everything() {
            self.cues.add(self, || CueKind::Event { name: name().to_owned(), args: convert::glimpse(args) });
        }
    }

    fn run_all(&self, handlers: &[Rc<Handler>], args: &MultiValue) -> Result<(), Fault> {
        handlers.iter().try_for_each(|handler| self.start(handler, args, None).map(drop))
    }

    /// Returns whether the handler ended without pausing.
    fn start(&self, handler: &Rc<Handler>, args: &MultiValue, forever: Option<usize>) -> Result<bool, Fault> {
        let idle = self.runs.idle.borrow_mut().pop();
        let thread = idle.map_or_else(|| self.lua().create_thread(self.runs.worker.clone()), Ok);
        let thread = thread.map_err(|error| Fault::from(error).or_at(&handler.block.place))?;
        let run = Run { handler: handler.clone(), thread, id: None, forever, waits_on_old_code: 0 };
        self.resume(run, (&handler.function, args))
    }

    fn wake(&self, run: Run) -> Result<(), Fault> {
        let (handler, forever) = (run.handler.clone(), run.forever);
        match (self.resume(run, ())?, forever) {
            (true, Some(ordinal)) => self.next_pass(&handler.block.owner, ordinal),
            _ => Ok(()),
        }
    }

    fn next_pass(&self, owner: &str, ordinal: usize) -> Result<(), Fault> {
        let book = self.book();
        let Some(handler) = book.forevers.iter().filter(|handler| handler.block.owner == owner).nth(ordinal)
        else {
            return Ok(());
        };
        loop {
            let waits_before = self.runs.waits.get();
            if !self.start(handler, &MultiValue::new(), Some(ordinal))? {
                return Ok(());
            }
            if self.runs.waits.get() == waits_before {
                let cause =
                    "a forever must wait in every pass, or the game could never go on. Add a wait(1) to it";
                return Err(Fault::new(cause).at(&handler.block.place).blame(Culprit::FreshCode));
            }
        }
    }

    fn resume(&self, run: Run, args: impl IntoLuaMulti) -> Result<bool, Fault> {
        if run.handler.block.place.is_in_mod() {
            self.runs.latest_in_mod.replace(Some(run.handler.clone()));
        }
        let outer = self.runs.running_thread.replace(run.thread.to_pointer());
        let ended =
            self.within(&run.handler.block, Activity::Handler, || Ok(run.thread.resume::<bool>(args)?));
        self.runs.running_thread.set(outer);
        let ended = ended.map_err(|fault| fault.blame(run.culprit()))?;
        match self.runs.pause.take().filter(|_| !ended) {
            Some(pause) => self.park(run, pause),
            None if self.runs.idle.borrow().len() < MAX_IDLE_THREADS => {
                self.runs.idle.borrow_mut().push(run.thread)
            }
            None => {}
        }
        Ok(ended)
    }

    fn park(&self, mut run: Run, pause: Pause) {
        let (order, block) = (self.runs.waits.get(), &run.handler.block);
        if run.id.is_some() && run.forever.is_none() && run.waits_on_old_code < LINGERING_WAITS {
            let current = self.book.borrow().sources.files.get(&block.place.path()).cloned();
            run.waits_on_old_code += u32::from(current.is_some() && current != block.text);
            if run.waits_on_old_code == LINGERING_WAITS {
                self.notify(&format!(
                    "{} is still running its old code. A loop made with forever takes each new save.",
                    block.place
                ));
            }
        }
        run.id.get_or_insert(order);
        match pause {
            Pause::For(delay) => drop(
                self.runs.sleeping.borrow_mut().insert((self.game().time.saturating_add(delay), order), run),
            ),
            Pause::Until(condition) => self.runs.watching.borrow_mut().push_back((run, condition)),
        }
    }

    fn holds(&self, condition: &Function) -> Result<bool, Fault> {
        self.during(Activity::Rule, || Ok(condition.call(())?))
    }

    /// Checks each `wait_until` once, and returns whether any has ended.
    fn wake_watchers(&self) -> Result<bool, Fault> {
        let (count, mut any) = (self.runs.watching.borrow().len(), false);
        for _ in 0..count {
            let Some((run, condition)) = self.runs.watching.borrow_mut().pop_front() else { break };
            let had_run = self.ran.get();
            let holds = self.within(&run.handler.block, Activity::Rule, || self.holds(&condition));
            if holds.map_err(|fault| fault.blame(run.culprit()))? {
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
}

impl Run {
    fn culprit(&self) -> Culprit {
        self.id.map_or(Culprit::FreshCode, Culprit::WaitingRun)
    }
}

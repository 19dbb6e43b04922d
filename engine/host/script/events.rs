//! The queue of the host's events, and the messages that scripts send one another.

use std::cell::RefCell;
use std::collections::VecDeque;

use mlua::{IntoLuaMulti, MultiValue, Value, Variadic};

use super::api::{Drop, Event};
use super::{CueKind, Fault, LockSummary, Scripts, convert};
use crate::host::files::Plain;

const MAX_QUEUED: usize = 10_000;

#[derive(Default)]
pub(crate) struct Events(RefCell<VecDeque<Queued>>);

struct Queued {
    event: Event,
    args: MultiValue,
    lock: Option<Box<LockSummary>>,
}

impl Scripts {
    /// Queues an event for [`Self::dispatch`]. One that nobody listens to builds nothing.
    pub fn announce(&self, event: Event, args: impl IntoLuaMulti) -> Result<(), Fault> {
        self.queue_event(event, args, None)
    }

    /// Nearly every piece drops, so these arguments are built the quick way.
    pub fn announce_drop(&self, rows: i32, how: Drop) -> Result<(), Fault> {
        let args = vec![Value::Integer(rows.into()), self.word(how.name())?];
        self.announce(Event::PieceDrops, MultiValue::from_vec(args))
    }

    pub(crate) fn queue_event(
        &self,
        event: Event,
        args: impl IntoLuaMulti,
        lock: Option<Box<LockSummary>>,
    ) -> Result<(), Fault> {
        self.cues.add_sound_of(self, event as usize);
        let unheard =
            self.ruleset.borrow().hats.numbered(event as usize).is_empty() && !self.runs.has_watchers();
        if unheard && lock.is_none() && !self.cues.wants_everything() {
            return Ok(());
        }
        let mut queue = self.events.0.borrow_mut();
        if queue.len() == MAX_QUEUED {
            return Err(
                format!("a handler went over the limit of {MAX_QUEUED} events without waiting").into()
            );
        }
        queue.push_back(Queued { event, args: args.into_lua_multi(self.lua())?, lock });
        Ok(())
    }

    pub fn has_events(&self) -> bool {
        !self.events.0.borrow().is_empty()
    }

    /// Runs the handlers of every queued event and of all that those queue, and ends each `wait_until`
    /// that has come true.
    pub fn dispatch(&self) -> Result<(), Fault> {
        while self.has_events() || self.runs.has_watchers() && self.wake_watchers()? {
            let next = self.events.0.borrow_mut().pop_front();
            if let Some(Queued { event, args, lock }) = next {
                self.start(self.ruleset().hats.numbered(event as usize), &args, None)?;
                self.cue_event(|| event.name(), &args);
                if let Some(lock) = lock {
                    self.cue_lock(lock, &args);
                }
                if self.has_events() {
                    self.wake_watchers()?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn broadcast(&self, name: &str, args: MultiValue) -> Result<(), Fault> {
        let ruleset = self.ruleset();
        if let Some(number) = ruleset.hats.number(name) {
            self.cues.add_sound_of(self, number);
            self.start(ruleset.hats.numbered(number), &args, None).map_err(|fault| self.halt(fault))?;
        }
        self.cue_event(|| name, &args);
        Ok(())
    }

    /// Delivers what another seat sent.
    pub fn receive(&self, name: &str, args: &[Plain]) -> Result<(), Fault> {
        self.broadcast(name, Variadic::from_iter(args).into_lua_multi(self.lua())?)
    }

    fn cue_event<'a>(&self, name: impl FnOnce() -> &'a str, args: &MultiValue) {
        if self.cues.wants_everything() {
            self.cues.add(self, || CueKind::Event { name: name().to_owned(), args: convert::glimpse(args) });
        }
    }
}

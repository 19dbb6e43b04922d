//! One seat's Lua state, and the game that it shares with the piece loop.

use std::cell::{Cell, Ref, RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::time::Instant;

use mlua::{Function, Lua, Table, Value};

use super::api::{self, Command, Objects, Scope};
use super::cue::Cues;
use super::events::Events;
use super::load::Loading;
use super::monitors::Change;
use super::repeats::Everys;
use super::runs::Runs;
use super::sandbox::Sandbox;
use super::variables::Variables;
use super::words::Words;
use super::{Block, Cue, CueKind, Fault, Place, Ruleset, Usage, Watching, convert};
use crate::host::files::{Plain, suggest};
use crate::host::game::{Dice, Game, Handling, Name, PieceKind};

/// About a second of Lua instructions.
const WORK_LIMIT: u64 = 120_000_000;
/// What running a handler or a rule costs, in Lua instructions.
const RUN_COST: u64 = 100;
/// How deep `broadcast`, `ask` and `usual` may nest. Each level takes room on the host's own stack.
const MAX_NESTING: u32 = 60;

/// Carries out a script's command. The piece loop supplies it.
pub type Driver = fn(&Scripts, Command) -> Result<bool, Fault>;

/// What kind of script code is running, which decides what it may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Loading,
    Handler,
    Rule,
    /// The rules `settle` and `fall`, which may change the board.
    Settling,
}

pub struct Scripts {
    pub(crate) this: Weak<Self>,
    pub(crate) sandbox: Sandbox,
    pub(crate) api: Table,
    pub(crate) objects: Objects,
    pub(crate) driver: Driver,
    pub(crate) seat: usize,
    seed: u64,
    game: RefCell<Game>,
    words: Words,
    pub(crate) ruleset: RefCell<Rc<Ruleset>>,
    pub(crate) loading: RefCell<Loading>,
    pub(crate) events: Events,
    pub(crate) runs: Runs,
    pub(crate) everys: Everys,
    pub(crate) variables: Variables,
    pub(crate) cues: Cues,
    dice: RefCell<BTreeMap<String, Rc<RefCell<Dice>>>>,
    activity: Cell<Activity>,
    nesting: Cell<u32>,
    pub(crate) ran: Cell<bool>,
    pub(crate) monitor_changes: RefCell<Vec<Change>>,
    pub(crate) new_lock: Function,
    pub(crate) latest_lock: RefCell<Value>,
    pub(crate) board_bytes: Rc<Cell<usize>>,
    pub(crate) music: RefCell<Option<String>>,
    pub(crate) tallies: RefCell<BTreeMap<String, u64>>,
    pub(crate) outbox: RefCell<Vec<(String, Vec<Plain>)>>,
}

impl Scripts {
    /// A state with nothing loaded. Seats of one match share a seed, and so get the same pieces.
    pub fn new(seat: usize, seed: u64, handling: Handling, driver: Driver) -> Rc<Self> {
        Rc::new_cyclic(|this| {
            let build = || -> mlua::Result<Self> {
                let sandbox = Sandbox::new(WORK_LIMIT)?;
                let (api, objects) = api::install(&sandbox.lua, this)?;
                Ok(Self {
                    this: this.clone(),
                    driver,
                    seat,
                    seed,
                    game: Game::new(handling).into(),
                    words: Words::default(),
                    ruleset: RefCell::default(),
                    loading: RefCell::default(),
                    events: Events::default(),
                    runs: Runs::new(&sandbox, &api)?,
                    everys: Everys::default(),
                    variables: Variables::new(&sandbox)?,
                    cues: Cues::default(),
                    dice: RefCell::default(),
                    activity: Activity::Rule.into(),
                    nesting: Cell::new(0),
                    ran: Cell::new(false),
                    monitor_changes: RefCell::default(),
                    new_lock: sandbox.host_chunk(include_str!("lock.lua"))?.call(())?,
                    latest_lock: Value::Nil.into(),
                    board_bytes: Rc::default(),
                    music: RefCell::default(),
                    tallies: RefCell::default(),
                    outbox: RefCell::default(),
                    sandbox,
                    api,
                    objects,
                })
            };
            build().expect("the host's own Lua is sound, and no script has run yet")
        })
    }

    /// Never keep this across a call that can run a script.
    pub fn game(&self) -> Ref<'_, Game> {
        self.game.borrow()
    }

    /// Never keep this across a call that can run a script.
    pub fn game_mut(&self) -> RefMut<'_, Game> {
        self.game.borrow_mut()
    }

    /// The rules and handlers in force.
    pub fn ruleset(&self) -> Rc<Ruleset> {
        self.ruleset.borrow().clone()
    }

    /// Gives the scripts their whole allowance of work, for a new input or instant.
    pub fn refill(&self) {
        self.sandbox.meter.refill();
    }

    /// Counts the host's own work against the allowance, so that no loop through the host is endless.
    pub fn charge(&self, work: u64) -> Result<(), Fault> {
        self.sandbox.meter.charge(work)
    }

    /// Whether any script has run since the last call.
    pub fn take_ran(&self) -> bool {
        self.ran.take()
    }

    pub fn set_watching(&self, watching: Watching) {
        self.cues.watching.set(watching);
    }

    /// Moves the cues since the last call to the end of `into`.
    pub fn take_cues(&self, into: &mut Vec<Cue>) {
        self.cues.take(into);
    }

    /// Tells the player something about the scripts.
    pub fn notify(&self, text: &str) {
        self.cues.add(self, || CueKind::Notice(text.to_owned()));
    }

    /// The messages for the other seats since the last call.
    pub fn take_outbox(&self) -> Vec<(String, Vec<Plain>)> {
        self.outbox.take()
    }

    /// The bytes that Lua is using.
    pub fn memory(&self) -> usize {
        self.lua().used_memory()
    }

    /// The tune that should be playing.
    pub fn music(&self) -> Option<String> {
        self.music.borrow().clone()
    }

    /// What the scripts have counted with `tally`.
    pub fn tallies(&self) -> BTreeMap<String, u64> {
        self.tallies.borrow().clone()
    }

    /// Finishes a fault for the player. The bundled scripts do not loop by themselves, so a limit
    /// that ran out in one of them is laid at the door of the mod that ran last.
    pub fn report(&self, fault: Fault) -> Fault {
        let ruleset = self.ruleset();
        let mut fault = fault.with_whole_name(ruleset.sources.files.keys());
        fault.seat = self.seat;
        let misplaced = self.sandbox.meter.is_exhausted() && !fault.place().is_in_mod();
        if let Some(place) = self.runs.latest_mod_place().filter(|_| misplaced) {
            fault = fault.at(&place);
            fault.source_line = None;
        }
        fault.quoting(&ruleset.sources)
    }

    pub(crate) fn lua(&self) -> &Lua {
        &self.sandbox.lua
    }

    pub(crate) fn loading(&self) -> RefMut<'_, Loading> {
        self.loading.borrow_mut()
    }

    /// Makes a fault one that `pcall` cannot swallow.
    pub(crate) fn halt(&self, fault: Fault) -> Fault {
        self.sandbox.meter.halt(fault.or_at(&Place::here(self.lua())))
    }

    pub(crate) fn activity(&self) -> Activity {
        self.activity.get()
    }

    pub(crate) fn is_settling_board(&self) -> bool {
        self.activity() == Activity::Settling
    }

    /// Runs script code of the given kind.
    pub(crate) fn during<T>(
        &self,
        activity: Activity,
        run: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if self.nesting.get() == MAX_NESTING {
            let cause = format!(
                "broadcasts, rules or requires went over the limit of {MAX_NESTING} inside one another. Does one set itself off?"
            );
            return Err(self.halt(Fault::new(cause)));
        }
        let outer = self.activity.replace(activity);
        self.nesting.update(|depth| depth + 1);
        self.ran.set(true);
        let result = run();
        self.nesting.update(|depth| depth - 1);
        self.activity.set(outer);
        result
    }

    /// Runs a block's code, keeps its figures, and places a fault that has no place.
    pub(crate) fn within<T>(
        &self,
        block: &Block,
        activity: Activity,
        run: impl FnOnce() -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let started = self.cues.wants_everything().then(Instant::now);
        let result = self.during(activity, run);
        if let Some(started) = started {
            let Usage { runs, spent, .. } = block.usage.get();
            block.usage.set(Usage {
                runs: runs + 1,
                spent: spent + started.elapsed(),
                latest: self.game().time,
            });
        }
        // A fault that `pcall` caught but may not swallow is raised again by the charge.
        result.and_then(|value| self.charge(RUN_COST).map(|()| value)).map_err(|fault| block.claim(fault))
    }

    /// Refuses `what` where it does not belong, and says where it does.
    pub(crate) fn permit(&self, scope: Scope, what: &str) -> Result<(), Fault> {
        let cause = match (scope, self.activity()) {
            (Scope::Anywhere, _)
            | (Scope::Declaring, Activity::Loading)
            | (Scope::Acting, Activity::Handler) => return Ok(()),
            (Scope::Declaring, _) => {
                format!("{what} belongs at the top level of the file, outside any handler or rule")
            }
            (_, Activity::Loading) => format!(
                "{what} does not work at the top level of a file, which only declares things. Put it in a handler, as in when(\"game starts\", function() ... end)"
            ),
            (Scope::Reading, _) => return Ok(()),
            (Scope::Acting, _) => format!(
                "{what} does not work in a rule or a condition, which only answers a question. Put it in a when(...) handler"
            ),
        };
        Err(Fault::new(cause))
    }

    /// Fresh globals for a file, whose `math.random` goes on with that file's stream.
    pub(crate) fn globals(&self, path: &str) -> Result<Table, Fault> {
        let stream = || Rc::new(RefCell::new(Dice::stream(self.seed, path)));
        let dice = self.dice.borrow_mut().entry(path.to_owned()).or_insert_with(stream).clone();
        let this = self.this.clone();
        let random = self.sandbox.random(move || {
            this.upgrade().map_or(Ok(()), |scripts| scripts.permit(Scope::Reading, "math.random"))?;
            Ok(dice.clone())
        })?;
        Ok(self.sandbox.globals(&self.api, random)?)
    }

    /// A name that the host passes often, as a Lua string.
    pub(crate) fn word(&self, text: &str) -> mlua::Result<Value> {
        self.words.get(self.lua(), text).map(Value::String)
    }

    pub(crate) fn live_board(&self) -> mlua::Result<Value> {
        Ok(Value::UserData(self.objects.live_board.clone()))
    }

    pub(crate) fn piece_value(&self) -> mlua::Result<Value> {
        let piece = self.game().piece.clone();
        piece.map_or(Ok(Value::Nil), |piece| {
            self.sandbox.briefly_uncapped(|| self.lua().create_any_userdata(piece)).map(Value::UserData)
        })
    }

    /// The kind of piece that a Lua value names.
    pub(crate) fn known_piece(&self, value: &Value) -> Result<Arc<PieceKind>, String> {
        let name = value.as_string().and_then(|name| name.to_str().ok());
        self.piece_named(&name.ok_or_else(|| format!("{} is not a piece's name", convert::describe(value)))?)
    }

    pub fn piece_named(&self, name: &str) -> Result<Arc<PieceKind>, String> {
        let game = self.game();
        Name::new(name).and_then(|name| game.kinds.get(&name)).cloned().ok_or_else(|| {
            let advice = if game.kinds.is_empty() {
                " This mode has no pieces at all. Is require \"guideline\" missing?"
            } else {
                ""
            };
            suggest::unknown("piece", name, game.kinds.keys()) + advice
        })
    }
}

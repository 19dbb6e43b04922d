//! One board's Lua state.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use mlua::{IntoLua, IntoLuaMulti, Lua, MultiValue, Table, Value};

use super::copy::Copies;
use super::drawing::Pattern;
use super::effects::Effects;
use super::load::{BUILT_IN, Declared, Shelf};
use super::sheet::Sheet;
use super::sprites::Sprites;
use super::{FUNCTIONS, FrameInfo, SeatView};
use crate::host::files::{Files, Plain, Reader};
use crate::host::game::Dice;
use crate::host::script::api::{Function, Scope};
use crate::host::script::sandbox::Sandbox;
use crate::host::script::{Args, Fault, Place, convert};
use crate::media::scene::{Align, BoardView, Color, Font, Item, Palette, Rect, Spot, Text};

/// Lua instructions for one frame: a full 64 by 64 board takes about a tenth of them.
const WORK_LIMIT: u64 = 20_000_000;
const CALL_COST: u64 = 100;
const OVER_LIMIT: &str =
    "the looks went over the time limit of about 0.2 s for one frame. Is there a loop that never ends?";

pub struct LooksState {
    pub(super) this: Weak<Self>,
    pub(super) sandbox: Sandbox,
    pub(super) shelf: Shelf,
    pub(super) runtime: Table,
    pub(super) settings: Table,
    pub(super) declared: RefCell<Declared>,
    pub(super) palette: RefCell<Arc<Palette>>,
    pub(super) own_colors: RefCell<Vec<(String, Color)>>,
    pub(super) background: RefCell<Value>,
    pub(super) patterns: RefCell<Vec<Pattern>>,
    pub(super) sprites: RefCell<Sprites>,
    pub(super) effects: RefCell<Effects>,
    /// `None` but while a frame is being drawn.
    pub(super) sheet: RefCell<Option<Sheet>>,
    pub(super) clock: Cell<f64>,
    pub(super) printed: RefCell<String>,
    /// Faults that the looks can carry on from.
    pub(super) warnings: RefCell<Vec<Fault>>,
    api: Table,
    copies: RefCell<Copies>,
    dice: Rc<RefCell<Dice>>,
    is_loading: Cell<bool>,
}

impl LooksState {
    /// A state with nothing loaded.
    pub(super) fn new(shelf: Shelf, chosen: BTreeMap<String, Plain>, palette: Arc<Palette>) -> Rc<Self> {
        Rc::new_cyclic(|this| {
            let build = || -> mlua::Result<Self> {
                let sandbox = Sandbox::new(WORK_LIMIT)?;
                let (lua, api) = (&sandbox.lua, sandbox.lua.create_table()?);
                for function in FUNCTIONS.iter().flat_map(|(_, functions)| *functions) {
                    api.set(function.signature.name(), bind(lua, this.clone(), function)?)?;
                }
                let runtime: Table =
                    sandbox.host_chunk(include_str!("runtime.lua"))?.call(api.get::<Value>("draw")?)?;
                let (copies, settings) = (Copies::new(lua, runtime.get("get")?)?, lua.create_table()?);
                for name in ["draw", "ask"] {
                    api.set(name, runtime.get::<Value>("draw")?)?;
                }
                for (name, table) in
                    [("game", &copies.game), ("screen", &copies.screen), ("settings", &settings)]
                {
                    api.set(name, table)?;
                }
                Ok(Self {
                    this: this.clone(),
                    runtime,
                    settings,
                    declared: Declared::new(chosen).into(),
                    palette: palette.into(),
                    own_colors: RefCell::default(),
                    background: Value::Nil.into(),
                    patterns: RefCell::default(),
                    sprites: Sprites::new(&shelf.files).into(),
                    effects: RefCell::default(),
                    sheet: RefCell::default(),
                    clock: Cell::default(),
                    printed: RefCell::default(),
                    warnings: RefCell::default(),
                    api,
                    copies: copies.into(),
                    dice: Rc::new(Dice::new(0).into()),
                    is_loading: true.into(),
                    shelf,
                    sandbox,
                })
            };
            build().expect("the host's own Lua is sound, and no script has run yet")
        })
    }

    pub(super) fn lua(&self) -> &Lua {
        &self.sandbox.lua
    }

    pub(super) fn globals(&self) -> mlua::Result<Table> {
        let dice = self.dice.clone();
        self.sandbox.globals(&self.api, self.sandbox.random(move || Ok(dice.clone()))?)
    }

    /// Runs the built-in looks, then the `looks.lua` of each of the folders that has one.
    pub(super) fn load(&self, folders: &[String]) -> Result<(), Fault> {
        let mut paths = [format!("{BUILT_IN}/main.lua")]
            .into_iter()
            .chain(folders.iter().map(|f| format!("{f}/looks.lua")));
        let loaded = paths.try_for_each(|path| self.run_file(&path).map(drop));
        self.is_loading.set(false);
        loaded.map_err(|fault| self.report(fault))
    }

    /// Hears what has happened since the last frame, then draws the next.
    pub(super) fn draw(
        &self,
        frame: &Frame,
        view: &SeatView,
        heard: &[(String, Vec<Plain>)],
    ) -> Result<BoardView, Fault> {
        let draw = || {
            self.sandbox.meter.refill();
            self.refresh(frame, view)?;
            heard.iter().try_for_each(|(name, args)| self.hear(name, args))?;
            let size = view.seat.game().board.size();
            let well = Rect::new(1.0, 1.0, size.width as f32, size.height as f32);
            self.sheet.replace(Some(Sheet::for_board(well)));
            self.call(&self.runtime.get("draw")?, "everything")?;
            self.draw_effects()?;
            self.draw_printed(well)?;
            Ok(self.sheet.take().unwrap_or_default().into_view())
        };
        draw().map_err(|fault| self.report(fault))
    }

    /// Runs a script's function. The built-in looks fail only when a mod misleads them, so such a
    /// fault is placed at the mod's line.
    pub(super) fn call(&self, function: &mlua::Function, args: impl IntoLuaMulti) -> Result<(), Fault> {
        let Err(error) = function.call::<()>(args) else { return Ok(()) };
        let (traceback, mut fault) = (error.to_string(), Fault::from(error));
        let declared = self.declared.borrow();
        let is_shipped = declared.tracker.text(&fault.file).cloned() == Files::default().read(&fault.file)?;
        if fault.place().is_in_mod() || !is_shipped {
            return Err(fault);
        }
        let mut frames =
            traceback.lines().skip(1).filter_map(|line| Some(Place::split(line.trim_start())?.0));
        let Some(place) = frames.find(Place::is_in_mod).or_else(|| declared.latest_mod.clone()) else {
            return Err(fault);
        };
        if !fault.file.is_empty() {
            fault.cause =
                format!("{} (in {}; was usual given all its arguments?)", fault.cause, fault.place());
        }
        Err(fault.at(&place))
    }

    pub(super) fn background_color(&self) -> Option<Color> {
        self.named_color(&self.background.borrow())
    }

    fn refresh(&self, frame: &Frame, view: &SeatView) -> Result<(), Fault> {
        if self.palette.replace(frame.palette.clone()) != *frame.palette {
            self.patterns.borrow_mut().iter_mut().for_each(|pattern| pattern.made.clear());
        }
        self.clock.set(frame.moment.clock);
        self.sprites.borrow_mut().drawn.clear();
        let [ground, ink] = ["background", "text"].map(|name| self.color_called(name).map(Color::brightness));
        self.copies.borrow_mut().refresh(self.lua(), view, frame.moment, frame.seats, ground > ink)?;
        for (paths, copy) in &self.declared.borrow().watched {
            let variables = paths.iter().find_map(|path| view.seat.variables_of(path)).unwrap_or_default();
            self.sandbox.meter.charge(convert::cost(&variables))?;
            copy.clear()?;
            variables
                .as_map()
                .unwrap_or_default()
                .iter()
                .try_for_each(|(name, value)| copy.raw_set(name, value))?;
        }
        Ok(())
    }

    fn hear(&self, event: &str, args: &[Plain]) -> Result<(), Fault> {
        let Some(handlers) = self.declared.borrow().handlers.get(event).cloned() else { return Ok(()) };
        let args = args.iter().map(|arg| arg.into_lua(self.lua())).collect::<mlua::Result<MultiValue>>()?;
        handlers.iter().try_for_each(|handler| self.call(handler, args.clone()))
    }

    fn draw_printed(&self, well: Rect) -> Result<(), Fault> {
        let (text, color) = (self.printed.borrow().clone(), self.palette.borrow().accent);
        if text.is_empty() {
            return Ok(());
        }
        self.set_on_board(false)?;
        let (at, size) = (Spot::new(well.x, well.end().y - 0.5), (well.h / 32.0).max(0.4));
        self.add(Item::Text(Text {
            text,
            at,
            size,
            color,
            align: Align::Left,
            font: Font::Mono,
            width: Some(well.w),
        }))
        .map(drop)
    }

    fn report(&self, mut fault: Fault) -> Fault {
        if self.sandbox.meter.is_exhausted() {
            fault.cause = OVER_LIMIT.to_owned();
        }
        fault.cause = super::with_own_hint(&fault.cause);
        let sources = self.declared.borrow().tracker.sources();
        fault.with_whole_name(sources.files.keys()).quoting(&sources)
    }

    fn permit(&self, function: &Function<Self>) -> Result<(), Fault> {
        let name = || function.signature.name();
        match (function.scope, self.is_loading.get()) {
            (Scope::Declaring, false) => Err(format!("{} belongs at the top level of the file, outside any look or handler", name()).into()),
            (Scope::Acting, true) => Err(format!(
                "{} does not work at the top level of a file. Put it in a look, as in look(\"board\", function(usual) usual() ... end)",
                name()
            )
            .into()),
            _ => self.sandbox.meter.charge(CALL_COST),
        }
    }
}

/// What all the boards of a frame share.
pub(super) struct Frame<'a> {
    pub palette: &'a Arc<Palette>,
    pub moment: &'a FrameInfo,
    pub seats: usize,
}

fn bind(
    lua: &Lua,
    state: Weak<LooksState>,
    function: &'static Function<LooksState>,
) -> mlua::Result<mlua::Function> {
    lua.create_function(move |lua, values| {
        let state = state.upgrade().ok_or_else(|| mlua::Error::runtime("the looks have been closed"))?;
        let result = state
            .permit(function)
            .and_then(|()| (function.run)(&state, &Args::new(function.signature, values)));
        result.map_err(|fault| fault.or_at(&Place::here(lua)).into())
    })
}

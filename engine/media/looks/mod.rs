//! The looks: Lua that draws a copy of the game into the scene, and can change nothing.
//!
//! Each board has a Lua state of its own. When the looks fail, they fall back a step at a time: to
//! the text that last drew a frame, then to doing without the file at fault.

mod copy;
mod drawing;
mod effects;
mod load;
mod sheet;
mod sprites;
mod state;
mod style;
mod tables;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use load::{BUILT_IN, Shelf};
use sprites::Sprites;
use state::Frame;
pub use state::LooksState;
pub use tables::{EVENTS, GLOBALS, PARTS, TABLES};

use crate::host::files::{Files, Plain, Sources, Tracker, suggest, text, yaml};
use crate::host::game::Point;
use crate::host::play::Seat;
use crate::host::script::api::Function;
use crate::host::script::{Cue, CueKind, Fault, OptionInfo};
use crate::media::scene::{BoardView, Palette, Scene};

/// The functions, under their headings in the reference.
pub const FUNCTIONS: &[(&str, &[Function<LooksState>])] =
    &[("Declaring", load::FUNCTIONS), ("Drawing", drawing::FUNCTIONS), ("Effects", effects::FUNCTIONS)];

/// In a fast-forward only the latest events are worth showing.
const MAX_HEARD: usize = 64;

/// The player's look settings, by name.
pub type Settings = BTreeMap<String, Plain>;

/// One board to draw.
#[derive(Clone, Copy)]
pub struct SeatView<'a> {
    pub seat: &'a Seat,
    /// Who plays it, where that is worth saying.
    pub name: Option<&'a str>,
    /// Where the bot would put the piece.
    pub hint: Option<&'a [Point]>,
}

impl<'a> SeatView<'a> {
    pub fn of(seat: &'a Seat) -> Self {
        Self { seat, name: None, hint: None }
    }
}

/// What a frame shows that is no part of the game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FrameInfo {
    /// Real seconds, which time the effects. While it stands still, so does the scene.
    pub clock: f64,
    /// Seconds until the game starts.
    pub countdown: Option<f64>,
    pub paused: bool,
    pub terminal: bool,
    /// Keys, and what they do.
    pub legend: Vec<(String, String)>,
}

pub struct Looks {
    settings: Settings,
    palette: Arc<Palette>,
    /// The folders of the game's scripts, in load order, and those whose looks are in use.
    folders: Vec<String>,
    working: Vec<String>,
    shelf: Shelf,
    /// Every file that any attempt has read since the last change.
    seen: Tracker,
    /// The text that last drew a frame without fault, and whether the states are running it.
    last_good: Option<Sources>,
    is_proven: bool,
    states: Vec<Rc<LooksState>>,
    heard: BTreeMap<usize, Vec<(String, Vec<Plain>)>>,
    options: Vec<OptionInfo>,
    /// All the faults since the last change, and how many of them have been taken.
    faults: Vec<Fault>,
    taken: usize,
    standing: Option<Fault>,
}

impl Looks {
    pub fn new(files: &Files) -> Self {
        let mut looks = Self {
            settings: Settings::new(),
            palette: Arc::default(),
            folders: Vec::new(),
            working: Vec::new(),
            shelf: Shelf { files: files.clone(), ..Shelf::default() },
            seen: Tracker::default(),
            last_good: None,
            is_proven: false,
            states: Vec::new(),
            heard: BTreeMap::new(),
            options: Vec::new(),
            faults: Vec::new(),
            taken: 0,
            standing: None,
        };
        looks.start_afresh();
        looks
    }

    /// Follows the files and the settings. Returns the files that changed, if they loaded well.
    pub fn configure(&mut self, files: &Files, settings: &Settings) -> Vec<String> {
        let changed = self.seen.changed(files);
        self.shelf.files = files.clone();
        if changed.is_empty() && *settings == self.settings {
            // An image may be what changed.
            self.states.iter().for_each(|state| _ = state.sprites.replace(Sprites::new(files)));
            return changed;
        }
        self.settings = settings.clone();
        self.start_afresh();
        if self.standing.is_none() { changed } else { Vec::new() }
    }

    /// Drops the effects and call-outs, for a new game or a jump in time.
    pub fn reset(&mut self) {
        self.states.clear();
        self.heard.clear();
    }

    /// Keeps an event or a call-out for the next frame.
    pub fn hear(&mut self, cue: &Cue) {
        let event = match &cue.kind {
            CueKind::Event { name, args } => (name.clone(), args.clone()),
            CueKind::Say(words) => (EVENTS[0].signature.name().to_owned(), vec![words.as_str().into()]),
            _ => return,
        };
        let heard = self.heard.entry(cue.seat).or_default();
        if heard.len() == MAX_HEARD {
            heard.remove(0);
        }
        heard.push(event);
    }

    /// Sets the scene's boards and background, in the scene's palette.
    pub fn draw(&mut self, scene: &mut Scene, seats: &[SeatView], moment: &FrameInfo) {
        self.palette = scene.palette.clone();
        if let Some(folders) =
            seats.first().map(|view| folders_of(view.seat)).filter(|folders| *folders != self.folders)
        {
            (self.folders, self.last_good) = (folders, None);
            self.start_afresh();
        }
        let (frame, heard) =
            (Frame { palette: &scene.palette, moment, seats: seats.len() }, std::mem::take(&mut self.heard));
        scene.boards = self.persist(|looks| {
            looks.open_states(seats.len())?;
            let draw = |(index, (state, seat)): (usize, (&Rc<LooksState>, &SeatView))| {
                state.draw(&frame, seat, heard.get(&index).map_or(&[], Vec::as_slice))
            };
            looks.states.iter().zip(seats).enumerate().map(draw).collect::<Result<Vec<BoardView>, _>>()
        });
        let drawn = self.states.first().filter(|_| !seats.is_empty());
        scene.background = drawn.and_then(|state| state.background_color());
        if let Some(state) = drawn.filter(|_| !self.is_proven && self.standing.is_none()) {
            self.last_good = Some(state.declared.borrow().tracker.sources());
            self.is_proven = true;
        }
        self.collect_warnings();
    }

    /// The look settings that the files declare, with their values.
    pub fn options(&self) -> &[OptionInfo] {
        &self.options
    }

    /// The faults since the last call, each once. The looks have carried on from all of them.
    pub fn take_faults(&mut self) -> Vec<Fault> {
        self.faults[std::mem::replace(&mut self.taken, self.faults.len())..].to_vec()
    }

    /// Why the looks in use are not those in the files, if they are not.
    pub fn fault(&self) -> Option<&Fault> {
        self.standing.as_ref()
    }

    /// Gives the files as they are now a new chance.
    fn start_afresh(&mut self) {
        (self.shelf.earlier, self.shelf.as_shipped, self.working) = (None, false, self.folders.clone());
        (self.seen, self.is_proven, self.standing) = (Tracker::default(), false, None);
        (self.faults, self.taken) = (Vec::new(), 0);
        self.states.clear();
        self.persist(|looks| looks.open_states(1));
        self.collect_warnings();
    }

    fn open_states(&mut self, count: usize) -> Result<(), Fault> {
        while self.states.len() < count {
            let state = LooksState::new(self.shelf.clone(), self.settings.clone(), self.palette.clone());
            let loaded = state.load(&self.working);
            let declared = state.declared.borrow();
            // What an attempt read before any fault is the live text, and is what a change is measured from.
            if self.standing.is_none() && self.states.is_empty() && !self.is_proven {
                self.seen = declared.tracker.clone();
            }
            for path in declared.tracker.sources().files.keys() {
                _ = self.seen.read(&self.shelf.files, path);
            }
            loaded?;
            self.options = declared.options.clone();
            self.states.push(state.clone());
        }
        Ok(())
    }

    /// Tries again with plainer looks until it works.
    fn persist<T: Default>(&mut self, attempt: impl Fn(&mut Self) -> Result<T, Fault>) -> T {
        loop {
            let fault = match attempt(self) {
                Ok(result) => return result,
                Err(fault) => fault,
            };
            self.states.clear();
            let can_go_on = self.fall_back(&fault);
            self.standing.get_or_insert_with(|| fault.clone());
            self.note(fault);
            if !can_go_on {
                return T::default();
            }
        }
    }

    fn fall_back(&mut self, fault: &Fault) -> bool {
        self.shelf.earlier = self.last_good.take().filter(|_| !self.is_proven);
        if self.shelf.earlier.is_some() {
            // It stays the last good text for as long as it works, however many bad saves follow.
            self.is_proven = true;
            self.last_good = self.shelf.earlier.clone();
            return true;
        }
        let path = fault.path();
        let is_edited = |path: &str| self.shelf.files.text(path).ok() != Files::default().text(path).ok();
        let culprit = self.working.iter().position(|folder| path.starts_with(&format!("{folder}/")));
        match culprit.or(self.working.len().checked_sub(1)) {
            _ if !self.shelf.as_shipped && path.starts_with(BUILT_IN) && is_edited(&path) => {
                self.shelf.as_shipped = true
            }
            Some(index) => drop(self.working.remove(index)),
            None if self.shelf.as_shipped => return false,
            None => (self.shelf.as_shipped, self.working) = (true, self.folders.clone()),
        }
        true
    }

    fn collect_warnings(&mut self) {
        let warnings: Vec<_> = self.states.iter().flat_map(|state| state.warnings.take()).collect();
        warnings.into_iter().for_each(|warning| self.note(warning));
    }

    fn note(&mut self, fault: Fault) {
        const MAX_FAULTS: usize = 20;
        if self.faults.len() < MAX_FAULTS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}

fn folders_of(seat: &Seat) -> Vec<String> {
    seat.ruleset().files.iter().filter_map(|path| path.strip_suffix("/main.lua")).map(str::to_owned).collect()
}

/// Lua's complaint about an unknown global, with a hint from the looks' own names in place of the rules'.
fn with_own_hint(cause: &str) -> String {
    let unknown = cause.split_once("a nil value (global '").and_then(|(_, rest)| rest.split_once("')"));
    let Some((name, rules_hint)) = unknown else { return cause.to_owned() };
    let functions =
        FUNCTIONS.iter().flat_map(|(_, functions)| *functions).map(|function| function.signature.name());
    let hint = if crate::host::script::api::global_names().any(|known| known == name) {
        format!(" {name} belongs to the rules, in main.lua. Looks can only watch and draw.")
    } else {
        suggest::did_you_mean(name, functions.chain(GLOBALS.iter().map(|global| global.name)))
    };
    if hint.is_empty() {
        cause.to_owned()
    } else {
        format!("{}.{hint}", &cause[..cause.len() - rules_hint.len()])
    }
}

/// The named sets of look settings, in the file's order. A set may also name a `palette`.
pub fn presets(files: &Files) -> Result<Vec<(String, Settings)>, Fault> {
    let path = format!("{BUILT_IN}/presets.yaml");
    let source = files.text(&path).map_err(|error| format!("{error:#}"))?.unwrap_or_default();
    let preset = |(name, values): &(Plain, Plain)| {
        let values = values.as_map()?.iter().map(|(key, value)| (key.to_string(), value.clone()));
        Some((text::harmless(&name.to_string()), values.collect()))
    };
    let presets = yaml::parse::<Plain>(&path, &source)?
        .as_map()
        .and_then(|presets| presets.iter().map(preset).collect());
    let cause = "it must hold names, each with its settings indented under it";
    presets.ok_or_else(|| Fault::new(cause).at(&crate::host::script::Place::file(&path)))
}

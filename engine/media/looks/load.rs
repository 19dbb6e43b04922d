//! Runs the looks' files, and the functions of their top level.

use std::cell::RefMut;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use mlua::{IntoLua, Lua, ObjectLike, Table, Value};

use super::drawing::Pattern;
use super::style::narrow;
use super::{LooksState, tables};
use crate::host::files::{Files, Plain, Reader, Sources, Tracker, suggest, text};
use crate::host::script::api::Function;
use crate::host::script::api::Scope::{Anywhere, Declaring};
use crate::host::script::load::{FILE_COST, script_name, script_paths};
use crate::host::script::{Args, Fault, OptionInfo, Place, convert, shown_name};
use crate::media::scene::Palette;

pub const BUILT_IN: &str = "scripts/looks";
const MAX_DECLARED: usize = 2000;
const MAX_REQUIRE_DEPTH: usize = 30;

#[rustfmt::skip]
pub const FUNCTIONS: &[Function<LooksState>] = &[
    Function::new("look(name: string, value: any)", Declaring,
        "Replaces a part with a value, or with a function whose first argument, `usual`, is the part that it replaces. `false` draws nothing.",
        look),
    Function::new("when(event: string, handler: function)", Declaring,
        "Runs the handler at each of the game's events or broadcasts of that name, just before the next frame.",
        when),
    Function::new("texture(name: string, glyphs: string, drawing: fun(color: string))", Declaring,
        "A way to draw a block, in the square from (0, 0) to (1, 1). A terminal shows the two `glyphs`. The same name again replaces it.",
        texture),
    Function::new("palette(colors: table<string, string>)", Declaring,
        "Gives names to colours, or new colours to the palette's names, for this board.",
        palette),
    Function::new("option(name: string, settings: Option): any", Declaring,
        "A look setting. Returns the player's choice, else the default.",
        option),
    Function::new("variables_of(file: string): table", Declaring,
        "A copy of the `variables` of a rule file, named as for `require`. It is filled afresh for each frame. A copy of a board comes as its `width`, `height` and `cells`.",
        variables_of),
    Function::new("require(name: string): any", Declaring,
        "Runs a looks file once and returns its value. It looks in this mod's folder, then in `scripts/`, then among the mods.",
        require),
    Function::new("print(...: any)", Anywhere,
        "Shows a line of text at the top of the board, until the next one.",
        print),
];

/// Where the looks get their text.
#[derive(Clone, Default)]
pub struct Shelf {
    pub files: Files,
    /// Text that worked before, in place of what the files hold now.
    pub earlier: Option<Sources>,
    /// Ignores edits to the built-in looks.
    pub as_shipped: bool,
}

impl Reader for Shelf {
    fn read(&self, path: &str) -> Result<Option<Arc<str>>, String> {
        match &self.earlier {
            Some(sources) => sources.read(path),
            None if self.as_shipped && path.starts_with(BUILT_IN) => Files::default().read(path),
            None => self.files.read(path),
        }
    }

    fn entries(&self, folder: &str) -> Vec<String> {
        self.files.list(folder)
    }
}

/// What the files have declared, beyond what lives in Lua.
#[derive(Default)]
pub struct Declared {
    pub tracker: Tracker,
    chosen: BTreeMap<String, Plain>,
    pub options: Vec<OptionInfo>,
    pub handlers: HashMap<String, Vec<mlua::Function>>,
    /// The paths that each `variables_of` may mean, and its table.
    pub watched: Vec<(Vec<String>, Table)>,
    /// The last line of a mod that declared anything: the suspect in a fault with no line of its own.
    pub latest_mod: Option<Place>,
    /// `None` while the file is running.
    modules: HashMap<String, Option<Value>>,
    count: usize,
}

impl Declared {
    pub fn new(chosen: BTreeMap<String, Plain>) -> Self {
        Self { chosen, ..Self::default() }
    }
}

/// The folder of the mod or script that a place is in.
pub fn own_folder(place: &Place) -> String {
    place.path().splitn(3, '/').take(2).collect::<Vec<_>>().join("/")
}

/// The files that `name` may mean, at the line that is running.
fn candidates(lua: &Lua, name: &str) -> Vec<String> {
    let name = script_name(name);
    let folders = [own_folder(&Place::here(lua)), "scripts".into(), "mods".into()];
    folders.iter().flat_map(|folder| script_paths(folder, &name)).collect()
}

impl LooksState {
    /// Runs a file once. `None` if there is no such file.
    pub(super) fn run_file(&self, path: &str) -> Result<Option<Value>, Fault> {
        let mut declared = self.declared.borrow_mut();
        match declared.modules.get(path) {
            Some(Some(value)) => return Ok(Some(value.clone())),
            Some(None) => {
                return Err(format!("{} requires itself, by way of this file", shown_name(path)).into());
            }
            None if declared.modules.values().filter(|value| value.is_none()).count() > MAX_REQUIRE_DEPTH => {
                return Err(format!(
                    "requires went over the limit of {MAX_REQUIRE_DEPTH} inside one another"
                )
                .into());
            }
            None => {}
        }
        let place = Place::file(path);
        let source = declared.tracker.read(&self.shelf, path).map_err(|why| Fault::new(why).at(&place))?;
        let Some(source) = source else { return Ok(None) };
        declared.modules.insert(path.to_owned(), None);
        drop(declared);

        let run = || Ok(self.sandbox.compile(path, &source, self.globals()?)?.call::<Value>(())?);
        let value = run().map_err(|fault: Fault| self.sandbox.meter.halt(fault.or_at(&place)))?;
        self.sandbox.meter.charge(0)?;
        self.declared.borrow_mut().modules.insert(path.to_owned(), Some(value.clone()));
        Ok(Some(value))
    }

    /// Counts one more declaration.
    fn declare(&self) -> Result<RefMut<'_, Declared>, Fault> {
        let mut declared = self.declared.borrow_mut();
        declared.count += 1;
        declared.latest_mod =
            Some(Place::here(self.lua())).filter(Place::is_in_mod).or(declared.latest_mod.take());
        if declared.count > MAX_DECLARED {
            return Err(format!("the looks went over the limit of {MAX_DECLARED} declarations").into());
        }
        Ok(declared)
    }

    /// Refuses a part's answer here, where the mod's line is known, and not later in the built-in looks.
    fn check_answer(&self, part: &str, answer: &Value) -> Result<(), Fault> {
        let wrong = |wanted| {
            format!("the look \"{part}\" must answer {wanted}, but it gave {}", convert::describe(answer))
        };
        match part {
            "color" | "callout color" => self.color(answer).map(drop),
            "texture" => self.find_pattern(answer).map(drop),
            "rows above" if !matches!(convert::whole(answer), Some(0..=64)) => {
                Err(wrong("a whole number from 0 to 64").into())
            }
            _ => Ok(()),
        }
    }
}

fn look(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (name, place) = (args.word(0)?.to_owned(), Place::here(state.lua()));
    let source = state.declare()?.tracker.text(&place.path()).cloned().unwrap_or_default();
    let parts = || tables::PARTS.iter().map(|part| part.signature);
    let part = parts().find(|part| part.name() == name);
    // A file that invents a part also draws it. One that names it only once has misspelt another.
    if part.is_none()
        && source.matches(name.as_str()).count() == 1
        && let Some(meant) = suggest::nearest(&name, parts().map(|part| part.name()))
    {
        return Err(format!("there is no look called \"{name}\". Did you mean \"{meant}\"?").into());
    }
    let needs_check = part.is_some_and(|part| matches!(part.result(), Some("string" | "integer")));
    let (this, part) = (state.this.clone(), name.clone());
    let check = move |_: &Lua, answer: Value| {
        let checked = this.upgrade().map_or(Ok(()), |state| state.check_answer(&part, &answer));
        checked.map(|()| answer).map_err(|fault| fault.at(&place).into())
    };
    let check =
        (needs_check && Place::here(state.lua()).is_in_mod()).then(|| state.lua().create_function(check));
    Ok(state.runtime.call_function("replace", (name, args.value(1), check.transpose()?))?)
}

fn when(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (name, handler) = (args.word(0)?.to_owned(), args.function(1)?);
    state.declare()?.handlers.entry(name).or_default().push(handler);
    Ok(Value::Nil)
}

fn texture(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (name, letters) = (args.name(0)?.to_string(), text::harmless(&args.word(1)?));
    let glyphs = letters.chars().map(narrow).collect::<Vec<_>>().try_into();
    let glyphs = glyphs.map_err(|_| args.wrong(1, "two characters, such as \"[]\""))?;
    let pattern = Pattern { name, glyphs, drawing: args.function(2)?, made: HashMap::new() };
    drop(state.declare()?);
    let patterns = &mut *state.patterns.borrow_mut();
    patterns.retain(|other| other.name != pattern.name);
    patterns.push(pattern);
    Ok(Value::Nil)
}

fn palette(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    const MAX_NAMES: usize = 4 * Palette::NAMES.len();
    for (name, color) in args
        .settings(0)?
        .as_map()
        .ok_or_else(|| args.complaint(0, "needs names, as in { red = \"#f00\" }"))?
    {
        let color = state.color(&color.into_lua(state.lua())?)?;
        let mut colors = state.own_colors.borrow_mut();
        colors.retain(|(other, _)| Some(other.as_str()) != name.as_str());
        colors.push((text::shorten(&name.to_string(), 200), color));
        if colors.len() > MAX_NAMES {
            return Err(format!("palette went over the limit of {MAX_NAMES} names").into());
        }
    }
    Ok(Value::Nil)
}

fn option(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let name = args.word(0)?;
    let mut option = OptionInfo::declare(&name, &args.settings(1)?)?;
    let mut declared = state.declare()?;
    match declared.chosen.get(&*name).map(|chosen| option.accept(chosen)) {
        Some(Ok(value)) => option.value = value,
        Some(Err(why)) => {
            state.warnings.borrow_mut().push(Fault::new(format!("in the look settings, {why}")))
        }
        None => {}
    }
    let value = (&option.value).into_lua(state.lua())?;
    state.settings.raw_set(&*name, &value)?;
    match declared.options.iter_mut().find(|other| other.name == option.name) {
        Some(other) => *other = option,
        None => declared.options.push(option),
    }
    Ok(value)
}

fn variables_of(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let (paths, copy) = (candidates(state.lua(), &args.word(0)?), state.lua().create_table()?);
    state.declare()?.watched.push((paths, copy.clone()));
    Ok(Value::Table(copy))
}

fn require(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let name = args.word(0)?;
    state.sandbox.meter.charge(FILE_COST)?;
    let found = candidates(state.lua(), &name).iter().find_map(|path| state.run_file(path).transpose());
    found.unwrap_or_else(|| {
        Err(format!("require cannot find \"{}\" in this mod's folder, the scripts or the mods", &*name)
            .into())
    })
}

fn print(state: &LooksState, args: &Args) -> Result<Value, Fault> {
    let parts: Vec<_> =
        args.rest(0).iter().take(8).map(|value| convert::to_plain_lossy(value).to_string()).collect();
    let line = parts.join("  ");
    state.sandbox.meter.charge(10 * line.len() as u64)?;
    state.printed.replace(text::harmless(&text::shorten(&line, 200)));
    Ok(Value::Nil)
}

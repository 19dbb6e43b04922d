//! The values that `show` puts on the screen. Reading them runs no script.

use std::cell::RefCell;

use mlua::{Table, Value};

use super::api::{GAME_FIELDS, GameHandle};
use super::runtime::{Activity, Host};
use super::{Args, Fault, Ruleset, ScriptFile, Scripts, convert};
use crate::host::files::{Plain, suggest, text};
use crate::host::game::time;

const MAX_LABELS: usize = 64;

#[derive(Clone)]
pub struct Monitor {
    label: String,
    source: Shown,
}

#[derive(Clone)]
enum Shown {
    /// An index into [`GAME_FIELDS`].
    Game(usize),
    Table(Table, String),
    Hidden,
}

/// The calls of `show` and `hide` made in play, each with its file. They lie over what the files declare.
#[derive(Default)]
pub struct Monitors(RefCell<Vec<(Monitor, ScriptFile)>>);

/// A monitor's label and value at this moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub label: String,
    pub value: Plain,
    /// The value as a player reads it. `game.time` reads as a stopwatch.
    pub text: String,
}

impl Monitors {
    /// Forgets the calls from files that a new ruleset no longer has.
    pub fn follow(&self, ruleset: &Ruleset) {
        self.0.borrow_mut().retain(|(_, file)| file.path().is_some_and(|path| ruleset.files.contains(&path)));
    }

    pub fn read(&self, scripts: &Scripts) -> Vec<Reading> {
        let mut monitors = scripts.ruleset().monitors.clone();
        for (monitor, _) in self.0.borrow().iter() {
            lay_over(&mut monitors, monitor.clone());
        }
        monitors.into_iter().map(|monitor| monitor.read(scripts)).collect()
    }
}

pub fn show(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let source = match args.value(1) {
        Value::UserData(object) if object.is::<GameHandle>() => {
            let (key, names) = (args.word(2)?, GAME_FIELDS.iter().map(|property| property.field.name));
            let index = names.clone().position(|name| *name == *key);
            Shown::Game(index.ok_or_else(|| suggest::unknown("field of game", &key, names))?)
        }
        Value::Table(table) => Shown::Table(table.clone(), args.word(2)?.to_owned()),
        _ => return Err(args.wrong(1, "game or a variables table, as in show(\"Bonus\", my, \"bonus\")")),
    };
    set(scripts, args, source)
}

pub fn hide(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    set(scripts, args, Shown::Hidden)
}

fn set(scripts: &Scripts, args: &Args, source: Shown) -> Result<Value, Fault> {
    let monitor = Monitor { label: text::harmless(&args.word(0)?), source };
    let count = if scripts.runtime().activity() == Activity::Loading {
        let monitors = &mut scripts.loader()?.ruleset.monitors;
        lay_over(monitors, monitor);
        monitors.len()
    } else {
        let mut changes = scripts.monitors.0.borrow_mut();
        changes.retain(|(other, _)| other.label != monitor.label);
        changes.push((monitor, scripts.runtime().caller()?.file));
        changes.len()
    };
    if count > MAX_LABELS {
        return Err(scripts
            .runtime()
            .halt(format!("show and hide went over the limit of {MAX_LABELS} different labels").into()));
    }
    Ok(Value::Nil)
}

/// A label that is replaced keeps its place, and one that is hidden gives it up.
fn lay_over(monitors: &mut Vec<Monitor>, monitor: Monitor) {
    match monitors.iter().position(|other| other.label == monitor.label) {
        Some(index) => monitors[index] = monitor,
        None => monitors.push(monitor),
    }
    monitors.retain(|monitor| !matches!(monitor.source, Shown::Hidden));
}

impl Monitor {
    fn read(self, scripts: &Scripts) -> Reading {
        let Self { label, source } = self;
        let value = match &source {
            Shown::Game(index) => (GAME_FIELDS[*index].get)(scripts, &GameHandle),
            Shown::Table(table, key) => convert::behind_proxy(table).raw_get(key.as_str()),
            Shown::Hidden => Ok(Value::Nil),
        };
        let value = value.map_or(Plain::Nil, |value| convert::to_small_plain(&value));
        let text = match (&source, &value) {
            (Shown::Game(index), _) if GAME_FIELDS[*index].field.name == "time" => {
                time::clock(scripts.game().time)
            }
            (_, Plain::Nil) => "-".to_owned(),
            (_, Plain::Float(number)) => ((number * 100.0).round() / 100.0).to_string(),
            _ => text::harmless(&text::shorten(&value.to_string(), 40)),
        };
        Reading { label, value, text }
    }
}

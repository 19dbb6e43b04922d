//! The values that `show` puts on the screen. Reading them runs no script.

use mlua::{Table, Value};

use super::api::{GAME_FIELDS, GameHandle};
use super::scripts::Activity;
use super::{Args, Fault, Place, Ruleset, Scripts, convert};
use crate::host::files::{Plain, suggest, text};
use crate::host::game::time;

const MAX_LABELS: usize = 64;

#[derive(Clone)]
pub(crate) struct Monitor {
    label: String,
    source: Source,
}

#[derive(Clone)]
enum Source {
    /// An index into [`GAME_FIELDS`].
    Game(usize),
    Table(Table, String),
    Hidden,
}

/// A `show` or `hide` made in play, which lies over what the files declare.
pub(crate) struct Change {
    monitor: Monitor,
    by: Place,
}

/// A monitor's label and value at this moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub label: String,
    pub value: Plain,
    /// The value as a player reads it. `game.time` reads as a stopwatch.
    pub text: String,
}

impl Change {
    pub fn survives(&self, ruleset: &Ruleset) -> bool {
        ruleset.files.contains(&self.by.path())
    }
}

pub(crate) fn show(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let source = match args.value(1) {
        Value::UserData(object) if object.is::<GameHandle>() => {
            let (key, names) = (args.word(2)?, GAME_FIELDS.iter().map(|property| property.field.name));
            let index = names.clone().position(|name| *name == *key);
            Source::Game(index.ok_or_else(|| suggest::unknown("field of game", &key, names))?)
        }
        Value::Table(table) => Source::Table(table.clone(), args.word(2)?.to_owned()),
        _ => return Err(args.wrong(1, "game or a variables table, as in show(\"Bonus\", my, \"bonus\")")),
    };
    set(scripts, args, source)
}

pub(crate) fn hide(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    set(scripts, args, Source::Hidden)
}

fn set(scripts: &Scripts, args: &Args, source: Source) -> Result<Value, Fault> {
    let monitor = Monitor { label: text::harmless(&args.word(0)?), source };
    let count = if scripts.activity() == Activity::Loading {
        let monitors = &mut scripts.loading().ruleset.monitors;
        lay_over(monitors, monitor);
        monitors.len()
    } else {
        let mut changes = scripts.monitor_changes.borrow_mut();
        changes.retain(|change| change.monitor.label != monitor.label);
        changes.push(Change { monitor, by: Place::here(scripts.lua()) });
        changes.len()
    };
    if count > MAX_LABELS {
        return Err(scripts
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
    monitors.retain(|monitor| !matches!(monitor.source, Source::Hidden));
}

impl Scripts {
    /// What is on the screen, in the order of showing.
    pub fn monitors(&self) -> Vec<Reading> {
        let mut monitors = self.ruleset().monitors.clone();
        for change in self.monitor_changes.borrow().iter() {
            lay_over(&mut monitors, change.monitor.clone());
        }
        monitors.into_iter().map(|monitor| self.read(monitor)).collect()
    }

    fn read(&self, Monitor { label, source }: Monitor) -> Reading {
        let value = match &source {
            Source::Game(index) => (GAME_FIELDS[*index].get)(self, &GameHandle),
            Source::Table(table, key) => convert::behind_proxy(table).raw_get(key.as_str()),
            Source::Hidden => Ok(Value::Nil),
        };
        let value = value.map_or(Plain::Nil, |value| convert::to_plain_lossy(&value));
        let text = match (&source, &value) {
            (Source::Game(index), _) if GAME_FIELDS[*index].field.name == "time" => {
                time::clock(self.game().time)
            }
            (_, Plain::Nil) => "-".to_owned(),
            (_, Plain::Float(number)) => ((number * 100.0).round() / 100.0).to_string(),
            _ => text::harmless(&text::shorten(&value.to_string(), 40)),
        };
        Reading { label, value, text }
    }
}

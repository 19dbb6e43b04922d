//! Everything that one load of the scripts declared. A reload swaps the whole ruleset at once.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use mlua::{Function, Lua, MultiValue, Table, Value};

use super::api::{Event, Rule};
use super::monitors::Monitor;
use super::{Fault, ModInfo, Place};
use crate::host::files::{Plain, Sources};
use crate::host::game::{Button, Micros, Name};

pub struct Ruleset {
    /// The mode, then the modifiers in order.
    pub mods: Vec<ModInfo>,
    /// The paths of the scripts that ran, each after those that it required.
    pub files: Vec<String>,
    pub sources: Sources,
    /// The host's events come first, in the order of [`Event::ALL`].
    pub hats: Named<Rc<Handler>>,
    /// Each rule's layers, the winning one last. The host's come first, in the order of [`Rule::ALL`].
    pub rules: Named<Rc<Layer>>,
    pub everys: Vec<Every>,
    pub forevers: Vec<Rc<Handler>>,
    pub buttons: Vec<OwnButton>,
    pub(crate) monitors: Vec<Monitor>,
}

impl Default for Ruleset {
    fn default() -> Self {
        Self {
            mods: Vec::new(),
            files: Vec::new(),
            sources: Sources::default(),
            hats: Named::new(Event::ALL.iter().map(|event| event.name())),
            rules: Named::new(Rule::ALL.iter().map(|rule| rule.name())),
            everys: Vec::new(),
            forevers: Vec::new(),
            buttons: Vec::new(),
            monitors: Vec::new(),
        }
    }
}

impl Ruleset {
    /// The mode, unless nothing has loaded.
    pub fn mode(&self) -> Option<&ModInfo> {
        self.mods.first()
    }

    /// The names of the folder mods that ran, remixed ones included. Later ones build on earlier ones.
    pub fn folder_mods(&self) -> impl Iterator<Item = &str> {
        let names =
            self.files.iter().filter_map(|path| path.strip_prefix("mods/")?.strip_suffix("/main.lua"));
        names.filter(|name| !name.contains('/'))
    }

    /// The scripts' answers to one of the host's rules, the winning one last.
    pub(crate) fn layers(&self, rule: Rule) -> &[Rc<Layer>] {
        self.rules.numbered(rule as usize)
    }

    pub(crate) fn winning(&self, rule: Rule) -> Option<&Layer> {
        self.layers(rule).last().map(Rc::as_ref)
    }

    pub fn all_buttons(&self) -> impl Iterator<Item = Button> {
        Button::STANDARD.into_iter().chain(self.buttons.iter().map(|own| Button::Own(own.name)))
    }

    pub fn has_button(&self, button: Button) -> bool {
        !matches!(button, Button::Own(_)) || self.all_buttons().any(|known| known == button)
    }
}

/// Lists that are found by name, or by the number of a name that the host knows.
pub struct Named<T> {
    numbers: HashMap<String, usize>,
    lists: Vec<(String, Vec<T>)>,
}

impl<T> Named<T> {
    fn new(known: impl Iterator<Item = &'static str>) -> Self {
        let lists: Vec<_> = known.map(|name| (name.to_owned(), Vec::new())).collect();
        Self {
            numbers: lists.iter().zip(0..).map(|((name, _), number)| (name.clone(), number)).collect(),
            lists,
        }
    }

    pub(crate) fn entry(&mut self, name: &str) -> &mut Vec<T> {
        let number = *self.numbers.entry(name.to_owned()).or_insert(self.lists.len());
        if number == self.lists.len() {
            self.lists.push((name.to_owned(), Vec::new()));
        }
        &mut self.lists[number].1
    }

    pub(crate) fn number(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub(crate) fn numbered(&self, number: usize) -> &[T] {
        &self.lists[number].1
    }

    pub fn named(&self, name: &str) -> &[T] {
        self.number(name).map_or(&[], |number| self.numbered(number))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &[T])> {
        self.lists.iter().map(|(name, list)| (name.as_str(), list.as_slice()))
    }
}

/// Where a handler or a rule was declared, and how much it has run.
pub struct Block {
    /// The path of the file that was loading.
    pub owner: String,
    /// The declaring line, which may be in a helper that the owner called.
    pub place: Place,
    /// The text of the file at `place`, as it was then.
    pub(crate) text: Option<Arc<str>>,
    /// Which of its load's blocks it is.
    pub(crate) number: usize,
    pub usage: Cell<Usage>,
}

/// Kept only under [`super::Watching::Everything`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub runs: u64,
    pub spent: Duration,
    /// The game time of the latest run.
    pub latest: Micros,
}

impl Block {
    /// Whether it is the same code, in whichever seat.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        (self.number, &self.place, &self.text) == (other.number, &other.place, &other.text)
    }

    /// Makes it a handler, to run after the event's handler before it.
    pub(crate) fn running(
        self,
        lua: &Lua,
        function: Function,
        after: Option<&Handler>,
    ) -> mlua::Result<Rc<Handler>> {
        let functions = after.map_or_else(|| lua.create_table(), |after| Ok(after.functions.clone()))?;
        functions.raw_push(function)?;
        let (position, is_in_mod) = (functions.raw_len(), self.place.is_in_mod());
        Ok(Rc::new(Handler { block: self, functions, position, is_in_mod }))
    }

    /// Places a fault here if it has no place, and quotes its line if that is in this block's file.
    pub(crate) fn claim(&self, fault: Fault) -> Fault {
        let fault = fault.or_at(&self.place);
        if fault.file == self.place.file { fault.quoting_text(self.text.as_deref()) } else { fault }
    }
}

pub struct Handler {
    pub block: Block,
    /// A Lua list of all its event's handlers, and its own place there.
    pub(crate) functions: Table,
    pub(crate) position: usize,
    pub(crate) is_in_mod: bool,
}

pub struct Every {
    pub seconds: f64,
    pub handler: Rc<Handler>,
}

/// One script's answer to a rule.
pub struct Layer {
    pub block: Block,
    pub(crate) body: Body,
    /// How many its function names, after `usual`.
    pub(crate) arguments: u8,
}

pub(crate) enum Body {
    Constant(Value),
    Function {
        function: Function,
        usual: Function,
        /// What it was asked with, for a bare `usual()` to pass on. `None` when that would not matter.
        asked_with: Option<Rc<RefCell<MultiValue>>>,
    },
}

impl Layer {
    pub fn is_constant(&self) -> bool {
        matches!(self.body, Body::Constant(_))
    }

    /// A copy of its answer, if that is a value and not a function.
    pub fn constant(&self) -> Option<Plain> {
        if let Body::Constant(value) = &self.body {
            Some(super::convert::to_plain_lossy(value))
        } else {
            None
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OwnButton {
    pub name: Name,
    /// Its default key, as the mod spelled it.
    pub key: Option<String>,
    pub about: String,
}

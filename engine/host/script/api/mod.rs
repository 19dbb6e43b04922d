//! The one declaration of the scripting API.
//!
//! Each function, event, rule and field is declared once here, with its types and a sentence, beside
//! the code that runs it. The reference page, the editor stubs and the hints all read these tables.

mod acting;
mod board;
mod board_value;
mod declaring;
mod driving;
mod events;
mod fumen;
mod game;
mod install;
mod piece;
mod placements;
mod rules;
mod tables;

use mlua::Value;

use super::{Args, Fault, Scripts};
pub(super) use board::cell_list;
pub use board::{BOARD_FIELDS, BOARD_METHODS};
pub use board_value::BoardValue;
pub use driving::{Command, Drop};
pub use events::Event;
pub use game::{GAME_FIELDS, GameHandle};
pub(super) use install::{Objects, install};
pub use piece::PIECE_FIELDS;
pub use rules::{Answer, Rule};
pub use tables::{ALIASES, BOARD_SIZE, BUTTON, LOCK, MODE, MODIFIER, OPTION, PIECE_SHAPE, TABLES};

/// The functions, under their headings in the reference.
pub const FUNCTIONS: &[(&str, &[Function])] = &[
    ("Declaring", declaring::FUNCTIONS),
    ("Acting", acting::FUNCTIONS),
    ("Driving the piece", driving::FUNCTIONS),
    ("Boards", board::FUNCTIONS),
    ("Fumens", fumen::FUNCTIONS),
    ("Searching", placements::FUNCTIONS),
];

/// Every global that the API gives a script.
pub fn global_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS
        .iter()
        .flat_map(|(_, functions)| *functions)
        .map(|function| function.signature.name())
        .chain(["game"])
}

/// `name(parameter: type, optional?: type): result`, with LuaCATS types.
#[derive(Clone, Copy, Debug)]
pub struct Signature(pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub optional: bool,
    pub kind: &'static str,
}

impl Signature {
    pub fn name(self) -> &'static str {
        self.0.split_once('(').map_or(self.0, |(name, _)| name)
    }

    /// What lies between the outer brackets, and what follows them.
    fn split(self) -> (&'static str, &'static str) {
        let rest = self.0.split_once('(').map_or(")", |(_, rest)| rest);
        split_outside_brackets(rest, ')').unwrap_or((rest, ""))
    }

    pub fn parameters(self) -> impl Iterator<Item = Parameter> {
        let mut rest = self.split().0;
        std::iter::from_fn(move || {
            let parameter;
            (parameter, rest) = split_outside_brackets(rest, ',').unwrap_or((rest, ""));
            let (name, kind) = parameter.trim().split_once(": ")?;
            Some(Parameter { name: name.trim_end_matches('?'), optional: name.ends_with('?'), kind })
        })
    }

    pub fn result(self) -> Option<&'static str> {
        self.split().1.strip_prefix(": ")
    }

    /// A call without types: `move_piece(dx, dy)`.
    pub fn usage(self) -> String {
        format!(
            "{}({})",
            self.name(),
            self.parameters().map(|parameter| parameter.name).collect::<Vec<_>>().join(", ")
        )
    }
}

fn split_outside_brackets(text: &str, separator: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    text.split_once(|letter| {
        let found = depth == 0 && letter == separator;
        depth += i32::from("(<{".contains(letter)) - i32::from(")>}".contains(letter));
        found
    })
}

/// Where a function may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// At a file's top level.
    Declaring,
    /// In a handler.
    Acting,
    /// In a handler or a rule.
    Reading,
    Anywhere,
}

/// A function of the API. `Host` is the state that it works on.
pub struct Function<Host = Scripts> {
    pub signature: Signature,
    pub scope: Scope,
    pub about: &'static str,
    pub run: fn(&Host, &Args) -> Result<Value, Fault>,
}

impl<Host> Function<Host> {
    pub const fn new(
        signature: &'static str,
        scope: Scope,
        about: &'static str,
        run: fn(&Host, &Args) -> Result<Value, Fault>,
    ) -> Self {
        Self { signature: Signature(signature), scope, about, run }
    }
}

/// A field of a table or an object. `kind` is a LuaCATS type.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub kind: &'static str,
    pub about: &'static str,
}

impl Field {
    pub const fn new(name: &'static str, kind: &'static str, about: &'static str) -> Self {
        Self { name, kind, about }
    }
}

type Getter<Object> = fn(&Scripts, &Object) -> mlua::Result<Value>;
type Setter = fn(&Scripts, &Value) -> Result<(), Fault>;

/// A field that the host computes from an `Object`.
pub struct Property<Object> {
    pub field: Field,
    pub get: Getter<Object>,
    pub set: Option<Setter>,
    /// Only an assignment to a field of `game` changes it, so Lua may keep its value.
    is_stable: bool,
}

impl<Object> Property<Object> {
    const fn new(name: &'static str, kind: &'static str, about: &'static str, get: Getter<Object>) -> Self {
        Self { field: Field::new(name, kind, about), get, set: None, is_stable: false }
    }

    const fn stable(mut self) -> Self {
        self.is_stable = true;
        self
    }

    const fn writable(mut self, set: Setter) -> Self {
        self.set = Some(set);
        self
    }
}

/// An event or a rule: its name with what it passes, and for a rule what it answers.
#[derive(Clone, Copy, Debug)]
pub struct Hook {
    pub signature: Signature,
    pub about: &'static str,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_comes_apart() {
        let signature =
            Signature("sort(list: table<string, integer>, by?: fun(a: any, b: any): boolean): string[]");
        assert_eq!(signature.usage(), "sort(list, by)");
        assert_eq!(signature.result(), Some("string[]"));
        let by = Parameter { name: "by", optional: true, kind: "fun(a: any, b: any): boolean" };
        assert_eq!(signature.parameters().last(), Some(by));
    }
}

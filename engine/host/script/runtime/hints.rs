//! Lua's own error messages, with a sentence that says what to do about each.

use mlua::Value;

use super::Dialect;
use crate::host::files::suggest;
use crate::host::script::{convert, sandbox};

/// A part of one of Lua's messages, and the advice for it. The first that matches is used.
const ADVICE: &[(&str, &str)] = &[
    ("'end' expected", "Every function, if, for and while needs its own \"end\"."),
    ("'then' expected near '='", "To compare two things, write == and not =."),
    ("near '!'", "In Lua, \"is not equal\" is ~= and \"not\" is the word not."),
    ("'then' expected", "Write it as: if something then ... end."),
    ("'do' expected", "Write it as: for i = 1, 10 do ... end, or while something do ... end."),
    ("')' expected", "A ( is never closed. A handler ends with \"end)\"."),
    ("'}' expected", "A { is never closed, or a comma is missing between two entries."),
    ("<eof> expected near 'end'", "There is one \"end\" too many."),
    ("unfinished string", "The closing quote is missing."),
    ("syntax error near '+'", "Lua has no += or ++. Write: x = x + 1."),
    ("near '/", "A comment in Lua starts with --."),
    ("near '&'", "In Lua, && is the word and."),
    ("near '|'", "In Lua, || is the word or."),
    (
        "unexpected symbol near ')'",
        "Something is missing before the ). Often it is the \"end\" of an if or a loop above. \"else if\" needs one more, and \"elseif\" does not.",
    ),
    ("near <eof>", "The file ends in the middle of something. Finish its last line, or take that line out."),
    (
        "syntax error near",
        "A word just before this stands alone. A call needs brackets, as in win(), and a note starts with --.",
    ),
    ("malformed number", "A number has no unit, and a name cannot start with a digit."),
    ("a function value (local 'usual')", "Write usual() with its brackets to get the answer."),
    (
        "attempt to concatenate a nil",
        "One side of .. has no value. Check its spelling, or wrap it in tostring().",
    ),
    ("attempt to add a 'string'", "To join text, use .. and not +."),
    (
        "number has no integer representation",
        "It needs a whole number. Round it with math.floor, or divide with //.",
    ),
    ("stack overflow", "A function keeps calling itself and never stops."),
    ("compare nil with", "One side has no value. Check its spelling, and that it has a starting value."),
    ("with nil", "One side has no value. Check its spelling, and that it has a starting value."),
];

const LUA_SAYS: &str = " Lua says: ";

const WITHHELD: &[&str] =
    &["io", "os", "debug", "package", "load", "loadfile", "loadstring", "dofile", "warn"];

/// A name that Lua found no value for. What it may have meant depends on the runtime.
#[derive(Clone, Debug, PartialEq)]
pub enum MissingName {
    Global(String),
    Field(String),
}

impl MissingName {
    pub fn in_message(message: &str) -> Option<Self> {
        let named = |role: &str| {
            let (_, rest) = message.split_once(&format!("a nil value ({role} '"))?;
            Some(rest.split_once('\'')?.0.to_owned())
        };
        named("global").map(Self::Global).or_else(|| named("field").map(Self::Field))
    }

    /// A sentence with a space before it. `globals` are the API's, and `fields` those of a lock.
    pub(super) fn hint(&self, dialect: &Dialect, globals: &[String], fields: &[&str]) -> String {
        let or_else = |hint: String, otherwise: String| if hint.is_empty() { otherwise } else { hint };
        match self {
            Self::Global(name) => advice_for_global(dialect, name).unwrap_or_else(|| {
                let known = globals.iter().map(String::as_str).chain(sandbox::GLOBALS.iter().copied());
                or_else(
                    suggest::did_you_mean(name, known),
                    format!(" Nothing in this file is called {name}."),
                )
            }),
            Self::Field(name) if name == "piece" => {
                " There is no piece between a lock and the next piece, so check \"if game.piece then\" first."
                    .into()
            }
            Self::Field(name) if name == "randomseed" => {
                " There is no math.randomseed, because the game seeds each file's dice, so that replays work."
                    .into()
            }
            Self::Field(name) if ["dump", "pack", "packsize", "unpack"].contains(&name.as_str()) => {
                format!(" There is no string.{name}, because its bytes differ between machines.")
            }
            Self::Field(name) => or_else(
                suggest::did_you_mean(name, fields.iter().filter(|field| *field != name)),
                " Nothing is stored under that name. Check its spelling, and that it has a starting value."
                    .into(),
            ),
        }
    }
}

/// One of Lua's messages with its advice, unless a hint about a [`MissingName`] is still to come.
pub fn in_plain_words(message: &str, has_hint_to_come: bool) -> String {
    // The sandbox's own lines mean nothing to the script's author.
    let in_host = message.strip_prefix(sandbox::HOST_CHUNK).and_then(|rest| rest.split_once(": "));
    let message = in_host.map_or(message, |(_, rest)| rest);
    // This is what Lua makes of a stack overflow that falls on the meter's hook. It has no line then.
    let message = if message == "error in error handling" { "stack overflow" } else { message };
    if ["table: 0x", "function: 0x", "thread: 0x"].iter().any(|address| message.starts_with(address)) {
        return "error was called with something other than text".into();
    }
    match ADVICE.iter().find(|(part, _)| message.contains(part)) {
        Some((_, advice)) if !has_hint_to_come => advice_first(advice, message),
        _ => message.to_owned(),
    }
}

/// The sentence that helps, and then Lua's own words.
pub fn advice_first(advice: &str, message: &str) -> String {
    format!("{}{LUA_SAYS}{message}", advice.trim_start())
}

/// Lua's part of a cause, without any advice.
pub fn lua_words(cause: &str) -> &str {
    cause.split_once(LUA_SAYS).map_or(cause, |(_, words)| words)
}

/// A whole error with those two parts the other way round, as some scenarios expect it.
pub fn lua_words_first(error: &str) -> Option<String> {
    let (start, message) = error.split_once(LUA_SAYS)?;
    let (place, advice) = start.split_once(": ")?;
    Some(format!("{place}: {message}. {advice}"))
}

/// The complaint about a function that works only as a file loads, and was called later.
pub fn late_declaration(dialect: &Dialect, function: &str) -> String {
    let advice = match function {
        "rule" => ". To change a rule during play, use set_rule",
        "forever" => ". To repeat inside a handler, write: while true do ... wait(1) end",
        _ => "",
    };
    format!("{function} belongs at the top level of the file, outside any {}{advice}", dialect.function_kinds)
}

/// Advice for an unknown global that is spelt right, but is withheld or lives in another place.
pub fn advice_for_global(dialect: &Dialect, name: &str) -> Option<String> {
    Some(match name {
        _ if WITHHELD.contains(&name) => format!(" Scripts have no {name}, so that any mod is safe to open."),
        "collectgarbage" => {
            " Scripts have no collectgarbage, because it would differ from run to run.".into()
        }
        "lock" => " To get it, start the handler with function(lock).".into(),
        "usual" => " To get it, start the rule with function(usual).".into(),
        "random" | "floor" | "abs" | "sqrt" | "min" | "max" => format!(" Write math.{name}."),
        _ => return (dialect.belongs_elsewhere)(name),
    })
}

/// The complaint about an answer that a rule or a look may not give.
#[cold]
pub fn wrong_answer(noun: &str, name: &str, wanted: &str, answer: &Value) -> String {
    let hint = if answer.is_nil() { ". Is a \"return\" missing?" } else { "" };
    format!("the {noun} \"{name}\" must answer {wanted}, but it answered {}{hint}", convert::describe(answer))
}

//! Lua's own error messages, with a sentence that says what to do about each.

use super::{api, sandbox};
use crate::host::files::suggest;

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
    ("near '<\\226>'", "This may be a curly quote or a long dash. Retype it as a straight \" or a -."),
    ("near '<\\194>'", "This may be a no-break space, as pasted from a web page. Retype the line."),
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
    (
        "a nil value (field",
        "Nothing is stored under that name. Check its spelling, and that it has a starting value.",
    ),
    ("compare nil with", "One side has no value. Check its spelling, and that it has a starting value."),
    ("with nil", "One side has no value. Check its spelling, and that it has a starting value."),
];

const WITHHELD: &[&str] =
    &["io", "os", "debug", "package", "load", "loadfile", "loadstring", "dofile", "collectgarbage"];

/// The functions that only looks have. The host cannot see the looks, so a test keeps this list true.
pub const LOOKS_FUNCTIONS: &[&str] = &[
    "look",
    "texture",
    "palette",
    "variables_of",
    "draw",
    "cell",
    "preview",
    "rect",
    "circle",
    "line",
    "text",
    "sprite",
    "on_board",
    "view",
    "background",
    "mix",
    "faded",
    "is_color",
    "animate",
    "particle",
    "shake",
    "move_board",
    "turn_board",
    "shrink_board",
];

pub fn in_plain_words(message: &str) -> String {
    // The sandbox's own lines mean nothing to the script's author.
    let in_host = message.strip_prefix(sandbox::HOST_CHUNK).and_then(|rest| rest.split_once(": "));
    let message = in_host.map_or(message, |(_, rest)| rest);
    if message.starts_with("table: 0x")
        || message.starts_with("function: 0x")
        || message.starts_with("thread: 0x")
    {
        return "error was called with something other than text".into();
    }
    let known =
        || ADVICE.iter().find(|(part, _)| message.contains(part)).map(|(_, advice)| format!(" {advice}"));
    match name_hint(message).filter(|hint| !hint.is_empty()).or_else(known) {
        Some(advice) => format!("{message}.{advice}"),
        None => message.to_owned(),
    }
}

/// Advice for an unknown global that is spelt right, but lives in another place.
pub fn belongs_elsewhere(name: &str) -> Option<String> {
    Some(match name {
        _ if WITHHELD.contains(&name) => format!(" Scripts have no {name}, so that any mod is safe to open."),
        "lock" => " To get it, start the handler with function(lock).".into(),
        "usual" => " To get it, start the rule with function(usual).".into(),
        "random" | "floor" | "abs" | "sqrt" | "min" | "max" => format!(" Write math.{name}."),
        _ if api::GAME_FIELDS.iter().any(|property| property.field.name == name) => {
            format!(" Did you mean game.{name}?")
        }
        _ if LOOKS_FUNCTIONS.contains(&name) => {
            format!(" The function {name} belongs in looks.lua.")
        }
        _ => return None,
    })
}

fn name_hint(message: &str) -> Option<String> {
    let named =
        |role: &str| Some(message.split_once(&format!("a nil value ({role} '"))?.1.split_once('\'')?.0);
    if let Some(name) = named("global") {
        let globals = api::global_names().chain(sandbox::GLOBALS.iter().copied());
        let hint = belongs_elsewhere(name).unwrap_or_else(|| suggest::did_you_mean(name, globals));
        return Some(if hint.is_empty() { format!(" Nothing in this file is called {name}.") } else { hint });
    }
    let name = named("field")?;
    Some(match name {
        "piece" => {
            " There is no piece between a lock and the next piece, so check \"if game.piece then\" first."
                .into()
        }
        _ => suggest::did_you_mean(
            name,
            api::LOCK.iter().map(|field| field.name).filter(|field| *field != name),
        ),
    })
}

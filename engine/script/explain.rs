//! Lua's own error messages, with a sentence that says what to do about each.

use super::{api, sandbox};
use crate::files::suggest;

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
    ("near '/'", "A comment in Lua starts with --."),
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

fn name_hint(message: &str) -> Option<String> {
    let named =
        |role: &str| Some(message.split_once(&format!("a nil value ({role} '"))?.1.split_once('\'')?.0);
    if let Some(name) = named("global") {
        if WITHHELD.contains(&name) {
            return Some(format!(" Scripts have no {name}, so that any mod is safe to open."));
        }
        let hint = suggest::did_you_mean(name, api::global_names().chain(sandbox::GLOBALS.iter().copied()));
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

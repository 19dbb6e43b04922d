//! The true cause of a syntax error that comes from an odd character, or from the kind of file.
//!
//! Lua names only the first byte that it stumbles on, so these look at the source.

use super::hints;
use crate::host::files::oddities::{self, OddLetter};
use crate::host::files::text;
use crate::host::script::Fault;

/// Puts the cause ahead of Lua's words, perhaps with a better line. Any other syntax error stays as it is.
pub fn explain(mut fault: Fault, source: &str) -> Fault {
    let Some(line) = fault.line() else { return fault };
    let found = if let Some(advice) = oddities::other_kind_of_file(source) {
        Some((1, format!("{advice}.")))
    } else if let Some(fence) = oddities::fence_line(source).filter(|fence| *fence >= line) {
        let advice = "The ``` lines are Markdown, not Lua. Delete them, and keep only the code between them.";
        Some((fence, advice.into()))
    } else {
        let code = source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        in_line(code, &fault.cause).map(|cause| (line, cause))
    };
    if let Some((line, cause)) = found {
        fault.cause = text::harmless(&hints::advice_first(&cause, hints::lua_words(&fault.cause)));
        fault.place.iter_mut().for_each(|place| place.line = Some(line));
    }
    fault
}

fn in_line(line: &str, message: &str) -> Option<String> {
    let (at, letter) = if message.contains("unfinished string") {
        line.char_indices().rfind(|(_, letter)| "“”‘’".contains(*letter))?
    } else if !message.contains(" near ") {
        // Lua has no name for the character 0.
        outside_quotes(line).find(|(_, letter)| *letter == '\0')?
    } else {
        let (_, rest) = message.split_once("near '<\\")?;
        let byte: u8 = rest.split_once('>')?.0.parse().ok()?;
        outside_quotes(line).find(|(at, _)| line.as_bytes()[*at] == byte)?
    };
    Some(match OddLetter::of(letter) {
        Some(odd) => format!("This line has {}", odd.advice(&line[..at])),
        None if letter == char::REPLACEMENT_CHARACTER => {
            "This line has a character that is not UTF-8. Type it again, and save the file as UTF-8.".into()
        }
        None => format!(
            "{letter} (U+{:04X}) may stand only in quotes or in a comment. A name is made of a to z, A to Z, digits and _.",
            letter as u32
        ),
    })
}

/// The characters of a line of Lua that are not in a string, with their offsets.
fn outside_quotes(line: &str) -> impl Iterator<Item = (usize, char)> {
    let mut open_quote = None;
    let mut is_escaped = false;
    line.char_indices().filter(move |&(_, letter)| {
        let is_outside = open_quote.is_none();
        match letter {
            '"' | '\'' if is_outside => open_quote = Some(letter),
            _ if open_quote == Some(letter) && !is_escaped => open_quote = None,
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        is_outside
    })
}

//! Turns what is typed in a socket into Lua.

use std::ops::Range;

use super::EditRefusal;
use super::draft::Draft;
use super::refusal::quote;
use super::sockets::{choose, put_lua, put_name, socket_in};
use crate::tools::syntax::blocks::compile::compile;
use crate::tools::syntax::blocks::lines::{BREAKS, laid_out, line_at, line_break, margin, with_plain_breaks};
use crate::tools::syntax::blocks::site::Site;
use crate::tools::syntax::blocks::visible::visible_at;
use crate::tools::syntax::blocks::wording::{is_name, quoted};
use crate::tools::syntax::blocks::{BlockShape, Document, Entry, Filling, HOLE, Socket, project};

pub fn type_in(draft: &mut Draft, range: &Range<usize>, typed: &str) -> Result<usize, EditRefusal> {
    let socket = socket_in(draft, range)?;
    // What is shown may lack the file's tabs and control characters, so it is never saved back.
    if let Filling::Number(shown) | Filling::Text(shown) | Filling::Word(shown) = &socket.filling
        && shown == typed
    {
        return Ok(range.start);
    }
    let is_free_text = matches!(socket.entry, Entry::Text | Entry::Any) && socket.choices.is_empty();
    let choices = if is_free_text { Vec::new() } else { draft.document().choices(&socket) };
    if let Some(choice) = choices.iter().find(|choice| choice.label == typed.trim()) {
        return choose(draft, range, choice);
    }
    let default = || socket.default.as_deref().unwrap_or(HOLE).to_owned();
    let lua = match (socket.entry, typed.trim()) {
        (Entry::NewName, name) => return rename(draft, &socket, name),
        (Entry::Key, name) => return put_name(draft, &socket, &name_from(name)?),
        (Entry::Target, name) => return retarget(draft, &socket, name),
        (Entry::Comment, _) => return write_note(draft, &socket, typed),
        (Entry::Lua, lua) => return write_lua(draft, &socket, lua),
        (Entry::LongText, _) => long_string(typed),
        (Entry::Text, _) => quoted(typed),
        (Entry::Number | Entry::Boolean, "") => default(),
        (Entry::Boolean, "yes") => "true".to_owned(),
        (Entry::Boolean, "no") => "false".to_owned(),
        (Entry::Boolean | Entry::Any, word @ ("true" | "false" | "nil")) => word.to_owned(),
        (Entry::Boolean, other) => {
            let sentence = format!("{} is not yes or no. Drop a pointed block here.", quote(other));
            return Err(EditRefusal::new(sentence));
        }
        (Entry::Any, other) => number(draft, other).unwrap_or_else(|| quoted(typed)),
        (Entry::Number, other) => number(draft, other)
            .ok_or_else(|| EditRefusal::new(format!("{} is not a number.", quote(other))))?,
    };
    Ok(put_lua(draft, &socket, &lua)?.start)
}

fn number(draft: &Draft, typed: &str) -> Option<String> {
    let lua = typed.strip_prefix('+').unwrap_or(typed);
    let is_plain = matches!(project::reporter(lua, draft.document())?.filling, Filling::Number(_));
    let is_luas = compile(&format!("return {lua}")).is_ok();
    (is_plain && is_luas && !lua.starts_with('(')).then(|| lua.to_owned())
}

fn long_string(typed: &str) -> String {
    let is_safe = |level: &String| !format!("{typed}]").contains(&format!("]{level}]"));
    let level = (0..).map(|count| "=".repeat(count)).find(is_safe).unwrap_or_default();
    format!("[{level}[{typed}]{level}]")
}

/// A Lua name for some words: `high score` is `high_score`.
pub fn name_from(words: &str) -> Result<String, EditRefusal> {
    let name = words.split_whitespace().collect::<Vec<_>>().join("_");
    let is_spelled_well = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let reason = match name.bytes().next() {
        _ if is_name(&name) && name != HOLE => return Ok(name),
        None => return Err(EditRefusal::new("It needs a name.")),
        Some(first) if first.is_ascii_digit() => "A name cannot start with a digit",
        _ if is_spelled_well => "Lua uses that word itself",
        _ => "Use only the letters a to z, digits and spaces",
    };
    Err(EditRefusal::new(format!("{} cannot be a name. {reason}.", quote(words))))
}

fn rename(draft: &mut Draft, socket: &Socket, typed: &str) -> Result<usize, EditRefusal> {
    let name = name_from(typed)?;
    let meanings = |draft: &Draft| -> Vec<_> {
        draft.document().projection.bindings.uses.iter().map(|used| used.local).collect()
    };
    let before = meanings(draft);
    let mut socket = socket.clone();
    socket.echoes.extend(sleeping_uses(draft.document(), &socket));
    let focus = put_name(draft, &socket, &name)?;
    if meanings(draft) != before {
        return Err(EditRefusal::new(format!("{} already means something else here.", quote(&name))));
    }
    Ok(focus)
}

/// The uses of a name in code that sleeps more deeply than its pill, which the parser saw as comments.
fn sleeping_uses(document: &Document, pill: &Socket) -> Vec<Range<usize>> {
    let name = &document.text()[pill.range.clone()];
    let is_a_use = |range: &&Range<usize>| {
        let meant = || visible_at(document, range).into_iter().find(|visible| visible.name == name);
        document.text()[(*range).clone()] == *name
            && Site::holding(document, range).is_some_and(|site| site.block().is_asleep)
            && !pill.echoes.contains(range)
            && meant().is_some_and(|visible| visible.pill.range == pill.range)
    };
    document.projection.expressions.iter().filter(is_a_use).cloned().collect()
}

fn retarget(draft: &mut Draft, socket: &Socket, typed: &str) -> Result<usize, EditRefusal> {
    if typed.split('.').all(is_name) {
        put_name(draft, socket, typed)
    } else {
        Err(EditRefusal::new(format!("There is no variable called {}.", quote(typed))))
    }
}

fn write_note(draft: &mut Draft, socket: &Socket, typed: &str) -> Result<usize, EditRefusal> {
    let before = &draft.document().text()[..socket.range.start];
    let words = match before.chars().next_back() {
        Some('[') => as_it_stands(draft, socket, typed)?,
        // Straight after the dashes, some signs would make another kind of comment.
        Some('-')
            if typed.starts_with(['[', '~', '-']) || before.ends_with("--") && !before.ends_with("---") =>
        {
            format!(" {}", typed.replace(BREAKS, " "))
        }
        _ => typed.replace(BREAKS, " "),
    };
    draft.replace(vec![(socket.range.clone(), words)], 0)?;
    Ok(socket.range.start)
}

fn write_lua(draft: &mut Draft, socket: &Socket, typed: &str) -> Result<usize, EditRefusal> {
    let statement = draft.site_holding(&socket.range)?.block();
    if statement.shape == BlockShape::Raw {
        let step = draft.unchecked_step(vec![(socket.range.clone(), as_it_stands(draft, socket, typed)?)])?;
        draft.take(step);
        Ok(socket.range.start)
    } else if draft.document().text()[socket.range.clone()].starts_with(['"', '\'', '(']) {
        Ok(put_lua(draft, socket, typed)?.start)
    } else if typed.split(['.', ':']).all(is_name) {
        put_name(draft, socket, typed)
    } else {
        put_name(draft, socket, &name_from(typed)?)
    }
}

/// Typed lines with the file's line ends, and the marks of the statement that holds them.
fn as_it_stands(draft: &Draft, socket: &Socket, typed: &str) -> Result<String, EditRefusal> {
    let text = draft.document().text();
    let depth = draft.site_holding(&socket.range)?.block().sleep_depth;
    let marks = if depth == 0 { "" } else { margin(line_at(text, socket.range.start), depth) };
    Ok(laid_out(&with_plain_breaks(typed), marks, line_break(text)))
}

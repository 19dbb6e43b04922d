//! Writes ready-made Lua into a file, laid out as a person would type it.

use super::buffer::EditBuffer;
use super::indent;
use crate::tools::syntax::blocks::HOLE;

/// After this many blank lines, whatever was open is taken to have ended.
const LOOK_AHEAD: usize = 50;

/// Where a piece of Lua belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SnippetPlace {
    /// Over the selection.
    Value,
    /// On a line of its own, at or below the cursor.
    Statement,
    /// Below the top-level statement that the cursor is in.
    TopLevel,
}

pub fn insert(buffer: &mut EditBuffer, lua: &str, place: SnippetPlace) {
    if place != SnippetPlace::Value {
        open_line(buffer, place == SnippetPlace::TopLevel);
    }
    write(buffer, lua);
}

/// Types over the selection, with any block spread over lines. The cursor ends on the first hole, or else
/// inside the block.
pub fn write(buffer: &mut EditBuffer, lua: &str) {
    let start = buffer.selection().start;
    let line = buffer.line_of(start);
    let outer = format!("{}{}", indent::line_end(buffer), buffer.indent(line));
    let inner = format!("{outer}{}", indent::unit(buffer, line));
    let (written, rest) = match split_block(lua) {
        Some((head, "else", tail)) => (format!("{head}{inner}"), format!("{outer}else{inner}{outer}{tail}")),
        Some((head, body, tail)) => (format!("{head}{inner}{body}"), format!("{outer}{tail}")),
        None => (lua.to_owned(), String::new()),
    };
    buffer.insert(&format!("{written}{rest}"));
    match written.find(HOLE) {
        Some(hole) => buffer.select(start + hole, start + hole + HOLE.len()),
        None => buffer.move_to(start + written.len(), false),
    }
}

/// The head, the body and the `end` of a block that is written on one line.
fn split_block(lua: &str) -> Option<(&str, &str, &str)> {
    let end = lua.trim_end_matches(')').strip_suffix(" end")?.len();
    let after = |word: &str| lua[..end].rfind(word).map(|start| start + word.len());
    let after_parameters =
        || after("function").and_then(|start| Some(start + lua[start..end].find(')')? + 1));
    let head = after_parameters().or_else(|| after(" then")).or_else(|| after(" do"))?;
    Some((&lua[..head], lua[head..end].trim(), &lua[end + 1..]))
}

/// Leaves the cursor on a blank line, indented to suit.
fn open_line(buffer: &mut EditBuffer, is_top_level: bool) {
    let mut line = buffer.line_of(buffer.selection().end);
    if is_top_level {
        let last = buffer.line_count() - 1;
        line = (line..last).find(|line| ends_top_level(buffer, *line)).unwrap_or(last);
    }
    buffer.move_to(buffer.line_range(line).end, false);
    if !buffer.line(line).trim().is_empty() {
        let line_end = indent::line_end(buffer);
        let rest = if is_top_level { line_end.to_owned() } else { indent::indent_after(buffer, line) };
        buffer.insert(&format!("{line_end}{rest}"));
    }
}

/// Whether a statement after `line` would be at the top level, as far as indentation can tell.
fn ends_top_level(buffer: &EditBuffer, line: usize) -> bool {
    let nearest =
        (line..buffer.line_count()).take(LOOK_AHEAD).find(|line| !buffer.line(*line).trim().is_empty());
    nearest.is_none_or(|nearest| {
        let text = buffer.line(nearest);
        let goes_on = match nearest == line {
            true => indent::opens_block(text),
            false => text.starts_with("end") || text.starts_with('}'),
        };
        buffer.indent(nearest).is_empty() && !goes_on
    })
}

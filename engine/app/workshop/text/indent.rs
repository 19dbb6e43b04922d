//! Keeps typed Lua indented, in the file's own line ends and with its own tabs or spaces.

use super::buffer::EditBuffer;
use super::lexer::{self, TokenKind};

const SPACES: &str = "  ";
const CLOSERS: [&str; 6] = ["end", "else", "elseif", "until", "}", ")"];
/// How many lines back to look for one that shows the indentation.
const LOOK_BACK: usize = 200;

/// The file's first line end.
pub fn line_end(buffer: &EditBuffer) -> &str {
    match &buffer.text()[buffer.line_range(0).end..buffer.whole_line_at(0).end] {
        "" => "\n",
        end => end,
    }
}

/// One level of indentation, like that of the lines at or above `line`.
pub fn unit(buffer: &EditBuffer, line: usize) -> &'static str {
    let mut indents = (0..=line).rev().take(LOOK_BACK).map(|line| buffer.indent(line));
    let nearest = indents.find(|indent| !indent.is_empty());
    if nearest.is_some_and(|indent| indent.contains('\t')) { "\t" } else { SPACES }
}

/// How many bytes one level takes at the start of `indent`.
pub fn level_length(indent: &str) -> usize {
    if indent.starts_with('\t') { 1 } else { indent.len().min(SPACES.len()) }
}

/// Whether the line after this one belongs one level further in.
pub fn opens_block(line: &str) -> bool {
    let mut depth = 0_usize;
    for token in lexer::tokens(line, &mut None) {
        match (token.kind, &line[token.range]) {
            (TokenKind::Text | TokenKind::Comment, _) => {}
            (_, "function" | "then" | "do" | "repeat" | "{" | "(") => depth += 1,
            (_, "end" | "until" | "elseif" | "}" | ")") => depth = depth.saturating_sub(1),
            (_, "else") => depth = depth.max(1),
            _ => {}
        }
    }
    depth > 0
}

/// The indentation of a line that follows `line`.
pub fn indent_after(buffer: &EditBuffer, line: usize) -> String {
    let more = if opens_block(buffer.line(line)) { unit(buffer, line) } else { "" };
    format!("{}{more}", buffer.indent(line))
}

/// Enter. Between an opener and its closer it makes an empty line.
pub fn break_line(buffer: &mut EditBuffer) {
    buffer.insert("");
    let (cursor, line) = (buffer.cursor(), buffer.line_of(buffer.cursor()));
    let (before, after) = buffer.line(line).split_at(cursor - buffer.line_range(line).start);
    let start = format!("{}{}", line_end(buffer), &before[..buffer.indent(line).len().min(before.len())]);
    let is_opened = opens_block(before);
    let inner = format!("{start}{}", if is_opened { unit(buffer, line) } else { "" });
    let code = after.trim_start_matches([' ', '\t']);
    let first = lexer::tokens(code, &mut None).first().map(|token| &code[token.range.clone()]);
    let is_closed = is_opened && first.is_some_and(|word| CLOSERS.contains(&word));
    let (from, to) = match before.trim_matches([' ', '\t']) {
        // A line that is left blank keeps no spaces, and one that is pushed down keeps all of its own.
        "" => (cursor - before.len(), cursor),
        _ => (cursor, cursor + after.len() - code.len()),
    };
    buffer.replace(from..to, &format!("{inner}{}", if is_closed { &start } else { "" }));
    buffer.move_to(from + inner.len(), false);
}

/// Types a letter. A line steps out as it becomes `end`, and back in if that grows into another word.
pub fn type_letter(buffer: &mut EditBuffer, letter: char) {
    buffer.insert(letter.encode_utf8(&mut [0; 4]));
    let line = buffer.line_of(buffer.cursor());
    let start = buffer.line_range(line).start;
    let indent = start..start + buffer.indent(line).len();
    let Some(typed) = buffer.text().get(indent.end..buffer.cursor()) else { return };
    let is_closer = CLOSERS.contains(&typed);
    let was_closer = lexer::is_name_letter(letter)
        && typed != "elsei"
        && typed.strip_suffix(letter).is_some_and(|before| CLOSERS.contains(&before));
    if !is_closer && !was_closer {
        return;
    }
    let mut above = (0..line).rev().take(LOOK_BACK);
    let Some(above) = above.find(|line| !buffer.line(*line).trim().is_empty()) else { return };
    let inside = indent_after(buffer, above);
    let outside = &inside[level_length(&inside)..];
    let (from, to) = if is_closer { (&*inside, outside) } else { (outside, &*inside) };
    // Any other indentation is the author's own choice.
    if buffer.indent(line) == from {
        buffer.replace(indent, to);
    }
}

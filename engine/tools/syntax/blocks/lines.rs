//! Lines of a file: their ends, their indentation and the marks that put them to sleep.

use std::ops::Range;

use emmylua_parser::LuaTokenKind::TkEndOfLine;

use super::SLEEP_MARK;
use crate::tools::syntax::tree::{lex, token_range};

pub const BREAKS: [char; 2] = ['\n', '\r'];
pub const SPACES: [char; 2] = [' ', '\t'];

/// A byte order mark is no part of the first line.
pub fn line_start(text: &str, offset: usize) -> usize {
    let first = text.len() - text.trim_start_matches('\u{feff}').len();
    text[..offset].rfind(BREAKS).map_or(first.min(offset), |found| found + 1)
}

pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find(BREAKS).map_or(text.len(), |found| offset + found)
}

pub fn line_at(text: &str, offset: usize) -> &str {
    &text[line_start(text, offset)..line_end(text, offset)]
}

/// What ends the file's first line.
pub fn line_break(text: &str) -> &'static str {
    match &text[line_end(text, 0)..] {
        rest if rest.starts_with("\r\n") => "\r\n",
        rest if rest.starts_with('\r') => "\r",
        _ => "\n",
    }
}

pub fn with_plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

pub fn count_breaks(text: &str) -> usize {
    with_plain_breaks(text).matches('\n').count()
}

/// One level of the file's indentation, going by its first indented line.
pub fn indent_step(text: &str) -> &'static str {
    match text.split(BREAKS).map(|line| margin(line, 0)).find(|indent| !indent.is_empty()) {
        Some("    ") => "    ",
        Some(indent) if indent.starts_with('\t') => "\t",
        _ => "  ",
    }
}

/// The marks at the start of a line, each with the space after it.
pub fn marks(line: &str) -> impl Iterator<Item = Range<usize>> {
    let next = move |from: usize| {
        let unindented = line[from..].trim_start_matches(SPACES);
        let rest = unindented.strip_prefix(SLEEP_MARK)?;
        let rest = rest.strip_prefix(' ').unwrap_or(rest);
        Some(line.len() - unindented.len()..line.len() - rest.len())
    };
    std::iter::successors(next(0), move |mark| next(mark.end))
}

pub fn end_of_marks(line: &str, sleep_depth: usize) -> usize {
    marks(line).take(sleep_depth).last().map_or(0, |mark| mark.end)
}

/// What comes before a line's code: its indentation, and the marks of `sleep_depth` sleeps.
pub fn margin(line: &str, sleep_depth: usize) -> &str {
    let code = line[end_of_marks(line, sleep_depth)..].trim_start_matches(SPACES);
    &line[..line.len() - code.len()]
}

fn without_marks(line: &str, sleep_depth: usize) -> String {
    let end = end_of_marks(line, sleep_depth);
    let before_each = marks(line).take(sleep_depth).scan(0, |from, mark| {
        let spaces = &line[*from..mark.start];
        *from = mark.end;
        Some(spaces)
    });
    before_each.chain([&line[end..]]).collect()
}

/// Some code of a file, awake, without its indentation, and with `\n` for line ends.
pub fn lifted(text: &str, range: &Range<usize>, sleep_depth: usize) -> String {
    let first_line = line_start(text, range.start);
    let awake_line = without_marks(line_at(text, range.start), sleep_depth);
    let indent = margin(&awake_line, 0);
    let marks_before = marks(&text[first_line..range.start]).count();
    let source = with_plain_breaks(&text[range.clone()]);
    let awake = source.split('\n').enumerate().map(|(number, line)| match number {
        0 => without_marks(line, sleep_depth.saturating_sub(marks_before)),
        _ => without_marks(line, sleep_depth),
    });
    let awake = awake.collect::<Vec<_>>().join("\n");
    let lines = with_verbatim_flags(awake.trim_start_matches(SPACES))
        .map(|(line, is_verbatim)| if is_verbatim { line } else { &line[shared_start(line, indent)..] });
    lines.collect::<Vec<_>>().join("\n")
}

/// The opposite of [`lifted`]. The first line gets no margin, since it goes on from other text.
pub fn laid_out(lua: &str, margin: &str, line_break: &str) -> String {
    let only_marks = format!("{SLEEP_MARK} ").repeat(marks(margin).count());
    let lines = with_verbatim_flags(lua).enumerate().map(|(number, (line, is_verbatim))| match line {
        _ if number == 0 || line.is_empty() => line.to_owned(),
        _ if is_verbatim => format!("{only_marks}{line}"),
        _ => format!("{margin}{line}"),
    });
    lines.collect::<Vec<_>>().join(line_break)
}

/// The length of what two margins have in common.
pub fn shared_start(line: &str, margin: &str) -> usize {
    line.bytes().zip(margin.bytes()).take_while(|(one, other)| one == other).count()
}

/// Each line, and whether it starts inside a long string or comment, even one that sleeps.
fn with_verbatim_flags(lua: &str) -> impl Iterator<Item = (&str, bool)> {
    let all_awake: Vec<_> = lua.split('\n').map(|line| without_marks(line, usize::MAX)).collect();
    let flags = starts_in_token(lua).into_iter().zip(starts_in_token(&all_awake.join("\n")));
    lua.split('\n').zip(flags.map(|(awake, asleep)| awake || asleep))
}

fn starts_in_token(lua: &str) -> Vec<bool> {
    let tokens: Vec<_> = lex(lua).iter().filter(|token| token.kind != TkEndOfLine).map(token_range).collect();
    let is_in_token = |(offset, _)| {
        let next = tokens.partition_point(|token| token.end <= offset);
        tokens.get(next).is_some_and(|token| token.start <= offset)
    };
    std::iter::once(false).chain(lua.match_indices('\n').map(is_in_token)).collect()
}

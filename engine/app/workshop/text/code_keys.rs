//! The keys that work on the lines of a file.

use std::ops::{Range, RangeInclusive};

use super::buffer::EditBuffer;
use super::columns::offset_at;
use super::viewport::column_in;
use super::{editing, indent};
use crate::app::clipboard::ClipboardKey;
use crate::app::workshop::view::ViewRequest;
use crate::media::device::{Chord, Key};

/// Code that the blocks switched off is woken too.
const COMMENT_MARKS: [&str; 4] = ["--~ ", "--~", "-- ", "--"];

/// Edits a file by its keys, and remembers the column that Up and Down aim for.
#[derive(Default)]
pub struct CodeKeys {
    /// The column, and the cursor for which it holds.
    goal: Option<(usize, usize)>,
}

impl CodeKeys {
    /// `page` is how many lines PageUp and PageDown move.
    pub fn press(
        &mut self,
        buffer: &mut EditBuffer,
        chord: Chord,
        shift: bool,
        page: isize,
    ) -> Option<ViewRequest> {
        let has_selection = !buffer.selection().is_empty();
        if !has_selection && let Some(ClipboardKey::Cut | ClipboardKey::Copy) = ClipboardKey::of(chord, shift)
        {
            return take_line(buffer, chord, shift);
        }
        match (chord.key, chord.ctrl, chord.alt) {
            (Key::Up, false, true) => move_lines(buffer, true),
            (Key::Down, false, true) => move_lines(buffer, false),
            (Key::Up, ..) => self.climb(buffer, -1, shift),
            (Key::Down, ..) => self.climb(buffer, 1, shift),
            (Key::PageUp, ..) => self.climb(buffer, -page, shift),
            (Key::PageDown, ..) => self.climb(buffer, page, shift),
            (Key::Enter, false, false) => indent::break_line(buffer),
            (Key::Tab, false, false) if shift => outdent_lines(buffer),
            (Key::Tab, false, false) if has_selection => indent_lines(buffer),
            (Key::Tab, false, false) => buffer.insert(indent::unit(buffer, buffer.line_of(buffer.cursor()))),
            (Key::Backspace, false, false) if !has_selection && is_in_indent(buffer) => erase_level(buffer),
            (Key::Char('/') | Key::Pad('/'), true, false) => toggle_comment(buffer),
            (Key::Char('d'), true, false) => duplicate_lines(buffer),
            _ => return editing::press(buffer, chord, shift),
        }
        None
    }

    fn climb(&mut self, buffer: &mut EditBuffer, lines: isize, shift: bool) {
        let cursor = buffer.cursor();
        let goal = self.goal.filter(|(_, at)| *at == cursor);
        let column = goal.map_or_else(|| column_in(buffer, cursor), |(column, _)| column);
        let to = match buffer.line_of(cursor).checked_add_signed(lines) {
            None => 0,
            Some(line) if line >= buffer.line_count() => buffer.whole().end,
            Some(line) => buffer.line_range(line).start + offset_at(buffer.line(line), column as f32),
        };
        buffer.move_to(to, shift);
        self.goal = Some((column, buffer.cursor()));
    }
}

/// With nothing selected, Cut and Copy take the cursor's line.
fn take_line(buffer: &mut EditBuffer, chord: Chord, shift: bool) -> Option<ViewRequest> {
    let cursor = buffer.cursor();
    let line = buffer.whole_line_at(cursor);
    buffer.select(line.start, line.end);
    let request = editing::press(buffer, chord, shift);
    if !buffer.selection().is_empty() {
        buffer.move_to(cursor, false);
    }
    request
}

fn is_in_indent(buffer: &EditBuffer) -> bool {
    let line = buffer.line_of(buffer.cursor());
    (1..=buffer.indent(line).len()).contains(&(buffer.cursor() - buffer.line_range(line).start))
}

fn erase_level(buffer: &mut EditBuffer) {
    let cursor = buffer.cursor();
    let is_whole = buffer.text()[..cursor].ends_with("  ") && column_in(buffer, cursor).is_multiple_of(2);
    buffer.replace(cursor - if is_whole { 2 } else { 1 }..cursor, "");
}

/// A selection that ends at the start of a line does not include that line.
fn selected_lines(buffer: &EditBuffer) -> RangeInclusive<usize> {
    let selection = buffer.selection();
    buffer.line_of(selection.start)..=buffer.line_of(buffer.before(selection.end).max(selection.start))
}

fn span_of(buffer: &EditBuffer, lines: &RangeInclusive<usize>) -> Range<usize> {
    buffer.line_range(*lines.start()).start..buffer.line_range(*lines.end()).end
}

/// Replaces a range of each selected line that is not blank. It is one edit, however many lines there are.
fn splice_lines(buffer: &mut EditBuffer, with: &str, range_in: impl Fn(&EditBuffer, usize) -> Range<usize>) {
    let lines = selected_lines(buffer);
    let span = span_of(buffer, &lines);
    let ends = [buffer.anchor(), buffer.cursor()];
    let keeps_start = !buffer.selection().is_empty();
    let mut moved = ends;
    let mut text = String::new();
    let mut copied = span.start;
    for line in lines.filter(|line| !buffer.line(*line).trim().is_empty()) {
        let (start, range) = (buffer.line_range(line).start, range_in(buffer, line));
        let (from, to) = (start + range.start, start + range.end);
        text.extend([&buffer.text()[copied..from], with]);
        copied = to;
        for (end, moved) in ends.into_iter().zip(&mut moved) {
            if end > from || (end == from && !keeps_start) {
                *moved = *moved + with.len() - (end.min(to) - from);
            }
        }
    }
    buffer.replace(span.start..copied, &text);
    buffer.select(moved[0], moved[1]);
}

fn indent_lines(buffer: &mut EditBuffer) {
    splice_lines(buffer, indent::unit(buffer, *selected_lines(buffer).end()), |_, _| 0..0);
}

fn outdent_lines(buffer: &mut EditBuffer) {
    splice_lines(buffer, "", |buffer, line| 0..indent::level_length(buffer.indent(line)));
}

fn toggle_comment(buffer: &mut EditBuffer) {
    let mark_of = |buffer: &EditBuffer, line: usize| {
        let start = buffer.indent(line).len();
        let mark = COMMENT_MARKS.iter().find(|mark| buffer.line(line)[start..].starts_with(**mark));
        mark.map(|mark| start..start + mark.len())
    };
    let filled = || selected_lines(buffer).filter(|line| !buffer.line(*line).trim().is_empty());
    if filled().all(|line| mark_of(buffer, line).is_some()) {
        splice_lines(buffer, "", |buffer, line| mark_of(buffer, line).unwrap_or_default());
    } else {
        let margin = filled().map(|line| buffer.indent(line).len()).min().unwrap_or(0);
        splice_lines(buffer, "-- ", |_, _| margin..margin);
    }
}

fn duplicate_lines(buffer: &mut EditBuffer) {
    let span = span_of(buffer, &selected_lines(buffer));
    let copy = format!("{}{}", &buffer.text()[span.clone()], indent::line_end(buffer));
    buffer.replace(span.start..span.start, &copy);
}

/// Swaps the selected lines with the line above or below.
fn move_lines(buffer: &mut EditBuffer, is_up: bool) {
    let lines = selected_lines(buffer);
    let other = if is_up { lines.start().checked_sub(1) } else { Some(lines.end() + 1) };
    let Some(other) = other.filter(|line| *line < buffer.line_count()) else { return };
    let (own, other) = (span_of(buffer, &lines), buffer.line_range(other));
    let new_start = if is_up { other.start } else { own.start + (other.end - own.end) };
    let ends = [buffer.anchor(), buffer.cursor()].map(|end| end - own.start + new_start);
    let (first, second) = if is_up { (other, own) } else { (own, other) };
    let parts = [second.clone(), first.end..second.start, first.clone()].map(|part| &buffer.text()[part]);
    buffer.replace(first.start..second.end, &parts.concat());
    buffer.select(ends[0], ends[1]);
}

//! What keys and the pointer do to any text, be it one line or a file.

use std::ops::Range;

use super::buffer::EditBuffer;
use crate::app::clipboard::ClipboardKey;
use crate::app::workshop::view::{InputMoment, ViewRequest};
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::media::device::{Chord, Key};
use crate::media::scene::Spot;

const DOUBLE_CLICK_TIME: Micros = 450 * MILLISECOND;
const DOUBLE_CLICK_PIXELS: f32 = 4.0;

/// Moves, selects, deletes or copies. Any other key does nothing.
pub fn press(buffer: &mut EditBuffer, chord: Chord, shift: bool) -> Option<ViewRequest> {
    if let Some(key) = ClipboardKey::of(chord, shift) {
        return use_clipboard(buffer, key);
    }
    let (cursor, selection) = (buffer.cursor(), buffer.selection());
    let by_word = chord.ctrl || chord.alt;
    let left = |buffer: &EditBuffer| if by_word { buffer.word_before(cursor) } else { buffer.before(cursor) };
    let right = |buffer: &EditBuffer| if by_word { buffer.word_after(cursor) } else { buffer.after(cursor) };
    let leaves_selection = !selection.is_empty() && !shift && !by_word;
    match chord.key {
        Key::Left if leaves_selection => buffer.move_to(selection.start, false),
        Key::Right if leaves_selection => buffer.move_to(selection.end, false),
        Key::Left => buffer.move_to(left(buffer), shift),
        Key::Right => buffer.move_to(right(buffer), shift),
        Key::Home if chord.ctrl => buffer.move_to(0, shift),
        Key::End if chord.ctrl => buffer.move_to(buffer.whole().end, shift),
        Key::Home => buffer.move_to(home(buffer), shift),
        Key::End => buffer.move_to(buffer.line_range(buffer.line_of(cursor)).end, shift),
        Key::Backspace | Key::Delete if !selection.is_empty() => buffer.insert(""),
        Key::Backspace => buffer.replace(left(buffer)..cursor, ""),
        Key::Delete => buffer.replace(cursor..right(buffer), ""),
        Key::Char('a') if chord == Chord::ctrl(chord.key) => buffer.select_all(),
        _ => {}
    }
    None
}

fn use_clipboard(buffer: &mut EditBuffer, key: ClipboardKey) -> Option<ViewRequest> {
    if key == ClipboardKey::Paste {
        return Some(ViewRequest::Paste);
    }
    let selected = Some(buffer.selected().to_owned()).filter(|selected| !selected.is_empty())?;
    if key == ClipboardKey::Cut {
        buffer.insert("");
    }
    Some(ViewRequest::Copy(selected))
}

/// Home goes to a line's first word, and from there to its very start.
fn home(buffer: &EditBuffer) -> usize {
    let line = buffer.line_of(buffer.cursor());
    let start = buffer.line_range(line).start;
    let first_word = start + buffer.indent(line).len();
    if buffer.cursor() == first_word { start } else { first_word }
}

/// Selects with the pointer: by letters after one click, by words after two, and by lines after three.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PointerSelection {
    latest_click: Option<(Micros, Spot)>,
    clicks: u8,
    /// What the button selected as it went down, for as long as it is held.
    held: Option<Range<usize>>,
}

impl PointerSelection {
    /// `at` is the place in the text that is under `spot`.
    pub fn press(&mut self, buffer: &mut EditBuffer, at: usize, spot: Spot, moment: InputMoment) {
        let is_repeated = self.latest_click.replace((moment.now, spot)).is_some_and(|(then, there)| {
            moment.now <= then + DOUBLE_CLICK_TIME
                && (spot.x - there.x).hypot(spot.y - there.y) <= DOUBLE_CLICK_PIXELS
        });
        self.clicks = if is_repeated { self.clicks % 3 + 1 } else { 1 };
        self.held =
            Some(if moment.shift { buffer.anchor()..buffer.anchor() } else { self.unit_at(buffer, at) });
        self.drag(buffer, at);
    }

    /// A press on a line's number.
    pub fn press_line(&mut self, buffer: &mut EditBuffer, at: usize) {
        self.latest_click = None;
        self.clicks = 3;
        self.held = Some(self.unit_at(buffer, at));
        self.drag(buffer, at);
    }

    /// Does nothing unless the button is held.
    pub fn drag(&self, buffer: &mut EditBuffer, at: usize) {
        let Some(first) = &self.held else { return };
        let unit = self.unit_at(buffer, at);
        if unit.start < first.start {
            buffer.select(first.end, unit.start);
        } else {
            buffer.select(first.start, unit.end.max(first.end));
        }
    }

    pub fn release(&mut self) {
        self.held = None;
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    fn unit_at(&self, buffer: &EditBuffer, at: usize) -> Range<usize> {
        match self.clicks {
            2 => buffer.word_at(at),
            3 => buffer.whole_line_at(at),
            _ => at..at,
        }
    }
}

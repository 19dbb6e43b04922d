//! One editable line.

use super::buffer::EditBuffer;
use super::editing::{self, PointerSelection};
use crate::app::clipboard;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::{InputMoment, ViewRequest};
use crate::host::files::text::{harmless, harmless_letter};
use crate::media::device::{Chord, Gesture, Input, Key, Pointer};
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Rect, Spot};

/// Typing and pasting stop at this many bytes. A longer text that the field was given stays whole.
const MAX_BYTES: usize = 10_000;
const CARET_WIDTH: f32 = 2.0;

/// A line of text with a cursor and a selection, for a socket, a search or the console.
///
/// Its owner draws the box, decides when it has the keys, and takes Enter, Esc, Tab, Up and Down first.
/// The text starts at the left edge of the area that it is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextField {
    buffer: EditBuffer,
    pointer: PointerSelection,
    /// How many pixels were hidden on the left after the latest input.
    scrolled: f32,
}

impl TextField {
    /// Everything is selected, so that typing replaces it.
    pub fn new(text: &str) -> Self {
        let mut buffer = EditBuffer::new(text);
        buffer.select_all();
        Self { buffer, ..Self::default() }
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    /// The only requests are [`ViewRequest::Copy`] and [`ViewRequest::Paste`].
    pub fn input(&mut self, input: Input, moment: InputMoment, area: Rect, pen: Pen) -> Option<ViewRequest> {
        let mut request = None;
        match input {
            Input::Text(letter) if !letter.is_control() => self.insert(&letter.to_string()),
            Input::Press(chord) | Input::Repeat(chord) => {
                let ctrl = chord.ctrl || matches!(chord.key, Key::Home | Key::End);
                request = editing::press(&mut self.buffer, Chord { ctrl, ..chord }, moment.shift);
            }
            Input::Pointer(pointer) => self.point(pointer, moment, area, pen),
            Input::FocusLost => self.pointer.release(),
            _ => {}
        }
        self.scrolled = self.scroll_to_caret(area, pen);
        request
    }

    pub fn paste(&mut self, text: &str) {
        self.insert(&clipboard::one_line(text));
    }

    pub fn draw(&self, drawing: &mut Drawing, area: Rect, pen: Pen, has_keys: bool) {
        let left = area.x - if has_keys { self.scroll_to_caret(area, pen) } else { 0.0 };
        let x_of = |at| left + self.width_before(at, pen);
        let middle = area.center().y;
        let height = pen.line_height().min(area.h);
        let band = |from: f32, to: f32| Rect::new(from, middle - height / 2.0, to - from, height);
        let first = self.buffer.before(self.offset_at(area.x - left, pen));
        let last = self.buffer.after(self.offset_at(area.end().x - left, pen));
        drawing.clipped(area, |drawing| {
            let selection = self.buffer.selection();
            if has_keys && !selection.is_empty() {
                let shown = band(x_of(selection.start.max(first)), x_of(selection.end.min(last)));
                drawing.fill(shown, 2.0, theme::ACCENT.faded(0.45));
            }
            let text = harmless(&self.text()[first..last]);
            drawing.text(text, Spot::new(x_of(first), middle), Pen::new(pen.font, pen.size, pen.color));
            if has_keys {
                let x = x_of(self.buffer.cursor()).round().min(area.end().x - CARET_WIDTH);
                drawing.fill(band(x, x + CARET_WIDTH), 0.0, pen.color);
            }
        });
    }

    fn insert(&mut self, text: &str) {
        let room = MAX_BYTES.saturating_sub(self.text().len() - self.buffer.selection().len());
        let fitting = &text[..text.floor_char_boundary(room)];
        if !fitting.is_empty() {
            self.buffer.insert(fitting);
        }
    }

    fn point(&mut self, pointer: Pointer, moment: InputMoment, area: Rect, pen: Pen) {
        let at = self.offset_at(pointer.at.x - area.x + self.scroll_to_caret(area, pen), pen);
        match pointer.gesture {
            Gesture::Down => self.pointer.press(&mut self.buffer, at, pointer.at, moment),
            Gesture::Move => self.pointer.drag(&mut self.buffer, at),
            Gesture::Up => self.pointer.release(),
            _ => {}
        }
    }

    /// The least change of scroll that shows the caret and wastes no room.
    fn scroll_to_caret(&self, area: Rect, pen: Pen) -> f32 {
        let caret = self.width_before(self.buffer.cursor(), pen);
        let overflow = self.width_before(self.text().len(), pen) - area.w;
        self.scrolled.min(overflow).max(caret - area.w).min(caret).max(0.0)
    }

    fn width_before(&self, at: usize, pen: Pen) -> f32 {
        self.text()[self.buffer.whole().start..at].chars().map(|letter| advance(letter, pen)).sum()
    }

    /// The place nearest to `x` pixels from the text's start.
    fn offset_at(&self, x: f32, pen: Pen) -> usize {
        let mut at = self.buffer.whole().start;
        let mut left = 0.0;
        while at < self.text().len() {
            let next = self.buffer.after(at);
            let width: f32 = self.text()[at..next].chars().map(|letter| advance(letter, pen)).sum();
            if x < left + width / 2.0 {
                break;
            }
            left += width;
            at = next;
        }
        at
    }
}

fn advance(letter: char, pen: Pen) -> f32 {
    pen.advance(harmless_letter(letter))
}

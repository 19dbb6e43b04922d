//! The box that finds words in a file.

use std::ops::Range;

use super::buffer::EditBuffer;
use super::cards::{self, small_pen};
use super::field::TextField;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::{InputMoment, ViewRequest};
use crate::media::device::Input;
use crate::media::scene::{Rect, Spot};

/// Counting stops here.
const MAX_COUNT: usize = 1000;
/// A longer selection does not become the words to find.
const MAX_TAKEN: usize = 200;

/// Finds text, in capitals or not, and selects it. The words outlast the box, for F3.
#[derive(Default)]
pub struct FindBar {
    /// It has the keys for as long as it is open.
    pub is_open: bool,
    pub area: Rect,
    scale: f32,
    field: TextField,
    /// Such as "2 of 5".
    tally: String,
    has_failed: bool,
}

impl FindBar {
    pub fn place(&mut self, script: Rect, scale: f32) {
        let width = (300.0 * scale).min(script.w);
        let x = (script.end().x - width - 16.0 * scale).max(script.x);
        self.area = Rect::new(x, script.y + 4.0 * scale, width, 28.0 * scale);
        self.scale = scale;
    }

    pub fn open(&mut self, buffer: &mut EditBuffer) {
        let selected = buffer.selected();
        let is_usable = (1..=MAX_TAKEN).contains(&selected.len()) && !selected.contains(['\r', '\n']);
        self.field = TextField::new(if is_usable { selected } else { self.field.text() });
        self.is_open = true;
        self.tally.clear();
        self.has_failed = false;
        if is_usable {
            self.search(buffer, buffer.selection().start, false);
        }
    }

    pub fn has_words(&self) -> bool {
        !self.field.text().is_empty()
    }

    pub fn input(
        &mut self,
        input: Input,
        moment: InputMoment,
        buffer: &mut EditBuffer,
    ) -> Option<ViewRequest> {
        let before = self.field.text().to_owned();
        let request = self.field.input(input, moment, self.line(), small_pen(self.scale, theme::TEXT));
        if self.field.text() != before {
            self.search(buffer, buffer.selection().start, false);
        }
        request
    }

    pub fn paste(&mut self, text: &str, buffer: &mut EditBuffer) {
        self.field.paste(text);
        self.search(buffer, buffer.selection().start, false);
    }

    /// Selects the next match or the one before, going round the file's ends. It says whether there is one.
    pub fn step(&mut self, buffer: &mut EditBuffer, is_backwards: bool) -> bool {
        let selection = buffer.selection();
        self.search(buffer, if is_backwards { selection.start } else { selection.end }, is_backwards);
        !self.has_failed
    }

    /// The matches to light up in a short piece of text.
    pub fn matches_in(&self, text: &str) -> Vec<Range<usize>> {
        if !self.is_open || !self.has_words() {
            return Vec::new();
        }
        let words = folded(self.field.text());
        folded(text).match_indices(&words).map(|(start, _)| start..start + words.len()).collect()
    }

    pub fn draw(&self, drawing: &mut Drawing, has_keys: bool) {
        if !self.is_open {
            return;
        }
        let line = self.line();
        let muted = small_pen(self.scale, theme::MUTED);
        cards::panel(
            drawing,
            self.area,
            self.scale,
            if self.has_failed { theme::ERROR } else { theme::ACCENT },
        );
        if !self.has_words() {
            drawing.text("Find", Spot::new(line.x + 4.0 * self.scale, line.center().y), muted);
        }
        self.field.draw(drawing, line, small_pen(self.scale, theme::TEXT), has_keys);
        drawing.text(
            &self.tally,
            Spot::new(self.area.end().x - 10.0 * self.scale, line.center().y),
            muted.right(),
        );
    }

    fn line(&self) -> Rect {
        Rect { x: self.area.x + 10.0 * self.scale, w: self.area.w * 0.62, ..self.area }
    }

    fn search(&mut self, buffer: &mut EditBuffer, from: usize, is_backwards: bool) {
        self.tally.clear();
        self.has_failed = false;
        if !self.has_words() {
            return buffer.move_to(from, false);
        }
        let (text, words) = (folded(buffer.text()), folded(self.field.text()));
        let found = match is_backwards {
            true => text[..from].rfind(&words).or_else(|| text.rfind(&words)),
            false => text[from..].find(&words).map(|start| from + start).or_else(|| text.find(&words)),
        };
        let Some(start) = found else {
            self.has_failed = true;
            self.tally = "Not found".to_owned();
            return;
        };
        buffer.select(start, start + words.len());
        let starts: Vec<_> = text.match_indices(&words).map(|(start, _)| start).take(MAX_COUNT).collect();
        self.tally = match starts.len() {
            MAX_COUNT => format!("{MAX_COUNT} or more"),
            count => format!("{} of {count}", starts.partition_point(|other| *other <= start)),
        };
    }
}

/// Only ASCII is folded, since that keeps every offset.
fn folded(text: &str) -> String {
    text.to_ascii_lowercase()
}

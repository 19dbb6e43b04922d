//! The list of suggestions under the cursor.

use super::buffer::EditBuffer;
use super::cards::{self, NoteCard};
use super::snippet;
use super::suggestions::Suggestion;
use super::viewport::Viewport;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::media::device::{Chord, Gesture, Key, Pointer};
use crate::media::render::layout::Typeface;
use crate::media::scene::{Rect, Spot};

const MAX_ROWS: usize = 8;
const COLUMNS: f32 = 28.0;
const ABOUT_WIDTH: f32 = 340.0;

/// An open list of suggestions, one of which is chosen. It is never empty.
pub struct Completion {
    suggestions: Vec<Suggestion>,
    /// Where the letters start that a suggestion replaces. They end at the cursor.
    start: usize,
    chosen: usize,
    first_shown: usize,
}

impl Completion {
    pub fn new(suggestions: Vec<Suggestion>, start: usize) -> Self {
        Self { suggestions, start, chosen: 0, first_shown: 0 }
    }

    /// Whether a key is the list's. Any other closes it, and goes to the text.
    pub fn takes(chord: Chord, shift: bool) -> bool {
        let is_plain = !chord.ctrl && !chord.alt && !shift;
        is_plain && matches!(chord.key, Key::Up | Key::Down | Key::Enter | Key::Tab | Key::Escape)
    }

    /// Gives the list back if it stays open.
    pub fn press(self, key: Key, buffer: &mut EditBuffer) -> Option<Self> {
        match key {
            Key::Up => return Some(self.stepped(-1)),
            Key::Down => return Some(self.stepped(1)),
            Key::Enter | Key::Tab => self.accept(buffer),
            _ => {}
        }
        None
    }

    pub fn contains(&self, at: Spot, buffer: &EditBuffer, viewport: &Viewport) -> bool {
        self.area(buffer, viewport).contains(at)
    }

    /// Follows the pointer inside the list, and gives the list back if it stays open.
    pub fn point(mut self, pointer: Pointer, buffer: &mut EditBuffer, viewport: &Viewport) -> Option<Self> {
        if let Gesture::Scroll(notches) = pointer.gesture {
            return Some(self.stepped(notches as isize));
        }
        if let Some((index, _)) = self.rows(buffer, viewport).find(|(_, row)| row.contains(pointer.at)) {
            self.chosen = index;
        }
        if pointer.gesture != Gesture::Down {
            return Some(self);
        }
        self.accept(buffer);
        None
    }

    pub fn draw(&self, drawing: &mut Drawing, buffer: &EditBuffer, viewport: &Viewport) {
        let (area, margin) = (self.area(buffer, viewport), viewport.column_width());
        cards::panel(drawing, area, viewport.scale, theme::BORDER);
        for (index, row) in self.rows(buffer, viewport) {
            if index == self.chosen {
                drawing.fill(row.inset(1.0), 5.0 * viewport.scale, theme::HOVERED);
            }
            let pen = viewport.pen(self.suggestions[index].color);
            let label = pen.cut(&self.suggestions[index].label, row.w - 2.0 * margin);
            drawing.text(label, Spot::new(row.x + margin, row.center().y), pen);
        }
        if self.suggestions.len() > MAX_ROWS {
            let share = area.h / self.suggestions.len() as f32;
            let top = area.y + share * self.first_shown as f32;
            let thumb = Rect::new(area.end().x - margin * 0.6, top, margin * 0.4, share * MAX_ROWS as f32);
            drawing.fill(thumb, margin * 0.2, theme::MUTED.faded(0.5));
        }
        // The words stay clear of the line that is being typed.
        let caret = viewport.caret(buffer, self.start);
        let taken = Rect::enclosing(&[Spot::new(area.x, area.y), area.end(), caret.end(), caret.center()]);
        let width = (ABOUT_WIDTH * viewport.scale).min(viewport.area.w);
        let about = NoteCard::new(&self.suggestions[self.chosen].about, theme::BORDER, width, viewport.scale);
        about.draw(drawing, taken.inset(-2.0), viewport.area);
    }

    /// The choice goes round from either end to the other.
    fn stepped(self, by: isize) -> Self {
        let chosen = (self.chosen as isize + by).rem_euclid(self.suggestions.len() as isize) as usize;
        let first_shown = self.first_shown.clamp(chosen.saturating_sub(MAX_ROWS - 1), chosen);
        Self { chosen, first_shown, ..self }
    }

    fn accept(self, buffer: &mut EditBuffer) {
        buffer.select(self.start, buffer.cursor());
        snippet::write(buffer, &self.suggestions[self.chosen].lua);
    }

    fn area(&self, buffer: &EditBuffer, viewport: &Viewport) -> Rect {
        let caret = viewport.caret(buffer, self.start);
        let anchor = Rect { x: caret.x - viewport.column_width(), ..caret };
        let height = self.suggestions.len().min(MAX_ROWS) as f32 * viewport.row_height();
        cards::beside(anchor, COLUMNS * viewport.column_width(), height, viewport.area)
    }

    fn rows(&self, buffer: &EditBuffer, viewport: &Viewport) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (area, height) = (self.area(buffer, viewport), viewport.row_height());
        let shown = (self.first_shown..self.suggestions.len()).take(MAX_ROWS).enumerate();
        shown.map(move |(row, index)| (index, Rect { y: area.y + row as f32 * height, h: height, ..area }))
    }
}

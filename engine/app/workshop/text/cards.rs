//! Small cards of words that float over the text.

use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::host::files::text::{harmless, shorten};
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Rect, Spot};

const MAX_LETTERS: usize = 700;
const MAX_LINES: usize = 10;
const PADDING: f32 = 8.0;

/// A few wrapped lines with a coloured edge: a problem, an answer or a tip.
pub struct NoteCard {
    lines: Vec<String>,
    edge: Color,
    scale: f32,
}

impl NoteCard {
    pub fn new(text: &str, edge: Color, widest: f32, scale: f32) -> Self {
        let room = (widest - 2.0 * PADDING * scale).max(1.0);
        let text = shorten(text, MAX_LETTERS);
        let lines = text.lines().flat_map(|line| small_pen(scale, theme::TEXT).wrap(&harmless(line), room));
        Self { lines: lines.take(MAX_LINES).collect(), edge, scale }
    }

    /// Draws it below `anchor`, or above if only that is inside `bounds`.
    pub fn draw(&self, drawing: &mut Drawing, anchor: Rect, bounds: Rect) {
        if self.lines.is_empty() {
            return;
        }
        let (pen, padding) = (small_pen(self.scale, theme::TEXT), PADDING * self.scale);
        let width = self.lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max) + 2.0 * padding;
        let area = beside(anchor, width, self.lines.len() as f32 * pen.line_height() + 1.5 * padding, bounds);
        panel(drawing, area, self.scale, self.edge);
        for (index, line) in self.lines.iter().enumerate() {
            let y = area.y + 0.75 * padding + (index as f32 + 0.5) * pen.line_height();
            drawing.text(line, Spot::new(area.x + padding, y), pen);
        }
    }
}

pub fn small_pen(scale: f32, color: Color) -> Pen {
    Pen::new(Font::Regular, (theme::TEXT_SIZE - 1.0) * scale, color)
}

pub fn panel(drawing: &mut Drawing, area: Rect, scale: f32, edge: Color) {
    drawing.fill(area, 6.0 * scale, theme::RAISED);
    drawing.outline(area, 6.0 * scale, 1.0, edge);
}

/// A place of this size below `anchor`, or else above it, moved left to stay inside `bounds`.
pub fn beside(anchor: Rect, width: f32, height: f32, bounds: Rect) -> Rect {
    let goes_above = anchor.end().y + height > bounds.end().y && anchor.y - height >= bounds.y;
    let y = if goes_above { anchor.y - height } else { anchor.end().y };
    let x = anchor.x.min(bounds.end().x - width).max(bounds.x);
    Rect::new(x.round(), y.round(), width.round(), height.round())
}

//! Builds an overlay's list of marks.

use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Mark, Rect, Spot};

/// Marks from back to front, in pixels.
#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub marks: Vec<Mark>,
}

impl Drawing {
    pub fn fill(&mut self, area: Rect, radius: f32, color: Color) {
        self.marks.push(Mark::Fill { area, radius, color });
    }

    pub fn outline(&mut self, area: Rect, radius: f32, thickness: f32, color: Color) {
        self.marks.push(Mark::Outline { area, radius, thickness, color });
    }

    pub fn line(&mut self, from: Spot, to: Spot, thickness: f32, color: Color) {
        self.marks.push(Mark::Line { from, to, thickness, color });
    }

    pub fn polygon(&mut self, corners: Vec<Spot>, color: Color) {
        self.marks.push(Mark::Polygon { corners, color });
    }

    /// One line, with the middle of its capitals level with `at`.
    pub fn text(&mut self, text: impl Into<String>, at: Spot, pen: Pen) {
        let text = text.into();
        let at = Spot::new(at.x - pen.width(&text) * pen.align.share(), at.y);
        self.marks.push(Mark::Text { text, at, font: pen.font, size: pen.size, color: pen.color });
    }

    /// What `draw` adds shows only inside `area`.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        draw(&mut inner);
        self.marks.push(Mark::Clipped { area, marks: inner.marks });
    }
}

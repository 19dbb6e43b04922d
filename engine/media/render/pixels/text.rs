//! Measuring, wrapping and drawing lines of text.

use super::canvas::{Canvas, blend, weight};
use super::fonts::{self, Glyph, MAX_SIZE};
use crate::media::scene::{Align, Color, Font, Spot};

/// How tall capitals are, as a share of the font's size.
const CAPITALS: f32 = 0.72;

/// A way to write.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub font: Font,
    /// In pixels.
    pub size: f32,
    pub color: Color,
    pub align: Align,
}

impl Pen {
    pub fn new(font: Font, size: f32, color: Color) -> Self {
        Self { font, size, color, align: Align::Left }
    }

    pub fn centered(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// From one line of a paragraph to the next.
    pub fn line_height(self) -> f32 {
        (self.size * 1.35).round()
    }

    pub fn width(self, text: &str) -> f32 {
        let advances: f32 = text.chars().map(|letter| self.advance(letter)).sum();
        (advances - fonts::trailing_gap(self.font, self.pixels())).max(0.0)
    }

    /// The text, or as much as fits in `width` with `…` after it.
    pub fn cut(self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        format!("{}…", text[..self.fitting(text, width - self.advance('…'))].trim_end())
    }

    /// Breaks text into lines no wider than `width`, at spaces where it can.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fits = self.fitting(rest, width).max(rest.chars().next().map_or(0, char::len_utf8));
                let after = |gap| rest[..fits].rfind(gap).filter(|at| *at > 0).map(|at| at + 1);
                let whole = fits == rest.len() || rest[fits..].starts_with(' ');
                let end = if whole { fits } else { after(' ').or_else(|| after('/')).unwrap_or(fits) };
                lines.push(rest[..end].trim_end().to_owned());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    /// How many bytes of the text fit in `width`.
    fn fitting(self, text: &str, width: f32) -> usize {
        let mut used = -fonts::trailing_gap(self.font, self.pixels());
        let overflows = |(_, letter): &(usize, char)| {
            used += self.advance(*letter);
            used > width + 0.01
        };
        text.char_indices().find(overflows).map_or(text.len(), |(at, _)| at)
    }

    fn pixels(self) -> f32 {
        self.size.round().clamp(1.0, MAX_SIZE)
    }

    fn advance(self, letter: char) -> f32 {
        fonts::advance(self.font, self.pixels(), letter)
    }
}

impl Canvas<'_> {
    /// One line, with the middle of its capitals level with `at`. Returns its width.
    pub fn text(&mut self, text: &str, at: Spot, pen: Pen) -> f32 {
        let (size, width) = (pen.pixels(), pen.width(text));
        let baseline = (at.y + size * CAPITALS / 2.0).round().clamp(-1e6, 1e6) as i32;
        let mut x = (at.x - width * pen.align.share()).round();
        for letter in text.chars() {
            if !self.columns((x - size) as i32..(x + 2.0 * size) as i32).is_empty() {
                let thirds = if size > 40.0 { x.round() * 3.0 } else { (x * 3.0).round() } as i32;
                let glyph = self.fonts.glyph(pen.font, size as u16, letter, thirds.rem_euclid(3) as u8);
                self.glyph(&glyph, thirds.div_euclid(3) + glyph.left, baseline + glyph.top, pen.color);
            }
            x += pen.advance(letter);
        }
        width
    }

    /// Wrapped text, with `at` at the top of its first line. Returns its height.
    pub fn paragraph(&mut self, text: &str, at: Spot, width: f32, pen: Pen) -> f32 {
        let lines = pen.wrap(text, width);
        for (index, line) in lines.iter().enumerate() {
            self.text(line, Spot::new(at.x, at.y + (index as f32 + 0.5) * pen.line_height()), pen);
        }
        lines.len() as f32 * pen.line_height()
    }

    fn glyph(&mut self, glyph: &Glyph, left: i32, top: i32, color: Color) {
        let columns = self.columns(left..left + glyph.width as i32);
        if columns.is_empty() {
            return;
        }
        let (bits, opacity) = (color.bits(), weight(color.a));
        for y in self.rows(top..top + (glyph.coverage.len() / glyph.width) as i32) {
            let row = &glyph.coverage[(y - top) as usize * glyph.width + (columns.start - left) as usize..];
            for (pixel, coverage) in self.span(y, columns.clone()).iter_mut().zip(row) {
                *pixel = blend(*pixel, bits, (weight(*coverage) * opacity) >> 8);
            }
        }
    }
}

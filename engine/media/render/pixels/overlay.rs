//! Paints an overlay's marks.

use super::{Canvas, Pen};
use crate::media::scene::Mark;

pub(super) fn paint(canvas: &mut Canvas, marks: &[Mark]) {
    for mark in marks {
        match mark {
            Mark::Fill { area, radius, color } => canvas.fill(*area, *radius, *color),
            Mark::Outline { area, radius, thickness, color } => {
                canvas.outline(*area, *radius, *thickness, *color)
            }
            Mark::Line { from, to, thickness, color } => canvas.line(*from, *to, *thickness, *color),
            Mark::Polygon { corners, color } => canvas.polygon(corners, *color),
            Mark::Text { text, at, font, size, color } => {
                canvas.text(text, *at, Pen::new(*font, *size, *color))
            }
            Mark::Clipped { area, marks } => canvas.clipped(*area, |canvas| paint(canvas, marks)),
        }
    }
}

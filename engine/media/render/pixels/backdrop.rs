//! Paints the backdrop once, and keeps its pixels.

use std::sync::Arc;

use super::{BoardTransform, Canvas, board};
use crate::media::scene::{Backdrop, Color, Rect, Spot};

/// The last backdrop that was painted.
#[derive(Default)]
pub(super) struct BackdropCache {
    backdrop: Arc<Backdrop>,
    /// The canvas's area, the part of it that was covered, and the colour under the backdrop.
    ground: Option<(Rect, Rect, Color)>,
    pixels: Vec<u32>,
}

impl BackdropCache {
    /// The backdrop over `under`, covering `area` of a buffer like the canvas's.
    /// Making new pixels paints over the canvas.
    pub fn pixels(
        &mut self,
        canvas: &mut Canvas,
        backdrop: &Arc<Backdrop>,
        under: Color,
        area: Rect,
    ) -> &[u32] {
        let ground = Some((canvas.area(), area, under));
        let is_same = Arc::ptr_eq(&self.backdrop, backdrop) || self.backdrop == *backdrop;
        if !is_same || self.ground != ground {
            canvas.pixels.fill(under.bits());
            let transform = covering(area, backdrop.bounds);
            canvas.clipped(area, |canvas| board::draw_backdrop(canvas, &backdrop.items, transform));
            self.pixels = canvas.pixels.to_vec();
            self.ground = ground;
        }
        self.backdrop = backdrop.clone();
        &self.pixels
    }
}

/// Centres `bounds` on the window, just large enough to leave no gap.
fn covering(window: Rect, bounds: Rect) -> BoardTransform {
    let cell = (window.w / bounds.w).max(window.h / bounds.h);
    let middle = bounds.center();
    let origin = Spot::new(window.center().x - middle.x * cell, window.center().y + middle.y * cell);
    BoardTransform { origin, cell }
}

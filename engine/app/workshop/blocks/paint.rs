//! Draws figures.

use super::figures::{BlockFace, Figure, FigureKind, Figures, SlotFace, SlotLook};
use super::metrics::Metrics;
use super::{colors, outlines};
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::media::scene::{Color, Rect, Spot};
use crate::tools::syntax::blocks::BlockShape;

/// Draws figures with their corner at `origin`, and skips those that are out of view.
pub struct FigurePainter<'a> {
    pub drawing: &'a mut Drawing,
    pub origin: Spot,
    pub view: Rect,
    pub metrics: Metrics,
}

impl FigurePainter<'_> {
    pub fn figures(&mut self, figures: &Figures) {
        for figure in &figures.list {
            self.figure(figure);
        }
    }

    /// A band of colour round a block. It must be drawn before the block.
    pub fn halo(&mut self, area: Rect, face: &BlockFace, thickness: f32, color: Color) {
        if let Some(area) = self.in_view(area) {
            self.body(area, face, -thickness, color);
        }
    }

    /// A line round a socket or a +.
    pub fn ring(&mut self, area: Rect, color: Color) {
        let thickness = self.metrics.px(2.0);
        let area = area.moved(self.origin).inset(-thickness);
        self.drawing.outline(area, self.radius(area), thickness, color);
    }

    /// The keyboard's bar, in a gap.
    pub fn bar(&mut self, gap: Rect, color: Color) {
        let (gap, thickness) = (gap.moved(self.origin), self.metrics.px(2.0) * 2.0);
        let area = Rect::new(gap.x - thickness, gap.y - thickness / 2.0, self.metrics.px(120.0), thickness);
        self.drawing.fill(area, thickness / 2.0, color);
    }

    /// A disc with a −, and with a + if `is_plus`.
    pub fn sign(&mut self, area: Rect, is_plus: bool, color: Color) {
        let (center, long, thin) = (area.center(), self.metrics.px(4.0) * 2.0, self.metrics.px(1.0) * 2.0);
        self.drawing.fill(area, area.h / 2.0, color);
        self.drawing.fill(Rect::around(center, long, thin), 0.0, Color::WHITE);
        if is_plus {
            self.drawing.fill(Rect::around(center, thin, long), 0.0, Color::WHITE);
        }
    }

    fn in_view(&self, area: Rect) -> Option<Rect> {
        let area = area.moved(self.origin);
        let reach = self.metrics.px(10.0);
        (area.y - reach < self.view.end().y && area.end().y + reach > self.view.y).then_some(area)
    }

    fn figure(&mut self, figure: &Figure) {
        let Some(area) = self.in_view(figure.area) else { return };
        match &figure.kind {
            FigureKind::Block(face) => {
                self.body(area, face, 0.0, colors::darker(face.color));
                self.body(area, face, self.metrics.px(1.0), face.color);
            }
            FigureKind::Words { text, pen } => {
                self.drawing.text(text, Spot::new(area.x, area.center().y), *pen)
            }
            FigureKind::Slot(face) => self.slot(area, face),
            FigureKind::Add { color, .. } => self.sign(area, true, *color),
            FigureKind::Fold { is_folded, .. } => self.arrow(area.center(), *is_folded, theme::MUTED),
            FigureKind::Callout(color) => {
                let radius = self.metrics.px(5.0);
                self.drawing.fill(area, radius, color.mix(theme::DESK, 0.8));
                self.drawing.outline(area, radius, self.metrics.px(2.0), *color);
            }
            FigureKind::Gap(_) => {}
        }
    }

    fn body(&mut self, area: Rect, face: &BlockFace, inset: f32, color: Color) {
        let corners = match face.shape {
            BlockShape::Note => return self.drawing.fill(area.inset(inset), self.metrics.px(3.0), color),
            BlockShape::Reporter if face.bars.len() == 1 => {
                return self.drawing.fill(area.inset(inset), self.radius(area) - inset, color);
            }
            BlockShape::Boolean if face.bars.len() == 1 => outlines::hexagon(area, self.metrics),
            _ => outlines::stacked(area, face, self.metrics),
        };
        self.drawing.polygon(outlines::inset(&corners, inset), color);
    }

    fn slot(&mut self, area: Rect, face: &SlotFace) {
        match face.look {
            SlotLook::Bare | SlotLook::Covered => {}
            SlotLook::Field | SlotLook::Hole => self.drawing.fill(area, self.radius(area), face.color),
            SlotLook::BooleanHole => self.drawing.polygon(outlines::hexagon(area, self.metrics), face.color),
            SlotLook::Pill => {
                self.drawing.fill(area, self.radius(area), colors::darker(face.color));
                self.drawing.fill(area.inset(self.metrics.px(1.0)), self.radius(area), face.color);
            }
            SlotLook::Menu => {
                self.drawing.fill(area, self.metrics.px(4.0), face.color);
                self.arrow(
                    Spot::new(area.end().x - self.metrics.px(11.0), area.center().y),
                    false,
                    Color::WHITE,
                );
            }
        }
    }

    /// A small triangle that points down, or to the right.
    fn arrow(&mut self, center: Spot, points_right: bool, color: Color) {
        let corners = [(-4.0, -2.0), (4.0, -2.0), (0.0, 3.0)].map(|(across, along)| {
            let (x, y) = if points_right { (along, across) } else { (across, along) };
            Spot::new(center.x + x * self.metrics.scale, center.y + y * self.metrics.scale)
        });
        self.drawing.polygon(corners.to_vec(), color);
    }

    fn radius(&self, area: Rect) -> f32 {
        (area.h / 2.0).min(self.metrics.px(15.0))
    }
}

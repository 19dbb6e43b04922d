//! What stands beside the boards: the panel and the notices.

use super::{Canvas, Layout, Pen};
use crate::media::scene::screen::Notice;
use crate::media::scene::{Font, Palette, Rect, Scene, Spot};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let (em, palette) = (layout.em, &*scene.palette);
    if let Some(panel) = &scene.panel {
        super::panel::draw(canvas, layout.panel.inset(em / 2.0), em, panel, palette);
    }
    draw_notices(canvas, layout, &scene.notices, palette);
    if let Some(corner) = &scene.corner {
        canvas.text(corner, Spot::new(0.6 * em, 0.9 * em), Pen::new(Font::Regular, 0.8 * em, palette.muted));
    }
}

impl Canvas<'_> {
    /// The ground for a card or a menu.
    pub fn plate(&mut self, area: Rect, em: f32, palette: &Palette) {
        self.fill(area, 0.6 * em, palette.surface);
        self.outline(area, 0.6 * em, em / 16.0, palette.border);
    }
}

fn draw_notices(canvas: &mut Canvas, layout: &Layout, notices: &[Notice], palette: &Palette) {
    let (em, room) = (layout.em, layout.notices);
    let pen = Pen::new(Font::Regular, 0.85 * em, palette.text);
    let (margins, mut taken) = (2.1 * em, 0.0);
    for notice in notices.iter().rev() {
        let lines = pen.wrap(&notice.text, room.w - margins);
        let width = (lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max) + margins).min(room.w);
        let height = (lines.len() as f32 * pen.line_height() + 0.9 * em).min(room.h);
        if taken + height > room.h + 1.0 {
            break;
        }
        let area = if layout.notices_hang {
            Rect::new(room.x, room.y + taken, width, height)
        } else {
            Rect::new(room.end().x - width, room.end().y - taken - height, width, height)
        };
        canvas.plate(area, em, palette);
        canvas.clipped(area, |canvas| {
            let first = area.y + 0.45 * em;
            canvas.disc(
                Spot::new(area.x + 0.75 * em, first + pen.line_height() / 2.0),
                0.22 * em,
                palette.tone(notice.tone),
            );
            canvas.paragraph(&notice.text, Spot::new(area.x + 1.35 * em, first), room.w - margins, pen);
        });
        taken += height + 0.4 * em;
    }
}

//! What stands beside the boards: the panel and the notices.

use super::{Canvas, Layout, Pen};
use crate::scene::screen::Notice;
use crate::scene::{Color, Font, Palette, Panel, PanelRow, Rect, RowStyle, Scene, Shape, Spot};

pub(super) fn draw(canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
    let (em, palette) = (layout.em, &*scene.palette);
    if let Some(panel) = &scene.panel {
        draw_panel(canvas, layout.panel.inset(em / 2.0), em, panel, palette);
    }
    draw_notices(canvas, layout.notices, em, &scene.notices, palette);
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

fn draw_panel(canvas: &mut Canvas, area: Rect, em: f32, panel: &Panel, palette: &Palette) {
    canvas.plate(area, em, palette);
    let inner = area.inset(0.8 * em);
    canvas.clipped(area, |canvas| {
        let title = Pen::new(Font::Bold, em, palette.bright);
        canvas.text(&title.cut(&panel.title, inner.w), Spot::new(inner.x, inner.y + 0.5 * em), title);
        let footer = Pen::new(Font::Regular, 0.75 * em, palette.muted);
        let mut bottom =
            inner.end().y - footer.wrap(&panel.footer, inner.w).len() as f32 * footer.line_height();
        canvas.paragraph(&panel.footer, Spot::new(inner.x, bottom + 0.2 * em), inner.w, footer);
        if let Some(input) = &panel.input {
            bottom -= 2.0 * em;
            draw_input(canvas, Rect::new(inner.x, bottom + 0.2 * em, inner.w, 1.6 * em), em, input, palette);
        }
        let (top, step) = (inner.y + 1.5 * em, (1.45 * em).round());
        let fit = ((bottom - top) / step) as usize;
        let first = panel.focus.saturating_sub(fit / 2).min(panel.rows.len().saturating_sub(fit));
        for (index, row) in panel.rows.iter().skip(first).take(fit).enumerate() {
            draw_row(canvas, Rect::new(inner.x, top + index as f32 * step, inner.w, step), em, row, palette);
        }
        if fit < panel.rows.len() {
            let each = (bottom - top) / panel.rows.len() as f32;
            let thumb =
                Rect::new(inner.end().x + 0.3 * em, top + first as f32 * each, 0.2 * em, fit as f32 * each);
            canvas.fill(thumb, em, palette.dim);
        }
    });
}

/// A long line slides left, so that the caret stays in view.
fn draw_input(canvas: &mut Canvas, area: Rect, em: f32, input: &str, palette: &Palette) {
    canvas.fill(area, 0.3 * em, palette.background);
    let (pen, line, inner) =
        (Pen::new(Font::Mono, 0.8 * em, palette.bright), format!("> {input}"), area.inset(0.3 * em));
    let caret = (inner.x + pen.width(&line)).min(inner.end().x - 0.2 * em);
    canvas.clipped(inner, |canvas| canvas.text(&line, Spot::new(caret, area.center().y), pen.right()));
    canvas.fill(Rect::new(caret + 1.0, inner.y, em / 9.0, inner.h), 0.0, palette.accent);
}

fn draw_row(canvas: &mut Canvas, area: Rect, em: f32, row: &PanelRow, palette: &Palette) {
    let (size, middle) = (0.8 * em, area.center().y);
    let detail = Pen::new(Font::Regular, 0.75 * em, palette.muted).right();
    let taken = canvas.text(&detail.cut(&row.detail, area.w / 2.0), Spot::new(area.end().x, middle), detail);
    let (pen, margin) = match row.style {
        RowStyle::Plain => (Pen::new(Font::Regular, size, palette.text), 0.0),
        RowStyle::Heading => (Pen::new(Font::Bold, size, palette.accent), 0.0),
        RowStyle::Code(color) => (Pen::new(Font::Mono, size, color), 0.0),
        RowStyle::Block { color, .. } => (Pen::new(Font::Bold, size, color.contrasting()), 0.5 * em),
    };
    let text = pen.cut(&row.text, area.w - taken - 0.5 * em - 2.0 * margin);
    if let RowStyle::Block { color, lit } = row.style {
        let block = Rect::new(area.x, area.y + 0.1 * em, pen.width(&text) + 2.0 * margin, area.h - 0.2 * em);
        canvas.shape(
            Shape::new(block.inset(-0.15 * em), palette.accent.faded(lit))
                .rounded(0.5 * em)
                .blurred(0.4 * em),
        );
        canvas.fill(block, 0.3 * em, color.mix(Color::WHITE, 0.3 * lit));
    }
    canvas.text(&text, Spot::new(area.x + margin, middle), pen);
}

fn draw_notices(canvas: &mut Canvas, room: Rect, em: f32, notices: &[Notice], palette: &Palette) {
    let pen = Pen::new(Font::Regular, 0.85 * em, palette.text);
    let (margins, mut bottom) = (2.1 * em, room.end().y);
    for notice in notices.iter().rev() {
        let lines = pen.wrap(&notice.text, room.w - margins);
        let width = (lines.iter().map(|line| pen.width(line)).fold(0.0, f32::max) + margins).min(room.w);
        let height = (lines.len() as f32 * pen.line_height() + 0.9 * em).min(room.h);
        let area = Rect::new(room.end().x - width, bottom - height, width, height);
        if area.y < room.y - 1.0 {
            break;
        }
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
        bottom = area.y - 0.4 * em;
    }
}

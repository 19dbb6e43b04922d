//! The inspector's panel: tabs, rows of blocks, output and a line being typed.

use super::{Canvas, Pen};
use crate::media::scene::screen::Notice;
use crate::media::scene::{Color, Font, Outline, Palette, Panel, PanelRow, Rect, RowStyle, Shape, Spot};

/// How many lines of output show under a page of rows.
const OUTPUT_LINES: usize = 6;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, em: f32, panel: &Panel, palette: &Palette) {
    canvas.plate(area, em, palette);
    let inner = area.inset(0.8 * em);
    let between = |top: f32, bottom: f32| Rect::new(inner.x, top, inner.w, (bottom - top).max(0.0));
    canvas.clipped(area, |canvas| {
        let mut top = inner.y + 1.9 * em;
        draw_tabs(canvas, between(inner.y - 0.1 * em, inner.y + 1.4 * em), em, panel, palette);
        if let Some(subject) = &panel.subject {
            let pen = Pen::new(Font::Bold, 0.85 * em, palette.accent).centered();
            canvas.text(&pen.cut(subject, inner.w), Spot::new(inner.center().x, top + 0.5 * em), pen);
            top += 1.3 * em;
        }
        let footer = Pen::new(Font::Regular, 0.75 * em, palette.muted);
        let mut bottom =
            inner.end().y - footer.wrap(&panel.footer, inner.w).len() as f32 * footer.line_height();
        canvas.paragraph(&panel.footer, Spot::new(inner.x, bottom + 0.2 * em), inner.w, footer);
        if let Some(input) = &panel.input {
            bottom -= 1.8 * em;
            draw_input(canvas, between(bottom + 0.1 * em, bottom + 1.7 * em), em, input, palette);
        }
        let output_top = if panel.rows.is_empty() { top } else { bottom - (bottom - top) / 3.0 };
        let most = if panel.rows.is_empty() { usize::MAX } else { OUTPUT_LINES };
        bottom -=
            draw_output(canvas, between(output_top, bottom - 0.2 * em), em, (&panel.output, most), palette);
        draw_rows(canvas, between(top, bottom - 0.2 * em), em, panel, palette);
    });
}

fn draw_tabs(canvas: &mut Canvas, area: Rect, em: f32, panel: &Panel, palette: &Palette) {
    if panel.tabs.is_empty() {
        let pen = Pen::new(Font::Bold, em, palette.bright);
        canvas.text(&pen.cut(&panel.title, area.w), Spot::new(area.x, area.center().y), pen);
        return;
    }
    let width = area.w / panel.tabs.len() as f32;
    canvas.fill(area, em, palette.background);
    for (index, (name, is_open)) in panel.tabs.iter().enumerate() {
        let tab = Rect::new(area.x + index as f32 * width, area.y, width, area.h);
        if *is_open {
            canvas.fill(tab, em, palette.border);
        }
        let pen = Pen::new(Font::Bold, 0.8 * em, if *is_open { palette.bright } else { palette.muted });
        canvas.text(&pen.cut(name, width), tab.center(), pen.centered());
    }
}

/// A long line slides left, so that the caret stays in view.
fn draw_input(canvas: &mut Canvas, area: Rect, em: f32, input: &str, palette: &Palette) {
    canvas.fill(area, 0.3 * em, palette.background);
    canvas.outline(area, 0.3 * em, em / 16.0, palette.accent);
    let (pen, line, inner) =
        (Pen::new(Font::Mono, 0.8 * em, palette.bright), format!("> {input}"), area.inset(0.3 * em));
    let caret = (inner.x + pen.width(&line)).min(inner.end().x - 0.2 * em);
    canvas.clipped(inner, |canvas| canvas.text(&line, Spot::new(caret, area.center().y), pen.right()));
    canvas.fill(Rect::new(caret + 1.0, inner.y, em / 9.0, inner.h), 0.0, palette.accent);
}

/// The newest lines, up to so many, at the bottom of `room`. Returns the height that they take.
fn draw_output(
    canvas: &mut Canvas,
    room: Rect,
    em: f32,
    (output, most): (&[Notice], usize),
    palette: &Palette,
) -> f32 {
    let (pen, margin) = (Pen::new(Font::Mono, 0.75 * em, palette.text), 0.35 * em);
    let fit = (((room.h - 2.0 * margin) / pen.line_height()) as usize).min(most);
    let wrapped = |entry: &Notice| {
        let color = palette.tone(entry.tone);
        pen.wrap(&entry.text, room.w - 2.0 * margin).into_iter().rev().map(move |line| (line, color))
    };
    let lines: Vec<_> = output.iter().rev().flat_map(wrapped).take(fit).collect();
    if lines.is_empty() {
        return 0.0;
    }
    let height =
        if most < usize::MAX { lines.len() as f32 * pen.line_height() + 2.0 * margin } else { room.h };
    canvas.fill(Rect::new(room.x, room.end().y - height, room.w, height), 0.3 * em, palette.background);
    for (index, (line, color)) in lines.iter().enumerate() {
        let middle = room.end().y - margin - (index as f32 + 0.5) * pen.line_height();
        canvas.text(line, Spot::new(room.x + margin, middle), Pen::new(Font::Mono, 0.75 * em, *color));
    }
    height + 0.2 * em
}

fn draw_rows(canvas: &mut Canvas, area: Rect, em: f32, panel: &Panel, palette: &Palette) {
    let step = (1.5 * em).round();
    let fit = (area.h / step) as usize;
    let first = panel.scroll.min(panel.rows.len().saturating_sub(fit));
    for (index, row) in panel.rows.iter().skip(first).take(fit).enumerate() {
        draw_row(canvas, Rect::new(area.x, area.y + index as f32 * step, area.w, step), em, row, palette);
    }
    if fit < panel.rows.len() {
        let each = area.h / panel.rows.len() as f32;
        let thumb =
            Rect::new(area.end().x + 0.3 * em, area.y + first as f32 * each, 0.2 * em, fit as f32 * each);
        canvas.fill(thumb, em, palette.dim);
    }
}

fn draw_row(canvas: &mut Canvas, area: Rect, em: f32, row: &PanelRow, palette: &Palette) {
    let RowStyle::Block { color, outline, lit } = row.style else {
        let pen = Pen::new(Font::Bold, 0.8 * em, palette.bright);
        let middle = area.center().y + 0.1 * em;
        let width = canvas.text(&pen.cut(&row.text, area.w), Spot::new(area.x, middle), pen) + 0.5 * em;
        let rule = Rect::new(area.x + width, middle.round(), (area.w - width).max(0.0), 1.0);
        return canvas.fill(rule, 0.0, palette.border);
    };
    let (pen, margin) = (Pen::new(Font::Bold, 0.75 * em, color.contrasting()), 0.5 * em);
    let text = pen.cut(&row.text, 0.66 * area.w - 2.0 * margin);
    let block = Rect::new(area.x + 0.3 * em, area.y + 0.25 * em, pen.width(&text) + 2.0 * margin, 1.15 * em);
    if lit > 0.0 {
        let glow = Shape::new(block.inset(-0.2 * em), Color::rgb(0xff_f27a).faded(lit));
        canvas.shape(glow.rounded(0.5 * em).blurred(0.35 * em));
    }
    let color = color.mix(Color::WHITE, 0.45 * lit);
    if outline == Outline::Hat {
        canvas.fill(Rect::new(block.x, block.y - 0.22 * em, 2.4 * em, 0.9 * em), em, color);
    }
    canvas.fill(block, if outline == Outline::Pill { em } else { 0.2 * em }, color);
    canvas.text(&text, Spot::new(block.x + margin, block.center().y), pen);

    let is_value = outline == Outline::Pill || lit > 0.0;
    let detail =
        Pen::new(Font::Regular, 0.75 * em, if is_value { palette.bright } else { palette.muted }).right();
    let room = area.end().x - block.end().x - 0.5 * em;
    canvas.text(&detail.cut(&row.detail, room), Spot::new(area.end().x, block.center().y), detail);
}

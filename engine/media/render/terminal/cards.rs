//! What stands beside the boards, other than screens: the panel and the notices.

use super::grid::{Area, Grid, Pen};
use super::layout::Layout;
use super::lines::{self, Line};
use super::{rows, screen};
use crate::media::scene::screen::Notice;
use crate::media::scene::{Color, Palette, Panel, PanelRow, RowStyle, Scene};

pub fn draw(grid: &mut Grid, scene: &Scene, layout: &Layout) {
    let palette = &*scene.palette;
    if let Some(panel) = &scene.panel {
        grid.clipped(layout.panel, |grid| draw_panel(grid, panel, layout.panel, palette));
    }
    let mut room = layout.notices;
    for (index, notice) in scene.notices.iter().rev().enumerate() {
        let text = notice_lines(notice, room.w, palette);
        if index > 0 && text.len() as i32 > room.h {
            break;
        }
        let width = text.iter().map(Line::width).max().unwrap_or(0) + 1;
        let area = room.take_bottom(text.len() as i32).take_right(width);
        grid.fill(area, palette.surface);
        lines::draw(grid, &text, area);
    }
    if let Some(corner) = &scene.corner {
        Line::of(corner, Pen::new(palette.muted)).draw(grid, 0, 0);
    }
}

pub fn notice_lines(notice: &Notice, width: i32, palette: &Palette) -> Vec<Line> {
    let text = lines::wrap(&notice.text, Pen::new(palette.text), width - 3);
    text.into_iter().map(|line| Line::of("▌ ", Pen::new(palette.tone(notice.tone))).then(line)).collect()
}

pub fn too_small(grid: &mut Grid, (columns, rows): (i32, i32), palette: &Palette) {
    let area = grid.area();
    let text = format!("Terminal too small.\nIt is {}x{}, and needs {columns}x{rows}.", area.w, area.h);
    let text = lines::wrap(&text, Pen::new(palette.orange), area.w);
    let text: Vec<Line> = text.into_iter().map(|line| line.centered(area.w)).collect();
    lines::draw(grid, &text, area.middle(area.w, text.len() as i32));
}

fn draw_panel(grid: &mut Grid, panel: &Panel, outer: Area, palette: &Palette) {
    let open_tab = panel.tabs.iter().find(|(_, is_open)| *is_open).map_or("", |(name, _)| name);
    let title = format!("{}: {open_tab}", panel.title);
    let inner = screen::card(grid, outer, &title, (palette.accent, palette.dim), palette);
    let mut area = inner.inset(1, 0);
    if let Some(subject) = &panel.subject {
        lines::draw(grid, &[Line::of(subject, Pen::bold(palette.bright))], area.take_top(1));
    }
    let footer = lines::wrap(&panel.footer, Pen::new(palette.muted), area.w);
    lines::draw(grid, &footer, area.take_bottom((footer.len() as i32).min(area.h / 4)));
    if let Some(input) = &panel.input {
        let typed = lines::typing(input, Pen::new(palette.bright), palette.accent, area.w - 2);
        lines::draw(grid, &[Line::of("> ", Pen::bold(palette.accent)).then(typed)], area.take_bottom(1));
    }
    let (width, room) = (area.w, if panel.rows.is_empty() { area.h } else { area.h / 3 });
    let wrapped = |entry: &Notice| lines::wrap(&entry.text, Pen::new(palette.tone(entry.tone)), width);
    let newest = panel.output.iter().rev().flat_map(|entry| wrapped(entry).into_iter().rev());
    for line in newest.take(room.max(0) as usize) {
        lines::draw(grid, &[line], area.take_bottom(1));
    }
    let fit = area.h as usize;
    let first = panel.scroll.min(panel.rows.len().saturating_sub(fit));
    let shown: Vec<Line> =
        panel.rows.iter().skip(first).take(fit).map(|row| panel_row(row, area.w, palette)).collect();
    lines::draw(grid, &shown, area);
    if fit < panel.rows.len() {
        rows::scroll_bar(grid, Area::new(inner.right(), area.y, 1, area.h), first, panel.rows.len(), palette);
    }
}

fn panel_row(row: &PanelRow, room: i32, palette: &Palette) -> Line {
    let text = match row.style {
        RowStyle::Heading => Line::of(&row.text, Pen::bold(palette.accent)),
        RowStyle::Block { color, lit, .. } => {
            // Only lit or unlit: a fade would rewrite the row in every frame.
            let (mark, color) = if lit > 0.3 { ("▸", color.mix(Color::WHITE, 0.3)) } else { (" ", color) };
            Line::of(format!("{mark}{} ", row.text), Pen::new(color.contrasting()).on(color))
        }
    };
    text.spread(Line::of(&row.detail, Pen::new(palette.muted)), room)
}

//! A screen's list or table.

use super::grid::{Area, Grid, Pen};
use super::lines::{self, Line};
use crate::media::scene::screen::{Row, Screen, Target, Tone, Value, scroll};
use crate::media::scene::{Color, Palette};

/// Before a label, for the mark on the selected row.
const MARGIN: i32 = 2;
const COLUMN_GAP: i32 = 2;

/// The width at which nothing is cut.
pub fn width(screen: &Screen, palette: &Palette) -> i32 {
    if !screen.columns.is_empty() {
        return MARGIN + column_widths(screen, i32::MAX).iter().map(|width| width + COLUMN_GAP).sum::<i32>();
    }
    let width = |row| label(screen, row, false, palette).width() + value(row, 0, false, 24, palette).width();
    screen.rows.iter().map(width).max().map_or(0, |widest| MARGIN + widest + 4)
}

pub fn height(screen: &Screen) -> i32 {
    screen.rows.len().min(10_000) as i32 + i32::from(!screen.columns.is_empty())
}

/// `first` is the first row that is shown, from one frame to the next.
pub fn draw(grid: &mut Grid, screen: &Screen, mut area: Area, first: &mut usize, palette: &Palette) {
    let scrolls = height(screen) > area.h;
    let bar = area.take_right(i32::from(scrolls));
    let room = area.w - MARGIN - 1;
    let widths = column_widths(screen, room);
    if !widths.is_empty() {
        let titles = screen.columns.iter().enumerate().map(|(index, column)| {
            let (pen, mark) = if column.sorted {
                (Pen::bold(palette.accent), "▾")
            } else {
                (Pen::new(palette.muted), "")
            };
            Line::of(format!("{}{mark}", column.title), pen).target(Target::Column(index))
        });
        lines::draw(
            grid,
            &[Line::default().gap(MARGIN).then(table_row(screen, titles, &widths))],
            area.take_top(1),
        );
    }
    *first = scroll(*first, area.h as usize, screen.rows.len(), screen.selected);
    let shown = screen.rows.iter().enumerate().skip(*first).take(area.h as usize);
    let shown: Vec<Line> = shown.map(|(index, _)| row(screen, index, &widths, room, palette)).collect();
    lines::draw(grid, &shown, area);
    if scrolls {
        scroll_bar(grid, Area { y: area.y, h: area.h, ..bar }, *first, screen.rows.len(), palette);
    }
}

pub fn scroll_bar(grid: &mut Grid, bar: Area, first: usize, rows: usize, palette: &Palette) {
    let room = bar.h as usize;
    let length = (room * room / rows.max(1)).max(1);
    let top = (first * room.saturating_sub(length)).div_ceil(rows.saturating_sub(room).max(1));
    for (step, (x, y)) in bar.places().enumerate() {
        let (glyph, color) =
            if (top..top + length).contains(&step) { ('█', palette.dim) } else { ('│', palette.border) };
        grid.put(x, y, glyph, Pen::new(color));
    }
}

fn row(screen: &Screen, index: usize, widths: &[i32], room: i32, palette: &Palette) -> Line {
    let (row, is_selected) = (&screen.rows[index], screen.selected == Some(index));
    if row.is_heading() {
        let title = Line::of(&row.label, Pen::bold(palette.blue)).gap(1).cut(room + MARGIN);
        let rule = lines::repeat('─', room + MARGIN - title.width());
        return title.add(rule, Pen::new(palette.border));
    }
    let label = label(screen, row, is_selected, palette);
    let body = match &row.value {
        Value::Cells(cells) if !widths.is_empty() => {
            let cells = cells.iter().map(|cell| Line::of(cell, pen(row, is_selected, palette)));
            table_row(screen, [label].into_iter().chain(cells), widths).spread(Line::default(), room)
        }
        _ => {
            let for_value = (room - label.width() - 1).max(room / 2);
            label.spread(value(row, index, is_selected, for_value, palette).cut(for_value), room)
        }
    };
    let line = Line::of(if is_selected { "▸ " } else { "  " }, Pen::bold(palette.accent)).then(body).gap(1);
    (if is_selected { line.highlighted(palette.border) } else { line }).target(Target::Row(index))
}

fn pen(row: &Row, is_selected: bool, palette: &Palette) -> Pen {
    let color = if is_selected && row.tone == Tone::Plain { palette.bright } else { palette.tone(row.tone) };
    Pen { bold: is_selected, ..Pen::new(color) }
}

fn label(screen: &Screen, row: &Row, is_selected: bool, palette: &Palette) -> Line {
    let mut line = Line::default();
    if screen.rows.iter().take(20).any(|row| row.number.is_some()) {
        line =
            line.add(row.number.map_or("  ".into(), |number| format!("{number} ")), Pen::new(palette.muted));
    }
    if let Some(bits) = row.swatch {
        line = line.add("■ ", Pen::new(Color::rgb(bits)));
    }
    line.add(&row.label, pen(row, is_selected, palette))
}

fn value(row: &Row, index: usize, is_selected: bool, room: i32, palette: &Palette) -> Line {
    let (muted, strong) =
        (Pen::new(palette.muted), Pen::new(if is_selected { palette.accent } else { palette.text }));
    match &row.value {
        Value::None | Value::Heading => Line::default(),
        Value::Link(summary) => Line::of(summary, muted).cut(room - 2).add(" ›", muted),
        Value::Text(text) => Line::of(text, muted),
        Value::Choice(choice) => {
            let pen = Pen::new(if is_selected { palette.accent } else { palette.dim });
            let arrow = |glyph, step| Line::of(glyph, pen).target(Target::Arrow(index, step));
            arrow("‹ ", -1).then(Line::of(choice, strong).cut(room - 4)).then(arrow(" ›", 1))
        }
        Value::Switch(true) => Line::of("on ●", Pen::new(palette.green)),
        Value::Switch(false) => Line::of("off ○", muted),
        Value::Typing(text) => lines::typing(text, Pen::new(palette.bright), palette.accent, room),
        Value::Keys(keys) => {
            let caps = keys.iter().map(|key| Line::of("[", muted).add(key, strong).add("]", muted));
            lines::flow(caps, 1, i32::MAX / 2).pop().unwrap_or_default()
        }
        Value::Cells(cells) => Line::of(cells.join("  "), muted),
    }
}

/// As wide as their contents. If that is too wide, the widest give way.
fn column_widths(screen: &Screen, room: i32) -> Vec<i32> {
    let mut widths: Vec<i32> =
        screen.columns.iter().map(|column| lines::width(&column.title) + i32::from(column.sorted)).collect();
    for row in &screen.rows {
        let Value::Cells(cells) = &row.value else { continue };
        for (width, cell) in widths.iter_mut().zip([&row.label].into_iter().chain(cells)) {
            *width = lines::width(cell).clamp(*width, 60.max(*width));
        }
    }
    let needed = widths.iter().map(|width| width + COLUMN_GAP).sum::<i32>() - COLUMN_GAP;
    for _ in room..needed {
        widths.iter_mut().max().into_iter().for_each(|widest| *widest -= 1);
    }
    widths
}

fn table_row(screen: &Screen, cells: impl Iterator<Item = Line>, widths: &[i32]) -> Line {
    let fitted = cells.zip(widths).zip(&screen.columns).map(|((cell, &width), column)| {
        let cell = cell.cut(width);
        let gap = Line::default().gap(width - cell.width());
        if column.numeric { gap.then(cell) } else { cell.then(gap) }
    });
    lines::flow(fitted, COLUMN_GAP, i32::MAX / 2).pop().unwrap_or_default()
}

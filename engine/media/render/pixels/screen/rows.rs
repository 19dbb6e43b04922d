//! A screen's list: rows with their values, or a table.

use super::{Sheet, cut_top};
use crate::media::render::pixels::Pen;
use crate::media::scene::screen::{self, Row, Screen, Target, Tone, Value};
use crate::media::scene::{Color, Font, Rect, Spot};

/// How many screens' places in their lists are remembered.
const MAX_SCROLLS: usize = 16;
const TABLE_TEXT: f32 = 0.9;

impl Sheet<'_, '_> {
    pub(super) fn row_height(&self) -> f32 {
        (1.85 * self.em).round()
    }

    pub(super) fn list_height(&self, screen: &Screen) -> f32 {
        screen.rows.len() as f32 * self.row_height()
    }

    pub(super) fn list(&mut self, screen: &Screen, mut area: Rect) {
        let step = self.row_height();
        let heading = cut_top(&mut area, if screen.columns.is_empty() { 0.0 } else { step });
        let room = ((area.h + 1.0) / step).max(1.0) as usize;
        let first = self.scroll(screen, room);
        if screen.rows.len() > room {
            let length = (area.h * room as f32 / screen.rows.len() as f32).max(self.em);
            let top = area.y + (area.h - length) * first as f32 / (screen.rows.len() - room) as f32;
            let thumb = Rect::new(area.end().x + 0.12 * self.em, top, 0.22 * self.em, length);
            self.canvas.fill(thumb, self.em, self.palette.dim);
        }
        let shown = &screen.rows[first..screen.rows.len().min(first + room)];
        let columns = self.columns(screen, shown, area.inset(0.6 * self.em));
        self.column_titles(screen, &columns, heading);
        let is_numbered = screen.rows.iter().any(|row| row.number.is_some());
        for (row, index) in shown.iter().zip(first..) {
            let area = Rect { y: area.y + (index - first) as f32 * step, h: step, ..area };
            let is_selected = screen.selected == Some(index);
            self.target(area, Target::Row(index));
            if is_selected {
                self.highlight(area);
            }
            let inner = Rect::around(area.center(), area.w - 1.2 * self.em, step);
            match &row.value {
                Value::Heading => self.heading(&row.label, inner),
                Value::Cells(cells) => {
                    let texts = [&row.label].into_iter().chain(cells);
                    for ((text, span), column) in texts.zip(&columns).zip(&screen.columns) {
                        let pen = self.row_pen(row, is_selected, TABLE_TEXT);
                        self.cell(text, Rect { y: area.y, h: step, ..*span }, column.numeric, pen);
                    }
                }
                _ => self.row(row, index, inner, is_selected, is_numbered),
            }
        }
    }

    fn scroll(&mut self, screen: &Screen, room: usize) -> usize {
        let scrolls = &mut self.memory.scrolls;
        let known =
            scrolls.iter().position(|(title, ..)| *title == screen.title).map(|at| scrolls.remove(at));
        let (_, first, was_selected) = known.unwrap_or_default();
        let is_hovered = screen.selected.is_some_and(|row| {
            (first..first + room).contains(&row)
                && (self.memory.hovered == Some(row) || was_selected == Some(row))
        });
        let first = screen::scroll(first, room, screen.rows.len(), screen.selected.filter(|_| !is_hovered));
        scrolls.insert(0, (screen.title.clone(), first, screen.selected));
        scrolls.truncate(MAX_SCROLLS);
        first
    }

    fn highlight(&mut self, area: Rect) {
        let em = self.em;
        self.canvas.fill(area, 0.4 * em, self.palette.surface.mix(self.palette.text, 0.11));
        self.canvas.fill(
            Rect::new(area.x, area.y + 0.35 * em, 0.2 * em, area.h - 0.7 * em),
            em,
            self.palette.accent,
        );
    }

    fn row_pen(&self, row: &Row, is_selected: bool, size: f32) -> Pen {
        let pen = self.pen(Font::Regular, size, row.tone);
        if is_selected && row.tone == Tone::Plain { Pen { color: self.palette.bright, ..pen } } else { pen }
    }

    fn heading(&mut self, label: &str, area: Rect) {
        let (pen, middle) = (self.pen(Font::Label, 0.7, Tone::Accent), area.center().y + 0.2 * self.em);
        let width = self.canvas.text(&pen.cut(&label.to_uppercase(), area.w), Spot::new(area.x, middle), pen);
        let left = area.x + width + 0.6 * self.em;
        self.canvas.fill(
            Rect::new(left, middle, (area.end().x - left).max(0.0), 1.0),
            0.0,
            self.palette.border,
        );
    }

    fn row(&mut self, row: &Row, index: usize, mut area: Rect, is_selected: bool, is_numbered: bool) {
        let (em, middle) = (self.em, area.center().y);
        let indent = |area: &mut Rect, by: f32| (area.x, area.w) = (area.x + by, area.w - by);
        if let Some(number) = row.number {
            let pen = self.pen(Font::Regular, 0.75, Tone::Faint).centered();
            self.canvas.text(&number.to_string(), Spot::new(area.x + 0.35 * em, middle), pen);
        }
        indent(&mut area, if is_numbered { 1.3 * em } else { 0.0 });
        if let Some(bits) = row.swatch {
            let swatch = Rect::around(Spot::new(area.x + 0.4 * em, middle), 0.8 * em, 0.8 * em);
            self.canvas.fill(swatch, 0.15 * em, Color::rgb(bits));
            indent(&mut area, 1.3 * em);
        }
        let pen = self.row_pen(row, is_selected, 1.0);
        let mut room = area;
        indent(&mut room, (pen.width(&row.label) + em).min(area.w * 0.55));
        let taken = self.value(row, index, room, is_selected);
        self.canvas.text(&pen.cut(&row.label, area.w - taken - 0.4 * em), Spot::new(area.x, middle), pen);
    }

    /// Draws a row's value at the right of `area`, and returns its width.
    fn value(&mut self, row: &Row, index: usize, area: Rect, is_selected: bool) -> f32 {
        let (em, right) = (self.em, Spot::new(area.end().x, area.center().y));
        let tone = match row.tone {
            Tone::Plain if is_selected => Tone::Accent,
            Tone::Plain => Tone::Faint,
            tone => tone,
        };
        let pen = self.pen(Font::Regular, 0.95, tone).right();
        let mut write = |text: &str, margin: f32, room: f32| {
            self.canvas.text(&pen.cut(text, room), Spot::new(right.x - margin, right.y), pen) + margin
        };
        match &row.value {
            Value::None | Value::Heading | Value::Cells(_) => 0.0,
            Value::Text(text) => write(text, 0.0, area.w),
            Value::Choice(text) if !is_selected => write(text, em, area.w - 2.0 * em),
            Value::Choice(text) => {
                let width = write(text, em, area.w - 2.0 * em) + em;
                for (step, x) in [(-1, right.x - width + 0.3 * em), (1, right.x - 0.3 * em)] {
                    self.arrow(Spot::new(x, right.y), step as f32, pen.color);
                    self.target(
                        Rect::around(Spot::new(x, right.y), 1.6 * em, area.h),
                        Target::Arrow(index, step),
                    );
                }
                width
            }
            Value::Link(text) => {
                let width = write(text, em, area.w - em);
                self.arrow(Spot::new(right.x - 0.3 * em, right.y), 1.0, pen.color);
                width
            }
            Value::Switch(is_on) => self.switch(*is_on, right),
            Value::Typing(text) => self.typing(text, area),
            Value::Keys(names) => names.iter().rev().fold(0.0, |taken, name| {
                let width = taken + self.cap_width(name);
                self.cap(name, Spot::new(right.x - width, right.y), row.tone);
                width + 0.3 * em
            }),
        }
    }

    fn arrow(&mut self, at: Spot, direction: f32, color: Color) {
        let (wide, tall) = (0.13 * self.em * direction, 0.27 * self.em);
        for end in [at.y - tall, at.y + tall] {
            self.canvas.line(
                Spot::new(at.x - wide, end),
                Spot::new(at.x + wide, at.y),
                self.em / 11.0,
                color,
            );
        }
    }

    fn switch(&mut self, is_on: bool, right: Spot) -> f32 {
        let (em, palette) = (self.em, self.palette);
        let track = Rect::around(Spot::new(right.x - em, right.y), 2.0 * em, (em / 2.0).round() * 2.0);
        let (ground, knob, side) = if is_on {
            (palette.accent, palette.surface, 0.5)
        } else {
            (palette.background, palette.dim, -0.5)
        };
        self.canvas.fill(track, em, ground);
        self.canvas.disc(Spot::new(track.center().x + side * em, right.y), 0.36 * em, knob);
        track.w
    }

    /// Long text slides left, so that the caret stays in view.
    fn typing(&mut self, text: &str, area: Rect) -> f32 {
        let (em, pen) = (self.em, self.pen(Font::Regular, 0.95, Tone::Plain).right());
        let field = Rect::around(area.center(), area.w, 1.45 * em);
        let inner = field.inset(0.25 * em);
        let caret = Spot::new((inner.x + pen.width(text)).min(inner.end().x - 0.2 * em), field.center().y);
        self.canvas.fill(field, 0.3 * em, self.palette.background);
        self.canvas.clipped(inner, |canvas| canvas.text(text, caret, pen));
        self.canvas.fill(Rect::new(caret.x + 1.0, inner.y, em / 9.0, inner.h), 0.0, self.palette.accent);
        field.w
    }

    /// Each column gets what its text needs and a share of the rest. Words give way before numbers.
    fn columns(&self, screen: &Screen, shown: &[Row], area: Rect) -> Vec<Rect> {
        let pen = self.pen(Font::Regular, TABLE_TEXT, Tone::Plain);
        let mut widths: Vec<f32> = screen.columns.iter().map(|column| pen.width(&column.title)).collect();
        for row in shown {
            let Value::Cells(cells) = &row.value else { continue };
            for (width, text) in widths.iter_mut().zip([&row.label].into_iter().chain(cells)) {
                *width = width.max(pen.width(text).ceil());
            }
        }
        let gaps = widths.len().saturating_sub(1).max(1) as f32;
        let gap = ((area.w - widths.iter().sum::<f32>()) / gaps).max(0.7 * self.em);
        let excess = widths.iter().sum::<f32>() + gap * gaps - area.w;
        let words = || widths.iter().zip(&screen.columns).filter(|(_, column)| !column.numeric);
        let squeeze = (1.0 - excess / words().map(|(width, _)| width).sum::<f32>()).clamp(0.2, 1.0);
        let mut left = area.x;
        let place = |(width, column): (&f32, &screen::Column)| {
            let span = Rect { x: left, w: if column.numeric { *width } else { width * squeeze }, ..area };
            left += span.w + gap;
            span
        };
        widths.iter().zip(&screen.columns).map(place).collect()
    }

    fn column_titles(&mut self, screen: &Screen, spans: &[Rect], area: Rect) {
        for (index, (column, span)) in screen.columns.iter().zip(spans).enumerate() {
            let pen = self.pen(Font::Bold, 0.78, if column.sorted { Tone::Accent } else { Tone::Faint });
            let place = Rect { y: area.y, h: area.h, ..*span };
            self.cell(&column.title, place, column.numeric, pen);
            self.target(place.inset(-0.3 * self.em), Target::Column(index));
        }
    }

    fn cell(&mut self, text: &str, area: Rect, is_numeric: bool, pen: Pen) {
        let (x, pen) = if is_numeric { (area.end().x, pen.right()) } else { (area.x, pen) };
        self.canvas.text(&pen.cut(text, area.w + 1.0), Spot::new(x, area.center().y), pen);
    }
}

//! Lines of text in several colours, measured in columns.

use super::grid::{Area, Grid, Pen, columns};
use crate::media::scene::Color;
use crate::media::scene::screen::Target;

#[derive(Clone, Debug, Default)]
pub struct Line {
    spans: Vec<(String, Pen, Option<Target>)>,
    width: i32,
}

impl Line {
    pub fn of(text: impl Into<String>, pen: Pen) -> Self {
        Self::default().add(text, pen)
    }

    pub fn add(mut self, text: impl Into<String>, pen: Pen) -> Self {
        let text = text.into().replace(['\t', '\n'], " ");
        self.width += width(&text);
        self.spans.push((text, pen, None));
        self
    }

    pub fn then(mut self, other: Self) -> Self {
        self.width += other.width;
        self.spans.extend(other.spans);
        self
    }

    pub fn gap(self, columns: i32) -> Self {
        self.add(repeat(' ', columns), Pen::new(Color::WHITE))
    }

    /// This line at the left and the other at the right of `width` columns. This one gives way first.
    pub fn spread(self, right: Self, width: i32) -> Self {
        let right = right.cut(width - (self.width + 1).min(width / 2));
        let left = self.cut(width - right.width - i32::from(right.width > 0));
        let gap = width - left.width - right.width;
        left.gap(gap).then(right)
    }

    pub fn centered(self, width: i32) -> Self {
        Self::default().gap((width - self.width) / 2).then(self.cut(width))
    }

    /// At most `room` columns, ending in `…` if any were lost.
    pub fn cut(self, room: i32) -> Self {
        if self.width <= room {
            return self;
        }
        let mut line = Self::default();
        for (text, pen, target) in self.spans {
            let left = room - line.width;
            if width(&text) >= left {
                let end = if left > 0 { format!("{}…", start(&text, left - 1)) } else { String::new() };
                return line.then(Self::of(end, pen).target(target));
            }
            line = line.then(Self::of(text, pen).target(target));
        }
        line
    }

    /// Makes all of it stand for a target, but for the parts that have their own.
    pub fn target(mut self, target: impl Into<Option<Target>>) -> Self {
        let target = target.into();
        self.spans.iter_mut().for_each(|span| span.2 = span.2.or(target));
        self
    }

    pub fn highlighted(mut self, color: Color) -> Self {
        self.spans.iter_mut().for_each(|span| span.1 = span.1.on(color));
        self
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn draw(&self, grid: &mut Grid, mut x: i32, y: i32) {
        for (text, pen, target) in &self.spans {
            let end = grid.text(x, y, text, *pen);
            grid.targets.extend(target.map(|target| (Area::new(x, y, end - x, 1), target)));
            x = end;
        }
    }
}

/// Draws as many lines as the area holds.
pub fn draw(grid: &mut Grid, lines: &[Line], area: Area) {
    grid.clipped(area, |grid| {
        lines.iter().zip(area.y..area.bottom()).for_each(|(line, y)| line.draw(grid, area.x, y))
    });
}

/// Shortens `lines` to `room`, first by closing up the blank ones.
pub fn squeeze(mut lines: Vec<Line>, room: i32, more: Pen) -> Vec<Line> {
    let room = room.max(0) as usize;
    if lines.len() > room {
        lines.retain(|line| line.width > 0);
    }
    if lines.len() > room {
        lines.truncate(room.saturating_sub(1));
        lines.extend((room > 0).then(|| Line::of("…", more)));
    }
    lines
}

/// Sets parts side by side, with a gap between them, on as many lines as they need.
pub fn flow(parts: impl IntoIterator<Item = Line>, gap: i32, room: i32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for part in parts {
        match lines.pop_if(|line| line.width + gap + part.width <= room) {
            Some(line) => lines.push(line.gap(gap).then(part)),
            None => lines.push(part.cut(room)),
        }
    }
    lines
}

/// Breaks at spaces and line breaks, and inside a word that is longer than a line.
pub fn wrap(text: &str, pen: Pen, room: i32) -> Vec<Line> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut rest = paragraph.trim_end();
        loop {
            let fits = start(rest, room.max(2));
            let ends_at_a_space = rest[fits.len()..].chars().next().is_none_or(|next| next == ' ');
            let last_space = fits.rfind(' ').filter(|at| *at > 0 && !ends_at_a_space);
            let (line, after) = rest.split_at(last_space.unwrap_or(fits.len()));
            lines.push(Line::of(line, pen));
            rest = after.trim_start_matches(' ');
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

pub fn width(text: &str) -> i32 {
    text.chars().map(columns).sum()
}

pub fn repeat(glyph: char, times: i32) -> String {
    std::iter::repeat_n(glyph, times.max(0) as usize).collect()
}

/// Text being typed, with its caret. A long one slides left, so that the caret stays in view.
pub fn typing(text: &str, pen: Pen, caret: Color, room: i32) -> Line {
    let hidden = start(text, width(text) - (room - 2));
    let shown = if width(text) < room { text } else { &text[hidden.len()..] };
    Line::of(shown, pen).add("_", Pen::bold(caret))
}

/// As much of the text's start as fits in `room` columns.
fn start(text: &str, room: i32) -> &str {
    let mut used = 0;
    let overflows = |glyph| {
        used += columns(glyph);
        used > room
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

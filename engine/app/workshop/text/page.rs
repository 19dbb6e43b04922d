//! Paints the lines in view, with their numbers and what the game says about them.

use std::ops::Range;

use super::buffer::EditBuffer;
use super::cards::{NoteCard, small_pen};
use super::coloring::{LineStates, color_of};
use super::columns::column_of;
use super::find::FindBar;
use super::glossary::Glossary;
use super::viewport::{Viewport, column_in};
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::{LineProblem, LiveMarks};
use crate::host::files::text::{harmless, harmless_letter, shorten};
use crate::media::render::layout::Typeface;
use crate::media::scene::{Color, Rect, Spot};

/// More letters than fit across any window.
const MAX_LETTERS: usize = 400;

/// All that one frame of the text is painted from.
pub struct PagePainter<'a> {
    pub buffer: &'a EditBuffer,
    pub states: &'a LineStates,
    pub viewport: &'a Viewport,
    pub glossary: &'a Glossary,
    pub find: &'a FindBar,
    pub live: &'a LiveMarks,
}

impl PagePainter<'_> {
    pub fn draw(&self, drawing: &mut Drawing) {
        let Self { buffer, viewport, .. } = self;
        drawing.fill(viewport.area, 0.0, theme::DESK);
        drawing.clipped(viewport.area, |drawing| {
            viewport.lines(buffer).for_each(|line| self.draw_margin(drawing, line));
        });
        drawing.clipped(viewport.body(), |drawing| {
            for line in viewport.lines(buffer) {
                self.draw_highlights(drawing, line);
                self.draw_words(drawing, line);
                self.draw_problem(drawing, line);
            }
            if self.live.has_keys && !self.find.is_open {
                let caret = viewport.caret(buffer, buffer.cursor());
                drawing.fill(Rect { x: caret.x - 1.0, w: 2.0, ..caret }, 0.0, theme::TEXT);
            }
        });
        viewport.down.draw(drawing);
        viewport.across.draw(drawing);
    }

    /// The strip below the text: the problem on the cursor's line, or the call there, or an error out of view.
    pub fn draw_status(&self, drawing: &mut Drawing, area: Rect) {
        let (buffer, scale) = (self.buffer, self.viewport.scale);
        let line = buffer.line_of(buffer.cursor());
        let at = buffer.cursor() - buffer.line_range(line).start;
        let elsewhere = self.live.problems.iter().find(|problem| problem.is_error);
        let (words, color) = match problem_on(self.live, line).or(elsewhere) {
            Some(problem) => (format!("Line {}: {}", problem.line, problem.message), problem_color(problem)),
            None => match self.glossary.explaining(buffer.line(line), at) {
                Some(term) => (format!("{}   {}", term.signature, term.about), theme::MUTED),
                None => ("Ctrl+S saves. Ctrl+Space suggests. Ctrl+F finds.".to_owned(), theme::MUTED),
            },
        };
        let place = format!("Line {}, column {}", line + 1, column_in(buffer, buffer.cursor()) + 1);
        let (muted, pen, margin) = (small_pen(scale, theme::MUTED), small_pen(scale, color), 10.0 * scale);
        let room = area.w - muted.width(&place) - 4.0 * margin;
        drawing.fill(area, 0.0, theme::PANEL.mix(theme::DESK, 0.5));
        drawing.clipped(area, |drawing| {
            let words = pen.cut(&harmless(&shorten(&words, MAX_LETTERS)), room.max(0.0));
            drawing.text(words, Spot::new(area.x + margin, area.center().y), pen);
            drawing.text(place, Spot::new(area.end().x - margin, area.center().y), muted.right());
        });
    }

    /// The answer to Ctrl+Enter at the cursor, or else the whole of the problem under the pointer.
    pub fn draw_card(&self, drawing: &mut Drawing, pointer: Option<Spot>, shows_answer: bool) {
        let Self { buffer, viewport, live, .. } = self;
        let pointed = pointer.filter(|at| viewport.area.contains(*at)).map(|at| viewport.line_at(at));
        let (words, edge, line) = match (&live.answer, pointed.and_then(|line| problem_on(live, line))) {
            (Some(answer), _) if shows_answer => (answer, theme::ACCENT, buffer.line_of(buffer.cursor())),
            (_, Some(problem)) => (&problem.message, problem_color(problem), problem.line - 1),
            _ => return,
        };
        if viewport.lines(buffer).contains(&line) {
            let bounds = viewport.body().inset(4.0 * viewport.scale);
            let card = NoteCard::new(words, edge, bounds.w * 0.9, viewport.scale);
            card.draw(drawing, viewport.row(line), bounds);
        }
    }

    /// The line's number, and any tint behind it.
    fn draw_margin(&self, drawing: &mut Drawing, line: usize) {
        let Self { buffer, viewport, live, .. } = self;
        let (row, column) = (viewport.row(line), viewport.column_width());
        let gutter = Rect { w: viewport.gutter().w, ..row };
        let mut color = theme::MUTED.faded(0.6);
        if line == buffer.line_of(buffer.cursor()) {
            drawing.fill(row, 0.0, theme::PANEL);
            color = theme::TEXT;
        }
        if let Some((_, glow)) = live.glows.iter().find(|(glowing, _)| *glowing == line + 1) {
            let glow = glow.clamp(0.0, 1.0);
            drawing.fill(gutter, 0.0, theme::GLOW.faded(0.3 * glow));
            drawing.fill(Rect { x: gutter.end().x - 3.0, w: 3.0, ..row }, 0.0, theme::GLOW.faded(glow));
        }
        if let Some(problem) = problem_on(live, line) {
            color = problem_color(problem);
            drawing.fill(row, 0.0, color.faded(0.14));
            drawing.fill(
                Rect::around(Spot::new(row.x + column, row.center().y), column, column),
                column / 2.0,
                color,
            );
        }
        let at = Spot::new(gutter.end().x - 0.75 * column, row.center().y);
        drawing.text((line + 1).to_string(), at, viewport.pen(color).right());
    }

    fn draw_highlights(&self, drawing: &mut Drawing, line: usize) {
        let (text, range) = (self.buffer.line(line), self.buffer.line_range(line));
        let shown = self.viewport.shown_of(text);
        for found in self.find.matches_in(&text[shown.clone()]) {
            let found = shown.start + found.start..shown.start + found.end;
            drawing.fill(self.band(line, found), 2.0, theme::GLOW.faded(0.22));
        }
        let selection = self.buffer.selection();
        if !selection.is_empty() && selection.start <= range.end && selection.end > range.start {
            let inside = |at: usize| at.saturating_sub(range.start).clamp(shown.start, shown.end);
            let mut band = self.band(line, inside(selection.start)..inside(selection.end));
            if selection.end > range.end {
                band.w += self.viewport.column_width() / 2.0;
            }
            drawing.fill(band, 0.0, theme::ACCENT.faded(if self.live.has_keys { 0.35 } else { 0.18 }));
        }
    }

    fn draw_words(&self, drawing: &mut Drawing, line: usize) {
        let text = self.buffer.line(line);
        let shown = self.viewport.shown_of(text);
        let y = self.viewport.row(line).center().y;
        for token in self.states.tokens(self.buffer, line) {
            let (mut start, end) = (token.range.start.max(shown.start), token.range.end.min(shown.end));
            let pen = self.viewport.pen(color_of(&token, text, self.glossary));
            // Only plain ASCII is sure to keep to the grid, so every other character is placed by itself.
            while start < end {
                let rest = &text[start..end];
                let plain = rest.len() - rest.trim_start_matches(|letter| matches!(letter, ' '..='~')).len();
                let run = &rest[..rest.ceil_char_boundary(plain.max(1))];
                let at = Spot::new(self.viewport.x_of(column_of(text, start)), y);
                drawing.text(run.chars().map(harmless_letter).collect::<String>(), at, pen);
                start += run.len();
            }
        }
    }

    /// As much of the message as fits after the line's end.
    fn draw_problem(&self, drawing: &mut Drawing, line: usize) {
        let Some(problem) = problem_on(self.live, line) else { return };
        let viewport = self.viewport;
        let end = viewport.caret(self.buffer, self.buffer.line_range(line).end);
        let at = Spot::new(end.x + 2.0 * viewport.column_width(), end.center().y);
        let room = viewport.area.end().x - at.x - 2.0 * viewport.column_width();
        if room > 8.0 * viewport.column_width() {
            let pen = small_pen(viewport.scale, problem_color(problem));
            drawing.text(pen.cut(&harmless(&shorten(&problem.message, MAX_LETTERS)), room), at, pen);
        }
    }

    /// The place of some bytes of a line.
    fn band(&self, line: usize, bytes: Range<usize>) -> Rect {
        let x_of = |at| self.viewport.x_of(column_of(self.buffer.line(line), at)).round();
        Rect { x: x_of(bytes.start), w: x_of(bytes.end) - x_of(bytes.start), ..self.viewport.row(line) }
    }
}

/// An error comes before a finding. `line` counts from 0.
fn problem_on(live: &LiveMarks, line: usize) -> Option<&LineProblem> {
    live.problems.iter().filter(|problem| problem.line == line + 1).min_by_key(|problem| !problem.is_error)
}

fn problem_color(problem: &LineProblem) -> Color {
    if problem.is_error { theme::ERROR } else { theme::WARNING }
}

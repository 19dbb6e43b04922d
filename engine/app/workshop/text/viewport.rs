//! Which lines and columns are in view, and where they are in the window.

use std::ops::Range;

use super::buffer::EditBuffer;
use super::columns::{column_of, offset_at};
use crate::app::workshop::scroll::ScrollBar;
use crate::app::workshop::theme;
use crate::app::workshop::view::InputMoment;
use crate::media::device::Gesture;
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Rect, Spot};

/// Lines that are kept in view above and below the cursor.
const SPARE_LINES: usize = 2;
/// Columns that are kept clear beside the cursor, and after the longest line.
const SPARE_COLUMNS: f32 = 4.0;
const LINES_PER_NOTCH: f32 = 3.0;
const COLUMNS_PER_NOTCH: f32 = 6.0;
/// In pixels of the font's size.
const ZOOM_STEP: f32 = 2.0;

/// The grid that a file's text is laid on. It scrolls by whole lines and columns.
pub struct Viewport {
    /// With the gutter.
    pub area: Rect,
    pub scale: f32,
    pub down: ScrollBar,
    pub across: ScrollBar,
    gutter_width: f32,
    /// In steps from the default size.
    zoom: i32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            area: Rect::default(),
            scale: 1.0,
            zoom: 0,
            down: ScrollBar::default(),
            across: ScrollBar::horizontal(),
            gutter_width: 0.0,
        }
    }
}

impl Viewport {
    pub fn pen(&self, color: Color) -> Pen {
        Pen::new(Font::Mono, (theme::TEXT_SIZE + self.zoom as f32 * ZOOM_STEP) * self.scale, color)
    }

    pub fn zoom_by(&mut self, steps: i32) {
        self.zoom = self.zoom.saturating_add(steps).clamp(-2, 10);
    }

    pub fn reset_zoom(&mut self) {
        self.zoom = 0;
    }

    pub fn turn_wheel(&mut self, gesture: Gesture, moment: InputMoment) {
        match gesture {
            Gesture::Scroll(notches) if moment.ctrl => self.zoom_by(-notches),
            Gesture::Scroll(notches) if !moment.shift => {
                self.down.scroll_by(notches as f32 * LINES_PER_NOTCH)
            }
            Gesture::Scroll(notches) | Gesture::ScrollSideways(notches) => {
                self.across.scroll_by(notches as f32 * COLUMNS_PER_NOTCH);
            }
            _ => {}
        }
    }

    pub fn column_width(&self) -> f32 {
        self.pen(theme::TEXT).advance('0').max(1.0)
    }

    pub fn row_height(&self) -> f32 {
        (self.pen(theme::TEXT).size * 1.45).round().max(1.0)
    }

    /// How many whole lines fit.
    pub fn rows(&self) -> usize {
        ((self.area.h / self.row_height() - 0.75) as usize).max(1)
    }

    pub fn gutter(&self) -> Rect {
        Rect { w: self.gutter_width.min(self.area.w), ..self.area }
    }

    /// The area without the gutter.
    pub fn body(&self) -> Rect {
        Rect { x: self.gutter().end().x, w: self.area.w - self.gutter().w, ..self.area }
    }

    /// Fits the gutter and the scroll bars to the text. Only the lines in view are measured.
    pub fn fit(&mut self, buffer: &EditBuffer) {
        let digits = buffer.line_count().max(10).ilog10() + 1;
        self.gutter_width = ((digits as f32 + 2.75) * self.column_width()).round();
        // The end of a file that overflows can be lifted clear of the edge.
        let spare = if buffer.line_count() + SPARE_LINES > self.rows() { self.rows() / 3 } else { 0 };
        self.down.place(self.area, self.scale, self.rows() as f32, (buffer.line_count() + spare) as f32);
        let lines = self.lines(buffer).map(|line| buffer.line(line));
        let widest = lines.map(|line| column_of(line, line.len())).max().unwrap_or(0);
        self.across.place(self.body(), self.scale, self.columns(), widest as f32 + SPARE_COLUMNS);
    }

    pub fn reveal_cursor(&mut self, buffer: &EditBuffer) {
        self.fit(buffer);
        let line = buffer.line_of(buffer.cursor()) as f32;
        let margin = (self.rows() / 8).min(SPARE_LINES) as f32;
        self.down.reveal(line - margin, line + 1.0 + margin);
        self.fit(buffer);
        let column = column_in(buffer, buffer.cursor()) as f32;
        self.across.reveal(column - SPARE_COLUMNS, column + SPARE_COLUMNS);
    }

    /// After a jump, a cursor that is out of view comes to rest with some lines above it.
    pub fn jump_to_cursor(&mut self, buffer: &EditBuffer) {
        self.fit(buffer);
        let line = buffer.line_of(buffer.cursor());
        if !(self.first_line()..self.first_line() + self.rows()).contains(&line) {
            self.down.scroll_to(line.saturating_sub(self.rows() / 3) as f32);
        }
        self.reveal_cursor(buffer);
    }

    /// The lines that show, wholly or in part.
    pub fn lines(&self, buffer: &EditBuffer) -> Range<usize> {
        self.first_line()..(self.first_line() + self.rows() + 2).min(buffer.line_count())
    }

    /// The bytes of a line that show, wholly or in part.
    pub fn shown_of(&self, line: &str) -> Range<usize> {
        let first = self.first_column();
        offset_at(line, first - 2.0)..offset_at(line, first + self.columns() + 2.0)
    }

    /// A line's band, across the gutter and the body.
    pub fn row(&self, line: usize) -> Rect {
        let y = self.top() + (line as f32 - self.first_line() as f32) * self.row_height();
        Rect { y, h: self.row_height(), ..self.area }
    }

    pub fn x_of(&self, column: usize) -> f32 {
        self.left() + (column as f32 - self.first_column()) * self.column_width()
    }

    /// A band of no width at a place in the text.
    pub fn caret(&self, buffer: &EditBuffer, at: usize) -> Rect {
        Rect { x: self.x_of(column_in(buffer, at)).round(), w: 0.0, ..self.row(buffer.line_of(at)) }
    }

    /// It may be past the last line.
    pub fn line_at(&self, spot: Spot) -> usize {
        self.first_line().saturating_add_signed(((spot.y - self.top()) / self.row_height()).floor() as isize)
    }

    pub fn offset_at(&self, buffer: &EditBuffer, spot: Spot) -> usize {
        let line = self.line_at(spot);
        if line >= buffer.line_count() {
            return buffer.whole().end;
        }
        let column = self.first_column() + (spot.x - self.left()) / self.column_width();
        buffer.line_range(line).start + offset_at(buffer.line(line), column)
    }

    fn first_line(&self) -> usize {
        self.down.offset().round() as usize
    }

    fn first_column(&self) -> f32 {
        self.across.offset().round()
    }

    fn columns(&self) -> f32 {
        (self.body().w / self.column_width() - 1.0).floor().max(1.0)
    }

    fn top(&self) -> f32 {
        (self.area.y + self.row_height() / 4.0).round()
    }

    fn left(&self) -> f32 {
        (self.body().x + self.column_width() * 0.75).round()
    }
}

/// The column of a place in the text.
pub fn column_in(buffer: &EditBuffer, at: usize) -> usize {
    let line = buffer.line_of(at);
    column_of(buffer.line(line), at - buffer.line_range(line).start)
}

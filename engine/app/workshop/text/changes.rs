//! What has been typed since the last save.

use super::buffer::EditBuffer;
use crate::app::workshop::view::{LiveMarks, ViewRequest};
use crate::host::game::Micros;
use crate::host::game::time::SECOND;

/// A longer pause in typing starts a new step of undo.
const PAUSE: Micros = SECOND;

/// Edits of one kind in a row are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Letter,
    Space,
    Erase,
    /// It is always a step by itself.
    Command,
}

/// The buffer as it was before an input.
#[derive(Clone, Copy)]
pub struct BeforeEdit {
    cursor: usize,
    has_selection: bool,
    /// The last line that an edit at the selection leaves in its place, counted from 1.
    last_fixed_line: usize,
    line_count: usize,
}

impl BeforeEdit {
    pub fn of(buffer: &EditBuffer) -> Self {
        let start = buffer.selection().start;
        let line = buffer.line_of(start);
        Self {
            cursor: buffer.cursor(),
            has_selection: !buffer.selection().is_empty(),
            last_fixed_line: line + usize::from(start > buffer.line_range(line).start),
            line_count: buffer.line_count(),
        }
    }
}

/// Groups edits into steps of undo, and keeps the game's marks on their lines until the next save.
#[derive(Default)]
pub struct UnsavedEdits {
    /// The latest edit's kind and time, and where it left the cursor.
    latest: Option<(Stroke, Micros, usize)>,
    /// The line after which lines came or went, and how many came.
    shifts: Vec<(usize, isize)>,
}

impl UnsavedEdits {
    pub fn is_empty(&self) -> bool {
        self.latest.is_none()
    }

    pub fn note(
        &mut self,
        before: BeforeEdit,
        buffer: &EditBuffer,
        stroke: Stroke,
        now: Micros,
    ) -> ViewRequest {
        let cursor = buffer.cursor();
        let joins_last = self.latest.replace((stroke, now, cursor)).is_some_and(|(last, then, left_at)| {
            let is_alike = last == stroke || (last, stroke) == (Stroke::Space, Stroke::Letter);
            let follows_on = left_at == before.cursor && !before.has_selection && now <= then + PAUSE;
            is_alike && follows_on && stroke != Stroke::Command
        });
        let added = buffer.line_count() as isize - before.line_count as isize;
        if added != 0 {
            self.shifts.push((before.last_fixed_line, added));
        }
        ViewRequest::Typed { text: buffer.text().to_owned(), cursor, joins_last }
    }

    /// The marks, whose lines are those of the saved text, on the lines of the typed one.
    pub fn carry(&self, live: &LiveMarks) -> LiveMarks {
        let carried = |line: usize| {
            self.shifts.iter().fold(line, |line, &(fixed, added)| match line > fixed {
                true => line.saturating_add_signed(added).max(fixed).max(1),
                false => line,
            })
        };
        let mut live = live.clone();
        live.problems.iter_mut().for_each(|problem| problem.line = carried(problem.line));
        live.glows.iter_mut().for_each(|(line, _)| *line = carried(*line));
        live
    }
}

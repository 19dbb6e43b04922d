//! Where a line's characters stand in the grid of a monospaced font.

use unicode_width::UnicodeWidthChar;

use super::lexer::LONG_LINE;

const TAB_STOP: usize = 4;

/// The column of the byte offset `at`.
pub fn column_of(line: &str, at: usize) -> usize {
    if line.len() > LONG_LINE { at } else { line[..at].chars().fold(0, column_after) }
}

/// The byte offset nearest to a column.
pub fn offset_at(line: &str, column: f32) -> usize {
    if line.len() > LONG_LINE {
        return line.floor_char_boundary(column.round() as usize);
    }
    let mut left = 0;
    for (at, letter) in line.char_indices() {
        let right = column_after(left, letter);
        if column < (left + right) as f32 / 2.0 {
            return at;
        }
        left = right;
    }
    line.len()
}

/// Even a character of no width gets a column, so that it can be seen and deleted.
fn column_after(column: usize, letter: char) -> usize {
    match letter {
        '\t' => (column / TAB_STOP + 1) * TAB_STOP,
        _ => column + letter.width().unwrap_or(1).max(1),
    }
}

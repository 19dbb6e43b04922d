//! The game's name, built of blocks.

use super::Canvas;
use crate::media::scene::{Color, Palette, Rect, RoundedRect};

/// Each digit is a block, and picks its colour.
const BLOCKS: [&str; 5] = [
    "0   0  11   22  3  3 444  55  6   7  ",
    "00 00 1  1 2  2 33 3 4   5  5 6   7  ",
    "0 0 0 1  1 2  2 3 33 44  5555 6   7  ",
    "0   0 1  1 2  2 3  3 4   5  5 6   7  ",
    "0   0  11   22  3  3 4   5  5 666 777",
];
pub const COLUMNS: i32 = BLOCKS[0].len() as i32;
pub const ROWS: i32 = BLOCKS.len() as i32;

pub fn draw(canvas: &mut Canvas, whole: Rect, palette: &Palette) {
    let cell = whole.h / ROWS as f32;
    let side = cell - (cell / 12.0).round();
    let Palette { bright, red, orange, yellow, green, cyan, blue, purple, .. } = *palette;
    let colors = [purple, bright.mix(yellow, 0.25), yellow, orange, red, green, cyan, blue];
    for (row, line) in BLOCKS.iter().enumerate() {
        for (column, digit) in line.bytes().enumerate().filter(|(_, digit)| digit.is_ascii_digit()) {
            let color = colors[usize::from(digit - b'0')];
            let area = Rect::new(whole.x + column as f32 * cell, whole.y + row as f32 * cell, side, side);
            let block =
                RoundedRect::new(area, color.mix(Color::WHITE, 0.2)).fading_to(color.mix(Color::BLACK, 0.12));
            canvas.shape(block.rounded(cell / 6.0));
        }
    }
}

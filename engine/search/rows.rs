//! A board as a list of row masks, from the bottom.

use crate::game::{Point, Shape};

/// The mask of a full row.
pub fn full(width: i32) -> u64 {
    u64::MAX.unbounded_shr((64 - width) as u32)
}

/// A mask moved `by` columns to the right.
#[inline]
pub fn shifted(mask: u64, by: i32) -> u64 {
    if by >= 0 { mask.unbounded_shl(by as u32) } else { mask.unbounded_shr(by.unsigned_abs()) }
}

/// The rows up to the highest that holds anything.
pub fn trimmed(rows: &[u64]) -> &[u64] {
    &rows[..rows.iter().rposition(|row| *row != 0).map_or(0, |index| index + 1)]
}

/// Fills a shape's cells, with the bottom-left corner of their bounds at `corner`.
#[inline]
pub fn stamp(rows: &mut Vec<u64>, shape: &Shape, corner: Point) {
    for (mask, index) in shape.masks().iter().zip(corner.y as usize - 1..) {
        while rows.len() <= index {
            rows.push(0);
        }
        rows[index] |= mask << (corner.x - 1);
    }
}

/// The index of each set bit, lowest first.
#[inline]
pub fn bits(mut mask: u64) -> impl Iterator<Item = i32> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as i32)?;
        mask &= mask - 1;
        Some(index)
    })
}

//! Where a piece fits on one board, a row of positions at a time.

use super::rows::{self, shifted};
use super::{Mover, Spot};
use crate::game::{Facing, Kick, MAX_SIDE, Pattern, Point};

/// A mask of corners for each facing and row. Row 0 is the one below a board with no floor.
pub(super) type Planes = [[u64; 2 * MAX_SIDE as usize + 2]; 4];

pub(super) const NOWHERE: Planes = [[0; _]; _];

pub(super) struct Room<'a> {
    pub mover: &'a Mover,
    rows: &'a [u64],
    /// Filled for the first of each set of twins, up to `sky`.
    free: &'a Planes,
    /// The lowest row above the stack.
    pub sky: i32,
    /// The lowest row that a corner can be in.
    pub bottom: i32,
}

impl<'a> Room<'a> {
    #[inline]
    pub fn new(mover: &'a Mover, rows: &'a [u64], free: &'a mut Planes) -> Self {
        let rows = rows::trimmed(rows);
        for (facing, form) in
            mover.forms.iter().enumerate().filter(|(index, form)| form.twin as usize == *index)
        {
            for (y, free) in free[facing][..=rows.len() + 1].iter_mut().enumerate() {
                let blocked = |cell: &Point| {
                    rows.get((y + cell.y as usize).wrapping_sub(1)).map_or(0, |row| row >> cell.x)
                };
                *free = form.columns & !form.cells.iter().map(blocked).fold(0, |a, b| a | b);
            }
        }
        Self { mover, rows, free, sky: rows.len() as i32 + 1, bottom: i32::from(mover.size.floor) }
    }

    /// The corners in row `y` at which the piece fits.
    #[inline]
    pub fn free(&self, facing: Facing, y: i32) -> u64 {
        let form = self.mover.form(facing);
        let is_inside = y >= self.bottom && y <= form.highest;
        if is_inside { self.free[form.twin as usize][y.min(self.sky) as usize] } else { 0 }
    }

    pub fn fits(&self, spot: Spot) -> bool {
        self.free(spot.facing, spot.corner.y) & spot.bit() != 0
    }

    /// Of the corners `from` in row `y`, those that a kick turns to `facing`.
    #[inline]
    pub fn kicked(&self, from: u64, y: i32, kick: &Kick, facing: Facing) -> u64 {
        let fitting = from & shifted(self.free(facing, y + kick.by.y), -kick.by.x);
        kick.unless.iter().fold(fitting, |left, pattern| left & !self.matching(pattern, y))
    }

    /// The corners in row `y` round which the cells match.
    fn matching(&self, pattern: &Pattern, y: i32) -> u64 {
        let empty = |offset: &Point| shifted(self.empty_cells(y + offset.y), -offset.x);
        pattern
            .free
            .iter()
            .map(empty)
            .chain(pattern.blocked.iter().map(|at| !empty(at)))
            .fold(!0, |a, b| a & b)
    }

    fn empty_cells(&self, y: i32) -> u64 {
        let size = self.mover.size;
        let filled = self.rows.get((y as usize).wrapping_sub(1)).copied().unwrap_or(0);
        if (self.bottom..=size.rows()).contains(&y) { rows::full(size.width) & !filled } else { 0 }
    }
}

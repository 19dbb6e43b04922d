//! Anti-aliased polygons, which may be concave.

use std::ops::Range;

use super::canvas::{Canvas, blend_span, weight};
use crate::media::scene::{Color, Spot};

/// Each row of pixels is measured along this many level lines.
const LINES_IN_A_ROW: u32 = 16;
/// Each line is measured in this many steps to a pixel, which makes a full pixel's coverage 256.
const STEPS_IN_A_PIXEL: i32 = 256 / LINES_IN_A_ROW as i32;

impl Canvas<'_> {
    /// Fills the outline that goes through the corners and back to the first. Where the outline
    /// crosses itself, a part that it encloses twice is a hole.
    pub fn polygon(&mut self, corners: &[Spot], color: Color) {
        if !corners.iter().all(|corner| corner.x.is_finite() && corner.y.is_finite()) {
            return;
        }
        let extent = |along: fn(&Spot) -> f32| {
            let least = corners.iter().map(along).fold(f32::MAX, f32::min);
            let most = corners.iter().map(along).fold(f32::MIN, f32::max);
            least.floor() as i32..most.ceil() as i32
        };
        let columns = self.columns(extent(|corner| corner.x));
        let mut row = PolygonRow::default();
        for y in self.rows(extent(|corner| corner.y)) {
            row.measure(corners, y as f32, &columns);
            let mut start = columns.start;
            let mut coverage = 0;
            for change in &row.changes {
                let end = change.column.min(columns.end);
                if end > start {
                    blend_span(
                        self.span(y, start..end),
                        color.bits(),
                        (coverage as u32 * weight(color.a)) >> 8,
                    );
                }
                start = end;
                coverage += change.amount;
            }
        }
    }
}

/// From this column of a row on, each pixel is covered by so much more, out of 256.
struct CoverageChange {
    column: i32,
    amount: i32,
}

/// How a polygon covers one row of pixels. It is used again for each row, from the top down.
#[derive(Default)]
struct PolygonRow {
    /// From left to right.
    changes: Vec<CoverageChange>,
    /// The rows that end above this level are like the one that was measured.
    same_until: Option<f32>,
    edges: Vec<(Spot, Spot)>,
    crossings: Vec<i32>,
}

impl PolygonRow {
    /// Notes where the polygon begins and ends along each line of the row at `top`.
    fn measure(&mut self, corners: &[Spot], top: f32, columns: &Range<i32>) {
        if self.same_until.is_some_and(|level| top + 1.0 <= level) {
            return;
        }
        let edges = corners.iter().copied().zip(corners.iter().copied().cycle().skip(1));
        self.edges.clear();
        self.edges.extend(edges.filter(|(from, to)| from.y.min(to.y) < top + 1.0 && from.y.max(to.y) > top));
        // Most rows of a block are crossed only by upright edges. There one line stands for them all,
        // and nothing changes before the next corner.
        let is_upright = |(from, to): &(Spot, Spot)| {
            from.x == to.x && from.y.min(to.y) <= top && from.y.max(to.y) >= top + 1.0
        };
        let is_plain = self.edges.iter().all(is_upright);
        let levels_below = corners.iter().map(|corner| corner.y).filter(|y| *y > top);
        self.same_until = is_plain.then(|| levels_below.fold(f32::MAX, f32::min));
        let lines = if is_plain { 1 } else { LINES_IN_A_ROW };
        self.changes.clear();
        for line in 0..lines {
            let y = top + (line as f32 + 0.5) / LINES_IN_A_ROW as f32;
            self.measure_line(y, (LINES_IN_A_ROW / lines) as i32, columns);
        }
        self.changes.sort_unstable_by_key(|change| change.column);
    }

    /// `share` is how many of the row's lines this one stands for.
    fn measure_line(&mut self, y: f32, share: i32, columns: &Range<i32>) {
        self.crossings.clear();
        for (from, to) in self.edges.iter().filter(|(from, to)| (from.y <= y) != (to.y <= y)) {
            let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            let steps = x.clamp(columns.start as f32, columns.end as f32) * STEPS_IN_A_PIXEL as f32;
            // Adding a half rounds it, since no column is negative.
            self.crossings.push((steps + 0.5) as i32);
        }
        self.crossings.sort_unstable();
        for (steps, sign) in self.crossings.iter().zip([share, -share].iter().cycle()) {
            let (column, part) = (steps / STEPS_IN_A_PIXEL, steps % STEPS_IN_A_PIXEL);
            add_change(&mut self.changes, column, sign * (STEPS_IN_A_PIXEL - part));
            add_change(&mut self.changes, column + 1, sign * part);
        }
    }
}

/// Neighbouring lines mostly cross the same columns, so merging their changes leaves few to sort.
fn add_change(changes: &mut Vec<CoverageChange>, column: i32, amount: i32) {
    const RECENT: usize = 8;
    match changes.iter_mut().rev().take(RECENT).find(|change| change.column == column) {
        Some(change) => change.amount += amount,
        None => changes.push(CoverageChange { column, amount }),
    }
}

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
        let mut changes = Vec::new();
        for y in self.rows(extent(|corner| corner.y)) {
            changes.clear();
            measure_row(corners, y as f32, &columns, &mut changes);
            changes.sort_unstable_by_key(|change| change.column);
            let mut start = columns.start;
            let mut coverage = 0;
            for change in &changes {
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

/// Notes where the polygon begins and ends along each line of the row at `top`.
fn measure_row(corners: &[Spot], top: f32, columns: &Range<i32>, changes: &mut Vec<CoverageChange>) {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let edges: Vec<_> =
        edges.filter(|(from, to)| from.y.min(to.y) < top + 1.0 && from.y.max(to.y) > top).collect();
    // Most rows of a block are crossed only by upright edges, and there one line stands for them all.
    let is_upright = |(from, to): &(&Spot, &Spot)| {
        from.x == to.x && from.y.min(to.y) <= top && from.y.max(to.y) >= top + 1.0
    };
    let lines = if edges.iter().all(is_upright) { 1 } else { LINES_IN_A_ROW };
    let share = (LINES_IN_A_ROW / lines) as i32;
    let mut crossings = Vec::new();
    for line in 0..lines {
        let y = top + (line as f32 + 0.5) / LINES_IN_A_ROW as f32;
        crossings.clear();
        for (from, to) in edges.iter().filter(|(from, to)| (from.y <= y) != (to.y <= y)) {
            let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            crossings
                .push((x.clamp(columns.start as f32, columns.end as f32) * STEPS_IN_A_PIXEL as f32).round()
                    as i32);
        }
        crossings.sort_unstable();
        for (steps, sign) in crossings.iter().zip([share, -share].iter().cycle()) {
            let (column, part) = (steps / STEPS_IN_A_PIXEL, steps % STEPS_IN_A_PIXEL);
            changes.push(CoverageChange { column, amount: sign * (STEPS_IN_A_PIXEL - part) });
            changes.push(CoverageChange { column: column + 1, amount: sign * part });
        }
    }
}

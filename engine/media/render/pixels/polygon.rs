//! Anti-aliased polygons, which may be concave.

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
        // How much more of each pixel is covered than of the one before it.
        let mut changes = vec![0; columns.len() + 2];
        for y in self.rows(extent(|corner| corner.y)) {
            changes.fill(0);
            measure_row(corners, y as f32, columns.start as f32, &mut changes);
            let mut rest = self.span(y, columns.clone());
            let mut coverage = 0;
            for run in changes[..columns.len()].chunk_by(|_, next| *next == 0) {
                coverage += run[0];
                let (pixels, after) = rest.split_at_mut(run.len());
                blend_span(pixels, color.bits(), (coverage as u32 * weight(color.a)) >> 8);
                rest = after;
            }
        }
    }
}

/// Adds up where the polygon begins and ends along each line of the row at `top`. The first of
/// `changes` is for the pixel at `left`, and the last two are spare.
fn measure_row(corners: &[Spot], top: f32, left: f32, changes: &mut [i32]) {
    let width = (changes.len() - 2) as f32;
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let edges: Vec<_> =
        edges.filter(|(from, to)| from.y.min(to.y) < top + 1.0 && from.y.max(to.y) > top).collect();
    let mut crossings = Vec::new();
    for line in 0..LINES_IN_A_ROW {
        let y = top + (line as f32 + 0.5) / LINES_IN_A_ROW as f32;
        crossings.clear();
        for (from, to) in edges.iter().filter(|(from, to)| (from.y <= y) != (to.y <= y)) {
            let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
            crossings.push(((x - left).clamp(0.0, width) * STEPS_IN_A_PIXEL as f32).round() as i32);
        }
        crossings.sort_unstable();
        for (steps, sign) in crossings.iter().zip([1, -1].iter().cycle()) {
            let (pixel, part) = ((steps / STEPS_IN_A_PIXEL) as usize, steps % STEPS_IN_A_PIXEL);
            changes[pixel] += sign * (STEPS_IN_A_PIXEL - part);
            changes[pixel + 1] += sign * part;
        }
    }
}

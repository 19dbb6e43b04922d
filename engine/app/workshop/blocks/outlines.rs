//! The notched outlines of blocks.

use super::figures::BlockFace;
use super::metrics::Metrics;
use crate::media::scene::{Rect, Spot};
use crate::tools::syntax::blocks::BlockShape;

const DOME_CORNERS: usize = 10;

/// The corners of a hat, a statement, a C-block or a ring, clockwise.
pub fn stacked(area: Rect, face: &BlockFace, metrics: Metrics) -> Vec<Spot> {
    let is_value = face.shape.is_value();
    let radius = metrics.px(if is_value { 8.0 } else { 4.0 });
    let mut path = OutlinePath { corners: Vec::new(), metrics, radius };
    for (index, bar) in face.bars.iter().enumerate() {
        let bar = bar.moved(Spot::new(area.x, area.y));
        let (is_first, is_last) = (index == 0, index + 1 == face.bars.len());
        let top_left = Spot::new(if is_first { area.x } else { area.x + face.arm }, bar.y);
        let bottom_left = Spot::new(if is_last { area.x } else { area.x + face.arm }, bar.end().y);
        if is_first && face.shape == BlockShape::Hat {
            path.dome(top_left);
        } else {
            path.round(top_left);
            if !(is_first && is_value) {
                path.straight(path.notch(top_left));
            }
        }
        path.round(Spot::new(bar.end().x, bar.y));
        path.round(bar.end());
        let is_closed_hat = face.shape == BlockShape::Hat && !is_first;
        if !(is_last && (is_value || is_closed_hat || face.shape == BlockShape::Cap)) {
            path.straight(path.notch(bottom_left).into_iter().rev());
        }
        path.round(bottom_left);
    }
    path.finish()
}

pub fn hexagon(area: Rect, metrics: Metrics) -> Vec<Spot> {
    let point = (area.h / 2.0).min(metrics.px(12.0));
    let (end, middle) = (area.end(), area.center().y);
    vec![
        Spot::new(area.x, middle),
        Spot::new(area.x + point, area.y),
        Spot::new(end.x - point, area.y),
        Spot::new(end.x, middle),
        Spot::new(end.x - point, end.y),
        Spot::new(area.x + point, end.y),
    ]
}

/// A clockwise outline with each edge moved inwards by `distance`, or outwards if that is negative.
pub fn inset(corners: &[Spot], distance: f32) -> Vec<Spot> {
    let moved = |(before, corner, after): (Spot, Spot, Spot)| {
        let (into, out_of) = (direction(before, corner), direction(corner, after));
        let reach = distance / (1.0 + into.x * out_of.x + into.y * out_of.y).max(0.5);
        Spot::new(corner.x - (into.y + out_of.y) * reach, corner.y + (into.x + out_of.x) * reach)
    };
    with_neighbours(corners).map(moved).collect()
}

fn with_neighbours<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T, T)> {
    let count = ring.len();
    (0..count).map(move |index| (ring[(index + count - 1) % count], ring[index], ring[(index + 1) % count]))
}

fn direction(from: Spot, to: Spot) -> Spot {
    let length = from.distance(to).max(f32::EPSILON);
    Spot::new((to.x - from.x) / length, (to.y - from.y) / length)
}

/// An outline in the making. Each corner says whether it is to be rounded.
struct OutlinePath {
    corners: Vec<(Spot, bool)>,
    metrics: Metrics,
    radius: f32,
}

impl OutlinePath {
    fn round(&mut self, corner: Spot) {
        self.corners.push((corner, true));
    }

    fn straight(&mut self, corners: impl IntoIterator<Item = Spot>) {
        self.corners.extend(corners.into_iter().map(|corner| (corner, false)));
    }

    /// The dip in an edge that starts at `left`. In a lower edge it is the tab that fills the next notch.
    fn notch(&self, left: Spot) -> [Spot; 4] {
        let depth = self.metrics.px(5.0);
        [(11.0, 0.0), (17.0, depth), (29.0, depth), (35.0, 0.0)]
            .map(|(along, down)| Spot::new(left.x + self.metrics.px(along), left.y + down))
    }

    fn dome(&mut self, left: Spot) {
        let (width, height) = (self.metrics.px(76.0), self.metrics.dome());
        let along = (0..=DOME_CORNERS).map(|step| step as f32 / DOME_CORNERS as f32);
        self.straight(along.map(|t| Spot::new(left.x + width * t, left.y - height * 4.0 * t * (1.0 - t))));
    }

    fn finish(self) -> Vec<Spot> {
        let mut outline = Vec::new();
        for ((before, _), (corner, is_round), (after, _)) in with_neighbours(&self.corners) {
            if !is_round {
                outline.push(corner);
                continue;
            }
            let (back, on) = (direction(corner, before), direction(corner, after));
            let radius = self.radius.min(corner.distance(before).min(corner.distance(after)) * 0.45);
            outline.extend([(1.0, 0.0), (0.29, 0.29), (0.0, 1.0)].map(|(backwards, onwards)| {
                let x = corner.x + (back.x * backwards + on.x * onwards) * radius;
                Spot::new(x, corner.y + (back.y * backwards + on.y * onwards) * radius)
            }));
        }
        outline
    }
}

//! Finds the characters, half blocks or dots that a polygon covers.

use crate::media::render::layout::Area;
use crate::media::scene::{Rect, Spot};

/// The places in `room` whose middles are inside the outline. A polygon too small to hold any
/// middle gets the place that it is in, so that it never vanishes.
pub fn places(corners: &[Spot], room: Area) -> Vec<(i32, i32)> {
    let bounds = Rect::enclosing(corners);
    let mut places = Vec::new();
    for y in room.y.max(bounds.y.floor() as i32)..room.bottom().min(bounds.end().y.ceil() as i32) {
        for [start, end] in crossings(corners, y as f32 + 0.5).as_chunks().0 {
            let columns = room.x.max(start.round() as i32)..room.right().min(end.round() as i32);
            places.extend(columns.map(|x| (x, y)));
        }
    }
    let x = bounds.center().x.floor() as i32;
    let y = bounds.center().y.floor() as i32;
    if places.is_empty() && room.contains(x, y) {
        places.push((x, y));
    }
    places
}

/// Where the outline crosses a level line, from left to right.
fn crossings(corners: &[Spot], y: f32) -> Vec<f32> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let mut crossings: Vec<_> = edges
        .filter(|(from, to)| (from.y <= y) != (to.y <= y))
        .map(|(from, to)| from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y))
        .collect();
    crossings.sort_by(f32::total_cmp);
    crossings
}

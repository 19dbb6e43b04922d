//! What the renderer will spend on a picture, worked out before it is painted.

use std::collections::HashSet;
use std::sync::Arc;

use crate::media::scene::{Item, Rect, Spot, Texture};

/// How many times over a picture may paint its view.
const MAX_COATS: f32 = 200.0;
/// How many times the slanted and curved edges of a picture may cross its view.
const MAX_CROSSINGS: f32 = 1500.0;
/// What spills far beyond the view is off the screen, and costs nothing.
const MAX_COATS_EACH: f32 = 12.0;
const MAX_CROSSINGS_EACH: f32 = 4.0;
/// A polygon's edge is as slow to paint as a strip of this width.
const EDGE_WIDTH: f32 = 8.0;
/// The share of a slanted edge's time that an upright one takes.
const UPRIGHT_EDGE: f32 = 0.1;

/// The renderer's work on the items of one picture so far.
///
/// It fills an area at one speed and finds an edge at another, row by row. So a long, thin shape is slow
/// although it covers nothing.
#[derive(Default)]
pub struct Paint {
    /// In square units.
    area: f32,
    /// In units.
    edges: f32,
    /// The edges that are upright only as long as the board is.
    edges_on_board: f32,
    /// Each texture is painted once for each size that it is used at. These are the addresses and sizes.
    textures: HashSet<(usize, u32)>,
}

impl Paint {
    pub fn add(&mut self, item: &Item, view: Rect, is_on_board: bool) {
        let most_area = MAX_COATS_EACH * view.w * view.h;
        let length = |length: f32| length.min(MAX_CROSSINGS_EACH * view.w.max(view.h));
        self.area += area_of(item).min(most_area);
        match item {
            Item::Cell { size, texture, .. } => self.add_texture(texture, *size, most_area),
            Item::Preview(preview) => {
                preview
                    .cells
                    .iter()
                    .for_each(|(.., texture)| self.add_texture(texture, preview.size, most_area));
            }
            Item::Polygon { corners, .. } => {
                let outline = outline_length(corners, view.w + view.h);
                self.area += EDGE_WIDTH * outline;
                self.edges += outline;
            }
            Item::Shape { shape, .. } => {
                let edge = length(shape.area.w.hypot(shape.area.h) + shape.blur);
                let share = if shape.angle == 0.0 { UPRIGHT_EDGE } else { 1.0 };
                self.edges += share * edge + length(2.0 * shape.radius.min(shape.area.w.min(shape.area.h)));
                self.edges_on_board += if is_on_board { (1.0 - share) * edge } else { 0.0 };
            }
            Item::Line { from, to, .. } => self.edges += length((to.x - from.x).hypot(to.y - from.y)),
            Item::Dot { .. } | Item::Text(_) | Item::Sprite { .. } => {}
        }
    }

    /// The limit that the picture is over, if any. `what` is the kind of picture.
    pub fn excess(&self, view: Rect, is_board_turned: bool, what: &str) -> Option<String> {
        let edges = self.edges + if is_board_turned { self.edges_on_board } else { 0.0 };
        if self.area > MAX_COATS * view.w * view.h {
            Some(format!("painting one {what} {MAX_COATS} times over"))
        } else if edges > MAX_CROSSINGS * view.w.max(view.h) {
            Some(format!("lines and edges that cross one {what} {MAX_CROSSINGS} times"))
        } else {
            None
        }
    }

    fn add_texture(&mut self, texture: &Arc<Texture>, size: f32, most_area: f32) {
        if self.textures.insert((Arc::as_ptr(texture) as usize, size.to_bits())) {
            let coats: f32 = texture.items.iter().map(|item| area_of(item).min(1.0)).sum();
            self.area += coats * (size * size).min(most_area);
        }
    }
}

/// No edge counts for more than `longest`, since the rest of it is off the screen.
fn outline_length(corners: &[Spot], longest: f32) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(from, to)| (to.x - from.x).hypot(to.y - from.y).min(longest)).sum()
}

/// An item's area in square units, weighted by how slow its kind is to draw.
fn area_of(item: &Item) -> f32 {
    match item {
        Item::Cell { size, .. } => size * size,
        Item::Preview(preview) => preview.cells.len() as f32 * preview.size * preview.size,
        Item::Shape { shape, .. } => {
            let soft = if shape.blur > 0.0 || shape.radius > 1.0 { 4.0 } else { 1.0 };
            soft * (shape.area.w + shape.blur) * (shape.area.h + shape.blur)
        }
        Item::Polygon { corners, .. } => {
            let area = Rect::enclosing(corners);
            area.w * area.h
        }
        Item::Line { from, to, thickness, .. } => {
            ((to.x - from.x).hypot(to.y - from.y) + thickness) * thickness.max(0.2)
        }
        Item::Dot { radius, .. } => 16.0 * radius * radius,
        Item::Text(text) => 8.0 * text.size * text.size * text.text.len() as f32,
        Item::Sprite { area, .. } => (area.w + area.h).powi(2),
    }
}

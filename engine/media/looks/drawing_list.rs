//! One frame's drawing, as it builds up.

use crate::host::script::Fault;
use crate::media::scene::{Backdrop, BoardView, DrawLayer, Item, Motion, Rect, Spot};

const MAX_ITEMS: usize = 50_000;
const MAX_TEXTURE_ITEMS: usize = 300;
/// How many times over a frame may paint its view. The renderer's time follows this.
const MAX_COATS: f32 = 200.0;
/// What spills far beyond the view is off the screen, and costs nothing.
const MAX_COATS_EACH: f32 = 12.0;
/// A polygon's edge is as slow to paint as a strip of this width.
const EDGE_WIDTH: f32 = 8.0;

/// What a [`DrawingList`] is a picture of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Picture {
    #[default]
    Frame,
    Texture,
    Sky,
}

/// The items of one frame, texture or sky, in the order of drawing. It refuses more than the renderer
/// could paint in time.
#[derive(Default)]
pub struct DrawingList {
    /// Each run of items, and whether it moves with the board.
    runs: Vec<(bool, Vec<Item>)>,
    pub on_board: bool,
    pub motion: Motion,
    pub picture: Picture,
    well: Rect,
    bounds: Rect,
    items: usize,
    painted: f32,
}

impl DrawingList {
    pub fn for_board(well: Rect) -> Self {
        let motion = Motion { pivot: well.center(), ..Motion::default() };
        Self { well, bounds: well.inset(-1.0), motion, ..Self::default() }
    }

    pub fn for_texture() -> Self {
        Self { picture: Picture::Texture, bounds: Rect::new(0.0, 0.0, 1.0, 1.0), ..Self::default() }
    }

    pub fn for_sky(bounds: Rect) -> Self {
        Self { picture: Picture::Sky, bounds, ..Self::default() }
    }

    pub fn set_bounds(&mut self, bounds: Rect) -> Result<(), Fault> {
        if self.picture == Picture::Sky {
            return Err(Fault::new("view does not work in the sky, which always fills the window"));
        }
        self.bounds = bounds;
        self.check()
    }

    pub fn add(&mut self, item: Item) -> Result<(), Fault> {
        self.items += match &item {
            Item::Preview(preview) => preview.cells.len(),
            Item::Polygon { corners, .. } => corners.len(),
            _ => 1,
        };
        if let Item::Polygon { corners, .. } = &item {
            self.painted += EDGE_WIDTH * outline_length(corners, self.bounds.w + self.bounds.h);
        }
        self.painted += paint_used(&item).min(MAX_COATS_EACH * self.bounds.w * self.bounds.h);
        match self.runs.last_mut() {
            Some((on_board, items)) if *on_board == self.on_board => items.push(item),
            _ => self.runs.push((self.on_board, vec![item])),
        }
        self.check()
    }

    fn check(&self) -> Result<(), Fault> {
        let (what, most) = match self.picture {
            Picture::Frame => ("frame", MAX_ITEMS),
            Picture::Texture => ("texture", MAX_TEXTURE_ITEMS),
            Picture::Sky => ("sky", MAX_ITEMS),
        };
        if self.items > most {
            return Err(format!("the looks went over the limit of {most} things in one {what}").into());
        }
        if self.painted > MAX_COATS * self.bounds.w * self.bounds.h {
            return Err(format!(
                "the looks went over the limit of painting one {what} {MAX_COATS} times over"
            )
            .into());
        }
        Ok(())
    }

    pub fn into_items(self) -> Vec<Item> {
        self.runs.into_iter().flat_map(|(_, items)| items).collect()
    }

    pub fn into_backdrop(self) -> Backdrop {
        Backdrop { bounds: self.bounds, items: self.into_items() }
    }

    pub fn into_view(self) -> BoardView {
        let layer = |(on_board, items)| DrawLayer {
            motion: if on_board { self.motion } else { Motion::default() },
            items,
        };
        BoardView { bounds: self.bounds, well: self.well, layers: self.runs.into_iter().map(layer).collect() }
    }
}

/// No edge counts for more than `longest`, since the rest of it is off the screen.
fn outline_length(corners: &[Spot], longest: f32) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(from, to)| (to.x - from.x).hypot(to.y - from.y).min(longest)).sum()
}

/// An item's area in square units, weighted by how slow its kind is to draw.
fn paint_used(item: &Item) -> f32 {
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

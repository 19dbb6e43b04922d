//! One frame's drawing, as it builds up.

use crate::host::script::Fault;
use crate::media::scene::{BoardView, Item, Layer, Motion, Rect};

const MAX_ITEMS: usize = 50_000;
const MAX_TEXTURE_ITEMS: usize = 300;
/// How many times over a frame may paint its view. The renderer's time follows this.
const MAX_COATS: f32 = 200.0;
/// What spills far beyond the view is off the screen, and costs nothing.
const MAX_COATS_EACH: f32 = 12.0;

/// The items of one frame or one texture, in the order of drawing. It refuses more than the renderer
/// could paint in time.
#[derive(Default)]
pub struct DrawingList {
    /// Each run of items, and whether it moves with the board.
    runs: Vec<(bool, Vec<Item>)>,
    pub on_board: bool,
    pub motion: Motion,
    pub is_texture: bool,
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
        Self { is_texture: true, bounds: Rect::new(0.0, 0.0, 1.0, 1.0), ..Self::default() }
    }

    pub fn set_bounds(&mut self, bounds: Rect) -> Result<(), Fault> {
        self.bounds = bounds;
        self.check()
    }

    pub fn add(&mut self, item: Item) -> Result<(), Fault> {
        self.items += if let Item::Preview(preview) = &item { preview.cells.len() } else { 1 };
        self.painted += paint_used(&item).min(MAX_COATS_EACH * self.bounds.w * self.bounds.h);
        match self.runs.last_mut() {
            Some((on_board, items)) if *on_board == self.on_board => items.push(item),
            _ => self.runs.push((self.on_board, vec![item])),
        }
        self.check()
    }

    fn check(&self) -> Result<(), Fault> {
        let (what, most) =
            if self.is_texture { ("texture", MAX_TEXTURE_ITEMS) } else { ("frame", MAX_ITEMS) };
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

    pub fn into_view(self) -> BoardView {
        let layer = |(on_board, items)| Layer {
            motion: if on_board { self.motion } else { Motion::default() },
            items,
        };
        BoardView { bounds: self.bounds, well: self.well, layers: self.runs.into_iter().map(layer).collect() }
    }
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
        Item::Line { from, to, thickness, .. } => {
            ((to.x - from.x).hypot(to.y - from.y) + thickness) * thickness.max(0.2)
        }
        Item::Dot { radius, .. } => 16.0 * radius * radius,
        Item::Text(text) => 8.0 * text.size * text.size * text.text.len() as f32,
        Item::Sprite { area, .. } => (area.w + area.h).powi(2),
    }
}

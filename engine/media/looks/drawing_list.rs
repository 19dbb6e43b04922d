//! One frame's drawing, as it builds up.

use super::paint::Paint;
use crate::host::script::Fault;
use crate::media::scene::{Backdrop, BoardView, DrawLayer, Item, Motion, Rect};

const MAX_ITEMS: usize = 50_000;
const MAX_TEXTURE_ITEMS: usize = 300;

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
    paint: Paint,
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

    /// Turns the board, with all that has been drawn on it already.
    pub fn turn_board(&mut self, radians: f32) -> Result<(), Fault> {
        self.motion.angle += radians;
        self.check()
    }

    pub fn add(&mut self, item: Item) -> Result<(), Fault> {
        self.items += match &item {
            Item::Preview(preview) => preview.cells.len(),
            Item::Polygon { corners, .. } => corners.len(),
            _ => 1,
        };
        self.paint.add(&item, self.bounds, self.on_board);
        match self.runs.last_mut() {
            Some((on_board, items)) if *on_board == self.on_board => items.push(item),
            _ => self.runs.push((self.on_board, vec![item])),
        }
        self.check()
    }

    pub fn latest(&self) -> Option<&Item> {
        self.runs.last()?.1.last()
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
        match self.paint.excess(self.bounds, self.motion.angle != 0.0, what) {
            Some(limit) => Err(format!("the looks went over the limit of {limit}").into()),
            None => Ok(()),
        }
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

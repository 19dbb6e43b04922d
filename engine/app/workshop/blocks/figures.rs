//! Blocks that have been given their places: a flat list to paint, to search and to point at.

use std::ops::Range;

use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Rect, Spot};
use crate::tools::syntax::blocks::{BlockShape, Gap};

/// Figures from back to front, which is also the order of the file, and the room that they take.
#[derive(Clone, Debug, Default)]
pub struct Figures {
    pub list: Vec<Figure>,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub area: Rect,
    pub kind: FigureKind,
}

#[derive(Clone, Debug)]
pub enum FigureKind {
    Block(BlockFace),
    Words {
        text: String,
        pen: Pen,
    },
    Slot(SlotFace),
    /// The + of the addition at this offset.
    Add {
        offset: usize,
        color: Color,
    },
    /// It has no height, and is not painted.
    Gap(Gap),
    /// The arrow that folds the block which starts at this offset.
    Fold {
        start: usize,
        is_folded: bool,
    },
    /// The ground of a problem's message.
    Callout(Color),
}

#[derive(Clone, Debug)]
pub struct BlockFace {
    /// A ghost has none.
    pub range: Option<Range<usize>>,
    pub shape: BlockShape,
    pub color: Color,
    /// Its solid parts, from its own corner. There is a mouth between each two.
    pub bars: Vec<Rect>,
    /// The width of the arm that joins the bars.
    pub arm: f32,
}

#[derive(Clone, Debug)]
pub struct SlotFace {
    pub range: Range<usize>,
    pub look: SlotLook,
    pub color: Color,
    pub takes_reporters: bool,
    pub is_removable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotLook {
    /// White, for typing.
    Field,
    Menu,
    /// A name from which reporters are dragged.
    Pill,
    /// The words of a note.
    Bare,
    Hole,
    BooleanHole,
    /// A reporter lies on it.
    Covered,
}

/// What a press can land on.
#[derive(Clone, Debug, PartialEq)]
pub enum Handle {
    Block(Range<usize>),
    Slot(Range<usize>),
    /// The − of the socket with this range.
    Remove(Range<usize>),
    Add(usize),
    Fold(usize),
}

impl Figures {
    pub fn sized(width: f32, height: f32) -> Self {
        Self { list: Vec::new(), width, height }
    }

    /// One figure that takes all the room.
    pub fn of(kind: FigureKind, width: f32, height: f32) -> Self {
        Self { list: vec![Figure { area: Rect::new(0.0, 0.0, width, height), kind }], width, height }
    }

    /// Puts others in front of these, and grows to hold them.
    pub fn put(&mut self, others: Self, at: Spot) {
        self.width = self.width.max(at.x + others.width);
        self.height = self.height.max(at.y + others.height);
        let moved = |figure: Figure| Figure { area: figure.area.moved(at), ..figure };
        self.list.extend(others.list.into_iter().map(moved));
    }

    pub fn put_below(&mut self, others: Self, x: f32) {
        self.put(others, Spot::new(x, self.height));
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = (Rect, &BlockFace)> {
        self.list.iter().filter_map(|figure| match &figure.kind {
            FigureKind::Block(face) => Some((figure.area, face)),
            _ => None,
        })
    }

    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (Rect, &SlotFace)> {
        self.list.iter().filter_map(|figure| match &figure.kind {
            FigureKind::Slot(face) => Some((figure.area, face)),
            _ => None,
        })
    }

    pub fn gaps(&self) -> impl Iterator<Item = (Rect, Gap)> {
        self.list.iter().filter_map(|figure| match figure.kind {
            FigureKind::Gap(gap) => Some((figure.area, gap)),
            _ => None,
        })
    }

    pub fn block(&self, range: &Range<usize>) -> Option<(Rect, &BlockFace)> {
        self.blocks().find(|(_, face)| face.range.as_ref() == Some(range))
    }

    pub fn slot(&self, range: &Range<usize>) -> Option<(Rect, &SlotFace)> {
        self.slots().find(|(_, face)| face.range == *range)
    }

    /// The frontmost block at a spot.
    pub fn block_at(&self, spot: Spot) -> Option<Range<usize>> {
        self.blocks().rev().find(|(area, face)| face.covers(*area, spot))?.1.range.clone()
    }

    pub fn handle_at(&self, spot: Spot) -> Option<Handle> {
        self.list.iter().rev().find_map(|figure| figure.handle_at(spot))
    }

    pub fn area_of(&self, handle: &Handle) -> Option<Rect> {
        self.list.iter().find(|figure| figure.handle().as_ref() == Some(handle)).map(|figure| figure.area)
    }
}

impl Figure {
    pub fn handle(&self) -> Option<Handle> {
        match &self.kind {
            FigureKind::Block(face) => face.range.clone().map(Handle::Block),
            FigureKind::Slot(face) => Some(Handle::Slot(face.range.clone())),
            FigureKind::Add { offset, .. } => Some(Handle::Add(*offset)),
            FigureKind::Fold { start, .. } => Some(Handle::Fold(*start)),
            FigureKind::Words { .. } | FigureKind::Gap(_) | FigureKind::Callout(_) => None,
        }
    }

    fn handle_at(&self, spot: Spot) -> Option<Handle> {
        let is_hit = match &self.kind {
            FigureKind::Block(face) => face.covers(self.area, spot),
            FigureKind::Slot(face) => face.look != SlotLook::Covered && self.area.contains(spot),
            _ => self.area.contains(spot),
        };
        is_hit.then(|| self.handle()).flatten()
    }
}

impl BlockFace {
    fn covers(&self, area: Rect, spot: Spot) -> bool {
        let inside = Spot::new(spot.x - area.x, spot.y - area.y);
        let is_on_arm = self.bars.len() > 1 && inside.x < self.arm;
        area.contains(spot) && (is_on_arm || self.bars.iter().any(|bar| bar.contains(inside)))
    }
}

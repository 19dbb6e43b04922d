//! Kinds of piece, as data: their shapes and how they turn.

use super::{Board, Name, Point};

/// The most cells in a piece, and the longest side of its box.
pub const MAX_CELLS: usize = 64;

/// How many quarters clockwise a piece is from the way it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize + 1) % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Cw,
    Flip,
    Ccw,
}

impl Turn {
    pub const ALL: [Self; 3] = [Self::Cw, Self::Flip, Self::Ccw];

    pub fn name(self) -> &'static str {
        ["cw", "flip", "ccw"][self as usize]
    }
}

/// A piece in one facing. Offsets count from the bottom-left cell of its box.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    cells: Vec<(Point, Name)>,
    low: Point,
    high: Point,
    masks: Vec<u64>,
}

impl Shape {
    /// Takes each cell's offset and kind. `None` if there are none, too many, or they lie too far apart.
    pub fn new(mut cells: Vec<(Point, Name)>) -> Option<Self> {
        cells.sort_by_key(|(at, _)| *at);
        let (xs, ys) = (cells.iter().map(|(at, _)| at.x), cells.iter().map(|(at, _)| at.y));
        let low = Point::new(xs.clone().min()?, ys.clone().min()?);
        let high = Point::new(xs.max()?, ys.max()?);
        if cells.len() > MAX_CELLS || (high.x - low.x).max(high.y - low.y) as usize >= MAX_CELLS {
            return None;
        }
        let mut masks = vec![0; (high.y - low.y + 1) as usize];
        for (at, _) in &cells {
            masks[(at.y - low.y) as usize] |= 1 << (at.x - low.x);
        }
        Some(Self { cells, low, high, masks })
    }

    /// Each cell's offset and kind, sorted by x, then y.
    pub fn cells(&self) -> &[(Point, Name)] {
        &self.cells
    }

    /// The bottom-left corner of the cells' bounds.
    pub fn low(&self) -> Point {
        self.low
    }

    /// The top-right corner of the cells' bounds.
    pub fn high(&self) -> Point {
        self.high
    }

    pub fn width(&self) -> i32 {
        self.high.x - self.low.x + 1
    }

    pub fn height(&self) -> i32 {
        self.high.y - self.low.y + 1
    }

    /// One mask a row from `low().y` up, with bit 0 for `low().x`.
    pub fn masks(&self) -> &[u64] {
        &self.masks
    }
}

/// Cells round a piece, as offsets in its box before a turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pattern {
    pub blocked: Vec<Point>,
    pub free: Vec<Point>,
}

impl Pattern {
    pub fn matches(&self, board: &Board, at: Point) -> bool {
        let is_blocked = |offset: &Point| board.kind(at + *offset).is_some();
        self.blocked.iter().all(is_blocked) && !self.free.iter().any(is_blocked)
    }
}

/// One place that a turn tries.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kick {
    /// How far the box moves.
    pub by: Point,
    /// The kick is skipped if any of these matches.
    pub unless: Vec<Pattern>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PieceKind {
    pub name: Name,
    /// Indexed by [`Facing`].
    pub shapes: [Shape; 4],
    /// Indexed by the [`Facing`] before the turn, then by [`Turn`]. An empty list forbids the turn.
    pub kicks: [[Vec<Kick>; 3]; 4],
    /// Columns in one sideways move.
    pub step: i32,
    /// For the looks: a palette's name for a colour, or `#rrggbb`.
    pub color: Option<String>,
}

impl PieceKind {
    pub fn shape(&self, facing: Facing) -> &Shape {
        &self.shapes[facing as usize]
    }

    pub fn kicks(&self, from: Facing, turn: Turn) -> &[Kick] {
        &self.kicks[from as usize][turn as usize]
    }

    /// The same piece with a square of `scale` cells a side for each cell. `None` if that is too many.
    pub fn scaled(&self, scale: i32) -> Option<Self> {
        let grown = |at: &Point| Point::new(at.x * scale, at.y * scale);
        let shape = |facing| {
            let square = |(at, kind): &(Point, Name)| {
                let (corner, kind) = (grown(at), *kind);
                (0..scale * scale).map(move |index| (corner + Point::new(index % scale, index / scale), kind))
            };
            Shape::new(self.shape(facing).cells.iter().flat_map(square).collect())
        };
        let mut kicks = self.kicks.clone();
        for Kick { by, unless } in kicks.iter_mut().flatten().flatten() {
            let looked_at =
                unless.iter_mut().flat_map(|pattern| pattern.blocked.iter_mut().chain(&mut pattern.free));
            looked_at.chain([by]).for_each(|offset| *offset = grown(offset));
        }
        let [up, right, down, left] = Facing::ALL.map(shape);
        Some(Self { shapes: [up?, right?, down?, left?], kicks, step: self.step * scale, ..self.clone() })
    }

    /// Where a turn puts the box, and the index of the kick that let it.
    pub fn try_turn(&self, board: &Board, from: Facing, at: Point, turn: Turn) -> Option<(Point, usize)> {
        let shape = self.shape(from.turned(turn));
        let works = |kick: &Kick| {
            board.fits(shape, at + kick.by) && !kick.unless.iter().any(|p| p.matches(board, at))
        };
        let kicks = self.kicks(from, turn);
        kicks.iter().position(works).map(|index| (at + kicks[index].by, index))
    }
}

//! The piece in play.

use std::sync::Arc;

use super::{Board, Facing, Micros, Name, PieceKind, Point, Shape, Turn};

/// The last thing that changed a piece's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LastMove {
    #[default]
    None,
    Move,
    Fall,
    /// With the index of the kick that was used.
    Turn(Turn, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub kind: Arc<PieceKind>,
    pub facing: Facing,
    /// The bottom-left cell of its box.
    pub at: Point,
    pub last_move: LastMove,
    /// Whether a hold brought it into play.
    pub from_hold: bool,
    /// The lowest row that it has reached, and when it got there.
    pub lowest: i32,
    pub lowest_time: Micros,
}

impl Piece {
    /// An unturned piece whose cells' bounds have their bottom-left corner at `corner`.
    pub fn new(kind: Arc<PieceKind>, corner: Point) -> Self {
        let low = kind.shape(Facing::Up).low();
        let at = Point::new(corner.x - low.x, corner.y - low.y);
        let (facing, last_move) = (Facing::Up, LastMove::None);
        Self { kind, facing, at, last_move, from_hold: false, lowest: corner.y, lowest_time: 0 }
    }

    pub fn name(&self) -> Name {
        self.kind.name
    }

    pub fn shape(&self) -> &Shape {
        self.kind.shape(self.facing)
    }

    /// Each cell's place on the board and its kind, sorted by x, then y.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Point, Name)> {
        self.shape().cells().iter().map(|&(offset, kind)| (self.at + offset, kind))
    }

    /// The row of its lowest cell.
    pub fn bottom(&self) -> i32 {
        self.at.y + self.shape().low().y
    }

    /// Whether it would cover only empty cells if it moved by that much.
    pub fn fits(&self, board: &Board, dx: i32, dy: i32) -> bool {
        board.fits(self.shape(), self.at + Point::new(dx, dy))
    }

    pub fn is_resting(&self, board: &Board) -> bool {
        !self.fits(board, 0, -1)
    }

    /// How many rows it can fall.
    pub fn room_below(&self, board: &Board) -> i32 {
        let open_air = (self.bottom() - board.top() - 1).max(0);
        let start = if self.fits(board, 0, -1) { open_air } else { 0 };
        (start..).find(|rows| !self.fits(board, 0, -rows - 1)).unwrap_or(0)
    }

    /// Turns it with the first kick that fits, if any does.
    pub fn turn(&mut self, board: &Board, turn: Turn) -> bool {
        let Some((at, kick)) = self.kind.try_turn(board, self.facing, self.at, turn) else { return false };
        self.at = at;
        self.facing = self.facing.turned(turn);
        self.last_move = LastMove::Turn(turn, kick);
        true
    }

    /// How far the kick moved it, if its last move was a turn.
    pub fn last_kick(&self) -> Option<Point> {
        let LastMove::Turn(turn, kick) = self.last_move else { return None };
        let from = Facing::ALL.into_iter().find(|from| from.turned(turn) == self.facing)?;
        Some(self.kind.kicks(from, turn).get(kick)?.by)
    }

    /// Lifts it just clear of the stack. Returns false, leaving it alone, if there is no room above.
    pub fn lift_clear(&mut self, board: &Board) -> bool {
        let rise = (0..=(board.size().rows() - self.bottom()).max(0)).find(|&rise| self.fits(board, 0, rise));
        rise.inspect(|rise| self.at.y += rise).is_some()
    }
}

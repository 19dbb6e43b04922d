//! The protocol's messages, and its names for pieces and places.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::host::game::{Name, Piece, Point};
use crate::host::search::{Finish, Mover, PiecePosition, rows};
use crate::tools::bot::plan::{Choice, VisibleGame};

const WIDTH: i32 = 10;
const ROWS: i32 = 40;

/// Each piece's cells round its centre, facing north.
const PIECES: [(&str, [(i32, i32); 4]); 7] = [
    ("I", [(-1, 0), (0, 0), (1, 0), (2, 0)]),
    ("O", [(0, 0), (1, 0), (0, 1), (1, 1)]),
    ("S", [(-1, 0), (0, 0), (0, 1), (1, 1)]),
    ("Z", [(-1, 1), (0, 1), (0, 0), (1, 0)]),
    ("T", [(-1, 0), (0, 0), (1, 0), (0, 1)]),
    ("L", [(-1, 0), (0, 0), (1, 0), (1, 1)]),
    ("J", [(-1, 0), (0, 0), (1, 0), (-1, 1)]),
];

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info,
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    piece: Name,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Spin {
    None,
    Mini,
    Full,
}

/// A game as the program knows it.
#[derive(Debug, PartialEq)]
pub struct ProgramView {
    rows: Vec<u64>,
    hold: Option<Name>,
    /// The piece in play, then the previews.
    queue: Vec<Name>,
}

impl ProgramView {
    /// The error says why the protocol cannot describe this game.
    pub fn of(visible: &VisibleGame) -> Result<Self, &'static str> {
        let size = visible.board.size();
        let hold = visible.hold;
        let queue: Vec<Name> =
            [visible.piece.name()].into_iter().chain(visible.queue.iter().copied()).collect();
        let is_known = |name: &Name| PIECES.iter().any(|(known, _)| *known == &**name);
        if size.width != WIDTH || !size.floor || visible.board.top() > ROWS {
            return Err("can play only on a board 10 wide with a floor");
        }
        if !queue.iter().chain(&hold).all(is_known) {
            return Err("can play only with the seven tetrominoes");
        }
        Ok(Self { rows: rows::trimmed(visible.board.masks()).to_vec(), hold, queue })
    }

    pub fn start(&self, visible: &VisibleGame) -> Value {
        let letter =
            |kind: Name| PIECES.iter().map(|(name, _)| *name).find(|name| *name == &*kind).unwrap_or("G");
        let cell = |x, y| visible.board.cell(Point::new(x, y)).map(|cell| letter(cell.kind));
        let board: Vec<Vec<_>> = (1..=ROWS).map(|y| (1..=WIDTH).map(|x| cell(x, y)).collect()).collect();
        json!({
            "type": "start",
            "hold": self.hold,
            "queue": self.queue,
            "combo": visible.streak.combo,
            "back_to_back": visible.streak.chain,
            "board": board,
        })
    }

    /// The pieces that have joined the queue, if that is all that has happened since `earlier`.
    pub fn new_pieces(&self, earlier: &Self) -> Option<&[Name]> {
        self.queue
            .strip_prefix(&earlier.queue[..])
            .filter(|_| self.rows == earlier.rows && self.hold == earlier.hold)
    }

    /// Does to the state what the program will do on hearing of this move.
    pub fn play(&mut self, choice: Choice, piece: &Piece) {
        let current = self.queue.remove(0);
        if choice.hold && self.hold.replace(current).is_none() {
            self.queue.remove(0);
        }
        rows::stamp(&mut self.rows, piece.kind.shape(choice.spot.facing), choice.spot.corner);
        self.rows.retain(|row| *row != rows::full(WIDTH));
    }
}

impl Move {
    /// The move as a choice, with the piece that makes it, if it is legal. Only its cells and its
    /// spin count, since programs name any orientation that covers the right cells.
    pub fn choice<'a>(&self, visible: &'a VisibleGame) -> Option<(Choice, &'a Piece)> {
        let name = self.location.piece;
        let cells = self.cells()?;
        let hold = name != visible.piece.name();
        let piece =
            if hold { visible.piece_from_hold().filter(|held| held.name() == name)? } else { &visible.piece };
        let spot = PiecePosition::covering(&piece.kind, &cells)?;
        let finishes: &[Finish] = match self.spin {
            Spin::None => &[Finish::NoTurn, Finish::Anyhow],
            Spin::Mini => &[Finish::Turn],
            Spin::Full => &[Finish::LastKick, Finish::Turn],
        };
        let mover = Mover::new(piece, visible.board.size(), visible.controls);
        let finish =
            *finishes.iter().find(|finish| mover.inputs(visible.board.masks(), spot, **finish).is_some())?;
        Some((Choice { hold, piece: name, spot, finish }, piece))
    }

    /// The cells that the move covers. The protocol counts from 0, and these count from 1.
    fn cells(&self) -> Option<[Point; 4]> {
        let Location { piece, orientation, x, y } = self.location;
        let centre = Point::new(i32::from(x) + 1, i32::from(y) + 1);
        let turned =
            |(x, y)| (0..orientation as usize).fold(Point::new(x, y), |at, _| Point::new(at.y, -at.x));
        Some(PIECES.iter().find(|(name, _)| *name == &*piece)?.1.map(|offset| centre + turned(offset)))
    }
}

impl std::fmt::Display for Move {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Location { piece, orientation, x, y } = self.location;
        write!(out, "{piece} {} at ({x}, {y})", format!("{orientation:?}").to_lowercase())
    }
}

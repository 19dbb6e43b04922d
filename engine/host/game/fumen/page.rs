//! One page of a fumen, and what its piece and flags do to the next.

use std::rc::Rc;

use crate::host::game::{Board, Name, Point};

pub const WIDTH: usize = 10;
/// The rows above the floor. One more row, of waiting garbage, lies under it.
const HEIGHT: usize = 23;
pub(super) const CELLS: usize = WIDTH * (HEIGHT + 1);
/// The letter for each code of a cell.
const LETTERS: &[u8; 9] = b".ILOZTJS#";
pub(super) const GREY: u8 = 8;

/// Each piece's cells round its centre as it appears, in the order of the codes.
const SHAPES: [[(i32, i32); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(-1, 1), (0, 1), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 1), (-1, 0), (0, 0), (1, 0)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
];

pub(super) fn piece_code(letter: char) -> Option<u8> {
    (1..GREY).find(|code| char::from(LETTERS[usize::from(*code)]) == letter)
}

fn cell_code(kind: Name) -> u8 {
    kind.parse().ok().and_then(piece_code).unwrap_or(GREY)
}

fn index_of(at: Point) -> Option<usize> {
    let is_inside = (1..=WIDTH as i32).contains(&at.x) && (1..=HEIGHT as i32).contains(&at.y);
    is_inside.then(|| (HEIGHT - at.y as usize) * WIDTH + at.x as usize - 1)
}

/// A page's piece, in the format's own numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PagePiece {
    pub(super) code: u8,
    /// From 0 to 3: upside down, right, upright or left.
    pub(super) rotation: usize,
    pub(super) position: usize,
}

impl PagePiece {
    /// The placement of that piece that covers those cells, if it is one of the seven and they are in the field.
    fn covering(name: &str, cells: &[Point]) -> Option<Self> {
        let code = piece_code(name.parse().ok()?)?;
        let positions = cells.iter().map(|at| index_of(*at)).collect::<Option<Vec<_>>>()?;
        let mut all = [2, 1, 0, 3]
            .into_iter()
            .flat_map(|rotation| positions.iter().map(move |&position| Self { code, rotation, position }));
        all.find(|placement| cells.len() == 4 && placement.cells().iter().all(|at| cells.contains(at)))
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.code)].into()
    }

    pub fn cells(self) -> [Point; 4] {
        let quarters = [2, 1, 0, 3][self.rotation];
        // The format keeps one position for facings that look alike, so their true centres lie beside it.
        let (dx, dy) = match (self.letter(), quarters) {
            ('S', 1) => (-1, 0),
            ('Z', 3) | ('O' | 'I', 2) => (1, 0),
            ('S' | 'Z' | 'O', 0) | ('I', 3) => (0, -1),
            ('O', 3) => (1, -1),
            _ => (0, 0),
        };
        let column = (self.position % WIDTH) as i32;
        let row = (self.position / WIDTH) as i32;
        SHAPES[usize::from(self.code) - 1].map(|offset| {
            let (x, y) = (0..quarters).fold(offset, |(x, y), _| (y, -x));
            Point::new(1 + column + dx + x, HEIGHT as i32 - row + dy + y)
        })
    }
}

/// One picture of a fumen: a field of 10 by 23 cells, a piece over it, and a comment. A fumen stores each page
/// as its difference from [`FumenPage::next`] of the one before.
#[derive(Clone, Debug, PartialEq)]
pub struct FumenPage {
    /// Codes row by row from the top, before the piece is placed.
    pub(super) field: [u8; CELLS],
    pub piece: Option<PagePiece>,
    pub comment: Rc<str>,
    /// Whether the piece, the clearing of rows, `rise` and `mirror` reach the next page.
    pub lock: bool,
    pub rise: bool,
    pub mirror: bool,
}

impl Default for FumenPage {
    fn default() -> Self {
        Self { field: [0; CELLS], piece: None, comment: "".into(), lock: true, rise: false, mirror: false }
    }
}

impl FumenPage {
    /// As much of the board as a fumen has room for. A kind that is not one of the seven is grey.
    pub fn of(board: &Board) -> Self {
        let mut page = Self::default();
        board.filled().for_each(|(at, cell)| page.fill(at, cell_code(cell.kind)));
        page
    }

    /// Adds the piece that locks. One that a fumen cannot name is drawn into the field instead.
    pub fn with_piece(mut self, name: &str, cells: &[Point]) -> Self {
        self.piece = PagePiece::covering(name, cells);
        if self.piece.is_none() {
            cells.iter().for_each(|at| self.fill(*at, Name::new(name).map_or(GREY, cell_code)));
        }
        self
    }

    fn fill(&mut self, at: Point, code: u8) {
        if let Some(index) = index_of(at) {
            self.field[index] = code;
        }
    }

    /// The rows from the highest that holds anything, as [`Board::paint`] takes them.
    pub fn drawing(&self) -> Vec<String> {
        let rows = self.field.chunks(WIDTH).take(HEIGHT).skip_while(|row| row.iter().all(|code| *code == 0));
        rows.map(|row| row.iter().map(|code| char::from(LETTERS[usize::from(*code)])).collect()).collect()
    }

    /// The page that follows if nothing is edited.
    pub fn next(&self) -> Self {
        let mut next = Self { field: self.field, comment: self.comment.clone(), ..Self::default() };
        if !self.lock {
            return next;
        }
        if let Some(piece) = self.piece {
            piece.cells().into_iter().for_each(|at| next.fill(at, piece.code));
        }
        const FLOOR: usize = CELLS - WIDTH;
        for start in (0..FLOOR).step_by(WIDTH) {
            if !next.field[start..start + WIDTH].contains(&0) {
                next.field.copy_within(..start, WIDTH);
                next.field[..WIDTH].fill(0);
            }
        }
        if self.rise {
            next.field.copy_within(WIDTH.., 0);
            next.field[FLOOR..].fill(0);
        }
        if self.mirror {
            next.field[..FLOOR].chunks_mut(WIDTH).for_each(<[u8]>::reverse);
        }
        next
    }
}

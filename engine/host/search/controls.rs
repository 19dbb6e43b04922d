//! What a player can do with a piece.

use crate::host::game::{Button, ButtonUse, Game};

/// The buttons that move a piece. Of two equally short paths, the one that uses earlier buttons
/// first wins, so a piece is steered while it is high.
const MOVES: [Button; 9] = [
    Button::Cw,
    Button::Ccw,
    Button::Flip,
    Button::Left,
    Button::Right,
    Button::WallLeft,
    Button::WallRight,
    Button::Sonic,
    Button::Down,
];

/// The moves that a search may use: the buttons that a mode allows, and whether gravity is instant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    /// One bit for each of [`MOVES`].
    buttons: u16,
    instant_gravity: bool,
}

impl Controls {
    /// With instant gravity the piece lands after every move, and only turns and steps count.
    pub fn new(buttons: impl IntoIterator<Item = Button>, instant_gravity: bool) -> Self {
        let counts =
            |button: &Button| !instant_gravity || button.turn().is_some() || button.direction().is_some();
        Self { buttons: buttons.into_iter().filter(counts).map(bit).fold(0, |a, b| a | b), instant_gravity }
    }

    /// The buttons that a game has, and its present gravity.
    pub fn of(game: &Game) -> Self {
        Self::new(Self::buttons_of(game), game.gravity == 0.0)
    }

    pub fn buttons_of(game: &Game) -> impl Iterator<Item = Button> {
        MOVES.into_iter().filter(|button| game.button_use(*button) != ButtonUse::Off)
    }

    pub fn has(self, button: Button) -> bool {
        self.buttons & bit(button) != 0
    }

    pub fn buttons(self) -> impl Iterator<Item = Button> {
        MOVES.into_iter().filter(move |button| self.has(*button))
    }

    pub fn has_instant_gravity(self) -> bool {
        self.instant_gravity
    }
}

fn bit(button: Button) -> u16 {
    MOVES.iter().position(|known| *known == button).map_or(0, |index| 1 << index)
}

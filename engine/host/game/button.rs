//! The buttons of a game, whatever keys they are bound to.

use std::fmt;

use super::{Name, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Button {
    Left,
    Right,
    Cw,
    Ccw,
    Flip,
    Hold,
    Down,
    Hard,
    Sonic,
    WallLeft,
    WallRight,
    /// One that a mod declares.
    Own(Name),
}

/// What a press of a button does in this game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ButtonUse {
    /// Scripts hear it, and the host moves the piece.
    Usual,
    /// Scripts hear it, and the rest is up to them.
    Script,
    /// The mode lacks it.
    Off,
}

impl Button {
    /// Records store a standard button as its place in this list, so the order is fixed.
    pub const STANDARD: [Self; 11] = [
        Self::Left,
        Self::Right,
        Self::Cw,
        Self::Ccw,
        Self::Flip,
        Self::Hold,
        Self::Down,
        Self::Hard,
        Self::Sonic,
        Self::WallLeft,
        Self::WallRight,
    ];

    /// A standard button, or else a mod's own.
    pub fn named(name: &str) -> Option<Self> {
        Self::STANDARD
            .into_iter()
            .find(|button| button.name() == name)
            .or_else(|| Name::new(name).map(Self::Own))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Cw => "cw",
            Self::Ccw => "ccw",
            Self::Flip => "flip",
            Self::Hold => "hold",
            Self::Down => "down",
            Self::Hard => "hard",
            Self::Sonic => "sonic",
            Self::WallLeft => "wall_left",
            Self::WallRight => "wall_right",
            Self::Own(name) => name,
        }
    }

    pub fn turn(self) -> Option<Turn> {
        match self {
            Self::Cw => Some(Turn::Cw),
            Self::Ccw => Some(Turn::Ccw),
            Self::Flip => Some(Turn::Flip),
            _ => None,
        }
    }

    /// -1 or 1 for the two buttons that repeat.
    pub fn direction(self) -> Option<i32> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }
}

impl fmt::Display for Button {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(out)
    }
}

//! The piece loop, key repeat and the match.

mod buttons;
mod locking;
mod matches;
mod moving;
mod seat;
mod spawning;

pub use matches::Match;
pub use seat::{Seat, Start};

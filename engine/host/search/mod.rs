//! Every placement that a piece can reach, and the inputs that reach it.
//!
//! A board is its row masks (see [`Board::masks`](crate::host::game::Board::masks)), with or without the
//! empty rows on top. A [`Mover`] is made once for a piece and serves any number of boards.

mod controls;
mod fit;
pub mod hints;
mod mover;
mod path;
mod perft;
mod reach;
pub mod rows;
#[cfg(test)]
mod tests;

pub use controls::Controls;
pub use mover::{Mover, PiecePosition, Placement};
pub use path::Finish;
pub use perft::perft;
pub use reach::{Reach, SearchBuffers};

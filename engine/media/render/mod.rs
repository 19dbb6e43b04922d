//! Turns a scene into pixels or into terminal cells.

pub mod pixels;
pub mod terminal;

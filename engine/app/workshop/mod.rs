//! The workshop: a script's editor beside the running game.

mod blocks;
mod drawing;
mod scroll;
mod text;
mod theme;
mod view;

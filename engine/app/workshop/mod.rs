//! The workshop: a script's editor beside the running game.

mod drawing;
mod theme;
mod view;

//! The workshop: a script's editor beside the running game.

mod action;
mod banner;
mod blocks;
mod buttons;
mod chrome;
mod drawing;
mod editor;
mod file_list;
mod frame;
mod game;
mod game_pane;
mod guide;
mod help;
mod icons;
mod layout;
mod marks;
mod open_file;
mod pages;
mod picker;
mod popup;
mod remarks;
mod router;
mod runner;
mod screen;
mod scroll;
mod text;
mod theme;
mod toolbar;
mod undo;
mod view;
mod views;
mod words;

pub use frame::Workshop;
pub use game::{GameActivity, GameDriver, GameOrder, LiveGame};

//! A file as Scratch's blocks, with the palette that they come from.
//!
//! The pointer, the keys and the menus each turn into an [`intent`], which [`actions`] carries out.
//! Blocks are laid out as [`figures`] once for each change, and only those in view are painted.

mod actions;
mod arrange;
pub mod colors;
mod commands;
mod cursor;
mod drag;
mod editor;
mod figures;
mod flow;
mod frame;
mod hover;
mod intent;
mod landing;
mod lookup;
mod menus;
mod metrics;
mod outlines;
mod paint;
mod palette;
mod pointing;
mod popup;
mod script;
mod scrub;
mod search;
mod slots;
mod tips;
mod typing;
mod view;

pub use lookup::start_of_line;
pub use view::BlocksView;

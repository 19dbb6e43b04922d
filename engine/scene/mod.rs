//! What to show, free of any device. A scene is plain data, so an equal one needs no new frame.

mod color;
mod items;
mod palette;
pub mod screen;

use std::sync::Arc;

pub use color::{Color, Ink};
pub use items::{
    Align, BoardView, Font, Image, Item, Layer, Motion, Preview, Rect, Shape, Spot, Text, Texture,
};
pub use palette::Palette;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub palette: Arc<Palette>,
    /// One colour behind everything, in place of the night sky.
    pub background: Option<Color>,
    /// Side by side. Nothing else in the scene covers a board's well.
    pub boards: Vec<BoardView>,
    /// Oldest first.
    pub notices: Vec<screen::Notice>,
    pub panel: Option<Panel>,
    /// Menus and cards, a script's fault among them.
    pub screens: Vec<screen::Screen>,
    /// A few words in a corner, such as the frame rate.
    pub corner: Option<String>,
}

/// A column of rows beside the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<PanelRow>,
    /// The row to keep in view when they do not all fit.
    pub focus: usize,
    /// A line being typed, under the rows.
    pub input: Option<String>,
    pub footer: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PanelRow {
    pub text: String,
    /// At the row's right end.
    pub detail: String,
    pub style: RowStyle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum RowStyle {
    #[default]
    Plain,
    Heading,
    /// Fixed-width text in a colour.
    Code(Color),
    /// A coloured block, lit from 0 to 1.
    Block {
        color: Color,
        lit: f32,
    },
}

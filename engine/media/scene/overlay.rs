//! A display list in pixels, for a page that lays itself out.

use super::{Color, Font, Rect, Spot};

/// Covers a window, and leaves one area to the rest of the scene. A terminal leaves it out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Overlay {
    /// The boards, screens and notices are fitted into this, as if it were the whole window.
    pub game_area: Rect,
    /// Back to front, over the game.
    pub marks: Vec<Mark>,
}

/// One thing in an overlay, with y down.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Fill {
        area: Rect,
        radius: f32,
        color: Color,
    },
    /// A band just inside the area's edge.
    Outline {
        area: Rect,
        radius: f32,
        thickness: f32,
        color: Color,
    },
    Line {
        from: Spot,
        to: Spot,
        thickness: f32,
        color: Color,
    },
    Polygon {
        corners: Vec<Spot>,
        color: Color,
    },
    /// One line. `at` is its left end, half-way up the capitals.
    Text {
        text: String,
        at: Spot,
        font: Font,
        size: f32,
        color: Color,
    },
    /// Marks that show only inside the area.
    Clipped {
        area: Rect,
        marks: Vec<Mark>,
    },
}

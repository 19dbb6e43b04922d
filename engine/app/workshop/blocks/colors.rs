//! Each category's colour. The hues are Scratch's, made deeper so that white words can be read on them.

use crate::app::workshop::theme;
use crate::media::scene::Color;
use crate::tools::syntax::blocks::Category;

/// A socket that takes typing, and its text.
pub const FIELD: Color = Color::WHITE;
pub const FIELD_TEXT: Color = Color::rgb(0x2a2f45);
pub const NOTE_TEXT: Color = Color::rgb(0xe6dca8);
pub const RAW: Color = Color::rgb(0x6b7080);
/// Where a dragged block will land.
pub const GHOST: Color = Color::rgb(0x4a5070);

pub fn of(category: Category) -> Color {
    Color::rgb(match category {
        Category::Events => 0xcf9400,
        Category::Rules => 0x11a079,
        Category::Control => 0xdd8514,
        Category::Piece => 0x4283ea,
        Category::Board => 0x5a63d8,
        Category::Game => 0xdc4c4c,
        Category::Looks => 0x8f5ff0,
        Category::Sound => 0xc04fc0,
        Category::Sensing => 0x3699c2,
        Category::Operators => 0x3fa348,
        Category::Variables => 0xee7112,
        Category::Lists => 0xd8561c,
        Category::MyBlocks => 0xea547a,
        Category::Setup => 0x63729f,
        Category::Notes => 0x45422f,
    })
}

/// For a border, a drop-down or a hole.
pub fn darker(color: Color) -> Color {
    color.mix(Color::BLACK, 0.24)
}

/// A reporter on a block of its own colour is lighter, so that both can be seen.
pub fn against(color: Color, behind: Color) -> Color {
    if color == behind { color.mix(Color::WHITE, 0.16) } else { color }
}

pub fn faded_if(is_asleep: bool, color: Color) -> Color {
    if is_asleep { color.mix(theme::DESK, 0.45) } else { color }
}

/// The colour of a category's disc. A note is too dark for one, so it lends its text's colour.
pub fn in_rail(category: Category) -> Color {
    if category == Category::Notes { NOTE_TEXT } else { of(category) }
}

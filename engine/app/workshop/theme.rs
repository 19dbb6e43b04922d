//! The workshop's colours. They are the same under every palette, so that a block is known by its colour.

use crate::media::scene::Color;
use crate::tools::syntax::blocks::Category;

/// Behind the script.
pub const DESK: Color = Color::rgb(0x171a2b);
/// Behind the palette, the bars and the output.
pub const PANEL: Color = Color::rgb(0x20243a);
/// Buttons, menus and tips.
pub const RAISED: Color = Color::rgb(0x2f3554);
pub const HOVERED: Color = Color::rgb(0x414970);
pub const BORDER: Color = Color::rgb(0x3b4266);
pub const TEXT: Color = Color::rgb(0xeef0fa);
pub const MUTED: Color = Color::rgb(0x9aa1c4);
pub const ACCENT: Color = Color::rgb(0x6ea8ff);
pub const GLOW: Color = Color::rgb(0xfff066);
pub const ERROR: Color = Color::rgb(0xff5c6c);
pub const WARNING: Color = Color::rgb(0xffb340);

/// The size of ordinary text in pixels, at a scale of 1.
pub const TEXT_SIZE: f32 = 14.0;

/// The hues are Scratch's, made deeper so that white words can be read on them.
pub fn category_color(category: Category) -> Color {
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

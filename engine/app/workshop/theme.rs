//! The workshop's colours. They are the same under every palette, so that a block is known by its colour.

use crate::media::scene::Color;

/// Behind the script.
pub const DESK: Color = Color::rgb(0x171a2b);
/// Behind the palette, the bars and the output.
pub const PANEL: Color = Color::rgb(0x20243a);
pub const TOOLBAR: Color = Color::rgb(0x12142a);
/// Buttons, menus and tips.
pub const RAISED: Color = Color::rgb(0x2f3554);
pub const HOVERED: Color = Color::rgb(0x414970);
pub const BORDER: Color = Color::rgb(0x3b4266);
pub const TEXT: Color = Color::rgb(0xeef0fa);
pub const MUTED: Color = Color::rgb(0x9aa1c4);
pub const ACCENT: Color = Color::rgb(0x6ea8ff);
pub const GLOW: Color = Color::rgb(0xfff066);
/// The flag, and a game that has the keys.
pub const GO: Color = Color::rgb(0x4cd273);
pub const ERROR: Color = Color::rgb(0xff5c6c);
pub const WARNING: Color = Color::rgb(0xffb340);

/// The size of ordinary text in pixels, at a scale of 1.
pub const TEXT_SIZE: f32 = 14.0;

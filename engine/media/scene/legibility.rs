//! Base16 schemes are made for editors, which never show some of their colours as text or side by side.
//! This moves a colour only as far as the game needs.

use super::{Color, Palette};

/// Contrast ratios, as WCAG defines them.
const BODY_TEXT: f32 = 4.5;
pub(super) const LABELS: f32 = 3.0;
const JUST_VISIBLE: f32 = 1.5;
/// The least distance between two blocks' colours, in steps of red, green and blue.
const DISTINCT: f32 = 30.0;
/// What red, orange, yellow, green, cyan, blue and purple move towards.
const PURE_HUES: [u32; 7] = [0xe02828, 0xf08018, 0xe8d020, 0x30b838, 0x20c8d8, 0x2850e8, 0xa838d0];
const STEPS: u8 = 32;

/// Makes all text readable on the background, on cards and on the chosen row.
pub(super) fn make_text_readable(palette: &mut Palette) {
    let (background, strongest) = (palette.background, strongest_ink(palette));
    for ground in [&mut palette.surface, &mut palette.border] {
        let bears_text = |color: &Color| contrast(*color, strongest) >= BODY_TEXT;
        *ground = steps(*ground, background).find(bears_text).unwrap_or(background);
    }
    palette.text = readable(palette, palette.text, BODY_TEXT);
    // A base07 that fails is nearly always a second background, with no hue worth keeping.
    if contrast(palette.bright, background) < LABELS {
        palette.bright = palette.text;
    }
    palette.bright = readable(palette, palette.bright, BODY_TEXT);
    palette.muted = readable(palette, palette.muted, LABELS);
    palette.accent = readable(palette, palette.accent, LABELS);
    palette.dim = readable(palette, palette.dim, JUST_VISIBLE);
    palette.gray = readable(palette, palette.gray, JUST_VISIBLE);

    let inks = [palette.text, palette.bright];
    let bears_text = |color: &Color| inks.iter().all(|ink| contrast(*color, *ink) >= LABELS);
    palette.border = steps(palette.border, background).find(bears_text).unwrap_or(background);
}

/// Makes the seven colours of blocks differ from each other, and from the background.
pub(super) fn set_blocks_apart(palette: &mut Palette) {
    let mut taken = vec![palette.background];
    let Palette { red, orange, yellow, green, cyan, blue, purple, .. } = palette;
    let colors = [red, orange, yellow, green, cyan, blue, purple];
    let mut blocks: Vec<_> = colors.into_iter().zip(PURE_HUES.map(Color::rgb)).collect();
    // Of two that are alike, the one that is truer to its name stays.
    blocks.sort_by_key(|(color, pure)| distance(**color, *pure) as u32);
    for (color, pure) in blocks {
        let mut choices =
            steps(*color, pure).chain(steps(pure, Color::WHITE)).chain(steps(pure, Color::BLACK));
        let is_free = |choice: &Color| taken.iter().all(|other| distance(*choice, *other) >= DISTINCT);
        *color = choices.find(is_free).unwrap_or(pure);
        taken.push(*color);
    }
}

/// The colour, made lighter or darker until it has that contrast with the background and with cards.
pub(super) fn readable(palette: &Palette, color: Color, least: f32) -> Color {
    let strongest = strongest_ink(palette);
    let stands_out = |color: &Color| {
        [palette.background, palette.surface].iter().all(|ground| contrast(*color, *ground) >= least)
    };
    Color { ink: color.ink, ..steps(color, strongest).find(stands_out).unwrap_or(strongest) }
}

/// Black or white. One of them has a contrast of over 4.5 with any background.
fn strongest_ink(palette: &Palette) -> Color {
    let is_dark = contrast(palette.background, Color::WHITE) > contrast(palette.background, Color::BLACK);
    if is_dark { Color::WHITE } else { Color::BLACK }
}

/// From one colour to another, with both ends.
fn steps(from: Color, to: Color) -> impl Iterator<Item = Color> {
    (0..=STEPS).map(move |step| from.mix(to, f32::from(step) / f32::from(STEPS)))
}

fn contrast(one: Color, other: Color) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

fn luminance(color: Color) -> f32 {
    let linear = |channel: u8| match f32::from(channel) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

fn distance(one: Color, other: Color) -> f32 {
    let gap = |one: u8, other: u8| f32::from(one.abs_diff(other));
    gap(one.r, other.r).hypot(gap(one.g, other.g)).hypot(gap(one.b, other.b))
}

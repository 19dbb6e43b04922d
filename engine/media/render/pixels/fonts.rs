//! Glyph images, made once for each font and size.
//!
//! The faces are Ubuntu Light and Hack (see `assets/fonts/`). The heavier weights are the light face
//! drawn large, thickened, and scaled down.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use crate::media::scene::Font;

/// The largest font size, in pixels.
pub(super) const MAX_SIZE: f32 = 512.0;
const MAX_CACHED_BYTES: usize = 8 << 20;

static SANS: LazyLock<fontdue::Font> = LazyLock::new(|| face(epaint_default_fonts::UBUNTU_LIGHT));
static MONO: LazyLock<fontdue::Font> = LazyLock::new(|| face(epaint_default_fonts::HACK_REGULAR));
/// At a size of 1, in each face. Laying out blocks measures thousands of letters.
static ASCII_ADVANCES: LazyLock<[[f32; 128]; 2]> = LazyLock::new(|| {
    [Font::Light, Font::Mono]
        .map(|font| std::array::from_fn(|code| unit_advance(font, char::from(code as u8))))
});

fn face(bytes: &[u8]) -> fontdue::Font {
    let settings = fontdue::FontSettings { scale: 100.0, load_substitutions: false, ..Default::default() };
    fontdue::Font::from_bytes(bytes, settings).expect("the bundled fonts are sound")
}

/// Hack has the arrows and symbols that Ubuntu lacks.
fn face_for(font: Font, letter: char) -> &'static fontdue::Font {
    if font != Font::Mono && SANS.has_glyph(letter) { &SANS } else { &MONO }
}

/// What a font adds to each stroke and between letters, as shares of its size.
fn thickening_and_spacing(font: Font) -> (f32, f32) {
    match font {
        Font::Light | Font::Mono => (0.0, 0.0),
        Font::Regular => (0.024, 0.016),
        Font::Bold => (0.066, 0.044),
        Font::Label => (0.056, 0.15),
    }
}

pub(super) fn advance(font: Font, size: f32, letter: char) -> f32 {
    let known = ASCII_ADVANCES[usize::from(font == Font::Mono)].get(letter as usize).copied();
    (known.unwrap_or_else(|| unit_advance(font, letter)) + thickening_and_spacing(font).1) * size
}

fn unit_advance(font: Font, letter: char) -> f32 {
    face_for(font, letter).metrics(letter, 1.0).advance_width
}

/// The gap after a line's last letter, which is no part of its width.
pub(super) fn trailing_gap(font: Font, size: f32) -> f32 {
    let (thickening, spacing) = thickening_and_spacing(font);
    (spacing - thickening).max(0.0) * size
}

/// How much of each pixel a letter covers, row by row.
#[derive(Default)]
pub(super) struct GlyphImage {
    /// From the pen, on the baseline, to the image's top-left corner.
    pub left: i32,
    pub top: i32,
    pub width: usize,
    pub coverage: Vec<u8>,
}

/// The glyph images made so far. It starts afresh when it grows too large.
#[derive(Default)]
pub(super) struct GlyphCache {
    /// By font, size, letter and the third of a pixel at which it starts.
    glyphs: HashMap<(Font, u16, char, u8), Arc<GlyphImage>>,
    bytes: usize,
}

impl GlyphCache {
    pub fn glyph(&mut self, font: Font, size: u16, letter: char, third: u8) -> Arc<GlyphImage> {
        if self.bytes > MAX_CACHED_BYTES {
            *self = Self::default();
        }
        let make = || {
            let glyph = rasterize(font, f32::from(size), letter, third);
            self.bytes += glyph.coverage.len() + 100;
            glyph.into()
        };
        self.glyphs.entry((font, size, letter, third)).or_insert_with(make).clone()
    }
}

/// Draws a letter `zoom` times too large, thickens it, and averages that fine image down.
fn rasterize(font: Font, size: f32, letter: char, third: u8) -> GlyphImage {
    let zoom: i32 = if size <= 20.0 {
        6
    } else if size <= 64.0 {
        3
    } else {
        1
    };
    let (metrics, fine) = face_for(font, letter).rasterize(letter, size * zoom as f32);
    if fine.is_empty() {
        return GlyphImage::default();
    }
    let extra = (thickening_and_spacing(font).0 * size * zoom as f32).round() as usize;
    let (fine, fine_width) = thicken(&fine, metrics.width, extra, extra * 3 / 4);
    let fine_height = (fine.len() / fine_width) as i32;
    let fine_left = metrics.xmin + i32::from(third) * zoom / 3;
    let fine_top = -metrics.ymin - fine_height;
    let (left, top) = (fine_left.div_euclid(zoom), fine_top.div_euclid(zoom));
    let (skip_x, skip_y) = (fine_left.rem_euclid(zoom) as usize, fine_top.rem_euclid(zoom) as usize);
    let zoom = zoom as usize;
    let width = (skip_x + fine_width).div_ceil(zoom);
    let mut sums = vec![0_usize; width * (skip_y + fine_height as usize).div_ceil(zoom)];
    for (y, row) in fine.chunks(fine_width).enumerate() {
        for (x, value) in row.iter().enumerate() {
            sums[(y + skip_y) / zoom * width + (x + skip_x) / zoom] += usize::from(*value);
        }
    }
    GlyphImage { left, top, width, coverage: sums.iter().map(|sum| (sum / (zoom * zoom)) as u8).collect() }
}

/// Smears an image to the right and down. Returns it with its new width.
fn thicken(image: &[u8], width: usize, across: usize, down: usize) -> (Vec<u8>, usize) {
    let wider = width + across;
    let mut thick = vec![0; wider * (image.len() / width + down)];
    for (row, source) in thick.chunks_mut(wider).zip(image.chunks(width)) {
        row[..width].copy_from_slice(source);
    }
    for (distance, stride) in [(across, 1), (down, wider)] {
        // Each pass can double the smear so far.
        let mut done = 0;
        while done < distance {
            let step = (done + 1).min(distance - done);
            for index in (step * stride..thick.len()).rev() {
                thick[index] = thick[index].max(thick[index - step * stride]);
            }
            done += step;
        }
    }
    (thick, wider)
}

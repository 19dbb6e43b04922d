//! Ready-made images with transparency, and copying them to a canvas.

use std::ops::Range;

use super::canvas::{CLEAR, Canvas, blend, scale, weight, within};
use crate::media::scene::{Image, Rect, Spot};

/// A texture or a sprite, already drawn at the size at which it is shown.
pub(super) struct Stamp {
    width: usize,
    pixels: Vec<u32>,
    /// Each row's first run of opaque pixels, which needs no blending.
    solid: Vec<Range<i32>>,
}

impl Stamp {
    pub fn new(pixels: Vec<u32>, width: usize) -> Self {
        let solid = |row: &[u32]| {
            let start = row.iter().take_while(|pixel| *pixel & CLEAR != 0).count();
            let length = row[start..].iter().take_while(|pixel| *pixel & CLEAR == 0).count();
            start as i32..(start + length) as i32
        };
        Self { width, solid: pixels.chunks(width).map(solid).collect(), pixels }
    }

    /// An image at another size. Each pixel is the mean of what it covers, so pixel art stays crisp.
    pub fn scaled(image: &Image, width: usize, height: usize) -> Self {
        let (columns, rows) = (shares(image.width, width), shares(image.height, height));
        let mean = |column: &[(usize, f32)], row: &[(usize, f32)]| {
            let mut sum = [0.0_f32; 4];
            for ((x, across), (y, down)) in row.iter().flat_map(|y| column.iter().map(move |x| (x, y))) {
                let [r, g, b, a] = image.pixels[y * image.width + x].map(f32::from);
                let share = across * down * a / 255.0;
                sum = [sum[0] + 255.0 * share, sum[1] + r * share, sum[2] + g * share, sum[3] + b * share];
            }
            u32::from_be_bytes(sum.map(|channel| (channel + 0.5) as u8)) ^ CLEAR
        };
        Self::new(rows.iter().flat_map(|row| columns.iter().map(|column| mean(column, row))).collect(), width)
    }

    pub fn pixel_count(&self) -> usize {
        self.pixels.len()
    }

    fn at(&self, x: i32, y: i32) -> u32 {
        let inside = (x as usize) < self.width && (y as usize) < self.solid.len();
        if inside { self.pixels[y as usize * self.width + x as usize] } else { CLEAR }
    }

    fn sample(&self, x: f32, y: f32) -> u32 {
        let (x, y) = (((x - 0.5) * 256.0) as i32, ((y - 0.5) * 256.0) as i32);
        let row = |y| blend(self.at(x >> 8, y), self.at((x >> 8) + 1, y), x as u32 & 255);
        blend(row(y >> 8), row((y >> 8) + 1), y as u32 & 255)
    }
}

/// For each new pixel along a side, the old ones that it covers, and how much of it each makes up.
fn shares(old: usize, new: usize) -> Vec<Vec<(usize, f32)>> {
    let covered = |index: usize| {
        let (start, end) = (index * old, (index + 1) * old);
        let overlap = move |at: usize| (end.min((at + 1) * new) - start.max(at * new)) as f32 / old as f32;
        (start / new..end.div_ceil(new)).map(|at| (at, overlap(at))).collect()
    };
    (0..new).map(covered).collect()
}

/// A stamp's pixel over a canvas's, at an opacity out of 256.
#[inline(always)]
fn lay(under: u32, over: u32, opacity: u32) -> u32 {
    let over = scale(over ^ CLEAR, opacity);
    let under = scale(under, 256 - weight((over >> 24) as u8)).to_le_bytes();
    let over = (over & !CLEAR).to_le_bytes();
    u32::from_le_bytes([
        under[0].saturating_add(over[0]),
        under[1].saturating_add(over[1]),
        under[2].saturating_add(over[2]),
        under[3],
    ])
}

impl Canvas<'_> {
    /// Lays a stamp over `area`, turned clockwise about its centre.
    pub(super) fn stamp(&mut self, stamp: &Stamp, area: Rect, angle: f32, opacity: f32) {
        let opacity = (opacity.clamp(0.0, 1.0) * 256.0) as u32;
        if angle == 0.0 && area.w == stamp.width as f32 && area.h == stamp.solid.len() as f32 {
            self.copy_stamp(stamp, area.x.round() as i32, area.y.round() as i32, opacity);
        } else {
            self.sample_stamp(stamp, area, angle, opacity);
        }
    }

    fn copy_stamp(&mut self, stamp: &Stamp, left: i32, top: i32, opacity: u32) {
        let columns = self.columns(left..left.saturating_add(stamp.width as i32));
        if columns.is_empty() {
            return;
        }
        let shown = columns.start - left..columns.end - left;
        for y in self.rows(top..top.saturating_add(stamp.solid.len() as i32)) {
            let row = (y - top) as usize;
            let source = &stamp.pixels[row * stamp.width + shown.start as usize..][..shown.len()];
            let solid = within(if opacity == 256 { stamp.solid[row].clone() } else { 0..0 }, &shown);
            let (start, end) = ((solid.start - shown.start) as usize, (solid.end - shown.start) as usize);
            let target = self.span(y, columns.clone());
            target[start..end].copy_from_slice(&source[start..end]);
            for part in [0..start, end..source.len()] {
                for (under, over) in target[part.clone()].iter_mut().zip(&source[part]) {
                    if *over != CLEAR {
                        *under = lay(*under, *over, opacity);
                    }
                }
            }
        }
    }

    fn sample_stamp(&mut self, stamp: &Stamp, area: Rect, angle: f32, opacity: u32) {
        let (sin, cos) = angle.sin_cos();
        let center = area.center();
        let size = Spot::new(stamp.width as f32, stamp.solid.len() as f32);
        let around = |middle: f32, length: f32| {
            (middle - length / 2.0 - 1.0) as i32..(middle + length / 2.0 + 2.0) as i32
        };
        let columns = self.columns(around(center.x, area.w * cos.abs() + area.h * sin.abs()));
        for y in self.rows(around(center.y, area.w * sin.abs() + area.h * cos.abs())) {
            for (under, x) in self.span(y, columns.clone()).iter_mut().zip(columns.clone()) {
                let (dx, dy) = (x as f32 + 0.5 - center.x, y as f32 + 0.5 - center.y);
                let across = (dx * cos + dy * sin) / area.w + 0.5;
                let down = (dy * cos - dx * sin) / area.h + 0.5;
                *under = lay(*under, stamp.sample(across * size.x, down * size.y), opacity);
            }
        }
    }
}

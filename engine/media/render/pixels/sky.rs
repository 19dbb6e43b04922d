//! The night sky behind everything, in the palette's colours. It is drawn once for each size.

use super::Canvas;
use crate::host::game::Dice;
use crate::media::scene::{Color, Palette, Rect, Shape, Spot};

#[derive(Default)]
pub(super) struct Sky {
    made_for: Option<(Rect, Palette)>,
    pixels: Vec<u32>,
}

impl Sky {
    /// The sky for a canvas of this size. Making a new one paints over the canvas.
    pub fn pixels(&mut self, canvas: &mut Canvas, palette: &Palette) -> &[u32] {
        let area = canvas.area();
        if self.made_for.as_ref().is_some_and(|(size, colors)| *size == area && colors == palette) {
            return &self.pixels;
        }
        let horizon = palette.background.mix(palette.blue.mix(palette.purple, 0.4), 0.36);
        gradient(canvas, palette.background, horizon);
        if !palette.is_light() {
            stars(canvas, palette);
        }
        moon(canvas, palette);
        for (range, height) in [0.17, 0.115, 0.06].into_iter().enumerate() {
            hills(canvas, range as f32, height, horizon.mix(palette.background, 0.34 + 0.28 * range as f32));
        }
        self.pixels = canvas.pixels.to_vec();
        self.made_for = Some((area, palette.clone()));
        &self.pixels
    }
}

/// Dithered, since a dark gradient has too few steps to look smooth.
fn gradient(canvas: &mut Canvas, top: Color, bottom: Color) {
    const DITHER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    let Rect { w, h, .. } = canvas.area();
    for (y, row) in canvas.pixels.chunks_mut((w as usize).max(1)).enumerate() {
        let down = (y as f32 / h).powf(1.6);
        let pattern = DITHER[y % 4].map(|threshold| {
            let mix = |from: u8, to: u8| {
                (f32::from(from) + (f32::from(to) - f32::from(from)) * down + f32::from(threshold) / 16.0)
                    as u8
            };
            u32::from_be_bytes([0, mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b)])
        });
        row.copy_from_slice(&pattern.repeat(row.len().div_ceil(4))[..row.len()]);
    }
}

fn stars(canvas: &mut Canvas, palette: &Palette) {
    let area = canvas.area();
    let mut dice = Dice::new(7);
    let scale = (area.h / 900.0).max(0.7);
    for _ in 0..(150.0 * area.w / area.h.max(1.0)).min(600.0) as usize {
        let [x, y, size, tint] = [(); 4].map(|()| dice.fraction() as f32);
        // Behind the HUD a star would read as a full stop.
        if (x - 0.5).abs() * area.w < 0.44 * area.h && y > 0.14 {
            continue;
        }
        let color =
            palette.bright.mix(palette.blue, tint * 0.6).faded((0.25 + 0.6 * size.powi(3)) * (1.0 - y * y));
        canvas.disc(Spot::new(x * area.w, y * area.h * 0.9), (0.6 + size.powi(6)) * scale, color);
    }
}

/// A crescent in the top right corner, clear of the boards and the menus.
fn moon(canvas: &mut Canvas, palette: &Palette) {
    let area = canvas.area();
    let radius = (area.w * 0.032).min(area.h * 0.044);
    let center = Spot::new(area.w - (area.w * 0.5 - area.h * 0.42).max(3.4 * radius) * 0.5, 1.5 * radius);
    let light = if palette.is_light() { palette.surface } else { palette.accent.mix(palette.bright, 0.5) };
    let halo = Rect::around(center, 4.4 * radius, 4.4 * radius);
    canvas.shape(Shape::new(halo, light.mix(palette.blue, 0.7).faded(0.15)).rounded(halo.w).blurred(halo.w));
    let shadow = Spot::new(center.x - 0.42 * radius, center.y - 0.24 * radius);
    let around = |middle: f32| (middle - radius - 1.0) as i32..(middle + radius + 2.0) as i32;
    for y in canvas.rows(around(center.y)) {
        let columns = canvas.columns(around(center.x));
        for (pixel, x) in canvas.span(y, columns.clone()).iter_mut().zip(columns) {
            let from = |spot: Spot| (x as f32 + 0.5 - spot.x).hypot(y as f32 + 0.5 - spot.y);
            let lit = (radius - from(center) + 0.5).clamp(0.0, 1.0)
                * ((from(shadow) - 0.9 * radius) / 1.5).clamp(0.0, 1.0);
            *pixel = Color::rgb(*pixel).mix(light, lit).bits();
        }
    }
}

fn hills(canvas: &mut Canvas, range: f32, height: f32, color: Color) {
    let area = canvas.area();
    let ridge = |x: usize| {
        let along = (x as f32 - area.w / 2.0) / area.h.max(1.0) + range * 7.3;
        let waves =
            (along * 3.1).sin() * 0.5 + (along * 7.3 + 1.0).sin() * 0.24 + (along * 17.0).sin() * 0.06;
        area.h * (1.0 - height - waves * 0.05)
    };
    let ridges: Vec<f32> = (0..area.w as usize).map(ridge).collect();
    for y in canvas.rows((area.h * (0.95 - height)) as i32..area.h as i32) {
        for (pixel, ridge) in canvas.span(y, 0..area.w as i32).iter_mut().zip(&ridges) {
            match y as f32 + 1.0 - ridge {
                1.0.. => *pixel = color.bits(),
                cover @ 0.0.. => *pixel = Color::rgb(*pixel).mix(color, cover).bits(),
                _ => {}
            }
        }
    }
}

//! The night sky behind everything, in the palette's colours. It is drawn once for each size,
//! with nothing but shapes, discs and polygons.

use std::f32::consts::TAU;

use super::Canvas;
use crate::host::game::Dice;
use crate::media::scene::{Color, Palette, Rect, Shape, Spot};

/// The last sky that was drawn, and the size and palette that it was for.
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

/// Bands that change colour faster towards the horizon.
fn gradient(canvas: &mut Canvas, top: Color, bottom: Color) {
    const BANDS: u8 = 8;
    let area = canvas.area();
    let edge = |band: u8| {
        let down = f32::from(band) / f32::from(BANDS);
        ((down * area.h).round(), top.mix(bottom, down.powf(1.6)))
    };
    for band in 0..BANDS {
        let (y, upper) = edge(band);
        let (end, lower) = edge(band + 1);
        canvas.shape(Shape::new(Rect::new(0.0, y, area.w, end - y), upper).fading_to(lower));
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
    canvas.polygon(&crescent(center, radius), light);
}

/// The outline of a disc, less a slightly smaller one that is up and to its left.
fn crescent(center: Spot, radius: f32) -> Vec<Spot> {
    const CORNERS: u8 = 120;
    let shadow = Spot::new(center.x - 0.42 * radius, center.y - 0.24 * radius);
    let shadow_radius = 0.92 * radius;
    // Each circle starts on the side that is left out, so what is kept of it is one arc.
    let start = (shadow.y - center.y).atan2(shadow.x - center.x);
    let circle = |middle: Spot, radius: f32| {
        (0..CORNERS).map(move |corner| {
            let (sin, cos) = (start + TAU * f32::from(corner) / f32::from(CORNERS)).sin_cos();
            Spot::new(middle.x + radius * cos, middle.y + radius * sin)
        })
    };
    let distance = |from: &Spot, to: Spot| (from.x - to.x).hypot(from.y - to.y);
    let outer = circle(center, radius).filter(|spot| distance(spot, shadow) > shadow_radius);
    let inner = circle(shadow, shadow_radius).filter(|spot| distance(spot, center) < radius);
    outer.chain(inner.rev()).collect()
}

/// One range of hills. `range` picks its outline, and `height` is a share of the canvas's.
fn hills(canvas: &mut Canvas, range: f32, height: f32, color: Color) {
    const STEPS: u8 = 160;
    let area = canvas.area();
    let ridge = |step: u8| {
        let x = area.w * f32::from(step) / f32::from(STEPS);
        let along = (x - area.w / 2.0) / area.h.max(1.0) + range * 7.3;
        let waves =
            (along * 3.1).sin() * 0.5 + (along * 7.3 + 1.0).sin() * 0.24 + (along * 17.0).sin() * 0.06;
        Spot::new(x, area.h * (1.0 - height - waves * 0.05))
    };
    let outline: Vec<Spot> = (0..=STEPS).map(ridge).chain([area.end(), Spot::new(0.0, area.h)]).collect();
    canvas.polygon(&outline, color);
}

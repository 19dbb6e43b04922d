//! Anti-aliased rectangles, round or turned. Lines and discs are such rectangles too.
//!
//! Each row has a plain middle, which is filled at once. Only the pixels at its two ends pay for
//! working out their distance from the edge.

use std::ops::Range;

use super::canvas::{Canvas, blend, blend_span, weight, within};
use crate::media::scene::{Color, Rect, RoundedRect, Spot};

impl Canvas<'_> {
    /// A rectangle with round corners, its edges on whole pixels.
    pub fn fill(&mut self, area: Rect, radius: f32, color: Color) {
        self.shape(RoundedRect::new(snap(area), color).rounded(radius));
    }

    /// A band just inside a rectangle's edge.
    pub fn outline(&mut self, area: Rect, radius: f32, thickness: f32, color: Color) {
        self.shape(RoundedRect::new(snap(area), color).rounded(radius).outlined(thickness.round().max(1.0)));
    }

    pub fn disc(&mut self, center: Spot, radius: f32, color: Color) {
        self.shape(RoundedRect::new(Rect::around(center, 2.0 * radius, 2.0 * radius), color).rounded(radius));
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Spot, to: Spot, thickness: f32, color: Color) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let area = Rect::around(
            Spot::new(from.x + dx / 2.0, from.y + dy / 2.0),
            dx.hypot(dy) + thickness,
            thickness,
        );
        self.shape(RoundedRect {
            angle: dy.atan2(dx),
            ..RoundedRect::new(area, color).rounded(thickness / 2.0)
        });
    }

    /// Any shape, exactly where it is.
    pub fn shape(&mut self, shape: RoundedRect) {
        if !(shape.area.w > 0.0 && shape.area.h > 0.0) {
            return;
        }
        if is_plain(shape) {
            return self.plain_rectangle(shape);
        }
        if let Some(bottom) = shape.bottom.filter(|bottom| bottom.a == 255 && shape.color.a == 255)
            && is_plain(RoundedRect { bottom: None, ..shape })
        {
            return self.dithered_rectangle(shape.area, shape.color, bottom);
        }
        let geometry = ShapeGeometry::new(shape);
        let reach = geometry.reach();
        let top = geometry.center.y - reach;
        let mut row = RowCoverage::default();
        let mut was_straight = false;
        for y in self.rows(top.floor() as i32..(geometry.center.y + reach).ceil() as i32) {
            let dy = y as f32 + 0.5 - geometry.center.y;
            let is_straight = geometry.is_straight(dy);
            if !(is_straight && was_straight) {
                self.measure_row(&geometry, dy, &mut row);
            }
            was_straight = is_straight;
            let down = (dy + reach) / (2.0 * reach);
            self.paint_row(&row, y, shape.bottom.map_or(shape.color, |bottom| shape.color.mix(bottom, down)));
        }
    }

    fn plain_rectangle(&mut self, RoundedRect { area, color, .. }: RoundedRect) {
        let columns = self.columns(area.x as i32..area.end().x as i32);
        for y in self.rows(area.y as i32..area.end().y as i32) {
            blend_span(self.span(y, columns.clone()), color.bits(), weight(color.a));
        }
    }

    /// An opaque gradient is dithered, since a dark one has too few steps to look smooth.
    fn dithered_rectangle(&mut self, area: Rect, top: Color, bottom: Color) {
        const SIXTEENTHS: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let columns = self.columns(area.x as i32..area.end().x as i32);
        for y in self.rows(area.y as i32..area.end().y as i32) {
            let down = (y as f32 + 0.5 - area.y) / area.h;
            let mut pattern = SIXTEENTHS[y as usize % 4].map(|threshold| {
                let mix = |from: u8, to: u8| {
                    let exact = f32::from(from) + (f32::from(to) - f32::from(from)) * down;
                    (exact + f32::from(threshold) / 16.0) as u8
                };
                u32::from_be_bytes([0, mix(top.r, bottom.r), mix(top.g, bottom.g), mix(top.b, bottom.b)])
            });
            pattern.rotate_left(columns.start as usize % 4);
            let (fours, rest) = self.span(y, columns.clone()).as_chunks_mut();
            fours.fill(pattern);
            rest.copy_from_slice(&pattern[..rest.len()]);
        }
    }

    fn measure_row(&self, geometry: &ShapeGeometry, dy: f32, row: &mut RowCoverage) {
        let all = self.columns(geometry.crossing(dy, -geometry.soft / 2.0, -geometry.soft / 2.0));
        let middle = within(geometry.middle(dy), &all);
        let level = if middle.is_empty() { geometry.level_run(dy) } else { None };
        let even = level.map_or(middle, |run| within(run, &all));
        let coverage =
            |x: i32| (geometry.coverage(x as f32 + 0.5 - geometry.center.x, dy) * 256.0 + 0.5) as u32;
        row.ends.clear();
        row.ends.extend((all.start..even.start).chain(even.end..all.end).map(coverage));
        row.left = (even.start - all.start) as usize;
        row.middle = coverage(even.start);
        row.columns = all;
    }

    fn paint_row(&mut self, row: &RowCoverage, y: i32, color: Color) {
        let bits = color.bits();
        let opacity = weight(color.a);
        let (left, rest) = self.span(y, row.columns.clone()).split_at_mut(row.left);
        let (middle, right) = rest.split_at_mut(row.columns.len() - row.ends.len());
        for (pixel, coverage) in left.iter_mut().chain(right).zip(&row.ends) {
            *pixel = blend(*pixel, bits, (coverage * opacity) >> 8);
        }
        blend_span(middle, bits, (row.middle * opacity) >> 8);
    }
}

/// How much of each pixel in a row a shape covers, out of 256.
#[derive(Default)]
struct RowCoverage {
    columns: Range<i32>,
    /// The `left` pixels before the even middle, then those after it.
    ends: Vec<u32>,
    left: usize,
    middle: u32,
}

/// The nearest rectangle on whole pixels. A thin one keeps a pixel.
pub(super) fn snap(area: Rect) -> Rect {
    let (x, y) = (area.x.round(), area.y.round());
    let side = |rounded: f32, exact: f32| if exact > 0.0 { rounded.max(1.0) } else { 0.0 };
    Rect::new(x, y, side(area.end().x.round() - x, area.w), side(area.end().y.round() - y, area.h))
}

/// Whether a shape is an upright rectangle of one colour on whole pixels.
fn is_plain(shape: RoundedRect) -> bool {
    shape == RoundedRect::new(snap(shape.area), shape.color)
}

/// A shape measured from its centre, which says how much of any pixel it covers.
struct ShapeGeometry {
    center: Spot,
    half: Spot,
    radius: f32,
    outline: Option<f32>,
    /// The width of the edge's fade.
    soft: f32,
    sin: f32,
    cos: f32,
}

impl ShapeGeometry {
    fn new(shape: RoundedRect) -> Self {
        let half = Spot::new(shape.area.w / 2.0, shape.area.h / 2.0);
        let (sin, cos) = shape.angle.sin_cos();
        let radius = shape.radius.min(half.x).min(half.y).max(0.0);
        Self {
            center: shape.area.center(),
            half,
            radius,
            outline: shape.outline,
            soft: shape.blur.max(1.0),
            sin,
            cos,
        }
    }

    /// How far it extends above and below its centre.
    fn reach(&self) -> f32 {
        self.half.x * self.sin.abs() + self.half.y * self.cos.abs() + self.soft / 2.0
    }

    /// Whether a row crosses only upright sides, and so is like every other that does.
    fn is_straight(&self, dy: f32) -> bool {
        self.sin == 0.0 && self.half.y - dy.abs() >= self.radius.max(self.clearance())
    }

    /// How far in from the edge all the pixels are alike.
    fn clearance(&self) -> f32 {
        self.soft / 2.0 + self.outline.unwrap_or(0.0)
    }

    fn coverage(&self, dx: f32, dy: f32) -> f32 {
        let x = (dx * self.cos + dy * self.sin).abs() - self.half.x + self.radius;
        let y = (dy * self.cos - dx * self.sin).abs() - self.half.y + self.radius;
        let depth = self.radius - if x > 0.0 && y > 0.0 { (x * x + y * y).sqrt() } else { x.max(y) };
        let inside = |depth: f32| {
            let share = (depth / self.soft + 0.5).clamp(0.0, 1.0);
            if self.soft > 1.0 { share * share * (3.0 - 2.0 * share) } else { share }
        };
        inside(depth) - self.outline.map_or(0.0, |thickness| inside(depth - thickness))
    }

    /// The pixels of a row that are clear of every edge: all filled, or all in an outline's hole.
    fn middle(&self, dy: f32) -> Range<i32> {
        let clear = self.clearance();
        let corner = clear.max(self.radius);
        let (wide, tall) = (self.crossing(dy, clear, corner), self.crossing(dy, corner, clear));
        if wide.len() > tall.len() { wide } else { tall }
    }

    /// The pixels of a row that lie along an unturned top or bottom edge, and so are all alike.
    fn level_run(&self, dy: f32) -> Option<Range<i32>> {
        let corner = self.radius.max(self.half.y - dy.abs());
        (self.sin == 0.0).then(|| self.crossing(dy, corner, -self.soft))
    }

    /// The pixels of a row whose centres are in the rectangle, once that is inset and its corners square.
    fn crossing(&self, dy: f32, inset_x: f32, inset_y: f32) -> Range<i32> {
        let (mut low, mut high) = (f32::MIN, f32::MAX);
        let slabs = [
            (self.cos, dy * self.sin, self.half.x - inset_x),
            (-self.sin, dy * self.cos, self.half.y - inset_y),
        ];
        for (slope, offset, half) in slabs {
            if slope.abs() > 1e-6 && half >= 0.0 {
                let (one, other) = ((-half - offset) / slope, (half - offset) / slope);
                low = low.max(one.min(other));
                high = high.min(one.max(other));
            } else if offset.abs() > half {
                return 0..0;
            }
        }
        (self.center.x + low - 0.5).ceil() as i32..(self.center.x + high + 0.5).floor() as i32
    }
}

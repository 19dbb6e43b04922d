//! Draws a board's display list at full size: two characters to a cell.

use super::grid::{Area, Grid, Pen};
use super::layout::Placement;
use super::lines::Line;
use crate::media::scene::{
    BoardView, Color, Font, Image, Item, Motion, Preview, Rect, Shape, Spot, Text, Texture,
};

pub fn draw(grid: &mut Grid, view: &BoardView, placement: &Placement) {
    grid.clipped(placement.area, |grid| {
        for layer in &view.layers {
            let brush = Brush { placement, motion: layer.motion };
            layer.items.iter().filter(|item| placement.shows(item)).for_each(|item| brush.item(grid, item));
        }
    });
}

pub struct Brush<'a> {
    pub placement: &'a Placement,
    pub motion: Motion,
}

impl Brush<'_> {
    pub fn item(&self, grid: &mut Grid, item: &Item) {
        match item {
            Item::Cell { at, size, texture, opacity } => {
                let area = self.area(Rect::new(at.x, at.y, *size, *size), 0.0);
                cell(grid, Area { w: area.w.max(1), h: area.h.max(1), ..area }, texture, *opacity);
            }
            Item::Preview(piece) => preview(grid, piece, piece.size, self.spot(piece.center)),
            Item::Shape { shape, glyph } => self.shape(grid, shape, *glyph),
            Item::Line { from, to, color, glyph: Some(glyph), .. } => {
                self.line(grid, [*from, *to], *glyph, *color)
            }
            Item::Line { glyph: None, .. } => {}
            Item::Dot { at, color, glyph, .. } => {
                let (x, y) = self.character(*at);
                grid.text(x, y, glyph.encode_utf8(&mut [0; 4]), Pen::new(*color));
            }
            Item::Text(text) => {
                let (line, at) = (line(text), self.spot(text.at));
                line.draw(
                    grid,
                    (at.x - line.width() as f32 * text.align.share() + 0.5).floor() as i32,
                    self.character(text.at).1,
                );
            }
            Item::Sprite { area, image, angle, opacity, glyph } => {
                sprite(grid, self.area(*area, *angle), image, *opacity, *glyph);
            }
        }
    }

    fn spot(&self, spot: Spot) -> Spot {
        self.placement.spot(self.motion.apply(spot))
    }

    /// The character that holds a spot. One on the line between two rows is in the upper.
    fn character(&self, spot: Spot) -> (i32, i32) {
        let spot = self.spot(spot);
        (spot.x.floor() as i32, spot.y.ceil() as i32 - 1)
    }

    /// Characters cannot tilt, so a turn counts only to the nearest quarter.
    fn area(&self, area: Rect, angle: f32) -> Area {
        let (sin, cos) = (angle + self.motion.angle).sin_cos();
        let (w, h) = if sin.abs() > cos.abs() { (area.h, area.w) } else { (area.w, area.h) };
        self.placement.cover(Rect::around(self.motion.apply(area.center()), w, h))
    }

    fn shape(&self, grid: &mut Grid, shape: &Shape, glyph: Option<char>) {
        let area = self.area(shape.area, shape.angle);
        let color = |y: i32| {
            shape
                .color
                .mix(shape.bottom.unwrap_or(shape.color), (y - area.y) as f32 / (area.h - 1).max(1) as f32)
        };
        match (glyph, shape.outline) {
            _ if shape.blur > 0.0 => {}
            (Some(glyph), outline) => {
                let area = Area { w: area.w.max(1), h: area.h.max(1), ..area };
                let is_drawn = |&(x, y): &(i32, i32)| outline.is_none() || !area.inset(1, 1).contains(x, y);
                grid.places(area)
                    .filter(is_drawn)
                    .for_each(|(x, y)| grid.put(x, y, glyph, Pen::new(color(y))));
            }
            (None, Some(_)) => grid.frame(area.inset(-1, -1), Pen::new(shape.color)),
            (None, None) => grid.places(area).for_each(|(x, y)| grid.fill(Area::new(x, y, 1, 1), color(y))),
        }
    }

    fn line(&self, grid: &mut Grid, ends: [Spot; 2], glyph: char, color: Color) {
        let [from, to] = ends.map(|end| self.character(end));
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs()).clamp(1, 1000);
        for step in 0..=steps {
            let along =
                |from: i32, to: i32| from + ((to - from) as f32 * step as f32 / steps as f32).round() as i32;
            grid.put(along(from.0, to.0), along(from.1, to.1), glyph, Pen::new(color));
        }
    }
}

pub fn line(text: &Text) -> Line {
    let line = Line::of(&text.text, Pen { bold: text.font == Font::Bold, ..Pen::new(text.color) });
    line.cut(text.width.map_or(i32::MAX, |width| (2.0 * width).round() as i32))
}

/// `center` is in columns and rows. `size` picks whole cells, half blocks or Braille dots.
pub fn preview(grid: &mut Grid, piece: &Preview, size: f32, center: Spot) {
    let span = |length: f32| (length / piece.size).round().clamp(0.0, 256.0);
    let (across, down) = (span(piece.area().w), span(piece.area().h));
    // How many cells a character holds, across and down.
    let (per_column, per_row) = match size {
        0.7.. => (0.5, 1.0),
        0.35.. => (1.0, 2.0),
        _ => (2.0, 4.0),
    };
    let left = (center.x - across / per_column / 2.0 + 0.5).floor() as i32;
    let top = (center.y - (down / per_row).ceil() / 2.0 + 0.5).floor() as i32;
    for (column, row, texture) in &piece.cells {
        let (x, y, color) =
            (i32::from(*column), down as i32 - 1 - i32::from(*row), texture.color.faded(piece.opacity));
        match per_row as i32 {
            1 => cell(grid, Area::new(left + 2 * x, top + y, 2, 1), texture, piece.opacity),
            2 => grid.half(left + x, 2 * top + y, color),
            _ => grid.dot(2 * left + x, 4 * top + y, color),
        }
    }
}

fn cell(grid: &mut Grid, area: Area, texture: &Texture, opacity: f32) {
    let pen = Pen::new(texture.color.faded(opacity));
    let is_wide = super::grid::columns(texture.glyphs[0]) == 2;
    for (x, y) in grid.places(area) {
        match (x - area.x) as usize % 2 {
            0 if is_wide => _ = grid.text(x, y, texture.glyphs[0].encode_utf8(&mut [0; 4]), pen),
            _ if is_wide => {}
            half => grid.put(x, y, texture.glyphs[half], pen),
        }
    }
}

fn sprite(grid: &mut Grid, area: Area, image: &Image, opacity: f32, glyph: Option<char>) {
    let area = Area { w: area.w.max(1), h: area.h.max(1), ..area };
    let color = |x: i32, half_row: i32| {
        let pick = |at: i32, of: i32, pixels: usize| (2 * at as usize + 1) * pixels / (2 * of as usize);
        let (column, row) =
            (pick(x - area.x, area.w, image.width), pick(half_row - 2 * area.y, 2 * area.h, image.height));
        let [r, g, b, a] = image.pixels.get(row * image.width + column).copied().unwrap_or_default();
        Color { r, g, b, a, ..Color::BLACK }.faded(opacity)
    };
    for (x, y) in grid.places(area) {
        match glyph {
            Some(glyph) => {
                grid.put(x, y, glyph, Pen::new(Color { a: 255, ..color(x, 2 * y) }.faded(opacity)))
            }
            None => (2 * y..2 * y + 2).for_each(|half_row| grid.half(x, half_row, color(x, half_row))),
        }
    }
}

//! A board whose looks would not fit: the well, perhaps shrunk, between two narrow columns that
//! list whatever stood to its left and right.

use super::board::{self, Brush};
use super::grid::{Area, Grid, Pen};
use super::layout::{Placement, Scale};
use super::lines::{self, Line};
use crate::media::scene::{BoardView, Color, Item, Palette, Rect, Spot, Text};

const LEFT_COLUMN: i32 = 8;
const RIGHT_COLUMN: i32 = 5;
/// Rows of the board above its well, where pieces appear.
const HEADROOM: f32 = 4.0;
/// What ghosts, warnings and hints are drawn with.
const FAINT_GLYPHS: &str = "░▯╳◇·.:x<";

/// The least room to the left of a well, above it, to its right and below it.
pub fn margins(scale: Scale) -> [i32; 4] {
    let wall = if scale == Scale::Full { 2 } else { 1 };
    [LEFT_COLUMN + wall, 1, RIGHT_COLUMN + wall, 1]
}

pub fn draw(grid: &mut Grid, view: &BoardView, placement: &Placement, palette: &Palette) {
    let (well, area) = (placement.well, placement.area);
    let (mut left, mut right) = (Vec::new(), Vec::new());
    let top = placement.cover(Rect { h: view.well.h + HEADROOM, ..view.well }).y;
    let wall = margins(placement.scale)[0] - LEFT_COLUMN;
    let middle = Area::new(well.x - wall, top, well.w + 2 * wall, well.bottom() + 2 - top).within(area);
    if placement.scale != Scale::Full {
        let walls = Area { h: well.h + 1, ..well.inset(-1, 0) };
        grid.clipped(walls, |grid| grid.frame(well.inset(-1, -1), Pen::new(palette.dim)));
    }
    for (layer, item) in
        view.layers.iter().flat_map(|layer| layer.items.iter().map(move |item| (layer, item)))
    {
        let brush = Brush { placement, motion: layer.motion };
        match (item, anchor(item)) {
            _ if !placement.shows(item) => {}
            (_, Some(at)) if at.x <= view.well.x - 1.0 => left.push((at, item)),
            (_, Some(at)) if at.x >= view.well.end().x + 1.0 => right.push((at, item)),
            _ if placement.scale == Scale::Full => grid.clipped(middle, |grid| brush.item(grid, item)),
            (Item::Text(text), Some(at)) if view.well.contains(at) && has_words(text) => {
                grid.clipped(area, |grid| brush.item(grid, item));
            }
            (Item::Cell { at, size, texture, opacity }, _) => {
                // A small cell has no glyph to be faint with, so a ghost's shade becomes its colour.
                let shade = if FAINT_GLYPHS.contains(texture.glyphs[0]) { 0.35 } else { 1.0 };
                let cell = Rect::around(
                    layer.motion.apply(Rect::new(at.x, at.y, *size, *size).center()),
                    *size,
                    *size,
                );
                grid.clipped(middle, |grid| {
                    small_cell(grid, placement, cell, texture.color.faded(opacity * shade))
                });
            }
            _ => {}
        }
    }
    let rows = Area { y: well.y.min(area.bottom() - 18).max(area.y), ..area }.within(area);
    let left_width = (middle.x - area.x).min(LEFT_COLUMN + 4);
    column(grid, left, Area { x: middle.x - left_width, w: left_width, ..rows });
    column(grid, right, Area { x: middle.right() + 1, w: area.right() - middle.right() - 1, ..rows });
}

/// Where an item is, if it is one that the columns list.
pub fn anchor(item: &Item) -> Option<Spot> {
    match item {
        Item::Text(text) => Some(text.at),
        Item::Preview(preview) => Some(preview.center),
        _ => None,
    }
}

/// Looks also use text to draw walls and grids.
fn has_words(text: &Text) -> bool {
    text.text.contains(char::is_alphanumeric)
}

fn small_cell(grid: &mut Grid, placement: &Placement, cell: Rect, color: Color) {
    let (wide, high) = placement.scale.cell();
    let corner = placement.spot(Spot::new(cell.x, cell.end().y));
    let side = cell.w.round().clamp(1.0, 64.0) as i32;
    for (x, y) in
        Area::new((corner.x / wide).round() as i32, (corner.y / high).round() as i32, side, side).places()
    {
        match placement.scale {
            // Dots that share a character share its colour, so a faint one would pass for a block.
            Scale::Braille if color.a < 128 => {}
            Scale::Braille => grid.dot(x, y, color),
            _ => grid.half(x, y, color),
        }
    }
}

/// Lists items from the top down. Texts that shared a row still do, if they fit.
fn column(grid: &mut Grid, mut items: Vec<(Spot, &Item)>, area: Area) {
    items.sort_by(|(a, _), (b, _)| b.y.floor().total_cmp(&a.y.floor()).then(a.x.total_cmp(&b.x)));
    let mut room = area;
    for row in items.chunk_by(|(a, _), (b, _)| a.y.floor() == b.y.floor()) {
        let mut texts = Vec::new();
        for (_, item) in row {
            match item {
                Item::Text(text) if has_words(text) => texts.push(board::line(text)),
                Item::Preview(piece) => {
                    let (size, cells) = (piece.size.min(0.5), piece.area());
                    let [wide, high] =
                        [2.0 * cells.w, cells.h].map(|side| (side / piece.size * size).ceil().min(256.0));
                    let place = room.take_top(high as i32 + 1);
                    let center = Spot::new(place.x as f32 + wide / 2.0, place.y as f32 + high / 2.0);
                    grid.clipped(place, |grid| board::preview(grid, piece, size, center));
                }
                _ => {}
            }
        }
        let texts: Vec<Line> = lines::flow(texts, 1, area.w);
        lines::draw(grid, &texts, room.take_top(texts.len() as i32));
    }
}

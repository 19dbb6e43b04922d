//! The game's name in blocks, with a moon in it, under some stars.

use super::grid::{CharStyle, Grid};
use crate::media::render::layout::{Area, Extent};
use crate::media::scene::Palette;

/// A half block for each letter, which names its colour.
const LOGO: [&str; 8] = [
    "rr     rr          mmmm            ccc        pp  pp ",
    "rrr   rrr         mmmmmm          cc          pp  pp ",
    "rrrr rrrr  oooo  mmwwmmmm ggggg  ccccc  bbbb  pp  pp ",
    "rr rrr rr oo  oo mmwwmmwm gg  gg  cc       bb pp  pp ",
    "rr  r  rr oo  oo mmmmmmmm gg  gg  cc    bbbbb pp  pp ",
    "rr     rr oo  oo mmmmwwmm gg  gg  cc   bb  bb pp  pp ",
    "rr     rr oo  oo  mmmmmm  gg  gg  cc   bb  bb pp  pp ",
    "rr     rr  oooo    mmmm   gg  gg  cc    bbbbb  pp  pp",
];

/// Columns from the logo's middle, and rows from its top.
const STARS: [(i32, i32, char); 10] = [
    (-37, 0, '·'),
    (-33, 3, '+'),
    (-24, -2, '·'),
    (-12, -1, '·'),
    (3, -2, '+'),
    (14, -1, '·'),
    (26, -2, '·'),
    (33, 1, '·'),
    (36, -1, '+'),
    (35, 4, '·'),
];

/// In columns and rows, with a blank row below. The stars reach beyond it.
pub const SIZE: Extent = Extent::new(LOGO[0].len() as i32, LOGO.len() as i32 / 2 + 1);

pub fn draw(grid: &mut Grid, area: Area, palette: &Palette) {
    let Area { x: left, y: top, w: width, .. } = area;
    for (x, y, glyph) in STARS {
        grid.put(left + width / 2 + x, top + y, glyph, CharStyle::new(palette.dim));
    }
    let Palette { red, orange, accent, green, cyan, blue, purple, .. } = *palette;
    let colors = [red, orange, accent, green, cyan, blue, purple, accent.mix(palette.brown, 0.4)];
    for (y, row) in (2 * top..).zip(LOGO) {
        for (x, letter) in (left..).zip(row.chars()) {
            "romgcbpw".find(letter).into_iter().for_each(|index| grid.half(x, y, colors[index]));
        }
    }
}

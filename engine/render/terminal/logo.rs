//! The game's name in blocks, under a moon and some stars.

use super::grid::{Area, Grid, Pen};
use super::lines::Line;
use crate::scene::Palette;

/// A half block for each letter, which names its colour.
const LOGO: [&str; 8] = [
    "rr     rr           mmmm                                 ",
    "rrr   rrr         mmmm             ccccc        bb   pp  ",
    "rrrr rrrr  oooo  mmmm     ggggg    cc     bbbb  bb   pp  ",
    "rr rrr rr oo  oo mmmm     gg  gg   cccc      bb bb   pp  ",
    "rr  r  rr oo  oo mmmm     gg  gg   cc     bbbbb bb   pp  ",
    "rr     rr oo  oo mmmmm  m gg  gg   cc    bb  bb bb   pp  ",
    "rr     rr oo  oo  mmmmmmm gg  gg   cc    bb  bb bb   pp  ",
    "rr     rr  oooo     mmm   gg  gg   cc     bbbbb  bbb  ppp",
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

/// Where the logo would not fit, it is the title in plain letters.
pub fn draw(grid: &mut Grid, title: &str, area: Area, palette: &Palette) {
    let (width, height) = (LOGO[0].len() as i32, LOGO.len() as i32 / 2);
    if area.w < width || area.h <= height {
        let line = Line::of(title, Pen::bold(palette.accent)).centered(area.w);
        return line.draw(grid, area.x, area.bottom() - 1);
    }
    let (left, top) = (area.x + (area.w - width) / 2, area.bottom() - height - 1);
    for (x, y, glyph) in STARS {
        grid.put(left + width / 2 + x, top + y, glyph, Pen::new(palette.dim));
    }
    let Palette { red, orange, accent, green, cyan, blue, purple, .. } = *palette;
    let colors = [red, orange, accent, green, cyan, blue, purple];
    for (y, row) in (2 * top..).zip(LOGO) {
        for (x, letter) in (left..).zip(row.chars()) {
            "romgcbp".find(letter).into_iter().for_each(|index| grid.half(x, y, colors[index]));
        }
    }
}

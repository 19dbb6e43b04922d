//! Writes the difference between two frames as escape sequences.

use super::Style;
use super::colors::Paint;
use super::grid::{Cell, Grid, Ground, TAIL, columns};
use crate::media::scene::Palette;

/// Up to this many changes go out colour by colour, since a colour costs more bytes than a jump.
const FEW: usize = 64;

#[derive(Default)]
pub struct Output {
    shown: Vec<Shown>,
    width: usize,
    /// As the last frame left them.
    look: Option<Look>,
}

/// A cell as the terminal has it.
#[derive(Clone, Copy, PartialEq)]
struct Shown {
    look: Look,
    glyph: char,
    mark: Option<char>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    bold: bool,
    dim: bool,
    reverse: bool,
    back: Paint,
    front: Paint,
}

impl Output {
    pub fn changes(&mut self, grid: &Grid, style: Style, palette: &Palette) -> String {
        let (width, cells) = (grid.area().w as usize, resolve_all(&grid.cells, style, palette));
        if (self.width, self.shown.len()) != (width, cells.len()) {
            self.shown.clear();
        }
        let has_changed = |&at: &usize| cells[at].glyph != TAIL && self.shown.get(at) != Some(&cells[at]);
        let mut changed: Vec<usize> = (0..cells.len()).filter(has_changed).collect();
        let is_few = changed.len() <= FEW;
        if is_few {
            // A space needs no colour of its own, so it travels with what follows it.
            changed
                .sort_by_key(|&at| cells.get(at + usize::from(cells[at].glyph == ' ')).map(|cell| cell.look));
        }
        let (mut out, mut cursor) = (String::new(), None);
        for at in changed {
            let (row, column, cell) = (at / width, at % width, cells[at]);
            match cursor {
                Some(place) if place == (row, column) => {}
                Some((same, from)) if same == row && from < column => {
                    out += &format!("\x1b[{}C", column - from)
                }
                _ => out += &format!("\x1b[{};{}H", row + 1, column + 1),
            }
            self.set_look(&mut out, cell);
            out.extend([cell.glyph].into_iter().chain(cell.mark));
            // Terminals disagree about the width of the rarer characters, so none is trusted to move the cursor.
            let is_sure =
                cell.mark.is_none() && matches!(cell.glyph, ' '..='~' | '─'..='▟' | '⠀'..='⣿' | '·' | '▮');
            cursor = is_sure.then_some((row, column + columns(cell.glyph) as usize));
        }
        (self.shown, self.width) = (cells, width);
        // A terminal that knows this pair shows a large change all at once.
        if is_few { out } else { format!("\x1b[?2026h{out}\x1b[?2026l") }
    }

    fn set_look(&mut self, out: &mut String, cell: Shown) {
        let mut look = cell.look;
        if let Some(old) = self.look.filter(|old| cell.glyph == ' ' && !old.reverse && !look.reverse) {
            look = Look { back: look.back, ..old };
        }
        let attributes = |look: Look| [(look.bold, "1"), (look.dim, "2"), (look.reverse, "7")];
        let mut codes = Vec::new();
        let old = self.look.filter(|old| attributes(*old) == attributes(look)).unwrap_or_else(|| {
            codes.push("0".to_owned());
            codes.extend(
                attributes(look).iter().filter(|(is_on, _)| *is_on).map(|(_, code)| (*code).to_owned()),
            );
            Look::default()
        });
        codes.extend((look.front != old.front).then(|| code(look.front, 30)));
        codes.extend((look.back != old.back).then(|| code(look.back, 40)));
        if !codes.is_empty() {
            *out += &format!("\x1b[{}m", codes.join(";"));
        }
        self.look = Some(look);
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn code(paint: Paint, base: u8) -> String {
    match paint {
        Paint::Default => (base + 9).to_string(),
        Paint::Numbered(number @ 0..8) => (base + number).to_string(),
        Paint::Numbered(number @ 8..16) => (base + 52 + number).to_string(),
        Paint::Numbered(number) => format!("{};5;{number}", base + 8),
        Paint::Exact(r, g, b) => format!("{};2;{r};{g};{b}", base + 8),
    }
}

fn resolve_all(cells: &[Cell], style: Style, palette: &Palette) -> Vec<Shown> {
    let runs = cells.chunk_by(|a, b| a == b);
    runs.flat_map(|run| std::iter::repeat_n(resolve(&run[0], style, palette), run.len())).collect()
}

fn resolve(cell: &Cell, style: Style, palette: &Palette) -> Shown {
    let (front, back) = (style.depth.front(cell.front, palette), style.depth.back(cell.back, palette));
    let is_exact = matches!(front, Paint::Exact(..) | Paint::Numbered(16..));
    let mut look = Look { bold: cell.bold, dim: cell.faint && !is_exact, reverse: false, back, front };
    let mut glyph = cell.glyph;
    match cell.ground {
        Ground::Highlight if back == Paint::Default => look = Look { reverse: true, front: back, ..look },
        Ground::LowerHalf if back == Paint::Default || back == front || style.glyphs.show('▀') != '▀' => {
            (glyph, look.back) = ('█', style.depth.back(palette.background, palette));
        }
        _ => {}
    }
    if glyph == ' ' && !look.reverse {
        look = Look { back: look.back, ..Look::default() };
    }
    Shown { look, glyph: style.glyphs.show(glyph), mark: cell.mark }
}

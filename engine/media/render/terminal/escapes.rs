//! Writes the difference between two frames as escape sequences.

use super::TerminalStyle;
use super::colors::TerminalColor;
use super::grid::{Grid, GridCell, Ground, TAIL, columns};
use crate::media::scene::Palette;

/// Up to this many changes go out colour by colour, since a colour costs more bytes than a jump.
const FEW: usize = 64;

/// Knows what the terminal shows, and writes only the characters of a new frame that differ.
#[derive(Default)]
pub struct EscapeWriter {
    shown: Vec<ShownCell>,
    width: usize,
    /// The terminal's colours and attributes, as the last frame left them.
    rendition: Option<Rendition>,
}

/// A cell as the terminal has it.
#[derive(Clone, Copy, PartialEq)]
struct ShownCell {
    rendition: Rendition,
    glyph: char,
    mark: Option<char>,
}

/// The colours and attributes that one escape sequence sets.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Rendition {
    bold: bool,
    dim: bool,
    reverse: bool,
    back: TerminalColor,
    front: TerminalColor,
}

impl EscapeWriter {
    pub fn changes(&mut self, grid: &Grid, style: TerminalStyle, palette: &Palette) -> String {
        let width = grid.area().w as usize;
        let cells = resolve_all(&grid.cells, style, palette);
        if (self.width, self.shown.len()) != (width, cells.len()) {
            self.shown.clear();
        }
        let has_changed = |&at: &usize| cells[at].glyph != TAIL && self.shown.get(at) != Some(&cells[at]);
        let mut changed: Vec<usize> = (0..cells.len()).filter(has_changed).collect();
        let is_few = changed.len() <= FEW;
        if is_few {
            // A space needs no colour of its own, so it travels with what follows it.
            changed.sort_by_key(|&at| {
                cells.get(at + usize::from(cells[at].glyph == ' ')).map(|cell| cell.rendition)
            });
        }
        let mut out = String::new();
        let mut cursor = None;
        for at in changed {
            let (row, column) = (at / width, at % width);
            let cell = cells[at];
            match cursor {
                Some(place) if place == (row, column) => {}
                Some((same, from)) if same == row && from < column => {
                    out += &format!("\x1b[{}C", column - from)
                }
                _ => out += &format!("\x1b[{};{}H", row + 1, column + 1),
            }
            self.set_rendition(&mut out, cell);
            out.extend([cell.glyph].into_iter().chain(cell.mark));
            // Terminals disagree about the width of the rarer characters, so none is trusted to move the cursor.
            let is_sure =
                cell.mark.is_none() && matches!(cell.glyph, ' '..='~' | '─'..='▟' | '⠀'..='⣿' | '·' | '▮');
            cursor = is_sure.then_some((row, column + columns(cell.glyph) as usize));
        }
        self.shown = cells;
        self.width = width;
        // A terminal that knows synchronised output shows a large change all at once.
        if is_few { out } else { format!("\x1b[?2026h{out}\x1b[?2026l") }
    }

    fn set_rendition(&mut self, out: &mut String, cell: ShownCell) {
        let mut rendition = cell.rendition;
        if let Some(old) =
            self.rendition.filter(|old| cell.glyph == ' ' && !old.reverse && !rendition.reverse)
        {
            rendition = Rendition { back: rendition.back, ..old };
        }
        let attributes =
            |rendition: Rendition| [(rendition.bold, "1"), (rendition.dim, "2"), (rendition.reverse, "7")];
        let mut codes = Vec::new();
        let old =
            self.rendition.filter(|old| attributes(*old) == attributes(rendition)).unwrap_or_else(|| {
                codes.push("0".to_owned());
                codes.extend(
                    attributes(rendition)
                        .iter()
                        .filter(|(is_on, _)| *is_on)
                        .map(|(_, code)| (*code).to_owned()),
                );
                Rendition::default()
            });
        codes.extend((rendition.front != old.front).then(|| code(rendition.front, 30)));
        codes.extend((rendition.back != old.back).then(|| code(rendition.back, 40)));
        if !codes.is_empty() {
            *out += &format!("\x1b[{}m", codes.join(";"));
        }
        self.rendition = Some(rendition);
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn code(color: TerminalColor, base: u8) -> String {
    match color {
        TerminalColor::Default => (base + 9).to_string(),
        TerminalColor::Numbered(number @ 0..8) => (base + number).to_string(),
        TerminalColor::Numbered(number @ 8..16) => (base + 52 + number).to_string(),
        TerminalColor::Numbered(number) => format!("{};5;{number}", base + 8),
        TerminalColor::Exact(r, g, b) => format!("{};2;{r};{g};{b}", base + 8),
    }
}

fn resolve_all(cells: &[GridCell], style: TerminalStyle, palette: &Palette) -> Vec<ShownCell> {
    let runs = cells.chunk_by(|a, b| a == b);
    runs.flat_map(|run| std::iter::repeat_n(resolve(&run[0], style, palette), run.len())).collect()
}

fn resolve(cell: &GridCell, style: TerminalStyle, palette: &Palette) -> ShownCell {
    let front = style.depth.front(cell.front, palette);
    let back = style.depth.back(cell.back, palette);
    let is_exact = matches!(front, TerminalColor::Exact(..) | TerminalColor::Numbered(16..));
    let mut rendition =
        Rendition { bold: cell.bold, dim: cell.faint && !is_exact, reverse: false, back, front };
    let mut glyph = cell.glyph;
    match cell.ground {
        Ground::Highlight if back == TerminalColor::Default => {
            rendition = Rendition { reverse: true, front: back, ..rendition }
        }
        Ground::LowerHalf
            if back == TerminalColor::Default || back == front || style.glyphs.show('▀') != '▀' =>
        {
            glyph = '█';
            rendition.back = style.depth.back(palette.background, palette);
        }
        _ => {}
    }
    if glyph == ' ' && !rendition.reverse {
        rendition = Rendition { back: rendition.back, ..Rendition::default() };
    }
    ShownCell { rendition, glyph: style.glyphs.show(glyph), mark: cell.mark }
}

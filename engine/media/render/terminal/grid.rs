//! A screenful of characters to draw on.

use unicode_width::UnicodeWidthChar;

use crate::media::render::layout::Area;
use crate::media::scene::{Color, Ink};

/// Stands in the second column of a wide character.
pub const TAIL: char = '\0';
/// Anything fainter than this would only hide what is behind it.
const FAINTEST: u8 = 16;

/// One character of the grid, with its colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GridCell {
    pub glyph: char,
    /// An accent that combines with the glyph.
    pub mark: Option<char>,
    pub front: Color,
    pub back: Color,
    pub bold: bool,
    /// The glyph is translucent, which a terminal without exact colours can show only as dim.
    pub faint: bool,
    pub ground: Ground,
}

/// What a cell's background is for, so that a terminal which cannot show it can say it another way.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ground {
    #[default]
    Decoration,
    Highlight,
    /// The lower of two half blocks.
    LowerHalf,
}

/// How a character is drawn. It keeps the background that is already there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CharStyle {
    pub color: Color,
    pub bold: bool,
}

impl CharStyle {
    pub fn new(color: Color) -> Self {
        Self { color, bold: false }
    }

    pub fn bold(color: Color) -> Self {
        Self { bold: true, ..Self::new(color) }
    }
}

/// One frame's characters, row by row. Whatever is drawn on it is made safe first: no control
/// character gets in, and no wide character is left with one half.
pub struct Grid {
    area: Area,
    pub cells: Vec<GridCell>,
    /// Nothing is drawn outside this.
    clip: Area,
}

impl Grid {
    pub fn new(columns: u16, rows: u16, back: Color) -> Self {
        // A terminal may claim any size.
        let area = Area::new(0, 0, columns.min(1000).into(), rows.min(500).into());
        Self { area, cells: vec![blank(back); (area.w * area.h) as usize], clip: area }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = area.within(outer);
        draw(self);
        self.clip = outer;
    }

    /// The places in `area` that can be drawn on.
    pub fn places(&self, area: Area) -> impl Iterator<Item = (i32, i32)> + use<> {
        area.within(self.clip).places()
    }

    /// Draws a glyph that is one column wide. Any other becomes `?`.
    pub fn put(&mut self, x: i32, y: i32, glyph: char, style: CharStyle) {
        self.set(x, y, if columns(glyph) == 1 { printable(glyph) } else { '?' }, style);
    }

    /// Draws one line. No character of it can steer the terminal.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, style: CharStyle) {
        let mut last = None;
        for glyph in text.chars().map(|glyph| if matches!(glyph, '\t' | '\n') { ' ' } else { glyph }) {
            match columns(glyph) {
                0 => {
                    // Only accents are kept. Joiners and emoji selectors would change the text's width,
                    // and some other marks its direction.
                    let is_accent = matches!(glyph, '\u{300}'..='\u{1dff}' | '\u{3099}' | '\u{309a}');
                    if let Some(cell) =
                        last.and_then(|x| self.cell(x, y)).filter(|_| is_accent && glyph != '\u{61c}')
                    {
                        cell.mark.get_or_insert(glyph);
                    }
                    continue;
                }
                1 => self.set(x, y, printable(glyph), style),
                _ if self.clip.contains(x, y) && self.clip.contains(x + 1, y) => {
                    self.set(x + 1, y, ' ', style);
                    self.set(x, y, glyph, style);
                    if let Some(head) = self.cell(x, y).copied().filter(|head| head.glyph == glyph) {
                        self.cells[(y * self.area.w + x + 1) as usize] = GridCell { glyph: TAIL, ..head };
                    }
                }
                _ => {}
            }
            last = Some(x);
            x += columns(glyph);
        }
    }

    /// Draws a glyph in every place of an area.
    pub fn repeat(&mut self, area: Area, glyph: char, style: CharStyle) {
        self.places(area).for_each(|(x, y)| self.put(x, y, glyph, style));
    }

    /// Wipes an area with a background that means something, and stays under what is drawn on it.
    pub fn highlight(&mut self, area: Area, color: Color) {
        self.fill(area, color);
        for (x, y) in self.places(area) {
            self.cells[(y * self.area.w + x) as usize].ground = Ground::Highlight;
        }
    }

    /// Lays a colour over an area. An opaque one wipes it.
    pub fn fill(&mut self, area: Area, color: Color) {
        for (x, y) in self.places(area) {
            if color.a == 255 {
                self.split_wide(x, y);
            }
            let Some(cell) = self.cell(x, y) else { continue };
            let (front, back) = (over(cell.front, color), over(cell.back, color));
            *cell = if color.a == 255 { blank(color) } else { GridCell { front, back, ..*cell } };
        }
    }

    /// A frame along the inside of an area's edge.
    pub fn frame(&mut self, area: Area, style: CharStyle) {
        const FRAME: [[char; 3]; 3] = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']];
        for (x, y) in self.places(area) {
            let side = |at, first, end| if at == first { 0 } else { 1 + usize::from(at == end - 1) };
            let glyph = FRAME[side(y, area.y, area.bottom())][side(x, area.x, area.right())];
            if glyph != ' ' {
                self.put(x, y, glyph, style);
            }
        }
    }

    /// Colours half a character. `y` counts half rows.
    pub fn half(&mut self, x: i32, y: i32, color: Color) {
        let row = y.div_euclid(2);
        let is_lower = y.rem_euclid(2) == 1;
        let Some(old) = self.cell(x, row).copied().filter(|_| color.a >= FAINTEST) else { return };
        let (own, other) = if is_lower { ('▄', '▀') } else { ('▀', '▄') };
        let is_pair = old.ground == Ground::LowerHalf;
        if !is_pair && old.glyph != other && old.glyph != '█' {
            return self.set(x, row, own, CharStyle::new(color));
        }
        let lower = if is_pair { old.back } else { old.front };
        let color = over(if is_lower || !is_pair { old.back } else { old.front }, color);
        let (front, back) = if is_lower { (old.front, color) } else { (color, lower) };
        self.cells[(row * self.area.w + x) as usize] =
            GridCell { glyph: '▀', front, back, faint: false, ground: Ground::LowerHalf, ..old };
    }

    /// Raises one dot of a Braille character, which has two across and four down.
    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        const BLANK: u32 = 0x2800;
        const DOTS: [[u32; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
        let (column, row) = (x.div_euclid(2), y.div_euclid(4));
        let Some(old) = self.cell(column, row).map(|cell| u32::from(cell.glyph)) else { return };
        let dot = DOTS[x.rem_euclid(2) as usize][y.rem_euclid(4) as usize];
        let dots = dot | if old & !0xFF == BLANK { old } else { BLANK };
        self.set(column, row, char::from_u32(dots).unwrap_or(' '), CharStyle::new(color));
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut GridCell> {
        self.clip.contains(x, y).then(|| &mut self.cells[(y * self.area.w + x) as usize])
    }

    fn set(&mut self, x: i32, y: i32, glyph: char, style: CharStyle) {
        if style.color.a < FAINTEST || !self.clip.contains(x, y) {
            return;
        }
        self.split_wide(x, y);
        let cell = &mut self.cells[(y * self.area.w + x) as usize];
        // A translucent block on a block tints it, as a flash does.
        let is_tint = cell.glyph == '█' && glyph == '█';
        let back = cell.back;
        let front = over(if is_tint { cell.front } else { back }, style.color);
        let ground = if cell.ground == Ground::Highlight { Ground::Highlight } else { Ground::Decoration };
        let ink = if is_tint { front.ink } else { style.color.ink };
        let faint = !is_tint && style.color.a < 160;
        *cell = GridCell {
            glyph,
            mark: None,
            front: Color { ink, ..front },
            back,
            bold: style.bold,
            faint,
            ground,
        };
    }

    /// Half a wide character cannot be shown, so drawing on either half wipes the other.
    fn split_wide(&mut self, x: i32, y: i32) {
        let at = (y * self.area.w + x) as usize;
        let tail = if self.cells[at].glyph == TAIL { at } else { at + 1 };
        if self.cells.get(tail).is_some_and(|cell| cell.glyph == TAIL) {
            self.cells[tail - 1..=tail].iter_mut().for_each(|cell| *cell = blank(cell.back));
        }
    }
}

/// How many columns a character of text takes.
pub fn columns(glyph: char) -> i32 {
    glyph.width().map_or(1, |width| width.min(2) as i32)
}

fn printable(glyph: char) -> char {
    if glyph.is_control() || matches!(glyph, '\u{2028}' | '\u{2029}' | char::REPLACEMENT_CHARACTER) {
        '?'
    } else {
        glyph
    }
}

fn over(below: Color, above: Color) -> Color {
    below.mix(Color { a: 255, ..above }, f32::from(above.a) / 255.0)
}

fn blank(back: Color) -> GridCell {
    let front = Color { ink: Ink::Default, ..back };
    GridCell { glyph: ' ', mark: None, front, back, bold: false, faint: false, ground: Ground::Decoration }
}

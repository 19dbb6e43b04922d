//! A screenful of characters to draw on.

use unicode_width::UnicodeWidthChar;

use crate::media::scene::screen::Target;
use crate::media::scene::{Color, Ink};

/// Stands in the second column of a wide character.
pub const TAIL: char = '\0';
/// Anything fainter than this would only hide what is behind it.
const FAINTEST: u8 = 16;

/// Columns and rows, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Area {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w: w.max(0), h: h.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.w
    }

    pub fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// The middle part, of at most this size.
    pub fn middle(self, w: i32, h: i32) -> Self {
        let (w, h) = (w.min(self.w), h.min(self.h));
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    pub fn take_top(&mut self, rows: i32) -> Self {
        let top = Self::new(self.x, self.y, self.w, rows.min(self.h));
        (self.y, self.h) = (top.bottom(), self.h - top.h);
        top
    }

    pub fn take_bottom(&mut self, rows: i32) -> Self {
        let rows = rows.clamp(0, self.h);
        self.h -= rows;
        Self::new(self.x, self.bottom(), self.w, rows)
    }

    pub fn take_right(&mut self, columns: i32) -> Self {
        let columns = columns.clamp(0, self.w);
        self.w -= columns;
        Self::new(self.right(), self.y, columns, self.h)
    }

    pub fn places(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub color: Color,
    pub bold: bool,
    pub highlight: Option<Color>,
}

impl Pen {
    pub fn new(color: Color) -> Self {
        Self { color, bold: false, highlight: None }
    }

    pub fn bold(color: Color) -> Self {
        Self { bold: true, ..Self::new(color) }
    }

    pub fn on(self, highlight: Color) -> Self {
        Self { highlight: Some(highlight), ..self }
    }
}

pub struct Grid {
    area: Area,
    pub cells: Vec<Cell>,
    /// Nothing is drawn outside this.
    clip: Area,
    /// What can be pointed at.
    pub targets: Vec<(Area, Target)>,
}

impl Grid {
    pub fn new(columns: u16, rows: u16, back: Color) -> Self {
        // A terminal may claim any size.
        let area = Area::new(0, 0, columns.min(1000).into(), rows.min(500).into());
        Self { area, cells: vec![blank(back); (area.w * area.h) as usize], clip: area, targets: Vec::new() }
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
    pub fn put(&mut self, x: i32, y: i32, glyph: char, pen: Pen) {
        self.set(x, y, if columns(glyph) == 1 { tame(glyph) } else { '?' }, pen);
    }

    /// Draws one line and returns the column after it. No character of it can steer the terminal.
    pub fn text(&mut self, mut x: i32, y: i32, text: &str, pen: Pen) -> i32 {
        let mut last = None;
        for glyph in text.chars() {
            match columns(glyph) {
                0 => {
                    // Joiners and emoji selectors would change the width, and some marks the direction.
                    let is_accent = matches!(glyph, '\u{300}'..='\u{1dff}' | '\u{3099}' | '\u{309a}');
                    if let Some(cell) =
                        last.and_then(|x| self.cell(x, y)).filter(|_| is_accent && glyph != '\u{61c}')
                    {
                        cell.mark.get_or_insert(glyph);
                    }
                    continue;
                }
                1 => self.set(x, y, tame(glyph), pen),
                _ if self.clip.contains(x, y) && self.clip.contains(x + 1, y) => {
                    self.set(x + 1, y, ' ', pen);
                    self.set(x, y, glyph, pen);
                    if let Some(head) = self.cell(x, y).copied().filter(|head| head.glyph == glyph) {
                        self.cells[(y * self.area.w + x + 1) as usize] = Cell { glyph: TAIL, ..head };
                    }
                }
                _ => {}
            }
            last = Some(x);
            x += columns(glyph);
        }
        x
    }

    /// Lays a colour over an area. An opaque one wipes it.
    pub fn fill(&mut self, area: Area, color: Color) {
        for (x, y) in self.places(area) {
            if color.a == 255 {
                self.split_wide(x, y);
            }
            let Some(cell) = self.cell(x, y) else { continue };
            let (front, back) = (over(cell.front, color), over(cell.back, color));
            *cell = if color.a == 255 { blank(color) } else { Cell { front, back, ..*cell } };
        }
    }

    /// A frame along the inside of an area's edge.
    pub fn frame(&mut self, area: Area, pen: Pen) {
        for (x, y) in self.places(area) {
            let side = |at, first, end| if at == first { 0 } else { 1 + usize::from(at == end - 1) };
            let glyph = [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']][side(y, area.y, area.bottom())]
                [side(x, area.x, area.right())];
            if glyph != ' ' {
                self.put(x, y, glyph, pen);
            }
        }
    }

    /// Colours half a character. `y` counts half rows.
    pub fn half(&mut self, x: i32, y: i32, color: Color) {
        let (row, is_lower) = (y.div_euclid(2), y.rem_euclid(2) == 1);
        let Some(old) = self.cell(x, row).copied().filter(|_| color.a >= FAINTEST) else { return };
        let (own, other) = if is_lower { ('▄', '▀') } else { ('▀', '▄') };
        let is_pair = old.ground == Ground::LowerHalf;
        if !is_pair && old.glyph != other && old.glyph != '█' {
            return self.set(x, row, own, Pen::new(color));
        }
        let lower = if is_pair { old.back } else { old.front };
        let color = over(if is_lower || !is_pair { old.back } else { old.front }, color);
        let (front, back) = if is_lower { (old.front, color) } else { (color, lower) };
        self.cells[(row * self.area.w + x) as usize] =
            Cell { glyph: '▀', front, back, faint: false, ground: Ground::LowerHalf, ..old };
    }

    /// Raises one dot of a Braille character, which has two across and four down.
    pub fn dot(&mut self, x: i32, y: i32, color: Color) {
        const BLANK: u32 = 0x2800;
        let (column, row) = (x.div_euclid(2), y.div_euclid(4));
        let Some(old) = self.cell(column, row).map(|cell| u32::from(cell.glyph)) else { return };
        let dot = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]][x.rem_euclid(2) as usize]
            [y.rem_euclid(4) as usize];
        let dots = dot | if old & !0xFF == BLANK { old } else { BLANK };
        self.set(column, row, char::from_u32(dots).unwrap_or(' '), Pen::new(color));
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        self.clip.contains(x, y).then(|| &mut self.cells[(y * self.area.w + x) as usize])
    }

    fn set(&mut self, x: i32, y: i32, glyph: char, pen: Pen) {
        if pen.color.a < FAINTEST || !self.clip.contains(x, y) {
            return;
        }
        self.split_wide(x, y);
        let cell = &mut self.cells[(y * self.area.w + x) as usize];
        // A translucent block on a block tints it, as a flash does.
        let is_tint = cell.glyph == '█' && glyph == '█';
        let back = pen.highlight.unwrap_or(cell.back);
        let front = over(if is_tint { cell.front } else { back }, pen.color);
        let ground = if pen.highlight.is_some() { Ground::Highlight } else { Ground::Decoration };
        let ink = if is_tint { front.ink } else { pen.color.ink };
        let faint = !is_tint && pen.color.a < 160;
        *cell =
            Cell { glyph, mark: None, front: Color { ink, ..front }, back, bold: pen.bold, faint, ground };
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

fn tame(glyph: char) -> char {
    if glyph.is_control() || matches!(glyph, '\u{2028}' | '\u{2029}' | char::REPLACEMENT_CHARACTER) {
        '?'
    } else {
        glyph
    }
}

fn over(below: Color, above: Color) -> Color {
    below.mix(Color { a: 255, ..above }, f32::from(above.a) / 255.0)
}

fn blank(back: Color) -> Cell {
    let front = Color { ink: Ink::Default, ..back };
    Cell { glyph: ' ', mark: None, front, back, bold: false, faint: false, ground: Ground::Decoration }
}

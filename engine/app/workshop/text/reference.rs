//! The palette as Lua: every block's text, by category, to click into the file.

use std::sync::Arc;

use super::cards::NoteCard;
use super::coloring::color_of;
use super::glossary::Glossary;
use super::lexer;
use super::snippet::SnippetPlace;
use crate::app::workshop::blocks::colors;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::scroll::ScrollBar;
use crate::app::workshop::theme;
use crate::host::files::text::harmless;
use crate::host::script::api::Scope;
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Rect, Spot};
use crate::tools::syntax::blocks::{BlockShape, Category, Document, PaletteBlock, Vocabulary, palette};

const RAIL_WIDTH: f32 = 88.0;
const ROW_HEIGHT: f32 = 22.0;
const ROWS_PER_NOTCH: f32 = 3.0;
/// A larger file's own variables and functions are left out, since finding them takes a parse.
const MAX_PARSED_BYTES: usize = 64 << 10;

/// One long list, which a rail of categories scrolls.
#[derive(Default)]
pub struct ReferencePane {
    pub area: Rect,
    pub scroll: ScrollBar,
    scale: f32,
    rows: Vec<ReferenceRow>,
}

struct ReferenceRow {
    category: Category,
    /// A heading has none.
    snippet: Option<LuaSnippet>,
}

pub struct LuaSnippet {
    pub lua: String,
    pub place: SnippetPlace,
    about: Arc<str>,
}

impl LuaSnippet {
    fn of(offered: PaletteBlock) -> Self {
        let place = match (offered.block.shape, offered.block.scope) {
            (BlockShape::Reporter | BlockShape::Boolean | BlockShape::Ring, _) => SnippetPlace::Value,
            (BlockShape::Hat, _) | (_, Scope::Declaring) => SnippetPlace::TopLevel,
            _ => SnippetPlace::Statement,
        };
        Self { lua: offered.lua, place, about: offered.block.tooltip }
    }
}

impl ReferencePane {
    pub fn fill(&mut self, text: &str, vocabulary: &Arc<Vocabulary>) {
        let text = if text.len() <= MAX_PARSED_BYTES { text } else { "" };
        let document = Document::new(text, vocabulary).or_else(|_| Document::new("", vocabulary));
        self.rows.clear();
        for offered in document.iter().flat_map(palette) {
            let category = offered.block.category;
            if self.rows.last().is_none_or(|row| row.category != category) {
                self.rows.push(ReferenceRow { category, snippet: None });
            }
            self.rows.push(ReferenceRow { category, snippet: Some(LuaSnippet::of(offered)) });
        }
        self.place(self.area, self.scale);
    }

    pub fn place(&mut self, area: Rect, scale: f32) {
        self.area = area;
        self.scale = scale;
        let shown = area.h / self.row_height();
        let last_heading = self.headings().last().map_or(0.0, |(index, _)| index as f32);
        self.scroll.place(self.list(), scale, shown, (self.rows.len() as f32).max(last_heading + shown));
    }

    pub fn turn_wheel(&mut self, notches: i32) {
        self.scroll.scroll_by(notches as f32 * ROWS_PER_NOTCH);
    }

    /// Goes to the category, or gives the Lua, that was clicked.
    pub fn click(&mut self, at: Spot) -> Option<&LuaSnippet> {
        if let Some((heading, _)) = self.rail().into_iter().find(|(_, area)| area.contains(at)) {
            self.scroll.scroll_to(heading as f32);
        }
        self.snippet_at(at).map(|(snippet, _)| snippet)
    }

    pub fn draw(&self, drawing: &mut Drawing, glossary: &Glossary, pointer: Option<Spot>) {
        drawing.fill(self.area, 0.0, theme::PANEL);
        drawing.clipped(self.area, |drawing| self.draw_rail(drawing, pointer));
        drawing.clipped(self.list(), |drawing| {
            if let Some((_, area)) = pointer.and_then(|at| self.snippet_at(at)) {
                drawing.fill(area, 5.0 * self.scale, theme::RAISED);
            }
            for (row, area) in self.shown_rows() {
                let at = Spot::new(area.x + 8.0 * self.scale, area.center().y);
                match &row.snippet {
                    Some(snippet) => self.draw_lua(drawing, &snippet.lua, at, glossary),
                    None => drawing.text(row.category.title(), at, self.pen(Font::Bold, 13.0, theme::TEXT)),
                }
            }
        });
        self.scroll.draw(drawing);
    }

    /// The whole of the Lua under the pointer, and what it does.
    pub fn draw_tip(&self, drawing: &mut Drawing, pointer: Spot, window: Rect) {
        let Some((snippet, area)) = self.snippet_at(pointer) else { return };
        let text = format!("{}\n{}", snippet.lua, snippet.about);
        let anchor = Rect { x: area.end().x, h: 0.0, ..area };
        NoteCard::new(&text, theme::BORDER, 360.0 * self.scale, self.scale).draw(drawing, anchor, window);
    }

    fn draw_lua(&self, drawing: &mut Drawing, lua: &str, at: Spot, glossary: &Glossary) {
        let pen = self.pen(Font::Mono, 12.0, theme::TEXT);
        let line = pen.cut(&harmless(lua), self.list().end().x - at.x - 12.0 * self.scale);
        for token in lexer::tokens(&line, &mut None) {
            let color = color_of(&token, &line, glossary);
            let at = Spot::new(at.x + pen.width(&line[..token.range.start]), at.y);
            drawing.text(&line[token.range], at, Pen { color, ..pen });
        }
    }

    fn draw_rail(&self, drawing: &mut Drawing, pointer: Option<Spot>) {
        let open = self.rows.get(self.scroll.offset().round() as usize).map(|row| row.category);
        for (heading, area) in self.rail() {
            let category = self.rows[heading].category;
            if open == Some(category) {
                drawing.fill(area, 5.0 * self.scale, theme::HOVERED);
            } else if pointer.is_some_and(|at| area.contains(at)) {
                drawing.fill(area, 5.0 * self.scale, theme::RAISED);
            }
            let side = (12.0 * self.scale).min(area.h);
            let disc = Spot::new(area.x + 10.0 * self.scale, area.center().y);
            drawing.fill(Rect::around(disc, side, side), side / 2.0, colors::in_rail(category));
            let label = Spot::new(disc.x + 10.0 * self.scale, disc.y);
            drawing.text(category.title(), label, self.pen(Font::Regular, 12.0, theme::TEXT));
        }
    }

    fn pen(&self, font: Font, size: f32, color: Color) -> Pen {
        Pen::new(font, size * self.scale, color)
    }

    fn row_height(&self) -> f32 {
        (ROW_HEIGHT * self.scale).round().max(1.0)
    }

    fn list(&self) -> Rect {
        let rail = (RAIL_WIDTH * self.scale).min(self.area.w);
        Rect { x: self.area.x + rail, w: self.area.w - rail, ..self.area }
    }

    fn headings(&self) -> impl Iterator<Item = (usize, &ReferenceRow)> {
        self.rows.iter().enumerate().filter(|(_, row)| row.snippet.is_none())
    }

    /// The row of each heading, and its place in the rail.
    fn rail(&self) -> Vec<(usize, Rect)> {
        let margin = 4.0 * self.scale;
        let inside = self.area.inset(margin);
        let h = (inside.h / self.headings().count() as f32).min(30.0 * self.scale).floor();
        let w = RAIL_WIDTH * self.scale - margin;
        let place = |step: usize| Rect::new(inside.x, inside.y + h * step as f32, w, h);
        self.headings().enumerate().map(|(step, (heading, _))| (heading, place(step))).collect()
    }

    fn shown_rows(&self) -> impl Iterator<Item = (&ReferenceRow, Rect)> {
        let (list, h) = (self.list(), self.row_height());
        let rows = self.rows.iter().skip(self.scroll.offset().round() as usize).enumerate();
        let top = list.y + 4.0 * self.scale;
        rows.map(move |(step, row)| (row, Rect { y: top + h * step as f32, h, ..list }))
            .take_while(move |(_, area)| area.y < list.end().y)
    }

    fn snippet_at(&self, at: Spot) -> Option<(&LuaSnippet, Rect)> {
        let (row, area) = self.shown_rows().find(|(_, area)| area.contains(at) && self.area.contains(at))?;
        Some((row.snippet.as_ref()?, area))
    }
}

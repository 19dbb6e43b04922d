//! A small list that opens over the blocks: a drop-down, a block's commands, a search or a question.

use super::intent::Intent;
use super::metrics::Metrics;
use super::search;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::scroll::ScrollBar;
use crate::app::workshop::text::TextField;
use crate::app::workshop::theme;
use crate::app::workshop::view::{InputMoment, ViewAreas, ViewRequest};
use crate::media::device::{Gesture, Input, Key, Pointer};
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Rect, Spot};

const MOST_ROWS: usize = 14;
const ABOUT_LINES: usize = 3;

#[derive(Clone, Debug)]
pub struct PopupItem {
    pub label: String,
    /// At the row's right end: a key, or a block's Lua.
    pub aside: String,
    /// Shown below the list while the item is chosen.
    pub about: String,
    pub color: Option<Color>,
    pub intent: Intent,
}

impl PopupItem {
    pub fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self { label: label.into(), aside: String::new(), about: String::new(), color: None, intent }
    }
}

/// The line at the top of a popup. What is typed in it thins the items out, and may be an item itself.
pub struct PopupField {
    pub hint: &'static str,
    pub typed: TextField,
    pub as_item: Box<dyn Fn(&str) -> PopupItem>,
    /// Whether that item comes before the others. A number always does.
    pub leads: bool,
}

impl PopupField {
    pub fn new(hint: &'static str, as_item: impl Fn(&str) -> PopupItem + 'static) -> Self {
        Self { hint, typed: TextField::default(), as_item: Box::new(as_item), leads: false }
    }
}

pub struct PopupContent {
    pub items: Vec<PopupItem>,
    pub field: Option<PopupField>,
}

pub enum PopupOutcome {
    Stays(Option<ViewRequest>),
    Closes(Option<Intent>),
}

/// It takes every input while it is open.
pub struct Popup {
    /// What it opens below, or above if there is no room.
    anchor: Rect,
    areas: ViewAreas,
    items: Vec<PopupItem>,
    field: Option<PopupField>,
    shown: Vec<PopupItem>,
    chosen: usize,
    scroll: ScrollBar,
    area: Rect,
}

impl Popup {
    pub fn new(PopupContent { items, field }: PopupContent, anchor: Rect, areas: ViewAreas) -> Self {
        let (shown, scroll, area) = Default::default();
        let mut popup = Self { anchor, areas, items, field, shown, chosen: 0, scroll, area };
        popup.filter();
        popup
    }

    /// Starts on the item with this label.
    pub fn starting_at(mut self, label: &str) -> Self {
        self.choose(self.shown.iter().position(|item| item.label == label).unwrap_or(0));
        self
    }

    pub fn input(&mut self, input: Input, moment: InputMoment) -> PopupOutcome {
        match input {
            Input::Pointer(pointer) => return self.point(pointer, moment),
            Input::Press(chord) | Input::Repeat(chord) => match chord.key {
                Key::Escape => return PopupOutcome::Closes(None),
                Key::Enter | Key::Tab => return self.take(self.chosen),
                Key::Up => self.choose(self.chosen.saturating_sub(1)),
                Key::Down => self.choose(self.chosen + 1),
                Key::PageUp => self.choose(self.chosen.saturating_sub(MOST_ROWS)),
                Key::PageDown => self.choose(self.chosen + MOST_ROWS),
                _ => return self.type_in(input, moment),
            },
            _ => return self.type_in(input, moment),
        }
        PopupOutcome::Stays(None)
    }

    pub fn paste(&mut self, text: &str) {
        if let Some(field) = &mut self.field {
            field.typed.paste(text);
            self.filter();
        }
    }

    pub fn draw(&self, drawing: &mut Drawing) {
        let metrics = self.metrics();
        let radius = metrics.px(8.0);
        drawing.fill(
            self.area.moved(Spot::new(0.0, metrics.px(4.0))).inset(-2.0),
            radius,
            Color::BLACK.faded(0.35),
        );
        drawing.fill(self.area, radius, theme::RAISED);
        drawing.outline(self.area, radius, 1.0, theme::HOVERED);
        if let Some(field) = &self.field {
            let line = self.line();
            drawing.fill(line.inset(-metrics.px(4.0)), metrics.px(5.0), theme::DESK);
            if field.typed.text().is_empty() {
                drawing.text(field.hint, Spot::new(line.x + 3.0, line.center().y), self.pen(theme::MUTED));
            }
            field.typed.draw(drawing, line, self.pen(theme::TEXT), true);
        }
        drawing.clipped(self.list(), |drawing| {
            let rows = self.shown.iter().enumerate().skip(self.scroll.offset() as usize).take(MOST_ROWS + 1);
            rows.for_each(|(index, item)| self.draw_row(drawing, item, index));
        });
        self.scroll.draw(drawing);
        let pen = self.pen(theme::MUTED);
        let about = self.shown.get(self.chosen).map_or("", |item| &item.about);
        for (index, line) in first_sentences(about, pen, self.line().w).into_iter().enumerate() {
            let y = self.list().end().y + metrics.px(4.0) + pen.line_height() * (index as f32 + 0.5);
            drawing.text(line, Spot::new(self.line().x, y), pen);
        }
    }

    fn draw_row(&self, drawing: &mut Drawing, item: &PopupItem, index: usize) {
        let (row, margin) = (self.row(index), self.metrics().px(8.0));
        if index == self.chosen {
            drawing.fill(row, margin / 2.0, theme::ACCENT.mix(theme::RAISED, 0.6));
        }
        let mut at = Spot::new(row.x + margin, row.center().y);
        if let Some(color) = item.color {
            drawing.fill(
                Rect::new(at.x, at.y - margin * 0.75, margin * 1.5, margin * 1.5),
                margin / 3.0,
                color,
            );
            at.x += margin * 2.25;
        }
        let (pen, right) = (self.pen(theme::TEXT), row.end().x - margin * 1.5);
        let label = pen.cut(&item.label, right - at.x);
        let aside = pen.cut(&item.aside, right - at.x - pen.width(&label) - 2.0 * margin);
        drawing.text(label, at, pen);
        drawing.text(aside, Spot::new(right, at.y), self.pen(theme::MUTED).right());
    }

    fn point(&mut self, pointer: Pointer, moment: InputMoment) -> PopupOutcome {
        if self.scroll.point(pointer) {
            return PopupOutcome::Stays(None);
        }
        let row = (0..self.shown.len()).find(|index| self.row(*index).contains(pointer.at));
        match (pointer.gesture, row.filter(|_| self.list().contains(pointer.at))) {
            (Gesture::Down | Gesture::Secondary, _) if !self.area.contains(pointer.at) => {
                return PopupOutcome::Closes(None);
            }
            (Gesture::Down, Some(index)) => return self.take(index),
            (Gesture::Move, Some(index)) => self.chosen = index,
            (Gesture::Scroll(notches), _) => self.scroll.scroll_by(2.0 * notches as f32),
            _ => return self.type_in(Input::Pointer(pointer), moment),
        }
        PopupOutcome::Stays(None)
    }

    fn take(&self, index: usize) -> PopupOutcome {
        PopupOutcome::Closes(self.shown.get(index).map(|item| item.intent.clone()))
    }

    fn type_in(&mut self, input: Input, moment: InputMoment) -> PopupOutcome {
        let (line, pen) = (self.line(), self.pen(theme::TEXT));
        let Some(field) = &mut self.field else { return PopupOutcome::Stays(None) };
        let before = field.typed.text().to_owned();
        let request = field.typed.input(input, moment, line, pen);
        if field.typed.text() != before {
            self.filter();
        }
        PopupOutcome::Stays(request)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.shown.len().saturating_sub(1));
        self.scroll.reveal(self.chosen as f32, self.chosen as f32 + 1.0);
    }

    fn filter(&mut self) {
        let typed = self.field.as_ref().map_or("", |field| field.typed.text());
        let texts = self.items.iter().map(|item| format!("{} {}", item.label, item.aside));
        self.shown =
            search::ranked(texts, typed).into_iter().map(|index| self.items[index].clone()).collect();
        if let Some(field) = &self.field
            && !typed.trim().is_empty()
            && self.shown.iter().all(|item| item.label != typed)
        {
            let leads = field.leads || typed.trim().parse::<f64>().is_ok_and(f64::is_finite);
            self.shown.insert(if leads { 0 } else { self.shown.len() }, (field.as_item)(typed));
        }
        self.area = self.measure();
        self.scroll.place(self.list(), self.areas.scale, self.rows() as f32, self.shown.len() as f32);
        self.choose(0);
    }

    fn measure(&self) -> Rect {
        let (metrics, window, pen) = (self.metrics(), self.areas.window, self.pen(theme::TEXT));
        let widest =
            self.items.iter().map(|item| pen.width(&item.label) + pen.width(&item.aside)).fold(0.0, f32::max);
        let has_about = self.items.iter().chain(&self.shown).any(|item| !item.about.is_empty());
        let least = metrics.px(if has_about || self.field.is_some() { 280.0 } else { 120.0 });
        let width = (widest + metrics.px(56.0)).clamp(least, metrics.px(460.0)).min(window.w);
        let about = if has_about { pen.line_height() * ABOUT_LINES as f32 + metrics.px(6.0) } else { 0.0 };
        let height = |rows: usize| self.head() + self.row_height() * rows as f32 + about + metrics.px(4.0);
        // The side is chosen for the whole list, so that it does not change during typing.
        let below = self.anchor.end().y + metrics.px(4.0);
        let fits_below = below + height(self.items.len().clamp(1, MOST_ROWS)) <= window.end().y;
        let top = if fits_below { below } else { (self.anchor.y - height(self.rows())).max(window.y) };
        Rect::new(self.anchor.x.min(window.end().x - width).round(), top.round(), width, height(self.rows()))
    }

    fn metrics(&self) -> Metrics {
        Metrics { scale: self.areas.scale }
    }

    fn pen(&self, color: Color) -> Pen {
        Pen::new(Font::Regular, self.metrics().px(theme::TEXT_SIZE), color)
    }

    fn rows(&self) -> usize {
        self.shown.len().min(MOST_ROWS)
    }

    fn row_height(&self) -> f32 {
        self.metrics().px(26.0)
    }

    /// The height of all that is above the list.
    fn head(&self) -> f32 {
        self.metrics().px(if self.field.is_some() { 40.0 } else { 4.0 })
    }

    fn line(&self) -> Rect {
        let margin = self.metrics().px(11.0);
        Rect::new(
            self.area.x + margin,
            self.area.y + margin,
            self.area.w - 2.0 * margin,
            self.metrics().px(20.0),
        )
    }

    fn list(&self) -> Rect {
        let margin = self.metrics().px(4.0);
        let height = self.row_height() * self.rows() as f32;
        Rect::new(self.area.x + margin, self.area.y + self.head(), self.area.w - 2.0 * margin, height)
    }

    fn row(&self, index: usize) -> Rect {
        let list = self.list();
        let y = list.y + ((index as f32 - self.scroll.offset()) * self.row_height()).round();
        Rect { y, h: self.row_height(), ..list }
    }
}

/// The lines of as many whole sentences as there is room for, without the marks round code.
fn first_sentences(about: &str, pen: Pen, width: f32) -> Vec<String> {
    let about = about.replace('`', "");
    let ends = about.match_indices(". ").map(|(at, _)| at + 1).chain([about.len()]);
    let whole = ends.map(|end| pen.wrap(&about[..end], width)).take_while(|lines| lines.len() <= ABOUT_LINES);
    whole.last().unwrap_or_else(|| pen.wrap(&about, width).into_iter().take(ABOUT_LINES).collect())
}

//! The list of scripts that drops from the file's name.

use super::action::WorkshopAction;
use super::chrome::{Chrome, Hotspot};
use super::file_list::ListedFile;
use super::layout::{WorkshopLayout, cut_left, cut_right, cut_top, padded};
use super::open_file::FileChoice;
use super::scroll::ScrollBar;
use super::text::TextField;
use super::theme;
use super::view::{InputMoment, ViewRequest};
use crate::media::device::{Gesture, Input, Key};
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Font, Rect};

/// In pixels, at a scale of 1.
const SIZE: (f32, f32) = (600.0, 560.0);
const ROW: f32 = 30.0;
const TITLE_COLUMN: f32 = 210.0;
const ROWS_PER_NOTCH: f32 = 3.0;
const ROWS_PER_PAGE: isize = 10;

enum PickerRow<'a> {
    Heading(&'static str),
    /// With its place among the files that match.
    File(usize, &'a ListedFile),
}

/// What has come of an input in the picker.
pub enum PickerOutcome {
    Action(WorkshopAction),
    Clipboard(ViewRequest),
}

/// Lists scripts under headings. Typing narrows the list.
pub struct FilePicker {
    files: Vec<ListedFile>,
    open_now: FileChoice,
    search: TextField,
    /// Among the files that match.
    selected: usize,
    scroll: ScrollBar,
    /// The search field's area and pen, as last drawn.
    field: Option<(Rect, Pen)>,
    area: Rect,
}

impl FilePicker {
    pub fn new(files: Vec<ListedFile>, open_now: FileChoice) -> Self {
        Self {
            files,
            open_now,
            search: TextField::default(),
            selected: 0,
            scroll: ScrollBar::default(),
            field: None,
            area: Rect::default(),
        }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn paste(&mut self, text: &str) {
        self.search.paste(text);
        self.select(0);
    }

    pub fn input(&mut self, input: Input, moment: InputMoment) -> Option<PickerOutcome> {
        let step = match input {
            Input::Press(chord) | Input::Repeat(chord) => match chord.key {
                Key::Enter => {
                    let choice = self.matching().nth(self.selected)?.choice.clone();
                    return Some(PickerOutcome::Action(WorkshopAction::Open(choice)));
                }
                Key::Up => -1,
                Key::Down => 1,
                Key::PageUp => -ROWS_PER_PAGE,
                Key::PageDown => ROWS_PER_PAGE,
                _ => return self.type_in_search(input, moment),
            },
            Input::Pointer(pointer) => {
                if let Gesture::Scroll(notches) = pointer.gesture {
                    self.scroll.scroll_by(notches as f32 * ROWS_PER_NOTCH);
                }
                self.scroll.point(pointer);
                return None;
            }
            _ => return self.type_in_search(input, moment),
        };
        self.select(self.selected.saturating_add_signed(step));
        None
    }

    pub fn draw(&mut self, chrome: &mut Chrome, layout: &WorkshopLayout) {
        let margin = chrome.px(8.0);
        let mut room = padded(layout.window, margin, margin);
        cut_top(&mut room, layout.file_bar.end().y - margin);
        let width = chrome.px(SIZE.0).min(room.w);
        let x = (layout.file_bar.x + margin).min(room.end().x - width);
        self.area = Rect::new(x, room.y, width, chrome.px(SIZE.1).min(room.h));
        chrome.card(self.area, theme::PANEL);
        let mut list = padded(self.area, margin, margin);
        self.draw_search(chrome, cut_top(&mut list, chrome.px(32.0)));
        cut_top(&mut list, chrome.px(4.0));
        let height = chrome.px(ROW);
        let shown = (list.h / height).floor();
        self.scroll.place(list, layout.scale, shown, self.rows().len() as f32);
        self.scroll.draw(&mut chrome.drawing);
        cut_right(&mut list, chrome.px(12.0));
        let rows = self.rows();
        if rows.is_empty() {
            let area = padded(cut_top(&mut list, height), margin, 0.0);
            chrome.label("No script has those words.", area, chrome.pen(Font::Regular, theme::MUTED));
        }
        for row in rows.iter().skip(self.scroll.offset().round() as usize).take(shown as usize) {
            self.draw_row(chrome, row, cut_top(&mut list, height));
        }
    }

    fn draw_search(&mut self, chrome: &mut Chrome, area: Rect) {
        chrome.drawing.fill(area, chrome.px(6.0), theme::DESK);
        let inner = padded(area, chrome.px(10.0), 0.0);
        let pen = chrome.pen(Font::Regular, theme::TEXT);
        if self.search.text().is_empty() {
            let hint = padded(inner, chrome.px(6.0), 0.0);
            chrome.label("Type to find a script", hint, chrome.pen(Font::Regular, theme::MUTED));
        }
        self.search.draw(&mut chrome.drawing, inner, pen, true);
        self.field = Some((inner, pen));
    }

    fn draw_row(&self, chrome: &mut Chrome, row: &PickerRow, area: Rect) {
        let mut inner = padded(area, chrome.px(10.0), 0.0);
        let (index, file) = match row {
            PickerRow::File(index, file) => (*index, *file),
            PickerRow::Heading(words) => {
                cut_top(&mut inner, chrome.px(6.0));
                chrome.label(&words.to_uppercase(), inner, chrome.small_pen(Font::Label, theme::ACCENT));
                return;
            }
        };
        if chrome.is_hovered(area) {
            chrome.drawing.fill(area, chrome.px(6.0), theme::HOVERED);
        } else if index == self.selected {
            chrome.drawing.fill(area, chrome.px(6.0), theme::RAISED);
        }
        let color = if file.choice == self.open_now { theme::GLOW } else { theme::TEXT };
        let title = cut_left(&mut inner, chrome.px(TITLE_COLUMN));
        chrome.label(&file.title, padded(title, chrome.px(4.0), 0.0), chrome.pen(Font::Bold, color));
        if file.is_own {
            let pen = chrome.small_pen(Font::Bold, theme::GO);
            chrome.label("yours", cut_right(&mut inner, pen.width("yours") + 1.0), pen);
            cut_right(&mut inner, chrome.px(8.0));
        }
        chrome.label(&file.about, inner, chrome.small_pen(Font::Regular, theme::MUTED));
        chrome.hotspots.push(Hotspot { area, action: WorkshopAction::Open(file.choice.clone()), tip: "" });
    }

    fn type_in_search(&mut self, input: Input, moment: InputMoment) -> Option<PickerOutcome> {
        let unseen = (Rect::default(), Pen::new(Font::Regular, theme::TEXT_SIZE, theme::TEXT));
        let (area, pen) = self.field.unwrap_or(unseen);
        let before = self.search.text().to_owned();
        let request = self.search.input(input, moment, area, pen);
        if self.search.text() != before {
            self.select(0);
        }
        request.map(PickerOutcome::Clipboard)
    }

    fn matching(&self) -> impl Iterator<Item = &ListedFile> {
        let wanted = self.search.text().to_lowercase();
        self.files.iter().filter(move |file| {
            let words = format!("{} {} {}", file.title, file.choice.path, file.about).to_lowercase();
            wanted.split_whitespace().all(|word| words.contains(word))
        })
    }

    fn rows(&self) -> Vec<PickerRow<'_>> {
        let mut rows = Vec::new();
        let mut group = "";
        for (index, file) in self.matching().enumerate() {
            if std::mem::replace(&mut group, file.group) != file.group {
                rows.push(PickerRow::Heading(file.group));
            }
            rows.push(PickerRow::File(index, file));
        }
        rows
    }

    /// The row above shows too, since it may be the heading.
    fn select(&mut self, index: usize) {
        self.selected = index.min(self.matching().count().saturating_sub(1));
        let is_selected =
            |row: &PickerRow| matches!(row, PickerRow::File(index, _) if *index == self.selected);
        let row = self.rows().iter().position(is_selected).unwrap_or(0) as f32;
        self.scroll.reveal(row - 1.0, row + 1.0);
    }
}

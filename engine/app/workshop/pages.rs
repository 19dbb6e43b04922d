//! The output and its console, and the pages that list the running scripts.

use super::action::WorkshopAction as Does;
use super::chrome::{ButtonLook, Chrome, Hotspot, PushButton};
use super::game::LiveGame;
use super::icons::Icon;
use super::layout::{PAGE_TABS, WorkshopLayout, cut_bottom, cut_left, cut_right, cut_top, padded};
use super::scroll::ScrollBar;
use super::text::TextField;
use super::theme;
use super::view::{InputMoment, ViewRequest};
use crate::app::inspection::{LineHistory, ScriptLog, Tab};
use crate::media::device::{Gesture, Input, Key, Pointer};
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::screen::Tone;
use crate::media::scene::{Color, Font, Outline, PanelRow, Rect, RowStyle};

const TABS: [Tab; 4] = [Tab::Output, Tab::Variables, Tab::Scripts, Tab::Rules];
const ROWS_PER_NOTCH: f32 = 3.0;
/// In pixels, at a scale of 1.
const ROW: f32 = 24.0;
const CONSOLE: f32 = 34.0;

/// Tabs over a scrolling page, with the console's line at the foot. It only reads the game: a line that
/// is entered comes out as [`ViewRequest::Run`].
pub struct OutputPages {
    pub is_open: bool,
    tab: Tab,
    scroll: ScrollBar,
    /// How many lines the log had had when it was last drawn. A new one scrolls to the end.
    seen_lines: Option<usize>,
    line: TextField,
    history: LineHistory,
    /// The console's area and pen, as last drawn.
    field: (Rect, Pen),
}

impl Default for OutputPages {
    fn default() -> Self {
        Self {
            is_open: false,
            tab: Tab::Output,
            scroll: ScrollBar::default(),
            seen_lines: None,
            line: TextField::default(),
            history: LineHistory::default(),
            field: (Rect::default(), Pen::new(Font::Mono, theme::TEXT_SIZE, theme::TEXT)),
        }
    }
}

impl OutputPages {
    pub fn show(&mut self, tab: Tab) {
        self.is_open = true;
        self.tab = tab;
        self.seen_lines = None;
        self.scroll.scroll_to(0.0);
    }

    pub fn show_next(&mut self) {
        let index = TABS.iter().position(|tab| *tab == self.tab).unwrap_or(0);
        self.show(TABS[(index + 1) % TABS.len()]);
    }

    pub fn scroll_by(&mut self, notches: i32) {
        self.scroll.scroll_by(notches as f32 * ROWS_PER_NOTCH);
    }

    pub fn has_typed_text(&self) -> bool {
        !self.line.text().is_empty()
    }

    pub fn paste(&mut self, text: &str) {
        self.line.paste(text);
    }

    /// Returns whether the gesture was a click on the console.
    pub fn point(&mut self, pointer: Pointer, moment: InputMoment) -> bool {
        if let Gesture::Scroll(notches) = pointer.gesture {
            self.scroll_by(notches);
        }
        let (area, pen) = self.field;
        let is_click = pointer.gesture == Gesture::Down;
        if self.scroll.point(pointer) || (is_click && !area.inset(-4.0).contains(pointer.at)) {
            return false;
        }
        self.line.input(Input::Pointer(pointer), moment, area, pen);
        is_click
    }

    /// Follows a key or a character while the console has the keys.
    pub fn type_in_console(&mut self, input: Input, moment: InputMoment) -> Option<ViewRequest> {
        let key = if let Input::Press(chord) | Input::Repeat(chord) = input { Some(chord.key) } else { None };
        match key {
            Some(Key::Enter) => {
                let code = std::mem::take(&mut self.line).text().to_owned();
                if code.trim().is_empty() {
                    return None;
                }
                self.history.add(&code);
                self.show(Tab::Output);
                Some(ViewRequest::Run(code))
            }
            Some(key @ (Key::Up | Key::Down)) => {
                self.line = TextField::default();
                self.line.paste(self.history.recall(if key == Key::Up { 1 } else { -1 }));
                None
            }
            _ => self.line.input(input, moment, self.field.0, self.field.1),
        }
    }

    pub fn draw(
        &mut self,
        chrome: &mut Chrome,
        layout: &WorkshopLayout,
        game: &dyn LiveGame,
        seat: usize,
        has_keys: bool,
    ) {
        let mut area = layout.pages;
        chrome.drawing.fill(area, 0.0, theme::PANEL);
        chrome.drawing.fill(Rect { h: area.h.min(1.0), ..area }, 0.0, theme::BORDER);
        if !layout.can_fold_pages {
            chrome.drawing.fill(cut_right(&mut area, 1.0), 0.0, theme::BORDER);
        }
        let is_open = self.is_open || !layout.can_fold_pages;
        let mut bar = padded(cut_top(&mut area, chrome.px(PAGE_TABS)), chrome.px(6.0), chrome.px(3.0));
        self.draw_tabs(chrome, &mut bar, is_open);
        if layout.can_fold_pages {
            let (icon, tip) =
                if is_open { (Icon::Down, "Fold away") } else { (Icon::Up, "Output and console") };
            let fold = PushButton::new("", Does::FoldPages).icon(icon).tip(tip).look(ButtonLook::Flat);
            chrome.button_from_right(fold, &mut bar);
        }
        if !is_open {
            self.field.0 = Rect::default();
            if let Some(latest) = game.log().lines().back() {
                let pen = chrome.small_pen(Font::Mono, color_of(latest.tone));
                chrome.label(&latest.text, padded(bar, chrome.px(8.0), 0.0), pen);
            }
            return;
        }
        let seats = game.session().game().seats();
        let mut console = padded(cut_bottom(&mut area, chrome.px(CONSOLE)), chrome.px(6.0), chrome.px(4.0));
        if seats.len() > 1 {
            let button = PushButton::new(format!("Seat {}", seat + 1), Does::ChangeSeat(1));
            chrome.button_from_right(button.tip("Whose scripts to watch and run"), &mut console);
        }
        self.draw_console(chrome, console, has_keys);
        match (self.tab, seats.get(seat)) {
            (Tab::Output, _) | (_, None) => self.draw_output(chrome, area, layout.scale, game.log()),
            (tab, Some(seat)) => self.draw_rows(chrome, area, layout.scale, &tab.rows(seat)),
        }
    }

    fn draw_tabs(&self, chrome: &mut Chrome, bar: &mut Rect, is_open: bool) {
        for tab in TABS {
            let is_shown = is_open && tab == self.tab;
            let title = format!("{tab:?}");
            let pen = chrome.small_pen(Font::Bold, if is_shown { theme::TEXT } else { theme::MUTED });
            let area = cut_left(bar, pen.width(&title) + chrome.px(20.0));
            if is_shown || chrome.is_hovered(area) {
                chrome.drawing.fill(area, chrome.px(6.0), theme::RAISED);
            }
            chrome.label(&title, padded(area, chrome.px(9.0), 0.0), pen);
            chrome.hotspots.push(Hotspot { area, action: Does::ShowPage(tab), tip: tip_of(tab) });
        }
    }

    fn draw_console(&mut self, chrome: &mut Chrome, area: Rect, has_keys: bool) {
        chrome.drawing.fill(area, chrome.px(6.0), theme::DESK);
        if has_keys {
            chrome.drawing.outline(area, chrome.px(6.0), chrome.px(1.5), theme::ACCENT);
        }
        let mut inner = padded(area, chrome.px(8.0), 0.0);
        chrome.label(">", cut_left(&mut inner, chrome.px(14.0)), chrome.pen(Font::Mono, theme::ACCENT));
        if !self.has_typed_text() {
            let pen = chrome.small_pen(Font::Mono, theme::MUTED);
            chrome.label("Run Lua, such as game.level = 10", padded(inner, chrome.px(4.0), 0.0), pen);
        }
        self.field = (inner, chrome.pen(Font::Mono, theme::TEXT));
        self.line.draw(&mut chrome.drawing, inner, self.field.1, has_keys);
    }

    fn draw_output(&mut self, chrome: &mut Chrome, area: Rect, scale: f32, log: &ScriptLog) {
        let pen = chrome.small_pen(Font::Mono, theme::TEXT);
        let mut inner = padded(area, chrome.px(14.0), chrome.px(2.0));
        let wrapped = log.lines().iter().flat_map(|line| {
            pen.wrap(&line.text, inner.w).into_iter().map(|words| (words, color_of(line.tone)))
        });
        let mut lines: Vec<_> = wrapped.collect();
        if lines.is_empty() {
            lines.push(("What scripts say and print shows here.".into(), theme::MUTED));
        }
        let shown = (inner.h / pen.line_height()).floor();
        self.scroll.place(area, scale, shown, lines.len() as f32);
        if self.seen_lines.replace(log.written()) != Some(log.written()) {
            self.scroll.scroll_to(f32::MAX);
        }
        for (words, color) in lines.iter().skip(self.scroll.offset().round() as usize).take(shown as usize) {
            chrome.label(words, cut_top(&mut inner, pen.line_height()), Pen { color: *color, ..pen });
        }
        self.scroll.draw(&mut chrome.drawing);
    }

    fn draw_rows(&mut self, chrome: &mut Chrome, area: Rect, scale: f32, rows: &[PanelRow]) {
        let mut inner = padded(area, chrome.px(14.0), 0.0);
        let shown = (inner.h / chrome.px(ROW)).floor();
        self.scroll.place(area, scale, shown, rows.len() as f32);
        for row in rows.iter().skip(self.scroll.offset().round() as usize).take(shown as usize) {
            let area = cut_top(&mut inner, chrome.px(ROW));
            draw_row(chrome, row, padded(area, 0.0, chrome.px(2.0)));
        }
        self.scroll.draw(&mut chrome.drawing);
    }
}

fn draw_row(chrome: &mut Chrome, row: &PanelRow, mut area: Rect) {
    let RowStyle::Block { color, outline, lit } = row.style else {
        chrome.label(&row.text, area, chrome.small_pen(Font::Bold, theme::MUTED));
        return;
    };
    let pen = chrome.small_pen(Font::Bold, color.contrasting());
    let width = (pen.width(&row.text) + chrome.px(18.0)).min(area.w * 0.65);
    let block = cut_left(&mut area, width);
    let radius = if outline == Outline::Pill { block.h / 2.0 } else { chrome.px(4.0) };
    if lit > 0.0 {
        chrome.drawing.fill(block.inset(-2.0), radius + 2.0, theme::GLOW.faded(lit));
    }
    chrome.drawing.fill(block, radius, color);
    chrome.label(&row.text, padded(block, chrome.px(8.0), 0.0), pen);
    cut_left(&mut area, chrome.px(10.0));
    cut_right(&mut area, chrome.px(4.0));
    chrome.label(&row.detail, area, chrome.small_pen(Font::Regular, theme::TEXT));
}

fn tip_of(tab: Tab) -> &'static str {
    match tab {
        Tab::Output => "What scripts print, and a line for your own Lua",
        Tab::Variables => "Every variable's value",
        Tab::Scripts => "Every hat and rule, and how often it has run",
        Tab::Rules => "Which script decides each rule",
    }
}

fn color_of(tone: Tone) -> Color {
    match tone {
        Tone::Plain => theme::TEXT,
        Tone::Faint => theme::MUTED,
        Tone::Accent => theme::ACCENT,
        Tone::Good => theme::GO,
        Tone::Warning => theme::WARNING,
        Tone::Bad => theme::ERROR,
    }
}

//! The strip at the foot of the script, with the one thing that the user most needs to know.

use super::action::WorkshopAction as Does;
use super::chrome::{ButtonLook, Chrome, PushButton};
use super::editor::Editor;
use super::icons::Icon;
use super::layout::{cut_left, cut_right, padded};
use super::marks;
use super::open_file::{FileTrouble, OpenFile};
use super::theme;
use crate::host::files::text;
use crate::host::script::{Fault, Ruleset, ScriptFile};
use crate::media::render::layout::Typeface;
use crate::media::scene::{Color, Font, Rect};
use crate::tools::syntax::blocks::Dialect;

const MAX_LINES: usize = 5;
const MAX_LETTERS: usize = 600;
/// In pixels, at a scale of 1.
const MARGIN: f32 = 12.0;
const BUTTON_HEIGHT: f32 = 28.0;

#[derive(Clone, Debug)]
pub struct Banner {
    words: String,
    color: Color,
    buttons: Vec<PushButton>,
}

impl Banner {
    pub fn new(words: impl AsRef<str>, color: Color) -> Self {
        let words = text::harmless_lines(&text::shorten(words.as_ref(), MAX_LETTERS));
        Self { words, color, buttons: Vec::new() }
    }

    pub fn with(mut self, label: &str, action: Does) -> Self {
        self.buttons.push(PushButton::new(label, action).look(ButtonLook::Filled(self.color)));
        self
    }

    pub fn dismissible(mut self) -> Self {
        self.buttons.push(PushButton::new("", Does::DismissRemark).icon(Icon::Close).look(ButtonLook::Flat));
        self
    }

    /// What could lose work comes first, then a passing remark, then errors, and then what the file is.
    pub fn choose(
        editor: &Editor,
        remark: Option<&Self>,
        fault: Option<&Fault>,
        ruleset: &Ruleset,
    ) -> Option<Self> {
        let file = editor.file();
        let refusal = |why| Self::new(format!("This file shows as text, because {why}."), theme::WARNING);
        (file.trouble().map(Self::of_trouble))
            .or_else(|| remark.cloned())
            .or_else(|| editor.views.refusal().map(|why| refusal(why.trim_end_matches('.'))))
            .or_else(|| Self::of_fault(fault?, file))
            .or_else(|| Self::of_origin(file, ruleset))
    }

    fn of_trouble(trouble: &FileTrouble) -> Self {
        match trouble {
            FileTrouble::Unreadable(why) => {
                Self::new(format!("This file cannot be opened: {why}."), theme::ERROR)
            }
            FileTrouble::NotSaved(why) => {
                Self::new(format!("Not saved: {why}. Your changes are still here."), theme::ERROR)
                    .with("Try again", Does::Save)
            }
            FileTrouble::Clash(_) => Self::new(
                "Another program has changed this file too. Undo brings back the other.",
                theme::WARNING,
            )
            .with("Keep mine", Does::KeepMine)
            .with("Take theirs", Does::TakeTheirs),
            FileTrouble::Gone => Self::new("This file has been moved or deleted.", theme::WARNING)
                .with("Save it again", Does::Save),
        }
    }

    /// A fault on a line of this file sits on that line, and needs no banner.
    fn of_fault(fault: &Fault, file: &OpenFile) -> Option<Self> {
        let is_here = fault.file() == Some(&ScriptFile::at(file.path()));
        if marks::error_in(file, fault).is_some() || (is_here && file.is_unsaved()) {
            return None;
        }
        let banner = Self::new(fault.to_string(), theme::ERROR);
        Some(if is_here || fault.file().is_none() { banner } else { banner.with("Show me", Does::ShowFault) })
    }

    fn of_origin(file: &OpenFile, ruleset: &Ruleset) -> Option<Self> {
        if file.choice.is_recorded {
            return Some(Self::new(
                "This script is inside the replay, so it cannot be changed.",
                theme::MUTED,
            ));
        }
        let is_used = ruleset.files.is_empty()
            || ruleset.files.iter().any(|path| path == file.path())
            || marks::dialect_of(file) == Dialect::Looks;
        let reach = match ScriptFile::at(file.path()) {
            _ if !is_used => "This game does not use this script.",
            ScriptFile::Standard(_) => "It changes every mode that uses it.",
            _ => "It plays in place of the original.",
        };
        if file.has_original() {
            let banner = Self::new(format!("This is your own copy. {reach}"), theme::ACCENT);
            return Some(banner.with("Back to the original", Does::BackToOriginal));
        }
        (!is_used).then(|| Self::new(reach, theme::MUTED))
    }

    pub fn height(&self, chrome: &Chrome, width: f32) -> f32 {
        let pen = chrome.pen(Font::Regular, theme::TEXT);
        let (words, _) = self.split(chrome, Rect::new(0.0, 0.0, width, 0.0));
        let lines = pen.wrap(&self.words, words.w).len().min(MAX_LINES);
        (lines as f32 * pen.line_height()).max(chrome.px(BUTTON_HEIGHT)) + chrome.px(MARGIN)
    }

    pub fn draw(self, chrome: &mut Chrome, area: Rect) {
        chrome.drawing.fill(area, 0.0, theme::PANEL.mix(self.color, 0.2));
        chrome.drawing.fill(Rect { w: chrome.px(4.0).min(area.w), ..area }, 0.0, self.color);
        let (words, buttons) = self.split(chrome, area);
        chrome.paragraph(&self.words, words, chrome.pen(Font::Regular, theme::TEXT));
        let mut row = Rect::around(buttons.center(), buttons.w, chrome.px(BUTTON_HEIGHT));
        for button in self.buttons {
            chrome.button_from_left(button, &mut row);
        }
    }

    /// The room for the words, and for the buttons.
    fn split(&self, chrome: &Chrome, area: Rect) -> (Rect, Rect) {
        let mut words = padded(area, chrome.px(MARGIN / 2.0), 0.0);
        cut_left(&mut words, chrome.px(MARGIN / 2.0 + 2.0));
        let width = self.buttons.iter().map(|button| chrome.width_of(button) + chrome.px(4.0)).sum();
        let buttons = cut_right(&mut words, width);
        cut_right(&mut words, chrome.px(MARGIN / 2.0));
        (words, buttons)
    }
}

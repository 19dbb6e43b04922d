//! What the player is told in passing, on the screen and on the standard streams.

use std::fmt::Display;

use crate::host::files::text;
use crate::host::game::Micros;
use crate::host::game::time::{MILLISECOND, SECOND};
use crate::media::scene::screen::{Notice, Tone};

/// How the news of a good save starts.
pub const RELOADED: &str = "Reloaded";

const MAX_SHOWN: usize = 4;
const MAX_LETTERS: usize = 400;

/// Text that is safe to print.
#[derive(Clone, Debug, PartialEq)]
pub enum Line {
    Output(String),
    Error(String),
}

#[derive(Default)]
pub struct Notices {
    /// Each with when it goes.
    shown: Vec<(Notice, Micros)>,
    now: Micros,
    pub have_changed: bool,
    pub lines: Vec<Line>,
}

impl Notices {
    pub fn tell(&mut self, message: impl Display) {
        self.show(message, Tone::Good);
    }

    /// Reports a failure, with its chain of causes.
    pub fn complain(&mut self, error: impl Display) {
        let message = format!("{error:#}");
        self.log(&message);
        self.show(message, Tone::Bad);
    }

    /// Passes on a success, and reports a failure.
    pub fn check<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.complain(error)).ok()
    }

    /// For standard error alone.
    pub fn log(&mut self, error: impl Display) {
        self.lines.push(Line::Error(text::harmless_lines(&error.to_string())));
    }

    pub fn show(&mut self, message: impl Display, tone: Tone) {
        let text = as_shown(message);
        let reading = text.chars().count() as u64 * 40 * MILLISECOND;
        let until = self.now + reading + if tone == Tone::Bad { 5 * SECOND } else { 2 * SECOND };
        // "Sound off" takes the place of "Sound on", but one complaint never hides another.
        let is_superseded = |old: &Notice| {
            old.text == text
                || (tone == Tone::Good
                    && old.tone == tone
                    && old.text.split([' ', ':']).next() == text.split([' ', ':']).next())
        };
        self.shown.retain(|(old, _)| !is_superseded(old));
        self.shown.drain(..self.shown.len().saturating_sub(MAX_SHOWN - 1));
        self.shown.push((Notice { text, tone }, until));
        self.have_changed = true;
    }

    /// Takes back the notices that start like this, since they no longer hold.
    pub fn withdraw(&mut self, start: impl Display) {
        let (start, count) = (as_shown(start), self.shown.len());
        self.shown.retain(|(notice, _)| !notice.text.starts_with(&start));
        self.have_changed |= self.shown.len() != count;
    }

    pub fn expire(&mut self, now: Micros) {
        let count = self.shown.len();
        self.shown.retain(|(_, until)| *until > now);
        self.now = now;
        self.have_changed |= self.shown.len() != count;
    }

    pub fn showing(&self) -> Vec<Notice> {
        self.shown.iter().map(|(notice, _)| notice.clone()).collect()
    }
}

fn as_shown(message: impl Display) -> String {
    text::shorten(&text::harmless(&message.to_string()), MAX_LETTERS)
}

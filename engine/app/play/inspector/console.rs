//! The line of Lua that the player types beside a game.

use crate::app::form;
use crate::media::device::{Chord, Input, Key};

/// A line editor that remembers the lines entered before.
#[derive(Default)]
pub struct Console {
    /// The line being typed, while the console is open.
    line: Option<String>,
    /// The key that opened it, whose character is not for the line.
    opened_by: Option<Key>,
    history: Vec<String>,
    /// How many lines back in the history the line is from.
    recalled: usize,
}

impl Console {
    pub fn open(&mut self, by: Option<Key>) {
        self.line = Some(String::new());
        self.opened_by = by;
    }

    pub fn close(&mut self) {
        self.line = None;
    }

    pub fn line(&self) -> Option<&str> {
        self.line.as_deref()
    }

    pub fn field(&mut self) -> Option<&mut String> {
        self.line.as_mut()
    }

    /// Follows an input, and returns the line if that has entered it.
    pub fn input(&mut self, input: Input) -> Option<String> {
        let opened_by = self.opened_by.take();
        match input {
            Input::Text(letter) if opened_by == Some(Key::typing(letter)) => {}
            Input::Press(Chord { key: Key::Escape, .. }) => self.close(),
            Input::Press(Chord { key: Key::Up, .. }) => self.recall(1),
            Input::Press(Chord { key: Key::Down, .. }) => self.recall(-1),
            Input::Press(Chord { key: Key::Enter, .. }) => return self.take_line(),
            _ => form::edit(self.line.as_mut()?, input),
        }
        None
    }

    fn recall(&mut self, further: isize) {
        self.recalled = self.recalled.saturating_add_signed(further).min(self.history.len());
        self.line = Some(self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default());
    }

    fn take_line(&mut self) -> Option<String> {
        let line = self.line.replace(String::new()).filter(|line| !line.trim().is_empty())?;
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.recalled = 0;
        Some(line)
    }
}

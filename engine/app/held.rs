//! The keys that are down.

use crate::host::game::Micros;
use crate::media::device::{Chord, Input, Key};

/// Each key that is down and when it went down, oldest first. A key can outlast the page that heard
/// it pressed, as when it charges from a menu through the countdown.
#[derive(Default)]
pub struct HeldKeys(Vec<(Chord, Micros)>);

impl HeldKeys {
    pub fn follow(&mut self, input: Input, now: Micros) {
        match input {
            Input::Press(chord) => self.0.push((chord, now)),
            Input::Release(key) => self.0.retain(|(chord, _)| chord.key != key),
            Input::FocusLost | Input::Suspend => self.0.clear(),
            _ => {}
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Chord, Micros)> {
        self.0.iter().copied()
    }

    pub fn has_shift(&self) -> bool {
        self.0.iter().any(|(chord, _)| matches!(chord.key, Key::Shift(_)))
    }

    pub fn latest(&self) -> Option<Key> {
        self.0.last().map(|(chord, _)| chord.key)
    }
}

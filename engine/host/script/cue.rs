//! What a game tells the world outside it. Nothing here can change the game.

use std::cell::{Cell, RefCell};

use super::{LockSummary, Scripts};
use crate::host::files::Plain;
use crate::host::game::Micros;

/// Beyond this many between two collections, cues are dropped.
const MAX_WAITING: usize = 10_000;

/// How much of a game is worth telling.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Watching {
    /// No cues, as when re-simulating.
    #[default]
    Nothing,
    /// All but [`CueKind::Event`].
    Results,
    /// Events for the looks too, and each block's running time.
    Everything,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    pub seat: usize,
    pub time: Micros,
    pub kind: CueKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CueKind {
    Sound(String),
    /// `None` is silence.
    Music(Option<String>),
    Say(String),
    /// As the script wrote it: pass it through [`crate::host::files::text::harmless`] before showing it.
    Print(String),
    Notice(String),
    Lock(Box<LockSummary>),
    /// An event or a broadcast, with its arguments as its handlers left them.
    Event {
        name: String,
        args: Vec<Plain>,
    },
}

#[derive(Default)]
pub(crate) struct Cues {
    pub watching: Cell<Watching>,
    /// The sound of each of the host's events, by its number.
    pub event_sounds: RefCell<Vec<Option<String>>>,
    waiting: RefCell<Vec<Cue>>,
}

impl Cues {
    pub fn add(&self, scripts: &Scripts, kind: impl FnOnce() -> CueKind) {
        if self.watching.get() > Watching::Nothing && self.waiting.borrow().len() < MAX_WAITING {
            let cue = Cue { seat: scripts.seat, time: scripts.game().time, kind: kind() };
            self.waiting.borrow_mut().push(cue);
        }
    }

    pub fn add_sound_of(&self, scripts: &Scripts, event: usize) {
        if let Some(Some(sound)) = self.event_sounds.borrow().get(event) {
            self.add(scripts, || CueKind::Sound(sound.clone()));
        }
    }

    pub fn wants_everything(&self) -> bool {
        self.watching.get() == Watching::Everything
    }

    pub fn take(&self, into: &mut Vec<Cue>) {
        into.append(&mut self.waiting.borrow_mut());
    }
}

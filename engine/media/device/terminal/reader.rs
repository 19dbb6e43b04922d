//! Reads the terminal on a thread of its own. On the game's thread crossterm could not be trusted
//! to return: it blocks on half an escape sequence, and spins for ever once the terminal closes.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::{self, Event};

/// How long to wait for the terminal's answer, which may come over a slow connection.
const LAST_WAIT: Duration = Duration::from_millis(300);

pub enum ReaderMessage {
    /// This is always the first message.
    Detected {
        has_kitty_protocol: bool,
    },
    Event(Event),
    Lost,
}

pub struct EventReader {
    messages: Receiver<ReaderMessage>,
    has_detected: bool,
}

impl EventReader {
    pub fn start() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        std::thread::Builder::new().name("terminal".into()).spawn(move || {
            // A terminal that never answers costs two seconds here, while frames are drawn as usual.
            let has_kitty_protocol = crossterm::terminal::supports_keyboard_enhancement().unwrap_or(false);
            let events = std::iter::from_fn(|| event::read().ok()).map(ReaderMessage::Event);
            let mut all = [ReaderMessage::Detected { has_kitty_protocol }]
                .into_iter()
                .chain(events)
                .chain([ReaderMessage::Lost]);
            all.try_for_each(|message| sender.send(message)).is_ok()
        })?;
        Ok(Self { messages, has_detected: false })
    }

    pub fn next(&mut self, budget: Duration) -> Option<ReaderMessage> {
        let message = self.messages.recv_timeout(budget).ok();
        self.has_detected |= message.is_some();
        message
    }

    /// Keeps a late answer from being typed into the shell, when the game ends at once.
    pub fn await_detection(&mut self) {
        if !self.has_detected {
            self.next(LAST_WAIT);
        }
    }
}

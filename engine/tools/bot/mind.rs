//! Whatever decides where pieces go: the built-in search, or another program.

use std::thread::{self, JoinHandle};

use super::plan::{self, Choice, Position, Strength};

#[derive(Debug, PartialEq)]
pub enum Thought {
    /// Ask again later.
    Pending,
    /// `None` if the piece has nowhere to go.
    Done(Option<Choice>),
    /// It cannot play on, and why.
    Forfeit(String),
}

/// Whether the game waits for a mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Game time stands still while it thinks, so a game does not depend on the machine.
    Waits,
    /// It thinks on another thread, while the game goes on.
    Runs,
}

pub trait Mind {
    /// Drops any earlier question.
    fn ask(&mut self, position: Position);

    /// The answer to the latest question. It is given once.
    fn answer(&mut self) -> Thought;

    /// The game is paused or over. A new question comes before the next answer is wanted.
    fn rest(&mut self) {}
}

pub struct BuiltIn {
    strength: Strength,
    clock: Clock,
    ready: Option<Choice>,
    thinking: Option<JoinHandle<Option<Choice>>>,
}

impl BuiltIn {
    pub fn new(strength: Strength, clock: Clock) -> Self {
        Self { strength, clock, ready: None, thinking: None }
    }
}

impl Mind for BuiltIn {
    fn ask(&mut self, position: Position) {
        let strength = self.strength;
        let think = move || plan::choose(&position, strength);
        match self.clock {
            Clock::Waits => self.ready = think(),
            Clock::Runs => self.thinking = thread::Builder::new().name("bot".into()).spawn(think).ok(),
        }
    }

    fn answer(&mut self) -> Thought {
        match self.thinking.take_if(|thread| thread.is_finished()) {
            Some(thread) => Thought::Done(thread.join().unwrap_or_default()),
            None if self.thinking.is_some() => Thought::Pending,
            None => Thought::Done(self.ready.take()),
        }
    }
}

//! The bot's choice, for a human to follow or not.

use super::mind::{BuiltIn, Clock, Mind, Thought};
use super::plan::{Position, Streak, Strength};
use super::player::Premise;
use crate::host::game::Point;
use crate::host::play::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub cells: Vec<Point>,
    /// The cells are for the piece that a hold brings.
    pub hold: bool,
}

pub struct Adviser {
    mind: BuiltIn,
    asked: Option<Premise>,
    advice: Option<Advice>,
}

impl Adviser {
    pub fn new(strength: Strength) -> Self {
        Self { mind: BuiltIn::new(strength, Clock::Runs), asked: None, advice: None }
    }

    /// Thinks again for each new piece or board. It never waits.
    pub fn watch(&mut self, seat: &Seat) {
        let game = seat.game();
        let premise = game.piece.as_ref().filter(|_| !game.is_over()).map(|piece| Premise::of(&game, piece));
        if premise != self.asked {
            (self.asked, self.advice) = (premise, None);
            if let Some(position) = Position::of(&game, seat.bot_hints().clone(), Streak::default()) {
                self.mind.ask(position);
            }
        }
        if let Thought::Done(Some(choice)) = self.mind.answer()
            && let Some(kind) = game.kinds.get(&choice.piece).filter(|_| self.asked.is_some())
        {
            let cells = choice.spot.piece(kind).cells().map(|(at, _)| at).collect();
            self.advice = Some(Advice { cells, hold: choice.hold });
        }
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }
}

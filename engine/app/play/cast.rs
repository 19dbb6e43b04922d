//! Who plays each seat of a game, and the bot's hints for the first.

use super::Play;
use crate::app::settings::bots::{self, BOT, Opponent, Rival};
use crate::app::shared::Shared;
use crate::host::game::{Micros, Outcome};
use crate::host::play::{Match, Seat};
use crate::host::record::{Action, Session};
use crate::media::looks::SeatView;
use crate::media::scene::Scene;
use crate::media::scene::screen::{Block, Place, Screen, Tone};
use crate::tools::bot::{self, Adviser, BuiltIn, Clock, Mind, Player, Program};

/// People take the first seats, and bots the rest.
#[derive(Default)]
pub struct Cast {
    /// What it was made for: the number of seats, and the opponent if there are several.
    order: (usize, Option<Opponent>),
    bots: Vec<Player>,
    names: Vec<String>,
    adviser: Option<Adviser>,
}

impl Cast {
    /// Follows a change in the settings, or in the number of seats.
    pub fn refresh(&mut self, seats: usize, shared: &Shared) {
        let order = (seats, (seats > 1).then(|| Opponent::of(shared)));
        if order == self.order {
            return;
        }
        (self.bots, self.names) = (Vec::new(), Vec::new());
        if let Some(opponent) = &order.1 {
            let people: &[&str] =
                if opponent.rival == Rival::Human { &["Player 1", "Player 2"] } else { &["You"] };
            self.names.extend(people.iter().map(|name| name.to_string()));
            (people.len()..seats).for_each(|seat| self.add_bot(seat as u8, opponent));
        }
        self.order = order;
    }

    fn add_bot(&mut self, seat: u8, opponent: &Opponent) {
        let (name, mind): (_, Box<dyn Mind>) = if opponent.rival == Rival::Program && seat == 1 {
            ("TBP program".into(), Program::start_or_forfeit(&opponent.program, opponent.timing, Clock::Runs))
        } else {
            let name = format!("Bot, strength {}", i64::from(opponent.strength));
            (name, Box::new(BuiltIn::new(opponent.strength, Clock::Runs)))
        };
        self.names.push(name);
        self.bots.push(Player::new(seat, mind, opponent.speed));
    }

    /// Who plays a seat. A game with one seat has no names.
    pub fn name(&self, seat: usize) -> Option<&str> {
        self.names.get(seat).map(String::as_str)
    }

    pub fn bots(&self) -> usize {
        self.bots.len()
    }

    /// Lets time pass, while the bots make their presses.
    pub fn advance(&mut self, session: &mut Session, to: Micros) {
        bot::play_until(session, &mut self.bots, to);
        if let Some(adviser) = &mut self.adviser {
            adviser.watch(session.game().first());
        }
    }

    pub fn rest(&mut self) {
        self.bots.iter_mut().for_each(Player::rest);
    }

    pub fn views<'a>(&'a self, game: &'a Match) -> Vec<SeatView<'a>> {
        let view = |(index, seat): (usize, &'a Seat)| {
            let advice =
                self.adviser.as_ref().and_then(Adviser::advice).filter(|_| index == 0 && !game.is_over());
            let name =
                if advice.is_some_and(|advice| advice.hold) { Some("Hint: hold") } else { self.name(index) };
            SeatView { name, hint: advice.map(|advice| &advice.cells[..]), ..SeatView::of(seat) }
        };
        game.seats().iter().enumerate().map(view).collect()
    }
}

impl Play {
    pub(super) fn toggle_hints(&mut self, shared: &mut Shared) {
        if self.cast.adviser.take().is_some() {
            shared.notices.tell("Hints off");
        } else if self.countdown.is_none() && self.is_running() && !self.is_rewinding {
            if !self.session.record().is_practice() {
                self.session.act(0, Action::Rewound);
            }
            self.cast.adviser = Some(Adviser::new(bots::read(shared, BOT, "strength")));
            shared.notices.tell("Hints on. This game is practice.");
        }
    }

    /// Two people at one keyboard have other keys than one has, and there is no room beside the boards.
    pub(super) fn draw_shared_keys(&self, scene: &mut Scene, shared: &Shared) {
        let has_room = !shared.abilities.is_terminal || self.countdown.is_some();
        if self.people() > 1 && has_room && self.is_running() && !self.history.is_rerunning() {
            let line = |(person, name)| {
                let keys = self.legend(person).into_iter().map(|(keys, does)| format!("{does} {keys}"));
                format!("{name}:  {}", keys.collect::<Vec<_>>().join(" · "))
            };
            let lines: Vec<_> = self.cast.names.iter().enumerate().take(self.people()).map(line).collect();
            let detail = vec![Block::Text(lines.join("\n"), Tone::Faint)];
            scene.screens.push(Screen { detail, ..Screen::new(Place::Foot, "") });
        }
    }

    /// For a match: who won, and what became of the others.
    pub(super) fn verdict(&self) -> Option<(String, String)> {
        let endings = self.session.game().seats().iter().map(|seat| seat.game().ending.clone());
        let endings: Vec<_> =
            self.cast.names.iter().zip(endings).filter_map(|(name, ending)| Some((name, ending?))).collect();
        let (winner, _) = endings.iter().find(|(_, ending)| ending.outcome == Outcome::Won)?;
        let losers = endings.iter().filter(|(_, ending)| ending.outcome == Outcome::Lost);
        let fates: Vec<_> = losers.filter_map(|(_, ending)| ending.why.clone()).collect();
        let title = match self.cast.names.iter().position(|name| name == *winner)? {
            _ if self.people() > 1 => format!("{winner} wins"),
            0 => "You win".into(),
            _ => "You lose".into(),
        };
        Some((title, fates.join(", ")))
    }
}

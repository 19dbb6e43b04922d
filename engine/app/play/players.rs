//! Who plays each seat of a game, and the bot's hints for the first.

use super::state::Segment;
use crate::app::config::opponent::{Opponent, Rival};
use crate::app::config::{Config, setting};
use crate::app::notices::{Notices, Topic};
use crate::app::seat::PLAYER;
use crate::host::game::{Micros, Outcome};
use crate::host::play::Match;
use crate::host::record::{Action, Session};
use crate::media::looks::SeatView;
use crate::tools::bot::{self, Adviser, BuiltIn, Planner, Player, Program, ThinkingTime};

/// The people and bots in a game. People take the first seats, and bots the rest.
#[derive(Default)]
pub struct Players {
    seats: usize,
    /// The opponent that the bots were made for. A game with one seat has none.
    opponent: Option<Opponent>,
    bots: Vec<Player>,
    /// How many of the bots, at the end, are playing people's seats.
    stand_ins: usize,
    names: Vec<String>,
    /// The bot that gives hints, while they are on.
    adviser: Option<Adviser>,
}

/// How a match has turned out.
pub struct MatchResult {
    pub title: String,
    /// Why the others lost, if the scripts said.
    pub reasons: Option<String>,
}

impl Players {
    /// Follows a change in the settings, or in the number of seats.
    pub fn refresh(&mut self, seats: usize, config: &Config) {
        let opponent = (seats > 1).then(|| config.opponent());
        if seats == self.seats && opponent == self.opponent {
            return;
        }
        self.bots.clear();
        self.stand_ins = 0;
        self.names.clear();
        if let Some(opponent) = &opponent {
            let people: &[&str] =
                if opponent.rival == Rival::Human { &["Player 1", "Player 2"] } else { &["You"] };
            self.names.extend(people.iter().map(|name| name.to_string()));
            (people.len()..seats).for_each(|seat| self.add_bot(seat as u8, opponent));
        }
        self.seats = seats;
        self.opponent = opponent;
    }

    fn add_bot(&mut self, seat: u8, opponent: &Opponent) {
        let (name, mind): (_, Box<dyn Planner>) = if opponent.rival == Rival::Program && seat == 1 {
            (
                "TBP program".into(),
                Program::start_or_forfeit(&opponent.program, opponent.timing, ThinkingTime::Runs),
            )
        } else {
            let name = format!("Bot, strength {}", i64::from(opponent.strength));
            (name, Box::new(BuiltIn::new(opponent.strength, ThinkingTime::Runs)))
        };
        self.names.push(name);
        self.bots.push(Player::new(seat, mind, opponent.speed));
    }

    /// The name of each seat's player. A game with one seat has none.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// How many seats are played from the keyboard.
    pub fn people(&self) -> usize {
        self.seats + self.stand_ins - self.bots.len()
    }

    /// Lets time pass, while the bots make their presses.
    pub fn advance(&mut self, session: &mut Session, to: Micros) {
        bot::play_until(session, &mut self.bots, to);
        if let Some(adviser) = &mut self.adviser {
            adviser.watch(session.game().first());
        }
    }

    /// Makes the bots drop their plans and stop thinking.
    pub fn rest(&mut self) {
        self.bots.iter_mut().for_each(Player::rest);
    }

    pub fn toggle_hints(
        &mut self,
        can_start: bool,
        session: &mut Session,
        config: &Config,
        notices: &mut Notices,
    ) {
        if self.adviser.take().is_some() {
            notices.tell(Topic::Hints, "Hints off");
        } else if can_start {
            mark_as_practice(session);
            self.adviser = Some(Adviser::new(config.get(setting::BOT_STRENGTH)));
            notices.tell(Topic::Hints, "Hints on. This game is practice.");
        }
    }

    /// Lets bots play the people's seats, unless they do already. That makes the game practice.
    pub fn start_stand_ins(&mut self, session: &mut Session, config: &Config) {
        if self.stand_ins > 0 {
            return;
        }
        mark_as_practice(session);
        session.release_all();
        let people = self.people();
        for seat in 0..people {
            let mind = BuiltIn::new(config.get(setting::BOT_STRENGTH), ThinkingTime::Runs);
            self.bots.push(Player::new(seat as u8, Box::new(mind), config.get(setting::BOT_SPEED)));
        }
        self.stand_ins = people;
    }

    pub fn stop_stand_ins(&mut self, session: &mut Session) {
        if self.stand_ins > 0 {
            self.bots.truncate(self.bots.len() - self.stand_ins);
            self.stand_ins = 0;
            session.release_all();
        }
    }

    /// Adds a seat's name and hint to its view. The hint is for the live game, so a what-if has none.
    pub fn decorate<'a>(
        &'a self,
        index: usize,
        seat: SeatView<'a>,
        game: &Match,
        segment: Segment,
    ) -> SeatView<'a> {
        let is_advised = index == 0 && segment == Segment::Live && !game.is_over();
        let advice = self.adviser.as_ref().and_then(Adviser::advice).filter(|_| is_advised);
        let name = match advice {
            Some(advice) if advice.hold => Some("Hint: hold"),
            _ => self.names.get(index).map(String::as_str),
        };
        SeatView { name, hint: advice.map(|advice| &advice.cells[..]), ..seat }
    }

    /// There is a result only for a match that someone has won.
    pub fn match_result(&self, game: &Match) -> Option<MatchResult> {
        let endings: Vec<_> = game.seats().iter().map(|seat| seat.game().ending.clone()).collect();
        let winner =
            endings.iter().position(|ending| ending.as_ref().is_some_and(|it| it.outcome == Outcome::Won))?;
        let name = self.names.get(winner)?;
        let title = match winner {
            _ if self.people() > 1 => format!("{name} wins"),
            0 => "You win".into(),
            _ => "You lose".into(),
        };
        let losses = endings.into_iter().flatten().filter(|ending| ending.outcome == Outcome::Lost);
        let reasons = losses.filter_map(|ending| ending.why).collect::<Vec<_>>().join(", ");
        Some(MatchResult { title, reasons: Some(reasons).filter(|reasons| !reasons.is_empty()) })
    }
}

/// A game in which a bot has helped the player is never ranked.
fn mark_as_practice(session: &mut Session) {
    if !session.record().is_practice() {
        session.act(PLAYER, Action::UsedHints);
    }
}

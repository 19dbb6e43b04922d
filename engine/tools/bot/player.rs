//! A mind and a pair of hands in one seat.

use std::sync::Arc;

use super::Speed;
use super::hands::{Hands, Motion};
use super::mind::{Mind, Thought};
use super::plan::{Choice, Position, Streak};
use crate::host::game::time::{self, MILLISECOND, Micros};
use crate::host::game::{Button, Game, Name, Phase, Piece};
use crate::host::record::{Action, Session};
use crate::host::search::Finish;
use crate::host::search::hints::Hints;

/// How often the player looks at a game in which a script may move the piece. It is under a frame.
const GLANCE: Micros = 4 * MILLISECOND;
const LONGEST_WAIT: Micros = 100 * MILLISECOND;
/// After this many presses at one instant, the player lets time move on.
const MOST_PRESSES_AT_ONCE: usize = 256;
/// After this many plans for one piece have come to nothing, the piece drops where it is.
const MOST_PLANS: u32 = 8;
/// After a hold is refused, the player does without for this many pieces.
const PIECES_WITHOUT_HOLD: i64 = 20;

/// What a plan was made for. When any of it changes, the plan is void.
#[derive(PartialEq)]
pub(super) struct Premise {
    rows: Vec<u64>,
    pieces: i64,
    piece: Name,
    from_hold: bool,
}

enum Stage {
    Idle,
    Thinking(Premise),
    Steering(Premise, Hands),
}

pub struct Player {
    seat: u8,
    mind: Box<dyn Mind>,
    pace: Micros,
    stage: Stage,
    /// When the player first saw this piece, and how many plans it has made for it.
    seen_at: Option<Micros>,
    plans: u32,
    no_hold_before: i64,
    streak: Streak,
    /// The game's counts at the latest plan, and whether that plan was a spin.
    latest: (i64, i64, bool),
}

impl Premise {
    pub(super) fn of(game: &Game, piece: &Piece) -> Self {
        Self {
            rows: game.board.masks().to_vec(),
            pieces: game.pieces,
            piece: piece.name(),
            from_hold: piece.from_hold,
        }
    }

    fn is_same_turn(&self, game: &Game) -> bool {
        self.pieces == game.pieces && self.rows == game.board.masks()
    }

    fn holds(&self, game: &Game, piece: &Piece) -> bool {
        self.is_same_turn(game) && (self.piece, self.from_hold) == (piece.name(), piece.from_hold)
    }
}

impl Player {
    pub fn new(seat: u8, mind: Box<dyn Mind>, speed: Speed) -> Self {
        Self {
            seat,
            mind,
            pace: speed.pace(),
            stage: Stage::Idle,
            seen_at: None,
            plans: 0,
            no_hold_before: 0,
            streak: Streak::default(),
            latest: (0, 0, false),
        }
    }

    /// Forgets its plan, as when the game is paused, over or wound back.
    pub fn rest(&mut self) {
        self.mind.rest();
        self.forget_piece();
    }

    /// Makes the presses that are due now. Returns the game time at which it next wants a look.
    fn play(&mut self, session: &mut Session) -> Micros {
        for _ in 0..MOST_PRESSES_AT_ONCE {
            let is_running =
                session.game().has_started() && !session.is_stalled() && session.rewinding().is_none();
            let seat = session.game().seats().get(usize::from(self.seat));
            let Some(seat) = seat.filter(|seat| is_running && !seat.game().is_over()) else {
                self.rest();
                return time::NEVER;
            };
            let motion = self.next(&seat.game(), seat.bot_hints());
            let look_again = next_look(&seat.game(), motion == Ok(Motion::Lean));
            let soft_drop = if motion == Ok(Motion::Lean) { Action::Press } else { Action::Release };
            let has_changed = session.act(self.seat, soft_drop(Button::Down));
            match motion {
                Ok(Motion::Tap(button)) => {
                    session.press(self.seat, button);
                    session.release(self.seat, button);
                }
                Err(cause) => _ = session.act(self.seat, Action::Forfeit(cause)),
                Ok(_) if has_changed => {}
                Ok(Motion::Wait(until)) => return until.min(look_again),
                Ok(Motion::Lean | Motion::Lost) => return look_again,
            }
        }
        session.time() + MILLISECOND
    }

    /// The next thing to do, or the reason for a forfeit.
    fn next(&mut self, game: &Game, hints: &Arc<Hints>) -> Result<Motion, String> {
        let Some(piece) = &game.piece else {
            self.forget_piece();
            return Ok(Motion::Wait(time::NEVER));
        };
        loop {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Idle) {
                Stage::Idle => self.begin(game, piece, hints),
                Stage::Thinking(premise) if premise.holds(game, piece) => match self.mind.answer() {
                    Thought::Forfeit(cause) => return Err(cause),
                    Thought::Done(goal) => self.steer(premise, goal, game),
                    Thought::Pending => {
                        self.stage = Stage::Thinking(premise);
                        return Ok(Motion::Wait(game.time + MILLISECOND));
                    }
                },
                Stage::Steering(premise, mut hands) if premise.is_same_turn(game) => {
                    let motion = hands.next(game, piece);
                    if motion != Motion::Lost {
                        self.stage = Stage::Steering(premise, hands);
                        return Ok(motion);
                    }
                    if hands.goal.is_some_and(|goal| goal.piece != piece.name()) && premise.holds(game, piece)
                    {
                        self.no_hold_before = game.pieces + PIECES_WITHOUT_HOLD;
                    }
                    Stage::Idle
                }
                Stage::Thinking(premise) | Stage::Steering(premise, _) => {
                    if premise.pieces != game.pieces {
                        self.forget_piece();
                    }
                    Stage::Idle
                }
            };
        }
    }

    fn forget_piece(&mut self) {
        (self.stage, self.seen_at, self.plans) = (Stage::Idle, None, 0);
    }

    /// Asks the mind about the board as it is now.
    fn begin(&mut self, game: &Game, piece: &Piece, hints: &Arc<Hints>) -> Stage {
        let (pieces, lines, was_spin) = self.latest;
        if game.pieces != pieces {
            let cleared = game.lines.saturating_sub(lines).clamp(0, u32::MAX.into()) as u32;
            self.streak = self.streak.after(cleared, was_spin, hints);
        }
        self.latest = (game.pieces, game.lines, false);
        self.seen_at.get_or_insert(game.time);
        self.plans += 1;
        let premise = Premise::of(game, piece);
        let position = Position::of(game, hints.clone(), self.streak).filter(|_| self.plans <= MOST_PLANS);
        let Some(mut position) = position else { return self.steer(premise, None, game) };
        position.has_hold &= game.pieces >= self.no_hold_before;
        self.mind.ask(position);
        Stage::Thinking(premise)
    }

    fn steer(&mut self, premise: Premise, goal: Option<Choice>, game: &Game) -> Stage {
        self.latest.2 = goal.is_some_and(|goal| matches!(goal.finish, Finish::Turn | Finish::LastKick));
        Stage::Steering(premise, Hands::new(goal, self.pace, self.seen_at.unwrap_or(game.time)))
    }
}

/// Runs a game up to a moment, stopping wherever a player wants a look. It stops short if the session does.
pub fn play_until(session: &mut Session, players: &mut [Player], to: Micros) {
    loop {
        let next = next_stop(session, players).min(to);
        session.advance(next);
        if next == to || session.time() < next {
            return;
        }
    }
}

/// Lets each player act, and returns the first whole millisecond at which one wants to act again.
pub(super) fn next_stop(session: &mut Session, players: &mut [Player]) -> Micros {
    let wish = players.iter_mut().map(|player| player.play(session)).min().unwrap_or(time::NEVER);
    wish.clamp(session.time() + 1, time::LATEST + 1).next_multiple_of(MILLISECOND)
}

/// The first moment at which the game may have changed by itself.
fn next_look(game: &Game, is_leaning: bool) -> Micros {
    let soon = game.time + GLANCE;
    match game.phase {
        Phase::Between { until } if until != time::NEVER => until,
        Phase::Playing if !is_leaning && game.gravity.is_finite() && game.gravity > 0.0 => {
            let timers = &game.timers;
            let due = if timers.lock.is_running() { timers.lock.due() } else { timers.fall.due() };
            due.clamp(soon, game.time + LONGEST_WAIT)
        }
        _ => soon,
    }
}

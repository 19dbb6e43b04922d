//! Another program chooses the placements, through the Tetris Bot Protocol.

mod messages;
mod process;

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::mind::{Decision, Planner, ThinkingTime};
use super::plan::VisibleGame;
use crate::host::files::text;
use messages::{FromBot, Move, ProgramView};
use process::Process;

/// A program that has only just started a search may have no move yet. It is asked this many times.
const MOST_EMPTY_ANSWERS: u32 = 20;
const BEFORE_ASKING_AGAIN: Duration = Duration::from_millis(25);

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Awaiting {
    Info,
    Ready,
    /// A position from the game.
    Question,
    /// The end of the thinking time.
    Time,
    Suggestion,
    /// The answer to a question that has been dropped.
    OldSuggestion,
}

/// The real time that a program is given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// Programs answer at once with what they have, so they think for as long as we wait to ask.
    pub think: Duration,
    /// A program that takes longer than this to answer forfeits.
    pub budget: Duration,
}

impl Default for Timing {
    fn default() -> Self {
        Self { think: Duration::from_millis(100), budget: Duration::from_secs(5) }
    }
}

/// One side of a conversation with a TBP program. It tells the program only what has changed, checks that
/// each suggested move is legal, and forfeits the seat if the program crashes, stalls or cheats.
pub struct Program {
    process: Process,
    clock: ThinkingTime,
    timing: Timing,
    awaiting: Awaiting,
    deadline: Instant,
    question: Option<VisibleGame>,
    /// What the program is thinking about and since when, between `start` and `stop`.
    told: Option<(ProgramView, Instant)>,
    empty_answers: u32,
    has_forfeited: bool,
}

impl Program {
    pub fn start(command: &str, timing: Timing, clock: ThinkingTime) -> Result<Self, String> {
        let complaint =
            |cause| text::harmless(&format!("The TBP program \"{command}\" cannot start: {cause}"));
        let process = Process::start(command).map_err(complaint)?;
        let awaiting = Awaiting::Info;
        let deadline = Instant::now() + timing.budget;
        Ok(Self {
            process,
            clock,
            timing,
            awaiting,
            deadline,
            question: None,
            told: None,
            empty_answers: 0,
            has_forfeited: false,
        })
    }

    /// A program that cannot start forfeits at its first piece.
    pub fn start_or_forfeit(command: &str, timing: Timing, clock: ThinkingTime) -> Box<dyn Planner> {
        match Self::start(command, timing, clock) {
            Ok(program) => Box::new(program),
            Err(cause) => Box::new(FailedProgram(cause)),
        }
    }

    fn send(&self, message: Value) {
        self.process.send(message.to_string());
    }

    fn expect(&mut self, awaiting: Awaiting, within: Duration) {
        self.awaiting = awaiting;
        self.deadline = Instant::now() + within;
    }

    fn stop(&mut self) {
        if self.told.take().is_some() {
            self.send(json!({ "type": "stop" }));
        }
    }

    /// Brings the program up to date. No message carries garbage, so any surprise is a fresh start.
    fn tell(&mut self, visible: &VisibleGame) -> Result<(), String> {
        let state = ProgramView::of(visible)?;
        let since = match self.told.as_ref().and_then(|(told, since)| Some((state.new_pieces(told)?, *since)))
        {
            Some((pieces, since)) => {
                pieces.iter().for_each(|piece| self.send(json!({ "type": "new_piece", "piece": piece })));
                since
            }
            None => {
                self.stop();
                self.send(state.start(visible));
                Instant::now()
            }
        };
        self.told = Some((state, since));
        self.expect(Awaiting::Time, self.timing.think.saturating_sub(since.elapsed()));
        Ok(())
    }

    /// Takes one step of the conversation. `None` if there may be another to take at once.
    fn converse(&mut self, visible: &VisibleGame) -> Result<Option<Decision>, String> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        match self.awaiting {
            Awaiting::Question => return self.tell(visible).map(|()| None),
            Awaiting::Time if left.is_zero() => {
                self.send(json!({ "type": "suggest" }));
                self.expect(Awaiting::Suggestion, self.timing.budget);
                return Ok(None);
            }
            _ => {}
        }
        let wait = if self.clock == ThinkingTime::Waits { left } else { Duration::ZERO };
        let line = self.process.receive(wait).map_err(|ending| format!("crashed ({ending})"))?;
        let awaited = self.awaiting;
        if let Some(decision) = line.as_deref().map(|line| self.hear(line, visible)).transpose()?.flatten() {
            return Ok(Some(decision));
        }
        match self.awaiting {
            awaiting if awaiting != awaited => Ok(None),
            _ if left.is_zero() => Err(format!("gave no answer in {:?}", self.timing.budget)),
            _ => Ok((self.clock == ThinkingTime::Runs).then_some(Decision::Pending)),
        }
    }

    fn hear(&mut self, line: &str, visible: &VisibleGame) -> Result<Option<Decision>, String> {
        let nonsense = |_| format!("talked nonsense: {}", text::shorten(line, 60));
        let message =
            if line.is_empty() { FromBot::Unknown } else { serde_json::from_str(line).map_err(nonsense)? };
        match (message, self.awaiting) {
            (FromBot::Error { reason }, _) => {
                return Err(format!("refused to play: {}", text::shorten(&reason, 60)));
            }
            (FromBot::Info, Awaiting::Info) => {
                self.send(json!({ "type": "rules" }));
                self.expect(Awaiting::Ready, self.timing.budget);
            }
            (FromBot::Ready, Awaiting::Ready) | (FromBot::Suggestion { .. }, Awaiting::OldSuggestion) => {
                self.awaiting = Awaiting::Question;
            }
            (FromBot::Suggestion { moves }, Awaiting::Suggestion) => return self.take(&moves, visible),
            _ => {}
        }
        Ok(None)
    }

    /// Plays the first legal move.
    fn take(&mut self, moves: &[Move], visible: &VisibleGame) -> Result<Option<Decision>, String> {
        let Some(best) = moves.first() else {
            self.empty_answers += 1;
            self.expect(Awaiting::Time, BEFORE_ASKING_AGAIN);
            return if self.empty_answers < MOST_EMPTY_ANSWERS {
                Ok(None)
            } else {
                Err("has no move".into())
            };
        };
        let legal = moves.iter().find_map(|each| Some((each, each.choice(visible)?)));
        let (played, (choice, piece)) = legal.ok_or_else(|| format!("suggested an illegal move: {best}"))?;
        // Told now, it thinks about the next piece while this one is steered.
        self.send(json!({ "type": "play", "move": played }));
        if let Some((state, since)) = &mut self.told {
            state.play(choice, piece);
            *since = Instant::now();
        }
        self.awaiting = Awaiting::Question;
        Ok(Some(Decision::Done(Some(choice))))
    }

    fn drop_question(&mut self) {
        self.question = None;
        self.empty_answers = 0;
        self.awaiting = match self.awaiting {
            Awaiting::Time => Awaiting::Question,
            Awaiting::Suggestion => Awaiting::OldSuggestion,
            other => other,
        };
    }
}

impl Planner for Program {
    fn ask(&mut self, visible: VisibleGame) {
        if self.question.is_none() {
            // Time spent in a pause or a countdown is not the program's.
            self.deadline = Instant::now() + self.timing.budget;
        }
        self.drop_question();
        self.question = Some(visible);
    }

    fn answer(&mut self) -> Decision {
        let Some(visible) = self.question.take() else { return Decision::Done(None) };
        loop {
            match self.converse(&visible) {
                Ok(None) => {}
                Ok(Some(decision)) => {
                    self.question = (decision == Decision::Pending).then_some(visible);
                    return decision;
                }
                Err(cause) => {
                    self.has_forfeited = true;
                    return Decision::Forfeit(text::harmless(&format!("The TBP program {cause}")));
                }
            }
        }
    }

    /// A search that nobody stops can fill the memory in seconds.
    fn rest(&mut self) {
        self.drop_question();
        self.stop();
    }
}

/// A program that could not start, and why.
struct FailedProgram(String);

impl Planner for FailedProgram {
    fn ask(&mut self, _: VisibleGame) {}

    fn answer(&mut self) -> Decision {
        Decision::Forfeit(self.0.clone())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.stop();
        self.send(json!({ "type": "quit" }));
        // A busy machine may be slow to run the program, but nobody in a window should wait for it.
        let can_wait = self.clock == ThinkingTime::Waits && !self.has_forfeited;
        self.process.close(if can_wait { self.timing.budget } else { Duration::ZERO });
    }
}

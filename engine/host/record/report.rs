//! A game's result, as `sim`, `replay --json` and `autoplay` print it.

use serde::Serialize;

use crate::host::files::text;
use crate::host::game::{Name, Outcome, time};
use crate::host::play::Match;
use crate::host::script::{Cue, CueKind, LockSummary};

/// What happened along the way, in order. Locks and sounds are the first seat's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct GameLog {
    pub locks: Vec<LockSummary>,
    pub sounds: Vec<String>,
    pub log: Vec<String>,
    pub errors: Vec<String>,
    #[serde(skip)]
    log_bytes: usize,
}

impl GameLog {
    const MAX_LOG_LINES: usize = 10_000;
    const MAX_LOG_BYTES: usize = 1 << 20;
    const MAX_SOUNDS: usize = 1_000_000;

    pub fn absorb(&mut self, cues: Vec<Cue>) {
        for cue in cues {
            match cue.kind {
                CueKind::Lock(lock) if cue.seat == 0 => self.locks.push(*lock),
                CueKind::Sound(name) if cue.seat == 0 && self.sounds.len() < Self::MAX_SOUNDS => {
                    self.sounds.push(name)
                }
                CueKind::Print(text) if !self.log_is_full() => {
                    self.log_bytes += text.len();
                    self.log.push(text);
                    if self.log_is_full() {
                        self.log.push("(the log is at its limit, and the rest is left out)".into());
                    }
                }
                _ => {}
            }
        }
    }

    fn log_is_full(&self) -> bool {
        self.log.len() >= Self::MAX_LOG_LINES || self.log_bytes >= Self::MAX_LOG_BYTES
    }
}

/// The first seat's game at one moment.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub name: String,
    pub score: i64,
    pub lines: i64,
    pub level: i64,
    pub goal: i64,
    pub pieces: i64,
    pub time_ms: u64,
    pub over: Option<Outcome>,
    pub piece: Option<PieceReport>,
    pub hold: Option<Name>,
    pub queue: Vec<Name>,
    pub board: Vec<String>,
    #[serde(flatten)]
    pub journal: GameLog,
    pub digest: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PieceReport {
    pub name: Name,
    pub cells: Vec<[i32; 2]>,
}

impl Report {
    pub fn new(name: &str, whole: &Match, journal: GameLog) -> Self {
        let game = whole.first().game();
        let piece = game.piece.as_ref().map(|piece| PieceReport {
            name: piece.name(),
            cells: piece.cells().map(|(at, _)| [at.x, at.y]).collect(),
        });
        Self {
            name: name.to_owned(),
            score: game.score,
            lines: game.lines,
            level: game.level,
            goal: game.goal,
            pieces: game.pieces,
            time_ms: game.time / time::MILLISECOND,
            over: game.ending.as_ref().map(|ending| ending.outcome),
            piece,
            hold: game.hold,
            queue: game.preview().collect(),
            board: game.board.drawing(),
            journal,
            digest: format!("{:016x}", whole.digest()),
        }
    }

    pub fn to_value(&self) -> serde_json::Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// One line of JSON that is safe to print.
    pub fn to_line(&self) -> String {
        Self::line_of(&self.to_value())
    }

    /// Any JSON as one line that is safe to print. JSON escapes only the C0 controls, and a terminal
    /// also obeys DEL, the C1 ones and overrides of direction.
    pub fn line_of(value: &serde_json::Value) -> String {
        let json = value.to_string();
        let mut line = String::with_capacity(json.len());
        for letter in json.chars() {
            if text::harmless_letter(letter) != letter {
                line += &format!("\\u{:04x}", letter as u32);
            } else {
                line.push(letter);
            }
        }
        line
    }
}

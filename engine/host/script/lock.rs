//! The scripts' side of a lock: the spin, what clears, how the rest falls, and the `lock` table.

use mlua::{MultiValue, Table, Value, Variadic};
use serde::Serialize;

use super::api::{self, Event, Rule};
use super::{CueKind, Fault, Scripts, Watching, convert};
use crate::host::game::{Cell, Micros, Piece, Point, time};

/// More entries than any board has cells.
const MAX_TO_CLEAR: usize = 10_000;

/// What the rule `clear` picked.
#[derive(Default)]
pub struct Picked {
    /// Sorted, each once.
    pub rows: Vec<i32>,
    pub cells: Vec<Point>,
    pub lines: i64,
}

pub struct Lock {
    pub piece: Piece,
    pub spin: Option<&'static str>,
    pub lines: i64,
    pub cleared: Vec<(Point, Cell)>,
}

/// A lock as a result lists it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LockSummary {
    pub piece: String,
    pub cells: Vec<[i32; 2]>,
    pub spin: Option<&'static str>,
    pub lines: i64,
    pub points: i64,
    pub time_ms: u64,
}

impl Scripts {
    pub fn ask_spin(&self) -> Result<Option<&'static str>, Fault> {
        let piece = if self.takes_argument(Rule::Spin, 1) { self.piece_value()? } else { Value::Nil };
        Ok(self.ask(Rule::Spin, piece)?.as_string().map(|spin| if spin == "mini" { "mini" } else { "full" }))
    }

    /// Lets the scripts move or mark the cells of a piece that is in the board now.
    pub fn ask_settle(&self, piece: &Piece) -> Result<(), Fault> {
        if !self.ruleset().layers(Rule::Settle).is_empty() {
            let cells = self.lua().create_sequence_from(piece.cells().map(|(at, _)| at))?;
            self.ask(Rule::Settle, (self.live_board()?, cells))?;
        }
        Ok(())
    }

    pub fn ask_clear(&self) -> Result<Picked, Fault> {
        let Value::Table(answer) = self.ask(Rule::Clear, self.live_board()?)? else {
            return Ok(Picked::default());
        };
        let answer = convert::behind_proxy(&answer);
        if answer.raw_len() == 0 {
            return Ok(Picked::default());
        }
        let wrong = |value: &Value, wanted: &str| {
            let cause =
                format!("the rule \"clear\" must answer {wanted}, but it gave {}", convert::describe(value));
            Fault::new(cause).at(&self.place_of(Rule::Clear))
        };
        let mut picked = Picked::default();
        for entry in answer.sequence_values::<Value>().take(MAX_TO_CLEAR) {
            let entry = entry?;
            self.charge(50)?;
            match (convert::whole(&entry), convert::point(&entry)) {
                (Some(y), _) if (1..=self.game().board.size().rows().into()).contains(&y) => {
                    picked.rows.push(y as i32)
                }
                (_, Some(at)) => picked.cells.push(at),
                _ => return Err(wrong(&entry, "a list of the board's row numbers and { x =, y = } cells")),
            }
        }
        picked.rows.sort_unstable();
        picked.rows.dedup();
        picked.lines = match answer.raw_get("lines")? {
            Value::Nil => picked.rows.len().max(1) as i64,
            lines => convert::whole(&lines)
                .filter(|lines| (0..=MAX_TO_CLEAR as i64).contains(lines))
                .ok_or_else(|| wrong(&lines, "a count as its lines"))?,
        };
        Ok(picked)
    }

    /// Lets the scripts move what is left, and returns whether they want another look for things to clear.
    pub fn ask_fall(&self, rows: &[i32], removed: &[(Point, Cell)]) -> Result<bool, Fault> {
        let cells = self
            .takes_argument(Rule::Fall, 3)
            .then(|| api::cell_list(self, removed.iter().map(|(at, cell)| (*at, cell))));
        self.ask_yes(Rule::Fall, (self.live_board()?, rows.to_vec(), cells.transpose()?))
    }

    /// Queues `piece locks`, and `lines clear` if it cleared any.
    pub fn announce_lock(&self, lock: &Lock) -> Result<(), Fault> {
        let piece = &lock.piece;
        let places =
            Variadic::from(piece.cells().map(|(at, _)| [at.x, at.y]).collect::<Vec<_>>().into_flattened());
        let table = self.lock_table(&piece.name(), places, lock.spin, lock.lines, &lock.cleared)?;
        let summary = (self.cues.watching.get() > Watching::Nothing).then(|| LockSummary {
            piece: piece.name().to_string(),
            cells: piece.cells().map(|(at, _)| [at.x, at.y]).collect(),
            spin: lock.spin,
            lines: lock.lines,
            points: 0,
            time_ms: self.game().time / time::MILLISECOND,
        });
        self.queue_event(Event::PieceLocks, &table, summary.map(Box::new))?;
        if lock.lines > 0 {
            self.announce(Event::LinesClear, &table)?;
        }
        self.latest_lock.replace(Value::Table(table));
        Ok(())
    }

    /// Queues `lines clear` for a clear that no lock caused.
    pub fn announce_clear(&self, lines: i64, cleared: &[(Point, Cell)]) -> Result<(), Fault> {
        let table = self.lock_table("", Variadic::new(), None, lines, cleared)?;
        self.announce(Event::LinesClear, &table)?;
        self.latest_lock.replace(Value::Table(table));
        Ok(())
    }

    fn lock_table(
        &self,
        piece: &str,
        places: Variadic<i32>,
        spin: Option<&str>,
        lines: i64,
        cleared: &[(Point, Cell)],
    ) -> Result<Table, Fault> {
        let cleared =
            (!cleared.is_empty()).then(|| api::cell_list(self, cleared.iter().map(|(at, cell)| (*at, cell))));
        Ok(self.new_lock.call((self.word(piece)?, lines, spin, cleared.transpose()?, places))?)
    }

    /// Asks a delay that follows a lock, passing the `lock` table if there was one.
    pub fn ask_delay_after_lock(&self, rule: Rule) -> Result<Micros, Fault> {
        let lock = self.latest_lock.borrow().clone();
        Ok(time::from_seconds(convert::number(&self.ask(rule, lock)?).unwrap_or_default()))
    }

    /// For a piece that left play without locking.
    pub fn forget_lock(&self) {
        self.latest_lock.replace(Value::Nil);
    }

    /// The points are whatever the handlers left in the table.
    pub(crate) fn cue_lock(&self, mut summary: Box<LockSummary>, args: &MultiValue) {
        let points =
            args.front().and_then(Value::as_table).and_then(|lock| lock.raw_get::<Value>("points").ok());
        summary.points = points.as_ref().and_then(convert::number).unwrap_or_default().floor() as i64;
        self.cues.add(self, || CueKind::Lock(summary));
    }
}

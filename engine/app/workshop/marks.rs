//! What the running game and the linter have to say about the open file's lines.

use std::collections::BTreeMap;
use std::path::Path;

use super::open_file::OpenFile;
use super::view::LineProblem;
use crate::app::inspection::hats_and_rules;
use crate::host::files::{Files, text};
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::host::play::Seat;
use crate::host::script::{Fault, Ruleset, ScriptFile};
use crate::tools::syntax::blocks::{Dialect, compile};
use crate::tools::syntax::lint::{self, KnownNames, ParsedScript};

const GLOW_TIME: Micros = 700 * MILLISECOND;
/// How much of a fault's quoted line is compared, since a long one has been cut.
const COMPARED_LETTERS: usize = 100;

/// How often each hat and rule of one file had run when it was last looked at, and since when.
#[derive(Default)]
pub struct Glows {
    by_line: BTreeMap<usize, (u64, Option<Micros>)>,
}

impl Glows {
    /// Lines count only while the game runs exactly the text that shows.
    pub fn watch(&mut self, seat: &Seat, file: &OpenFile, now: Micros) {
        let ruleset = seat.ruleset();
        let script = ScriptFile::at(file.path());
        let mut seen: BTreeMap<usize, (u64, bool)> = BTreeMap::new();
        if runs_text_of(&ruleset, file) {
            for block in hats_and_rules(&ruleset).filter(|block| block.place.file == script) {
                let usage = seat.usage(block);
                let (runs, is_recent) = seen.entry(block.place.line.unwrap_or(0)).or_default();
                *runs += usage.runs;
                *is_recent |= usage.runs > 0 && usage.latest + GLOW_TIME > seat.game().time;
            }
        }
        let follow = |(line, (runs, is_recent))| match self.by_line.get(&line) {
            Some(&(before, since)) if before == runs => (line, (runs, since)),
            _ => (line, (runs, bool::then_some(is_recent, now))),
        };
        self.by_line = seen.into_iter().map(follow).collect();
    }

    /// They fade by the wall clock, since game time may stand still.
    pub fn brightness(&self, now: Micros) -> Vec<(usize, f32)> {
        let glow = |(line, (_, since)): (&usize, &(u64, Option<Micros>))| {
            let left = ((*since)? + GLOW_TIME).checked_sub(now)?;
            Some((*line, left as f32 / GLOW_TIME as f32))
        };
        self.by_line.iter().filter_map(glow).collect()
    }
}

pub fn dialect_of(file: &OpenFile) -> Dialect {
    Dialect::of(Path::new(file.path()), file.text())
}

fn runs_text_of(ruleset: &Ruleset, file: &OpenFile) -> bool {
    ruleset.sources.files.get(file.path()).is_some_and(|running| **running == **file.text())
}

/// A syntax error, or else what `check` finds by reading. Bundled files are known to be clean.
pub fn findings(file: &OpenFile, seat: &Seat, files: &Files) -> Vec<LineProblem> {
    if !file.is_players_own() || file.is_unsaved() {
        return Vec::new();
    }
    if let Err(fault) = compile(file.text()) {
        let line = fault.line().unwrap_or(1).min(file.text().lines().count().max(1));
        return vec![LineProblem { line, message: fault.cause.clone(), is_error: true }];
    }
    let (script, ruleset) = (ScriptFile::at(file.path()), &seat.ruleset());
    let mut faults = Vec::new();
    let is_running = runs_text_of(ruleset, file);
    if is_running && let Ok(parsed) = ParsedScript::new(file.path(), file.text()) {
        faults.extend(lint::discarded_rules(ruleset, |other| *other == script));
        faults.extend(lint::mistakes(&KnownNames::of(seat), &parsed));
    }
    if is_running || dialect_of(file) == Dialect::Looks {
        faults.extend(lint::misspelt_names(ruleset, files, &[file.path().to_owned()]));
    }
    let problem = |fault: &Fault| Some(LineProblem { is_error: false, ..error_in(file, fault)? });
    faults.iter().filter_map(problem).collect()
}

/// The findings, and the game's error. A finding that explains the error lends it its words.
pub fn problems(file: &OpenFile, fault: Option<&Fault>, findings: &[LineProblem]) -> Vec<LineProblem> {
    let Some(mut error) = fault.and_then(|fault| error_in(file, fault)) else { return findings.to_vec() };
    let (beside, elsewhere): (Vec<_>, Vec<_>) =
        findings.iter().cloned().partition(|it| it.line == error.line);
    if let Some(finding) = beside.into_iter().next().filter(|_| fault.is_some_and(lint::is_vague)) {
        error.message = finding.message;
    }
    [vec![error], elsewhere].concat()
}

/// A fault's line in the file as it is now. The fault may be from an older text, so its quoted line
/// is looked for, and the nearest one counts.
pub fn error_in(file: &OpenFile, fault: &Fault) -> Option<LineProblem> {
    let reported = fault.line().filter(|_| fault.file() == Some(&ScriptFile::at(file.path())))?;
    let lines = (1..).zip(file.text().lines());
    let line = match &fault.source_line {
        None => reported.min(lines.count().max(1)),
        Some(quoted) => {
            let is_quoted = |line: &str| {
                let letters = line.trim().chars().map(text::harmless_letter);
                letters.take(COMPARED_LETTERS).eq(quoted.chars().take(COMPARED_LETTERS))
            };
            let numbers = lines.filter(|(_, line)| is_quoted(line)).map(|(number, _)| number);
            numbers.min_by_key(|number: &usize| number.abs_diff(reported))?
        }
    };
    Some(LineProblem { line, message: fault.cause.clone(), is_error: true })
}

//! What a game's scripts have printed, said and got wrong.

use std::collections::VecDeque;

use crate::host::files::text;
use crate::host::play::Match;
use crate::host::script::{Cue, CueKind, Fault, ScriptFile};
use crate::media::scene::screen::{Notice, Tone};

const MAX_LINES: usize = 200;
const MAX_LETTERS: usize = 500;

/// The latest lines of output, safe to show. It outlasts a restart.
#[derive(Default)]
pub struct ScriptLog {
    lines: VecDeque<Notice>,
    written: usize,
}

impl ScriptLog {
    /// Oldest first.
    pub fn lines(&self) -> &VecDeque<Notice> {
        &self.lines
    }

    /// How many lines there have ever been.
    pub fn written(&self) -> usize {
        self.written
    }

    /// The lines that came after [`Self::written`] gave this count.
    pub fn since(&self, written: usize) -> impl Iterator<Item = &Notice> {
        self.lines.iter().skip(self.lines.len().saturating_sub(self.written - written))
    }

    pub fn write(&mut self, line: &str, tone: Tone) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(Notice { text: text::harmless(&text::shorten(line, MAX_LETTERS)), tone });
        self.written += 1;
    }

    pub fn note_cues(&mut self, cues: &[Cue], game: &Match) {
        for cue in cues {
            let (words, tone) = match &cue.kind {
                CueKind::Print(printed) => (printed, Tone::Plain),
                CueKind::Say(said) => (said, Tone::Good),
                _ => continue,
            };
            let mark = if game.seats().len() > 1 { format!("[{}] ", cue.seat + 1) } else { String::new() };
            for line in words.lines() {
                self.write(&format!("{mark}{}", line.replace('\t', "  ")), tone);
            }
        }
    }

    pub fn note_fault(&mut self, fault: &Fault) {
        let is_typed = fault.file() == Some(&ScriptFile::Console);
        self.write(&if is_typed { fault.cause.clone() } else { fault.to_string() }, Tone::Bad);
    }
}

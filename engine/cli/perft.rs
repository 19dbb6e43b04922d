//! `moonfall perft`.

use std::time::Instant;

use anyhow::{Result, anyhow, ensure};

use super::{Verdict, output};
use crate::files::Files;
use crate::game::{Button, Handling, Piece};
use crate::record::{Header, Session};
use crate::script::{Attention, Setup};
use crate::search::{self, Controls, Mover};

/// Each piece multiplies the count by about twenty, so no longer queue would ever finish.
const LONGEST_QUEUE: usize = 12;
const BUTTONS: [Button; 5] = [Button::Left, Button::Right, Button::Down, Button::Cw, Button::Ccw];

#[derive(clap::Args)]
#[command(after_help = "\
Counts the sequences of placements on an empty guideline board, with SRS and no hold or half turn.
It prints a line for each depth, and then the last count alone.")]
pub(super) struct Args {
    /// The pieces in order, as in IOLJSZ
    queue: String,
}

pub(super) fn run(args: &Args, files: &Files) -> Result<Verdict> {
    let queue = movers(&args.queue, files)?;
    let mut count = 0;
    for depth in 1..=queue.len() {
        let start = Instant::now();
        count = search::perft(&queue[..depth], &[]);
        output::line(format_args!("depth {depth}: {count} in {:.3} s", start.elapsed().as_secs_f64()))?;
    }
    output::line(count)?;
    Ok(Verdict::Passed)
}

/// The pieces that the letters name, as the bundled scripts shape and place them.
pub fn movers(letters: &str, files: &Files) -> Result<Vec<Mover>> {
    let names: Vec<_> = letters.chars().filter(|c| *c != ',' && !c.is_whitespace()).collect();
    ensure!(
        (1..=LONGEST_QUEUE).contains(&names.len()),
        "the queue needs 1 to {LONGEST_QUEUE} pieces, as in IOLJSZ"
    );
    let header = Header::new(0, Handling::default());
    let mut session = Session::start(header, Setup::default(), &files.bundled(), Attention::None);
    session.advance(0);
    if let Some(fault) = session.fault() {
        return Err(anyhow!("{fault}"));
    }
    let scripts = session.game().first().scripts();
    let mover = |letter: char| {
        let kind = scripts.piece_named(&letter.to_uppercase().to_string()).map_err(anyhow::Error::msg)?;
        let corner = scripts.ask_spawn(&kind).map_err(|fault| anyhow!("{fault}"))?;
        Ok(Mover::new(&Piece::new(kind, corner), scripts.game().board.size(), Controls::new(BUTTONS, false)))
    };
    names.into_iter().map(mover).collect()
}

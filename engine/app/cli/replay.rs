//! `moonfall replay`.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{Verdict, output};
use crate::host::record::{GameLog, Playback, Record, Report};
use crate::host::script::Watching;
use crate::tools::fumen;

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A record, as written by --record or kept in the replays folder
    pub file: PathBuf,
    /// Print only the result, with no window, and fail if the game diverges from its record
    #[arg(long)]
    pub json: bool,
    /// Print the game as a fumen, a page for each piece, with no window
    #[arg(long, conflicts_with = "json")]
    pub fumen: bool,
}

pub fn run(args: &ReplayArgs) -> Result<Verdict> {
    let record = Record::read(&args.file)?;
    let mut playback = Playback::new(&record.header);
    playback.set_watching(Watching::Results);
    let mut journal = GameLog::default();
    for entries in 1..=record.entries.len() {
        if let Err(trouble) = playback.seek(&record, record.position_after(entries), None) {
            output::complain(format_args!("{}: {trouble}", args.file.display()));
            return Ok(Verdict::Failed);
        }
        journal.absorb(playback.take_cues());
    }
    if args.fumen {
        output::raw(&fumen::of_record(&record).with_context(|| args.file.display().to_string())?)?;
        return Ok(Verdict::Passed);
    }
    let mode = record.loads().next().map(|load| &load.setup.mode).filter(|_| record.header.name.is_empty());
    output::raw(&Report::new(mode.unwrap_or(&record.header.name), playback.game(), journal).to_line())?;
    Ok(Verdict::Passed)
}

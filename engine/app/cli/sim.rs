//! `moonfall sim`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::{Verdict, output};
use crate::host::files::Files;
use crate::tools::scenario::Scenario;

#[derive(clap::Args)]
pub struct SimArgs {
    /// A YAML file of scenarios, with --- between them
    file: PathBuf,
    /// Keep the record of the file's only scenario
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

pub fn run(args: &SimArgs, files: &Files) -> Result<Verdict> {
    let scenarios = Scenario::read_all(&args.file, files)?;
    let file = args.file.display();
    let count = scenarios.len();
    ensure!(
        args.record.is_none() || count == 1,
        "--record needs a file with one scenario, and {file} has {count}"
    );
    let files = super::test::with_neighbouring_mod(files, &args.file)?;
    for scenario in scenarios {
        let (report, session) = scenario.run(&files)?;
        output::raw(&report.to_line())?;
        if !session.game().has_started() {
            report.journal.errors.iter().for_each(output::complain);
        }
        if let Some(path) = &args.record {
            session.finished_record().write(path)?;
        }
    }
    Ok(Verdict::Passed)
}

//! `moonfall`, `moonfall play` and watching a replay: the commands that open a window or a terminal.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::Verdict;
use super::game_args::GameArgs;
use crate::app::{self, Opening, Plan};
use crate::device::Device;
use crate::device::terminal::Terminal;
use crate::device::window::Window;
use crate::files::Files;
use crate::record::Record;
use crate::script::{Setup, describe};

#[derive(clap::Args, Clone, Copy, Debug, Default)]
pub struct DeviceArgs {
    /// Show the game in this terminal, not in a window
    #[arg(long, global = true)]
    pub terminal: bool,
}

pub fn run(args: GameArgs, mut files: Files, device: DeviceArgs) -> Result<Verdict> {
    let setup = args.setup(&mut files)?;
    check(&setup, &files)?;
    open(files, Opening::Play(Plan { setup, seed: args.seed }, args.record), device)
}

pub fn watch(path: PathBuf, files: Files, device: DeviceArgs) -> Result<Verdict> {
    open(files, Opening::Watch(Record::read(&path)?, path), device)
}

/// Refuses a wrong name or option. A mod with a mistake in it still opens, to wait for the fix.
fn check(setup: &Setup, files: &Files) -> Result<()> {
    let is_broken = |name: &String| describe(files, name).is_err_and(|fault| !fault.file.is_empty());
    match app::load(files, setup) {
        Err(fault) if fault.file.is_empty() || !setup.mods.iter().chain([&setup.mode]).any(is_broken) => {
            bail!(fault)
        }
        _ => Ok(()),
    }
}

pub fn open(files: Files, opening: Opening, args: DeviceArgs) -> Result<Verdict> {
    // SAFETY: no command that opens a device has started a thread by now.
    unsafe { Window::avoid_input_methods() };
    let mut device: Box<dyn Device> = match (!args.terminal).then(Window::open) {
        Some(Ok(window)) => Box::new(window),
        Some(Err(error)) if !Terminal::is_present() => bail!("{error}, and no terminal to play in"),
        _ => Box::new(Terminal::open()?),
    };
    app::run(files, opening, &mut *device)?;
    Ok(Verdict::Passed)
}

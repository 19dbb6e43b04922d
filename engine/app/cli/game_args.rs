//! The arguments that choose a game, for every command that plays one.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::host::files::{Files, Plain, zip_mod_name};
use crate::host::game::fumen;
use crate::host::play::Start;
use crate::host::script::{Setup, mod_names};

#[derive(clap::Args, Clone, Debug, Default)]
pub struct GameArgs {
    /// A mode's name from `moonfall list`, the path of a mod, or a fumen [default: marathon]
    pub mode: Option<String>,
    /// Add a modifier, by name or path; may be repeated
    #[arg(long = "mod", value_name = "NAME")]
    pub mods: Vec<String>,
    /// Set an option, as in lines=20; may be repeated
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = key_and_value)]
    pub options: Vec<(String, Plain)>,
    /// Deal the same pieces as any other game with this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start on the board of a fumen (v115@... or its URL), with its pieces first
    #[arg(long, value_name = "TEXT")]
    pub fumen: Option<String>,
    /// Write the game's record to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameArgs {
    /// Mods that are named by path are mounted in `files`.
    pub fn setup(&self, files: &mut Files) -> Result<Setup> {
        let mode = self.mode.as_deref().filter(|mode| !fumen::is_fumen(mode));
        let mode = mode.map(|mode| mod_name(mode, files)).transpose()?;
        let mods = self.mods.iter().map(|name| mod_name(name, files)).collect::<Result<_>>()?;
        let bare = mode.as_deref().map_or_else(Setup::default, Setup::of_mode);
        Ok(Setup { mods, options: self.options.iter().cloned().collect(), ..bare })
    }

    /// The board and pieces of the fumen, if one was given.
    pub fn start(&self) -> Result<Start> {
        let text = self.fumen.as_deref().or(self.mode.as_deref().filter(|mode| fumen::is_fumen(mode)));
        text.map_or_else(|| Ok(Start::default()), Start::from_fumen).map_err(anyhow::Error::msg)
    }
}

/// The name of the mod that a name or a path means. A bare name is a path only if no mod has it.
pub fn mod_name(given: &str, files: &mut Files) -> Result<String> {
    let looks_like_path = given.to_ascii_lowercase().ends_with(".lua")
        || zip_mod_name(Path::new(given)).is_some()
        || given.contains(std::path::is_separator);
    let is_folder_here = || Path::new(given).is_dir() && !mod_names(files).iter().any(|name| name == given);
    if looks_like_path || is_folder_here() { files.mount(Path::new(given)) } else { Ok(given.to_owned()) }
}

fn key_and_value(text: &str) -> Result<(String, Plain), String> {
    let (key, value) = text.split_once('=').ok_or("write it as KEY=VALUE, as in lines=20")?;
    Ok((key.trim().to_owned(), value.trim().into()))
}

//! `moonfall pack`.

use std::path::PathBuf;

use anyhow::Result;

use super::game_args::mod_name;
use super::{Verdict, output};
use crate::app::authoring;
use crate::host::files::Files;

#[derive(clap::Args)]
#[command(after_help = "A friend puts the zip in their mods folder, or chooses My mods, then Add a mod.")]
pub struct PackArgs {
    /// A mod, by name or by path
    name: String,
    /// The file to write, or a folder for it [default: NAME.zip]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
}

pub fn run(args: PackArgs, mut files: Files) -> Result<Verdict> {
    let name = mod_name(&args.name, &mut files)?;
    let file_name = format!("{name}.zip");
    let to = match args.to {
        Some(folder) if folder.is_dir() => folder.join(file_name),
        Some(file) => file,
        None => file_name.into(),
    };
    authoring::pack(&files, &name, &to)?;
    output::line(format_args!("Made {}", to.display()))?;
    authoring::sharing_warnings(&files, &name).iter().try_for_each(output::line)?;
    Ok(Verdict::Passed)
}

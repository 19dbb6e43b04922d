//! `moonfall new` and `moonfall remix`. Neither ever writes over a file.

use anyhow::Result;

use super::{Verdict, output};
use crate::app::authoring::{self, ModName};
use crate::host::files::Files;

#[derive(clap::Args)]
pub struct NewArgs {
    /// The mod's name: letters, digits, - and _
    name: String,
    /// Start a modifier, which stacks on any mode, and not a mode
    #[arg(long)]
    modifier: bool,
}

#[derive(clap::Args)]
#[command(after_help = "A copy under the same name takes the place of the bundled one until you delete it.")]
pub struct RemixArgs {
    /// A bundled mod, such as sprint, or a script, such as scoring/guideline
    name: String,
    /// Give the copy of a mod this name, so that the original stays too
    #[arg(long = "as", value_name = "NEW_NAME")]
    new_name: Option<String>,
}

pub fn new(NewArgs { name, modifier }: &NewArgs, files: &Files) -> Result<Verdict> {
    let folder =
        authoring::start_mod(files, if *modifier { "modifier" } else { "mode" }, &ModName::from_id(name))?;
    let play = if *modifier { format!("--mod {name}") } else { name.clone() };
    output::line(format_args!(
        "Made {}\n\n  moonfall play {play}\n\nThen open main.lua there, change something and save. The game follows at once.",
        folder.display()
    ))?;
    Ok(Verdict::Passed)
}

pub fn remix(RemixArgs { name, new_name }: &RemixArgs, files: &Files) -> Result<Verdict> {
    for path in authoring::remix(files, name, new_name.as_deref())? {
        output::line(format_args!("Made {}", path.display()))?;
    }
    output::line(match new_name {
        Some(new) => format!("The copy is a mod of its own, called {new}."),
        None => "Moonfall now uses your copy. Delete it to get the bundled one back.".into(),
    })?;
    Ok(Verdict::Passed)
}

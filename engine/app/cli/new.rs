//! `moonfall new` and `moonfall remix`. Neither ever writes over a file.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{Verdict, output};
use crate::host::files::{Files, suggest};
use crate::host::play::describe;
use crate::host::script::{mod_names, title_from};

/// What the templates in `assets/new/` call themselves.
const TEMPLATE_NAME: &str = "my-mod";
const TEMPLATE_TITLE: &str = "My mod";
/// Where a new mod keeps what its editor reads, and where that comes from.
const EDITOR_FILES: [(&str, &str); 3] = [
    (".luarc.json", "editor/luarc.json"),
    (".editor/rules.lua", "editor/rules.lua"),
    (".editor/looks.lua", "editor/looks.lua"),
];
const MAX_NAME: usize = 40;
const MAX_FILE_BYTES: u64 = 32 << 20;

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
    expect_free(name, files)?;
    let bundled = files.bundled();
    let template = if *modifier { "new/modifier" } else { "new/mode" };
    let own = bundled.list(template).into_iter().map(|file| (file.clone(), format!("{template}/{file}")));
    let mut copies = Vec::new();
    for (file, from) in own.chain(EDITOR_FILES.map(|(file, from)| (file.into(), from.into()))) {
        let text = bundled.text(&from)?.unwrap_or_default();
        let text = text.replace(TEMPLATE_NAME, name).replace(TEMPLATE_TITLE, &title_from(name));
        copies.push((format!("mods/{name}/{file}"), text.into_bytes()));
    }
    let folder = write_all(files, &copies)?.join("mods").join(name);
    let play = if *modifier { format!("--mod {name}") } else { name.clone() };
    output::line(format_args!(
        "Made {}\n\n  moonfall play {play}\n\nThen open main.lua there, change something and save. The game follows at once.",
        folder.display()
    ))?;
    Ok(Verdict::Passed)
}

pub fn remix(RemixArgs { name, new_name }: &RemixArgs, files: &Files) -> Result<Verdict> {
    let bundled = files.bundled();
    let (stem, paths) = original(name, &bundled)?;
    let old_name = stem.strip_prefix("mods/").filter(|rest| !rest.contains('/'));
    let mut copies = Vec::new();
    for path in paths {
        let bytes = bundled.bytes(&path, MAX_FILE_BYTES)?.unwrap_or_default();
        copies.push((path, bytes));
    }
    match (old_name, new_name) {
        (None, Some(_)) => bail!("only a whole mod can take a new name, and {stem} is not one"),
        (Some(old), Some(new)) => {
            expect_free(new, files)?;
            let title = describe(&bundled, old)?.title;
            copies.iter_mut().for_each(|copy| rename(copy, old, &title, new));
        }
        _ => expect_absent(&home(files)?.join(format!("{stem}.lua")))?,
    }
    let home = write_all(files, &copies)?;
    copies
        .iter()
        .try_for_each(|(path, _)| output::line(format_args!("Made {}", home.join(path).display())))?;
    output::line(match new_name {
        Some(new) => format!("The copy is a mod of its own, called {new}."),
        None => "Moonfall now uses your copy. Delete it to get the bundled one back.".into(),
    })?;
    Ok(Verdict::Passed)
}

/// The path without an ending that `name` means, and the files there.
fn original(name: &str, bundled: &Files) -> Result<(String, Vec<String>)> {
    let bare = name.trim_end_matches(".lua").trim_end_matches(".yaml").replace(['.', '\\'], "/");
    let bare = bare.trim_end_matches('/');
    for stem in [format!("mods/{bare}"), format!("scripts/{bare}"), bare.to_owned()] {
        let lone = [".lua", ".yaml"].map(|ending| format!("{stem}{ending}"));
        let lone = lone.into_iter().find(|path| bundled.layer(path).is_some());
        let paths = lone.map_or_else(|| files_under(&stem, bundled), |path| vec![path]);
        if !paths.is_empty() {
            return Ok((stem, paths));
        }
    }
    let scripts = files_under("scripts", bundled);
    let scripts = scripts
        .iter()
        .filter_map(|path| Some(path.strip_prefix("scripts/")?.strip_suffix(".lua")?.to_owned()));
    bail!(suggest::unknown("bundled mod or script", bare, mod_names(bundled).into_iter().chain(scripts)))
}

fn files_under(folder: &str, files: &Files) -> Vec<String> {
    let paths = |entry: String| match entry.strip_suffix('/') {
        Some(inner) => files_under(&format!("{folder}/{inner}"), files),
        None => vec![format!("{folder}/{entry}")],
    };
    files.list(folder).into_iter().flat_map(paths).collect()
}

/// Moves one file of a mod to the new name. Its title, and its tests' mode or modifier, follow.
fn rename((path, bytes): &mut (String, Vec<u8>), old: &str, old_title: &str, new: &str) {
    *path = format!("mods/{new}{}", &path["mods/".len() + old.len()..]);
    let Ok(text) = str::from_utf8(bytes) else { return };
    let follow = |line: &str| match line.split_once(':') {
        Some((key @ ("mode" | "mods"), value)) => format!("{key}:{}", value.replacen(old, new, 1)),
        _ => {
            line.replacen(&format!("title = \"{old_title}\""), &format!("title = \"{}\"", title_from(new)), 1)
        }
    };
    *bytes = text.split_inclusive('\n').map(follow).collect::<String>().into_bytes();
}

fn expect_free(name: &str, files: &Files) -> Result<()> {
    let is_plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'));
    ensure!(
        is_plain && name.chars().count() <= MAX_NAME,
        "a mod's name is up to {MAX_NAME} letters, digits, - and _, and starts with a letter, as in my-first-mod"
    );
    let mods = home(files)?.join("mods");
    [mods.join(name), mods.join(format!("{name}.lua"))].iter().try_for_each(|path| expect_absent(path))?;
    ensure!(
        !mod_names(files).iter().any(|taken| taken.eq_ignore_ascii_case(name)),
        "there is a mod called {name} already. Pick another name, or start from that one with: moonfall remix {name}"
    );
    let script = [format!("scripts/{name}.lua"), format!("scripts/{name}/main.lua")];
    ensure!(
        script.iter().all(|path| files.layer(path).is_none()),
        "{name} is the name of a standard script, which require would find first. Pick another name"
    );
    Ok(())
}

fn expect_absent(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} is there already, so nothing was written", path.display());
    Ok(())
}

fn home(files: &Files) -> Result<&Path> {
    files.home().context("there is no folder for your mods. Name one in MOONFALL_HOME")
}

/// Writes new files in the user's folder, and returns that. If any is there already, none is written.
fn write_all(files: &Files, copies: &[(String, Vec<u8>)]) -> Result<PathBuf> {
    let home = home(files)?;
    copies.iter().try_for_each(|(path, _)| expect_absent(&home.join(path)))?;
    for (path, bytes) in copies {
        let path = home.join(path);
        let write = || {
            fs::create_dir_all(path.parent().unwrap_or(home))?;
            File::create_new(&path)?.write_all(bytes)
        };
        write().with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(home.to_owned())
}

//! Adds files to the user's folder, under names that are free.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::host::files::Files;
use crate::host::script::mod_names;

const MAX_NAME: usize = 40;
const MAX_FILE_BYTES: u64 = 32 << 20;

/// A file's path in the layers, and its bytes.
pub type NewFile = (String, Vec<u8>);

/// The path of every file in a folder of the layers, however deep.
pub fn files_under(folder: &str, files: &Files) -> Vec<String> {
    let paths = |entry: String| match entry.strip_suffix('/') {
        Some(inner) => files_under(&format!("{folder}/{inner}"), files),
        None => vec![format!("{folder}/{entry}")],
    };
    files.list(folder).into_iter().flat_map(paths).collect()
}

pub fn read_all(paths: Vec<String>, files: &Files) -> Result<Vec<NewFile>> {
    let read = |path: String| {
        let bytes = files.bytes(&path, MAX_FILE_BYTES)?.with_context(|| format!("there is no {path}"))?;
        Ok((path, bytes))
    };
    paths.into_iter().map(read).collect()
}

pub fn expect_free(name: &str, files: &Files) -> Result<()> {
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

pub fn expect_absent(path: &Path) -> Result<()> {
    ensure!(path.symlink_metadata().is_err(), "{} is there already, so nothing was written", path.display());
    Ok(())
}

pub fn home(files: &Files) -> Result<&Path> {
    files.home().context("there is no folder for your mods. Name one in MOONFALL_HOME")
}

/// Writes new files in the user's folder, and returns that. If any is there already, none is written.
pub fn write_all(files: &Files, copies: &[NewFile]) -> Result<PathBuf> {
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

//! Brings a mod from anywhere on the disk into the user's folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::downloads::downloads_folder;
use super::name::{ModName, plain_id};
use super::near_misses::main_files_in;
use super::new_files::{NewFile, entries_of, file_name, home, write_all};
use super::own::own_mods;
use crate::host::files::{
    Files, MAIN_FILE, MAX_MOD_BYTES, MAX_MOD_DEPTH, MAX_MOD_FILES, MAX_TEXT_BYTES, ZippedMod, lua_stem,
    read_capped, write_zip, zip_mod_name,
};

/// Copies a zip, a Lua file or a folder into the user's mods, and returns the mod's name.
///
/// It gets a numbered name if its own is taken. A mod that the user has already is not copied again.
pub fn add_mod(files: &Files, path: &Path) -> Result<String> {
    let full = fs::canonicalize(path).with_context(|| format!("cannot find {}", path.display()))?;
    let own = own_mods(files);
    let is_this = |own: &Path| fs::canonicalize(own).is_ok_and(|own| full.starts_with(own));
    if let Some(own) = own.iter().find(|own| is_this(&own.path)) {
        return Ok(own.name.clone());
    }
    let (name, contents) = read_mod(&full)?;
    let id = plain_id(&name);
    let under = |id: &str| -> Vec<NewFile> {
        contents.iter().map(|(rest, bytes)| (format!("mods/{id}{rest}"), bytes.clone())).collect()
    };
    let home = home(files)?;
    let is_there = |(path, bytes): &NewFile| fs::read(home.join(path)).is_ok_and(|present| present == *bytes);
    if let Some(same) =
        own.iter().find(|own| own.name.starts_with(&id) && under(&own.name).iter().all(is_there))
    {
        return Ok(same.name.clone());
    }
    let id = ModName::from_id(&id).or_numbered(files).id;
    write_all(files, &under(&id))?;
    Ok(id)
}

/// The mod's name, and its files. Each has the part of its path that comes after the name.
fn read_mod(path: &Path) -> Result<(String, Vec<NewFile>)> {
    if path.is_dir() {
        return read_folder(path);
    }
    if let Some(name) = zip_mod_name(path).filter(|_| path.is_file()) {
        // The zip's name may be all that tells which script is the main one, and the name may change.
        let tidy = write_zip(&ZippedMod::open(path, name)?.read_all()?)?;
        return Ok((name.to_owned(), vec![(".zip".into(), tidy)]));
    }
    let file_name = file_name(path);
    let Some(stem) = lua_stem(&file_name).filter(|_| path.is_file()) else {
        bail!("{file_name} is not a mod: a mod is a .zip file, a .lua file, or a folder with a main.lua");
    };
    // A main file stands for its folder, unless that is just where it was downloaded to.
    let downloads = downloads_folder().and_then(|folder| fs::canonicalize(folder).ok());
    match path.parent() {
        Some(folder) if stem.eq_ignore_ascii_case("main") && Some(folder) != downloads.as_deref() => {
            read_folder(folder)
        }
        _ => Ok((stem.to_owned(), vec![(".lua".into(), read_capped(path, MAX_TEXT_BYTES)?)])),
    }
}

fn read_folder(folder: &Path) -> Result<(String, Vec<NewFile>)> {
    let main = match main_files_in(folder).as_slice() {
        [main] => main.clone(),
        [] => bail!("{} is not a mod: it has no main.lua", folder.display()),
        _ => bail!("{} holds several mods. Add them one at a time", folder.display()),
    };
    let top = main.parent().unwrap_or(folder);
    let mut paths = Vec::new();
    list_files(top, MAX_MOD_DEPTH, &mut paths)?;
    ensure!(paths.contains(&main), "{} is a link. Add the file that it leads to", main.display());
    let size: u64 = paths.iter().filter_map(|path| Some(path.metadata().ok()?.len())).sum();
    ensure!(size <= MAX_MOD_BYTES, "{} is over the size limit of {} MiB", top.display(), MAX_MOD_BYTES >> 20);
    let mut contents = Vec::new();
    for path in paths {
        let inner = if path == main { Path::new(MAIN_FILE) } else { path.strip_prefix(top)? };
        let rest = inner.iter().map(|part| format!("/{}", part.display())).collect();
        contents.push((rest, read_capped(&path, MAX_MOD_BYTES)?));
    }
    let name = file_name(top);
    Ok((name.strip_suffix("-main").unwrap_or(&name).to_owned(), contents))
}

/// Links are left out, since a stranger's could lead to the user's private files.
fn list_files(folder: &Path, depth: usize, paths: &mut Vec<PathBuf>) -> Result<()> {
    for path in entries_of(folder).into_iter().filter(|path| !path.is_symlink()) {
        if path.is_file() {
            paths.push(path);
        } else if depth > 1 {
            list_files(&path, depth - 1, paths)?;
        }
        ensure!(paths.len() <= MAX_MOD_FILES, "that folder has too many files: the limit is {MAX_MOD_FILES}");
    }
    Ok(())
}

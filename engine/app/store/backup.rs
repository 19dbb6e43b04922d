//! The user's folder as one tar file, and back.

use std::fs;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{BACKUPS, UNFINISHED};
use crate::host::files::{read_capped, write_atomically};

pub const EXTENSION: &str = "tar";
/// The first entry of a backup. It holds the format's version.
const MARK: &str = "moonfall-backup";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 30;
/// Links are followed, and may form a loop.
const MAX_DEPTH: usize = 12;

/// A name for a new backup, in the user's folder.
pub fn fresh_path(home: &Path, kind: &str) -> PathBuf {
    super::free_path(&home.join(BACKUPS), &super::dated_name(kind), EXTENSION)
}

/// Writes a backup, and says how many files it holds.
pub fn back_up(home: &Path, to: &Path) -> Result<usize> {
    ensure!(!to.exists(), "{} already exists. Pick another name", to.display());
    let _lock = super::lock(home)?;
    let mut names = Vec::new();
    list(home, Path::new(""), &mut names)?;
    let mut archive = tar::Builder::new(Vec::new());
    append(&mut archive, Path::new(MARK), format!("{VERSION}\n").as_bytes())?;
    for name in &names {
        append(&mut archive, name, &read_capped(&home.join(name), MAX_BYTES)?)?;
        ensure!(
            (archive.get_ref().len() as u64) < MAX_BYTES,
            "{} holds more than a backup can: 1 GiB",
            home.display()
        );
    }
    write_atomically(to, &archive.into_inner()?)?;
    Ok(names.len())
}

/// Puts a backup's files in place, and leaves all others. The folder as it was goes into a new
/// backup first, whose path is returned. A damaged backup changes nothing.
pub fn restore(home: &Path, from: &Path) -> Result<PathBuf> {
    let files = unpack(&read_capped(from, MAX_BYTES)?)
        .with_context(|| format!("cannot restore {}", from.display()))?;
    let before = fresh_path(home, "before-restoring");
    back_up(home, &before)?;
    let _lock = super::lock(home)?;
    for (name, bytes) in files {
        let path = home.join(name);
        if !fs::read(&path).is_ok_and(|present| present == bytes) {
            write_atomically(&path, &bytes)?;
        }
    }
    Ok(before)
}

fn list(home: &Path, folder: &Path, names: &mut Vec<PathBuf>) -> Result<()> {
    let place = home.join(folder);
    for entry in fs::read_dir(&place).with_context(|| format!("cannot read {}", place.display()))? {
        let entry = entry?;
        let name = folder.join(entry.file_name());
        if !is_kept(&name) {
            continue;
        }
        if entry.path().is_file() {
            names.push(name);
        } else if entry.path().is_dir() && name.components().count() < MAX_DEPTH {
            list(home, &name, names)?;
        }
    }
    Ok(())
}

/// Whether a path is one of the user's files: inside the folder, and not a backup, a game under
/// way, or in a hidden folder such as `.git`.
fn is_kept(name: &Path) -> bool {
    let is_visible = |part: &Path| part.iter().all(|part| !part.as_encoded_bytes().starts_with(b"."));
    name.components().all(|part| matches!(part, Component::Normal(_)))
        && name.parent().is_some_and(|folder| is_visible(if folder == "" { name } else { folder }))
        && !name.starts_with(BACKUPS)
        && !name.starts_with(UNFINISHED)
}

fn append(archive: &mut tar::Builder<Vec<u8>>, name: &Path, bytes: &[u8]) -> Result<()> {
    let mut header = tar::Header::new_gnu();
    header.set_size(bytes.len() as u64);
    header.set_mode(0o644);
    Ok(archive.append_data(&mut header, name, bytes)?)
}

fn unpack(bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>> {
    const CUT: &str = "it is cut short or damaged";
    ensure!(bytes.starts_with(MARK.as_bytes()), "it is not a Moonfall backup");
    ensure!(bytes.ends_with(&[0; 1024]) && bytes.len().is_multiple_of(512), CUT);
    let mut files = Vec::new();
    for entry in tar::Archive::new(bytes).entries()? {
        let mut entry = entry.ok().context(CUT)?;
        let name = entry.path()?.into_owned();
        let mut content = Vec::new();
        if !entry.header().entry_type().is_file() || !is_kept(&name) {
            bail!("it holds {}, which does not belong in a backup", name.display());
        }
        ensure!(entry.read_to_end(&mut content).is_ok_and(|length| length as u64 == entry.size()), CUT);
        files.push((name, content));
    }
    let version = files.first().and_then(|(_, text)| str::from_utf8(text).ok()?.trim().parse::<u32>().ok());
    ensure!(version.context(CUT)? <= VERSION, "it was made by a newer Moonfall");
    Ok(files.split_off(1))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn home_with(files: &[(&str, &str)]) -> tempfile::TempDir {
        let home = tempfile::tempdir().unwrap();
        for (name, text) in files {
            write_atomically(&home.path().join(name), text.as_bytes()).unwrap();
        }
        home
    }

    #[test]
    fn restoring_brings_files_back_and_can_itself_be_undone() {
        let old =
            home_with(&[("settings.yaml", "old"), ("mods/é a/main.lua", "mod"), ("mods/.git/HEAD", "")]);
        let file = fresh_path(old.path(), "moonfall");
        assert_eq!(back_up(old.path(), &file).unwrap(), 2);
        let new = home_with(&[("settings.yaml", "new"), ("mods/other.lua", "other")]);
        let read = |name: &str| fs::read_to_string(new.path().join(name)).unwrap();
        let before = restore(new.path(), &file).unwrap();
        assert_eq!(
            ["settings.yaml", "mods/é a/main.lua", "mods/other.lua"].map(read),
            ["old", "mod", "other"]
        );
        restore(new.path(), &before).unwrap();
        assert_eq!(read("settings.yaml"), "new");
    }

    #[test]
    fn a_cut_or_foreign_backup_is_named_and_changes_nothing() {
        let home = home_with(&[("settings.yaml", &"old".repeat(1000))]);
        let file = fresh_path(home.path(), "moonfall");
        back_up(home.path(), &file).unwrap();
        let whole = fs::read(&file).unwrap();
        fs::write(home.path().join("settings.yaml"), "new").unwrap();
        let mut newer = whole.clone();
        newer[512] = b'2';
        for (bytes, cause) in
            [(&whole[..2048], "cut short"), (&newer, "newer"), (b"hello", "not a Moonfall backup")]
        {
            fs::write(&file, bytes).unwrap();
            let error = format!("{:#}", restore(home.path(), &file).unwrap_err());
            assert!(error.contains(cause) && error.contains("moonfall-"), "{error}");
            assert_eq!(fs::read_to_string(home.path().join("settings.yaml")).unwrap(), "new");
        }
    }

    #[test]
    fn the_sample_unpacks() {
        let files = unpack(include_bytes!("../../../tests/samples/backup.tar")).unwrap();
        assert_eq!(files, [("settings.yaml".into(), b"handling: { das: 77ms }\n".to_vec())]);
    }

    #[test]
    fn only_paths_inside_the_folder_are_restored() {
        for name in ["../a", "/a", "mods/../../a", ".lock", "backups/a.tar", ""] {
            assert!(!is_kept(Path::new(name)), "{name}");
        }
        assert!(is_kept(Path::new("mods/mine/.luarc.json")));
    }
}

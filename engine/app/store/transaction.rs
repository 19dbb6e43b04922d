//! Changes to several files that are made all together or not at all, even if the program stops.
//!
//! A list of the files is written first. Each new text then goes beside its file as a hidden draft, and
//! each old file gets a hidden second name, before any draft is moved into place. Renaming the list makes
//! the change final. Whoever next takes the lock and finds a list finishes the tidying, or puts the old
//! files back.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::disk::{Disk, cannot_write, is_there};

const LOCK: &str = ".lock";
const LIST_UNDER_WAY: &str = ".changing";
const LIST_DONE: &str = ".changed";

/// A file's new content, or its removal.
pub struct Change {
    path: PathBuf,
    bytes: Option<Vec<u8>>,
    date: Option<SystemTime>,
}

impl Change {
    pub fn write(path: impl Into<PathBuf>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.into(), bytes: Some(bytes.into()), date: None }
    }

    pub fn remove(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bytes: None, date: None }
    }

    /// With this as the time of its last change.
    pub fn dated(self, date: Option<SystemTime>) -> Self {
        Self { date, ..self }
    }

    /// Copies a file to a free name beside it, before it is written over.
    pub fn copy_of_unreadable(path: &Path) -> Result<Self> {
        let bytes = fs::read(path).with_context(|| format!("cannot keep a copy of {}", path.display()))?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        Ok(Self::write(super::free_path(path.parent().unwrap_or(path), &name, "unreadable"), bytes))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The user's folder, which no other running copy changes until this is dropped.
pub struct LockedFolder<'a> {
    disk: &'a Disk,
    lock: File,
}

/// One line of the list.
#[derive(Serialize, Deserialize)]
struct Listed {
    /// From the user's folder if it is inside, so that the folder can be moved.
    path: OsString,
    existed: bool,
    /// Of the new content. A removal has none.
    checksum: Option<u32>,
}

/// The three names that a file has during a change.
struct Names {
    file: PathBuf,
    draft: PathBuf,
    old: PathBuf,
}

impl<'a> LockedFolder<'a> {
    /// Waits for other running copies, and clears up after one that stopped in the middle of a change.
    pub fn new(disk: &'a Disk) -> Result<Self> {
        let home = disk.home();
        let open = || {
            fs::create_dir_all(home)?;
            File::options().create(true).append(true).read(true).open(home.join(LOCK))
        };
        let lock = open().with_context(|| format!("cannot write in {}", home.display()))?;
        // Some network file systems have no locks. One copy at a time still works there.
        lock.lock().ok();
        let folder = Self { disk, lock };
        folder.clear_up()?;
        Ok(folder)
    }

    /// Whether a change is under way, or was when a program stopped.
    pub fn is_changing(home: &Path) -> bool {
        [LIST_UNDER_WAY, LIST_DONE].iter().any(|list| home.join(list).exists())
    }

    pub fn home(&self) -> &Path {
        self.disk.home()
    }

    pub fn commit(&self, changes: impl IntoIterator<Item = Change>) -> Result<()> {
        self.clear_up()?;
        // Links can give one file two names.
        let changes: BTreeMap<_, _> = changes
            .into_iter()
            .filter(|change| change.bytes.is_some() || is_there(&change.path))
            .map(|change| (Names::of(&change.path, change.bytes.is_some()).file, change))
            .collect();
        let outcome = self.make(&changes.into_values().collect::<Vec<_>>());
        // If this fails too, the list stays for the next try.
        self.clear_up().ok();
        outcome
    }

    fn make(&self, changes: &[Change]) -> Result<()> {
        let Some(first) = changes.first() else { return Ok(()) };
        // One removal needs no list, so room can be made on a full disk.
        if changes.len() == 1 && first.bytes.is_none() {
            return self.disk.remove(&first.path).with_context(|| cannot_delete(&first.path));
        }
        let list = changes.iter().map(|change| self.listed(change)).collect::<Result<Vec<_>>>()?;
        let list_path = self.home().join(LIST_UNDER_WAY);
        let failure = || cannot_write(&first.path);
        self.disk.write_new(&list_path, &serde_json::to_vec(&list)?, None).with_context(failure)?;
        for (change, listed) in changes.iter().zip(&list) {
            self.draft(change, listed).with_context(|| cannot_write(&change.path))?;
        }
        for (change, listed) in changes.iter().zip(&list) {
            let Names { file, draft, old } = self.names(listed);
            match change.bytes {
                Some(_) => self.disk.rename(&draft, &file).with_context(|| cannot_write(&change.path))?,
                None => self.disk.rename(&file, &old).with_context(|| cannot_delete(&file))?,
            }
        }
        self.disk.rename(&list_path, &self.home().join(LIST_DONE)).with_context(failure)
    }

    fn listed(&self, Change { path, bytes, .. }: &Change) -> Result<Listed> {
        ensure!(!path.is_dir(), "{}: a folder is in its place", cannot_write(path));
        let name = path
            .strip_prefix(self.home())
            .map_or_else(|_| std::path::absolute(path), |name| Ok(name.into()))?;
        Ok(Listed {
            path: name.into(),
            existed: path.exists(),
            checksum: bytes.as_deref().map(crc32fast::hash),
        })
    }

    fn names(&self, listed: &Listed) -> Names {
        Names::of(&self.home().join(&listed.path), listed.checksum.is_some())
    }

    fn draft(&self, change: &Change, listed: &Listed) -> io::Result<()> {
        let Some(bytes) = &change.bytes else { return Ok(()) };
        let Names { file, draft, old } = self.names(listed);
        self.disk.write_new(&draft, bytes, change.date)?;
        if listed.existed { self.disk.link(&file, &old) } else { Ok(()) }
    }

    /// This may itself be stopped at any point, and is then right when it runs again.
    fn clear_up(&self) -> Result<()> {
        for (name, is_done) in [(LIST_DONE, true), (LIST_UNDER_WAY, false)] {
            let path = self.home().join(name);
            let Ok(text) = fs::read(&path) else { continue };
            // A list that is not whole was never acted on.
            for listed in serde_json::from_slice::<Vec<Listed>>(&text).unwrap_or_default() {
                let names = self.names(&listed);
                let outcome = if is_done { self.disk.remove(&names.old) } else { self.undo(&listed, &names) };
                outcome.with_context(|| format!("cannot clear up a change to {}", names.file.display()))?;
            }
            self.disk.remove(&path).with_context(|| cannot_delete(&path))?;
        }
        Ok(())
    }

    fn undo(&self, listed: &Listed, Names { file, draft, old }: &Names) -> io::Result<()> {
        // Anything else is the old file, or what someone has made of the new one since.
        let is_new =
            !is_there(draft) && fs::read(file).ok().as_deref().map(crc32fast::hash) == listed.checksum;
        if is_new && is_there(old) {
            self.disk.rename(old, file)?;
        } else if is_new && !listed.existed {
            self.disk.remove(file)?;
        }
        self.disk.remove(old)?;
        self.disk.remove(draft)
    }
}

fn cannot_delete(path: &Path) -> String {
    format!("cannot delete {}", path.display())
}

impl Drop for LockedFolder<'_> {
    /// A program that was started meanwhile may hold the file open.
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

impl Names {
    /// Renaming over a link would replace the link, so a write goes to the file that the user keeps behind it.
    fn of(path: &Path, follows_link: bool) -> Self {
        let file = fs::canonicalize(path).ok().filter(|_| follows_link).unwrap_or_else(|| path.to_owned());
        let beside = |ending: &str| {
            let mut name = OsString::from(".");
            name.push(file.file_name().unwrap_or_default());
            name.push(ending);
            file.with_file_name(name)
        };
        Self { draft: beside(".moonfall-new"), old: beside(".moonfall-old"), file }
    }
}

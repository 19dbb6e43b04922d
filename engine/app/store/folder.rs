//! The layout of the user's folder, and what all its files share: locking, naming and listing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};

pub const SETTINGS: &str = "settings.yaml";
pub const SCORES: &str = "scores.yaml";
pub const PROGRESS: &str = "progress.yaml";
pub const MODS: &str = "mods";
pub const REPLAYS: &str = "replays";
pub const SAVES: &str = "saves";
/// Holds a mark for each replay whose game has not ended.
pub const UNFINISHED: &str = "unfinished";
pub const BACKUPS: &str = "backups";
/// Holds what the player has deleted or taken back.
pub const TRASH: &str = "trash";
/// Holds the zip files that the menus write.
pub const SHARED: &str = "shared";
pub const RECORD_EXTENSION: &str = "moonfall";

/// What the application writes as it runs, and no script or setting depends on.
pub const OUTPUTS: [&str; 8] = [SCORES, PROGRESS, REPLAYS, SAVES, UNFINISHED, BACKUPS, TRASH, SHARED];

/// Keeps other running copies from changing the user's files until it is dropped.
pub fn lock(home: &Path) -> Result<File> {
    let open = || {
        fs::create_dir_all(home)?;
        File::options().create(true).append(true).read(true).open(home.join(".lock"))
    };
    let file = open().with_context(|| format!("cannot write in {}", home.display()))?;
    // Some network file systems have no locks. One copy at a time still works there.
    file.lock().ok();
    Ok(file)
}

/// Copies a file that cannot be read to a free name beside it, before it is written over.
pub fn keep_unreadable(path: &Path) -> Result<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let kept = free_path(path.parent().unwrap_or(path), &name, "unreadable");
    fs::copy(path, &kept).with_context(|| format!("cannot keep a copy of {}", path.display()))?;
    Ok(kept)
}

/// Deletes a file, if it is there.
pub fn remove(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(()),
        result => result.with_context(|| format!("cannot delete {}", path.display())),
    }
}

/// `STEM.EXTENSION` in a folder, or `STEM-2.EXTENSION` and so on if that is taken.
pub fn free_path(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let mut path = folder.join(format!("{stem}.{extension}"));
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// The files in a folder that have an extension, newest first, each with when it last changed.
pub fn newest_first(folder: &Path, extension: &str) -> Vec<(SystemTime, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let mut dated: Vec<_> =
        wanted.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
    dated.sort_by(|one, other| other.cmp(one));
    dated
}

/// This moment in UTC, as `2031-04-05T17:20:09Z`.
pub fn date_now() -> String {
    humantime::format_rfc3339_seconds(SystemTime::now().max(SystemTime::UNIX_EPOCH)).to_string()
}

/// A file's name for this moment, such as `sprint-2031-04-05-172009`. `what` may be a stranger's text.
pub fn dated_name(what: &str) -> String {
    let what: String = what.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    format!("{what}-{}", date_now().replace('T', "-").replace([':', 'Z'], ""))
}

/// The `what` of a name from [`dated_name`], even one that [`free_path`] has numbered.
pub fn undated(name: &str) -> Option<&str> {
    let shape: String = name
        .bytes()
        .map(|byte| {
            if byte.is_ascii_digit() {
                '0'
            } else if byte == b'-' {
                '-'
            } else {
                'a'
            }
        })
        .collect();
    let at = shape.rfind("-0000-00-00-000000")?;
    (at > 0 && !shape[at..].contains('a')).then(|| &name[..at])
}

/// How long ago a moment was, in words. Unlike a date, that is right in every time zone.
pub fn ago(moment: SystemTime) -> String {
    let seconds = moment.elapsed().unwrap_or_default().as_secs();
    let units = [("year", 31_557_600), ("month", 2_629_800), ("day", 86_400), ("hour", 3600), ("minute", 60)];
    match units.into_iter().find(|(_, length)| seconds >= *length) {
        Some((unit, length)) if seconds / length == 1 => format!("1 {unit} ago"),
        Some((unit, length)) => format!("{} {unit}s ago", seconds / length),
        None => "just now".into(),
    }
}

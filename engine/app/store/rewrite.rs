//! A new text for a file that a person may have edited.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Change, LockedFolder, Reporter};

/// A file's new text. If the old one could not all be read, a copy of it goes with that.
pub struct Rewrite {
    change: Change,
    copy: Option<Change>,
}

impl Rewrite {
    pub fn new(path: &Path, text: String, was_readable: bool) -> Result<Self> {
        let copy = (!was_readable).then(|| Change::copy_of_unreadable(path)).transpose()?;
        Ok(Self { change: Change::write(path, text), copy })
    }

    pub(super) fn into_changes(self) -> impl Iterator<Item = Change> {
        [self.change].into_iter().chain(self.copy)
    }

    /// Makes the rewrites and the other changes as one, and tells the player of any copies.
    pub fn commit(
        rewrites: impl IntoIterator<Item = Self>,
        mut changes: Vec<Change>,
        folder: &LockedFolder,
        reporter: &Reporter,
    ) -> Result<()> {
        let mut copies = Vec::<PathBuf>::new();
        for rewrite in rewrites {
            copies.extend(rewrite.copy.as_ref().map(|copy| copy.path().to_owned()));
            changes.extend(rewrite.into_changes());
        }
        folder.commit(changes)?;
        for copy in copies {
            reporter.complain(format_args!("The file that could not be read is kept as {}", copy.display()));
        }
        Ok(())
    }
}

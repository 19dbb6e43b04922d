//! What the player is still to be told about files that are not UTF-8.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::text;

/// A file is read many times, by loads, listings and other threads, and its notice comes once.
/// Copies share what has been noted.
#[derive(Clone, Debug, Default)]
pub(super) struct EncodingNotices(Arc<Mutex<NotedFiles>>);

#[derive(Debug, Default)]
struct NotedFiles {
    /// Each faulty file's first bad line, as it was last read.
    bad_lines: BTreeMap<String, usize>,
    untold: Vec<String>,
}

impl EncodingNotices {
    /// Notes how a file has just been read.
    pub fn note(&self, file: &str, bad_line: Option<usize>) {
        let mut noted = self.lock();
        let Some(line) = bad_line else {
            noted.bad_lines.remove(file);
            return;
        };
        if noted.bad_lines.insert(file.to_owned(), line) != Some(line) {
            noted.untold.push(text::harmless(&format!(
                "{file}:{line}: this line is not UTF-8, so some of its letters cannot be read. \
                 Save the file as UTF-8"
            )));
        }
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.lock().untold)
    }

    fn lock(&self) -> MutexGuard<'_, NotedFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

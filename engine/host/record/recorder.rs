//! Appends a game to a file as it is played, so that a crash loses almost nothing.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Session;
use super::format::{CodecState, Encoder, version_for};
use crate::host::files::write_atomically;
use crate::host::game::time::SECOND;

/// An undo of up to so many entries shortens the file. One that goes further writes it afresh.
const MAX_MARKS: usize = 2048;

/// Keeps a file up to date with one session's record. The file has no end mark: read it with
/// [`super::Record::salvage`], and replace it with [`super::Record::write`] when the game is done.
pub struct Recorder {
    path: PathBuf,
    /// `None` when the file must be written afresh.
    open: Option<(File, Written)>,
}

/// What a recorder has put in its file.
struct Written {
    encoder: Encoder,
    /// The session's revision at the latest sync.
    revision: usize,
    entries: usize,
    bytes: u64,
    /// The places just after the latest entries, oldest first.
    marks: VecDeque<FileMark>,
}

/// A place in the file, and all that is needed to write on from there.
struct FileMark {
    entries: usize,
    bytes: u64,
    state: CodecState,
}

impl Recorder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), open: None }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Writes what is new. This is cheap when nothing is, so it can be called at every frame.
    pub fn sync(&mut self, session: &Session) -> Result<()> {
        let cannot_write = || format!("cannot write {}", self.path.display());
        if let Some((mut file, mut written)) = self.open.take() {
            let old_length = written.bytes;
            if written.drop_outdated(session) {
                if written.bytes < old_length {
                    shorten(&mut file, written.bytes).with_context(cannot_write)?;
                }
                file.write_all(&written.encode_new(session)?).with_context(cannot_write)?;
                self.open = Some((file, written));
                return Ok(());
            }
        }
        let mut written = Written::nothing(session)?;
        write_atomically(&self.path, &written.encode_new(session)?)?;
        let mut file = File::options().write(true).open(&self.path).with_context(cannot_write)?;
        file.seek(SeekFrom::End(0)).with_context(cannot_write)?;
        self.open = Some((file, written));
        Ok(())
    }
}

fn shorten(file: &mut File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(SeekFrom::End(0)).map(drop)
}

impl Written {
    fn nothing(session: &Session) -> Result<Self> {
        let record = session.record();
        Ok(Self {
            encoder: Encoder::new(&record.header, version_for(&record.entries))?,
            revision: session.live_record().revision(),
            entries: 0,
            bytes: 0,
            marks: VecDeque::new(),
        })
    }

    /// Goes back to the last entry that the session's record still has. Returns whether the file can be
    /// written on from there.
    fn drop_outdated(&mut self, session: &Session) -> bool {
        let live = session.live_record();
        if self.revision != live.revision() {
            let kept = live.unchanged_since(self.revision);
            self.marks.truncate(self.marks.partition_point(|mark| mark.entries <= kept));
            let Some(mark) = self.marks.back() else { return false };
            self.encoder.state = mark.state.clone();
            self.entries = mark.entries;
            self.bytes = mark.bytes;
            self.revision = live.revision();
        }
        version_for(&session.record().entries[self.entries..]) <= self.encoder.version()
    }

    /// The bytes that bring the file up to date.
    fn encode_new(&mut self, session: &Session) -> Result<Vec<u8>> {
        for entry in &session.record().entries[self.entries..] {
            self.encoder.entry(entry)?;
            self.entries += 1;
            if self.marks.len() == MAX_MARKS {
                self.marks.pop_front();
            }
            let bytes = self.bytes + self.encoder.bytes.len() as u64;
            self.marks.push_back(FileMark {
                entries: self.entries,
                bytes,
                state: self.encoder.state.clone(),
            });
        }
        // Time passing is part of the game too. Whole seconds keep the next key on a whole millisecond.
        if !session.is_stalled() {
            let idle = session.time().saturating_sub(self.encoder.time());
            self.encoder.wait_until(self.encoder.time() + idle / SECOND * SECOND);
        }
        self.bytes += self.encoder.bytes.len() as u64;
        Ok(std::mem::take(&mut self.encoder.bytes))
    }
}

//! Appends a game to a file as it is played, so that a crash loses almost nothing.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Session;
use super::format::Encoder;
use crate::host::files::write_atomically;
use crate::host::game::time::SECOND;

/// The file is open-ended: read it with [`super::Record::salvage`], and replace it with
/// [`super::Record::write`] when the game is done.
pub struct Recorder {
    path: PathBuf,
    /// `None` when the file must be written afresh.
    open: Option<Open>,
}

struct Open {
    file: File,
    encoder: Encoder,
    entries: usize,
    revision: u64,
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
        let open = match self.open.take().filter(|open| open.revision == session.revision()) {
            Some(mut open) => {
                let bytes = encode_news(&mut open.encoder, session, open.entries)?;
                open.file
                    .write_all(&bytes)
                    .with_context(|| format!("cannot write {}", self.path.display()))?;
                open
            }
            None => {
                let mut encoder = Encoder::new(&session.record().header)?;
                write_atomically(&self.path, &encode_news(&mut encoder, session, 0)?)?;
                let file = File::options().append(true).open(&self.path);
                let file = file.with_context(|| format!("cannot write {}", self.path.display()))?;
                Open { file, encoder, entries: 0, revision: session.revision() }
            }
        };
        self.open = Some(Open { entries: session.record().entries.len(), ..open });
        Ok(())
    }
}

fn encode_news(encoder: &mut Encoder, session: &Session, written: usize) -> Result<Vec<u8>> {
    session.record().entries[written..].iter().try_for_each(|entry| encoder.entry(entry))?;
    // Time passing is part of the game too. Whole seconds keep the next key on a whole millisecond.
    let idle = session.time().saturating_sub(encoder.time());
    if !session.is_stalled() {
        encoder.wait_until(encoder.time() + idle / SECOND * SECOND);
    }
    Ok(std::mem::take(&mut encoder.bytes))
}

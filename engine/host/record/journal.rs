//! The bytes of a game that is still being played.

use std::collections::VecDeque;

use anyhow::Result;

use super::format::{CodecState, Encoder, version_for};
use super::{Entry, RecordChange};

/// An undo of up to so many entries shortens the bytes. One that goes further encodes them afresh.
const MAX_MARKS: usize = 2048;

/// A record's bytes with no end mark, kept up to date by the changes from one [`super::Recorder`].
/// [`super::Record::salvage`] reads them.
#[derive(Default)]
pub struct Journal {
    entries: Vec<Entry>,
    /// `None` when the bytes must be encoded afresh.
    encoder: Option<Encoder>,
    /// The places just after the latest entries, oldest first.
    marks: VecDeque<Mark>,
}

/// A place in the bytes, and all that is needed to write on from there.
struct Mark {
    entries: usize,
    bytes: usize,
    state: CodecState,
}

impl Journal {
    pub fn bytes(&self) -> &[u8] {
        self.encoder.as_ref().map_or(&[], |encoder| &encoder.bytes)
    }

    /// Returns how many of the bytes have stayed as they were. After a failure there are none.
    pub fn apply(&mut self, change: RecordChange) -> Result<usize> {
        let RecordChange { header, kept, added, time } = change;
        let mut encoded = self.entries.len();
        if let Some(kept) = kept {
            self.entries.truncate(kept);
            encoded = self.go_back_to(kept);
        }
        self.entries.extend(added);
        let version = version_for(&self.entries[encoded..]);
        let mut unchanged = self.bytes().len();
        let mut encoder = match self.encoder.take().filter(|encoder| encoder.version() >= version) {
            Some(encoder) => encoder,
            None => {
                self.marks.clear();
                encoded = 0;
                unchanged = 0;
                Encoder::new(&header, version_for(&self.entries))?
            }
        };
        for (index, entry) in self.entries.iter().enumerate().skip(encoded) {
            encoder.entry(entry)?;
            if self.marks.len() == MAX_MARKS {
                self.marks.pop_front();
            }
            let state = encoder.state.clone();
            self.marks.push_back(Mark { entries: index + 1, bytes: encoder.bytes.len(), state });
        }
        encoder.wait_until(time);
        self.encoder = Some(encoder);
        Ok(unchanged)
    }

    /// Returns how many entries the bytes still hold.
    fn go_back_to(&mut self, entries: usize) -> usize {
        self.marks.truncate(self.marks.partition_point(|mark| mark.entries <= entries));
        let (Some(mark), Some(encoder)) = (self.marks.back(), &mut self.encoder) else {
            self.encoder = None;
            return 0;
        };
        encoder.state = mark.state.clone();
        encoder.bytes.truncate(mark.bytes);
        mark.entries
    }
}

//! A record as bytes. `docs/formats.md` describes the layout.

mod decode;
mod encode;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::{Action, Entry, Moment, Record};
use crate::host::files::{Sources, read_capped, text, write_atomically};
use crate::host::game::{Button, Handling, Micros, Name};
use crate::host::script::Setup;
use decode::Decoder;
pub(super) use encode::Encoder;

const MAGIC: &[u8] = b"MOONFALL";
/// The newest version that can be read. A record is written as the oldest version that can hold it.
const FORMAT_VERSION: u8 = 2;
const MAX_FILE_BYTES: u64 = 64 << 20;

const QUICK_RELEASE: u8 = 0x80;
/// The code after the standard buttons, which means whichever of a mod's own was named last.
const OWN_BUTTON: u8 = Button::STANDARD.len() as u8;
const WAIT: u8 = 0x78;
const SEAT: u8 = 0x79;
const NAME_BUTTON: u8 = 0x7a;
const DIGEST: u8 = 0x7b;
const BLOCK: u8 = 0x7c;
const END: u8 = 0x7d;

/// The entries that are rare enough to be stored as JSON.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum JsonEntry {
    /// `files` holds only what differs from the load before. A null is a file that is no longer used.
    Load {
        setup: Setup,
        files: BTreeMap<String, Option<Arc<str>>>,
        folders: BTreeMap<String, Vec<String>>,
        abandon: Option<(usize, u64)>,
    },
    HeldInCountdown(Name, Micros),
    Line(String),
    Handling(Handling),
    Forfeit(String),
    Digest(u32),
    Rewound,
    UsedHints,
}

/// The oldest version of the format that has all these entries.
pub(super) fn version_for(entries: &[Entry]) -> u8 {
    let has_hints = entries.iter().any(|entry| matches!(entry.action, Action::UsedHints));
    if has_hints { 2 } else { 1 }
}

/// What the encoder and the decoder both keep track of, so that a tap needs only a few bytes.
#[derive(Clone, Default)]
pub(super) struct CodecState {
    time: Micros,
    seat: u8,
    own_button: Option<Name>,
    /// The buttons that are down, with their seats, oldest first.
    down: Vec<(u8, Button)>,
    /// Those of the latest load.
    sources: Arc<Sources>,
}

impl CodecState {
    fn latest_down(&self) -> Option<Button> {
        self.down.iter().rfind(|(seat, _)| *seat == self.seat).map(|(_, button)| *button)
    }

    fn toggle(&mut self, button: Button) -> Action {
        let key = (self.seat, button);
        if self.down.contains(&key) {
            self.down.retain(|other| *other != key);
            Action::Release(button)
        } else {
            self.down.push(key);
            Action::Press(button)
        }
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    miniz_oxide::mz_adler32_oxide(miniz_oxide::MZ_ADLER32_INIT, bytes)
}

impl Record {
    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut encoder = Encoder::new(&self.header, version_for(&self.entries))?;
        self.entries.iter().try_for_each(|entry| encoder.entry(entry))?;
        let sum = checksum(&encoder.bytes);
        Ok(encoder.bytes.into_iter().chain([END]).chain(sum.to_le_bytes()).collect())
    }

    /// Refuses a record that is not whole.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let (record, whole) = Self::decode_as_far_as_possible(bytes)?;
        whole.map(|()| record)
    }

    /// The entries that could be read, and what was wrong with the rest.
    fn decode_as_far_as_possible(bytes: &[u8]) -> Result<(Self, Result<()>)> {
        let mut decoder = Decoder::new(bytes);
        let mut record = Self::new(decoder.header()?);
        record.header.name = text::harmless(&record.header.name);
        let whole = decoder.entries(&mut record.entries);
        if record.entries.is_empty() {
            whole?;
            bail!("it holds no game, because its scripts never loaded");
        }
        if decoder.time() > record.end().moment.time {
            record.entries.push(Entry::for_match(Moment::at(decoder.time()), Action::Pass));
        }
        Ok((record, whole))
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        write_atomically(path, &self.encode()?)
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::decode(&read_capped(path, MAX_FILE_BYTES)?)
            .with_context(|| format!("cannot open {}", path.display()))
    }

    /// Reads as much as there is of a record that was still being written when the game stopped.
    pub fn salvage(path: &Path) -> Result<Self> {
        let decoded = Self::decode_as_far_as_possible(&read_capped(path, MAX_FILE_BYTES)?);
        Ok(decoded.with_context(|| format!("cannot open {}", path.display()))?.0)
    }
}

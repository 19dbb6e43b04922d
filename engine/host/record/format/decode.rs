//! Bytes from a stranger to entries.

use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use super::{
    BLOCK, CodecState, DIGEST, END, FORMAT_VERSION, JsonEntry, MAGIC, NAME_BUTTON, OWN_BUTTON, QUICK_RELEASE,
    SEAT, WAIT, checksum,
};
use crate::host::files::text;
use crate::host::game::time::{LATEST, MILLISECOND};
use crate::host::game::{Button, Micros, Name};
use crate::host::record::{Action, Entry, Header, Load, Moment};
use crate::host::script::EngineVersion;

/// The most memory that a record may take once it is unpacked.
const MAX_UNPACKED_BYTES: usize = 256 << 20;

/// Reads a record's bytes, and trusts none of them.
pub struct Decoder<'a> {
    bytes: &'a [u8],
    read: usize,
    /// How many more bytes may be unpacked.
    room: usize,
    version: u8,
    state: CodecState,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes,
            read: 0,
            room: MAX_UNPACKED_BYTES,
            version: FORMAT_VERSION,
            state: CodecState::default(),
        }
    }

    pub fn time(&self) -> Micros {
        self.state.time
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        let taken = self.bytes[self.read..].get(..count).context("it is cut short")?;
        self.read += count;
        Ok(taken)
    }

    fn byte(&mut self) -> Result<u8> {
        Ok(self.take(1)?[0])
    }

    fn word(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.take(4)?.try_into()?))
    }

    fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for shift in (0..63).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(self.damaged())
    }

    fn damaged(&self) -> anyhow::Error {
        anyhow!("it is damaged near byte {}", self.read)
    }

    fn occupy(&mut self, bytes: usize) -> Result<()> {
        let too_big = || format!("unpacked, it is over the size limit of {} MiB", MAX_UNPACKED_BYTES >> 20);
        self.room = self.room.checked_sub(bytes).with_context(too_big)?;
        Ok(())
    }

    fn block<T: DeserializeOwned>(&mut self) -> Result<T> {
        let length = self.number()?;
        let json = miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(
            self.take(length as usize)?,
            self.room.min(32 << 20),
        );
        let json = json.map_err(|_| self.damaged())?;
        self.occupy(json.len())?;
        serde_json::from_slice(&json).map_err(|_| self.damaged())
    }

    pub fn header(&mut self) -> Result<Header> {
        ensure!(self.take(MAGIC.len()).ok() == Some(MAGIC), "it is not a Moonfall record");
        let newer = "it was made by a newer Moonfall. Update to open it";
        self.version = self.byte()?;
        ensure!(self.version <= FORMAT_VERSION, newer);
        let header: serde_json::Value = self.block()?;
        ensure!(
            header["engine"].as_u64().is_none_or(|engine| engine <= EngineVersion::CURRENT.0.into()),
            newer
        );
        serde_json::from_value(header).map_err(|_| self.damaged())
    }

    fn wait(&mut self, time: Micros) -> Result<()> {
        self.state.time =
            self.state.time.checked_add(time).filter(|time| *time <= LATEST).ok_or_else(|| self.damaged())?;
        Ok(())
    }

    /// Reads to the end mark, and checks it.
    pub fn entries(&mut self, entries: &mut Vec<Entry>) -> Result<()> {
        while self.bytes.get(self.read) != Some(&END) {
            let Some((after_timers, action)) = self.next()? else { continue };
            let moment = Moment { time: self.state.time, after_timers };
            let is_in_order =
                entries.last().map_or(matches!(action, Action::Load(_)), |last| last.moment <= moment);
            ensure!(is_in_order, self.damaged());
            self.occupy(size_of::<Entry>())?;
            entries.push(Entry { moment, seat: self.state.seat, action });
        }
        let expected = checksum(&self.bytes[..self.read]);
        self.read += 1;
        ensure!(
            self.word()? == expected && self.read == self.bytes.len(),
            "it is damaged: its checksum does not match"
        );
        Ok(())
    }

    /// The next action and whether it comes after its instant's timers. `None` for bytes that only change the state.
    fn next(&mut self) -> Result<Option<(bool, Action)>> {
        match self.byte()? {
            WAIT => self.number().and_then(|time| self.wait(time))?,
            SEAT => self.state.seat = self.byte()?,
            NAME_BUTTON => {
                let length = self.byte()?;
                self.state.own_button = str::from_utf8(self.take(length.into())?).ok().and_then(Name::new);
            }
            DIGEST => return Ok(Some((true, Action::Digest(self.word()?)))),
            BLOCK => {
                let (after_timers, json_entry) = self.block()?;
                return Ok(Some((after_timers, self.json_entry(json_entry)?)));
            }
            first @ QUICK_RELEASE.. => {
                return self.toggle(self.state.latest_down(), (first - QUICK_RELEASE).into());
            }
            first => {
                let own = self.state.own_button.filter(|_| first >> 3 == OWN_BUTTON).map(Button::Own);
                let millis = u16::from_be_bytes([first & 7, self.byte()?]);
                return self
                    .toggle(Button::STANDARD.get(usize::from(first >> 3)).copied().or(own), millis.into());
            }
        }
        Ok(None)
    }

    fn toggle(&mut self, button: Option<Button>, millis: u64) -> Result<Option<(bool, Action)>> {
        const MAX_DOWN: usize = 256;
        let button = button.filter(|_| self.state.down.len() < MAX_DOWN).ok_or_else(|| self.damaged())?;
        self.wait(millis * MILLISECOND)?;
        Ok(Some((true, self.state.toggle(button))))
    }

    fn json_entry(&mut self, json_entry: JsonEntry) -> Result<Action> {
        const FILE_BYTES: usize = 64;
        Ok(match json_entry {
            JsonEntry::Load { setup, files, folders, abandon } => {
                let sources = Arc::make_mut(&mut self.state.sources);
                sources.folders = folders;
                for (path, text) in files {
                    match text {
                        Some(text) => sources.files.insert(path, text),
                        None => sources.files.remove(&path),
                    };
                }
                let sources = sources.clone();
                self.occupy(sources.files.keys().map(|path| FILE_BYTES + path.len()).sum())?;
                Action::Load(Arc::new(Load { setup, sources, abandon }))
            }
            JsonEntry::HeldInCountdown(name, held_for) => {
                let button = Button::named(&name).ok_or_else(|| self.damaged())?;
                self.state.toggle(button);
                Action::HeldInCountdown(button, held_for)
            }
            JsonEntry::Line(line) => Action::Line(line),
            JsonEntry::Handling(handling) => Action::Handling(Box::new(handling)),
            JsonEntry::Forfeit(why) if why == Action::RESIGNED => Action::Resign,
            JsonEntry::Forfeit(why) => Action::Forfeit(text::harmless(&why)),
            JsonEntry::Digest(digest) => Action::Digest(digest),
            JsonEntry::Rewound => Action::Rewound,
            JsonEntry::UsedHints if self.version >= 2 => Action::UsedHints,
            JsonEntry::UsedHints => return Err(self.damaged()),
        })
    }
}

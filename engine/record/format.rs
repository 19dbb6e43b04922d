//! A record as bytes. `docs/formats.md` describes the layout.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Action, ENGINE_VERSION, Entry, Header, Load, Moment, Record};
use crate::files::{Sources, read_capped, text, write_atomically};
use crate::game::time::{LATEST, MILLISECOND};
use crate::game::{Button, Handling, Micros, Name};
use crate::script::Setup;

const MAGIC: &[u8] = b"MOONFALL";
const FORMAT_VERSION: u8 = 1;
const MAX_FILE_BYTES: u64 = 64 << 20;
/// What a record may weigh once it is unpacked.
const MAX_UNPACKED_BYTES: usize = 256 << 20;

const QUICK_RELEASE: u8 = 0x80;
const MAX_QUICK_MS: u64 = 0x7f;
const MAX_TOGGLE_MS: u64 = 0x7ff;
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
enum Rare {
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
}

/// What both sides remember, so that a tap needs only a few bytes.
#[derive(Default)]
struct Memory {
    time: Micros,
    seat: u8,
    own_button: Option<Name>,
    /// Oldest first.
    down: Vec<(u8, Button)>,
    sources: Sources,
}

impl Memory {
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

/// Builds a record's bytes, one entry at a time.
pub(super) struct Encoder {
    pub bytes: Vec<u8>,
    memory: Memory,
}

impl Encoder {
    pub fn new(header: &Header) -> Result<Self> {
        let mut encoder = Self { bytes: [MAGIC, &[FORMAT_VERSION]].concat(), memory: Memory::default() };
        encoder.block(header)?;
        Ok(encoder)
    }

    pub fn time(&self) -> Micros {
        self.memory.time
    }

    pub fn wait_until(&mut self, time: Micros) {
        if time > self.memory.time {
            self.bytes.push(WAIT);
            self.number(time - self.memory.time);
            self.memory.time = time;
        }
    }

    pub fn entry(&mut self, Entry { moment, seat, action }: &Entry) -> Result<()> {
        if *seat != self.memory.seat {
            self.bytes.extend([SEAT, *seat]);
            self.memory.seat = *seat;
        }
        if !matches!(action, Action::Press(_) | Action::Release(_)) {
            self.wait_until(moment.time);
        }
        let rare = match action {
            Action::Press(button) | Action::Release(button) => {
                self.button(moment.time, *button, matches!(action, Action::Press(_)));
                return Ok(());
            }
            Action::Digest(digest) if moment.after_timers => {
                self.bytes.extend([DIGEST].into_iter().chain(digest.to_le_bytes()));
                return Ok(());
            }
            Action::Pass => return Ok(()),
            Action::HeldInCountdown(button, held_for) => {
                self.memory.toggle(*button);
                Rare::HeldInCountdown(Name::new(button.name()).context("a button has no name")?, *held_for)
            }
            Action::Load(load) => self.load(load),
            Action::Line(line) => Rare::Line(line.clone()),
            Action::Handling(handling) => Rare::Handling(**handling),
            Action::Forfeit(why) => Rare::Forfeit(why.clone()),
            Action::Digest(digest) => Rare::Digest(*digest),
            Action::Rewound => Rare::Rewound,
        };
        self.bytes.push(BLOCK);
        self.block(&(moment.after_timers, rare))
    }

    fn load(&mut self, Load { setup, sources, abandon }: &Load) -> Rare {
        let before = std::mem::replace(&mut self.memory.sources, sources.clone()).files;
        let paths = before
            .keys()
            .chain(sources.files.keys())
            .filter(|path| before.get(*path) != sources.files.get(*path));
        let files = paths.map(|path| (path.clone(), sources.files.get(path).cloned())).collect();
        Rare::Load { setup: setup.clone(), files, folders: sources.folders.clone(), abandon: *abandon }
    }

    fn button(&mut self, time: Micros, button: Button, is_press: bool) {
        // Pressing a held button does nothing, and nor does releasing a free one.
        if self.memory.down.contains(&(self.memory.seat, button)) == is_press {
            return;
        }
        let gap = time.saturating_sub(self.memory.time);
        if !gap.is_multiple_of(MILLISECOND) || gap / MILLISECOND > MAX_TOGGLE_MS {
            self.wait_until(time);
        }
        let millis = time.saturating_sub(self.memory.time) / MILLISECOND;
        if self.memory.latest_down() == Some(button) && millis <= MAX_QUICK_MS {
            self.bytes.push(QUICK_RELEASE | millis as u8);
        } else {
            if let Button::Own(name) = button
                && self.memory.own_button.replace(name) != Some(name)
            {
                self.bytes.extend([NAME_BUTTON, name.len() as u8].into_iter().chain(name.bytes()));
            }
            let code =
                Button::STANDARD.iter().position(|standard| *standard == button).unwrap_or(OWN_BUTTON.into());
            self.bytes.extend(((code as u16) << 11 | millis as u16).to_be_bytes());
        }
        self.memory.time += millis * MILLISECOND;
        self.memory.toggle(button);
    }

    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    fn block(&mut self, value: &impl Serialize) -> Result<()> {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&serde_json::to_vec(value)?, 6);
        self.number(packed.len() as u64);
        self.bytes.extend(packed);
        Ok(())
    }
}

struct Decoder<'a> {
    bytes: &'a [u8],
    read: usize,
    room: usize,
    memory: Memory,
}

impl<'a> Decoder<'a> {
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

    fn header(&mut self) -> Result<Header> {
        ensure!(self.take(MAGIC.len()).ok() == Some(MAGIC), "it is not a Moonfall record");
        let newer = "it was made by a newer Moonfall. Update to open it";
        ensure!(self.byte()? <= FORMAT_VERSION, newer);
        let header: serde_json::Value = self.block()?;
        ensure!(header["engine"].as_u64().is_none_or(|engine| engine <= ENGINE_VERSION.into()), newer);
        serde_json::from_value(header).map_err(|_| self.damaged())
    }

    fn wait(&mut self, time: Micros) -> Result<()> {
        self.memory.time = self
            .memory
            .time
            .checked_add(time)
            .filter(|time| *time <= LATEST)
            .ok_or_else(|| self.damaged())?;
        Ok(())
    }

    /// Reads to the end mark, and checks it.
    fn entries(&mut self, entries: &mut Vec<Entry>) -> Result<()> {
        while self.bytes.get(self.read) != Some(&END) {
            let Some((after_timers, action)) = self.next()? else { continue };
            let moment = Moment { time: self.memory.time, after_timers };
            let is_in_order =
                entries.last().map_or(matches!(action, Action::Load(_)), |last| last.moment <= moment);
            ensure!(is_in_order, self.damaged());
            self.occupy(size_of::<Entry>())?;
            entries.push(Entry { moment, seat: self.memory.seat, action });
        }
        let expected = checksum(&self.bytes[..self.read]);
        self.read += 1;
        ensure!(
            self.word()? == expected && self.read == self.bytes.len(),
            "it is damaged: its checksum does not match"
        );
        Ok(())
    }

    fn next(&mut self) -> Result<Option<(bool, Action)>> {
        match self.byte()? {
            WAIT => self.number().and_then(|time| self.wait(time))?,
            SEAT => self.memory.seat = self.byte()?,
            NAME_BUTTON => {
                let length = self.byte()?;
                self.memory.own_button = str::from_utf8(self.take(length.into())?).ok().and_then(Name::new);
            }
            DIGEST => return Ok(Some((true, Action::Digest(self.word()?)))),
            BLOCK => {
                let (after_timers, rare) = self.block()?;
                return Ok(Some((after_timers, self.rare(rare)?)));
            }
            first @ QUICK_RELEASE.. => {
                return self.toggle(self.memory.latest_down(), (first - QUICK_RELEASE).into());
            }
            first => {
                let own = self.memory.own_button.filter(|_| first >> 3 == OWN_BUTTON).map(Button::Own);
                let millis = u16::from_be_bytes([first & 7, self.byte()?]);
                return self
                    .toggle(Button::STANDARD.get(usize::from(first >> 3)).copied().or(own), millis.into());
            }
        }
        Ok(None)
    }

    fn toggle(&mut self, button: Option<Button>, millis: u64) -> Result<Option<(bool, Action)>> {
        const MAX_DOWN: usize = 256;
        let button = button.filter(|_| self.memory.down.len() < MAX_DOWN).ok_or_else(|| self.damaged())?;
        self.wait(millis * MILLISECOND)?;
        Ok(Some((true, self.memory.toggle(button))))
    }

    fn rare(&mut self, rare: Rare) -> Result<Action> {
        const FILE_BYTES: usize = 64;
        Ok(match rare {
            Rare::Load { setup, files, folders, abandon } => {
                let sources = &mut self.memory.sources;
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
            Rare::HeldInCountdown(name, held_for) => {
                let button = Button::named(&name).ok_or_else(|| self.damaged())?;
                self.memory.toggle(button);
                Action::HeldInCountdown(button, held_for)
            }
            Rare::Line(line) => Action::Line(line),
            Rare::Handling(handling) => Action::Handling(Box::new(handling)),
            Rare::Forfeit(why) => Action::Forfeit(text::harmless(&why)),
            Rare::Digest(digest) => Action::Digest(digest),
            Rare::Rewound => Action::Rewound,
        })
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    miniz_oxide::mz_adler32_oxide(miniz_oxide::MZ_ADLER32_INIT, bytes)
}

impl Record {
    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut encoder = Encoder::new(&self.header)?;
        self.entries.iter().try_for_each(|entry| encoder.entry(entry))?;
        let sum = checksum(&encoder.bytes);
        Ok(encoder.bytes.into_iter().chain([END]).chain(sum.to_le_bytes()).collect())
    }

    /// Refuses a record that is not whole.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let (record, whole) = Self::decode_as_far_as_possible(bytes)?;
        whole.map(|()| record)
    }

    fn decode_as_far_as_possible(bytes: &[u8]) -> Result<(Self, Result<()>)> {
        let mut decoder = Decoder { bytes, read: 0, room: MAX_UNPACKED_BYTES, memory: Memory::default() };
        let mut record = Self::new(decoder.header()?);
        record.header.name = text::harmless(&record.header.name);
        let whole = decoder.entries(&mut record.entries);
        if record.entries.is_empty() {
            whole?;
            bail!("it holds no game, because its scripts never loaded");
        }
        if decoder.memory.time > record.end().moment.time {
            record.entries.push(Entry {
                moment: Moment::at(decoder.memory.time),
                seat: 0,
                action: Action::Pass,
            });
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

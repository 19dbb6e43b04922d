//! A file in the note format, read into timed notes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::instrument::{INSTRUMENTS, Instrument};
use super::notes::{self, NoteError};
use crate::host::files::{suggest, yaml};

const VERSION: u32 = 1;
const MAX_SECONDS: f64 = 3600.0;

#[derive(Default)]
pub struct Song {
    /// In the order in which they start.
    pub notes: Vec<Note>,
    /// The length of the longest part.
    pub seconds: f64,
    pub beat_seconds: f64,
}

pub struct Note {
    pub instrument: &'static Instrument,
    pub start: f64,
    pub seconds: f64,
    /// MIDI numbers.
    pub pitch: f32,
    pub slide_to: f32,
    /// Loudness on the left, on the right, and in the echo.
    pub gains: [f32; 3],
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "lines such as \"notes: C4 E4 G4\"")]
struct SongFile {
    version: Option<u32>,
    tempo: Option<f64>,
    phrases: BTreeMap<String, String>,
    parts: Vec<SongPart>,
    // A file with one part may give it here. With several, these are every part's defaults.
    instrument: Option<String>,
    volume: Option<f64>,
    pan: Option<f64>,
    echo: Option<f64>,
    octave: Option<f64>,
    beats: Option<f64>,
    notes: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a part, such as \"notes: C4 E4 G4\"")]
struct SongPart {
    instrument: Option<String>,
    volume: Option<f64>,
    pan: Option<f64>,
    echo: Option<f64>,
    octave: Option<f64>,
    beats: Option<f64>,
    notes: String,
}

impl Song {
    /// `file` names the text in errors.
    pub fn parse(file: &str, text: &str) -> Result<Self, yaml::Error> {
        let song_file: SongFile = yaml::parse(file, text)?;
        song_file.song().map_err(|NoteError { word, cause }| {
            let holds_word =
                |line| notes::words(line).any(|seen| seen.trim_matches(['"', '\'', '}']) == word);
            let line = text.lines().position(holds_word).map(|index| index + 1);
            yaml::Error { file: file.to_owned(), line, cause }
        })
    }
}

impl SongFile {
    fn song(&self) -> Result<Song, NoteError> {
        if let Some(version) = self.version.filter(|version| *version > VERSION) {
            let cause = format!("version {version} of the note format needs a newer Moonfall");
            return Err(NoteError { word: "version:".into(), cause });
        }
        let beat_seconds = 60.0 / within("tempo", self.tempo, 120.0, 10.0..=6000.0)?;
        let mut song = Song { beat_seconds, ..Song::default() };
        let mut reader = notes::NoteReader::new(&self.phrases);
        let only = self.notes.clone().map(|notes| SongPart { notes, ..SongPart::default() });
        for part in only.iter().chain(&self.parts) {
            self.add(part, &mut reader, &mut song)?;
        }
        if song.seconds > MAX_SECONDS {
            return Err(NoteError { word: String::new(), cause: "it is over the limit of one hour".into() });
        }
        song.notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        Ok(song)
    }

    fn add(&self, part: &SongPart, reader: &mut notes::NoteReader, song: &mut Song) -> Result<(), NoteError> {
        let instrument = instrument(part.instrument.as_ref().or(self.instrument.as_ref()))?;
        let volume = within("volume", part.volume.or(self.volume), 50.0, 0.0..=100.0)? / 100.0;
        let pan = within("pan", part.pan.or(self.pan), 0.0, -100.0..=100.0)? / 100.0;
        let echo = within("echo", part.echo.or(self.echo), 0.0, 0.0..=100.0)? / 100.0;
        let shift = 12.0 * within("octave", part.octave.or(self.octave), 0.0, -4.0..=4.0)? as f32;
        let default_beats = within("beats", part.beats.or(self.beats), 1.0, 0.01..=64.0)?;
        let gains = [(1.0 - pan).min(1.0), (1.0 + pan).min(1.0), echo].map(|share| (share * volume) as f32);
        let line = reader.part(&part.notes, default_beats)?;
        let beat = song.beat_seconds;
        song.seconds = song.seconds.max(line.beats * beat);
        song.notes.extend(line.notes.iter().map(|note| Note {
            instrument,
            start: note.start * beat,
            seconds: note.beats * beat,
            pitch: note.pitch + shift,
            slide_to: note.slide_to + shift,
            gains,
        }));
        Ok(())
    }
}

fn instrument(name: Option<&String>) -> Result<&'static Instrument, NoteError> {
    let Some(name) = name else { return Ok(&INSTRUMENTS[0]) };
    INSTRUMENTS.iter().find(|known| known.name.eq_ignore_ascii_case(name.trim())).ok_or_else(|| NoteError {
        word: name.clone(),
        cause: suggest::unknown("instrument", name, INSTRUMENTS.iter().map(|known| known.name)),
    })
}

fn within(key: &str, value: Option<f64>, default: f64, range: RangeInclusive<f64>) -> Result<f64, NoteError> {
    let value = value.unwrap_or(default);
    range.contains(&value).then_some(value).ok_or_else(|| NoteError {
        word: value.to_string(),
        cause: format!("{key} goes from {} to {}, so it cannot be {value}", range.start(), range.end()),
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::media::sound::synth::Synthesiser;

    #[test]
    fn a_version_one_file_is_read() {
        let text = "version: 1\ntempo: 60\nvolume: 80\nphrases: { up: C4 E4 }\nparts:\n\
                    - { instrument: Bell, octave: 1, beats: 0.5, notes: up*2 }\n\
                    - { volume: 40, pan: -100, echo: 50, notes: '- A2:2' }";
        let song = Song::parse("a.yaml", text).unwrap();
        let notes: Vec<_> =
            song.notes.iter().map(|note| (note.instrument.name, note.start, note.pitch)).collect();
        assert_eq!(
            notes[..4],
            [("bell", 0.0, 72.0), ("bell", 0.5, 76.0), ("bell", 1.0, 72.0), ("piano", 1.0, 45.0)]
        );
        assert_eq!(
            (song.notes[0].gains, song.notes[3].gains, song.seconds),
            ([0.8, 0.8, 0.0], [0.4, 0.0, 0.2], 3.0)
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line() {
        for (text, start) in [
            ("notes: |\n  C4\n  H4", "a.yaml:3: \"H4\" is not a note or a phrase. A note is a letter"),
            (
                "phrases: { verse: C4 }\nnotes: vrese",
                "a.yaml:2: \"vrese\" is not a note or a phrase. Did you mean \"verse\"?",
            ),
            ("notes: C4:0", "a.yaml:1: in \"C4:0\", the : needs a number of beats"),
            ("notes: C4*", "a.yaml:1: in \"C4*\", the * needs a whole number"),
            (
                "notes: C4\ninstrument: paino",
                "a.yaml:2: there is no instrument called \"paino\". Did you mean \"piano\"?",
            ),
            ("notes: C4\nvolume: 200", "a.yaml:2: volume goes from 0 to 100, so it cannot be 200"),
            ("notes: C4\ntemp: 90", "a.yaml:2: unknown field `temp`"),
            ("phrases:\n  a: C4 a\nnotes: a", "a.yaml:2: the phrase \"a\" is inside itself"),
            ("phrases: { a: '' }\nnotes: a*999999999", "a.yaml:2: this goes over the limit of 100000 notes"),
            ("notes: C4:1e9", "a.yaml: it is over the limit of one hour"),
            ("version: 2", "a.yaml:1: version 2 of the note format needs a newer Moonfall"),
        ] {
            let error = Song::parse("a.yaml", text).err().expect(text).to_string();
            assert!(error.starts_with(start), "{error}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn any_notes_are_refused_or_give_finite_samples(
            notes in "(([A-G][#b]?[0-9]([+>][A-G][0-9])?|-|a)(:(1e-300|1/3|0.01|2|nan))?(\\*[0-9]{1,2})? ){0,4}\\PC?",
            instrument in 0..INSTRUMENTS.len(),
            octave in -4..=4,
        ) {
            let name = INSTRUMENTS[instrument].name;
            let text = format!("instrument: {name}\noctave: {octave}\nphrases: {{ a: C0>B9 }}\nnotes: |\n  {notes}");
            if let Ok(song) = Song::parse("a.yaml", &text) {
                let frames = Synthesiser::new(song.into(), true).take(500);
                prop_assert!(frames.flatten().all(f32::is_finite));
            }
        }
    }
}

//! The words of a part's `notes`: `C4`, `G#4:0.5`, `A3+C4+E4:2`, `C5>C4`, `-:1/3`, `chorus*2`.

use std::collections::BTreeMap;

use crate::host::files::{suggest, text};

/// The most notes, rests and phrases in one file, with repeats written out.
const MAX_STEPS: usize = 100_000;
const MAX_DEPTH: usize = 16;

/// A note, timed in beats. Pitches are MIDI numbers: A4 is 69.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrittenNote {
    pub start: f64,
    pub beats: f64,
    pub pitch: f32,
    pub slide_to: f32,
}

/// A word that cannot be played.
#[derive(Debug)]
pub struct NoteError {
    pub word: String,
    pub cause: String,
}

/// Reads the parts of one file.
pub struct NoteReader<'a> {
    phrases: &'a BTreeMap<String, String>,
    steps: usize,
}

/// One part, as far as it has been read.
#[derive(Default)]
pub struct PartNotes {
    pub notes: Vec<WrittenNote>,
    pub beats: f64,
}

impl<'a> NoteReader<'a> {
    pub fn new(phrases: &'a BTreeMap<String, String>) -> Self {
        Self { phrases, steps: 0 }
    }

    /// `default_beats` is the length of a note that gives none.
    pub fn part(&mut self, text: &str, default_beats: f64) -> Result<PartNotes, NoteError> {
        let mut line = PartNotes::default();
        self.read(text, default_beats, 0, &mut line).map(|()| line)
    }

    fn read(
        &mut self,
        text: &str,
        default_beats: f64,
        depth: usize,
        line: &mut PartNotes,
    ) -> Result<(), NoteError> {
        for word in words(text) {
            let mistake = |cause: String| NoteError { word: word.to_owned(), cause };
            let (body, times) = repeats(word).map_err(mistake)?;
            for _ in 0..times {
                // Long comments and words count too, or repeating them could take minutes.
                let phrase = self.phrases.get(body);
                self.steps +=
                    1 + body.matches('+').count() + (body.len() + phrase.map_or(0, String::len)) / 64;
                if self.steps > MAX_STEPS {
                    return Err(mistake(format!("this goes over the limit of {MAX_STEPS} notes")));
                }
                match phrase {
                    Some(_) if depth == MAX_DEPTH => {
                        return Err(mistake(format!(
                            "the phrase \"{body}\" is inside itself, or too many others"
                        )));
                    }
                    Some(phrase) => self.read(phrase, default_beats, depth + 1, line)?,
                    None => self.chord(body, default_beats, line).map_err(mistake)?,
                }
            }
        }
        Ok(())
    }

    fn chord(&self, word: &str, default_beats: f64, line: &mut PartNotes) -> Result<(), String> {
        let (pitches, beats) = match word.split_once(':') {
            Some((pitches, beats)) => (pitches, length(beats).ok_or_else(|| bad_length(word))?),
            None => (word, default_beats),
        };
        if !matches!(pitches, "-" | "–" | "rest") {
            for note in pitches.split('+') {
                let (from, to) = note.split_once('>').unwrap_or((note, note));
                let (pitch, slide_to) = pitch(from).zip(pitch(to)).ok_or_else(|| self.bad_note(word))?;
                line.notes.push(WrittenNote { start: line.beats, beats, pitch, slide_to });
            }
        }
        line.beats += beats;
        Ok(())
    }

    fn bad_note(&self, word: &str) -> String {
        format!(
            "\"{}\" is not a note or a phrase.{} A note is a letter from A to G and an octave from 0 to 9, \
             like C4, F#5 or Bb3, and - is a rest.",
            text::shorten(word, 40),
            suggest::did_you_mean(word, self.phrases.keys())
        )
    }
}

/// The words of some notes, without bar lines, commas between words, or comments.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.lines().map(|line| line.split_whitespace().take_while(|word| !word.starts_with('#')));
    let words = lines.flatten().flat_map(|word| word.split('|')).map(|word| word.trim_matches(','));
    words.filter(|word| !word.is_empty())
}

fn repeats(word: &str) -> Result<(&str, usize), String> {
    let Some((body, times)) = word.split_once('*') else { return Ok((word, 1)) };
    let times = times.parse().ok().filter(|times| *times > 0);
    times.map(|times| (body, times)).ok_or_else(|| {
        format!("in \"{}\", the * needs a whole number of times after it, like C4*3", text::shorten(word, 40))
    })
}

fn length(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/').unwrap_or((text, "1"));
    let beats = above.replace(',', ".").parse::<f64>().ok()? / below.parse::<f64>().ok()?;
    (beats > 0.0 && beats.is_finite()).then_some(beats)
}

fn bad_length(word: &str) -> String {
    format!("in \"{}\", the : needs a number of beats after it, like C4:2 or C4:1/2", text::shorten(word, 40))
}

fn pitch(note: &str) -> Option<f32> {
    let mut letters = note.chars();
    let in_octave = "C D EF G A B".find(letters.next()?.to_ascii_uppercase())?;
    let octave = letters.next_back()?.to_digit(10)?;
    let accidental = match letters.as_str() {
        "" => 0.0,
        "#" | "♯" => 1.0,
        "b" | "♭" => -1.0,
        _ => return None,
    };
    Some(12.0 * (octave + 1) as f32 + in_octave as f32 + accidental)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_word_is_read() {
        let phrases = BTreeMap::from([("up".to_owned(), "c4 Bb3:1/2".to_owned())]);
        let line =
            NoteReader::new(&phrases).part("A4:2, | -  # a comment\nup*2 E4+G#4:0,5 C5>C4", 1.0).unwrap();
        let notes: Vec<_> = line.notes.iter().map(|note| (note.start, note.pitch, note.slide_to)).collect();
        let steady =
            [(0.0, 69.0), (3.0, 60.0), (4.0, 58.0), (4.5, 60.0), (5.5, 58.0), (6.0, 64.0), (6.0, 68.0)];
        assert_eq!(notes[..7], steady.map(|(start, pitch)| (start, pitch, pitch)));
        assert_eq!((&notes[7..], line.beats), (&[(6.5, 72.0, 60.0)][..], 7.5));
    }
}

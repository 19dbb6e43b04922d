//! Plays a song a few frames at a time, so that a long one costs no memory and starts at once.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::StereoFrame;
use super::instrument::{MAX_WAVES, Timbre};
use super::song::{Note, Song};

pub const RATE: u32 = 48_000;
const STEP: f32 = 1.0 / RATE as f32;
/// Notes start, and pitches change, only between blocks.
const BLOCK: usize = 48;
const MAX_VOICES: usize = 32;
/// Below this a wave is dropped, before its numbers grow so small that they slow the processor.
const INAUDIBLE: f32 = 1e-4;

/// One playing of a song, as an iterator over its frames.
pub struct Synthesiser {
    song: Arc<Song>,
    repeats: bool,
    /// Seconds into the song of the next block.
    time: f64,
    next_note: usize,
    voices: Vec<Voice>,
    echo: Option<Echo>,
    block: [StereoFrame; BLOCK],
    played: usize,
}

impl Synthesiser {
    pub fn new(song: Arc<Song>, repeats: bool) -> Self {
        let echo = song.notes.iter().any(|note| note.gains[2] > 0.0).then(|| Echo::new(song.beat_seconds));
        let repeats = repeats && !song.notes.is_empty();
        let voices = Vec::with_capacity(MAX_VOICES);
        Self { song, repeats, time: 0.0, next_note: 0, voices, echo, block: [[0.0; 2]; BLOCK], played: BLOCK }
    }

    fn is_over(&self) -> bool {
        let echoes = self.echo.as_ref().is_some_and(Echo::rings);
        !self.repeats && self.next_note == self.song.notes.len() && self.voices.is_empty() && !echoes
    }

    fn start_due_notes(&mut self) {
        if self.repeats && self.time >= self.song.seconds && self.next_note == self.song.notes.len() {
            self.time %= self.song.seconds.max(f64::MIN_POSITIVE);
            self.next_note = 0;
        }
        let waiting = &self.song.notes[self.next_note..];
        let due = waiting.partition_point(|note| note.start <= self.time);
        for (index, note) in (self.next_note..).zip(&waiting[..due]).take(MAX_VOICES - self.voices.len()) {
            self.voices.push(Voice::new(index, note));
        }
        self.next_note += due;
    }

    fn render_block(&mut self) {
        self.start_due_notes();
        self.block = [[0.0; 2]; BLOCK];
        let mut to_echo = [0.0; BLOCK];
        self.voices.retain_mut(|voice| {
            let note = &self.song.notes[voice.note];
            let mut samples = [0.0; BLOCK];
            let goes_on = voice.render(note, &mut samples);
            for ((frame, echo), sample) in self.block.iter_mut().zip(&mut to_echo).zip(samples) {
                frame[0] += sample * note.gains[0];
                frame[1] += sample * note.gains[1];
                *echo += sample * note.gains[2];
            }
            goes_on
        });
        if let Some(echo) = &mut self.echo {
            echo.add(&to_echo, &mut self.block);
        }
        self.time += BLOCK as f64 / f64::from(RATE);
        self.played = 0;
    }
}

impl Iterator for Synthesiser {
    type Item = StereoFrame;

    fn next(&mut self) -> Option<StereoFrame> {
        if self.played == BLOCK {
            if self.is_over() {
                return None;
            }
            self.render_block();
        }
        self.played += 1;
        Some(self.block[self.played - 1])
    }
}

/// One note as it sounds.
struct Voice {
    note: usize,
    blocks: u32,
    /// The pitch that the waves were last tuned to.
    hertz: f32,
    waves: ArrayVec<Wave, MAX_WAVES>,
    hiss: Hiss,
}

impl Voice {
    fn new(index: usize, note: &Note) -> Self {
        let waves = if let Timbre::Waves(waves) = note.instrument.timbre { waves } else { &[] };
        let wave = |&(multiple, loudness, fade)| Wave { multiple, fade, at: [loudness, 0.0], turn: [0.0; 2] };
        let hiss = Hiss { dice: (index as u32 + 1).wrapping_mul(0x9E37_79B9), low: 0.0, band: 0.0 };
        Self { note: index, blocks: 0, hertz: 0.0, waves: waves.iter().map(wave).collect(), hiss }
    }

    /// Returns whether the note goes on after this block.
    fn render(&mut self, note: &Note, samples: &mut [f32; BLOCK]) -> bool {
        let instrument = note.instrument;
        let seconds = (note.seconds as f32).max(STEP);
        let [from, to] = [self.blocks, self.blocks + 1].map(|blocks| blocks as f32 * BLOCK as f32 * STEP);
        self.blocks += 1;
        let slide = (note.slide_to - note.pitch) * (from / seconds).min(1.0);
        let pitch = note.pitch + slide + instrument.thump * (-45.0 * from).exp();
        let hertz = 440.0 * ((pitch - 69.0) / 12.0).exp2();
        if hertz != self.hertz {
            self.hertz = hertz;
            self.waves.iter_mut().for_each(|wave| wave.tune(hertz));
        }
        self.waves.retain(|wave| wave.add(samples));
        let mut fade = 0.0;
        if let Timbre::Noise(own_fade) = instrument.timbre {
            // A long hiss fades more slowly, so that it can be a whoosh as well as a tick.
            fade = own_fade.min(4.0 / seconds);
            self.hiss.add(hertz, samples);
        }
        let [mut level, last] = [from, to].map(|age| {
            let release = (1.0 - (age - seconds) / instrument.release).clamp(0.0, 1.0);
            (age / instrument.attack).min(1.0) * release * release * (-fade * age).exp()
        });
        let rise = (last - level) / BLOCK as f32;
        for sample in samples {
            *sample *= level;
            level += rise;
        }
        to < seconds + instrument.release
    }
}

/// A fading sine wave, as a point that spirals in toward zero.
struct Wave {
    multiple: f32,
    fade: f32,
    at: [f32; 2],
    turn: [f32; 2],
}

impl Wave {
    fn tune(&mut self, pitch: f32) {
        let hertz = pitch * self.multiple;
        // A wave too high for the sample rate would fold back as a wrong note.
        let shrink = if hertz < 20_000.0 { (-self.fade * STEP).exp() } else { 0.9 };
        let (sin, cos) = (TAU * hertz * STEP).sin_cos();
        self.turn = [cos * shrink, sin * shrink];
    }

    /// Returns whether the wave can still be heard.
    fn add(&mut self, samples: &mut [f32; BLOCK]) -> bool {
        let ([mut x, mut y], [cos, sin]) = (self.at, self.turn);
        for sample in samples {
            *sample += y;
            (x, y) = (x * cos - y * sin, x * sin + y * cos);
        }
        // Rounding must not let a wave that never fades grow.
        let size = (x * x + y * y).sqrt();
        self.at = [x / size.max(1.0), y / size.max(1.0)];
        size > INAUDIBLE
    }
}

/// White noise through a band-pass filter.
struct Hiss {
    dice: u32,
    low: f32,
    band: f32,
}

impl Hiss {
    fn add(&mut self, hertz: f32, samples: &mut [f32; BLOCK]) {
        // The filter is stable only up to a sixth of the sample rate.
        let width = 2.0 * (PI * hertz.clamp(20.0, 8000.0) * STEP).sin();
        let gain = 0.5 / width.sqrt();
        for sample in samples {
            self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let white = self.dice.cast_signed() as f32 / i32::MAX as f32;
            self.low += width * self.band;
            self.band += width * (white - self.low - self.band);
            *sample += self.band * gain;
        }
    }
}

/// Repeats that bounce from side to side in time with the beat, each duller than the last.
struct Echo {
    line: Vec<StereoFrame>,
    at: usize,
    dulled: f32,
    quiet_frames: usize,
}

impl Echo {
    fn new(beat_seconds: f64) -> Self {
        let frames = ((beat_seconds * 0.75).clamp(0.09, 0.75) * f64::from(RATE)) as usize;
        Self { line: vec![[0.0; 2]; frames], at: 0, dulled: 0.0, quiet_frames: frames }
    }

    fn rings(&self) -> bool {
        self.quiet_frames < self.line.len()
    }

    fn add(&mut self, input: &[f32; BLOCK], block: &mut [StereoFrame; BLOCK]) {
        for (frame, input) in block.iter_mut().zip(input) {
            let [left, right] = self.line[self.at];
            *frame = [frame[0] + left, frame[1] + right];
            self.dulled += 0.3 * (input + 0.5 * right - self.dulled);
            let is_heard = self.dulled.abs() + left.abs() > INAUDIBLE;
            self.quiet_frames = if is_heard { 0 } else { self.quiet_frames.saturating_add(1) };
            if !is_heard {
                self.dulled = 0.0;
            }
            self.line[self.at] = [self.dulled, 0.6 * left];
            self.at = (self.at + 1) % self.line.len();
        }
    }
}

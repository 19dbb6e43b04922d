//! The instruments of the note format. Each is a few sine waves that fade at their own pace.

pub struct Instrument {
    pub name: &'static str,
    /// Seconds to reach full loudness.
    pub attack: f32,
    /// Seconds to fall silent once the note is over.
    pub release: f32,
    /// Semitones above its pitch at which a note starts, as a struck skin does.
    pub thump: f32,
    pub timbre: Timbre,
}

pub enum Timbre {
    /// For each wave: its multiple of the pitch, its loudness, and how fast it fades per second.
    Waves(&'static [(f32, f32, f32)]),
    /// A hiss around the pitch, and how fast it fades per second.
    Noise(f32),
}

pub const MAX_WAVES: usize = 6;

const fn waves(
    name: &'static str,
    attack: f32,
    release: f32,
    waves: &'static [(f32, f32, f32)],
) -> Instrument {
    assert!(waves.len() <= MAX_WAVES);
    Instrument { name, attack, release, thump: 0.0, timbre: Timbre::Waves(waves) }
}

/// The instruments. The first is the default.
#[rustfmt::skip]
pub static INSTRUMENTS: [Instrument; 12] = [
    waves("piano", 0.004, 0.15, &[(1.0, 0.6, 1.8), (2.0, 0.25, 3.0), (3.0, 0.1, 5.0), (4.01, 0.05, 8.0)]),
    waves("marimba", 0.002, 0.2, &[(1.0, 0.8, 5.0), (4.0, 0.17, 22.0), (9.9, 0.03, 70.0)]),
    waves("bell", 0.002, 0.6, &[(1.0, 0.65, 3.0), (2.0, 0.2, 4.5), (3.0, 0.1, 8.0), (5.4, 0.05, 16.0)]),
    waves("harp", 0.003, 0.35, &[(1.0, 0.55, 3.5), (2.0, 0.25, 6.0), (3.0, 0.13, 10.0), (5.0, 0.07, 18.0)]),
    waves("flute", 0.035, 0.1, &[(1.0, 0.5, 0.4), (1.004, 0.12, 0.0), (2.0, 0.12, 0.8), (3.0, 0.05, 1.5)]),
    waves("strings", 0.25, 0.5, &[(1.0, 0.35, 0.1), (1.004, 0.15, 0.1), (1.995, 0.15, 0.2), (3.005, 0.06, 0.3)]),
    waves("bass", 0.006, 0.07, &[(1.0, 0.6, 1.5), (2.0, 0.28, 3.5), (3.0, 0.12, 7.0)]),
    waves("chip", 0.003, 0.03,
        &[(1.0, 0.6, 0.8), (3.0, 0.2, 0.8), (5.0, 0.12, 0.8), (7.0, 0.08, 0.8), (9.0, 0.06, 0.8), (11.0, 0.04, 0.8)]),
    waves("beep", 0.004, 0.03, &[(1.0, 0.8, 0.0)]),
    waves("tap", 0.001, 0.03, &[(1.0, 0.8, 70.0), (2.7, 0.2, 140.0)]),
    Instrument { thump: 14.0, ..waves("drum", 0.001, 0.1, &[(1.0, 0.85, 17.0), (2.3, 0.15, 40.0)]) },
    Instrument { name: "noise", attack: 0.003, release: 0.04, thump: 0.0, timbre: Timbre::Noise(22.0) },
];

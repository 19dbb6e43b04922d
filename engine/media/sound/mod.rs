//! Sounds and music: the note format, the synthesiser, recordings and the mixer.
//!
//! The application talks to a [`Jukebox`]. A speaker pulls samples from its [`Mixer`].

mod clip;
mod instrument;
mod jukebox;
mod library;
mod mixer;
mod notes;
mod recording;
mod song;
mod synth;

pub use jukebox::{Jukebox, Volumes};
pub use library::{THEME, names, tunes};
pub use mixer::Mixer;

/// The left and right samples of one instant, from -1 to 1.
pub type StereoFrame = [f32; 2];

/// Frames still to be played, and how many of them make a second.
struct FrameStream {
    rate: u32,
    frames: Box<dyn Iterator<Item = StereoFrame> + Send>,
}

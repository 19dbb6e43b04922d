//! The three layers of files, text decoding, YAML and safe writes.

mod layers;
mod plain;
mod sources;
pub mod suggest;
pub mod text;
mod write;
pub mod yaml;

pub use layers::{Files, Layer, MAX_TEXT_BYTES, read_capped, read_text};
pub use plain::Plain;
pub use sources::{Reader, Sources, Tracker};
pub use write::write_atomically;

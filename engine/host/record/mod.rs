//! Records, and the games that they play.
//!
//! A game is a pure function of its record. Replays, saves, undo and recovery from a script's
//! failure are all one mechanism: run the record up to a position.

mod entries;
mod format;
mod playback;
mod recorder;
mod report;
mod session;

pub use entries::{Action, ENGINE_VERSION, Entry, Header, Load, Moment, Position, Record};
pub use playback::{Playback, Trouble};
pub use recorder::Recorder;
pub use report::{Journal, Report};
pub use session::{Reload, Session};

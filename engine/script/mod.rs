//! The Lua sandbox, the API and loading. This is the only part that names mlua.

pub mod api;
mod args;
mod ask;
mod book;
mod console;
mod convert;
mod cue;
mod describe;
mod events;
mod explain;
mod fault;
mod fields;
pub mod lint;
mod load;
mod lock;
pub mod looks;
mod monitors;
mod options;
mod repeats;
mod runs;
mod sandbox;
mod scripts;
mod shapes;
mod variables;
mod words;

use args::Args;
pub use ask::{Contact, LockTimerAnswer};
pub use book::{Block, Book, Layer, OwnButton, Usage};
pub use cue::{Attention, Cue, CueKind};
pub use describe::{Best, ModInfo, describe, mod_names};
pub use fault::{Culprit, Fault, Place, shown_name};
pub use load::{Prepared, Setup};
pub use lock::{Lock, LockSummary};
pub use monitors::Reading;
pub use options::{OptionInfo, title_from};
pub use scripts::{Driver, Scripts};

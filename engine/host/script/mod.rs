//! The Lua sandbox, the API and loading. This is the only part that names mlua.

pub mod api;
mod args;
mod ask;
mod console;
pub(crate) mod convert;
mod cue;
mod describe;
mod events;
pub(crate) mod explain;
mod fault;
mod fields;
pub(crate) mod load;
mod lock;
mod monitors;
mod options;
mod repeats;
mod ruleset;
mod runs;
pub(crate) mod sandbox;
mod scripts;
mod shapes;
mod variables;
mod words;

pub(crate) use args::Args;
pub use ask::{Contact, LockTimerAnswer};
pub use cue::{Cue, CueKind, Watching};
pub use describe::{Best, ModInfo, describe, mod_names};
pub use fault::{Culprit, Fault, Place, shown_name};
pub use load::{Prepared, Setup};
pub use lock::{Lock, LockSummary};
pub use monitors::Reading;
pub use options::{OptionInfo, title_from};
pub use ruleset::{Block, Layer, OwnButton, Ruleset, Usage};
pub use scripts::{Driver, Scripts};

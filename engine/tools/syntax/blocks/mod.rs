//! Lua files as blocks in plain words.
//!
//! The text is the only truth. A [`Document`] projects it into blocks, each of which holds its range of bytes.
//! Nothing is ever printed from the blocks: an [`Edit`] is a list of splices, so every other byte survives.

mod compile;
mod document;
mod edit;
mod lines;
mod model;
mod outline;
mod palette;
mod project;
mod runnable;
mod running;
mod site;
mod terms;
mod visible;
mod vocabulary;
mod wording;

pub use compile::compile;
pub use document::Document;
pub use edit::{Cargo, Edit, EditRefusal, Edited, Gap, Splice};
pub use model::{
    Addition, BlockPart, BlockRow, BlockShape, Category, CodeBlock, Entry, Filling, Mouth, MouthKind,
    Purpose, Setting, Socket, SocketChoice,
};
pub use outline::outline;
pub use palette::{PaletteBlock, palette, reporter_of};
pub use running::name_in_console;
pub use terms::{ApiTerm, terms};
pub use vocabulary::{Dialect, Vocabulary};
pub use wording::quoted;

/// Stands in a socket that has not been filled yet.
pub const HOLE: &str = "__";
/// Starts each line of code that is switched off.
const SLEEP_MARK: &str = "--~";

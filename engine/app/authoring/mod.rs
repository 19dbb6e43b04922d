//! What the player does to mods as files: starting, remixing and putting back.
//!
//! The command line, the menus and the workshop all come here. Nothing here writes over a file of the
//! player's or destroys one: what has to go is moved to the trash folder.

mod new_files;
mod original;
mod remix;
mod starters;
mod trash;

pub use original::{has_original, remix_file, restore_original};
pub use remix::remix;
pub use starters::start_mod;

//! What the workshop and a terminal's inspector both show of running scripts.

mod console;
mod history;
mod log;
mod pages;

pub use console::with_my_variables;
pub use history::LineHistory;
pub use log::ScriptLog;
pub use pages::{Tab, hats_and_rules};

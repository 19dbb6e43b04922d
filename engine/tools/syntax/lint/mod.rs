//! Mistakes that are no error to Lua: names that nothing answers to, state that a reload would lose,
//! and rules that never count. They are read off the text, so they show even in code that has not run.

mod known;
mod names;
mod rules;
mod script;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use names::misspelt_names;
pub use rules::{discarded_rules, ignores_usual};
pub use script::{NamedCall, ParsedScript};
pub use state::stray_state;
pub use words::unknown_words;

/// The most names that one misspelling is compared with. It keeps a file of very many names quick.
const MAX_LISTED: usize = 400;

//! Mistakes that are no error to Lua: names that nothing answers to, state that a reload would lose,
//! and rules that never count. They are read off the text, so they show even in code that has not run.

mod comparisons;
mod known;
mod misplaced;
mod names;
mod rules;
mod scratch;
mod script;
mod state;
#[cfg(test)]
mod tests;
mod words;

pub use known::KnownNames;
pub use names::misspelt_names;
pub use rules::{discarded_rules, ignores_usual};
pub use script::{NamedCall, ParsedScript};

use crate::host::script::Fault;

/// The most names that one misspelling is compared with. It keeps a file of very many names quick.
const MAX_LISTED: usize = 400;
/// For each kind of mistake in a file.
const MAX_FINDINGS: usize = 100;

/// What one file of rules gives away by itself.
pub fn mistakes(known: &KnownNames, script: &ParsedScript) -> Vec<Fault> {
    let mut found = misplaced::bare_names(known, script);
    found.dedup();
    // One slip may look like all three of these, and the earliest gives the right advice.
    for mut later in [words::unknown_words(known, script), state::stray_state(script)] {
        later.retain(|finding| found.iter().all(|earlier| earlier.place != finding.place));
        found.extend(later);
    }
    found.extend(misplaced::nested_declarations(known, script));
    found.extend(comparisons::fixed_answers(known, script));
    found
}

/// Whether Lua could only describe a failure as a missing value. A finding on its line says more.
pub fn is_vague(failure: &Fault) -> bool {
    failure.cause.contains("a nil value")
}

//! Mistakes that are no error to Lua: names that nothing answers to, state that a reload would lose,
//! and rules that never count. They are read off the text, so they show even in code that has not run.

mod names;
mod state;
mod tokens;
mod words;

pub use names::misspelt_names;
pub use state::stray_state;
pub use tokens::Tokens;
pub use words::unknown_words;

use crate::host::script::{Fault, Layer, Place, Ruleset};

fn finding(path: &str, line: usize, source: &str, cause: String) -> Fault {
    Fault::new(cause).at(&Place { line: Some(line), ..Place::file(path) }).quoting_text(Some(source))
}

/// The rules of the files that `is_own` picks which a later `require` replaces for good.
pub fn discarded_rules(ruleset: &Ruleset, is_own: impl Fn(&str) -> bool) -> Vec<Fault> {
    let mut findings = Vec::new();
    for (name, layers) in ruleset.rules.iter() {
        for (index, layer) in layers.iter().enumerate().filter(|(_, layer)| is_own(&layer.block.owner)) {
            let later = layers[index + 1..].iter().find(|later| later.ignores_usual());
            if let Some(later) = later.filter(|later| !is_own(&later.block.owner)) {
                let cause = format!(
                    "the rule \"{name}\" never counts, because a later require brings {}, which replaces it. Move the rule below the require",
                    later.block.place
                );
                findings.push(Fault::new(cause).at(&layer.block.place).quoting(&ruleset.sources));
            }
        }
    }
    findings
}

impl Layer {
    /// Whether the layers under this one are out of use: it is a value, or a function with no name for `usual`.
    pub fn ignores_usual(&self) -> bool {
        let line = self.block.text.as_deref().zip(self.block.place.line);
        let Some(line) = line.and_then(|(text, line)| text.lines().nth(line.checked_sub(1)?)) else {
            return self.is_constant();
        };
        let tokens = Tokens::of(line);
        let function = (0..tokens.0.len()).find(|&index| tokens.code(index) == "function");
        self.is_constant() || function.is_some_and(|index| tokens.code(index + 2).starts_with(['_', ')']))
    }
}

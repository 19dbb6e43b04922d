//! Finds misspelt names in a game's scripts as they load.

use std::rc::{Rc, Weak};

use crate::host::files::{Files, Sources};
use crate::host::script::Ruleset;
use crate::tools::syntax::lint;

/// Remembers which scripts it has read, so that each finding is told once for each save.
#[derive(Default)]
pub struct SpellingCheck {
    /// Comparing this spares comparing the sources in every update.
    ruleset: Weak<Ruleset>,
    sources: Sources,
}

impl SpellingCheck {
    /// The findings in scripts that are new since the last call. Those that Moonfall ships are skipped.
    pub fn new_findings(&mut self, ruleset: &Rc<Ruleset>, files: &Files) -> Vec<String> {
        let previous = std::mem::replace(&mut self.ruleset, Rc::downgrade(ruleset));
        if previous.ptr_eq(&self.ruleset) || self.sources == ruleset.sources {
            return Vec::new();
        }
        self.sources.clone_from(&ruleset.sources);
        let is_edited = |path: &&String| {
            Files::default().text(path).ok().flatten().as_deref()
                != ruleset.sources.files.get(*path).map(|text| &**text)
        };
        let edited: Vec<_> = ruleset.files.iter().filter(is_edited).cloned().collect();
        lint::misspelt_names(ruleset, files, &edited).iter().map(ToString::to_string).collect()
    }
}

//! The values that `set_rule` has given to rules in play.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::host::script::{Fault, RuleLayer, Ruleset, ScriptFile};

const MAX_SET: usize = 1000;

/// Layers that lie among a ruleset's own, each as if its file had ended in a call of `rule`.
///
/// A ruleset never changes, and these outlive it. So they are kept apart, and looked for at each ask.
#[derive(Default)]
pub struct SetRules {
    all: RefCell<Vec<SetRule>>,
    kept_changes: Cell<u64>,
}

struct SetRule {
    name: String,
    /// Its block's owner is the file that set it.
    layer: Rc<RuleLayer>,
    /// Which of the ruleset's files that is, in the order that they ended.
    file: usize,
}

impl SetRules {
    /// Gives a file's value for a rule, or with no layer takes it back.
    pub fn set(
        &self,
        ruleset: &Ruleset,
        file: &ScriptFile,
        name: &str,
        layer: Option<RuleLayer>,
    ) -> Result<(), Fault> {
        let mut all = self.all.borrow_mut();
        all.retain(|other| other.name != name || other.layer.block.owner != *file);
        if let Some((layer, file)) = layer.zip(index_of(file, ruleset)) {
            if all.len() == MAX_SET {
                return Err(format!("set_rule went over the limit of {MAX_SET} rules").into());
            }
            all.push(SetRule { name: name.to_owned(), layer: layer.into(), file });
        }
        Ok(())
    }

    /// Each rule's name with its layer, oldest first.
    pub fn list(&self) -> Vec<(String, Rc<RuleLayer>)> {
        self.all.borrow().iter().map(|set| (set.name.clone(), set.layer.clone())).collect()
    }

    /// Finds each one's place in a new ruleset, and forgets those whose file has gone.
    pub fn follow(&self, ruleset: &Ruleset) {
        self.all.borrow_mut().retain_mut(|set| {
            index_of(&set.layer.block.owner, ruleset).inspect(|index| set.file = *index).is_some()
        });
    }

    /// The highest that lies over `layer` and under `asker`. That is the [`Block::files_ended`] of the layer
    /// whose `usual` is asking, or `None` when the rule is asked from the top.
    ///
    /// [`Block::files_ended`]: crate::host::script::Block::files_ended
    #[inline]
    pub fn between<'a>(
        &self,
        name: impl Fn() -> &'a str,
        layer: Option<&RuleLayer>,
        asker: Option<usize>,
    ) -> Option<Rc<RuleLayer>> {
        let is_between = |set: &&SetRule| {
            set.name == name()
                && layer.is_none_or(|layer| layer.block.files_ended <= set.file)
                && asker.is_none_or(|files_ended| set.file < files_ended)
        };
        self.all.borrow().iter().filter(is_between).max_by_key(|set| set.file).map(|set| set.layer.clone())
    }

    /// Counts the changes to rules whose answers the host keeps, and must then ask again.
    pub fn kept_changes(&self) -> u64 {
        self.kept_changes.get()
    }

    pub fn note_kept_change(&self) {
        self.kept_changes.update(|count| count + 1);
    }
}

/// The console comes after every file.
fn index_of(file: &ScriptFile, ruleset: &Ruleset) -> Option<usize> {
    match file.path() {
        Some(path) => ruleset.files.iter().position(|other| *other == path),
        None => Some(usize::MAX),
    }
}

//! Notices when an edit changes what a name means.

use std::collections::HashMap;

use super::Edited;
use super::refusal::quote;
use crate::tools::syntax::blocks::Document;
use crate::tools::syntax::blocks::project::{BoundName, FileBindings};

pub fn warning(old: &Document, edited: &Edited) -> Option<String> {
    let (before, after) = (&old.projection.bindings, &edited.document.projection.bindings);
    let (unbound_before, unbound_after) = (unbound_counts(before), unbound_counts(after));
    let has_lost_its_local = |used: &&BoundName| {
        let name = used.name.as_str();
        unbound_after.get(name) > unbound_before.get(name)
            && (before.declares(name) || after.declares(name) || old.vocabulary().has_parameter(name))
            && !old.vocabulary().has_global(name)
    };
    if let Some(used) = after.uses.iter().find(has_lost_its_local) {
        let name = quote(&used.name);
        return Some(format!(
            "{name} is used where it does not exist. It only works under the block that makes it."
        ));
    }
    let has_changed = |used: &&BoundName| -> Option<bool> {
        let offset = edited.splices.iter().try_fold(used.offset, |at, splice| splice.carry(at))?;
        let now = &after.uses[after.uses.binary_search_by_key(&offset, |it| it.offset).ok()?];
        let declared_now = after.declaration(now).filter(|_| now.name == used.name)?;
        let Some(declared) = before.declaration(used) else { return Some(used.local.is_none()) };
        // A declaration that was moved cannot be followed, but then it has no rival unless the name is made twice.
        let has_rival = after.locals.iter().filter(|(name, _)| *name == used.name).count() > 1;
        let declared = edited.splices.iter().try_fold(declared, |at, splice| splice.carry(at));
        Some(has_rival && declared != Some(declared_now) && before.declares(&used.name))
    };
    let is_shadowed = |used: &&BoundName| used.local.is_some() || old.vocabulary().has_global(&used.name);
    let changed = before.uses.iter().filter(is_shadowed).find(|used| has_changed(used) == Some(true))?;
    Some(format!("{} now means another variable in some blocks.", quote(&changed.name)))
}

fn unbound_counts(bindings: &FileBindings) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    for used in bindings.uses.iter().filter(|used| used.local.is_none()) {
        *counts.entry(used.name.as_str()).or_default() += 1;
    }
    counts
}

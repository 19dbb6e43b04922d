//! Rules that never count, because a later one does not call `usual`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::{Arc, Weak};

use emmylua_parser::{LuaCallExpr, LuaExpr};

use super::script::{ParsedScript, arguments};
use crate::host::script::{Fault, RuleLayer, Ruleset, ScriptFile};

/// The rules of the files that `is_own` picks which a later `require` replaces for good.
pub fn discarded_rules(ruleset: &Ruleset, is_own: impl Fn(&ScriptFile) -> bool) -> Vec<Fault> {
    let mut findings = Vec::new();
    for (name, layers) in ruleset.rules.iter() {
        for (index, layer) in layers.iter().enumerate().filter(|(_, layer)| is_own(&layer.block.owner)) {
            let later = layers[index + 1..].iter().find(|later| ignores_usual(later));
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

/// Whether the layers under this one are out of use: it is a value, or a function with no name for `usual`.
pub fn ignores_usual(layer: &RuleLayer) -> bool {
    let declared = layer.block.text.as_ref().zip(layer.block.place.line);
    layer.is_constant() || declared.is_some_and(|(text, line)| declares_replacement(text, line))
}

thread_local! {
    /// The [`replacing_lines`] of each text that is still in use. The inspector asks on every frame.
    static REPLACING_LINES: RefCell<Vec<(Weak<str>, BTreeSet<usize>)>> = const { RefCell::new(Vec::new()) };
}

fn declares_replacement(text: &Arc<str>, line: usize) -> bool {
    let key = Arc::downgrade(text);
    REPLACING_LINES.with_borrow_mut(|texts| {
        if let Some((_, lines)) = texts.iter().find(|(known, _)| known.ptr_eq(&key)) {
            return lines.contains(&line);
        }
        let lines = replacing_lines(text);
        let is_replacing = lines.contains(&line);
        texts.retain(|(known, _)| known.strong_count() > 0);
        texts.push((key, lines));
        is_replacing
    })
}

/// The lines on which every `rule` is given a function that cannot call `usual`.
pub(super) fn replacing_lines(text: &str) -> BTreeSet<usize> {
    let Ok(script) = ParsedScript::new("", text) else { return BTreeSet::new() };
    let mut replacing = BTreeSet::new();
    let mut building = BTreeSet::new();
    for (_, call) in script.global_calls().filter(|(function, _)| *function == "rule") {
        let lines = if drops_usual(&script, &call) { &mut replacing } else { &mut building };
        // Lua places a call at its opening bracket.
        lines.extend(call.get_args_list().map(|list| script.tree.line(&list)));
    }
    &replacing - &building
}

fn drops_usual(script: &ParsedScript, call: &LuaCallExpr) -> bool {
    let Some(LuaExpr::ClosureExpr(function)) = arguments(call).nth(1) else { return false };
    match script.first_parameter(&function).and_then(|parameter| script.scopes.local(parameter)) {
        Some(usual) => usual.name.starts_with('_') && !usual.is_used,
        None => function.get_params_list().is_some_and(|list| list.get_params().next().is_none()),
    }
}

//! Things that exist, but are reached another way or belong in another place.

use std::collections::BTreeSet;

use emmylua_parser::{LuaAstNode, LuaAstToken, LuaCallExpr, LuaClosureExpr, LuaNameToken};

use super::MAX_FINDINGS;
use super::known::KnownNames;
use super::scratch::SCRATCH_WORDS;
use super::script::ParsedScript;
use super::words::variable_tables;
use crate::host::script::runtime::hints;
use crate::host::script::{DIALECT, Fault};
use crate::tools::syntax::{NameUse, Variable};

/// Globals that stand for one of the file's variables, a part of the game, or a rule.
pub fn bare_names(known: &KnownNames, script: &ParsedScript) -> Vec<Fault> {
    let is_stranger =
        |used: &&NameUse| matches!(&used.variable, Variable::Global(name) if !known.globals.contains(name));
    let uses: Vec<_> = script.scopes.uses().iter().filter(is_stranger).collect();
    let names_where = |is_wanted: &dyn Fn(&NameUse) -> bool| -> BTreeSet<_> {
        uses.iter().filter(|used| is_wanted(used)).map(|used| used.name.get_name_text()).collect()
    };
    let read = names_where(&|used| !used.is_assigned);
    // A global that the top level sets and something reads is the author's own, whatever it is called.
    let own = &read & &names_where(&|used| used.is_assigned && !is_in_function(&used.name));
    let tables = variable_tables(script);

    let cause = |used: &NameUse| {
        let name = used.name.get_name_text();
        if let Some((table, _)) = tables.iter().find(|(_, keys)| keys.contains(name)) {
            let table = script.scopes.name(table);
            return Some(format!("write {table}.{name}, because {name} is one of your variables"));
        }
        if !used.is_assigned {
            return None;
        }
        if known.game_settings.iter().any(|setting| setting == name) {
            let place = if is_in_function(&used.name) { "" } else { " under when(\"game starts\", ...)" };
            return Some(format!(
                "write game.{name}{place}. By itself, {name} is a new name that the game never reads"
            ));
        }
        (!read.contains(name)).then(|| meant_as_rule(known, &used.name)).flatten()
    };
    let strays = uses.iter().filter(|used| !own.contains(used.name.get_name_text()));
    let finding = |used: &&NameUse| Some(script.finding(script.line_of(&used.name), cause(used)?));
    strays.filter_map(finding).take(MAX_FINDINGS).collect()
}

fn meant_as_rule(known: &KnownNames, name: &LuaNameToken) -> Option<String> {
    let (written, rule) = (name.get_name_text(), name.get_name_text().replace('_', " "));
    if !known.rules.contains(&rule) {
        return Some(format!("nothing reads {written}. {}", SCRATCH_WORDS.rules.advice_for(written)?));
    }
    let function = if is_in_function(name) { "set_rule" } else { "rule" };
    Some(format!(
        "write {function}(\"{rule}\", ...). By itself, {written} is a new name that the game never reads"
    ))
}

fn is_in_function(name: &LuaNameToken) -> bool {
    name.ancestors::<LuaClosureExpr>().next().is_some()
}

/// Hats, rules and other declarations inside a hat. The game refuses them in the same words, if they run.
pub fn nested_declarations(known: &KnownNames, script: &ParsedScript) -> Vec<Fault> {
    let is_body_of_hat = |function: LuaClosureExpr| {
        let call = function.syntax().ancestors().nth(2).and_then(LuaCallExpr::cast);
        call.is_some_and(|call| script.is_hat(&call))
    };
    let nested = script.global_calls().filter(|(function, call)| {
        known.declarations.contains(function) && call.ancestors().any(is_body_of_hat)
    });
    let finding = |(function, call)| {
        script.finding(script.tree.line(&call), hints::late_declaration(&DIALECT, function))
    };
    nested.map(finding).take(MAX_FINDINGS).collect()
}

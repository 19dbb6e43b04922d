//! Words that Lua quietly reads as nil or false: unknown names, and misspelt fields and buttons.

use std::collections::BTreeSet;

use super::finding;
use super::tokens::{Kind, Tokens};
use crate::host::files::suggest;
use crate::host::game::Button;
use crate::host::script::{Fault, Ruleset, api, explain, sandbox};

const KEYWORDS: &str = "and break do else elseif end false for function goto if in local nil not or repeat \
                        return then true until while self const close _ENV _G";

/// Checks a file of rules. Each word is reported once.
pub fn unknown_words(ruleset: &Ruleset, path: &str, source: &str) -> Vec<Fault> {
    let tokens = Tokens::of(source);
    let mut found = unknown_names(&tokens);
    let lock_fields = api::LOCK.iter().map(|field| field.name).collect();
    found.extend(misspelt_fields(&tokens, "lock", &lock_fields));
    for (table, defaults) in variable_tables(&tokens) {
        found.extend(misspelt_fields(&tokens, table, &defaults));
    }
    found.extend(unknown_buttons(&tokens, ruleset));
    let mut reported = BTreeSet::new();
    found.retain(|(index, _)| reported.insert(tokens.0[*index].text));
    found.into_iter().map(|(index, cause)| finding(path, tokens.0[index].line, source, cause)).collect()
}

/// A token's index, and what is wrong with it.
type Found = Vec<(usize, String)>;

/// Scopes are ignored: a name that the file gives a value anywhere counts as known everywhere.
fn unknown_names(tokens: &Tokens) -> Found {
    let names = || (0..tokens.0.len()).filter_map(|index| Some((index, tokens.name(index)?)));
    let mut known: BTreeSet<&str> = KEYWORDS.split(' ').collect();
    known.extend(api::global_names().chain(sandbox::GLOBALS.iter().copied()).map(|name| -> &str { name }));
    known.extend(names().filter(|(index, _)| is_introduced(tokens, *index)).map(|(_, name)| name));
    let is_number = |name: &str| name.starts_with(|letter: char| letter.is_ascii_digit());
    let unknown = names().filter(|(_, name)| !known.contains(name) && !is_number(name));
    let cause = |name| {
        let hint = explain::belongs_elsewhere(name).unwrap_or_else(|| suggest::did_you_mean(name, &known));
        let hint = if hint.is_empty() { " If it is text, put it in quotes." } else { &hint };
        format!("nothing in this file is called {name}.{hint}")
    };
    unknown.map(|(index, name)| (index, cause(name))).collect()
}

/// Whether the name is in a list that is declared, assigned to, or a function's parameters.
fn is_introduced(tokens: &Tokens, index: usize) -> bool {
    const LONGEST_LIST: usize = 200;
    let is_in_list = |at: &usize| matches!(tokens.code(*at), "," | "." | ":") || tokens.name(*at).is_some();
    let (mut first, mut last) = (index, index);
    while index - first < LONGEST_LIST && tokens.before(first) == "," && first >= 2 {
        first -= 2;
    }
    while last - index < LONGEST_LIST && tokens.code(last + 1) == "," && is_in_list(&(last + 2)) {
        last += 2;
    }
    let is_parameter = tokens.before(first) == "(" && {
        let mut at = first - 1;
        while at >= 2 && matches!(tokens.before(at - 1), "." | ":") {
            at -= 2;
        }
        tokens.before(at) == "function" || tokens.before(at.wrapping_sub(1)) == "function"
    };
    is_parameter
        || matches!(tokens.before(first), "local" | "for" | "function" | "goto")
        || tokens.code(last + 1) == "="
}

/// Each `name = variables { ... }`, with the keys of its defaults.
fn variable_tables<'a>(tokens: &Tokens<'a>) -> Vec<(&'a str, BTreeSet<&'a str>)> {
    let table = |call: usize| {
        let is_call = tokens.name(call)? == "variables" && tokens.before(call) == "=";
        let name = tokens.name(call.wrapping_sub(2)).filter(|_| is_call)?;
        let mut depth = 0;
        let inside = (call + 1..tokens.0.len()).take_while(|&at| {
            depth += i32::from(tokens.code(at) == "{") - i32::from(tokens.code(at) == "}");
            depth > 0 || tokens.code(at) == "("
        });
        Some((
            name,
            inside.filter(|at| tokens.code(at + 1) == "=").filter_map(|at| tokens.name(at)).collect(),
        ))
    };
    (0..tokens.0.len()).filter_map(table).collect()
}

/// A new field may well be near an old one. So it counts only if it is never set, or never read.
fn misspelt_fields(tokens: &Tokens, table: &str, known: &BTreeSet<&str>) -> Found {
    let is_field = |at: &usize| {
        let is_shown = tokens.before(*at) == ","
            && tokens.0[*at].kind == Kind::Text
            && tokens.name(at.wrapping_sub(6)) == Some("show");
        tokens.name(at.wrapping_sub(2)) == Some(table) && (tokens.before(*at) == "." || is_shown)
    };
    let text = |at: usize| tokens.0[at].text;
    let (set, read): (Vec<_>, Vec<_>) =
        (0..tokens.0.len()).filter(is_field).partition(|at| tokens.code(at + 1) == "=");
    let [set_names, read_names] =
        [&set, &read].map(|all| BTreeSet::from_iter(all.iter().map(|at| text(*at))));
    let misspelt = |&at: &usize| {
        let name = text(at);
        let is_in_use = known.contains(name) || set_names.contains(name) && read_names.contains(name);
        let meant = suggest::nearest(name, known).filter(|_| !is_in_use)?;
        Some((at, format!("{table} has nothing called \"{name}\". Did you mean \"{meant}\"?")))
    };
    set.iter().chain(&read).filter_map(misspelt).collect()
}

/// Texts that a `when("button pressed", function(name)` compares its `name` with.
fn unknown_buttons(tokens: &Tokens, ruleset: &Ruleset) -> Found {
    let standard = Button::STANDARD.iter().map(|button| button.name().to_owned());
    let buttons: Vec<_> = standard.chain(ruleset.buttons.iter().map(|own| own.name.to_string())).collect();
    let mut found = Found::new();
    let hats = tokens.calls().filter(|call| call.function == "when");
    for hat in hats.filter(|hat| matches!(hat.name, "button pressed" | "button released")) {
        let Some(parameter) = tokens.name(hat.index + 6) else { continue };
        let mut depth = 0;
        let inside = (hat.index + 1..tokens.0.len()).take_while(|&at| {
            depth += i32::from(tokens.code(at) == "(") - i32::from(tokens.code(at) == ")");
            depth > 0
        });
        let compared = inside.filter(|&at| {
            tokens.0[at].kind == Kind::Text
                && matches!(tokens.before(at), "==" | "~=")
                && tokens.name(at - 2) == Some(parameter)
        });
        let unknown = compared.filter(|&at| !buttons.iter().any(|button| button == tokens.0[at].text));
        found.extend(unknown.map(|at| (at, suggest::unknown("button", tokens.0[at].text, &buttons))));
    }
    found
}

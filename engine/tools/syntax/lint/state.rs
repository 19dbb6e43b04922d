//! State kept outside `variables`: a global or a top-level local that changes during play.

use std::collections::{BTreeMap, BTreeSet};

use super::finding;
use super::tokens::Tokens;
use crate::host::script::Fault;

/// The calls whose arguments run during play, and not as the file loads.
const HATS: [&str; 4] = ["when", "every", "forever", "rule"];
/// What is reached through these is somebody else's to keep.
const KEEPERS: [&str; 3] = ["variables", "require", "game"];
/// Stands for the hats and whatever the file returns, among the names of functions.
const IN_PLAY: &str = "";

pub fn stray_state(path: &str, source: &str) -> Vec<Fault> {
    let tokens = Tokens::of(source);
    let mut walk = Walk { kept: KEEPERS.into(), ..Walk::default() };
    (0..tokens.0.len()).for_each(|index| walk.step(&tokens, index));

    let (in_play, mut reported) = (walk.reachable(), BTreeSet::new());
    let changes = walk.changes.iter().filter(|change| in_play.contains(change.within));
    let report = |&Change { name, line, .. }: &Change| {
        let cause = format!(
            "{name} changes during play, but every reload resets it. Keep it in variables: local my = variables {{ {name} = ... }}, then use my.{name}"
        );
        finding(path, line, source, cause)
    };
    changes.filter(|change| reported.insert(change.name)).map(report).collect()
}

struct Change<'a> {
    name: &'a str,
    line: usize,
    within: &'a str,
}

/// A block or a bracket that has not closed yet.
struct Open<'a> {
    opener: &'a str,
    locals: Vec<&'a str>,
    /// The name of the outermost function round it, if there is one.
    within: Option<&'a str>,
}

#[derive(Default)]
struct Walk<'a> {
    open: Vec<Open<'a>>,
    /// A `for` loop's names, which belong to its coming block.
    loop_names: Vec<&'a str>,
    kept: BTreeSet<&'a str>,
    /// The names that each outermost function mentions.
    mentions: BTreeMap<&'a str, BTreeSet<&'a str>>,
    changes: Vec<Change<'a>>,
}

impl<'a> Walk<'a> {
    fn within(&self) -> Option<&'a str> {
        self.open.last().and_then(|open| open.within)
    }

    fn push(&mut self, opener: &'a str, locals: Vec<&'a str>, name: Option<&'a str>) {
        self.open.push(Open { opener, locals, within: self.within().or(name) });
    }

    fn step(&mut self, tokens: &Tokens<'a>, index: usize) {
        match tokens.code(index) {
            "function" => {
                let bracket = (index..tokens.0.len()).find(|&at| tokens.code(at) == "(").unwrap_or(index);
                let assigned =
                    (tokens.before(index) == "=").then(|| root_of(tokens, index.saturating_sub(2))).flatten();
                let name = tokens.name(index + 1).or(assigned.map(|at| tokens.code(at)));
                let parameters = names_from(tokens, bracket + 1).into_iter().chain(["self"]).collect();
                self.push("function", parameters, name.or(Some("function")));
            }
            "do" => {
                let locals = std::mem::take(&mut self.loop_names);
                self.push("do", locals, None);
            }
            "(" if HATS.contains(&tokens.before(index)) => self.push("(", Vec::new(), Some(IN_PLAY)),
            opener @ ("if" | "repeat" | "(" | "{" | "[") => self.push(opener, Vec::new(), None),
            "end" | "until" | ")" | "}" | "]" => _ = self.open.pop(),
            "for" => self.loop_names = names_from(tokens, index + 1),
            "local" => {
                let names = names_from(tokens, index + 1 + usize::from(tokens.code(index + 1) == "function"));
                self.open.last_mut().into_iter().for_each(|open| open.locals.extend(&names));
            }
            "=" if self.open.last().is_none_or(|open| open.opener != "{") => self.assign(tokens, index),
            "insert" | "remove" | "sort" if tokens.code(index.wrapping_sub(2)) == "table" => {
                self.change(tokens, index + 2)
            }
            _ => {
                let is_returned = self.open.is_empty() && tokens.before(index) == "return";
                if let Some(within) = self.within().or(is_returned.then_some(IN_PLAY)) {
                    self.mentions.entry(within).or_default().extend(tokens.name(index));
                }
            }
        }
    }

    fn assign(&mut self, tokens: &Tokens<'a>, equals: usize) {
        let before_comma =
            |&at: &usize| (tokens.before(at) == ",").then(|| root_of(tokens, at.checked_sub(2)?))?;
        let last = equals.checked_sub(1).and_then(|end| root_of(tokens, end));
        let targets: Vec<_> = std::iter::successors(last, before_comma).collect();
        if self.within().is_none() && self.kept.contains(tokens.code(equals + 1)) {
            self.kept.extend(targets.iter().map(|&at| tokens.code(at)));
        }
        if targets.last().is_some_and(|&first| !matches!(tokens.before(first), "local" | "for")) {
            targets.into_iter().rev().for_each(|at| self.change(tokens, at));
        }
    }

    fn change(&mut self, tokens: &Tokens<'a>, index: usize) {
        let (Some(name), Some(within)) = (tokens.name(index), self.within()) else { return };
        let is_own = self.open.iter().any(|open| open.within.is_some() && open.locals.contains(&name));
        if !is_own && !self.kept.contains(name) && tokens.code(index + 1) != "(" {
            self.changes.push(Change { name, line: tokens.0[index].line, within });
        }
    }

    /// The functions that can run during play.
    fn reachable(&self) -> BTreeSet<&'a str> {
        let (mut found, mut waiting) = (BTreeSet::from([IN_PLAY]), vec![IN_PLAY]);
        while let Some(function) = waiting.pop() {
            waiting
                .extend(self.mentions.get(function).into_iter().flatten().filter(|name| found.insert(name)));
        }
        found
    }
}

/// The list `a, b, c` that starts at `index`.
fn names_from<'a>(tokens: &Tokens<'a>, index: usize) -> Vec<&'a str> {
    let places = std::iter::successors(Some(index), |at| (tokens.code(at + 1) == ",").then_some(at + 2));
    places.filter_map(|at| tokens.name(at)).collect()
}

/// The index of `a` in the `a.b[c].d` that ends at `end`.
fn root_of(tokens: &Tokens, mut end: usize) -> Option<usize> {
    let mut depth = 0;
    loop {
        match tokens.code(end) {
            "]" => depth += 1,
            "[" => depth -= 1,
            _ if depth > 0 => {}
            _ if tokens.before(end) == "." => end -= 1,
            _ => return tokens.name(end).map(|_| end),
        }
        end = end.checked_sub(1)?;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strays(source: &str) -> Vec<String> {
        let first_word = |fault: &Fault| fault.cause.split(' ').next().unwrap().to_owned();
        stray_state("mods/a.lua", source).iter().map(first_word).collect()
    }

    #[test]
    fn changes_during_play_are_found() {
        let source = "local count, seen, list, a, b = 0, {}, {}
            local function note(name) seen[name].times = 1 end
            when('x', function(lock) count = count + 1; count = 0; note(lock.piece) end)
            every(1, function() if true then table.insert(list, 1) end total = 2; a, b = 1, 2 end)";
        assert_eq!(strays(source), ["seen", "count", "list", "total", "a", "b"]);
    }

    #[test]
    fn variables_locals_and_work_at_load_are_not() {
        let source = "local my, pieces = variables { n = 0 }, {}
            local table_of_sizes, shared = {}, nil
            local function add(name) table_of_sizes[name] = 1 end
            add('T')
            when('x', function(lock)
              my.n, game.score, lock.extra = 1, 2, { size = 3 }
              local sum, list = 0, {}
              for i = 1, 3 do sum = sum + i; table.insert(list, i) end
              for _, cell in ipairs(lock.cells) do cell.x = 1 end
              repeat local n; n = 1 until n == 1
            end)";
        assert_eq!(strays(source), [""; 0]);
    }
}

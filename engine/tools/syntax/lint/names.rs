//! Names of events, rules, options and labels that nothing else uses.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::sync::Arc;

use super::finding;
use super::tokens::{Call, Kind, Tokens};
use crate::host::files::{Files, Reader, suggest};
use crate::host::script::api::{Event, Hook, Rule};
use crate::host::script::{Fault, Ruleset};
use crate::media::looks;

/// How deep in folders a script is looked for.
const MAX_DEPTH: usize = 4;
/// This runs in the window too, where no script may keep it busy however many names it has.
const MAX_FINDINGS: usize = 20;
const MAX_CALLS: usize = 1000;
const MAX_LISTED: usize = 400;

/// What some scripts write in quotes.
#[derive(Default)]
struct Vocabulary {
    broadcast: BTreeSet<String>,
    asked: BTreeSet<String>,
    answered: BTreeSet<String>,
    options: Vec<String>,
    labels: Vec<String>,
    /// Texts that are not plainly one of those, and so may be passed to anything.
    loose: BTreeSet<String>,
    /// Texts that something is joined on to, as in `"level " .. number`.
    beginnings: BTreeSet<String>,
}

impl Vocabulary {
    fn of(sources: impl IntoIterator<Item = Arc<str>>) -> Self {
        let mut all = Self::default();
        sources.into_iter().for_each(|source| all.learn(&Tokens::of(&source)));
        all
    }

    fn learn(&mut self, tokens: &Tokens) {
        for (index, token) in tokens.0.iter().enumerate().filter(|(_, token)| token.kind == Kind::Text) {
            let caller = index.wrapping_sub(1 + usize::from(tokens.before(index) == "("));
            let text = token.text.to_owned();
            match (tokens.name(caller), tokens.code(index + 1) == "..") {
                (Some("broadcast" | "send" | "ask"), true) if self.beginnings.len() < MAX_LISTED => {
                    _ = self.beginnings.insert(text)
                }
                (Some("broadcast" | "send"), _) => _ = self.broadcast.insert(text),
                (Some("ask"), _) => _ = self.asked.insert(text),
                (Some("rule"), _) => _ = self.answered.insert(text),
                (Some("option"), _) if self.options.len() < MAX_LISTED => self.options.push(text),
                (Some("show"), _) if self.labels.len() < MAX_LISTED => self.labels.push(text),
                (Some("when" | "say" | "print" | "show" | "hide" | "tally" | "play_sound"), _) => {}
                _ => _ = self.loose.insert(text),
            }
        }
    }

    fn may_use(&self, name: &str) -> bool {
        self.loose.contains(name) || self.beginnings.iter().any(|beginning| name.starts_with(beginning))
    }
}

/// Checks the scripts at `paths`, which are the game's own or their looks.
pub fn misspelt_names(ruleset: &Ruleset, files: &Files, paths: &[String]) -> Vec<Fault> {
    let scripts = ruleset.files.iter().filter_map(|path| ruleset.sources.files.get(path)).cloned();
    let names = Names {
        ruleset,
        game: LazyCell::new(Box::new(|| Vocabulary::of(scripts))),
        // A modifier may well wait for something that only another mod says.
        everywhere: LazyCell::new(Box::new(|| {
            Vocabulary::of(["mods", "scripts"].into_iter().flat_map(|top| scripts_in(files, top, MAX_DEPTH)))
        })),
    };
    let (mut findings, mut calls) = (Vec::new(), 0);
    for path in paths {
        let Ok(Some(source)) = files.read(path) else { continue };
        let (tokens, is_rules) = (Tokens::of(&source), ruleset.files.contains(path));
        let is_named = |call: &Call| matches!(call.function, "when" | "rule" | "ask" | "option" | "hide");
        for call in tokens.calls().filter(is_named) {
            calls += 1;
            if calls > MAX_CALLS || findings.len() == MAX_FINDINGS {
                return findings;
            }
            let cause = match call.function {
                "when" if is_rules => names.unheard(call.name, &[]),
                "when" => names.unheard(call.name, looks::EVENTS),
                "rule" if is_rules => names.unasked(call.name),
                "ask" if is_rules => names.unanswered(call.name),
                "option" if is_rules => names.stray_option(&call, &tokens),
                "hide" if is_rules => names.unshown(call.name),
                _ => None,
            };
            findings.extend(cause.map(|cause| finding(path, call.line, &source, cause)));
        }
    }
    findings
}

fn scripts_in(files: &Files, folder: &str, depth: usize) -> Vec<Arc<str>> {
    let read = |entry: String| match entry.strip_suffix('/') {
        Some(inner) if depth > 0 => scripts_in(files, &format!("{folder}/{inner}"), depth - 1),
        _ if entry.ends_with(".lua") => {
            Vec::from_iter(files.read(&format!("{folder}/{entry}")).ok().flatten())
        }
        _ => Vec::new(),
    };
    files.list(folder).into_iter().flat_map(read).collect()
}

type Lazy<'a> = LazyCell<Vocabulary, Box<dyn FnOnce() -> Vocabulary + 'a>>;

struct Names<'a> {
    ruleset: &'a Ruleset,
    game: Lazy<'a>,
    everywhere: Lazy<'a>,
}

impl Names<'_> {
    fn unheard(&self, name: &str, more_events: &[Hook]) -> Option<String> {
        let more_events = more_events.iter().map(|hook| hook.signature.name());
        let events = Event::ALL.iter().map(|event| event.name()).chain(more_events);
        let is_heard = events.clone().any(|event| event == name)
            || self.game.broadcast.contains(name)
            || self.game.may_use(name)
            || self.everywhere.broadcast.contains(name);
        (!is_heard).then(|| {
            let known = events.map(str::to_owned).chain(self.game.broadcast.iter().cloned());
            format!("there is no event called \"{name}\", and nothing broadcasts it.{}", hint(name, known))
        })
    }

    fn unasked(&self, name: &str) -> Option<String> {
        let rules = Rule::ALL.iter().map(|rule| rule.name());
        let is_asked = rules.clone().any(|rule| rule == name)
            || self.game.asked.contains(name)
            || self.game.may_use(name)
            || self.everywhere.asked.contains(name);
        (!is_asked).then(|| {
            let known = rules.map(str::to_owned).chain(self.game.asked.iter().cloned());
            format!("there is no rule called \"{name}\", and nothing asks it.{}", hint(name, known))
        })
    }

    fn unanswered(&self, name: &str) -> Option<String> {
        let rules = || self.ruleset.rules.iter().map(|(rule, _)| rule.to_owned());
        let is_answered = rules().any(|rule| rule == name) || self.everywhere.answered.contains(name);
        (!is_answered).then(|| format!("no script has a rule called \"{name}\".{}", hint(name, rules())))
    }

    /// A modifier may hide what only another mode shows, so only a near miss counts.
    fn unshown(&self, label: &str) -> Option<String> {
        let meant = suggest::nearest(label, &self.game.labels)?;
        let is_shown = |scripts: &Vocabulary| scripts.labels.iter().any(|shown| shown == label);
        (!is_shown(&self.game) && !is_shown(&self.everywhere))
            .then(|| format!("nothing shows a label \"{label}\". Did you mean \"{meant}\"?"))
    }

    /// A new option may well be one letter from an old one, as lives is from lines. So it counts as
    /// misspelt only if its value is thrown away, or its letters are just the other's in a muddle.
    fn stray_option(&self, call: &Call, tokens: &Tokens) -> Option<String> {
        let name = call.name;
        let others = self.game.options.iter().filter(|other| *other != name);
        let meant = suggest::nearest(name, others)?;
        let is_alone = self.game.options.iter().filter(|other| *other == name).count() == 1;
        let is_statement = tokens.0[..call.index].last().is_none_or(|before| before.line < call.line)
            && !matches!(tokens.before(call.index), "=" | "," | "(" | "{" | "and" | "or");
        (is_alone && (is_statement || letters(name) == letters(meant))).then(|| {
            format!("\"{name}\" is a new option, which nothing else uses. Did you mean \"{meant}\"?")
        })
    }
}

fn letters(word: &str) -> Vec<char> {
    let mut letters: Vec<_> = word.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    letters.sort_unstable();
    letters
}

/// The nearest name, or failing that the few that start with the same word, as for "game over".
fn hint(name: &str, known: impl Iterator<Item = String>) -> String {
    const MOST_LISTED: usize = 3;
    let known: BTreeSet<_> = known.collect();
    let nearest = suggest::did_you_mean(name, &known);
    let alike = known.iter().filter(|other| other.split(' ').next() == name.split(' ').next());
    let alike: Vec<_> = alike.map(|other| format!("\"{other}\"")).collect();
    match alike.len() {
        1..=MOST_LISTED if nearest.is_empty() => format!(" Did you mean {}?", alike.join(" or ")),
        _ => nearest,
    }
}

//! What could be typed next: names from the API and the file, and the texts that a call expects.

use std::collections::HashSet;

use super::buffer::EditBuffer;
use super::coloring::{ink, keyword_color};
use super::glossary::{Glossary, path_ending};
use super::lexer::{self, KEYWORDS, LONG_LINE, LineToken, TokenKind, is_name_letter};
use crate::app::workshop::theme;
use crate::media::scene::Color;
use crate::tools::syntax::blocks::ApiTerm;

/// The file's own names are gathered from this many bytes on each side of the cursor.
const REACH: usize = 32 << 10;
/// A list comes unasked once a name has this many letters.
const EAGER_LETTERS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    pub label: String,
    /// What takes the place of the letters that were typed.
    pub lua: String,
    pub about: String,
    pub color: Color,
}

/// The suggestions at the cursor, best first, and how many bytes before the cursor they replace.
/// `tokens` are those of the cursor's line.
pub fn at_cursor(
    buffer: &EditBuffer,
    tokens: &[LineToken],
    glossary: &Glossary,
    is_asked: bool,
) -> Option<(Vec<Suggestion>, usize)> {
    let number = buffer.line_of(buffer.cursor());
    let line = Some(buffer.line(number)).filter(|line| line.len() <= LONG_LINE)?;
    let (before, after) = line.split_at(buffer.cursor() - buffer.line_range(number).start);
    let token =
        tokens.iter().find(|token| token.range.start < before.len() && before.len() <= token.range.end);
    let (mut found, typed) = match token.map(|token| (token.kind, token.range.start)) {
        Some((TokenKind::Comment | TokenKind::Number, _)) => return None,
        Some((TokenKind::Text, start)) => {
            let typed = before[start..].strip_prefix('"')?;
            let call = before[..start].trim_end().trim_end_matches('(');
            (choices(glossary.get(path_ending(call))?, after), typed)
        }
        _ => {
            let path = path_ending(before);
            let (owner, typed) = path.split_at(path.trim_end_matches(is_name_letter).len());
            let lead = before[..before.len() - path.len()].trim_end();
            let is_new_name = ["local", "function", "for"].contains(&path_ending(lead));
            let is_early = owner.is_empty() && typed.len() < EAGER_LETTERS;
            if !is_asked && (is_early || is_new_name || after.starts_with(is_name_letter)) {
                return None;
            }
            (names(buffer, glossary, owner), typed)
        }
    };
    // Enter after a finished word must start a new line.
    if !is_asked && found.iter().any(|suggestion| suggestion.label == typed) {
        return None;
    }
    let wanted = typed.to_lowercase();
    let rank = |suggestion: &Suggestion| {
        let label = suggestion.label.to_lowercase();
        let starts_word = |(at, _): &(usize, &str)| *at == 0 || label[..*at].ends_with(['_', ' ']);
        label.match_indices(&wanted).find(starts_word).map(|(at, _)| at > 0)
    };
    found.retain(|suggestion| rank(suggestion).is_some());
    found.sort_by_cached_key(rank);
    (!found.is_empty()).then_some((found, typed.len()))
}

/// At the end of a line, an event or a rule brings its whole function with it.
fn choices(term: &ApiTerm, after: &str) -> Vec<Suggestion> {
    let texts = term.choices.iter().filter_map(|choice| Some((choice, choice.lua.strip_prefix('"')?)));
    let suggestions = texts.map(|(choice, rest)| {
        let takes_function = term.signature.contains("fun");
        let lua = match &choice.parameters {
            Some(parameters) if takes_function && after.trim().is_empty() => {
                let body = if parameters.starts_with("usual") { "return usual() " } else { "" };
                format!("{rest}, function({parameters}) {body}end)")
            }
            _ if after.contains('"') => rest.strip_suffix('"').unwrap_or(rest).to_owned(),
            _ => rest.to_owned(),
        };
        let (label, about) = (choice.label.clone(), choice.tooltip.to_string());
        Suggestion { label, lua, about, color: ink(term.category) }
    });
    suggestions.collect()
}

/// The names that can follow `owner`, which is empty or ends in a dot or a colon.
fn names(buffer: &EditBuffer, glossary: &Glossary, owner: &str) -> Vec<Suggestion> {
    let plain = |name: &str, about: String, color| Suggestion {
        label: name.to_owned(),
        lua: name.to_owned(),
        about,
        color,
    };
    let keywords = KEYWORDS.iter().filter(|_| owner.is_empty());
    let mut found: Vec<_> = keywords.map(|word| plain(word, String::new(), keyword_color(word))).collect();
    let mut is_api = false;
    for term in glossary.iter() {
        let Some(rest) = term.name.strip_prefix(owner) else { continue };
        is_api = !owner.is_empty();
        found.push(match rest.split_once(['.', ':']) {
            Some((table, _)) => plain(table, String::new(), ink(term.category)),
            None => plain(rest, format!("{}\n{}", term.signature, term.about), ink(term.category)),
        });
    }
    found.extend(
        own_names(buffer, owner, is_api).into_iter().map(|name| plain(name, String::new(), theme::TEXT)),
    );
    let mut seen = HashSet::new();
    found.retain(|suggestion| seen.insert(suggestion.label.clone()));
    found
}

/// The names that follow `owner` elsewhere in the file. Unless the API knows the owner, the keys of tables
/// come next, since it may be any of them.
fn own_names<'a>(buffer: &'a EditBuffer, owner: &str, is_api: bool) -> Vec<&'a str> {
    let cursor = buffer.cursor();
    let (mut names, mut keys) = (Vec::new(), Vec::new());
    for number in buffer.line_of(cursor.saturating_sub(REACH))..=buffer.line_of(cursor + REACH) {
        let (line, start) = (buffer.line(number), buffer.line_range(number).start);
        for LineToken { kind, range } in lexer::tokens(line, &mut None) {
            if kind != TokenKind::Name || start + range.end == cursor {
                continue;
            }
            let (before, name, after) = (&line[..range.start], &line[range.clone()], &line[range.end..]);
            let is_key = after.starts_with(" = ") && before.trim_end().ends_with(['{', ',']);
            if path_ending(before) == owner {
                names.push(name);
            } else if is_key && !is_api {
                keys.push(name);
            }
        }
    }
    names.append(&mut keys);
    names
}

//! The API's names, to look up while typing.

use std::collections::BTreeMap;

use super::lexer::{LONG_LINE, is_name_letter};
use crate::tools::syntax::blocks::{ApiTerm, Vocabulary, terms};

/// Each function and property by its whole Lua name.
pub struct Glossary(BTreeMap<String, ApiTerm>);

impl Glossary {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        Self(terms(vocabulary).into_iter().map(|term| (term.name.clone(), term)).collect())
    }

    pub fn get(&self, name: &str) -> Option<&ApiTerm> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &ApiTerm> {
        self.0.values()
    }

    /// The term whose name is under `at`, or else the innermost call on this line that is open there.
    pub fn explaining(&self, line: &str, at: usize) -> Option<&ApiTerm> {
        if line.len() > LONG_LINE {
            return None;
        }
        let word_end = line.len() - line[at..].trim_start_matches(is_name_letter).len();
        self.get(path_ending(&line[..word_end])).or_else(|| {
            let mut calls = Vec::new();
            for (index, bracket) in line[..at].match_indices(['(', ')']) {
                match bracket {
                    "(" => calls.push(index),
                    _ => drop(calls.pop()),
                }
            }
            calls.iter().rev().find_map(|index| self.get(path_ending(&line[..*index])))
        })
    }
}

/// The dotted name that `text` ends in, such as `game.piece.x`.
pub fn path_ending(text: &str) -> &str {
    let before = text.trim_end_matches(|letter| is_name_letter(letter) || matches!(letter, '.' | ':'));
    let path = &text[before.len()..];
    path.rsplit_once("..").map_or(path, |(_, joined)| joined)
}

//! Finds blocks and choices by a few letters.

use crate::tools::syntax::blocks::PaletteBlock;

/// The numbers of the blocks whose wording or Lua has every word of the query, best first.
pub fn matching(blocks: &[PaletteBlock], query: &str) -> Vec<usize> {
    ranked(blocks.iter().map(|offered| format!("{} {}", offered.block.wording(), offered.lua)), query)
}

/// The numbers of the texts that have every word of the query. Those that start with it come first,
/// and then those in which each of its words starts a word.
pub fn ranked(texts: impl Iterator<Item = String>, query: &str) -> Vec<usize> {
    let query = query.trim().to_lowercase();
    let rank = |text: String| {
        let text = text.to_lowercase();
        let starts_a_word =
            |part: &str| text.split(|c: char| !c.is_alphanumeric()).any(|word| word.starts_with(part));
        let has_all = query.split_whitespace().all(|part| text.contains(part));
        has_all.then(|| (!text.starts_with(&query), !query.split_whitespace().all(starts_a_word)))
    };
    let mut found: Vec<_> =
        texts.enumerate().filter_map(|(index, text)| Some((rank(text)?, index))).collect();
    found.sort();
    found.into_iter().map(|(_, index)| index).collect()
}

//! One replacement in a text, and what it does to offsets.

use std::ops::Range;

use crate::tools::syntax::blocks::SLEEP_MARK;

/// Some bytes, and those that take their place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Splice {
    pub offset: usize,
    pub removed: String,
    pub inserted: String,
}

impl Splice {
    pub fn apply(&self, text: &mut String) {
        text.replace_range(self.offset..self.end(), &self.inserted);
    }

    /// Follows the start of a block, which takes in the block's own mark of sleep.
    pub(super) fn carry(&self, offset: usize) -> Option<usize> {
        let is_mark = [&self.removed, &self.inserted].iter().any(|text| text.trim_end() == SLEEP_MARK);
        let is_rewritten = is_mark || !(self.removed.is_empty() || self.inserted.is_empty());
        if offset < self.offset || (offset == self.offset && is_rewritten) {
            Some(offset)
        } else {
            self.shifted(offset)
        }
    }

    /// Follows the end of a word, which stays before whatever is inserted there.
    pub(super) fn carry_end(&self, offset: usize) -> Option<usize> {
        if offset <= self.offset { Some(offset) } else { self.shifted(offset) }
    }

    /// Follows an expression, which grows and shrinks with changes inside it.
    pub(super) fn carry_range(&self, range: Range<usize>) -> Option<Range<usize>> {
        if self.end() <= range.start {
            Some(self.shifted(range.start)?..self.shifted(range.end)?)
        } else if range.end <= self.offset {
            Some(range)
        } else {
            (range.start <= self.offset).then_some(range.start..self.shifted(range.end)?)
        }
    }

    fn end(&self) -> usize {
        self.offset + self.removed.len()
    }

    fn shifted(&self, offset: usize) -> Option<usize> {
        Some(self.offset + self.inserted.len() + offset.checked_sub(self.end())?)
    }
}

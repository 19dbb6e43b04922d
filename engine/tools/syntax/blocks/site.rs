//! Finds statements, mouths and sockets by their places in the text.

use std::ops::Range;

use super::lines::BREAKS;
use super::{BlockShape, CodeBlock, Document, Filling, Gap, Mouth, Socket};

/// A statement or a note, with the mouth that holds it.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub mouth: &'a Mouth,
    pub index: usize,
}

impl<'a> Site<'a> {
    /// The statement below a gap.
    pub fn at(document: &'a Document, gap: Gap) -> Option<Self> {
        let mouth = mouth_of(document, gap)?;
        (gap.index < mouth.blocks.len()).then_some(Self { mouth, index: gap.index })
    }

    /// The innermost statement that holds some bytes.
    pub fn holding(document: &'a Document, range: &Range<usize>) -> Option<Self> {
        trail(document, range).pop()
    }

    pub fn block(self) -> &'a CodeBlock {
        &self.mouth.blocks[self.index]
    }

    /// The gap above it.
    pub fn gap(self) -> Gap {
        Gap { mouth: self.mouth.range.start, index: self.index }
    }

    /// Whether it has marks of its own, beyond those of a block round it.
    pub fn sleeps_alone(self) -> bool {
        self.block().sleep_depth > self.mouth.sleep_depth
    }
}

pub fn covers(outer: &Range<usize>, inner: &Range<usize>) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// The statements that hold some bytes, outermost first.
pub fn trail<'a>(document: &'a Document, range: &Range<usize>) -> Vec<Site<'a>> {
    let site_in = |mouth: &'a Mouth| {
        let index = mouth.blocks.partition_point(|block| block.range.end < range.end);
        covers(&mouth.blocks.get(index)?.range, range).then_some(Site { mouth, index })
    };
    let inner = |site: &Site<'a>| with_reporters(site.block()).flat_map(CodeBlock::mouths).find_map(site_in);
    std::iter::successors(site_in(document.top()), inner).collect()
}

/// The statement that a mouth belongs to.
pub fn owner_of<'a>(document: &'a Document, mouth: &Mouth) -> Option<Site<'a>> {
    trail(document, &mouth.range).into_iter().rfind(|site| site.mouth.range.start < mouth.range.start)
}

fn mouths(document: &Document) -> impl Iterator<Item = &Mouth> {
    std::iter::once(document.top()).chain(document.walk().flat_map(CodeBlock::mouths))
}

pub fn mouth_of(document: &Document, gap: Gap) -> Option<&Mouth> {
    mouths(document).find(|mouth| mouth.range.start == gap.mouth && gap.index <= mouth.blocks.len())
}

/// The neighbouring statements that fill a range exactly, as their mouth and their numbers in it.
pub fn run_of<'a>(document: &'a Document, range: &Range<usize>) -> Option<(&'a Mouth, Range<usize>)> {
    mouths(document).find_map(|mouth| {
        let first = mouth.blocks.binary_search_by_key(&range.start, |block| block.range.start).ok()?;
        let last = mouth.blocks.binary_search_by_key(&range.end, |block| block.range.end).ok()?;
        (first <= last).then_some((mouth, first..last + 1))
    })
}

pub fn socket_at<'a>(document: &'a Document, range: &Range<usize>) -> Option<&'a Socket> {
    document.walk().flat_map(CodeBlock::sockets).find(|socket| socket.range == *range)
}

/// A block, and the reporters in its sockets at any depth. It does not enter mouths.
pub fn with_reporters(block: &CodeBlock) -> impl Iterator<Item = &CodeBlock> {
    let mut waiting = vec![block];
    std::iter::from_fn(move || {
        let block = waiting.pop()?;
        waiting.extend(block.sockets().filter_map(Socket::block));
        Some(block)
    })
}

pub fn holes(block: &CodeBlock) -> impl Iterator<Item = &Socket> {
    with_reporters(block).flat_map(CodeBlock::sockets).filter(|socket| socket.filling == Filling::Hole)
}

pub fn has_hole(block: &CodeBlock) -> bool {
    holes(block).next().is_some()
}

/// The bytes of a gap: from the block above, or the mouth's start, to the block below, or its end.
pub fn space_at(mouth: &Mouth, index: usize) -> Range<usize> {
    let start = index.checked_sub(1).map_or(mouth.range.start, |above| mouth.blocks[above].range.end);
    start..mouth.blocks.get(index).map_or(mouth.range.end, |below| below.range.start)
}

/// Whether a block is a note that ends the line of other code.
pub fn is_trailing_note(document: &Document, mouth: &Mouth, index: usize) -> bool {
    let is_note = mouth.blocks.get(index).is_some_and(|block| block.shape == BlockShape::Note);
    is_note && !(mouth.is_top() && index == 0) && !document.text()[space_at(mouth, index)].contains(BREAKS)
}

/// The first gap from `index` on that does not part a line from its note.
pub fn past_trailing_notes(document: &Document, mouth: &Mouth, index: usize) -> usize {
    (index..mouth.blocks.len())
        .find(|&at| !is_trailing_note(document, mouth, at))
        .unwrap_or(mouth.blocks.len())
}

/// The gap above the notes that stand directly over a block.
pub fn above_leading_notes(document: &Document, mouth: &Mouth, index: usize) -> usize {
    let leads = |&above: &usize| {
        mouth.blocks[above].shape == BlockShape::Note
            && !is_trailing_note(document, mouth, above)
            && !has_blank_line(document, mouth, above + 1)
    };
    (0..index).rev().take_while(leads).last().unwrap_or(index)
}

pub fn has_blank_line(document: &Document, mouth: &Mouth, index: usize) -> bool {
    super::lines::count_breaks(&document.text()[space_at(mouth, index)]) > 1
}

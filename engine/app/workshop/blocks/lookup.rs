//! Finds a document's blocks by their places in the text.

use std::ops::Range;

use super::figures::Handle;
use crate::tools::syntax::blocks::{Addition, BlockPart, CodeBlock, Document, Gap, Mouth, Purpose, Socket};

pub fn block<'a>(document: &'a Document, range: &Range<usize>) -> Option<&'a CodeBlock> {
    document.walk().find(|block| block.range == *range)
}

pub fn socket<'a>(document: &'a Document, range: &Range<usize>) -> Option<&'a Socket> {
    document.walk().flat_map(CodeBlock::sockets).find(|socket| socket.range == *range)
}

/// The socket that a reporter lies in.
pub fn socket_under<'a>(document: &'a Document, reporter: &Range<usize>) -> Option<&'a Socket> {
    let holds = |socket: &&Socket| socket.block().is_some_and(|block| block.range == *reporter);
    document.walk().filter(|block| !is_loose_reporter(block)).flat_map(CodeBlock::sockets).find(holds)
}

/// Whether a statement is there only so that a reporter can lie loose.
pub fn is_loose_reporter(block: &CodeBlock) -> bool {
    block.purpose == Purpose::HoldsReporter
}

/// The block that a handle is, or is a part of.
pub fn owner<'a>(document: &'a Document, handle: &Handle) -> Option<&'a CodeBlock> {
    document.walk().find(|block| match handle {
        Handle::Block(range) => block.range == *range,
        Handle::Fold(start) => block.range.start == *start,
        Handle::Slot(range) | Handle::Remove(range) => block.sockets().any(|socket| socket.range == *range),
        Handle::Add(offset) => {
            block.parts().any(|part| matches!(part, BlockPart::Add(it) if it.offset == *offset))
        }
    })
}

pub fn owner_of_mouth(document: &Document, gap: Gap) -> Option<&CodeBlock> {
    document.walk().find(|block| block.mouths().any(|mouth| mouth.range.start == gap.mouth))
}

pub fn addition(document: &Document, offset: usize) -> Option<&Addition> {
    document.walk().flat_map(CodeBlock::parts).find_map(|part| match part {
        BlockPart::Add(addition) if addition.offset == offset => Some(addition),
        _ => None,
    })
}

/// The file's own mouth, and then every other, each before those inside it.
pub fn mouths(document: &Document) -> impl Iterator<Item = &Mouth> {
    std::iter::once(document.top()).chain(document.walk().flat_map(CodeBlock::mouths))
}

pub fn mouth(document: &Document, gap: Gap) -> Option<&Mouth> {
    mouths(document).find(|mouth| mouth.range.start == gap.mouth)
}

/// The innermost statement or note that holds an offset, and the gap above it.
pub fn statement_at<'a>(document: &'a Document, offset: usize) -> Option<(&'a CodeBlock, Gap)> {
    let holder = |Mouth { blocks, range, .. }: &'a Mouth| {
        let index = blocks.partition_point(|block| block.range.end <= offset);
        let block = blocks.get(index).filter(|block| block.range.start <= offset)?;
        Some((block, Gap { mouth: range.start, index }))
    };
    mouths(document).filter_map(holder).last()
}

/// The gap that is nearest to an offset, in the innermost mouth that holds it.
pub fn gap_at(document: &Document, offset: usize) -> Gap {
    let holds = |mouth: &&Mouth| (mouth.range.start..=mouth.range.end).contains(&offset);
    let mouth = mouths(document).filter(holds).last().unwrap_or(document.top());
    Gap { mouth: mouth.range.start, index: mouth.blocks.partition_point(|block| block.range.start < offset) }
}

/// How many neighbouring statements a range covers.
pub fn count_statements(document: &Document, range: &Range<usize>) -> usize {
    let blocks = statement_at(document, range.start)
        .and_then(|(_, gap)| mouth(document, gap)?.blocks.get(gap.index..));
    blocks.unwrap_or_default().iter().take_while(|block| block.range.end <= range.end).count()
}

/// The bytes of some neighbouring blocks.
pub fn span(blocks: &[CodeBlock]) -> Option<Range<usize>> {
    Some(blocks.first()?.range.start..blocks.last()?.range.end)
}

/// The first byte on a line that is not a space. Lines count from 1.
pub fn start_of_line(text: &str, line: usize) -> usize {
    let start: usize = text.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
    start_of_line_at(text, start)
}

/// The first byte that is not a space, on the line that holds an offset.
pub fn start_of_line_at(text: &str, offset: usize) -> usize {
    let start = text[..text.floor_char_boundary(offset)].rfind('\n').map_or(0, |end| end + 1);
    text.len() - text[start..].trim_start_matches([' ', '\t', '\u{feff}']).len()
}

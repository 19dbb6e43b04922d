//! The keyboard's place among the blocks.

use super::figures::{Figure, FigureKind, Handle, SlotLook};
use super::lookup;
use super::paint::FigurePainter;
use super::script::ScriptPane;
use crate::app::workshop::theme;
use crate::media::device::Key;
use crate::media::scene::Rect;
use crate::tools::syntax::blocks::{CodeBlock, Document, Filling, Gap, Socket};

/// How many statements Page Up and Page Down pass.
const PAGE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum BlockCursor {
    /// A bar between statements. Those between it and `anchor`, an index in the same mouth, are selected.
    Bar { gap: Gap, anchor: usize },
    /// A socket, a reporter or a +.
    Part(Handle),
}

impl BlockCursor {
    pub fn at(gap: Gap) -> Self {
        Self::Bar { gap, anchor: gap.index }
    }

    /// At the first statement of the line that holds an offset.
    pub fn near(document: &Document, offset: usize) -> Self {
        let start = lookup::start_of_line_at(document.text(), offset);
        match lookup::statement_at(document, start) {
            Some((block, above)) => Self::at_statement(block, above),
            None => Self::at(lookup::gap_at(document, offset)),
        }
    }

    /// Where a click on something leaves it.
    pub fn on(handle: &Handle, document: &Document) -> Self {
        let start = match handle {
            Handle::Slot(_) | Handle::Add(_) => return Self::Part(handle.clone()),
            Handle::Remove(socket) => return Self::Part(Handle::Slot(socket.clone())),
            Handle::Block(range) if lookup::socket_under(document, range).is_some() => {
                return Self::Part(handle.clone());
            }
            Handle::Block(range) => range.start,
            Handle::Fold(start) => *start,
        };
        match lookup::statement_at(document, start) {
            Some((block, above)) => Self::at_statement(block, above),
            None => Self::at(lookup::gap_at(document, start)),
        }
    }

    /// At what the statement that has just been placed at an offset needs next: its first hole, or its mouth.
    pub fn in_new(document: &Document, offset: usize) -> Self {
        let Some((block, above)) = lookup::statement_at(document, offset) else {
            return Self::at(lookup::gap_at(document, offset));
        };
        match block.walk().flat_map(CodeBlock::sockets).find(|socket| socket.filling == Filling::Hole) {
            Some(hole) => Self::Part(Handle::Slot(hole.range.clone())),
            None => Self::at_statement(block, above),
        }
    }

    /// On the innermost socket at an offset, or on its reporter.
    pub fn in_socket(document: &Document, offset: usize) -> Self {
        let holds = |socket: &&Socket| (socket.range.start..=socket.range.end).contains(&offset);
        match document.walk().flat_map(CodeBlock::sockets).filter(holds).last() {
            Some(socket) => Self::Part(match socket.block() {
                Some(reporter) => Handle::Block(reporter.range.clone()),
                None => Handle::Slot(socket.range.clone()),
            }),
            None => Self::near(document, offset),
        }
    }

    /// Selects some statements, from the one at an offset.
    pub fn round(document: &Document, offset: usize, count: usize) -> Self {
        let Some((_, above)) = lookup::statement_at(document, offset) else {
            return Self::near(document, offset);
        };
        let length = lookup::mouth(document, above).map_or(0, |mouth| mouth.blocks.len());
        Self::Bar { gap: Gap { index: length.min(above.index + count), ..above }, anchor: above.index }
    }

    /// Just under a statement's first row.
    fn at_statement(block: &CodeBlock, above: Gap) -> Self {
        Self::at(match block.mouths().next() {
            Some(mouth) => Gap { mouth: mouth.range.start, index: 0 },
            None => Gap { index: above.index + 1, ..above },
        })
    }

    /// What a command acts on: the selection, or else the block that the cursor is on or just under.
    pub fn subject<'a>(&self, document: &'a Document) -> &'a [CodeBlock] {
        let alone = |block: Option<&'a CodeBlock>| block.map(std::slice::from_ref).unwrap_or_default();
        match self {
            Self::Bar { gap, anchor } => {
                let (first, end) = (gap.index.min(*anchor), gap.index.max(*anchor));
                if end == 0 {
                    return alone(lookup::owner_of_mouth(document, *gap));
                }
                let blocks = lookup::mouth(document, *gap).map_or(&[][..], |mouth| &mouth.blocks);
                blocks.get(first.min(end - 1)..end).unwrap_or_default()
            }
            Self::Part(handle) => alone(lookup::owner(document, handle)),
        }
    }

    /// The socket that it is on, or that its reporter lies in.
    pub fn socket<'a>(&self, document: &'a Document) -> Option<&'a Socket> {
        match self {
            Self::Part(Handle::Slot(range)) => lookup::socket(document, range),
            Self::Part(Handle::Block(range)) => lookup::socket_under(document, range),
            _ => None,
        }
    }

    /// Where a new statement would go.
    pub fn gap(&self, document: &Document) -> Gap {
        match self {
            Self::Bar { gap, .. } => *gap,
            Self::Part(_) => match Self::near(document, self.offset(document)) {
                Self::Bar { gap, .. } => gap,
                Self::Part(_) => lookup::gap_at(document, self.offset(document)),
            },
        }
    }

    /// Its place in the text.
    pub fn offset(&self, document: &Document) -> usize {
        match self {
            Self::Part(Handle::Block(range) | Handle::Slot(range) | Handle::Remove(range)) => range.start,
            Self::Part(Handle::Add(offset) | Handle::Fold(offset)) => *offset,
            Self::Bar { gap, .. } => self.subject(document).first().map_or(gap.mouth, |it| it.range.start),
        }
    }

    /// Where a key takes it, if the key is one that moves it. Shift selects within a mouth.
    pub fn moved(&self, key: Key, shift: bool, script: &ScriptPane) -> Option<Self> {
        if let (Self::Bar { gap, anchor }, Key::Up | Key::Down, true) = (self, key, shift) {
            let length = lookup::mouth(&script.document, *gap)?.blocks.len();
            let index = if key == Key::Up { gap.index.saturating_sub(1) } else { length.min(gap.index + 1) };
            return Some(Self::Bar { gap: Gap { index, ..*gap }, anchor: *anchor });
        }
        let list = &script.figures.list;
        let here = self.position(script).unwrap_or(0);
        let (before, after) = (list[..here].iter().rev(), list.iter().skip(here + 1));
        let found = match key {
            Key::Up => before.filter_map(bar).next(),
            Key::Down => after.filter_map(bar).next(),
            Key::PageUp => before.filter_map(bar).take(PAGE).last(),
            Key::PageDown => after.filter_map(bar).take(PAGE).last(),
            Key::Home => list.iter().find_map(bar),
            Key::End => list.iter().rev().find_map(bar),
            Key::Left => before.filter_map(part).next(),
            Key::Tab if shift => before.filter_map(part).next(),
            Key::Right | Key::Tab => {
                self.first_part_of_subject(script).or_else(|| after.filter_map(part).next())
            }
            _ => return None,
        };
        Some(found.unwrap_or_else(|| self.clone()))
    }

    /// A bar marks the block above it, so that is the one to go into.
    fn first_part_of_subject(&self, script: &ScriptPane) -> Option<Self> {
        let marked = self.subject(&script.document).first().filter(|_| matches!(self, Self::Bar { .. }))?;
        let block = Some(Handle::Block(marked.range.clone()));
        script.figures.list.iter().skip_while(|figure| figure.handle() != block).skip(1).find_map(part)
    }

    /// Where it is among the figures.
    pub fn area(&self, script: &ScriptPane) -> Rect {
        let area = self.position(script).map(|index| script.figures.list[index].area).unwrap_or_default();
        Rect { h: area.h.min(script.metrics().row() * 2.0), ..area }
    }

    /// Marks its subject. This goes under the blocks.
    pub fn draw_subject(&self, painter: &mut FigurePainter, script: &ScriptPane) {
        for block in self.subject(&script.document) {
            if let Some((area, face)) = script.figures.block(&block.range) {
                painter.halo(area, face, script.metrics().px(2.0), theme::TEXT);
            }
        }
    }

    pub fn draw(&self, painter: &mut FigurePainter, script: &ScriptPane) {
        let Some(figure) = script.figures.list.iter().find(|figure| self.is_on(figure)) else { return };
        match self {
            Self::Part(_) => painter.ring(figure.area, theme::GLOW),
            Self::Bar { .. } => painter.bar(figure.area, theme::GLOW),
        }
    }

    /// The number of its figure. In a folded script, that is its subject's.
    fn position(&self, script: &ScriptPane) -> Option<usize> {
        let list = &script.figures.list;
        list.iter().position(|figure| self.is_on(figure)).or_else(|| {
            let subject = Handle::Block(self.subject(&script.document).first()?.range.clone());
            list.iter().position(|figure| figure.handle().as_ref() == Some(&subject))
        })
    }

    fn is_on(&self, figure: &Figure) -> bool {
        match (self, &figure.kind) {
            (Self::Bar { gap, .. }, FigureKind::Gap(other)) => gap == other,
            (Self::Part(handle), _) => figure.handle().as_ref() == Some(handle),
            _ => false,
        }
    }
}

fn bar(figure: &Figure) -> Option<BlockCursor> {
    match figure.kind {
        FigureKind::Gap(gap) => Some(BlockCursor::at(gap)),
        _ => None,
    }
}

fn part(figure: &Figure) -> Option<BlockCursor> {
    let is_stop = match &figure.kind {
        FigureKind::Slot(face) => face.look != SlotLook::Covered,
        FigureKind::Block(face) => face.shape.is_value(),
        FigureKind::Add { .. } => true,
        _ => false,
    };
    figure.handle().filter(|_| is_stop).map(BlockCursor::Part)
}

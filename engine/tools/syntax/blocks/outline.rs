//! Blocks as lines of text, in the notation of Scratch's forums.

use super::{BlockPart, BlockShape, CodeBlock, Entry, Filling, Socket};
use crate::host::files::text;

const INDENT: &str = "  ";

/// A line for each statement and note, with those in a mouth indented.
pub fn outline(blocks: &[CodeBlock]) -> Vec<String> {
    let mut lines = Vec::new();
    blocks.iter().for_each(|block| add_lines(block, 0, &mut lines));
    lines
}

fn add_lines(block: &CodeBlock, depth: usize, lines: &mut Vec<String>) {
    let prefix = match block.shape {
        BlockShape::Note => "// ",
        BlockShape::Raw => "?? ",
        _ if block.is_asleep => "~ ",
        _ => "",
    };
    for rows in block.rows.split_inclusive(|row| row.mouth.is_some()) {
        let parts = || rows.iter().flat_map(|row| &row.parts);
        let words = wording(parts());
        if !words.is_empty() || block.shape == BlockShape::Note {
            lines.push(format!("{}{prefix}{words}", INDENT.repeat(depth)).trim_end().to_owned());
        }
        let in_mouth = rows.iter().filter_map(|row| row.mouth.as_ref()).flat_map(|mouth| &mouth.blocks);
        for child in parts().flat_map(stacked_in).chain(in_mouth) {
            add_lines(child, depth + 1, lines);
        }
    }
}

impl CodeBlock {
    /// Its words and sockets on one line, without what is in its mouths: `change [score v] by (100)`.
    pub fn wording(&self) -> String {
        wording(self.parts())
    }

    /// The statements and notes that it holds, also by way of its reporters, in the order of the file.
    pub fn children(&self) -> Vec<&CodeBlock> {
        let in_mouths = self.mouths().flat_map(|mouth| &mouth.blocks);
        let mut children: Vec<_> = self.parts().flat_map(stacked_in).chain(in_mouths).collect();
        children.sort_by_key(|child| child.range.start);
        children
    }
}

fn stacked_in(part: &BlockPart) -> Vec<&CodeBlock> {
    match part {
        BlockPart::Note(note) => vec![note],
        BlockPart::Socket(socket) => socket.block().map(CodeBlock::children).unwrap_or_default(),
        _ => Vec::new(),
    }
}

fn wording<'a>(parts: impl Iterator<Item = &'a BlockPart>) -> String {
    let words = parts.filter_map(|part| match part {
        BlockPart::Words(words) => Some(words.clone()),
        BlockPart::Socket(socket) => Some(socket_wording(socket)),
        BlockPart::Note(_) | BlockPart::Add(_) => None,
    });
    words.collect::<Vec<_>>().join(" ")
}

fn socket_wording(socket: &Socket) -> String {
    let shown = match &socket.filling {
        Filling::Block(block) if block.shape == BlockShape::Boolean => format!("<{}>", block.wording()),
        Filling::Block(block) => format!("({})", block.wording()),
        Filling::Hole if socket.entry == Entry::Boolean => "<>".to_owned(),
        Filling::Hole => "()".to_owned(),
        Filling::Number(number) => format!("({number})"),
        Filling::Text(words) | Filling::Word(words) if !socket.choices.is_empty() => format!("[{words} v]"),
        Filling::Text(words) => format!("[{words}]"),
        Filling::Word(words) => match socket.entry {
            Entry::Comment | Entry::Lua => words.clone(),
            Entry::Key => format!("[{words}]"),
            _ => format!("({words})"),
        },
    };
    text::harmless(&shown)
}

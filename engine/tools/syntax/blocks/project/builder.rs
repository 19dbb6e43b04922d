//! Puts one block together, part by part.

use std::ops::Range;
use std::sync::Arc;

use super::Projector;
use crate::host::files::text;
use crate::host::script::api::Scope;
use crate::tools::syntax::blocks::{
    Addition, BlockPart, BlockRow, BlockShape, Category, CodeBlock, Entry, Filling, Mouth, Purpose, Socket,
    SocketChoice,
};

pub struct BlockBuilder(CodeBlock);

impl BlockBuilder {
    pub fn new(shape: BlockShape, category: Category, tooltip: impl Into<Arc<str>>) -> Self {
        Self(CodeBlock {
            shape,
            category,
            range: 0..0,
            tooltip: tooltip.into(),
            rows: vec![BlockRow::default()],
            is_asleep: false,
            sleep_depth: 0,
            scope: Scope::Anywhere,
            purpose: Purpose::Other,
        })
    }

    pub fn purpose(mut self, purpose: Purpose) -> Self {
        self.0.purpose = purpose;
        self
    }

    pub fn scope(mut self, scope: Scope) -> Self {
        self.0.scope = scope;
        self
    }

    pub fn words(self, words: &str) -> Self {
        if words.is_empty() { self } else { self.part(BlockPart::Words(text::harmless(words))) }
    }

    pub fn socket(self, socket: Socket) -> Self {
        self.part(BlockPart::Socket(socket))
    }

    pub fn sockets(self, sockets: impl IntoIterator<Item = Socket>) -> Self {
        sockets.into_iter().fold(self, Self::socket)
    }

    pub fn addition(self, offset: usize, choices: Vec<SocketChoice>) -> Self {
        if choices.is_empty() { self } else { self.part(BlockPart::Add(Addition { offset, choices })) }
    }

    /// Adds the comments in a range that no other block holds.
    pub fn notes(self, projector: &Projector, range: Range<usize>) -> Self {
        let notes = projector.take_comments(range).into_iter().map(|comment| note(projector, comment));
        notes.map(BlockPart::Note).fold(self, Self::part)
    }

    pub fn new_row(mut self) -> Self {
        self.0.rows.push(BlockRow::default());
        self
    }

    pub fn mouth(mut self, mouth: Mouth) -> Self {
        if let Some(row) = self.0.rows.last_mut() {
            row.mouth = Some(mouth);
        }
        self.new_row()
    }

    /// Any comment inside it that has found no better place joins its first row.
    pub fn finish(mut self, projector: &Projector, range: Range<usize>) -> CodeBlock {
        let notes =
            projector.take_comments(range.clone()).into_iter().map(|comment| note(projector, comment));
        self.0.rows[0].parts.extend(notes.map(BlockPart::Note));
        self.0.rows.retain(|row| !row.parts.is_empty() || row.mouth.is_some());
        let sleep_depth = projector.sleep_depth;
        CodeBlock { range, is_asleep: sleep_depth > 0, sleep_depth, ..self.0 }
    }

    fn part(mut self, part: BlockPart) -> Self {
        if let Some(row) = self.0.rows.last_mut() {
            row.parts.push(part);
        }
        self
    }
}

pub fn socket(range: Range<usize>, entry: Entry, filling: Filling) -> Socket {
    Socket {
        range,
        entry,
        filling,
        choices: Arc::default(),
        default: None,
        echoes: Vec::new(),
        parameters: None,
        removal: None,
    }
}

/// A socket that shows its bytes as they are.
pub fn word(projector: &Projector, range: Range<usize>, entry: Entry) -> Socket {
    let shown = shown_lines(projector, &range);
    socket(range, entry, Filling::Word(shown))
}

/// The pill of a local or a parameter.
pub fn new_name(projector: &Projector, range: Range<usize>) -> Socket {
    let uses = projector.local_at(range.start).and_then(|local| projector.uses.get(&local));
    Socket { echoes: uses.cloned().unwrap_or_default(), ..word(projector, range, Entry::NewName) }
}

pub fn note(projector: &Projector, range: Range<usize>) -> CodeBlock {
    let comment = projector.slice(&range);
    let inside = long_brackets(comment.trim_start_matches('-')).filter(|_| comment.starts_with("--["));
    let words = match inside {
        Some(inside) => range.start + 2 + inside.start..range.start + 2 + inside.end,
        None => {
            let words = comment.trim_start_matches('-');
            range.end - words.strip_prefix(' ').unwrap_or(words).len()..range.end
        }
    };
    let builder = BlockBuilder::new(BlockShape::Note, Category::Notes, "A note for people. It does nothing.");
    builder.socket(word(projector, words, Entry::Comment)).finish(projector, range)
}

pub fn raw(projector: &Projector, range: Range<usize>) -> CodeBlock {
    projector.take_comments(range.clone());
    let builder =
        BlockBuilder::new(BlockShape::Raw, Category::Notes, "This is not Lua yet. Mend it as text.");
    builder.socket(word(projector, range.clone(), Entry::Lua)).finish(projector, range)
}

/// What is between the brackets of `[==[text]==]`.
pub fn long_brackets(source: &str) -> Option<Range<usize>> {
    let after_level = source.strip_prefix('[')?.trim_start_matches('=').strip_prefix('[')?;
    let width = source.len() - after_level.len();
    let closer = source[..width].replace('[', "]");
    after_level.ends_with(&closer).then(|| width..source.len() - width)
}

/// Some bytes of the file as safe lines, without the marks that put them to sleep.
pub fn shown_lines(projector: &Projector, range: &Range<usize>) -> String {
    let source = projector.shared.text[range.clone()].replace("\r\n", "\n").replace('\r', "\n");
    let mut lines: Vec<_> = source.split('\n').collect();
    for line in &mut lines[1..] {
        for _ in 0..projector.sleep_depth {
            if let Some(rest) = line.trim_start().strip_prefix(crate::tools::syntax::blocks::SLEEP_MARK) {
                *line = rest.strip_prefix(' ').unwrap_or(rest);
            }
        }
    }
    text::harmless_lines(&lines.join("\n"))
}

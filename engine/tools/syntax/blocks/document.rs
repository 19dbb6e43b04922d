//! One file's text, with its blocks.

use std::ops::Range;
use std::sync::Arc;

use super::project::{self, Projection};
use super::{
    CodeBlock, Edit, EditRefusal, Edited, Mouth, PaletteBlock, Socket, SocketChoice, Vocabulary, edit,
    runnable, visible,
};
use crate::tools::syntax::Refusal;

/// A text and the blocks that show it. It never changes: an edit makes a new one.
///
/// The text is exactly the file's, with any byte order mark and its own line ends, and ranges count its bytes.
#[derive(Clone)]
pub struct Document {
    text: String,
    vocabulary: Arc<Vocabulary>,
    pub(super) projection: Projection,
    /// The plain values that reporters were dropped on, by the reporter's range.
    pub(super) covered_literals: Vec<(Range<usize>, String)>,
}

impl Document {
    /// A broken file has blocks too, some of them raw. Only one that is over a limit is refused.
    pub fn new(text: impl Into<String>, vocabulary: &Arc<Vocabulary>) -> Result<Self, Refusal> {
        let text = text.into();
        let projection = project::file(&text, vocabulary)?;
        Ok(Self { text, vocabulary: vocabulary.clone(), projection, covered_literals: Vec::new() })
    }

    pub fn empty(vocabulary: &Arc<Vocabulary>) -> Self {
        Self::new("", vocabulary).expect("an empty text is under every limit")
    }

    /// The same text in other words. It still knows what its reporters were dropped on.
    pub fn reworded(&self, vocabulary: &Arc<Vocabulary>) -> Result<Self, Refusal> {
        Ok(Self { covered_literals: self.covered_literals.clone(), ..Self::new(self.text(), vocabulary)? })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn vocabulary(&self) -> &Arc<Vocabulary> {
        &self.vocabulary
    }

    /// The whole file, as a mouth.
    pub fn top(&self) -> &Mouth {
        &self.projection.top
    }

    /// The top-level blocks, in the order of the file.
    pub fn blocks(&self) -> &[CodeBlock] {
        &self.top().blocks
    }

    /// Every block at any depth, each before those inside it.
    pub fn walk(&self) -> impl Iterator<Item = &CodeBlock> {
        self.blocks().iter().flat_map(CodeBlock::walk)
    }

    /// A refused edit changes nothing.
    pub fn apply(&self, edit: &Edit) -> Result<Edited, EditRefusal> {
        edit::apply(self, edit)
    }

    /// The Lua of a reporter or of neighbouring statements, awake and without indentation.
    pub fn lua_of(&self, range: Range<usize>) -> String {
        edit::lua_of(self, &range)
    }

    /// A socket's drop-down. One that has none of its own gets the variables in scope.
    pub fn choices(&self, socket: &Socket) -> Vec<SocketChoice> {
        visible::choices(self, socket)
    }

    /// A line for the console that runs one of this document's blocks. A hat runs what is under it.
    pub fn runnable(&self, block: &CodeBlock) -> Result<String, EditRefusal> {
        runnable::of_block(self, block)
    }

    /// Like [`Self::runnable`], for any part of the text.
    pub fn runnable_text(&self, range: Range<usize>) -> Result<String, EditRefusal> {
        runnable::of_text(self, &range)
    }

    /// Like [`Self::runnable`], for a block of the palette.
    pub fn runnable_offer(&self, offered: &PaletteBlock) -> Result<String, EditRefusal> {
        runnable::of_offer(self, offered)
    }
}

//! One file's text, with its blocks.

use std::sync::Arc;

use super::project::{self, Projection};
use super::{CodeBlock, Mouth, Vocabulary};
use crate::tools::syntax::Refusal;

/// A text and the blocks that show it. It never changes: an edit makes a new one.
///
/// The text is exactly the file's, with any byte order mark and its own line ends, and ranges count its bytes.
pub struct Document {
    text: String,
    vocabulary: Arc<Vocabulary>,
    pub(super) projection: Projection,
}

impl Document {
    /// A broken file has blocks too, some of them raw. Only one that is over a limit is refused.
    pub fn new(text: impl Into<String>, vocabulary: &Arc<Vocabulary>) -> Result<Self, Refusal> {
        let text = text.into();
        let projection = project::file(&text, vocabulary)?;
        Ok(Self { text, vocabulary: vocabulary.clone(), projection })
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
}

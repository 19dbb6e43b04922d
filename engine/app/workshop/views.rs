//! The two views of a file, of which one shows.

use std::sync::Arc;

use super::blocks::BlocksView;
use super::text::TextView;
use super::view::{FileView, ViewAreas};
use crate::tools::syntax::blocks::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewKind {
    Blocks,
    Text,
}

impl ViewKind {
    pub fn other(self) -> Self {
        if self == Self::Blocks { Self::Text } else { Self::Blocks }
    }
}

/// Only the view that shows is kept up to date. The other catches up when its turn comes.
pub struct ViewPair {
    pub blocks: BlocksView,
    text: TextView,
    shown: ViewKind,
    areas: Option<ViewAreas>,
    /// Why the text shows though blocks were wanted.
    refusal: Option<String>,
}

impl ViewPair {
    pub fn new(vocabulary: Arc<Vocabulary>) -> Self {
        let blocks = BlocksView::new(vocabulary.clone());
        Self { blocks, text: TextView::new(vocabulary), shown: ViewKind::Blocks, areas: None, refusal: None }
    }

    pub fn shown(&self) -> ViewKind {
        self.shown
    }

    pub fn refusal(&self) -> Option<&str> {
        self.refusal.as_deref()
    }

    pub fn current(&self) -> &dyn FileView {
        match self.shown {
            ViewKind::Blocks => &self.blocks,
            ViewKind::Text => &self.text,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn FileView {
        match self.shown {
            ViewKind::Blocks => &mut self.blocks,
            ViewKind::Text => &mut self.text,
        }
    }

    pub fn set_vocabulary(&mut self, vocabulary: Arc<Vocabulary>) {
        self.blocks.set_vocabulary(vocabulary.clone());
        self.text.set_vocabulary(vocabulary);
    }

    pub fn place(&mut self, areas: ViewAreas) {
        if self.areas.replace(areas) != Some(areas) {
            self.blocks.place(areas);
            self.text.place(areas);
        }
    }

    /// Shows a text in the wanted view, or as text if it cannot be blocks.
    pub fn show(&mut self, wanted: ViewKind, text: &str, cursor: usize) {
        let cursor = text.floor_char_boundary(cursor);
        self.refusal = None;
        self.shown = wanted;
        if wanted == ViewKind::Blocks {
            self.blocks.show(text, cursor);
            self.refusal = self.blocks.refusal();
        }
        if wanted == ViewKind::Text || self.refusal.is_some() {
            self.shown = ViewKind::Text;
            self.text.show(text, cursor);
        }
    }

    /// Like [`Self::show`], and draws the eye to the cursor.
    pub fn show_at(&mut self, wanted: ViewKind, text: &str, cursor: usize) {
        self.show(wanted, text, cursor);
        self.current_mut().go_to(text.floor_char_boundary(cursor));
    }
}

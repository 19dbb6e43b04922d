//! What the user means, whether it came by the pointer, a key or a menu.

use std::ops::Range;

use super::figures::Handle;
use crate::app::workshop::view::ViewRequest;
use crate::media::scene::Spot;
use crate::tools::syntax::blocks::{Category, Edit};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    Edit(Edit),
    /// A click, or Enter: it runs a block, types in a socket, or opens a drop-down.
    Use(Handle),
    /// Opens the menu of what can be done at the cursor. It opens at the pointer, if that asked for it.
    OfferCommands(Option<Spot>),
    /// Opens the list of blocks that can go at the cursor.
    OfferBlocks,
    Ask(Question),
    /// Runs the palette's block with this number.
    Try(usize),
    Copy(Range<usize>),
    Cut(Range<usize>),
    /// Folds every script, or unfolds them all.
    FoldAll(bool),
    /// One step in or out. A step of 0 goes back to the first size.
    Zoom(i32),
    SearchPalette,
    Request(ViewRequest),
}

/// Something new, which needs a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Variable,
    Block,
}

impl Question {
    /// The one whose button heads a category of the palette.
    pub fn in_category(category: Category) -> Option<Self> {
        match category {
            Category::Variables => Some(Self::Variable),
            Category::MyBlocks => Some(Self::Block),
            _ => None,
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Variable => "Make a variable",
            Self::Block => "Make a block",
        }
    }
}

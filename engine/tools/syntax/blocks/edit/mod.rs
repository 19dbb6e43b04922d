//! Changes to a document's blocks, made as splices of its text.
//!
//! An edit takes a few steps on a [`Draft`]. After each the text is parsed again and its blocks are counted,
//! because a splice can parse and yet mean something else. At the end real Lua compiles it.

mod bindings;
mod draft;
mod insertion;
mod making;
mod parcel;
mod refusal;
mod sleep;
mod sockets;
mod splice;
mod stacks;
mod typing;
mod unfold;

use std::ops::Range;

use super::{Document, SocketChoice};
use draft::Draft;
pub(super) use parcel::lua_of;
pub use refusal::EditRefusal;
pub(super) use refusal::quote;
pub use splice::Splice;

/// A place between two statements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gap {
    /// Where the mouth's range starts.
    pub mouth: usize,
    /// How many of its blocks are above.
    pub index: usize,
}

/// What is dropped.
#[derive(Clone, Debug, PartialEq)]
pub enum Cargo {
    /// New statements, or one expression.
    Lua(String),
    /// Neighbouring statements and notes of the document, or one reporter.
    Moved(Range<usize>),
}

/// One change, and so one step to undo. Its gaps and ranges are those of the document before it.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Blocks that cannot run in the gap sleep there.
    Place {
        cargo: Cargo,
        gap: Gap,
    },
    /// Places a block, and moves the stack below the gap into its mouth.
    Wrap {
        cargo: Cargo,
        gap: Gap,
    },
    /// A reporter that was in the socket is left loose below the script.
    Fill {
        cargo: Cargo,
        socket: Range<usize>,
    },
    Type {
        socket: Range<usize>,
        text: String,
    },
    Choose {
        socket: Range<usize>,
        choice: SocketChoice,
    },
    /// Uses the small + at an offset.
    Add {
        offset: usize,
        choice: SocketChoice,
    },
    /// Uses a socket's small −.
    Remove {
        socket: Range<usize>,
    },
    Delete(Range<usize>),
    Duplicate(Range<usize>),
    /// Switches blocks off, or on again.
    Toggle(Range<usize>),
    MakeVariable(String),
    /// A name, which may be followed by those of its inputs in brackets.
    MakeBlock(String),
}

/// The outcome of an edit.
pub struct Edited {
    pub document: Document,
    /// In order. Each counts its offset in the text that the one before it left.
    pub splices: Vec<Splice>,
    /// Where the change is in the new text.
    pub focus: usize,
    /// A sentence about something that the user may not have meant.
    pub warning: Option<String>,
    /// Where the moved blocks used to start.
    moved_from: Option<usize>,
}

impl Edited {
    /// Where an offset of the old text is now, unless its bytes are gone.
    pub fn carry(&self, offset: usize) -> Option<usize> {
        let carried = self.splices.iter().try_fold(offset, |offset, splice| splice.carry(offset));
        if self.moved_from == Some(offset) { Some(self.focus) } else { carried }
    }
}

pub(super) fn apply(document: &Document, edit: &Edit) -> Result<Edited, EditRefusal> {
    let mut whole_draft = Draft::of(document);
    let draft = &mut whole_draft;
    let focus = match edit {
        Edit::Place { cargo, gap } => stacks::place(draft, cargo, *gap),
        Edit::Wrap { cargo, gap } => stacks::wrap(draft, cargo, *gap),
        Edit::Fill { cargo, socket } => sockets::fill(draft, cargo, socket),
        Edit::Type { socket, text } => typing::type_in(draft, socket, text),
        Edit::Choose { socket, choice } => sockets::choose(draft, socket, choice),
        Edit::Add { offset, choice } => sockets::add(draft, *offset, choice),
        Edit::Remove { socket } => sockets::remove(draft, socket),
        Edit::Delete(range) => stacks::delete(draft, range),
        Edit::Duplicate(range) => stacks::duplicate(draft, range),
        Edit::Toggle(range) => sleep::toggle(draft, range),
        Edit::MakeVariable(name) => making::variable(draft, name),
        Edit::MakeBlock(name) => making::block(draft, name),
    }?;
    let moved_from = match edit {
        Edit::Place { cargo: Cargo::Moved(range), .. } => Some(range.start),
        _ => None,
    };
    let mut edited = Edited { moved_from, ..whole_draft.finish(focus)? };
    edited.warning = bindings::warning(document, &edited).or(edited.warning);
    Ok(edited)
}

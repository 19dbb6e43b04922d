//! Blocks as plain data, which a renderer can lay out without knowing Lua. All of their text is safe to show.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;

use crate::host::script::api::Scope;

/// One statement, expression or comment.
///
/// It is drawn as its rows, from top to bottom. A block of any shape may have mouths: a reporter that takes a
/// function has one too.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeBlock {
    pub shape: BlockShape,
    pub category: Category,
    /// Its bytes in the file.
    pub range: Range<usize>,
    pub tooltip: Arc<str>,
    pub rows: Vec<BlockRow>,
    /// Whether it is switched off, by itself or with a block round it.
    pub is_asleep: bool,
    /// How many marks of sleep each of its lines has.
    pub(super) sleep_depth: usize,
    /// Where it may run, leaving aside the blocks inside it.
    pub scope: Scope,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockShape {
    /// Starts a script, which is in its mouth.
    Hat,
    Statement,
    /// A statement with one or more mouths.
    CBlock,
    /// A statement that nothing can follow.
    Cap,
    Reporter,
    Boolean,
    /// A function as a value.
    Ring,
    /// A comment.
    Note,
    /// Text that cannot be parsed.
    Raw,
}

/// A block's colour, and its heading in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Events,
    Rules,
    Control,
    Piece,
    Board,
    Game,
    Looks,
    Sound,
    Sensing,
    Operators,
    Variables,
    Lists,
    MyBlocks,
    Setup,
    Notes,
}

/// What an edit must know about a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Other,
    /// It makes names for the statements below it.
    Declares,
    Returns,
    LeavesLoop,
    /// It only holds a reporter that lies loose. Draw the reporter alone.
    HoldsReporter,
}

/// Parts from left to right, and then perhaps a mouth. The last row of a block may have a mouth too.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BlockRow {
    pub parts: Vec<BlockPart>,
    pub mouth: Option<Mouth>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlockPart {
    Words(String),
    Socket(Socket),
    /// A comment in the middle of a statement.
    Note(CodeBlock),
    /// A small +.
    Add(Addition),
}

/// A stack of statements and notes, inside a block or as the whole file.
#[derive(Clone, Debug, PartialEq)]
pub struct Mouth {
    /// All the bytes between the word that opens it and the word that closes it.
    pub range: Range<usize>,
    pub kind: MouthKind,
    pub setting: Setting,
    /// Whether there is a loop to leave from here.
    pub is_in_loop: bool,
    pub blocks: Vec<CodeBlock>,
    /// How many marks of sleep it has from the blocks round it.
    pub(super) sleep_depth: usize,
    pub(super) is_whole_file: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouthKind {
    Plain,
    Loop,
    Function,
}

/// When the statements of a mouth run, which decides what they may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    TopLevel,
    Handler,
    Rule,
    /// A function that anything may call.
    Helper,
}

/// A place in a block that holds a value or a name.
#[derive(Clone, Debug, PartialEq)]
pub struct Socket {
    pub range: Range<usize>,
    pub entry: Entry,
    pub filling: Filling,
    /// Its drop-down, if there are any.
    pub choices: Arc<[SocketChoice]>,
    /// The Lua that is left when a reporter is pulled out. With none, a hole is left.
    pub default: Option<String>,
    /// Other places that say the same, and change with it.
    pub echoes: Vec<Range<usize>>,
    /// The parameters that a choice rewrites.
    pub parameters: Option<Range<usize>>,
    /// What its small − removes, if it has one.
    pub removal: Option<Range<usize>>,
}

/// What a socket is meant for, which decides how typed text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Number,
    Text,
    /// Several lines, in a fixed-width font.
    LongText,
    Boolean,
    /// A number if it looks like one, and otherwise text.
    Any,
    /// A name that the block makes. Draw it as a pill, from which reporters are dragged.
    NewName,
    /// The name of a field or a label.
    Key,
    /// The variable that is set.
    Target,
    Comment,
    /// Lua, as it is typed.
    Lua,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Filling {
    Number(String),
    /// Without its quotes. It has line breaks only as [`Entry::LongText`].
    Text(String),
    /// A name, `true`, `false`, `nil`, a comment or plain Lua. The last two may have line breaks.
    Word(String),
    Hole,
    Block(Box<CodeBlock>),
}

/// One line of a drop-down.
#[derive(Clone, Debug, PartialEq)]
pub struct SocketChoice {
    pub label: String,
    pub lua: String,
    pub tooltip: Arc<str>,
    /// For an event or a rule, the parameters of its function.
    pub parameters: Option<String>,
}

/// Something optional that a block lacks: an argument, an entry of a table, or an `else`.
#[derive(Clone, Debug, PartialEq)]
pub struct Addition {
    /// Where the Lua of a choice goes.
    pub offset: usize,
    /// There is at least one.
    pub choices: Vec<SocketChoice>,
}

impl Category {
    pub fn title(self) -> &'static str {
        match self {
            Self::Events => "Events",
            Self::Rules => "Rules",
            Self::Control => "Control",
            Self::Piece => "Piece",
            Self::Board => "Board",
            Self::Game => "Game",
            Self::Looks => "Looks",
            Self::Sound => "Sound",
            Self::Sensing => "Sensing",
            Self::Operators => "Operators",
            Self::Variables => "Variables",
            Self::Lists => "Lists",
            Self::MyBlocks => "My blocks",
            Self::Setup => "Set-up",
            Self::Notes => "Notes",
        }
    }
}

impl BlockShape {
    pub fn name(self) -> &'static str {
        match self {
            Self::Hat => "hat",
            Self::Statement => "statement",
            Self::CBlock => "c-block",
            Self::Cap => "cap",
            Self::Reporter => "reporter",
            Self::Boolean => "boolean",
            Self::Ring => "ring",
            Self::Note => "note",
            Self::Raw => "raw",
        }
    }

    /// Whether it goes in a socket, and not in a stack.
    pub fn is_value(self) -> bool {
        matches!(self, Self::Reporter | Self::Boolean | Self::Ring)
    }
}

impl Setting {
    pub fn allows(self, scope: Scope) -> bool {
        match self {
            Self::TopLevel => matches!(scope, Scope::Declaring | Scope::Anywhere),
            Self::Handler => scope != Scope::Declaring,
            Self::Rule => matches!(scope, Scope::Reading | Scope::Anywhere),
            Self::Helper => true,
        }
    }
}

impl CodeBlock {
    pub fn parts(&self) -> impl Iterator<Item = &BlockPart> {
        self.rows.iter().flat_map(|row| &row.parts)
    }

    /// Its own sockets, without those of the blocks inside it.
    pub fn sockets(&self) -> impl Iterator<Item = &Socket> {
        self.parts().filter_map(|part| match part {
            BlockPart::Socket(socket) => Some(socket),
            _ => None,
        })
    }

    pub fn mouths(&self) -> impl Iterator<Item = &Mouth> {
        self.rows.iter().filter_map(|row| row.mouth.as_ref())
    }

    /// The reporters, notes and statements that are directly inside it.
    pub fn inner(&self) -> impl Iterator<Item = &CodeBlock> {
        let in_parts = self.parts().filter_map(|part| match part {
            BlockPart::Socket(socket) => socket.block(),
            BlockPart::Note(note) => Some(note),
            _ => None,
        });
        in_parts.chain(self.mouths().flat_map(|mouth| &mouth.blocks))
    }

    /// Whether it and everything in it may run in a mouth.
    pub fn fits(&self, mouth: &Mouth) -> bool {
        self.fits_in(mouth.setting, mouth.is_in_loop)
    }

    pub(super) fn fits_in(&self, setting: Setting, is_in_loop: bool) -> bool {
        let has_a_way_out = is_in_loop || self.purpose != Purpose::LeavesLoop;
        // A function's body runs at another time, and a block that is switched off does not run at all.
        let mouth_fits = |mouth: &Mouth| {
            let mut running = mouth.blocks.iter().filter(|block| block.sleep_depth == mouth.sleep_depth);
            mouth.kind == MouthKind::Function
                || running.all(|block| block.fits_in(setting, is_in_loop || mouth.kind == MouthKind::Loop))
        };
        has_a_way_out
            && setting.allows(self.scope)
            && self.sockets().filter_map(Socket::block).all(|block| block.fits_in(setting, is_in_loop))
            && self.mouths().all(mouth_fits)
    }

    /// Itself, and then every block inside it at any depth.
    pub fn walk(&self) -> impl Iterator<Item = &CodeBlock> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let block = waiting.pop()?;
            let first_inner = waiting.len();
            waiting.extend(block.inner());
            waiting[first_inner..].reverse();
            Some(block)
        })
    }
}

impl Mouth {
    /// Whether it is the whole file.
    pub fn is_top(&self) -> bool {
        self.is_whole_file
    }
}

impl Socket {
    /// The reporter in it.
    pub fn block(&self) -> Option<&CodeBlock> {
        match &self.filling {
            Filling::Block(block) => Some(block),
            _ => None,
        }
    }

    pub fn takes_reporters(&self) -> bool {
        matches!(self.entry, Entry::Number | Entry::Text | Entry::LongText | Entry::Boolean | Entry::Any)
    }
}

impl SocketChoice {
    pub(super) fn new(label: &str, lua: impl Into<String>, tooltip: &str) -> Self {
        let label = crate::host::files::text::harmless(label);
        Self { label, lua: lua.into(), tooltip: tooltip.into(), parameters: None }
    }
}

//! Turns a text into blocks.

mod bindings;
mod builder;
mod calls;
mod expressions;
mod names;
mod stacks;
mod statements;
mod tables;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use emmylua_parser::{LuaAstNode, LuaExpr, LuaSyntaxNode, LuaTokenKind};

use super::{CodeBlock, Document, Entry, Mouth, MouthKind, Purpose, Setting, Socket, Vocabulary};
use crate::tools::syntax::{Limit, Refusal, Scopes, Tree, Variable};
pub use bindings::{BoundName, FileBindings};
pub use names::FileNames;

/// Blocks nest no deeper, so whatever walks them may recurse.
const MAX_NESTING: usize = 100;
/// Each stretch of sleeping code is parsed by itself. Any beyond this many are shown as notes.
const MAX_SLEEPING_STRETCHES: usize = 1000;

/// A file's blocks, and what edits need to know of its syntax.
#[derive(Clone)]
pub struct Projection {
    pub top: Mouth,
    pub names: FileNames,
    pub bindings: FileBindings,
    /// The range of every expression, awake or asleep.
    pub expressions: Vec<Range<usize>>,
}

pub fn file(text: &str, vocabulary: &Vocabulary) -> Result<Projection, Refusal> {
    let code = text.trim_start_matches('\u{feff}');
    let start = text.len() - code.len();
    let tree = Tree::parse(code)?;
    let names = FileNames::of(&tree, vocabulary);
    let shared = Shared::new(text, vocabulary, &names);
    let projector = Projector::new(&shared, &tree, code, start, 0);
    let blocks = stacks::whole(&projector, Setting::TopLevel);
    if let Some(offset) = shared.too_deep_at.get() {
        return Err(Refusal { limit: Limit::Depth, line: Some(tree.line_at(offset - start)) });
    }
    let range = start..text.len();
    let top = Mouth {
        range,
        kind: MouthKind::Plain,
        setting: Setting::TopLevel,
        is_in_loop: false,
        blocks,
        sleep_depth: 0,
        is_whole_file: true,
    };
    let bindings = FileBindings::of(&projector.scopes, start);
    let expressions = shared.expressions.take();
    Ok(Projection { top, names, bindings, expressions })
}

/// Some statements, worded as they would be in a document.
pub fn snippet(lua: &str, document: &Document) -> Result<Vec<CodeBlock>, Refusal> {
    let tree = Tree::parse(lua)?;
    let shared = Shared::new(lua, document.vocabulary(), &document.projection.names);
    let blocks = stacks::whole(&Projector::new(&shared, &tree, lua, 0, 0), Setting::Helper);
    if shared.too_deep_at.get().is_some() {
        Err(Refusal { limit: Limit::Depth, line: None })
    } else {
        Ok(blocks)
    }
}

/// A socket that holds `lua`, if that is one expression.
pub fn reporter(lua: &str, document: &Document) -> Option<Socket> {
    let blocks = snippet(&format!("return {lua}"), document).ok()?;
    let [statement] = &blocks[..] else { return None };
    let mut sockets = statement.sockets();
    // A text with escapes is typed as Lua, but is a value like any other.
    let is_value = |socket: &Socket| socket.takes_reporters() || socket.entry == Entry::Lua;
    let is_answer = statement.purpose == Purpose::Returns;
    sockets.next().filter(|socket| is_answer && socket.range.len() == lua.len() && is_value(socket)).cloned()
}

/// What a file shares with the sleeping code in it.
struct Shared<'a> {
    text: &'a str,
    vocabulary: &'a Vocabulary,
    names: &'a FileNames,
    nesting: Cell<usize>,
    too_deep_at: Cell<Option<usize>>,
    stretches_left: Cell<usize>,
    /// Whether the mouth that is being read has a loop to leave.
    is_in_loop: Cell<bool>,
    expressions: RefCell<Vec<Range<usize>>>,
}

impl<'a> Shared<'a> {
    fn new(text: &'a str, vocabulary: &'a Vocabulary, names: &'a FileNames) -> Self {
        Self {
            text,
            vocabulary,
            names,
            nesting: Cell::new(0),
            too_deep_at: Cell::new(None),
            stretches_left: Cell::new(MAX_SLEEPING_STRETCHES),
            is_in_loop: Cell::new(false),
            expressions: RefCell::default(),
        }
    }
}

/// Reads one tree: a file's, or that of a stretch of sleeping code. All of its ranges are the file's.
struct Projector<'a> {
    shared: &'a Shared<'a>,
    tree: &'a Tree,
    scopes: Scopes,
    /// The text of the tree, which begins at `start` in the file.
    code: &'a str,
    start: usize,
    /// How many times over this code is switched off.
    sleep_depth: usize,
    setting: Cell<Setting>,
    /// The ends of the comments that no block holds yet, by their starts.
    comments: RefCell<BTreeMap<usize, usize>>,
    /// Where each local is used.
    uses: HashMap<usize, Vec<Range<usize>>>,
}

impl<'a> Projector<'a> {
    fn new(shared: &'a Shared<'a>, tree: &'a Tree, code: &'a str, start: usize, sleep_depth: usize) -> Self {
        let scopes = Scopes::of(tree);
        let mut uses: HashMap<_, Vec<_>> = HashMap::new();
        for used in scopes.uses() {
            if let Variable::Local(index) = used.variable {
                let range = Range::<usize>::from(emmylua_parser::LuaAstToken::get_range(&used.name));
                uses.entry(index).or_default().push(range.start + start..range.end + start);
            }
        }
        let root = tree.root();
        let expressions = root.descendants::<LuaExpr>().map(|expression| tree.range(&expression));
        shared
            .expressions
            .borrow_mut()
            .extend(expressions.map(|range| range.start + start..range.end + start));
        let comments = tree.comments().iter().map(|comment| (comment.start + start, comment.end + start));
        let comments = RefCell::new(comments.collect());
        let setting = Cell::new(Setting::TopLevel);
        Self { shared, tree, scopes, code, start, sleep_depth, setting, comments, uses }
    }

    fn vocabulary(&self) -> &'a Vocabulary {
        self.shared.vocabulary
    }

    fn in_file(&self, range: impl Into<Range<usize>>) -> Range<usize> {
        let range = range.into();
        range.start + self.start..range.end + self.start
    }

    fn range(&self, node: &impl LuaAstNode) -> Range<usize> {
        self.in_file(self.tree.range(node))
    }

    fn slice(&self, range: &Range<usize>) -> &'a str {
        &self.code[range.start - self.start..range.end - self.start]
    }

    fn source(&self, node: &impl LuaAstNode) -> &'a str {
        self.slice(&self.range(node))
    }

    /// The tokens of one kind that belong to a node itself.
    fn tokens(&self, node: &LuaSyntaxNode, kind: LuaTokenKind) -> impl Iterator<Item = Range<usize>> {
        let tokens = node.children_with_tokens().filter_map(|part| part.into_token());
        tokens.filter(move |token| token.kind() == kind.into()).map(|token| self.in_file(token.text_range()))
    }

    fn token(&self, node: &LuaSyntaxNode, kind: LuaTokenKind) -> Option<Range<usize>> {
        self.tokens(node, kind).next()
    }

    /// The index of the local that is declared or used at an offset.
    fn local_at(&self, offset: usize) -> Option<usize> {
        match self.scopes.variable_at(offset - self.start)? {
            Variable::Local(index) => Some(*index),
            Variable::Global(_) => None,
        }
    }

    /// The comments in a range that no block holds yet. The caller now holds them.
    fn take_comments(&self, range: Range<usize>) -> Vec<Range<usize>> {
        let mut comments = self.comments.borrow_mut();
        let taken: Vec<_> = comments.range(range).map(|(&start, &end)| start..end).collect();
        for comment in &taken {
            comments.remove(&comment.start);
        }
        taken
    }

    /// Makes something one level further in, unless that is too deep.
    fn nested<T>(&self, offset: usize, make: impl FnOnce() -> Option<T>) -> Option<T> {
        let nesting = self.shared.nesting.get();
        if nesting == MAX_NESTING {
            self.shared.too_deep_at.set(Some(offset));
            return None;
        }
        self.shared.nesting.set(nesting + 1);
        let made = make();
        self.shared.nesting.set(nesting);
        made
    }
}

/// The expressions directly under a node.
fn operands(node: &LuaSyntaxNode) -> Vec<LuaExpr> {
    node.children().filter_map(LuaExpr::cast).collect()
}

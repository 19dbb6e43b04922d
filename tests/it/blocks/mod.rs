//! Lua files as blocks, and edits of them.

mod editing;

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use moonfall::host::files::Files;
use moonfall::host::script::Setup;
use moonfall::tools::syntax::blocks::{
    Cargo, CodeBlock, Dialect, Document, Edit, Gap, Mouth, Socket, Vocabulary,
};

use crate::support::start;

fn vocabulary(dialect: Dialect) -> &'static Arc<Vocabulary> {
    static BOTH: LazyLock<[Arc<Vocabulary>; 2]> = LazyLock::new(|| {
        let files = Files::default();
        let ruleset = start(&files, Setup::default(), 0).game().first().ruleset();
        [Dialect::Rules, Dialect::Looks].map(|dialect| Vocabulary::new(dialect, &files, &ruleset))
    });
    &BOTH[usize::from(dialect == Dialect::Looks)]
}

fn document(text: &str) -> Document {
    Document::new(text, vocabulary(Dialect::Rules)).unwrap()
}

fn mouths(document: &Document) -> impl Iterator<Item = &Mouth> {
    [document.top()].into_iter().chain(document.walk().flat_map(CodeBlock::mouths))
}

/// The first block whose text starts so, leaving aside its marks.
fn block<'a>(document: &'a Document, start: &str) -> &'a CodeBlock {
    let code = |block: &CodeBlock| document.text()[block.range.clone()].trim_start_matches("--~ ");
    document.walk().find(|block| code(block).starts_with(start)).unwrap_or_else(|| panic!("no {start}"))
}

fn range(document: &Document, start: &str) -> Range<usize> {
    block(document, start).range.clone()
}

/// The first socket with exactly this text.
fn socket<'a>(document: &'a Document, text: &str) -> &'a Socket {
    let mut sockets = document.walk().flat_map(CodeBlock::sockets);
    sockets.find(|it| document.text()[it.range.clone()] == *text).unwrap_or_else(|| panic!("no {text}"))
}

fn top(document: &Document, index: usize) -> Gap {
    Gap { mouth: document.top().range.start, index }
}

fn inside(document: &Document, start: &str, index: usize) -> Gap {
    Gap { mouth: block(document, start).mouths().next().unwrap().range.start, index }
}

fn lua(text: &str) -> Cargo {
    Cargo::Lua(text.to_owned())
}

fn moved(document: &Document, start: &str) -> Cargo {
    Cargo::Moved(range(document, start))
}

fn fill(document: &Document, target: &str, cargo: Cargo) -> Edit {
    Edit::Fill { cargo, socket: socket(document, target).range.clone() }
}

fn typed(document: &Document, target: &str, text: &str) -> Edit {
    Edit::Type { socket: socket(document, target).range.clone(), text: text.to_owned() }
}

fn choose(document: &Document, target: &str, label: &str) -> Edit {
    let socket = socket(document, target);
    let choice = document.choices(socket).into_iter().find(|choice| choice.label == label).unwrap();
    Edit::Choose { socket: socket.range.clone(), choice }
}

#[track_caller]
fn after(document: &Document, edit: impl Fn(&Document) -> Edit) -> Document {
    document.apply(&edit(document)).map(|edited| edited.document).unwrap()
}

/// The text after one edit.
#[track_caller]
fn edited(text: &str, edit: impl Fn(&Document) -> Edit) -> String {
    after(&document(text), edit).text().to_owned()
}

#[track_caller]
fn refusal(text: &str, edit: impl Fn(&Document) -> Edit) -> String {
    let document = document(text);
    document.apply(&edit(&document)).map(|edited| edited.document.text().to_owned()).unwrap_err().to_string()
}

/// Some lines in a handler.
fn handler(body: &str) -> String {
    let lines: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("when(\"game starts\", function()\n{lines}end)\n")
}

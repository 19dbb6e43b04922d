//! The words on the blocks, as `assets/blocks.yaml` gives them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Category;

pub static WORDINGS: LazyLock<Wordings> = LazyLock::new(|| {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/blocks.yaml"));
    serde_yaml::from_str(text).expect("the built-in wording is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wordings {
    pub rules: DialectWording,
    pub looks: DialectWording,
    /// Functions of Lua and of the standard scripts, which the API does not declare.
    pub library: Vec<LibraryWording>,
    /// The palette's blocks for Lua's own statements.
    pub statements: Vec<String>,
    pub reporters: Vec<String>,
    pub menus: BTreeMap<String, Vec<String>>,
    /// The drop-down for what is compared with some Lua.
    pub compared: BTreeMap<String, String>,
    /// The drop-down for a rule's answer, where its type does not give one.
    pub answers: BTreeMap<String, String>,
    /// The Lua of the answer with which a rule comes.
    pub first_answers: BTreeMap<String, String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DialectWording {
    pub functions: BTreeMap<String, CallWording>,
    /// By their whole Lua name, such as `game.piece.x`.
    pub properties: BTreeMap<String, String>,
    /// More blocks for the palette.
    pub statements: Vec<String>,
    pub reporters: Vec<String>,
    /// The Lua of the blocks that head their categories, in order.
    pub first: Vec<String>,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CallWording {
    #[serde(rename = "in")]
    pub category: Category,
    /// Each `{parameter}` is a socket.
    pub words: String,
    /// The Lua of the arguments with which it comes from the palette.
    #[serde(default)]
    pub with: Vec<String>,
    /// The drop-down of each parameter whose type does not give one.
    #[serde(default)]
    pub menus: BTreeMap<String, String>,
    /// The local in which the palette's block keeps the result.
    pub local: Option<String>,
    /// Whether the palette offers it as a reporter. By default it does if the function only answers.
    pub reporter: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LibraryWording {
    pub signature: String,
    pub about: String,
    /// The standard script that it belongs to. A file gets the `require` along with the block.
    pub requires: Option<String>,
    pub block: CallWording,
}

/// Whether a name is that of a standard script whose functions have wording.
pub fn is_library(name: &str) -> bool {
    WORDINGS.library.iter().any(|function| function.requires.as_deref() == Some(name))
}

/// The words before each socket of a template, with the socket's parameter. The last words may have none.
pub fn segments(template: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    template.split_inclusive('}').map(|segment| match segment.split_once('{') {
        Some((words, parameter)) => (words.trim(), Some(parameter.trim_end_matches('}'))),
        None => (segment.trim(), None),
    })
}

/// A Lua name as words: `for_lines` is "for lines".
pub fn spoken(name: &str) -> String {
    let words: Vec<_> = name.split(['_', '.', ':']).filter(|word| !word.is_empty()).collect();
    crate::host::files::text::harmless(&if words.is_empty() { name.to_owned() } else { words.join(" ") })
}

/// A text as a Lua string.
pub fn quoted(text: &str) -> String {
    let mut lua = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => lua.extend(['\\', letter]),
            '\n' => lua.push_str("\\n"),
            _ if letter.is_control() => lua.extend(letter.escape_unicode()),
            _ => lua.push(letter),
        }
    }
    lua + "\""
}

pub fn is_name(text: &str) -> bool {
    let is_plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let tokens = crate::tools::syntax::tree::lex(text);
    is_plain && matches!(&tokens[..], [only] if only.kind == emmylua_parser::LuaTokenKind::TkName)
}

//! The colours of Lua text. A word has the hue of the block that it would be.

use super::buffer::EditBuffer;
use super::glossary::{Glossary, path_ending};
use super::lexer::{self, LineToken, OpenBracket, TokenKind};
use crate::app::workshop::blocks::colors;
use crate::app::workshop::theme;
use crate::media::scene::Color;
use crate::tools::syntax::blocks::{Category, HOLE};

const COMMENT: Color = Color::rgb(0x9299bd);
const STRING: Color = Color::rgb(0xa5dc8e);
const LITERAL: Color = Color::rgb(0x7fe0d8);
const SYMBOL: Color = Color::rgb(0xb9bfdc);

/// Remembers which lines start inside a long string or comment, as far down as anything has asked.
#[derive(Default)]
pub struct LineStates(Vec<Option<OpenBracket>>);

impl LineStates {
    pub fn forget_after(&mut self, line: usize) {
        self.0.truncate(line + 1);
    }

    /// Makes sure of the first `count` lines.
    pub fn read_to(&mut self, buffer: &EditBuffer, count: usize) {
        while self.0.len() < count {
            let open = self.0.last().and_then(|open| lexer::open_after(buffer.line(self.0.len() - 1), *open));
            self.0.push(open);
        }
    }

    pub fn tokens(&self, buffer: &EditBuffer, line: usize) -> Vec<LineToken> {
        let mut open = self.0.get(line).copied().flatten();
        lexer::tokens(buffer.line(line), &mut open)
    }
}

/// A category's colour, light enough to read as thin letters on the desk.
pub fn ink(category: Category) -> Color {
    match category {
        Category::Notes => COMMENT,
        _ => colors::of(category).mix(Color::WHITE, 0.36),
    }
}

pub fn color_of(token: &LineToken, line: &str, glossary: &Glossary) -> Color {
    let word = &line[token.range.clone()];
    match token.kind {
        TokenKind::Keyword => keyword_color(word),
        TokenKind::Number => LITERAL,
        TokenKind::Text => STRING,
        TokenKind::Comment => COMMENT,
        TokenKind::Symbol => SYMBOL,
        TokenKind::Name if word == HOLE => theme::ERROR,
        TokenKind::Name => {
            let path = path_ending(&line[..token.range.end]);
            let rest = &line[token.range.end..];
            let is_called = rest.trim_start().starts_with(['(', '{', '"']);
            match glossary.get(path) {
                Some(term) if is_called || !term.is_function => ink(term.category),
                _ if word == "usual" => ink(Category::Rules),
                _ if path == "game" => ink(Category::Sensing),
                _ if path == "my" || path.starts_with("my.") => ink(Category::Variables),
                _ if is_called => ink(Category::MyBlocks),
                _ => theme::TEXT,
            }
        }
    }
}

pub fn keyword_color(word: &str) -> Color {
    match word {
        "true" | "false" | "nil" => LITERAL,
        "and" | "or" | "not" => ink(Category::Operators),
        "local" => ink(Category::Variables),
        _ => ink(Category::Control),
    }
}

//! Keeps from the parser the files that it cannot survive. Deep nesting overflows its stack, a long chain
//! takes it quadratic time, and it mistakes a NUL for the end of the file.

use std::fmt;

use emmylua_parser::{BinaryOperator, LuaOpKind, LuaTokenData, LuaTokenKind as Token, UnaryOperator};

pub const MAX_BYTES: usize = 512 << 10;
/// Lua itself refuses to nest deeper.
pub const MAX_DEPTH: usize = 200;
pub const MAX_CHAIN: usize = 400;

/// Why a file has no tree, and the line that shows it, if one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refusal {
    pub limit: Limit,
    pub line: Option<usize>,
}

/// Something about a file that the parser cannot take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Size,
    Depth,
    Chain,
    Nul,
    /// The parser failed, or its tree lacks some of the text.
    Parser,
}

impl fmt::Display for Limit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Size => {
                write!(out, "it is larger than {} KiB. Split it into several files", MAX_BYTES >> 10)
            }
            Self::Depth => {
                write!(out, "its brackets and blocks nest too deeply. Move the inner ones into functions")
            }
            Self::Chain => write!(
                out,
                "one expression chains more than {MAX_CHAIN} operators, calls or indexes. Split it into several"
            ),
            Self::Nul => write!(out, "it holds a NUL character. Remove it, or write \\0 in a text"),
            Self::Parser => write!(out, "the parser could not read all of it"),
        }
    }
}

/// Checks the depth and the chains of `tokens`, which hold no space or comment.
/// A failure comes with the offset of the token that passed the limit.
pub fn check(tokens: &[LuaTokenData]) -> Result<(), (Limit, usize)> {
    let mut nesting = Nesting::default();
    let mut follows_value = false;
    for token in tokens {
        nesting.read(token.kind, follows_value);
        if let Some(limit) = nesting.passed_limit() {
            return Err((limit, token.range.start_offset));
        }
        follows_value = ends_value(token.kind);
    }
    Ok(())
}

/// Whether the parser may call itself on meeting this token.
pub fn may_recurse(token: Token) -> bool {
    closer_of(token).is_some() || is_operator(token) || matches!(token, Token::TkWhile | Token::TkFor)
}

/// The brackets and blocks that are open at some token.
#[derive(Default)]
struct Nesting {
    innermost: Enclosure,
    outer: Vec<Enclosure>,
}

/// The inside of one bracket or block, or the whole file.
#[derive(Default)]
struct Enclosure {
    closer: Option<Token>,
    /// The operators, calls and indexes of the current expression.
    chain: usize,
    /// The height of the tallest enclosure in the current expression. The chain stands on top of it in the tree.
    tallest_operand: usize,
    /// The height of the tallest expression that has ended.
    tallest_expression: usize,
}

impl Enclosure {
    fn height(&self) -> usize {
        self.tallest_expression.max(self.chain + self.tallest_operand)
    }

    fn end_expression(&mut self) {
        self.tallest_expression = self.height();
        self.chain = 0;
        self.tallest_operand = 0;
    }
}

impl Nesting {
    fn read(&mut self, token: Token, follows_value: bool) {
        if self.innermost.closer == Some(token) {
            return self.close();
        }
        match token {
            Token::TkDot | Token::TkColon => self.innermost.chain += 1,
            _ if is_operator(token) => self.innermost.chain += 1,
            Token::TkLeftParen
            | Token::TkLeftBracket
            | Token::TkLeftBrace
            | Token::TkString
            | Token::TkLongString => self.innermost.chain += usize::from(follows_value),
            // Straight after a value, these begin the next statement.
            Token::TkName | Token::TkFunction if follows_value => self.innermost.end_expression(),
            _ if token == Token::TkFunction || ends_value(token) => {}
            _ => self.innermost.end_expression(),
        }
        if let Some(closer) = closer_of(token) {
            let inner = Enclosure { closer: Some(closer), ..Enclosure::default() };
            self.outer.push(std::mem::replace(&mut self.innermost, inner));
        }
    }

    fn close(&mut self) {
        let height = self.innermost.height();
        self.innermost = self.outer.pop().unwrap_or_default();
        self.innermost.tallest_operand = self.innermost.tallest_operand.max(height);
    }

    fn passed_limit(&self) -> Option<Limit> {
        if self.innermost.chain > MAX_CHAIN {
            Some(Limit::Chain)
        } else if self.outer.len() > MAX_DEPTH || self.innermost.height() > MAX_CHAIN + MAX_DEPTH {
            Some(Limit::Depth)
        } else {
            None
        }
    }
}

fn closer_of(token: Token) -> Option<Token> {
    match token {
        Token::TkLeftParen => Some(Token::TkRightParen),
        Token::TkLeftBracket => Some(Token::TkRightBracket),
        Token::TkLeftBrace => Some(Token::TkRightBrace),
        Token::TkFunction | Token::TkIf | Token::TkDo => Some(Token::TkEnd),
        Token::TkRepeat => Some(Token::TkUntil),
        _ => None,
    }
}

fn is_operator(token: Token) -> bool {
    LuaOpKind::to_binary_operator(token) != BinaryOperator::OpNop
        || LuaOpKind::to_unary_operator(token) != UnaryOperator::OpNop
}

fn ends_value(token: Token) -> bool {
    use Token::*;
    let is_literal = matches!(token, TkNil | TkTrue | TkFalse | TkInt | TkFloat | TkString | TkLongString);
    is_literal || matches!(token, TkName | TkDots | TkRightParen | TkRightBracket | TkRightBrace | TkEnd)
}

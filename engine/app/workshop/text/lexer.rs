//! Splits one line of Lua into tokens. Unlike the parser's lexer it can start at any line, however broken
//! or large the file is.

use std::ops::Range;

/// A longer line is not split, and each of its bytes takes one column, so that its length costs nothing.
pub const LONG_LINE: usize = 2000;

pub const KEYWORDS: [&str; 22] = [
    "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in", "local",
    "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Keyword,
    Name,
    Number,
    Text,
    Comment,
    Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineToken {
    pub kind: TokenKind,
    /// From the start of the line.
    pub range: Range<usize>,
}

/// A long string or comment that is still open at the end of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenBracket {
    kind: TokenKind,
    /// How many `=` stand between its brackets.
    level: usize,
}

impl OpenBracket {
    fn starting(text: &str, kind: TokenKind) -> Option<Self> {
        let inner = text.strip_prefix('[')?;
        let rest = inner.trim_start_matches('=');
        rest.starts_with('[').then_some(Self { kind, level: inner.len() - rest.len() })
    }

    /// The length of `text` up to and with the closing brackets.
    fn end_in(self, text: &str) -> Option<usize> {
        let closer = format!("]{}]", "=".repeat(self.level));
        text.find(&closer).map(|start| start + closer.len())
    }
}

/// A line's tokens, without the spaces between them. `open` is carried from each line to the next.
pub fn tokens(line: &str, open: &mut Option<OpenBracket>) -> Vec<LineToken> {
    if line.len() > LONG_LINE {
        let kind = open.map_or(TokenKind::Symbol, |bracket| bracket.kind);
        *open = open.filter(|bracket| bracket.end_in(line).is_none());
        return vec![LineToken { kind, range: 0..line.len() }];
    }
    let mut found = Vec::new();
    let mut start = 0;
    loop {
        let rest = line[start..].trim_start_matches([' ', '\t']);
        if rest.is_empty() {
            return found;
        }
        start = line.len() - rest.len();
        let (kind, length) = first_token(rest, open);
        found.push(LineToken { kind, range: start..start + length });
        start += length;
    }
}

/// What [`tokens`] would leave in `open`. Most lines cannot change it, and are not split.
pub fn open_after(line: &str, mut open: Option<OpenBracket>) -> Option<OpenBracket> {
    let may_change = match open {
        Some(_) => line.contains(']'),
        None => line.contains('[') && (line.contains("[[") || line.contains("[=")),
    };
    if may_change {
        tokens(line, &mut open);
    }
    open
}

pub fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn first_token(text: &str, open: &mut Option<OpenBracket>) -> (TokenKind, usize) {
    let bracket = open.or_else(|| match text.strip_prefix("--") {
        Some(comment) => OpenBracket::starting(comment, TokenKind::Comment),
        None => OpenBracket::starting(text, TokenKind::Text),
    });
    if let Some(bracket) = bracket {
        let end = bracket.end_in(text);
        *open = end.is_none().then_some(bracket);
        return (bracket.kind, end.unwrap_or(text.len()));
    }
    match text.as_bytes() {
        [b'-', b'-', ..] => (TokenKind::Comment, text.len()),
        [b'"' | b'\'', ..] => (TokenKind::Text, quoted_length(text)),
        [b'.', b'.', ..] => (TokenKind::Symbol, 2),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (TokenKind::Number, number_length(text)),
        _ => match text.len() - text.trim_start_matches(is_name_letter).len() {
            0 => (TokenKind::Symbol, text.ceil_char_boundary(1)),
            length if KEYWORDS.contains(&&text[..length]) => (TokenKind::Keyword, length),
            length => (TokenKind::Name, length),
        },
    }
}

fn quoted_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    (at + 1).min(bytes.len())
}

fn number_length(text: &str) -> usize {
    let exponents: &[u8] = if text.starts_with("0x") || text.starts_with("0X") { b"pP" } else { b"eE" };
    let belongs = |pair: &&[u8]| match pair[1] {
        b'+' | b'-' => exponents.contains(&pair[0]),
        byte => byte.is_ascii_alphanumeric() || byte == b'.',
    };
    1 + text.as_bytes().windows(2).take_while(belongs).count()
}

#[cfg(test)]
mod tests {
    use super::TokenKind::*;
    use super::*;

    fn split<'a>(line: &'a str, open: &mut Option<OpenBracket>) -> Vec<(TokenKind, &'a str)> {
        tokens(line, open).into_iter().map(|token| (token.kind, &line[token.range])).collect()
    }

    #[test]
    fn a_line_is_split_as_lua_splits_it() {
        assert_eq!(
            split(r#"if a..1e-3 "é\"--" -- [["#, &mut None),
            [
                (Keyword, "if"),
                (Name, "a"),
                (Symbol, ".."),
                (Number, "1e-3"),
                (Text, r#""é\"--""#),
                (Comment, "-- [[")
            ]
        );
    }

    #[test]
    fn long_brackets_last_until_their_own_closer() {
        let mut open = open_after("a = 1 --[=[ one", None);
        assert_eq!(split("two ]] end", &mut open), [(Comment, "two ]] end")]);
        assert_eq!(split("]=] end", &mut open), [(Comment, "]=]"), (Keyword, "end")]);
        assert_eq!(open, None);
    }
}

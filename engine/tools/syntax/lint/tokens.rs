//! Splits Lua into words, texts and signs. It need not be strict, since the file has compiled already.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    /// A string, without its quotes.
    Text,
    Sign,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
}

pub struct Tokens<'a>(pub Vec<Token<'a>>);

/// A call of a global function whose first argument is written out as a string.
#[derive(Clone, Debug, PartialEq)]
pub struct Call<'a> {
    pub function: &'a str,
    pub name: &'a str,
    pub line: usize,
    /// The index of the function's token.
    pub(super) index: usize,
}

impl<'a> Tokens<'a> {
    pub fn of(source: &'a str) -> Self {
        let (mut tokens, mut rest, mut line) = (Vec::new(), source, 1);
        while !rest.is_empty() {
            let (token, length) = first(rest);
            tokens.extend(token.map(|(kind, text)| Token { kind, text, line }));
            line += rest[..length].matches('\n').count();
            rest = &rest[length..];
        }
        Self(tokens)
    }

    /// The word or sign at `index`. It is empty for a text, and past either end.
    pub fn code(&self, index: usize) -> &'a str {
        self.0.get(index).filter(|token| token.kind != Kind::Text).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        self.code(index.wrapping_sub(1))
    }

    /// The word at `index`, unless it is a field or a method of something.
    pub fn name(&self, index: usize) -> Option<&'a str> {
        let token = self.0.get(index).filter(|token| token.kind == Kind::Word)?;
        (!matches!(self.before(index), "." | ":")).then_some(token.text)
    }

    pub fn calls(&self) -> impl Iterator<Item = Call<'a>> {
        (0..self.0.len()).filter_map(|index| {
            let (function, at) = (self.name(index)?, index + 1 + usize::from(self.code(index + 1) == "("));
            let name =
                self.0.get(at).filter(|token| token.kind == Kind::Text && self.code(at + 1) != "..")?;
            Some(Call { function, name: name.text, line: name.line, index })
        })
    }
}

/// The token that `text` starts with, unless that is space or a comment, and its length.
fn first(text: &str) -> (Option<(Kind, &str)>, usize) {
    let span = |keeps: fn(char) -> bool| text.find(|letter| !keeps(letter)).unwrap_or(text.len());
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    if let Some(comment) = text.strip_prefix("--") {
        let to_line_end = || comment.find('\n').unwrap_or(comment.len());
        return (None, 2 + long_text(comment).map_or_else(to_line_end, |(_, length)| length));
    }
    if let Some((inner, length)) = long_text(text).or_else(|| quoted_text(text)) {
        return (Some((Kind::Text, inner)), length);
    }
    let (kind, length) = match (span(char::is_whitespace), span(is_in_word)) {
        (space @ 1.., _) => return (None, space),
        (_, word @ 1..) => (Kind::Word, word),
        _ if ["==", "~=", "<=", ">=", ".."].iter().any(|sign| text.starts_with(sign)) => (Kind::Sign, 2),
        _ => (Kind::Sign, text.ceil_char_boundary(1)),
    };
    (Some((kind, &text[..length])), length)
}

fn long_text(text: &str) -> Option<(&str, usize)> {
    let after = text.strip_prefix('[')?;
    let inner = after.trim_start_matches('=').strip_prefix('[')?;
    let opening = text.len() - inner.len();
    let end = inner.find(&text[..opening].replace('[', "]"));
    Some(end.map_or((inner, text.len()), |end| (&inner[..end], end + 2 * opening)))
}

fn quoted_text(text: &str) -> Option<(&str, usize)> {
    let quote = text.chars().next().filter(|letter| matches!(letter, '"' | '\''))?;
    let mut is_escaped = false;
    let end = text[1..].find(|letter| {
        let ends = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        ends
    });
    Some(end.map_or((&text[1..], text.len()), |end| (&text[1..end + 1], end + 2)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calls_are_found_outside_comments_and_texts() {
        let source = "-- when('a')\nwhen(\"b \\\" é\", f) --[==[ when 'c'\n]==] x = [[when('d')]]\n\
                      my.when('e') ask 'f' say('g' .. 1) say ''";
        let calls: Vec<_> =
            Tokens::of(source).calls().map(|call| (call.function, call.name, call.line)).collect();
        assert_eq!(calls, [("when", "b \\\" é", 2), ("ask", "f", 4), ("say", "", 4)]);
    }
}

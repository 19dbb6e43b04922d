//! Parses one file, whoever wrote it.

use std::ops::Range;
use std::{panic, thread};

use emmylua_parser::{
    LexerConfig, LuaAstNode, LuaChunk, LuaLanguageLevel, LuaLexer, LuaParser, LuaSyntaxNode, LuaSyntaxTree,
    LuaTokenData, LuaTokenKind, ParserConfig, Reader,
};

use super::limits::{self, Limit, MAX_BYTES, MAX_CHAIN, MAX_DEPTH, Refusal};

const LEVEL: LuaLanguageLevel = LuaLanguageLevel::Lua54;
/// No tree is taller, so a walk over one may recurse. A bracket or a block adds up to three nodes.
const MAX_HEIGHT: usize = MAX_CHAIN + 4 * MAX_DEPTH;
const BASE_STACK: usize = 1 << 20;
const STACK_PER_RECURSION: usize = 4 << 10;
/// A text this shallow, such as one block of the palette, is not worth a thread.
const MAX_RECURSIONS_IN_PLACE: usize = 16;

/// The syntax tree of one Lua 5.4 file, which holds every byte of its text.
///
/// A file with syntax errors has a tree too, in which some nodes lack parts. Comments are plain tokens:
/// annotations are not parsed. The parser's own ranges swallow the comments that follow a node, so take
/// ranges from [`Tree::range`].
pub struct Tree {
    parsed: LuaSyntaxTree,
    /// Every token but spaces and comments, in order.
    tokens: Vec<LuaTokenData>,
    comments: Vec<Range<usize>>,
    lines: Lines,
}

impl Tree {
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        if text.len() > MAX_BYTES {
            return Err(Refusal { limit: Limit::Size, line: None });
        }
        let lines = Lines::of(text);
        let refusal_at = |(limit, offset)| Refusal { limit, line: Some(lines.line_at(offset)) };
        if let Some(offset) = text.find('\0') {
            return Err(refusal_at((Limit::Nul, offset)));
        }
        let mut tokens = lex(text);
        let comments = tokens.iter().filter(|token| is_comment(token.kind)).map(token_range).collect();
        tokens.retain(|token| is_code(token.kind));
        limits::check(&tokens).map_err(refusal_at)?;
        let parsed = parse_on_own_stack(text, &tokens).map_err(|limit| Refusal { limit, line: None })?;
        Ok(Self { parsed, tokens, comments, lines })
    }

    pub fn root(&self) -> LuaChunk {
        self.parsed.get_chunk_node()
    }

    pub fn has_errors(&self) -> bool {
        self.parsed.has_syntax_errors()
    }

    /// Every comment, in order.
    pub fn comments(&self) -> &[Range<usize>] {
        &self.comments
    }

    /// Every token but spaces and comments, in order.
    pub fn tokens(&self) -> impl Iterator<Item = Range<usize>> {
        self.tokens.iter().map(token_range)
    }

    /// The bytes from a node's first token to its last, without the spaces and comments round them.
    pub fn range(&self, node: &impl LuaAstNode) -> Range<usize> {
        let whole = Range::<usize>::from(node.get_range());
        let count_before = |offset| self.tokens.partition_point(|token| token.range.start_offset < offset);
        let inside = &self.tokens[count_before(whole.start)..count_before(whole.end)];
        match (inside.first(), inside.last()) {
            (Some(first), Some(last)) => first.range.start_offset..last.range.end_offset(),
            _ => whole.start..whole.start,
        }
    }

    /// The line on which a node starts.
    pub fn line(&self, node: &impl LuaAstNode) -> usize {
        self.line_at(self.range(node).start)
    }

    /// The line that holds a byte, counted from 1 as in Lua's own errors.
    pub fn line_at(&self, offset: usize) -> usize {
        self.lines.line_at(offset)
    }
}

/// Every token, with spaces and comments. Unlike the parser, the lexer is safe on any text.
pub(super) fn lex(text: &str) -> Vec<LuaTokenData> {
    LuaLexer::new(Reader::new(text), LexerConfig::new(LEVEL), None).tokenize()
}

pub(super) fn token_range(token: &LuaTokenData) -> Range<usize> {
    token.range.start_offset..token.range.end_offset()
}

fn is_comment(token: LuaTokenKind) -> bool {
    matches!(token, LuaTokenKind::TkShortComment | LuaTokenKind::TkLongComment | LuaTokenKind::TkShebang)
}

fn is_code(token: LuaTokenKind) -> bool {
    !is_comment(token) && !matches!(token, LuaTokenKind::TkWhitespace | LuaTokenKind::TkEndOfLine)
}

/// To recover from an error the parser skips tokens, `end` among them, so a broken file can nest far deeper
/// than its tokens suggest. The parser therefore gets a stack that would last even if nothing ever closed.
/// Only the part in use takes memory.
fn parse_on_own_stack(text: &str, tokens: &[LuaTokenData]) -> Result<LuaSyntaxTree, Limit> {
    let recursions = tokens.iter().filter(|token| limits::may_recurse(token.kind)).count();
    if recursions <= MAX_RECURSIONS_IN_PLACE {
        return panic::catch_unwind(|| parse_whole(text)).unwrap_or(Err(Limit::Parser));
    }
    let parser = thread::Builder::new().stack_size(BASE_STACK + recursions * STACK_PER_RECURSION);
    thread::scope(|scope| {
        let running = parser.spawn_scoped(scope, || parse_whole(text)).map_err(|_| Limit::Parser)?;
        running.join().unwrap_or(Err(Limit::Parser))
    })
}

fn parse_whole(text: &str) -> Result<LuaSyntaxTree, Limit> {
    let mut config = ParserConfig::with_level(LEVEL);
    config.enable_emmylua_doc = false;
    let parsed = LuaParser::parse(text, config);
    let root = parsed.get_red_root();
    if is_taller(&root, MAX_HEIGHT) {
        Err(Limit::Depth)
    } else if usize::from(root.text_range().len()) != text.len() {
        Err(Limit::Parser)
    } else {
        Ok(parsed)
    }
}

fn is_taller(node: &LuaSyntaxNode, height: usize) -> bool {
    height == 0 || node.children().any(|child| is_taller(&child, height - 1))
}

/// The offsets at which lines start.
struct Lines(Vec<usize>);

impl Lines {
    /// As in Lua, a line ends with CR or LF, or with one of each in either order.
    fn of(text: &str) -> Self {
        let mut starts = vec![0];
        let mut bytes = text.bytes().enumerate().peekable();
        let is_line_end = |byte| matches!(byte, b'\r' | b'\n');
        while let Some((offset, first)) = bytes.find(|&(_, byte)| is_line_end(byte)) {
            let second = bytes.next_if(|&(_, byte)| is_line_end(byte) && byte != first);
            starts.push(second.map_or(offset, |(offset, _)| offset) + 1);
        }
        Self(starts)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.0.partition_point(|&start| start <= offset)
    }
}

#[cfg(test)]
mod tests {
    use emmylua_parser::LuaStat;

    use super::*;

    const MANY: usize = 20_000;

    fn limit_of(text: &str) -> Option<Limit> {
        Tree::parse(text).err().map(|refusal| refusal.limit)
    }

    #[test]
    fn ranges_leave_out_comments_and_lines_are_luas() {
        let text = "-- one\r\nlocal a = 1 -- two\n\r---@type x\rif a then\n  f() --[[ six ]]\nend -- seven\n";
        let tree = Tree::parse(text).unwrap();
        let statements = tree.root().syntax().descendants().filter_map(LuaStat::cast);
        let found: Vec<_> = statements.map(|node| (tree.line(&node), &text[tree.range(&node)])).collect();
        assert_eq!(found, [(2, "local a = 1"), (4, "if a then\n  f() --[[ six ]]\nend"), (5, "f()")]);
    }

    #[test]
    fn the_language_is_lua_5_4() {
        let has_errors = |text| Tree::parse(text).unwrap().has_errors();
        assert!(!has_errors("local a <const> = 7 // 2 | 1;; goto done ::done:: global = 1"));
        assert!(!has_errors(""));
        assert!(has_errors("global a"));
    }

    #[test]
    fn deep_nesting_is_refused() {
        let pairs = [
            ("(", ")"),
            ("{", "}"),
            ("a[", "]"),
            ("f(", ")"),
            ("function() return ", " end"),
            ("1 do x = ", " end"),
            ("1 if a then x = ", " end"),
            ("1 while a do x = ", " end"),
            ("1 repeat x = ", " until a"),
        ];
        for (open, close) in pairs {
            let nested = |depth| format!("\nx = {}1{}", open.repeat(depth), close.repeat(depth));
            let refusal = Refusal { limit: Limit::Depth, line: Some(2) };
            assert_eq!(Tree::parse(&nested(MANY)).err(), Some(refusal), "{open}");
            assert_eq!(Tree::parse(&format!("\nx = {}", open.repeat(MANY))).err(), Some(refusal), "{open}");
            assert!(!Tree::parse(&nested(MAX_DEPTH - 1)).unwrap().has_errors(), "{open}");
        }
    }

    #[test]
    fn long_chains_are_refused() {
        let suffixes =
            ["+1", "..a", "^2", " and a", "==''", "+function() end", "()", "''", "{}", ".b", "[1]"];
        for suffix in suffixes {
            let chain = |length| format!("x = a{}", suffix.repeat(length));
            assert_eq!(limit_of(&chain(MAX_CHAIN)), None, "{suffix}");
            assert_eq!(limit_of(&chain(MAX_CHAIN + 1)), Some(Limit::Chain), "{suffix}");
            assert_eq!(limit_of(&chain(MANY)), Some(Limit::Chain), "{suffix}");
        }
        for prefix in ["not ", "- ", "#", "~", "a:b() + "] {
            assert_eq!(limit_of(&format!("x = {}a", prefix.repeat(MANY))), Some(Limit::Chain), "{prefix}");
        }
        assert_eq!(limit_of(&format!("function a{}() end", ".b".repeat(MANY))), Some(Limit::Chain));
    }

    #[test]
    fn chains_that_stand_on_each_other_count_together() {
        let link = format!("{})", "+1".repeat(MAX_CHAIN));
        assert_eq!(limit_of(&format!("x = {}1{}", "(".repeat(100), link.repeat(100))), Some(Limit::Depth));
    }

    #[test]
    fn long_flat_lists_are_no_chains() {
        let lists = [
            format!("if a then {} end", "elseif a.b then f() ".repeat(MANY)),
            format!("x = {{ {} }}", "-1, ".repeat(MANY)),
            "f() ".repeat(MANY),
            "x = a.b + 1 ".repeat(MANY),
            "function a.b() end ".repeat(MANY),
            "-- (\n".repeat(MANY),
        ];
        for list in lists {
            assert!(!Tree::parse(&list).unwrap().has_errors(), "{}", &list[..30]);
        }
    }

    #[test]
    fn nesting_that_only_error_recovery_makes_is_refused() {
        let tall = format!("x = {}function() 1 end{} ", "(".repeat(150), ")".repeat(150));
        let negated = format!("x = {}function() 1 end ", "#".repeat(300));
        for unit in ["do 1 end ", "if a then ) end ", "f(function() 1 end) ", "while a a ", &tall, &negated] {
            let text = unit.repeat(MAX_BYTES / 4 / unit.len());
            assert_eq!(limit_of(&text), Some(Limit::Depth), "{unit}");
        }
    }

    #[test]
    fn a_nul_and_a_huge_file_are_refused() {
        assert_eq!(Tree::parse("a = 1\nb = '\0'").err(), Some(Refusal { limit: Limit::Nul, line: Some(2) }));
        assert_eq!(limit_of(&" ".repeat(MAX_BYTES)), None);
        assert_eq!(limit_of(&" ".repeat(MAX_BYTES + 1)), Some(Limit::Size));
    }

    #[test]
    fn a_broken_file_keeps_every_byte() {
        for text in
            ["if a then", "x = 'é", "x = [[é", "f(,) end end", "local = ) ]", "function ( {", "\u{feff}?"]
        {
            let tree = Tree::parse(text).unwrap();
            assert!(tree.has_errors(), "{text}");
            assert_eq!(tree.root().syntax().to_string(), text);
        }
    }
}

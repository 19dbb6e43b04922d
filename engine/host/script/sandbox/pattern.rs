//! Lua's patterns, matched in counted steps. Nothing can interrupt Lua's own matcher.

use std::fmt;
use std::ops::Range;

use mlua::{IntoLua, IntoLuaMulti, Lua, LuaString, MultiValue, Value};

use super::Meter;
use super::errors::CallSite;

const MAX_CAPTURES: usize = 32;
const MAX_DEPTH: usize = 200;
/// What a step costs, in Lua instructions.
const STEP_COST: u64 = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Capture {
    Open(usize),
    Closed(usize, usize),
    Position(usize),
}

/// Why a search ended with no answer. It displays as Lua's own message.
#[derive(Debug, PartialEq)]
enum PatternError {
    OutOfSteps,
    NoSuchCapture(u8),
    Malformed(&'static str),
}

impl fmt::Display for PatternError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OutOfSteps => out.write_str("pattern too complex"),
            Self::NoSuchCapture(number) => write!(out, "invalid capture index %{number}"),
            Self::Malformed(message) => out.write_str(message),
        }
    }
}

/// `None` means that the text does not match.
type PatternResult<T> = Result<Option<T>, PatternError>;

/// Gives what `string.find` does. The other pattern functions are built on it.
pub fn find(
    lua: &Lua,
    meter: &Meter,
    (text, pattern, start, plain): (LuaString, LuaString, i64, bool),
) -> mlua::Result<MultiValue> {
    let (text, pattern) = (text.as_bytes(), pattern.as_bytes());
    let start = match start {
        from_end @ ..0 => text.len().saturating_sub(from_end.unsigned_abs() as usize),
        from_start => (from_start as usize).saturating_sub(1),
    };
    let most_steps = meter.left() / STEP_COST;
    let mut matcher = Matcher { text: &text, pattern: &pattern, captures: Vec::new(), steps: 0, most_steps };
    let found = matcher.search(start, plain);
    // This fails if the matcher ran out of steps.
    meter.charge_here(lua, matcher.steps * STEP_COST)?;
    let Some(span) = found.map_err(|error| CallSite::find(lua).error(error))? else {
        return Value::Nil.into_lua_multi(lua);
    };
    let captures = matcher.captures.iter().map(|capture| match *capture {
        Capture::Closed(from, to) => lua.create_string(&text[from..to]).map(Value::String),
        Capture::Position(at) => (at + 1).into_lua(lua),
        Capture::Open(_) => Err(CallSite::find(lua).error("unfinished capture")),
    });
    [(span.start + 1).into_lua(lua), span.end.into_lua(lua)].into_iter().chain(captures).collect()
}

/// One search of a text for a pattern.
///
/// It backtracks as Lua's matcher does, and gives up after `most_steps`. In its methods, `at` is an index into
/// the text and `item` is an index into the pattern.
struct Matcher<'a> {
    text: &'a [u8],
    pattern: &'a [u8],
    captures: Vec<Capture>,
    steps: u64,
    most_steps: u64,
}

impl Matcher<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), PatternError> {
        self.steps += steps as u64;
        if self.steps > self.most_steps { Err(PatternError::OutOfSteps) } else { Ok(()) }
    }

    fn search(&mut self, start: usize, plain: bool) -> PatternResult<Range<usize>> {
        let anchored = !plain && self.pattern.starts_with(b"^");
        let last = if anchored { start.min(self.text.len()) } else { self.text.len() };
        for from in start..=last {
            let end =
                if plain { self.literal(from, self.pattern)? } else { self.rest(from, anchored.into(), 0)? };
            if let Some(end) = end {
                return Ok(Some(from..end));
            }
        }
        Ok(None)
    }

    fn literal(&mut self, at: usize, wanted: &[u8]) -> PatternResult<usize> {
        let same = self.text[at..].iter().zip(wanted).take_while(|(a, b)| a == b).count();
        self.spend(1 + same / 4)?;
        Ok((same == wanted.len()).then_some(at + same))
    }

    /// Matches the pattern from `item` on against the text from `at`, and gives the end of the match.
    fn rest(&mut self, mut at: usize, mut item: usize, depth: usize) -> PatternResult<usize> {
        if depth > MAX_DEPTH {
            return Err(PatternError::Malformed("pattern too complex"));
        }
        loop {
            self.spend(1)?;
            let (end, length) = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.text.len()).then_some(at)),
                [b'(', b')', ..] => return self.open(Capture::Position(at), at, item + 2, depth),
                [b'(', ..] => return self.open(Capture::Open(at), at, item + 1, depth),
                [b')', ..] => return self.close(at, item + 1, depth),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close)?, 4),
                [b'%', b'b', ..] => {
                    return Err(PatternError::Malformed("malformed pattern (missing arguments to '%b')"));
                }
                [b'%', b'f', ..] => self.frontier(at, item + 2)?,
                [b'%', digit @ b'0'..=b'9', ..] => (self.back_reference(at, digit)?, 2),
                _ => {
                    let class = self.class(item)?;
                    let is_accepted = self.accepts(&class, at)?;
                    match self.pattern.get(class.end) {
                        Some(b'?' | b'*' | b'-') if !is_accepted => (Some(at), class.len() + 1),
                        Some(&repeat @ (b'?' | b'*' | b'+' | b'-')) if is_accepted => {
                            return self.repeated(at, class, repeat, depth);
                        }
                        _ => (is_accepted.then_some(at + 1), class.len()),
                    }
                }
            };
            let Some(end) = end else { return Ok(None) };
            at = end;
            item += length;
        }
    }

    /// Matches a class that is followed by `?`, `*`, `+` or `-`, and accepts the byte at `at`.
    fn repeated(&mut self, at: usize, class: Range<usize>, repeat: u8, depth: usize) -> PatternResult<usize> {
        let mut count = 0;
        if repeat == b'-' {
            loop {
                let end = self.rest(at + count, class.end + 1, depth + 1)?;
                if end.is_some() || !self.accepts(&class, at + count)? {
                    return Ok(end);
                }
                count += 1;
            }
        }
        count = 1;
        while repeat != b'?' && self.accepts(&class, at + count)? {
            count += 1;
        }
        let mut attempts = (usize::from(repeat == b'+')..=count).rev();
        attempts.find_map(|taken| self.rest(at + taken, class.end + 1, depth + 1).transpose()).transpose()
    }

    fn open(&mut self, capture: Capture, at: usize, item: usize, depth: usize) -> PatternResult<usize> {
        if self.captures.len() == MAX_CAPTURES {
            return Err(PatternError::Malformed("too many captures"));
        }
        self.captures.push(capture);
        let end = self.rest(at, item, depth + 1)?;
        if end.is_none() {
            self.captures.pop();
        }
        Ok(end)
    }

    fn close(&mut self, at: usize, item: usize, depth: usize) -> PatternResult<usize> {
        let open = |(index, capture): (usize, &Capture)| {
            if let Capture::Open(from) = *capture { Some((index, from)) } else { None }
        };
        let (index, from) = self
            .captures
            .iter()
            .enumerate()
            .rev()
            .find_map(open)
            .ok_or(PatternError::Malformed("invalid pattern capture"))?;
        self.captures[index] = Capture::Closed(from, at);
        let end = self.rest(at, item, depth + 1)?;
        if end.is_none() {
            self.captures[index] = Capture::Open(from);
        }
        Ok(end)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> PatternResult<usize> {
        if self.text.get(at) != Some(&open) {
            return Ok(None);
        }
        let mut unclosed = 1;
        for (index, &byte) in self.text.iter().enumerate().skip(at + 1) {
            self.spend(1)?;
            unclosed += if byte == close { -1 } else { i64::from(byte == open) };
            if unclosed == 0 {
                return Ok(Some(index + 1));
            }
        }
        Ok(None)
    }

    fn frontier(&mut self, at: usize, item: usize) -> Result<(Option<usize>, usize), PatternError> {
        if self.pattern.get(item) != Some(&b'[') {
            return Err(PatternError::Malformed("missing '[' after '%f' in pattern"));
        }
        let class = self.class(item)?;
        let inside =
            |index: usize| in_class(&self.pattern[class.clone()], self.text.get(index).copied().unwrap_or(0));
        Ok(((!inside(at.wrapping_sub(1)) && inside(at)).then_some(at), class.len() + 2))
    }

    fn back_reference(&mut self, at: usize, digit: u8) -> PatternResult<usize> {
        match self.captures.get(usize::from(digit.wrapping_sub(b'1'))) {
            Some(&Capture::Closed(from, to)) => self.literal(at, &self.text[from..to]),
            Some(Capture::Position(_)) => Ok(None),
            _ => Err(PatternError::NoSuchCapture(digit - b'0')),
        }
    }

    /// The extent of the character, `%a` or `[set]` that starts at `item`.
    fn class(&mut self, item: usize) -> Result<Range<usize>, PatternError> {
        let length = match self.pattern[item..] {
            [b'%'] => return Err(PatternError::Malformed("malformed pattern (ends with '%')")),
            [b'%', ..] => 2,
            [b'[', ref set @ ..] => {
                1 + set_length(set).ok_or(PatternError::Malformed("malformed pattern (missing ']')"))?
            }
            _ => 1,
        };
        self.spend(length / 4)?;
        Ok(item..item + length)
    }

    fn accepts(&mut self, class: &Range<usize>, at: usize) -> Result<bool, PatternError> {
        self.spend(1 + class.len() / 4)?;
        Ok(self.text.get(at).is_some_and(|&byte| in_class(&self.pattern[class.clone()], byte)))
    }
}

/// The length of a set after its `[`, with its `]`. The first character is never the end, even if it is a `]`.
fn set_length(set: &[u8]) -> Option<usize> {
    let mut index = usize::from(set.starts_with(b"^"));
    loop {
        index += if *set.get(index)? == b'%' { 2 } else { 1 };
        if set.get(index) == Some(&b']') {
            return Some(index + 1);
        }
    }
}

fn in_class(class: &[u8], byte: u8) -> bool {
    match class {
        [b'.'] => true,
        [b'%', letter] => in_named_class(*letter, byte),
        [b'[', b'^', set @ .., b']'] => !in_set(set, byte),
        [b'[', set @ .., b']'] => in_set(set, byte),
        _ => class == [byte],
    }
}

fn in_set(mut set: &[u8], byte: u8) -> bool {
    loop {
        let (found, rest) = match set {
            [] => return false,
            [b'%', letter, rest @ ..] => (in_named_class(*letter, byte), rest),
            [low, b'-', high, rest @ ..] => ((*low..=*high).contains(&byte), rest),
            [single, rest @ ..] => (*single == byte, rest),
        };
        if found {
            return true;
        }
        set = rest;
    }
}

fn in_named_class(letter: u8, byte: u8) -> bool {
    let inside = match letter.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => matches!(byte, b' ' | b'\t'..=b'\r'),
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        b'z' => byte == 0,
        _ => return letter == byte,
    };
    inside != letter.is_ascii_uppercase()
}

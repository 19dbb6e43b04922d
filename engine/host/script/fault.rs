//! What went wrong in a script, and where.

use std::fmt;
use std::ops::{Deref, DerefMut};

use mlua::Lua;

use super::explain;
use crate::host::files::{Reader, text, yaml};

const MAX_CAUSE: usize = 1000;

/// A script's failure. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault(Box<Details>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Details {
    /// As [`shown_name`] gives it. Empty when no script is at fault, as with a misspelt mode.
    pub file: String,
    pub line: Option<usize>,
    pub source_line: Option<String>,
    pub cause: String,
    pub seat: usize,
    pub culprit: Culprit,
}

/// The code that was running. A run that had been waiting is stuck on its old code, so the fix must end it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Culprit {
    #[default]
    Unknown,
    FreshCode,
    WaitingRun(u64),
}

/// A line of a script.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub file: String,
    pub line: Option<usize>,
}

/// A file's name in messages. Mods go by their place in the mods folder.
pub fn shown_name(path: &str) -> &str {
    path.strip_prefix("mods/").unwrap_or(path)
}

impl Place {
    pub fn file(path: &str) -> Self {
        Self { file: shown_name(path).to_owned(), line: None }
    }

    /// The innermost line of a script on the running stack.
    pub fn here(lua: &Lua) -> Self {
        let frame = |level| {
            lua.inspect_stack(level, |frame| {
                let file = frame.source().source?.strip_prefix('@')?.to_owned();
                Some(Self { file, line: frame.current_line() })
            })
        };
        (0..200).map_while(frame).flatten().next().unwrap_or_default()
    }

    pub fn is_in_mod(&self) -> bool {
        !self.file.is_empty() && !self.file.starts_with("scripts/")
    }

    /// The file's path in the layers.
    pub fn path(&self) -> String {
        if self.is_in_mod() { format!("mods/{}", self.file) } else { self.file.clone() }
    }

    /// Splits `file.lua:12: rest`, as Lua starts a message or a line of a traceback.
    pub(crate) fn split(text: &str) -> Option<(Self, &str)> {
        let end = text.find(".lua:").map(|at| at + 4).or(text.starts_with("console:").then_some(7))?;
        let (line, rest) = text[end + 1..].split_once(':')?;
        Some((Self { file: text[..end].to_owned(), line: Some(line.parse().ok()?) }, rest.trim_start()))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.file)?;
        self.line.map_or(Ok(()), |line| write!(out, ":{line}"))
    }
}

impl Fault {
    /// A fault with no place yet.
    pub fn new(cause: impl AsRef<str>) -> Self {
        let cause = text::harmless(&text::shorten(cause.as_ref(), MAX_CAUSE));
        Self(Box::new(Details { cause, ..Details::default() }))
    }

    /// A fault at the line that is running.
    pub fn here(lua: &Lua, cause: impl AsRef<str>) -> Self {
        Self::new(cause).at(&Place::here(lua))
    }

    pub fn at(mut self, place: &Place) -> Self {
        (self.file, self.line) = (text::harmless(&text::shorten(&place.file, MAX_CAUSE)), place.line);
        self
    }

    /// Gives it a place if it has none.
    pub fn or_at(self, place: &Place) -> Self {
        if self.file.is_empty() { self.at(place) } else { self }
    }

    pub fn place(&self) -> Place {
        Place { file: self.file.clone(), line: self.line }
    }

    /// The file's path in the layers.
    pub fn path(&self) -> String {
        self.place().path()
    }

    pub(crate) fn blame(mut self, culprit: Culprit) -> Self {
        if self.culprit == Culprit::Unknown {
            self.culprit = culprit;
        }
        self
    }

    /// Fills in the source line from the text that ran.
    pub fn quoting(self, sources: &dyn Reader) -> Self {
        let source = [self.path(), self.file.clone()].iter().find_map(|path| sources.read(path).ok()?);
        self.quoting_text(source.as_deref())
    }

    pub(crate) fn quoting_text(mut self, source: Option<&str>) -> Self {
        if self.source_line.is_none() {
            let line =
                source.zip(self.line).and_then(|(source, line)| source.lines().nth(line.checked_sub(1)?));
            self.source_line = line.map(|line| text::harmless(&text::shorten(line.trim(), 200)));
        }
        self
    }

    /// Lua cuts a long name down to `...tail`. This finds the whole one among `paths`.
    pub(crate) fn with_whole_name<'a>(mut self, paths: impl IntoIterator<Item = &'a String>) -> Self {
        let tail =
            self.file.strip_prefix("...").map(|tail| tail.trim_start_matches(char::REPLACEMENT_CHARACTER));
        if let Some(path) = tail.and_then(|tail| paths.into_iter().find(|path| path.ends_with(tail))) {
            self.file = text::harmless(shown_name(path));
        }
        self
    }

    fn from_message(message: &str, outer_traceback: &str) -> Self {
        let (message, traceback) = message.split_once("\nstack traceback:").unwrap_or((message, ""));
        let mut frames = traceback.lines().chain(outer_traceback.lines());
        let innermost = || Some((frames.find_map(|frame| Place::split(frame.trim_start()))?.0, message));
        let (place, cause) = Place::split(message).or_else(innermost).unwrap_or((Place::default(), message));
        Self::new(explain::in_plain_words(cause)).at(&place)
    }

    fn from_lua(error: &mlua::Error, traceback: &str) -> Self {
        match error {
            mlua::Error::CallbackError { traceback: inner, cause } => {
                Self::from_lua(cause, &format!("{inner}\n{traceback}"))
            }
            mlua::Error::MemoryError(_) => Self::from_message(super::sandbox::OUT_OF_MEMORY, traceback),
            mlua::Error::RuntimeError(message) | mlua::Error::SyntaxError { message, .. } => {
                Self::from_message(message, traceback)
            }
            other => other
                .downcast_ref::<Self>()
                .cloned()
                .unwrap_or_else(|| Self::from_message(&other.to_string(), traceback)),
        }
    }
}

impl Deref for Fault {
    type Target = Details;

    fn deref(&self) -> &Details {
        &self.0
    }
}

impl DerefMut for Fault {
    fn deref_mut(&mut self) -> &mut Details {
        &mut self.0
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.file.is_empty() {
            out.write_str(&self.cause)
        } else {
            write!(out, "{}: {}", self.place(), self.cause)
        }
    }
}

impl std::error::Error for Fault {}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Self {
        Self::from_lua(&error, "")
    }
}

impl From<Fault> for mlua::Error {
    fn from(fault: Fault) -> Self {
        Self::external(fault)
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Self {
        Self::new(cause)
    }
}

impl From<yaml::Error> for Fault {
    fn from(error: yaml::Error) -> Self {
        Self::new(error.cause).at(&Place { file: error.file, line: error.line })
    }
}

//! What went wrong in a script, and where.

use std::fmt;
use std::ops::{Deref, DerefMut};

use mlua::Lua;

use super::runtime::hints::{self, MissingName};
use super::{Place, ScriptFile};
use crate::host::files::{Reader, Sources, text, yaml};

const MAX_CAUSE: usize = 1000;
/// More of one of Lua's messages is not looked at, since a script can raise a text of any length.
const MAX_MESSAGE_BYTES: usize = 8 * MAX_CAUSE;
const MAX_QUOTED: usize = 200;

/// A script's failure. It displays as `file:line: cause`, and is safe to show.
///
/// A fault starts as a bare cause, and gains its place and its quoted line on the way out of the
/// scripts. It is boxed because nearly every function of the host returns one.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault(Box<FaultDetails>);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FaultDetails {
    /// `None` when no script is at fault, as with a misspelt mode.
    pub place: Option<Place>,
    pub source_line: Option<String>,
    pub cause: String,
    pub seat: usize,
    pub culprit: Culprit,
    /// It is the memory limit's, which `pcall` may not swallow.
    pub(super) is_out_of_memory: bool,
    /// The name that Lua found no value for, until the runtime has added its hint to the cause.
    pub(super) missing: Option<MissingName>,
}

/// What is to blame.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Culprit {
    #[default]
    Unknown,
    /// Code that had just been started, which a save replaces.
    FreshCode,
    /// The run of this number, which had been waiting. It is stuck on its old code, so the fix must end it.
    WaitingRun(u64),
    /// Something that the player chose for the game, and no script.
    Setup(SetupPart),
}

/// One of the choices that make up a game.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupPart {
    /// The mode or the modifier of this name.
    Mod(String),
    /// The value for the option of this name.
    Option(String),
    Board,
    Queue,
    Hold,
}

impl Fault {
    /// A fault with no place yet.
    pub fn new(cause: impl AsRef<str>) -> Self {
        let cause = text::harmless(&text::shorten(cause.as_ref(), MAX_CAUSE));
        Self(Box::new(FaultDetails { cause, ..FaultDetails::default() }))
    }

    /// A fault at the line that is running.
    pub fn here(lua: &Lua, cause: impl AsRef<str>) -> Self {
        Self::new(cause).or_here(lua)
    }

    /// A fault in what the player chose.
    pub fn in_setup(part: SetupPart, cause: impl AsRef<str>) -> Self {
        Self::new(cause).blame(Culprit::Setup(part))
    }

    pub fn at(mut self, place: &Place) -> Self {
        self.place = Some(place.clone());
        self
    }

    /// Gives it a place if it has none.
    pub fn or_at(self, place: &Place) -> Self {
        if self.place.is_none() { self.at(place) } else { self }
    }

    /// Places it at the line that is running, if it has no place.
    pub fn or_here(mut self, lua: &Lua) -> Self {
        if self.place.is_none() {
            self.place = Place::here(lua);
        }
        self
    }

    pub fn file(&self) -> Option<&ScriptFile> {
        self.place.as_ref().map(|place| &place.file)
    }

    pub fn line(&self) -> Option<usize> {
        self.place.as_ref()?.line
    }

    /// Whether it lies in a mod or the console, and not in the standard scripts or nowhere.
    pub fn is_modders(&self) -> bool {
        self.file().is_some_and(|file| !file.is_standard())
    }

    /// Names the culprit, unless one has been named already.
    pub(super) fn blame(mut self, culprit: Culprit) -> Self {
        if self.culprit == Culprit::Unknown {
            self.culprit = culprit;
        }
        self
    }

    /// Fills in the source line from the text that ran.
    pub fn quoting(self, sources: &dyn Reader) -> Self {
        let source = self.file().and_then(|file| sources.read(&file.path()?).ok()?);
        self.quoting_text(source.as_deref())
    }

    /// Fills in the source line from its file's text, unless it has one already.
    pub fn quoting_text(mut self, source: Option<&str>) -> Self {
        if self.source_line.is_none() {
            let line =
                source.zip(self.line()).and_then(|(source, line)| source.lines().nth(line.checked_sub(1)?));
            self.source_line = line.map(|line| text::harmless(&text::shorten(line.trim(), MAX_QUOTED)));
        }
        self
    }

    /// Restores a file's name that Lua has cut short.
    pub(super) fn with_whole_name(mut self, sources: &Sources) -> Self {
        if let Some(place) = &mut self.place
            && let Some(whole) = place.file.made_whole(sources.files.keys())
        {
            place.file = whole;
        }
        self
    }

    /// Lua's own errors are only text, so this is the one place that takes their wording apart.
    fn from_message(message: &str, outer_traceback: &str) -> Self {
        let (message, traceback) = message.split_once("\nstack traceback:").unwrap_or((message, ""));
        let message = &message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)];
        let mut frames = traceback.lines().chain(outer_traceback.lines());
        let (place, cause) = match Place::split(message) {
            Some((place, cause)) => (Some(place), cause),
            None => (frames.find_map(|frame| Some(Place::split(frame.trim_start())?.0)), message),
        };
        let missing = MissingName::in_message(cause);
        let mut fault = Self::new(hints::in_plain_words(cause, missing.is_some()));
        fault.place = place;
        fault.missing = missing;
        fault
    }

    fn from_lua(error: &mlua::Error, traceback: &str) -> Self {
        match error {
            mlua::Error::CallbackError { traceback: inner, cause } => {
                Self::from_lua(cause, &format!("{inner}\n{traceback}"))
            }
            mlua::Error::MemoryError(_) => {
                let mut fault = Self::from_message(super::sandbox::OUT_OF_MEMORY, traceback);
                fault.is_out_of_memory = true;
                fault
            }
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
    type Target = FaultDetails;

    fn deref(&self) -> &FaultDetails {
        &self.0
    }
}

impl DerefMut for Fault {
    fn deref_mut(&mut self) -> &mut FaultDetails {
        &mut self.0
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(out, "{place}: {}", self.cause),
            None => out.write_str(&self.cause),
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

/// The error's file must be a path in the layers.
impl From<yaml::Error> for Fault {
    fn from(error: yaml::Error) -> Self {
        Self::new(error.cause).at(&Place { file: ScriptFile::at(&error.file), line: error.line })
    }
}

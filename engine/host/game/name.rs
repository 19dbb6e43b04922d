//! Short names that copy freely: of pieces, kinds of cell and buttons.

use std::fmt;
use std::ops::Deref;

use arrayvec::ArrayString;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(ArrayString<{ Name::MAX_BYTES }>);

impl Name {
    pub const MAX_BYTES: usize = 28;

    /// `None` if the text is empty, too long or holds a control character.
    pub fn new(text: &str) -> Option<Self> {
        let name = ArrayString::from(text).ok()?;
        (!name.is_empty() && !name.contains(char::is_control)).then_some(Self(name))
    }

    pub fn garbage() -> Self {
        Self::letter('G')
    }

    /// The kind of a barrier, and of everything beyond the walls.
    pub fn barrier() -> Self {
        Self::letter('X')
    }

    pub fn letter(letter: char) -> Self {
        let mut name = ArrayString::new();
        name.push(letter);
        Self(name)
    }

    pub fn initial(&self) -> char {
        self.chars().next().unwrap_or('?')
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let complaint = || serde::de::Error::custom(format!("a name has 1 to {} letters", Self::MAX_BYTES));
        Self::new(&String::deserialize(input)?).ok_or_else(complaint)
    }
}

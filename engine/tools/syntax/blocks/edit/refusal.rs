//! Why an edit cannot be made, in words for a child.

use std::fmt;

use crate::host::files::text;
use crate::host::script::api::Scope;
use crate::tools::syntax::Refusal;
use crate::tools::syntax::blocks::site::with_reporters;
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Mouth, Purpose, Setting};

/// A quoted block or name is cut to this many letters.
const QUOTE_LENGTH: usize = 40;

/// A sentence that says why nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditRefusal(String);

impl EditRefusal {
    pub(in crate::tools::syntax::blocks) fn new(sentence: impl AsRef<str>) -> Self {
        Self(text::harmless(sentence.as_ref()))
    }

    /// The edit names a gap or a range that the document does not have.
    pub(in crate::tools::syntax::blocks) fn gone() -> Self {
        Self::new("That block is not there any more.")
    }

    pub(super) fn misread() -> Self {
        Self::new("Lua would read that as something else here. Try it in the text view.")
    }
}

impl fmt::Display for EditRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for EditRefusal {}

impl From<Refusal> for EditRefusal {
    fn from(refusal: Refusal) -> Self {
        Self::new(format!("The file could not be shown as blocks after that, because {}.", refusal.limit))
    }
}

pub fn quote(words: &str) -> String {
    format!("\"{}\"", text::shorten(words, QUOTE_LENGTH))
}

/// Why a block cannot run in a mouth. It blames the reporter or the inner block that is at fault.
pub fn misfit(block: &CodeBlock, mouth: &Mouth) -> String {
    let is_at_fault = |inner: &&CodeBlock| !mouth.setting.allows(inner.scope);
    let culprit = with_reporters(block).find(is_at_fault).or(block.walk().find(is_at_fault)).unwrap_or(block);
    let reason = match (culprit.purpose, culprit.scope) {
        (Purpose::LeavesLoop, _) => "only works inside a loop",
        (_, Scope::Declaring) => "only works by itself, outside any script",
        _ if culprit.shape == BlockShape::Hat => "only works by itself, outside any script",
        (_, Scope::Acting) if mouth.setting == Setting::Rule => {
            "does not work in a rule, which can only answer. Put it under a \"when\" block"
        }
        _ if mouth.is_top() => "only works inside a script. Put it under a \"when\" block",
        _ => "does not work here",
    };
    format!("{} {reason}.", quote(&culprit.wording()))
}

//! The hooks that scripts define for one another, each with its types and a sentence.

use mlua::{Function, Value};

use super::Runtime;
use crate::host::files::{suggest, text};
use crate::host::script::api::{Field, Hook, Signature};
use crate::host::script::{Args, Fault, Place, convert};

const MAX_DEFINITIONS: usize = 1000;
const MAX_ABOUT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefinitionKind {
    Rule,
    Event,
    /// A field that a script adds to the `lock` table.
    LockField,
    /// A part of the looks.
    Look,
}

/// What a script has said about a hook of its own. The host never uses the hook itself: a definition
/// serves the reference, the editors and the hints, and may give a rule a default and a check.
pub struct Definition {
    pub kind: DefinitionKind,
    pub place: Place,
    /// As [`Signature`] reads it, or `name: type` for a field.
    signature: String,
    about: String,
    /// The answer beneath every script's.
    pub(crate) default: Value,
    /// Says what a wrong answer should have been.
    pub(super) check: Option<Function>,
}

/// The definitions of one load, in the order that they were made.
#[derive(Default)]
pub struct Definitions(Vec<Definition>);

impl DefinitionKind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Event => "event",
            Self::LockField => "field",
            Self::Look => "look",
        }
    }

    fn example(self) -> &'static str {
        match self {
            Self::Rule | Self::Look => "bonus(lock: Lock): number",
            Self::Event => "star caught(count: integer)",
            Self::LockField => "stars: integer?",
        }
    }

    fn admits(self, signature: &str) -> bool {
        match self {
            Self::LockField => {
                signature.split_once(": ").is_some_and(|(name, kind)| !name.is_empty() && !kind.is_empty())
            }
            _ => Signature(signature).is_well_formed(),
        }
    }
}

impl Definition {
    /// Reads a call whose arguments are the signature, the sentence and any of the `settings`.
    pub fn read(
        runtime: &Runtime,
        kind: DefinitionKind,
        args: &Args,
        settings: &[Field],
    ) -> Result<Self, Fault> {
        let signature = text::harmless(&args.word(0)?);
        if !kind.admits(&signature) {
            return Err(args.wrong(0, &format!("a name with its types, as in \"{}\"", kind.example())));
        }
        let about = args.value(1).as_string().ok_or_else(|| args.wrong(1, "a sentence in quotes"))?;
        let about = text::harmless(&text::shorten(&about.to_string_lossy(), MAX_ABOUT));
        let mut definition =
            Self { kind, place: runtime.caller()?, signature, about, default: Value::Nil, check: None };
        if let Some(table) = args.optional(2, Args::table)? {
            let names = settings.iter().map(|field| field.name);
            let keys = table
                .pairs::<Value, Value>()
                .flatten()
                .map(|(key, _)| convert::to_plain_lossy(&key).to_string());
            if let Some(stray) = keys.filter(|key| !names.clone().any(|name| name == key)).min() {
                return Err(
                    args.complaint(2, &format!("is wrong: {}", suggest::unknown("field", &stray, names)))
                );
            }
            definition.default = table.raw_get("default")?;
            definition.check =
                table.raw_get("check").map_err(|_| args.complaint(2, "must have a function as its check"))?;
        }
        Ok(definition)
    }

    pub fn name(&self) -> &str {
        match self.kind {
            DefinitionKind::LockField => self.field().name,
            _ => self.hook().signature.name(),
        }
    }

    /// A rule, an event or a look, as the host declares its own.
    pub fn hook(&self) -> Hook<'_> {
        Hook { signature: Signature(&self.signature), about: &self.about }
    }

    /// A field, as the host declares its own.
    pub fn field(&self) -> Field<'_> {
        let (name, kind) = self.signature.split_once(": ").unwrap_or((&self.signature, "any"));
        Field::new(name, kind, &self.about)
    }
}

impl Definitions {
    /// A definition of the same hook again takes the earlier one's place.
    pub fn add(&mut self, definition: Definition) -> Result<(), Fault> {
        self.0.retain(|other| (other.kind, other.name()) != (definition.kind, definition.name()));
        if self.0.len() == MAX_DEFINITIONS {
            return Err(format!("the scripts went over the limit of {MAX_DEFINITIONS} definitions").into());
        }
        self.0.push(definition);
        Ok(())
    }

    pub fn of_kind(&self, kind: DefinitionKind) -> impl Iterator<Item = &Definition> + Clone {
        self.0.iter().filter(move |definition| definition.kind == kind)
    }

    pub fn find(&self, kind: DefinitionKind, name: &str) -> Option<&Definition> {
        self.of_kind(kind).find(|definition| definition.name() == name)
    }
}

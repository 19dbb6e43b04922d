//! Every name that the linter takes from outside the text that it reads.

use crate::host::game::Button;
use crate::host::play;
use crate::host::script::api;
use crate::host::script::{Ruleset, sandbox};
use crate::media::looks;

/// The names that a script may use without introducing them.
pub struct KnownNames {
    pub events: Vec<String>,
    /// The events that only looks hear.
    pub looks_events: Vec<String>,
    pub rules: Vec<String>,
    /// The globals of a file of rules.
    pub globals: Vec<String>,
    pub lock_fields: Vec<String>,
    pub buttons: Vec<String>,
}

impl KnownNames {
    pub fn of(ruleset: &Ruleset) -> Self {
        let standard_buttons = Button::STANDARD.iter().map(|button| button.name().to_owned());
        let own_buttons = ruleset.buttons.iter().map(|button| button.name.to_string());
        Self {
            events: owned(ruleset.events().map(|event| event.signature.name())),
            looks_events: owned([looks::GAME_SAYS.signature.name()].into_iter()),
            rules: owned(ruleset.known_rules().map(|rule| rule.signature.name())),
            globals: owned(
                api::function_names(play::API)
                    .chain(sandbox::GLOBALS.iter().copied())
                    .chain(["game", "_ENV", "_G"]),
            ),
            lock_fields: owned(ruleset.lock_fields().map(|field| field.name)),
            buttons: standard_buttons.chain(own_buttons).collect(),
        }
    }
}

fn owned<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.map(str::to_owned).collect()
}

//! Every name that the linter takes from outside the text that it reads.

use crate::host::game::Button;
use crate::host::play::{self, Seat};
use crate::host::script::api;
use crate::host::script::{Ruleset, sandbox};
use crate::media::looks;

/// The names that a script may use without introducing them.
#[derive(Default)]
pub struct KnownNames {
    pub events: Vec<String>,
    /// The events that only looks hear.
    pub looks_events: Vec<String>,
    pub rules: Vec<String>,
    /// The globals of a file of rules.
    pub globals: Vec<String>,
    pub lock_fields: Vec<String>,
    pub buttons: Vec<String>,
    pub pieces: Vec<String>,
    /// The functions that work only as a file loads.
    pub declarations: Vec<&'static str>,
    /// The fields of `game` that can be set.
    pub game_settings: Vec<String>,
    /// The fields of `game` and of `lock` that hold numbers, with their tables' names.
    pub numbers: Vec<String>,
}

impl KnownNames {
    /// The names of a game in progress.
    pub fn of(seat: &Seat) -> Self {
        Self {
            pieces: owned(seat.game().kinds.keys().map(|name| &**name)),
            ..Self::declared(&seat.ruleset())
        }
    }

    /// All but the pieces, which only a game knows.
    pub(super) fn declared(ruleset: &Ruleset) -> Self {
        let settings = api::GAME_FIELDS.iter().filter(|property| property.set.is_some());
        let game_fields = api::GAME_FIELDS.iter().map(|property| ("game", property.field));
        let fields = game_fields.chain(ruleset.lock_fields().map(|field| ("lock", field)));
        let numbers =
            fields.filter(|(_, field)| matches!(field.kind.trim_end_matches('?'), "integer" | "number"));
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
            pieces: Vec::new(),
            declarations: api::declaration_names(play::API).collect(),
            game_settings: owned(settings.map(|property| property.field.name)),
            numbers: numbers.map(|(table, field)| format!("{table}.{}", field.name)).collect(),
        }
    }
}

fn owned<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    names.map(str::to_owned).collect()
}

//! The settings of the bot and the opponent.

use super::{field_row, section_rows, way_back};
use crate::app::form::Form;
use crate::app::page::Menu;
use crate::app::settings::bots::{ATTRACT, BOT, Challenge, Rival, VERSUS};
use crate::app::shared::Shared;
use crate::media::scene::screen::Place;

pub struct BotSettings;

impl Menu for BotSettings {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Bot and versus");
        opponent_rows(form, shared);
        form.heading("The bot, in hints and demos");
        section_rows(form, BOT, shared);
        form.heading("Attract mode");
        section_rows(form, ATTRACT, shared);
        way_back(form, shared);
    }
}

/// The settings that matter for the chosen kind of opponent.
pub fn opponent_rows(form: &mut Form, shared: &mut Shared) {
    form.heading("Opponent in a match");
    let before = shared.known.chosen(&shared.settings, VERSUS);
    let names: &[&str] = match Rival::named(&shared.setting(VERSUS, "opponent").to_string()) {
        Some(Rival::Human) => &["opponent"],
        Some(Rival::Program) => &["opponent", "program", "think", "speed"],
        _ => &["opponent", "strength", "speed"],
    };
    for name in names {
        if let Some(field) = shared.known.field(VERSUS, name).cloned() {
            field_row(form, &field, shared);
        }
    }
    // A choice made here is newer than the command line's.
    if shared.known.chosen(&shared.settings, VERSUS) != before {
        shared.challenge = Challenge::default();
    }
}

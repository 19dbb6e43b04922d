//! The settings of the bot and the opponent.

use super::{field_row, section_rows, way_back};
use crate::app::config::opponent::{Challenge, Rival};
use crate::app::config::section::{ATTRACT, BOT, VERSUS};
use crate::app::config::{Config, setting};
use crate::app::form::Form;
use crate::app::menu::{Menu, MenuContext};
use crate::app::notices::Notices;
use crate::media::scene::screen::ScreenPlace;

pub struct BotSettings;

impl Menu for BotSettings {
    fn fill(&mut self, form: &mut Form, cx: &mut MenuContext) {
        form.title(ScreenPlace::Page, "Bot and versus");
        opponent_rows(form, cx.config, cx.notices);
        form.heading("The bot, in hints and demos");
        section_rows(form, BOT, cx.config, cx.notices);
        form.heading("Attract mode");
        section_rows(form, ATTRACT, cx.config, cx.notices);
        way_back(form, cx.navigation);
    }
}

/// The settings that matter for the chosen kind of opponent.
pub fn opponent_rows(form: &mut Form, config: &mut Config, notices: &mut Notices) {
    form.heading("Opponent in a match");
    let before = config.schema.chosen(&config.settings, VERSUS);
    let mut fields = vec![config.field(setting::OPPONENT)];
    match config.get(setting::OPPONENT) {
        Rival::Human => {}
        Rival::Bot => {
            fields.extend([config.field(setting::OPPONENT_STRENGTH), config.field(setting::OPPONENT_SPEED)])
        }
        Rival::Program => fields.extend([
            config.field(setting::OPPONENT_PROGRAM),
            config.field(setting::OPPONENT_THINKING_TIME),
            config.field(setting::OPPONENT_SPEED),
        ]),
    }
    for field in fields.into_iter().flatten().cloned().collect::<Vec<_>>() {
        field_row(form, &field, config, notices);
    }
    // A choice made here is newer than the command line's.
    if config.schema.chosen(&config.settings, VERSUS) != before {
        config.challenge = Challenge::default();
    }
}

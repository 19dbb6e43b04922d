//! The title screen.

use super::SettingsMenu;
use super::help::Help;
use super::modes::{self, Modes};
use super::records::{self, Records};
use super::scores::Tables;
use crate::app::form::{Form, Verb};
use crate::app::page::{Go, Menu};
use crate::app::play::{Plan, Play};
use crate::app::shared::Shared;
use crate::app::store::tape::Unfinished;
use crate::app::store::{self, RECORD_EXTENSION, SAVES};
use crate::host::record::Record;
use crate::host::script::Setup;
use crate::media::device::Key;
use crate::media::scene::screen::{Place, Row, Tone, Value};

#[derive(Default)]
pub struct Title {
    offer: Option<Offer>,
    has_saves: bool,
}

struct Offer {
    game: Unfinished,
    summary: String,
    has_crashed: bool,
}

impl Title {
    fn offer_row(&mut self, form: &mut Form, has_crashed: bool, shared: &mut Shared) {
        let Some(offer) = self.offer.as_ref().filter(|offer| offer.has_crashed == has_crashed) else {
            return;
        };
        let verb = form.row(Row::new("Continue", Value::Text(offer.summary.clone())));
        form.number();
        let how = if has_crashed { "was cut off" } else { "you left" };
        form.about(&format!("The game that {how} {}.", store::ago(offer.game.left_at)));
        form.row_hint(Key::Enter, "Choose");
        form.row_hint(Key::Delete, "Dismiss");
        match verb {
            Some(Verb::Choose) => match Play::resume(&offer.game, shared) {
                Ok(game) => shared.open(game),
                Err(error) => shared.notices.complain(error),
            },
            Some(Verb::Reset) => {
                shared.notices.check(offer.game.dismiss(&shared.home));
                self.prepare(shared);
            }
            _ => {}
        }
    }
}

impl Menu for Title {
    fn demo(&self, shared: &Shared) -> Option<Setup> {
        Some(shared.attract.latest_setup().unwrap_or_default())
    }

    fn prepare(&mut self, shared: &mut Shared) {
        self.has_saves = !store::newest_first(&shared.home.join(SAVES), RECORD_EXTENSION).is_empty();
        self.offer = Unfinished::all(&shared.home).into_iter().next().map(|game| {
            let summary = Record::salvage(&game.replay)
                .map_or("damaged".into(), |record| records::summary(&record, shared));
            Offer { summary, has_crashed: game.has_crashed(), game }
        });
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Front, "Moonfall");
        form.screen.subtitle = "The rules are yours to rewrite, even as the pieces fall.".into();
        form.hint("↑ ↓".into(), None, "Move");
        self.offer_row(form, true, shared);
        let mode = Setup::default().mode;
        let mods = modes::ticked(shared);
        let with = if mods.is_empty() { String::new() } else { format!("with {}", mods.join(", ")) };
        if form.choosable(Row::new(format!("Play {}", shared.catalogue.title(&mode)), Value::Text(with)), "")
        {
            let game = Play::start(
                Plan { setup: modes::remembered_setup(&mode, shared), ..Plan::default() },
                shared,
            );
            shared.open(game);
        }
        form.number();
        self.offer_row(form, false, shared);
        let mut entry = |label: &str, about: &str| {
            let is_chosen = form.link(label, "", about);
            form.number();
            is_chosen
        };
        if entry("Modes", "Every way to play, and the modifiers that stack on them.") {
            shared.open_menu(Modes::default());
        }
        if self.has_saves && entry("Saved games", "Go on from where you saved.") {
            shared.open_menu(Records::saves());
        }
        if entry("Scores and replays", "Your tables, your replays and your lifetime totals.") {
            shared.open_menu(Tables::default());
        }
        if entry("Settings", "Handling, keys, looks and sound.") {
            shared.open_menu(SettingsMenu);
        }
        if entry("How to play", "Keys, terms, scoring and tips.") {
            shared.open_menu(Help::default());
        }
        if form.button("Quit", "") {
            shared.go(Go::Quit);
        }
    }
}

/// For a start that goes past the title screen.
pub fn mention_crash(shared: &mut Shared) {
    if Unfinished::all(&shared.home).first().is_some_and(Unfinished::has_crashed) {
        shared.notices.show("An earlier game was cut off. The title screen offers it back.", Tone::Warning);
    }
}

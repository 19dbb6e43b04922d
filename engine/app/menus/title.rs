//! The title screen.

use super::SettingsMenu;
use super::help::Help;
use super::modes::Modes;
use super::mods::{MakeMod, MyMods};
use super::records::{self, Records};
use super::scores::TablesMenu;
use crate::app::config::{Config, remembered};
use crate::app::form::{Form, Verb};
use crate::app::menu::{Menu, MenuContext};
use crate::app::notices::Notices;
use crate::app::page::Go;
use crate::app::route::{GameSource, Route};
use crate::app::store::{self, Store, Unfinished};
use crate::host::record::Outline;
use crate::host::script::Setup;
use crate::media::device::{Chord, Key};
use crate::media::scene::screen::{Row, RowValue, ScreenPlace, Tone};

#[derive(Default)]
pub struct Title {
    offer: Option<Offer>,
    has_saves: bool,
}

/// The unfinished game that the title screen offers to continue.
struct Offer {
    game: Unfinished,
    summary: String,
    has_crashed: bool,
}

impl Title {
    fn offer_row(&mut self, form: &mut Form, has_crashed: bool, cx: &mut MenuContext) {
        let Some(offer) = self.offer.as_ref().filter(|offer| offer.has_crashed == has_crashed) else {
            return;
        };
        let verb = form.row(Row::new("Continue", RowValue::Text(offer.summary.clone())));
        let how = if has_crashed { "was cut off" } else { "you left" };
        form.about(&format!("The game that {how} {}.", store::ago(offer.game.left_at)));
        form.row_hint(Key::Enter, "Choose");
        form.row_hint(Key::Delete, "Dismiss");
        let is_called = form.key(Chord::plain(Key::Char('c')), "Continue");
        match verb.or(is_called.then_some(Verb::Choose)) {
            Some(Verb::Choose) => cx.navigation.to(Route::Play(GameSource::Unfinished(offer.game.clone()))),
            Some(Verb::Reset) => cx.store.dismiss(offer.game.clone()),
            _ => {}
        }
    }
}

impl Menu for Title {
    fn demo(&self, _: &Config, latest: Option<&Setup>) -> Option<Setup> {
        Some(latest.cloned().unwrap_or_default())
    }

    fn prepare(&mut self, cx: &mut MenuContext) {
        self.has_saves = !cx.store.saves().is_empty();
        self.offer = cx.store.unfinished().into_iter().next().map(|game| {
            let summary = Outline::read(&game.replay)
                .map_or("damaged".into(), |outline| records::summary(&outline, cx.catalogue));
            Offer { summary, has_crashed: game.has_crashed(), game }
        });
    }

    fn fill(&mut self, form: &mut Form, cx: &mut MenuContext) {
        form.title(ScreenPlace::Front, "Moonfall");
        form.screen.subtitle = "The rules are yours to rewrite, even as the pieces fall.".into();
        form.hint("↑ ↓".into(), None, "Move");
        self.offer_row(form, true, cx);
        let mode = Setup::default().mode;
        let mods = remembered::modifiers(&cx.config.settings, &cx.config.files);
        let with = if mods.is_empty() { String::new() } else { format!("with {}", mods.join(", ")) };
        if form.choosable(Row::new(format!("Play {}", cx.catalogue.title(&mode)), RowValue::Text(with)), "") {
            let setup = remembered::setup(&mode, &cx.config.settings, &cx.config.files);
            cx.navigation.to(Route::new_game(setup, None));
        }
        form.number();
        self.offer_row(form, false, cx);
        if entry(form, "Modes", "Every way to play, and the modifiers that stack on them.") {
            cx.open(Modes::default());
        }
        mod_rows(form, cx);
        if self.has_saves && form.link("Saved games", "", "Go on from where you saved.") {
            cx.open(Records::saves());
        }
        if entry(form, "Scores and replays", "Your tables, your replays and your lifetime totals.") {
            cx.open(TablesMenu::default());
        }
        if entry(form, "Settings", "Handling, keys, looks and sound.") {
            cx.open(SettingsMenu);
        }
        if entry(form, "How to play", "Keys, terms, scoring and tips.") {
            cx.open(Help::default());
        }
        if form.button("Quit", "") {
            cx.navigation.go(Go::Quit);
        }
    }
}

/// Only a row that is always there takes a digit, so that each digit always means the same.
fn entry(form: &mut Form, label: &str, about: &str) -> bool {
    let is_chosen = form.link(label, "", about);
    form.number();
    is_chosen
}

/// These take no digit, so that the rows below keep the ones that players know.
fn mod_rows(form: &mut Form, cx: &mut MenuContext) {
    let make = Row { tone: Tone::Accent, ..Row::new("Make a mod", RowValue::Link(String::new())) };
    if form.choosable(make, "Snap blocks together into a game of your own.") {
        cx.open(MakeMod::default());
    }
    if form.link("My mods", "", "Edit and share your mods, or add a friend's.") {
        cx.open(MyMods::default());
    }
}

/// Tells of a game that was cut off, when the program starts past the title screen.
pub fn mention_crash(store: &Store, notices: &mut Notices) {
    if store.unfinished().first().is_some_and(Unfinished::has_crashed) {
        notices.warn("An earlier game was cut off. The title screen offers it back.");
    }
}

//! The settings, in groups, each with its presets and slots.

use super::folder::Folder;
use super::keys::Keys;
use super::looks::LooksPage;
use super::{section_rows, way_back};
use crate::app::form::{Form, Verb};
use crate::app::page::Menu;
use crate::app::settings::known::{GAMEPLAY, GENERAL, HANDLING, SOUND, TERMINAL};
use crate::app::settings::presets::Group;
use crate::app::shared::Shared;
use crate::media::device::{Key, terminal};
use crate::media::scene::screen::{Place, Row, Tone, Value};

const UNNAMED: &str = "Custom";

pub struct SettingsMenu;

impl Menu for SettingsMenu {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Settings");
        let mut entry = |label: &str, group: Option<Group>, about: &str, shared: &Shared| {
            let preset = group
                .map(|group| shared.shelf(group).current(&shared.settings).unwrap_or(UNNAMED).to_owned());
            let is_chosen = form.link(label, &preset.unwrap_or_default(), about);
            form.number();
            is_chosen
        };
        if entry(
            "Handling and gameplay",
            Some(Group::Gameplay),
            "Key repeat, delays, and your usual rules.",
            shared,
        ) {
            shared.open_menu(Section::Gameplay);
        }
        if entry("Keys", Some(Group::Keys), "What each key does, for one player or two.", shared) {
            shared.open_menu(Keys::default());
        }
        if entry("Looks", Some(Group::Looks), "Palettes, textures, effects and what is shown.", shared) {
            shared.open(LooksPage::new());
        }
        if entry("Sound", Some(Group::Sound), "Volumes and the tune.", shared) {
            shared.open_menu(Section::Sound);
        }
        if entry("General", None, "Your name, the countdown, pointer play, and what is kept.", shared) {
            shared.open_menu(Section::General);
        }
        if entry("Bot and versus", None, "Your opponent, the bot's hints, and attract mode.", shared) {
            shared.open_menu(super::bots::BotSettings);
        }
        if entry("Your folder", None, "Where your files are. Back them up, or restore them.", shared) {
            shared.open_menu(Folder::default());
        }
        for complaint in shared.complaints.iter().take(4) {
            form.text(complaint, Tone::Bad);
        }
        way_back(form, shared);
    }
}

enum Section {
    Gameplay,
    Sound,
    General,
}

impl Menu for Section {
    fn prepare(&mut self, shared: &mut Shared) {
        if matches!(self, Self::Sound) {
            shared.audition();
        }
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        match self {
            Self::Gameplay => {
                form.title(Place::Page, "Handling and gameplay");
                form.screen.subtitle = "A mode may set any of these itself.".into();
                preset_rows(form, Group::Gameplay, shared);
                form.heading("Handling");
                section_rows(form, HANDLING, shared);
                form.heading("Usual rules, from the next game");
                section_rows(form, GAMEPLAY, shared);
                if shared.abilities.lacks_releases {
                    form.text(terminal::WITHOUT_RELEASES, Tone::Warning);
                }
            }
            Self::Sound => {
                form.title(Place::Page, "Sound");
                preset_rows(form, Group::Sound, shared);
                form.heading("Sound and music");
                section_rows(form, SOUND, shared);
            }
            Self::General => {
                form.title(Place::Page, "General");
                section_rows(form, GENERAL, shared);
                form.heading("In a terminal");
                section_rows(form, TERMINAL, shared);
            }
        }
        way_back(form, shared);
    }
}

/// The rows that choose a group's preset or slot, and name a slot.
pub fn preset_rows(form: &mut Form, group: Group, shared: &mut Shared) {
    let shelf = shared.shelf(group);
    let slot = shelf.current_slot(&shared.settings).map(str::to_owned);
    match form
        .row(Row::new("Preset", Value::Choice(shelf.current(&shared.settings).unwrap_or(UNNAMED).into())))
    {
        Some(Verb::Choose) => shelf.cycle(&mut shared.settings, 1),
        Some(Verb::Step(steps)) => shelf.cycle(&mut shared.settings, steps),
        Some(Verb::Reset) if slot.is_some() => form.ask_if_sure(),
        _ => {}
    }
    if form.confirmed() {
        shelf.delete(&mut shared.settings);
    }
    form.about("Changing a preset copies it into a slot of your own.");
    if form.is_selected() && form.screen.place == Place::Page {
        form.text(format!("Choices: {}", shelf.names().collect::<Vec<_>>().join(" · ")), Tone::Faint);
    }
    form.row_hint(Key::Right, "Change");
    if slot.is_some() {
        form.row_hint(Key::Delete, "Delete this slot");
    }
    match form.row(Row::new(if slot.is_some() { "Rename this slot" } else { "Copy to a slot" }, Value::None))
    {
        Some(Verb::Choose) => form.ask_for_text(slot.unwrap_or_default()),
        Some(Verb::Typed(name)) => _ = shared.notices.check(shelf.name(&mut shared.settings, &name)),
        _ => {}
    }
    form.about("A slot keeps these settings under a name of your choice.");
    form.row_hint(Key::Enter, "Type a name");
}

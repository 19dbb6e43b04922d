//! Every setting that is not a key: the application's own, and those that scripts declare.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::field::{read_handling, spell_factor};
use super::standard::Standard;
use super::{Field, Kind, Settings, keys};
use crate::host::files::{Files, Plain};
use crate::host::game::{Handling, time};
use crate::host::script::OptionInfo;
use crate::media::device::terminal;
use crate::media::scene::Palette;
use crate::media::sound::{self, Jukebox};

pub const HANDLING: &str = "handling";
/// The player's defaults for the options of the standard scripts.
pub const GAMEPLAY: &str = "gameplay";
pub const LOOKS: &str = "looks";
pub const DISPLAY: &str = "display";
pub const SOUND: &str = "sound";
pub const GENERAL: &str = "general";
pub const TERMINAL: &str = "terminal";
/// What the menus remember: each mod's options, the ticked modifiers and a kept seed.
pub const OPTIONS: &str = "options";
pub const MODIFIERS: &str = "modifiers";
pub const SEED: &str = "seed";
pub const PRESETS: &str = "presets";
pub const SLOTS: &str = "slots";

/// Sections whose entries have no fixed names.
pub const OPEN_SECTIONS: [&str; 6] = ["version", OPTIONS, MODIFIERS, SEED, PRESETS, SLOTS];

pub const PALETTE: &str = "palette";

/// What is written in the user's folder. Each keeps all that the one before does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Keep {
    Nothing,
    Settings,
    Scores,
    Everything,
}

impl Keep {
    const NAMES: [&str; 4] = ["nothing", "settings", "settings and scores", "everything"];

    pub fn named(name: &str) -> Self {
        let mut less = [Self::Nothing, Self::Settings, Self::Scores].into_iter();
        less.find(|keep| Self::NAMES[*keep as usize] == name).unwrap_or(Self::Everything)
    }
}

/// The `gameplay` section, unchecked: a game ignores whatever does not suit it.
pub fn preferences(settings: &Settings) -> BTreeMap<String, Plain> {
    let written = settings.get(&[GAMEPLAY]).as_map().unwrap_or_default().iter();
    written
        .map(|(name, value)| (name.to_string().to_lowercase().replace([' ', '-'], "_"), value.clone()))
        .collect()
}

/// The settings that there are, given the files as they are now.
#[derive(Default)]
pub struct Known {
    fields: Vec<Field>,
    standard: Option<Rc<Standard>>,
}

impl Known {
    pub fn renewed(&self, files: &Files, settings: &Settings, looks: &[OptionInfo]) -> Self {
        let kept = self.standard.clone().filter(|standard| self.suits(settings) && standard.is_fresh(files));
        let standard = kept.unwrap_or_else(|| Standard::load(files, preferences(settings)).into());
        let key_fields = (0..keys::SECTIONS.len()).flat_map(keys::buttons).chain(keys::commands());
        let terminal = terminal::SETTINGS.iter().map(|setting| {
            choice(
                [TERMINAL, setting.name],
                setting.label,
                setting.about,
                setting.choices[0],
                setting.choices,
            )
        });
        let palette_about = "Any Base16 file in the palettes folder of your Moonfall folder joins this list.";
        let mut fields = handling();
        fields.extend(standard.options.iter().map(|option| Field::of_option(&[GAMEPLAY], option)));
        fields.extend(key_fields.map(|(_, field)| field));
        fields.push(choice(
            [LOOKS, PALETTE],
            "Palette",
            palette_about,
            Palette::DEFAULT,
            &Palette::list(files),
        ));
        fields.extend(looks.iter().map(|option| Field::of_option(&[LOOKS], option)));
        fields.extend(display().into_iter().chain(sound(files)).chain(general()).chain(terminal));
        fields.extend(super::bots::fields());
        Self { fields, standard: Some(standard) }
    }

    /// Whether the scripts declared their options under these `gameplay` settings.
    pub fn suits(&self, settings: &Settings) -> bool {
        self.standard.as_ref().is_some_and(|standard| standard.preferences == preferences(settings))
    }

    pub fn all(&self) -> &[Field] {
        &self.fields
    }

    pub fn section<'a>(&'a self, section: &'a str) -> impl Iterator<Item = &'a Field> {
        self.fields.iter().filter(move |field| field.path[0] == section)
    }

    pub fn field(&self, section: &str, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.path == [section, name])
    }

    /// What the player has chosen in a section, by name.
    pub fn chosen(&self, settings: &Settings, section: &str) -> BTreeMap<String, Plain> {
        self.section(section)
            .filter_map(|field| Some((field.name().to_owned(), settings.chosen(field)?)))
            .collect()
    }

    pub fn handling(&self, settings: &Settings) -> Handling {
        let chosen =
            self.chosen(settings, HANDLING).into_iter().map(|(name, value)| (Plain::Text(name), value));
        read_handling(&Plain::Map(chosen.collect())).unwrap_or_default()
    }
}

fn handling() -> Vec<Field> {
    let usual = Handling::default();
    let delay = |name, label, about, step, default| {
        Field::new(&[HANDLING, name], label, about, Kind::Delay(step), Plain::Text(time::spell(default)))
    };
    let soft_drop = "How many times faster than gravity a soft drop is. Past 40 it is instant.";
    vec![
        delay(
            "das",
            "Repeat delay (DAS)",
            "How long a sideways key is held before it repeats.",
            1,
            usual.das,
        ),
        delay(
            "arr",
            "Repeat rate (ARR)",
            "The time between repeats. At 0 a piece reaches the wall at once.",
            1,
            usual.arr,
        ),
        delay(
            "das_cut",
            "DAS cut",
            "How long repeats hold back after a turn or a new piece.",
            1,
            usual.das_cut,
        ),
        Field::new(
            &[HANDLING, "soft_drop"],
            "Soft drop speed",
            soft_drop,
            Kind::SoftDrop,
            spell_factor(usual.soft_drop),
        ),
        delay("spawn_delay", "Spawn delay (ARE)", "The pause before each new piece.", 5, usual.spawn_delay),
        delay("clear_delay", "Clear delay", "The pause while full rows clear.", 5, usual.clear_delay),
        delay(
            "safe_drop",
            "Safe drop",
            "How long hard drop is ignored after a piece locks by itself.",
            5,
            usual.safe_drop,
        ),
    ]
}

fn display() -> [Field; 2] {
    let cap = "The most frames a second. A key press is drawn at once, and the game's timing never depends on frames.";
    [
        number([DISPLAY, "frame_cap"], "Frame cap", cap, 60, [5.0, 500.0, 5.0]).counted_in(" fps"),
        simple(
            [DISPLAY, "frame_counter"],
            "Frame counter",
            "Shows the frames drawn each second.",
            Plain::Bool(false),
        ),
    ]
}

fn sound(files: &Files) -> [Field; 5] {
    let percent = [0.0, 100.0, 5.0];
    let tune = "Any tune in the music folder of your Moonfall folder joins this list.";
    [
        simple([SOUND, "sounds"], "Sounds", "The sounds of the game and the menus.", Plain::Bool(true)),
        number([SOUND, "sounds_volume"], "Sound volume", "How loud the game and the menus are.", 80, percent)
            .counted_in("%"),
        simple([SOUND, "music"], "Music", "The tune that plays during a game.", Plain::Bool(true)),
        number([SOUND, "music_volume"], "Music volume", "How loud the tune is.", 60, percent).counted_in("%"),
        choice([SOUND, "tune"], "Tune", tune, Jukebox::USUAL_TUNE, &sound::tunes(files)),
    ]
}

fn general() -> [Field; 5] {
    let pointer = "Drag to move or to soft drop. Click to turn right, and right-click to turn left. \
                   Flick down to hard drop, and up to hold.";
    let keep = "What Moonfall writes in your folder from now on. Without replays, a crash loses the game in progress.";
    [
        simple([GENERAL, "name"], "Name", "The name on your scores.", "Player".into()),
        number([GENERAL, "countdown"], "Countdown", "Seconds before a game starts.", 2, [0.0, 3.0, 1.0])
            .counted_in(" s"),
        simple(
            [GENERAL, "pause_on_focus_loss"],
            "Pause on focus loss",
            "Pauses when you switch to another window.",
            Plain::Bool(true),
        ),
        simple([GENERAL, "pointer_play"], "Pointer play", pointer, Plain::Bool(false)),
        choice([GENERAL, "keep"], "Keep", keep, Keep::NAMES[Keep::Everything as usize], &Keep::NAMES),
    ]
}

fn field([section, name]: [&str; 2], label: &str, about: &str, option: OptionInfo) -> Field {
    let (name, title, about, default) = (name.into(), label.into(), about.into(), option.declared.clone());
    Field::of_option(&[section], &OptionInfo { name, title, about, default, ..option })
}

/// A switch or a text.
pub(super) fn simple(path: [&str; 2], label: &str, about: &str, declared: Plain) -> Field {
    field(path, label, about, OptionInfo { declared, ..OptionInfo::default() })
}

pub(super) fn number(
    path: [&str; 2],
    label: &str,
    about: &str,
    default: i64,
    min_max_step: [f64; 3],
) -> Field {
    let [min, max, step] = min_max_step.map(Some);
    field(
        path,
        label,
        about,
        OptionInfo { declared: Plain::Int(default), min, max, step, ..OptionInfo::default() },
    )
}

pub(super) fn choice(
    path: [&str; 2],
    label: &str,
    about: &str,
    default: &str,
    choices: &[impl AsRef<str>],
) -> Field {
    let choices = choices.iter().map(|choice| choice.as_ref().into()).collect();
    field(path, label, about, OptionInfo { declared: default.into(), choices, ..OptionInfo::default() })
}

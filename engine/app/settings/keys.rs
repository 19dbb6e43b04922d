//! Which keys do what.

use std::ops::Range;

use super::{Field, Kind, Settings};
use crate::host::files::Plain;
use crate::host::game::Button;
use crate::host::script::{ModInfo, OwnButton, Ruleset, title_from};
use crate::media::device::Chord;

/// What a key can do, apart from pressing one of the game's buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pause,
    Restart,
    Forfeit,
    Undo,
    Redo,
    WhatIf,
    Hint,
    Inspector,
    InspectorPage,
    Console,
    Save,
    Load,
    KeepSeed,
    NextLooks,
    Blindfold,
    Sound,
    Music,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A button of the first or the second person at the keyboard.
    Button(usize, Button),
    Command(Command),
}

impl Action {
    pub fn is_of_mod(self) -> bool {
        matches!(self, Self::Button(_, Button::Own(_)))
    }
}

/// Each with its name in the file, its label and its usual keys. One of the keys is never a
/// letter or a sign, since a layout such as Russian reports none of those.
const COMMANDS: &[(Command, &str, &str, &str)] = &[
    (Command::Pause, "pause", "Pause", "Esc"),
    (Command::Restart, "restart", "Restart", "R F5"),
    (Command::Forfeit, "forfeit", "Forfeit", "Ctrl+D Ctrl+End"),
    (Command::Undo, "undo", "Undo a piece", "Backspace Ctrl+Z"),
    (Command::Redo, "redo", "Redo a piece", "Insert Ctrl+Y"),
    (Command::WhatIf, "what_if", "What if", "F8 Ctrl+W"),
    (Command::Hint, "hint", "Hints on or off", "H F1"),
    (Command::Inspector, "inspector", "Script inspector", "F12 Ctrl+T"),
    (Command::InspectorPage, "inspector_page", "Inspector's next page", "Tab"),
    (Command::Console, "console", "Lua console", "` F11"),
    (Command::Save, "save", "Save the game", "Ctrl+S F6"),
    (Command::Load, "load", "Load the last save", "Ctrl+L F7"),
    (Command::KeepSeed, "keep_seed", "Keep the seed", "Ctrl+E F4"),
    (Command::NextLooks, "next_looks", "Next looks preset", "Ctrl+G F2"),
    (Command::Blindfold, "blindfold", "Blindfold", "Ctrl+Alt+B F3"),
    (Command::Sound, "sound", "Sound on or off", "F F9"),
    (Command::Music, "music", "Music on or off", "B F10"),
    (Command::Quit, "quit", "Quit", "Ctrl+Q Ctrl+F10"),
];

/// Each with its label, and its usual keys in each of [`SECTIONS`].
const BUTTONS: &[(Button, &str, [&str; 3])] = &[
    (Button::Left, "Move left", ["Left A", "A", "Left"]),
    (Button::Right, "Move right", ["Right D", "D", "Right"]),
    (Button::Down, "Soft drop", ["Down S", "S", "Down"]),
    (Button::Hard, "Hard drop", ["Space", "Space", "Enter"]),
    (Button::Cw, "Turn right", ["Up X", "W", "Up"]),
    (Button::Ccw, "Turn left", ["Z Delete", "Q", ". Delete"]),
    (Button::Flip, "Turn 180°", ["V PageUp", "E", ", PageUp"]),
    (Button::Hold, "Hold", ["C Shift", "C LeftShift", "/ RightShift"]),
    (Button::Sonic, "Sonic drop", ["W PageDown", "X", "PageDown"]),
    (Button::WallLeft, "To the left wall", ["Home", "", "Home"]),
    (Button::WallRight, "To the right wall", ["End", "", "End"]),
];

/// The keys of a lone player, and of the two who share a keyboard.
pub const SECTIONS: [&str; 3] = ["keys", "player_1", "player_2"];
/// The same three for the mods' own buttons, which stand under the name of their mod.
pub const MOD_SECTIONS: [&str; 3] = ["mod_keys", "player_1_mod_keys", "player_2_mod_keys"];
const SECOND_PLAYER: usize = 2;

fn field(path: &[&str], label: &str, usual: &str) -> Field {
    let keys = usual.split_whitespace().map(Plain::from).collect();
    Field::new(path, label, "", Kind::Keys, Plain::List(keys))
}

/// The standard buttons of one of [`SECTIONS`].
pub fn buttons(section: usize) -> impl Iterator<Item = (Action, Field)> {
    BUTTONS.iter().map(move |(button, label, usual)| {
        let action = Action::Button(section.saturating_sub(1), *button);
        (action, field(&[SECTIONS[section], button.name()], label, usual[section]))
    })
}

pub fn commands() -> impl Iterator<Item = (Action, Field)> {
    COMMANDS.iter().map(|(command, name, label, usual)| {
        (Action::Command(*command), field(&[SECTIONS[0], name], label, usual))
    })
}

/// Which of the sections hold the keys for this many people.
pub fn sections_for(people: usize) -> Range<usize> {
    if people > 1 { 1..3 } else { 0..1 }
}

/// A button with the mod that declares it, since two mods may use one name for different things.
#[derive(Clone)]
pub struct ModButton {
    pub owner: String,
    pub button: OwnButton,
}

impl ModButton {
    pub fn all_of(info: &ModInfo) -> impl Iterator<Item = Self> {
        info.buttons.iter().map(|button| Self { owner: info.id.clone(), button: button.clone() })
    }

    pub fn all_in(ruleset: &Ruleset) -> Vec<Self> {
        let owned = |button: &OwnButton| {
            let declares = |info: &&ModInfo| info.buttons.iter().any(|other| other.name == button.name);
            let owner = ruleset.mods.iter().rfind(declares)?;
            Some(Self { owner: owner.id.clone(), button: button.clone() })
        };
        ruleset.buttons.iter().filter_map(owned).collect()
    }

    /// Its setting in one of [`MOD_SECTIONS`]. A mod names one key, which the first player gets.
    pub fn field(&self, section: usize) -> (Action, Field) {
        let OwnButton { name, key, about } = &self.button;
        let usual =
            key.as_ref().and_then(|key| key.parse::<Chord>().ok()).filter(|_| section != SECOND_PLAYER);
        let usual = usual.map(|key| key.to_string()).unwrap_or_default();
        let field = field(&[MOD_SECTIONS[section], &self.owner, name], &title_from(name), &usual);
        (
            Action::Button(section.saturating_sub(1), Button::Own(*name)),
            Field { about: about.clone(), ..field },
        )
    }
}

/// A sentence for each key of a mod that is ignored. The names are not checked, since mods come and go.
pub fn complaints_about_mods(settings: &Settings) -> Vec<String> {
    const EXAMPLE: &str = "should hold keys by mod and button, as in \"mod_keys: { tumbler: { up: E } }\"";
    let mut complaints = Vec::new();
    let mut paths: Vec<Vec<String>> = MOD_SECTIONS.iter().map(|section| vec![(*section).into()]).collect();
    while let Some(path) = paths.pop() {
        let (value, name) = (settings.get(&path), path.join("."));
        let cause = match (&path[..], value.as_map()) {
            _ if value.is_nil() => None,
            ([_, _, _], _) => {
                field(&[], "", "").accept(value).err().map(|cause| format!("is ignored: {cause}"))
            }
            (_, None) => Some(EXAMPLE.into()),
            (_, Some(entries)) => {
                paths.extend(entries.iter().rev().map(|(key, _)| [&path[..], &[key.to_string()]].concat()));
                None
            }
        };
        complaints.extend(cause.map(|cause| settings.place(&path, format!("{name} {cause}"))));
    }
    complaints
}

/// The chords in a checked value of a [`Kind::Keys`] field.
pub fn chords(value: &Plain) -> Vec<Chord> {
    value.as_list().unwrap_or_default().iter().filter_map(|name| name.as_str()?.parse().ok()).collect()
}

pub fn spell(chords: &[Chord]) -> Plain {
    Plain::List(chords.iter().map(|chord| Plain::Text(chord.to_string())).collect())
}

pub struct Binding {
    pub chord: Chord,
    pub action: Action,
    pub label: String,
}

/// Where a key has two meanings, the earlier one counts.
#[derive(Default)]
pub struct Bindings(Vec<Binding>);

impl Bindings {
    /// The keys for one person or two. A mod's buttons come first, then the keys that the player
    /// added, so that neither has to take a usual key away before it works.
    pub fn new(settings: &Settings, people: usize, own: &[ModButton]) -> Self {
        let own = sections_for(people).flat_map(|section| own.iter().map(move |own| own.field(section)));
        let standard = sections_for(people).flat_map(buttons).chain(commands());
        let mut ranked = Vec::new();
        for (action, field) in own.chain(standard) {
            let (usual, is_standard) = (chords(&field.default), !action.is_of_mod());
            for chord in chords(&settings.value(&field)) {
                let binding = Binding { chord, action, label: field.label.clone() };
                ranked.push(((is_standard, usual.contains(&chord)), binding));
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        Self(ranked.into_iter().map(|(_, binding)| binding).collect())
    }

    /// Ctrl or Alt may be held as a button of the game, so they only count where a binding names them.
    pub fn action(&self, pressed: Chord) -> Option<Action> {
        let find = |chord| self.on(chord).next().map(|binding| binding.action);
        find(pressed)
            .or_else(|| find(Chord::plain(pressed.key)).filter(|action| matches!(action, Action::Button(..))))
    }

    pub fn command(&self, pressed: Chord) -> Option<Command> {
        if let Action::Command(command) = self.action(pressed)? { Some(command) } else { None }
    }

    /// Every binding of a key, the one that counts first.
    pub fn on(&self, chord: Chord) -> impl Iterator<Item = &Binding> {
        self.0.iter().filter(move |binding| binding.chord.overlaps(chord))
    }

    /// The first binding that really does an action.
    pub fn of(&self, action: Action) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.action == action && self.action(binding.chord) == Some(action))
    }

    /// The name of a key for a command, or nothing.
    pub fn name_of(&self, command: Command) -> String {
        self.of(Action::Command(command)).map(|binding| binding.chord.to_string()).unwrap_or_default()
    }
}

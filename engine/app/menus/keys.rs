//! Rebinding keys.

use super::settings::preset_rows;
use super::way_back;
use crate::app::form::{Form, Verb};
use crate::app::page::Menu;
use crate::app::settings::Field;
use crate::app::settings::keys::{self, Action, Bindings};
use crate::app::settings::presets::Group;
use crate::app::shared::Shared;
use crate::device::{Chord, Key};
use crate::scene::screen::{Place, Row, Tone, Value};
use crate::script::OwnButton;

const MAX_KEYS: usize = 6;

#[derive(Default)]
pub struct Keys {
    is_for_two: bool,
}

impl Menu for Keys {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        let bindings = Bindings::new(&shared.settings, if self.is_for_two { 2 } else { 1 }, &[]);
        let mut groups: Vec<(&str, Vec<(Action, Field)>)> = Vec::new();
        if self.is_for_two {
            form.title(Place::Page, "Keys for two players");
            groups.extend([
                ("Left player", keys::buttons(1).collect()),
                ("Right player", keys::buttons(2).collect()),
            ]);
        } else {
            form.title(Place::Page, "Keys");
            preset_rows(form, Group::Keys, shared);
            if form.link("Two players", "", "The keys for a match on one keyboard.") {
                shared.open_menu(Self { is_for_two: true });
            }
            groups.extend([
                ("The piece", keys::buttons(0).collect()),
                ("The game", keys::commands().collect()),
            ]);
            groups.push(("Buttons of mods", own_buttons(shared).iter().map(keys::own_button).collect()));
        }
        for (heading, fields) in groups.iter().filter(|(_, fields)| !fields.is_empty()) {
            form.heading(*heading);
            fields.iter().for_each(|(action, field)| key_row(form, *action, field, &bindings, shared));
        }
        way_back(form, shared);
    }
}

fn own_buttons(shared: &mut Shared) -> Vec<OwnButton> {
    shared.catalogue.want();
    let mut buttons: Vec<OwnButton> =
        shared.catalogue.working().flat_map(|info| info.buttons.clone()).collect();
    buttons.sort_by_key(|button| button.name);
    buttons.dedup_by_key(|button| button.name);
    buttons
}

fn key_row(form: &mut Form, action: Action, field: &Field, bindings: &Bindings, shared: &mut Shared) {
    let mut chords = keys::chords(&shared.settings.value(field));
    let conflicts: Vec<String> =
        chords.iter().filter_map(|chord| conflict(*chord, action, field, bindings)).collect();
    let tone = if conflicts.is_empty() { Tone::Plain } else { Tone::Warning };
    let shown = if chords.is_empty() {
        Value::Text("none".into())
    } else {
        Value::Keys(chords.iter().map(Chord::to_string).collect())
    };
    let verb = form.row(Row { tone, ..Row::new(&field.label, shown) });
    if !form.is_selected() {
        return;
    }
    form.about(if field.about.is_empty() {
        "Press a new key to add it, or one of its keys to remove it."
    } else {
        &field.about
    });
    conflicts.into_iter().for_each(|conflict| form.text(conflict, Tone::Warning));
    form.row_hint(Key::Enter, "Add or remove a key");
    form.row_hint(Key::Delete, "Clear");
    match verb {
        _ if form.key(Chord::plain(Key::Tab), "Reset") => chords = keys::chords(&field.default),
        Some(Verb::Choose) => return form.ask_for_key(),
        Some(Verb::Reset) => chords.clear(),
        Some(Verb::Pressed(chord)) if chords.iter().any(|had| had.overlaps(chord)) => {
            chords.retain(|had| !had.overlaps(chord))
        }
        Some(Verb::Pressed(chord)) if chords.len() < MAX_KEYS => chords.push(chord),
        _ => return,
    }
    shared.change(field, keys::spell(&chords));
}

fn conflict(chord: Chord, action: Action, field: &Field, bindings: &Bindings) -> Option<String> {
    let other = &bindings.on(chord).find(|binding| binding.action != action)?.label;
    Some(match bindings.on(chord).next() {
        _ if field.path[0] == keys::MOD_SECTION => {
            format!("{chord} is also \"{other}\". Under this mod it does this.")
        }
        Some(first) if first.action == action => {
            format!("{chord} is also bound to \"{other}\", but does only this.")
        }
        _ => format!("{chord} is also bound to \"{other}\", and does only that."),
    })
}

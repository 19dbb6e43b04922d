//! From keys to a game's buttons.

use super::Play;
use crate::app::pointer::Drag;
use crate::app::settings::keys::{Action as Bound, Bindings, Command, ModButton};
use crate::app::shared::Shared;
use crate::host::game::{Button, ButtonUse};
use crate::host::record::Action;
use crate::media::device::{Chord, Key};

impl Play {
    pub(super) fn bind_keys(&mut self, shared: &mut Shared) {
        shared.mod_buttons = ModButton::all_in(&self.session.game().first().ruleset());
        self.bindings = Bindings::new(&shared.settings, self.people(), &shared.mod_buttons);
    }

    pub(super) fn press(&mut self, key: Key, seat: u8, button: Button) {
        if self.countdown.is_none() && !self.history.is_rerunning() {
            self.history.forget();
            self.down.push((key, seat, button));
            self.session.press(seat, button);
        }
    }

    /// A button stays down while any of its keys does.
    pub(super) fn release(&mut self, key: Key) {
        let Some(at) = self.down.iter().position(|(held, ..)| *held == key) else { return };
        let (_, seat, button) = self.down.remove(at);
        if !self.down.iter().any(|(_, other, held)| (*other, *held) == (seat, button)) {
            self.session.release(seat, button);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.down.clear();
        self.drag = Drag::default();
        self.cast.rest();
        if !self.history.is_rerunning() {
            self.session.release_all();
        }
    }

    /// A change of handling joins the record, and is no reason to call a game practice.
    pub(super) fn apply_handling(&mut self, shared: &Shared) {
        if self.countdown.is_some() || self.is_rewinding || self.history.is_rerunning() {
            return;
        }
        let handling = shared.known.handling(&shared.settings);
        for seat in 0..self.people() {
            if self.session.game().seats()[seat].game().handling != handling {
                self.session.act(seat as u8, Action::Handling(Box::new(handling)));
            }
        }
    }

    pub(super) fn legend(&self, person: usize) -> Vec<(String, String)> {
        let key = |action| self.bindings.of(action).map(|binding| arrows(binding.chord));
        let keys = |buttons: &[Button]| {
            buttons.iter().filter_map(|button| key(Bound::Button(person, *button))).collect::<Vec<_>>()
        };
        let standard: [(&[Button], &str); 5] = [
            (&[Button::Left, Button::Right], "Move"),
            (&[Button::Ccw, Button::Cw], "Turn"),
            (&[Button::Down], "Soft drop"),
            (&[Button::Hard], "Hard drop"),
            (&[Button::Hold], "Hold"),
        ];
        let seat = self.session.game().first();
        let is_used = |buttons: &[Button]| seat.game().button_use(buttons[0]) != ButtonUse::Off;
        let standard = standard.into_iter().filter(|(buttons, _)| is_used(buttons));
        let ruleset = seat.ruleset();
        let own = ruleset
            .buttons
            .iter()
            .filter_map(|own| self.bindings.of(Bound::Button(person, Button::Own(own.name))));
        let mut legend: Vec<_> =
            standard.map(|(buttons, does)| (keys(buttons).join(" "), does.to_owned())).collect();
        legend.extend(own.take(4).map(|binding| (arrows(binding.chord), binding.label.clone())));
        if self.people() == 1 {
            legend.extend(key(Bound::Command(Command::Pause)).map(|key| (key, "Pause".into())));
        }
        legend.retain(|(keys, _)| !keys.is_empty());
        legend
    }
}

fn arrows(chord: Chord) -> String {
    let arrows = [(Key::Left, "←"), (Key::Right, "→"), (Key::Up, "↑"), (Key::Down, "↓")];
    arrows
        .iter()
        .find(|(key, _)| chord == Chord::plain(*key))
        .map_or_else(|| chord.to_string(), |(_, arrow)| (*arrow).into())
}

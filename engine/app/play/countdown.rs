//! The seconds before a game, in which the queue shows and held keys charge.

use super::Play;
use crate::app::settings::keys::Action as Bound;
use crate::app::shared::Shared;
use crate::host::game::time::{MILLISECOND, SECOND};
use crate::host::game::{Button, Micros};
use crate::host::record::{Action, Playback};

pub struct Countdown {
    pub left: Micros,
    pub began: Micros,
    /// The game as it will start.
    pub opening: Option<Playback>,
}

impl Play {
    pub(super) fn count_down(&mut self, elapsed: Micros, shared: &mut Shared) {
        let Some(countdown) = &mut self.countdown else { return };
        let before = countdown.left;
        countdown.left = if countdown.opening.is_some() { before.saturating_sub(elapsed) } else { 0 };
        if countdown.left > 0 {
            if (before + 1).div_ceil(SECOND) != (countdown.left + 1).div_ceil(SECOND) {
                shared.jukebox.play_sound("countdown");
            }
            return;
        }
        let began = countdown.began;
        self.countdown = None;
        shared.jukebox.play_sound("go");
        for &(chord, since) in &shared.held {
            // The key that chose the game in a menu is not meant for it, but a charging one may be older.
            if let Some(Bound::Button(seat, button)) = self.bindings.action(chord)
                && (button.direction().is_some() || (since > began && button != Button::Hard))
            {
                let held_for = (shared.now - since) / MILLISECOND * MILLISECOND;
                self.session.act(seat as u8, Action::HeldInCountdown(button, held_for));
                self.down.push((chord.key, seat as u8, button));
            }
        }
        self.session.advance(0);
        self.apply_handling(shared);
    }
}

//! The workshop, driven as a user drives it: by what is written on the screen.

mod blocks;
mod files;
mod live;

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use moonfall::host::record::Record;
use moonfall::media::device::{Chord, Gesture, Input, Key, Pointer};
use moonfall::media::scene::{Overlay, Scene, Spot};

use super::{NO_COUNTDOWN, Player};
use crate::hand::Hand;
use crate::support::Home;

const WINDOW: (usize, usize) = (1400, 900);
const MINE: &str = "mods/mine.lua";
/// A small mode. Each lock prints what it was worth.
const MODE: &str = r#"mode { title = "Mine" }
require "guideline"
rule("points", 77)
when("piece locks", function(lock)
  print("worth " .. lock.points)
end)
"#;

/// A user's folder with [`MODE`] in it, whose owner has seen the guide.
fn modders_home() -> Home {
    let home = Home::new();
    home.write("settings.yaml", NO_COUNTDOWN);
    home.write(".guide-seen", "");
    home.write(MINE, MODE);
    home
}

/// A player with a window, a mouse and the workshop.
struct Modder<'a>(Player<'a>);

impl<'a> Deref for Modder<'a> {
    type Target = Player<'a>;

    fn deref(&self) -> &Player<'a> {
        &self.0
    }
}

impl DerefMut for Modder<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a> Modder<'a> {
    /// Plays a mode and its modifiers in a window of three columns.
    fn playing(home: &'a Home, names: &str) -> Self {
        let mut modder = Self(Player::playing(home, names));
        modder.app.set_window_size(WINDOW.0, WINDOW.1);
        modder.wait(1);
        modder
    }

    fn in_workshop(home: &'a Home, names: &str) -> Self {
        let mut modder = Self::playing(home, names);
        modder.keys("F12");
        modder.overlay();
        modder
    }

    fn is_in_workshop(&mut self) -> bool {
        self.app.scene().overlay.is_some()
    }

    #[track_caller]
    fn overlay(&mut self) -> Overlay {
        self.app.scene().overlay.expect("the workshop is closed")
    }

    fn click_game(&mut self) {
        let at = self.overlay().game_area.center();
        self.click_at(at);
    }

    /// Each character comes between its key's press and release, as from a keyboard.
    fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let key = Key::typing(letter);
            self.send(&[Input::Press(Chord::plain(key)), Input::Text(letter), Input::Release(key)]);
        }
    }

    /// Changes a number or a word in the blocks.
    #[track_caller]
    fn change(&mut self, old: &str, new: &str) {
        self.click(old);
        self.type_text(new);
        self.keys("Enter");
    }

    /// Plays one piece, and gives what the scripts printed for it.
    fn drop_a_piece(&mut self) -> Vec<String> {
        self.printed();
        self.click_game();
        self.keys("Space");
        self.wait(500);
        self.keys("Esc");
        self.printed()
    }

    /// Leaves the application, and reads the record of its latest game.
    fn record(&mut self) -> Record {
        self.app.quit();
        Record::read(&self.replays().pop().unwrap()).unwrap()
    }
}

impl Hand for Modder<'_> {
    const PATIENCE: Duration = Duration::ZERO;

    fn window_size(&self) -> (usize, usize) {
        WINDOW
    }

    fn scene(&mut self) -> Scene {
        self.app.scene()
    }

    fn gesture(&mut self, gesture: Gesture, at: Spot) {
        self.send(&[Input::Pointer(Pointer { gesture, at, x: 0.0, y: 0.0, over: None })]);
        self.app.scene();
    }

    fn pause(&mut self) {
        self.wait(10);
    }
}

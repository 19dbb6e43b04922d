//! The workshop, driven as a user drives it: by what is written on the screen.

mod files;
mod live;

use std::ops::{Deref, DerefMut};

use moonfall::host::record::Record;
use moonfall::media::device::{Chord, Gesture, Input, Key, Pointer};
use moonfall::media::render::layout::Typeface;
use moonfall::media::render::pixels::Pen;
use moonfall::media::scene::{Mark, Overlay, Rect, Spot};

use super::{NO_COUNTDOWN, Player};
use crate::support::Home;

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
        modder.app.set_window_size(1400, 900);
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

    /// Every piece of text that is in view, with its area, from back to front.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        let mut texts = Vec::new();
        collect_texts(&self.overlay().marks, &[], &mut texts);
        texts
    }

    /// All the text in view, joined by spaces, so that a wrapped sentence is whole again.
    fn words(&mut self) -> String {
        self.texts().into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn expect(&mut self, words: &str) {
        let shown = self.words();
        assert!(shown.contains(words), "no \"{words}\" in: {shown}");
    }

    /// The middle of the frontmost text that is exactly this. The script is in front of its palette.
    #[track_caller]
    fn spot_of(&mut self, text: &str) -> Spot {
        let found = self.texts().into_iter().rfind(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("no \"{text}\" in: {}", self.words())).1.center()
    }

    fn gesture(&mut self, gesture: Gesture, at: Spot) {
        self.send(&[Input::Pointer(Pointer { gesture, at, x: 0.0, y: 0.0, over: None })]);
        // As in a real window, a frame is drawn between one input and the next.
        self.app.scene();
    }

    fn click_at(&mut self, at: Spot) {
        for gesture in [Gesture::Move, Gesture::Down, Gesture::Up] {
            self.gesture(gesture, at);
        }
        self.wait(10);
    }

    #[track_caller]
    fn click(&mut self, text: &str) {
        let at = self.spot_of(text);
        self.click_at(at);
    }

    fn click_game(&mut self) {
        let at = self.overlay().game_area.center();
        self.click_at(at);
    }

    fn drag(&mut self, from: Spot, to: Spot) {
        self.gesture(Gesture::Move, from);
        self.gesture(Gesture::Down, from);
        self.gesture(Gesture::Move, Spot::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0));
        self.gesture(Gesture::Move, to);
        self.gesture(Gesture::Up, to);
        self.wait(10);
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

fn collect_texts(marks: &[Mark], clips: &[Rect], texts: &mut Vec<(String, Rect)>) {
    for mark in marks {
        match mark {
            Mark::Text { text, at, font, size, color } if clips.iter().all(|clip| clip.contains(*at)) => {
                let width = Pen::new(*font, *size, *color).width(text);
                texts.push((text.clone(), Rect::new(at.x, at.y - size / 2.0, width, *size)));
            }
            Mark::Clipped { area, marks } => collect_texts(marks, &[clips, &[*area]].concat(), texts),
            _ => {}
        }
    }
}

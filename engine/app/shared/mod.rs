//! What every page can reach: files, settings, scores, looks and sound.

mod configuring;
mod stage;

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::attract::Attract;
use super::catalogue::Catalogue;
use super::notices::{Notices, RELOADED};
use super::page::{Go, Menu, MenuPage, Page};
use super::settings::Settings;
use super::settings::bots::Challenge;
use super::settings::keys::{Bindings, ModButton};
use super::settings::known::{Keep, Known};
use super::store::progress::Progress;
use super::store::scores::Scores;
use crate::host::files::{Files, Plain};
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::media::device::{Chord, Input};
use crate::media::looks::Looks;
use crate::media::scene::Palette;
use crate::media::scene::screen::Tone;
use crate::media::sound::Jukebox;

/// Settings are written once they have been left alone for this long.
const SAVE_DELAY: Micros = 250 * MILLISECOND;

/// What the device in use can do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub is_terminal: bool,
    pub lacks_releases: bool,
}

pub struct Shared {
    pub files: Files,
    pub home: PathBuf,
    /// Real time since the start.
    pub now: Micros,
    pub abilities: Abilities,
    pub settings: Settings,
    pub known: Known,
    /// What is wrong with `settings.yaml` and the palette.
    pub complaints: Vec<String>,
    /// The keys of a lone player.
    pub bindings: Bindings,
    /// Those of the latest game. Its options may bring buttons that the catalogue does not know.
    pub mod_buttons: Vec<ModButton>,
    /// The keys that are down, and since when.
    pub held: Vec<(Chord, Micros)>,
    pub catalogue: Catalogue,
    pub scores: Scores,
    pub progress: Progress,
    pub palette: Arc<Palette>,
    pub looks: Looks,
    pub jukebox: Jukebox,
    pub notices: Notices,
    pub moves: Vec<Go>,
    pub attract: Attract,
    pub challenge: Challenge,
    /// The page has a card for a fault of the looks, so no notice is needed.
    pub shows_cards: bool,
    /// The scene must be drawn again.
    pub is_stale: bool,
    pub device_settings: Option<BTreeMap<String, Plain>>,
    /// Why the settings or some presets could not be read.
    unreadable: Vec<String>,
    presets: [Vec<(String, Plain)>; 4],
    /// How many unsaved changes of the settings are in force, and when to save them.
    applied: usize,
    save_at: Option<Micros>,
    /// What the settings file says to keep. Choosing "nothing" is the last thing that is written.
    saved_keep: Keep,
    music: Option<String>,
    /// The mode and modifiers whose sounds are in use.
    sounding: Vec<String>,
}

impl Shared {
    pub fn new(files: Files, jukebox: Jukebox) -> Result<Self> {
        let home = files.home().context("there is no folder for your files. Set MOONFALL_HOME to one")?;
        let mut shared = Self {
            home: home.to_owned(),
            looks: Looks::new(&files),
            files,
            jukebox,
            now: 0,
            abilities: Abilities::default(),
            settings: Settings::default(),
            known: Known::default(),
            complaints: Vec::new(),
            bindings: Bindings::default(),
            mod_buttons: Vec::new(),
            held: Vec::new(),
            catalogue: Catalogue::default(),
            scores: Scores::default(),
            progress: Progress::default(),
            palette: Arc::default(),
            notices: Notices::default(),
            moves: Vec::new(),
            attract: Attract::default(),
            challenge: Challenge::default(),
            shows_cards: false,
            is_stale: true,
            device_settings: None,
            unreadable: Vec::new(),
            presets: Default::default(),
            applied: 0,
            save_at: None,
            saved_keep: Keep::Everything,
            music: None,
            sounding: Vec::new(),
        };
        shared.read_files();
        Ok(shared)
    }

    pub fn go(&mut self, go: Go) {
        self.moves.push(go);
    }

    pub fn open(&mut self, page: impl Page + 'static) {
        self.go(Go::Open(Box::new(page)));
    }

    pub fn open_menu(&mut self, menu: impl Menu + 'static) {
        self.open(MenuPage::new(menu));
    }

    /// A menu has followed an input.
    pub fn menu_changed(&mut self) {
        self.is_stale = true;
        self.jukebox.play_sound(if self.moves.is_empty() { "menu_move" } else { "menu_pick" });
    }

    pub fn track_keys(&mut self, input: Input) {
        match input {
            Input::Press(chord) => self.held.push((chord, self.now)),
            Input::Release(key) => self.held.retain(|(chord, _)| chord.key != key),
            Input::FocusLost | Input::Suspend => self.held.clear(),
            _ => {}
        }
    }

    /// Does what time has brought. Returns whether the page needs a refresh.
    pub fn update(&mut self) -> bool {
        self.notices.expire(self.now);
        for notice in self.jukebox.take_notices() {
            self.notices.show(notice, Tone::Warning);
        }
        for fault in self.looks.take_faults() {
            self.notices.withdraw(RELOADED);
            if self.shows_cards && self.looks.fault() == Some(&fault) {
                self.notices.log(fault);
                self.is_stale = true;
            } else {
                self.notices.complain(fault);
            }
        }
        let settings_changed = self.settings.unsaved() != self.applied;
        if settings_changed {
            self.follow_gameplay();
            self.apply_settings();
            self.save_at = Some(self.now + SAVE_DELAY);
        }
        if self.save_at.is_some_and(|at| self.now >= at) {
            self.save_settings();
        }
        self.catalogue.update(&self.files) || settings_changed
    }

    fn tell_of_copy(&mut self, kept: Option<PathBuf>) {
        if let Some(path) = kept {
            self.notices
                .complain(format_args!("The file that could not be read is kept as {}", path.display()));
        }
    }

    /// Takes in what other running copies have added to the scores and the totals.
    pub fn read_scores(&mut self) {
        let faults = self.notices.check(self.scores.refresh(&self.home));
        for fault in faults.into_iter().flatten().take(3) {
            self.notices
                .complain(format_args!("{fault}. It stays in the file, and is left out of the tables."));
        }
        if self.keep() >= Keep::Scores {
            self.progress =
                self.notices.check(Progress::load(&self.home)).unwrap_or_else(|| self.progress.clone());
        }
    }

    pub fn update_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        if self.keep() < Keep::Scores {
            return change(&mut self.progress);
        }
        let kept = self.notices.check(self.progress.update(&self.home, change));
        self.tell_of_copy(kept.flatten());
    }
}

//! What every page can reach: files, settings, scores, looks and sound.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};

use super::attract::Attract;
use super::catalogue::Catalogue;
use super::notices::{Line, Notices, RELOADED};
use super::page::{Go, Menu, MenuPage, Page};
use super::settings::bots::Challenge;
use super::settings::keys::{Bindings, Command, ModButton};
use super::settings::known::{self, GAMEPLAY, GENERAL, Keep, Known, LOOKS, SOUND, TERMINAL};
use super::settings::presets::{Group, Shelf};
use super::settings::{Field, Settings};
use super::store::SETTINGS;
use super::store::progress::Progress;
use super::store::scores::Scores;
use crate::device::{Chord, Input};
use crate::files::{Files, Plain, text};
use crate::game::Micros;
use crate::game::time::MILLISECOND;
use crate::play::Match;
use crate::scene::screen::Tone;
use crate::scene::{Palette, Scene};
use crate::script::looks::{Looks, Moment, SeatView};
use crate::script::{Cue, CueKind, shown_name};
use crate::sound::{Jukebox, THEME, Volumes};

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

    /// Follows any change in the settings file, palettes, presets, looks and sounds.
    pub fn read_files(&mut self) {
        let read = self.settings.reload(&self.home);
        let news = format!("{RELOADED} {SETTINGS}");
        match read {
            Ok(true) if self.now > 0 => self.notices.tell(news),
            Ok(_) => {}
            Err(_) => self.notices.withdraw(news),
        }
        self.unreadable = read.err().iter().map(|error| format!("{error:#}")).collect();
        self.configure_looks();
        self.known = self.known.renewed(&self.files, &self.settings, self.looks.options());
        for group in Group::ALL {
            match group.presets(&self.files) {
                Ok(presets) => self.presets[group as usize] = presets,
                Err(error) => self.unreadable.push(format!("{error:#}")),
            }
        }
        self.catalogue.files_changed();
        self.jukebox.load(&self.files, &self.sounding);
        self.apply_settings();
        if self.settings.unsaved() == 0 {
            self.saved_keep = self.keep();
        }
    }

    /// Some options exist only under a choice of another, and go when that choice does.
    fn follow_gameplay(&mut self) {
        if !self.known.suits(&self.settings) {
            let known = self.known.renewed(&self.files, &self.settings, self.looks.options());
            let is_gone = |field: &&Field| known.field(GAMEPLAY, field.name()).is_none();
            for field in self.known.section(GAMEPLAY).filter(is_gone).cloned().collect::<Vec<_>>() {
                self.change(&field, field.default.clone());
            }
            self.known = known;
        }
    }

    fn configure_looks(&mut self) {
        let mut chosen = self.known.chosen(&self.settings, LOOKS);
        chosen.remove(known::PALETTE);
        let reloaded = self.looks.configure(&self.files, &chosen);
        self.tell_of_reload(&reloaded);
    }

    pub fn tell_of_reload(&mut self, paths: &[String]) {
        match paths {
            [] => {}
            [path] => self.notices.tell(format_args!("{RELOADED} {}", shown_name(path))),
            [path, rest @ ..] => {
                self.notices.tell(format_args!("{RELOADED} {} and {} more", shown_name(path), rest.len()))
            }
        }
    }

    fn apply_settings(&mut self) {
        self.applied = self.settings.unsaved();
        self.bindings = Bindings::new(&self.settings, 1, &[]);
        self.configure_looks();
        let volume = |name: &str| {
            let percent = self.setting(SOUND, &format!("{name}_volume")).as_int().unwrap_or_default();
            if self.is_on(SOUND, name) { percent as u8 } else { 0 }
        };
        self.jukebox.set_volumes(Volumes { sounds: volume("sounds"), music: volume("music") });
        self.jukebox.set_tune(&self.setting(SOUND, "tune").to_string());
        let mut device = self.known.chosen(&self.settings, TERMINAL);
        device.insert("glyphs".into(), self.setting(LOOKS, "glyphs"));
        self.device_settings = Some(device);

        let mut complaints = self.settings.complaints(self.known.all());
        complaints.extend(self.unreadable.clone());
        match Palette::load(&self.files, &self.setting(LOOKS, known::PALETTE).to_string()) {
            Ok(palette) if palette == *self.palette => {}
            Ok(palette) => self.palette = Arc::new(palette),
            Err(error) => complaints.push(error.to_string()),
        }
        for complaint in complaints.iter().filter(|complaint| !self.complaints.contains(complaint)) {
            self.notices.complain(complaint);
        }
        for mended in self.complaints.iter().filter(|old| !complaints.contains(old)) {
            self.notices.withdraw(mended);
        }
        self.complaints = complaints;
    }

    pub fn save_settings(&mut self) {
        self.save_at = None;
        if self.settings.unsaved() == 0 || self.keep().max(self.saved_keep) == Keep::Nothing {
            return;
        }
        if let Some(kept) = self.notices.check(self.settings.save(&self.home)) {
            (self.applied, self.saved_keep) = (0, self.keep());
            self.tell_of_copy(kept);
        }
    }

    fn tell_of_copy(&mut self, kept: Option<PathBuf>) {
        if let Some(path) = kept {
            self.notices
                .complain(format_args!("The file that could not be read is kept as {}", path.display()));
        }
    }

    pub fn setting(&self, section: &str, name: &str) -> Plain {
        self.known.field(section, name).map(|field| self.settings.value(field)).unwrap_or_default()
    }

    pub fn is_on(&self, section: &str, name: &str) -> bool {
        self.setting(section, name) == Plain::Bool(true)
    }

    pub fn keep(&self) -> Keep {
        Keep::named(&self.setting(GENERAL, "keep").to_string())
    }

    pub fn shelf(&self, group: Group) -> Shelf {
        Shelf::new(group, &self.presets[group as usize], &self.known, &self.settings)
    }

    /// Changes a setting, and the slot that it belongs to.
    pub fn change(&mut self, field: &Field, value: Plain) {
        match Group::of(field) {
            Some(group) => self.shelf(group).change(&mut self.settings, field, value),
            None => self.settings.choose(field, value),
        }
    }

    /// Carries out a command that means the same on every page. Returns whether it was one.
    pub fn obey(&mut self, command: Command) -> bool {
        let (section, name) = match command {
            Command::Sound => (SOUND, "sounds"),
            Command::Music => (SOUND, "music"),
            Command::Blindfold => (LOOKS, "blindfold"),
            Command::NextLooks => {
                self.shelf(Group::Looks).cycle(&mut self.settings, 1);
                let shelf = self.shelf(Group::Looks);
                self.notices
                    .tell(format_args!("Looks: {}", shelf.current(&self.settings).unwrap_or_default()));
                return true;
            }
            _ => return false,
        };
        if let Some(field) = self.known.field(section, name) {
            let is_on = !self.is_on(section, name);
            self.settings.choose(field, Plain::Bool(is_on));
            self.notices.tell(format_args!("{} {}", field.label, if is_on { "on" } else { "off" }));
        }
        true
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

    /// Passes on what a game has to say.
    pub fn hear(&mut self, cues: Vec<Cue>) {
        for cue in cues {
            self.looks.hear(&cue);
            match cue.kind {
                CueKind::Sound(name) => self.jukebox.play_sound(&name),
                CueKind::Print(line) => self.notices.lines.push(Line::Output(text::harmless_lines(&line))),
                CueKind::Notice(notice) => self.notices.show(notice, Tone::Warning),
                _ => {}
            }
        }
    }

    /// Keeps the music and the mods' own sounds in step with a game. Call it before [`Self::hear`].
    pub fn accompany(&mut self, game: &Match, is_running: bool) {
        let (scripts, book) = (game.first().scripts(), game.first().scripts().book());
        if !book.folder_mods().eq(&self.sounding) {
            self.sounding = book.folder_mods().map(str::to_owned).collect();
            self.jukebox.load(&self.files, &self.sounding);
        }
        self.play_music(scripts.music().filter(|_| !game.is_over()));
        self.jukebox.pause_music(!is_running);
    }

    /// Plays the player's tune, so that they can hear a change of it or of its volume.
    pub fn audition(&mut self) {
        self.play_music(Some(THEME.into()));
        self.jukebox.pause_music(false);
    }

    fn play_music(&mut self, music: Option<String>) {
        if music != self.music {
            self.jukebox.play_music(music.as_deref());
            self.music = music;
        }
    }

    /// Ends the music and the effects of whatever game was showing.
    pub fn clear_stage(&mut self) {
        self.shows_cards = false;
        self.play_music(None);
        self.looks.reset();
    }

    pub fn draw_game(&mut self, scene: &mut Scene, game: &Match, moment: Moment) {
        let seats: Vec<_> = game.seats().iter().map(|seat| SeatView::of(seat.scripts())).collect();
        self.draw_seats(scene, game, &seats, moment);
    }

    pub fn draw_seats(&mut self, scene: &mut Scene, game: &Match, seats: &[SeatView], moment: Moment) {
        if game.has_started() {
            self.looks.draw(scene, seats, &Moment { terminal: self.abilities.is_terminal, ..moment });
        }
    }
}

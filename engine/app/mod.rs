//! The application: a stack of pages over shared settings and files. It touches no device, so the
//! window, the terminal and the tests all drive the same thing.

mod attract;
mod catalogue;
pub mod cli;
mod form;
mod menus;
mod notices;
mod page;
mod play;
mod pointer;
mod results;
mod run;
mod settings;
mod shared;
pub mod store;
mod viewer;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::Result;
pub use catalogue::load;
pub use notices::Line;
pub use page::Pace;
use page::{Go, Page};
pub use play::Plan;
pub use run::run;
pub use settings::bots::{Challenge, Rival};
use settings::keys::Command;
pub use shared::Abilities;
use shared::Shared;

use crate::host::files::{Files, Plain};
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::host::record::Record;
use crate::media::device::Input;
use crate::media::scene::Scene;
use crate::media::sound::Jukebox;

/// How long a file may stay empty or missing before that is taken as meant.
const MID_SAVE_GRACE: Micros = 600 * MILLISECOND;

/// What to show first.
pub enum Opening {
    Title,
    /// A game, and a file that also gets its record.
    Play(Plan, Option<PathBuf>),
    /// A record, and its file.
    Watch(Record, PathBuf),
}

pub struct App {
    shared: Shared,
    /// The title screen is at the bottom, and the page in use at the top. Empty after quitting.
    pages: Vec<Box<dyn Page>>,
    /// When to read the files even if a save still looks unfinished.
    reload_by: Option<Micros>,
}

impl App {
    pub fn new(files: Files, jukebox: Jukebox, opening: Opening) -> Result<Self> {
        let mut app = Self { shared: Shared::new(files, jukebox)?, pages: Vec::new(), reload_by: None };
        app.shared.open_menu(menus::Title::default());
        match opening {
            Opening::Title => {}
            Opening::Play(plan, copy) => {
                menus::mention_crash(&mut app.shared);
                let game = play::Play::start(plan, &mut app.shared).copying_to(copy);
                app.shared.open(game);
            }
            Opening::Watch(record, path) => app.shared.open(viewer::Viewer::new(record, &path)),
        }
        app.navigate();
        Ok(app)
    }

    /// Moves the clock to `now`, and follows the inputs, which all count as made at that moment.
    pub fn step(&mut self, now: Micros, inputs: &[Input]) {
        self.shared.now = now;
        self.update();
        for input in inputs {
            self.input(*input);
            self.navigate();
        }
        if self.reload_by.is_some_and(|deadline| now >= deadline) {
            self.reload();
        }
        if self.shared.update() {
            self.refresh();
        }
        if !inputs.is_empty() {
            self.update();
        }
        self.attract();
    }

    /// Chooses the opponent in any match of this run, in place of the settings.
    pub fn challenge(&mut self, challenge: Challenge) {
        self.shared.challenge = challenge;
        self.refresh();
    }

    /// Call when the watcher has news.
    pub fn files_changed(&mut self) {
        let Shared { files, settings, home, now, .. } = &self.shared;
        if settings.caught_mid_save(home) || self.pages.iter().any(|page| page.is_mid_save(files)) {
            self.reload_by.get_or_insert(now + MID_SAVE_GRACE);
        } else {
            self.reload();
        }
    }

    pub fn scene(&mut self) -> Scene {
        let mut scene = Scene { palette: self.shared.palette.clone(), ..Scene::default() };
        if let Some(page) = self.pages.last_mut() {
            page.draw(&mut scene, &mut self.shared);
        }
        scene.notices = self.shared.notices.showing();
        (self.shared.is_stale, self.shared.notices.have_changed) = (false, false);
        scene
    }

    /// Whether the scene may have changed for some reason other than animation.
    pub fn is_stale(&self) -> bool {
        self.shared.is_stale || self.shared.notices.have_changed
    }

    pub fn pace(&self) -> Pace {
        self.pages.last().map_or(Pace::Still, |page| page.pace())
    }

    pub fn is_done(&self) -> bool {
        self.pages.is_empty()
    }

    /// What has been written for standard output and standard error since the last call.
    pub fn take_lines(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.shared.notices.lines)
    }

    pub fn set_abilities(&mut self, abilities: Abilities) {
        if std::mem::replace(&mut self.shared.abilities, abilities) != abilities {
            self.refresh();
        }
    }

    /// The settings for [`crate::media::device::Device::configure`], if they have changed.
    fn take_device_settings(&mut self) -> Option<BTreeMap<String, Plain>> {
        self.shared.device_settings.take()
    }

    /// Keeps the game in progress and the settings.
    pub fn quit(&mut self) {
        while let Some(mut page) = self.pages.pop() {
            page.close(&mut self.shared);
        }
        self.shared.save_settings();
    }

    fn update(&mut self) {
        if let Some(page) = self.pages.last_mut() {
            page.update(&mut self.shared);
        }
        self.navigate();
    }

    fn attract(&mut self) {
        let page =
            self.pages.last().filter(|page| page.pace() != Pace::Playing && attract::is_due(&self.shared));
        if let Some(setup) = page.and_then(|page| page.demo(&self.shared)) {
            let demo = attract::Demo::new(setup, &self.shared);
            self.shared.open(demo);
            self.navigate();
        }
    }

    fn input(&mut self, input: Input) {
        let (Some(page), shared) = (self.pages.last_mut(), &mut self.shared) else { return };
        shared.track_keys(input);
        shared.attract.note_input(input, shared.now);
        shared.is_stale |= !matches!(input, Input::Pointer(_) | Input::Text(_) | Input::Repeat(_));
        let command = match input {
            Input::Quit => Some(Command::Quit),
            Input::Press(chord) => page.command(chord, shared),
            _ => None,
        };
        match command {
            Some(Command::Quit) => shared.go(Go::Quit),
            Some(command) if shared.obey(command) => {}
            _ => page.input(input, shared),
        }
        if input == Input::Suspend {
            shared.save_settings();
        }
    }

    fn reload(&mut self) {
        self.reload_by = None;
        self.pages.iter_mut().for_each(|page| page.reload(&mut self.shared));
        self.shared.read_files();
        self.refresh();
    }

    fn refresh(&mut self) {
        self.shared.is_stale = true;
        if let Some(page) = self.pages.last_mut() {
            page.refresh(&mut self.shared);
        }
    }

    fn navigate(&mut self) {
        while !self.shared.moves.is_empty() {
            for go in std::mem::take(&mut self.shared.moves) {
                let kept = match go {
                    Go::Open(_) => self.pages.len(),
                    Go::Back => self.pages.len().saturating_sub(1).max(1),
                    Go::Quit => return self.quit(),
                };
                while let Some(mut page) = (self.pages.len() > kept).then(|| self.pages.pop()).flatten() {
                    page.close(&mut self.shared);
                }
                if let Go::Open(page) = go {
                    self.pages.push(page);
                }
            }
            self.shared.clear_stage();
            self.refresh();
        }
    }
}

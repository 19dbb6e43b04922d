//! Reads, changes and saves the settings, and keeps the looks, sound and keys in step with them.

use std::sync::Arc;

use super::Shared;
use crate::app::notices::RELOADED;
use crate::app::settings::Field;
use crate::app::settings::keys::{Bindings, Command};
use crate::app::settings::known::{self, GAMEPLAY, GENERAL, Keep, LOOKS, SOUND, TERMINAL};
use crate::app::settings::presets::{Group, Shelf};
use crate::app::store::SETTINGS;
use crate::host::files::Plain;
use crate::host::script::shown_name;
use crate::media::scene::Palette;
use crate::media::sound::Volumes;

impl Shared {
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
    pub(super) fn follow_gameplay(&mut self) {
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

    pub(super) fn apply_settings(&mut self) {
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
}

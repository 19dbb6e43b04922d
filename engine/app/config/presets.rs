//! Presets and slots: named sets of values for a group of settings.
//!
//! Choosing one copies its values into the settings. A change goes into the chosen slot, or makes
//! a new slot from a preset, so that choosing another never loses it.

use std::collections::BTreeMap;

use super::field::SettingField;
use super::file::SettingsFile;
use super::keys::KeySet;
use super::schema::Schema;
use super::section::{GAMEPLAY, HANDLING, LOOKS, PRESETS, SLOTS, SOUND};
use super::tree::{alike, lookup};
use crate::host::files::{Files, Plain, yaml};
use crate::media::looks;

/// A preset or a slot.
#[derive(Clone)]
pub struct Preset {
    name: String,
    /// A map of sections, as in `settings.yaml`.
    values: Plain,
}

/// The sections of the settings that one preset covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Gameplay,
    Keys,
    Looks,
    Sound,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Gameplay, Self::Keys, Self::Looks, Self::Sound];

    fn name(self) -> &'static str {
        match self {
            Self::Gameplay => "gameplay",
            Self::Keys => "keys",
            Self::Looks => "looks",
            Self::Sound => "sound",
        }
    }

    fn sections(self) -> Vec<&'static str> {
        match self {
            Self::Gameplay => vec![HANDLING, GAMEPLAY],
            Self::Keys => KeySet::ALL.map(KeySet::section).into(),
            Self::Looks => vec![LOOKS],
            Self::Sound => vec![SOUND],
        }
    }

    pub fn of(field: &SettingField) -> Option<Self> {
        Self::ALL.into_iter().find(|group| group.sections().contains(&field.section()))
    }

    /// Reads its presets. Those of the looks sit beside their scripts.
    pub fn presets(self, files: &Files) -> anyhow::Result<Vec<Preset>> {
        if self == Self::Looks {
            let section = |values: BTreeMap<String, Plain>| {
                Plain::Map(values.into_iter().map(|(name, value)| (Plain::Text(name), value)).collect())
            };
            let presets = looks::presets(files)?.into_iter();
            return Ok(presets
                .map(|(name, values)| Preset {
                    name,
                    values: Plain::Map(vec![(LOOKS.into(), section(values))]),
                })
                .collect());
        }
        let path = format!("presets/{}.yaml", self.name());
        Ok(named(&yaml::parse(&path, &files.text(&path)?.unwrap_or_default())?).collect())
    }
}

fn named(map: &Plain) -> impl Iterator<Item = Preset> {
    map.as_map()
        .unwrap_or_default()
        .iter()
        .map(|(name, values)| Preset { name: name.to_string(), values: values.clone() })
}

/// What can be chosen for a group: its presets and then its slots. It is made afresh for each use.
pub struct PresetList {
    group: Group,
    fields: Vec<SettingField>,
    entries: Vec<Preset>,
    preset_count: usize,
}

impl PresetList {
    pub fn new(group: Group, presets: &[Preset], schema: &Schema, settings: &SettingsFile) -> Self {
        let fields = schema.all().iter().filter(|field| Group::of(field) == Some(group)).cloned().collect();
        let entries = presets.iter().cloned().chain(named(settings.get(&[SLOTS, group.name()]))).collect();
        Self { group, fields, entries, preset_count: presets.len() }
    }

    /// The entry that the settings match. If several do, the one that was chosen.
    fn place(&self, settings: &SettingsFile) -> Option<usize> {
        let values: Vec<Plain> = self.fields.iter().map(|field| settings.value(field)).collect();
        let matches = |at: &usize| self.values(*at).eq(values.iter().cloned());
        let chosen = settings.get(&[PRESETS, self.group.name()]).to_string();
        (0..self.entries.len()).filter(matches).min_by_key(|at| self.entries[*at].name != chosen)
    }

    fn values(&self, at: usize) -> impl Iterator<Item = Plain> {
        self.fields.iter().map(move |field| {
            field.chosen_in(&self.entries[at].values).unwrap_or_else(|| field.default.clone())
        })
    }

    pub fn current(&self, settings: &SettingsFile) -> Option<&str> {
        self.place(settings).map(|at| self.entries[at].name.as_str())
    }

    pub fn current_slot(&self, settings: &SettingsFile) -> Option<&str> {
        self.place(settings).filter(|at| *at >= self.preset_count).map(|at| self.entries[at].name.as_str())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// Chooses the next entry or the one before. Values that were typed into the file get a slot first.
    pub fn cycle(&self, settings: &mut SettingsFile, steps: i32) {
        let there = match self.place(settings) {
            Some(here) => (here as i32 + steps.signum()).rem_euclid(self.entries.len() as i32) as usize,
            None => {
                self.store(settings, &self.free_name());
                0
            }
        };
        self.choose(settings, there);
    }

    fn choose(&self, settings: &mut SettingsFile, at: usize) {
        let Some(Preset { name, values }) = self.entries.get(at) else { return };
        for section in self.group.sections() {
            settings.set(&[section], lookup(values, &[section]).clone());
        }
        settings.set(&[PRESETS, self.group.name()], if at == 0 { Plain::Nil } else { name.as_str().into() });
    }

    pub fn change(&self, settings: &mut SettingsFile, field: &SettingField, value: Plain) {
        if settings.value(field) != value {
            let slot = self.current_slot(settings).map_or_else(|| self.free_name(), str::to_owned);
            settings.choose(field, value);
            self.store(settings, &slot);
        }
    }

    /// Gives the present values a name: their slot's new one, or a new slot's.
    pub fn name(&self, settings: &mut SettingsFile, name: &str) -> Result<(), String> {
        let slot = self.current_slot(settings);
        if name.is_empty() || self.names().any(|other| alike(other, name) && Some(other) != slot) {
            return Err(format!("A slot needs a name of its own, and \"{name}\" is not one."));
        }
        if let Some(old) = slot {
            settings.set(&[SLOTS, self.group.name(), old], Plain::Nil);
        }
        self.store(settings, name);
        Ok(())
    }

    /// Deletes the chosen slot, and goes back to the first preset.
    pub fn delete(&self, settings: &mut SettingsFile) {
        if let Some(slot) = self.current_slot(settings) {
            settings.set(&[SLOTS, self.group.name(), slot], Plain::Nil);
            self.choose(settings, 0);
        }
    }

    fn store(&self, settings: &mut SettingsFile, slot: &str) {
        let names = self.group.sections().into_iter();
        let sections = names.map(|section| (section.into(), settings.get(&[section]).clone()));
        let sections = sections.filter(|(_, values): &(Plain, Plain)| !values.is_nil()).collect();
        settings.set(&[SLOTS, self.group.name(), slot], Plain::Map(sections));
        settings.set(&[PRESETS, self.group.name()], slot.into());
    }

    fn free_name(&self) -> String {
        let mut names = (1..).map(|number| format!("Custom {number}"));
        names.find(|name| self.names().all(|other| other != name)).unwrap_or_default()
    }
}

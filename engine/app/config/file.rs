//! `settings.yaml`. It holds only what the player changed, and whatever else they wrote there stays.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::field::SettingField;
use super::tree::{alike, lookup, put};
use super::{patch, section};
use crate::app::store::{self, SETTINGS};
use crate::host::files::{Plain, read_text, suggest, write_atomically, yaml};

const VERSION: i64 = 1;

/// The values in `settings.yaml` as they were written, and the changes that wait to be saved. A value
/// is checked only when it is read through a [`SettingField`], so a bad one falls back alone.
#[derive(Default)]
pub struct SettingsFile {
    values: Plain,
    /// The text that `values` came from.
    text: String,
    /// Changes that are not in the file yet. They are laid over whatever it holds by then.
    unsaved: Vec<(Vec<String>, Plain)>,
}

impl SettingsFile {
    /// The values as they are now, for another thread to read.
    pub fn snapshot(&self) -> Self {
        Self { values: self.values.clone(), ..Self::default() }
    }

    /// What is written at a path, unchecked. Nil if there is nothing.
    pub fn get(&self, path: &[impl AsRef<str>]) -> &Plain {
        lookup(&self.values, path)
    }

    /// Nil takes the setting out.
    pub fn set(&mut self, path: &[impl AsRef<str>], value: Plain) {
        let path: Vec<String> = path.iter().map(|part| part.as_ref().to_owned()).collect();
        if *self.get(&path) != value {
            put(&mut self.values, &path, value.clone());
            self.unsaved.push((path, value));
        }
    }

    /// What the player chose for a field, if they did and it is allowed.
    pub fn chosen(&self, field: &SettingField) -> Option<Plain> {
        field.chosen_in(&self.values)
    }

    pub fn value(&self, field: &SettingField) -> Plain {
        self.chosen(field).unwrap_or_else(|| field.default.clone())
    }

    pub fn choose(&mut self, field: &SettingField, value: Plain) {
        self.set(&field.path, if value == field.default { Plain::Nil } else { value });
    }

    /// The `gameplay` section, unchecked: a game ignores whatever does not suit it.
    pub fn preferences(&self) -> BTreeMap<String, Plain> {
        let written = self.get(&[section::GAMEPLAY]).as_map().unwrap_or_default().iter();
        written
            .map(|(name, value)| (name.to_string().to_lowercase().replace([' ', '-'], "_"), value.clone()))
            .collect()
    }

    /// How many changes wait to be saved.
    pub fn unsaved(&self) -> usize {
        self.unsaved.len()
    }

    /// Reads the file, and says whether its text is new. If it cannot be read, nothing changes.
    pub fn reload(&mut self, home: &Path) -> Result<bool> {
        let path = home.join(SETTINGS);
        let text = if path.exists() { read_text(&path)? } else { String::new() };
        if text == self.text {
            return Ok(false);
        }
        let values: Plain = yaml::parse(SETTINGS, &text)?;
        if !values.is_nil() && values.as_map().is_none() {
            bail!(
                "{SETTINGS}: it should hold sections such as \"handling:\", each with its settings indented below it"
            );
        }
        self.values = values;
        self.text = text;
        for (path, value) in &self.unsaved {
            put(&mut self.values, path, value.clone());
        }
        Ok(true)
    }

    /// Whether the file has gone or is empty, as it is for a moment while an editor saves.
    pub fn caught_mid_save(&self, home: &Path) -> bool {
        !self.text.is_empty() && home.join(SETTINGS).metadata().map_or(true, |file| file.len() == 0)
    }

    /// Writes the changes into the file. If it was unreadable, this returns where it has been kept.
    pub fn save(&mut self, home: &Path) -> Result<Option<PathBuf>> {
        let _lock = store::lock(home)?;
        let path = home.join(SETTINGS);
        let kept = self.reload(home).err().map(|_| store::keep_unreadable(&path)).transpose()?;
        let mut fields = self.values.as_map().unwrap_or_default().to_vec();
        if self.get(&[section::VERSION]).is_nil() {
            fields.retain(|(name, _)| name.as_str() != Some(section::VERSION));
            fields.insert(0, (section::VERSION.into(), Plain::Int(VERSION)));
        }
        self.values = Plain::Map(fields);
        let text = patch::patch(&self.text, &self.values);
        write_atomically(&path, text.as_bytes())?;
        self.text = text;
        self.unsaved.clear();
        Ok(kept)
    }

    /// A sentence for each setting that is ignored. `fields` are those of every fixed section, and
    /// `unchecked` names further sections that may be there.
    pub fn complaints(&self, fields: &[SettingField], unchecked: &[&str]) -> Vec<String> {
        let mut sections: Vec<&str> = fields.iter().map(|field| field.section()).collect();
        sections.extend(section::OPEN.iter().chain(unchecked));
        sections.sort_unstable();
        sections.dedup();
        let mut complaints = Vec::new();
        let mut complain = |path: &[&str], cause: String| complaints.push(self.place(path, cause));
        if self.get(&[section::VERSION]).as_int() > Some(VERSION) {
            complain(
                &[section::VERSION],
                "a newer Moonfall wrote this file, so some settings may be ignored".into(),
            );
        }
        for (section, entries) in self.values.as_map().unwrap_or_default() {
            let section = &section.to_string();
            let members = || fields.iter().filter(|field| alike(field.section(), section));
            if !sections.iter().any(|known| alike(known, section)) {
                let cause = match fields.iter().find(|field| alike(field.name(), section)) {
                    Some(field) => format!("{section} belongs under \"{}:\", indented", field.section()),
                    None => suggest::unknown("section", section, &sections),
                };
                complain(&[section], cause);
            } else if members().next().is_some() && !entries.is_nil() && entries.as_map().is_none() {
                complain(
                    &[section],
                    format!("{section} should hold settings, one a line, as \"name: value\""),
                );
            }
            for (name, value) in
                entries.as_map().unwrap_or_default().iter().filter(|_| members().next().is_some())
            {
                let name = &name.to_string();
                match members().find(|field| alike(field.name(), name)).map(|field| field.accept(value)) {
                    Some(Err(cause)) if !value.is_nil() => {
                        complain(&[section, name], format!("{section}.{name} is ignored: {cause}"));
                    }
                    Some(_) => {}
                    None => complain(
                        &[section, name],
                        suggest::unknown("setting", name, members().map(SettingField::name)),
                    ),
                }
            }
        }
        complaints
    }

    /// A complaint with the file's name and the line of a setting before it.
    pub fn place(&self, path: &[impl AsRef<str>], cause: String) -> String {
        let lines: Vec<&str> = self.text.lines().collect();
        let names = |line: &str, name: &str| {
            let keys = line.split('#').next().unwrap_or_default().split([':', '{', ',']);
            keys.rev().skip(1).any(|key| alike(key.trim().trim_matches(['"', '\'']), name))
        };
        let find = |from: usize, name: &str| (from..lines.len()).find(|at| names(lines[*at], name));
        let line = path.iter().try_fold(0, |from, name| find(from, name.as_ref()));
        yaml::Error { file: SETTINGS.into(), line: line.map(|at| at + 1), cause }.to_string()
    }
}

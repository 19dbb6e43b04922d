//! `settings.yaml`. It holds only what the player changed, and whatever else they wrote there stays.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::field::SettingField;
use super::lenient::{self, Lenient};
use super::patch::{self, Patched};
use super::section;
use super::tree::{alike, lookup, put};
use crate::app::store::{Disk, LockedFolder, Reporter, Rewrite, SETTINGS};
use crate::host::files::{MAX_TEXT_BYTES, Plain, read_capped, text, yaml};

pub const VERSION: i64 = 1;

/// The values in `settings.yaml` as they were written, and the changes that wait to be saved. A value
/// is checked only when it is read through a [`SettingField`], so a bad one falls back alone.
#[derive(Clone, Default)]
pub struct SettingsFile {
    values: Plain,
    /// The text that `values` came from, with the lines that are not YAML masked.
    text: String,
    faults: Vec<yaml::Error>,
    /// Whether the file has bytes that its text has lost.
    has_bad_bytes: bool,
    /// The file's length in bytes, when it was last read or written.
    length: u64,
    /// How many changes have been saved.
    saved: usize,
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
        // No option takes a list or a map, and a record could not hold every one.
        written
            .filter(|(_, value)| !matches!(value, Plain::List(_) | Plain::Map(_)))
            .map(|(name, value)| (name.to_string().to_lowercase().replace([' ', '-'], "_"), value.clone()))
            .collect()
    }

    pub fn values(&self) -> &Plain {
        &self.values
    }

    /// Whether any change waits to be saved.
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// How many changes have been made, saved or not.
    pub fn revision(&self) -> usize {
        self.saved + self.unsaved.len()
    }

    /// A sentence for each line that is not YAML.
    pub fn faults(&self) -> Vec<String> {
        let explain = |fault: &yaml::Error| yaml::Error {
            cause: format!("this is ignored: {}", fault.cause),
            ..fault.clone()
        };
        self.faults.iter().map(|fault| explain(fault).to_string()).collect()
    }

    /// Reads the file, and says whether its text is new. If it cannot be read, no value changes.
    pub fn reload(&mut self, home: &Path) -> Result<bool> {
        let path = home.join(SETTINGS);
        self.length = length_of(&path);
        let bytes = if path.exists() { read_capped(&path, MAX_TEXT_BYTES)? } else { Vec::new() };
        let (text, bad_line) = text::decode_and_check(&bytes);
        self.has_bad_bytes = bad_line.is_some();
        if text == lenient::unmask(&self.text) {
            return Ok(false);
        }
        self.take_text(&text)?;
        Ok(true)
    }

    fn take_text(&mut self, text: &str) -> Result<()> {
        let Lenient { values, masked, faults } = lenient::parse(SETTINGS, text)?;
        if !values.is_nil() && values.as_map().is_none() {
            bail!(
                "{SETTINGS}: it should hold sections such as \"handling:\", each with its settings indented below it"
            );
        }
        self.values = values;
        self.text = masked;
        self.faults = faults;
        for (path, value) in &self.unsaved {
            put(&mut self.values, path, value.clone());
        }
        Ok(())
    }

    /// Whether the file has shrunk or gone, as it has for a moment while an editor saves.
    pub fn caught_mid_save(&self, home: &Path) -> bool {
        length_of(&home.join(SETTINGS)) < self.length
    }

    /// Writes the changes into the file as it is now.
    pub fn save(&mut self, disk: &Disk, reporter: &Reporter) -> Result<()> {
        let folder = LockedFolder::new(disk)?;
        let path = disk.home().join(SETTINGS);
        let was_readable = self.reload(disk.home()).is_ok() && !std::mem::take(&mut self.has_bad_bytes);
        let mut fields = self.values.as_map().unwrap_or_default().to_vec();
        if self.get(&[section::VERSION]).is_nil() {
            fields.retain(|(name, _)| name.as_str() != Some(section::VERSION));
            fields.insert(0, (section::VERSION.into(), Plain::Int(VERSION)));
        }
        let Patched { text, has_moved_comments } = patch::patch(&self.text, &Plain::Map(fields));
        let text = lenient::unmask(&text);
        ensure!(
            text.len() as u64 <= MAX_TEXT_BYTES,
            "{SETTINGS} is at its size limit, so it was not changed"
        );
        self.take_text(&text).context("the settings were not saved, since they could not be read back")?;
        Rewrite::commit([Rewrite::new(&path, text, was_readable)?], Vec::new(), &folder, reporter)?;
        if has_moved_comments {
            reporter
                .warn(format_args!("Some comments in {SETTINGS} lost their place, and are now at its end"));
        }
        self.length = length_of(&path);
        self.saved = self.revision();
        self.unsaved.clear();
        Ok(())
    }

    /// Becomes a copy that has been saved, and keeps the changes made since. Returns whether any value differs.
    pub fn follow_save(&mut self, saved: Self) -> bool {
        let before = std::mem::replace(self, saved);
        for (path, value) in before.unsaved.into_iter().skip(self.saved - before.saved) {
            put(&mut self.values, &path, value.clone());
            self.unsaved.push((path, value));
        }
        self.values != before.values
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

fn length_of(path: &Path) -> u64 {
    path.metadata().map_or(0, |file| file.len())
}

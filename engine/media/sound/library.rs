//! Finds sounds and music by name, and keeps them until their files change.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::clip::{Clip, ClipKind, is_notes};
use crate::host::files::{Files, MAX_TEXT_BYTES, suggest, text};

/// The name by which scripts ask for the tune that the player chose.
pub const THEME: &str = "theme";
const ENDINGS: [&str; 4] = [".yaml", ".yml", ".wav", ".ogg"];
const MAX_RECORDING_BYTES: u64 = 32 << 20;
/// When the library passes either of these limits, it forgets its clips and reads each again on demand.
const MAX_KEPT_BYTES: usize = 96 << 20;
const MAX_KEPT: usize = 512;

/// The clips that have been read, by kind and name.
#[derive(Default)]
pub struct Library {
    files: Files,
    /// The mode and its modifiers, in load order.
    mods: Vec<String>,
    pub tune: String,
    kept: BTreeMap<(ClipKind, String), CachedClip>,
    pub notices: Vec<String>,
}

struct CachedClip {
    read: FileContent,
    /// The last version that could be played: a broken save changes nothing.
    clip: Option<Arc<Clip>>,
    /// Whether the files may have changed since `read`.
    stale: bool,
}

/// A file's path and content, or why there is none.
type FileContent = Result<(String, Arc<[u8]>), String>;

impl Library {
    /// Takes new files or mods. Reading waits until a name is next wanted, so a save stays quick.
    pub fn look_in(&mut self, files: &Files, mods: &[String]) {
        self.files = files.clone();
        if self.mods != mods {
            self.mods = mods.to_vec();
            self.kept.retain(|(kind, _), entry| *kind == ClipKind::Music && entry.clip.is_some());
        }
        self.recheck();
    }

    pub fn recheck(&mut self) {
        self.kept.values_mut().for_each(|entry| entry.stale = true);
    }

    /// The same `Arc` comes back until the file changes. Each fault makes one notice.
    pub fn get(&mut self, kind: ClipKind, name: &str) -> Option<Arc<Clip>> {
        let key = (kind, text::shorten(name, 200));
        if let Some(entry) = self.kept.get(&key).filter(|entry| !entry.stale) {
            return entry.clip.clone();
        }
        let read = self.read(kind, &key.1);
        let (before, mut clip) =
            self.kept.remove(&key).map_or((None, None), |old| (Some(old.read), old.clip));
        if before.as_ref() != Some(&read) {
            let parse = |(path, bytes): &(String, _)| {
                Clip::read(kind, path, bytes, &self.files).map_err(|error| format!("{error:#}"))
            };
            match read.as_ref().map_err(String::clone).and_then(parse) {
                Ok(new) => clip = Some(Arc::new(new)),
                Err(fault) => self.notices.push(text::harmless(&fault)),
            }
        }
        if self.kept.len() >= MAX_KEPT
            || self.kept.values().map(CachedClip::weight).sum::<usize>() > MAX_KEPT_BYTES
        {
            self.kept.clear();
        }
        let clip = clip.filter(|_| read.is_ok());
        self.kept.insert(key, CachedClip { read, clip: clip.clone(), stale: false });
        clip
    }

    fn read(&self, kind: ClipKind, name: &str) -> FileContent {
        let is_theme = kind == ClipKind::Music && name == THEME;
        let wanted = if is_theme { &self.tune } else { name };
        let own_theme = if is_theme { self.find(kind, THEME) } else { None };
        let path = own_theme.or_else(|| self.find(kind, wanted)).ok_or_else(|| self.missing(kind, wanted))?;
        let limit = if is_notes(&path) { MAX_TEXT_BYTES } else { MAX_RECORDING_BYTES };
        let bytes =
            self.files.bytes(&path, limit).map_err(|error| format!("{path}: {}", error.root_cause()))?;
        Ok((path, bytes.unwrap_or_default().into()))
    }

    /// Capitals do not count, so a mod made on Windows or a Mac sounds the same everywhere.
    fn find(&self, kind: ClipKind, name: &str) -> Option<String> {
        folders(kind, &self.mods).find_map(|folder| {
            let wanted = format!("{folder}/{name}");
            let (folder, stem) = wanted.rsplit_once('/')?;
            let entries = self.files.list(folder);
            let paths = ENDINGS.iter().chain(&[""]).flat_map(|ending| {
                let lower = format!("{stem}{ending}").to_lowercase();
                entries.iter().filter(move |entry| entry.to_lowercase() == lower)
            });
            let paths = paths.map(|entry| format!("{folder}/{entry}"));
            let playable = paths.filter(|path| is_playable(&self.files, kind, path));
            // The user's recording beats the bundled notes of the same name.
            playable.min_by_key(|path| {
                (self.files.layer(path).map(|layer| layer as u8), !path.starts_with(&wanted))
            })
        })
    }

    fn missing(&self, kind: ClipKind, name: &str) -> String {
        let hint = suggest::did_you_mean(name, listed(&self.files, kind, &self.mods));
        let what = if kind == ClipKind::Sound { "sound" } else { "tune" };
        let name = text::shorten(name, 60);
        let folder = folder(kind);
        format!(
            "There is no {what} called \"{name}\".{hint} Its file would be {folder}/{name}.yaml, .wav or .ogg."
        )
    }
}

impl CachedClip {
    fn weight(&self) -> usize {
        self.read.as_ref().map_or(0, |(_, bytes)| bytes.len()) + self.clip.as_deref().map_or(0, Clip::weight)
    }
}

/// Every name that `play_sound` accepts under these mods, sorted.
pub fn names(files: &Files, mods: &[String]) -> Vec<String> {
    listed(files, ClipKind::Sound, mods)
}

/// The tunes that the player can choose from, sorted.
pub fn tunes(files: &Files) -> Vec<String> {
    listed(files, ClipKind::Music, &[])
}

fn listed(files: &Files, kind: ClipKind, mods: &[String]) -> Vec<String> {
    let mut names = BTreeSet::new();
    for folder in folders(kind, mods) {
        for file in files.list(&folder) {
            if is_playable(files, kind, &format!("{folder}/{file}")) {
                names.extend(file.rsplit_once('.').map(|(name, _)| name.to_owned()));
            }
        }
    }
    names.into_iter().collect()
}

/// A YAML file directly in a mod's folder may just as well be the mod's data or tests.
fn is_playable(files: &Files, kind: ClipKind, path: &str) -> bool {
    let is_sorted =
        path.split('/').rev().skip(1).take_while(|part| *part != "mods").any(|part| part == folder(kind));
    let has_notes = || {
        files.text(path).ok().flatten().is_none_or(|text| text.contains("notes:") || text.trim().is_empty())
    };
    let lower = path.to_ascii_lowercase();
    ENDINGS.iter().any(|ending| lower.ends_with(ending)) && (is_sorted || !is_notes(path) || has_notes())
}

/// Where to look, in order.
fn folders(kind: ClipKind, mods: &[String]) -> impl Iterator<Item = String> {
    let own = move |name| [format!("mods/{name}/{}", folder(kind)), format!("mods/{name}")];
    mods.iter().rev().flat_map(own).chain([folder(kind).to_owned()])
}

fn folder(kind: ClipKind) -> &'static str {
    match kind {
        ClipKind::Sound => "sounds",
        ClipKind::Music => "music",
    }
}

//! The saved games, and the files of the replays folder.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::typed_path;
use super::way_back;
use crate::app::form::{Form, Verb};
use crate::app::page::Menu;
use crate::app::play::Play;
use crate::app::results;
use crate::app::shared::Shared;
use crate::app::store::{self, RECORD_EXTENSION, REPLAYS, SAVES};
use crate::app::viewer::Viewer;
use crate::host::record::Record;
use crate::media::device::Key;
use crate::media::scene::screen::{Block, Place, Row, Tone, Value};

pub struct Records {
    folder: &'static str,
    files: Vec<(SystemTime, PathBuf)>,
}

/// A record's mode and length.
pub fn summary(record: &Record, shared: &Shared) -> String {
    let mode = record.loads().next().map(|load| shared.catalogue.title(&load.setup.mode)).unwrap_or_default();
    format!("{mode}, {}", results::whole_seconds(record.end().moment.time))
}

impl Records {
    pub fn saves() -> Self {
        Self { folder: SAVES, files: Vec::new() }
    }

    pub fn replays() -> Self {
        Self { folder: REPLAYS, files: Vec::new() }
    }

    fn open(&self, path: &Path, shared: &mut Shared) {
        if self.folder == REPLAYS {
            return Viewer::open(path, shared);
        }
        match Play::load(path, shared) {
            Ok(game) => shared.open(game),
            Err(error) => shared.notices.complain(error),
        }
    }
}

impl Menu for Records {
    fn prepare(&mut self, shared: &mut Shared) {
        self.files = store::newest_first(&shared.home.join(self.folder), RECORD_EXTENSION);
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        let (title, does) =
            if self.folder == SAVES { ("Saved games", "Load") } else { ("Replay files", "Watch") };
        form.title(Place::Page, title);
        let mut is_changed = false;
        for (date, path) in &self.files {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let label =
                store::undated(&name).map_or_else(|| name.to_string(), |mode| shared.catalogue.title(mode));
            match form.row(Row::new(label, Value::Text(store::ago(*date)))) {
                Some(Verb::Choose) => self.open(path, shared),
                Some(Verb::Reset) => form.ask_if_sure(),
                _ => {}
            }
            if form.confirmed() {
                is_changed = shared.notices.check(store::remove(path)).is_some();
            } else if form.is_selected() {
                describe(form, path, shared);
            }
            form.row_hint(Key::Enter, does);
            form.row_hint(Key::Delete, "Remove");
        }
        match form.row(Row::new("Another file", Value::None)) {
            Some(Verb::Choose) => form.ask_for_text(""),
            Some(Verb::Typed(text)) if !text.is_empty() => self.open(&typed_path(&text), shared),
            _ => {}
        }
        form.about(&format!(
            "Type its path. Or put it in {}, and it is listed here.",
            shared.home.join(self.folder).display()
        ));
        form.row_hint(Key::Enter, "Type");
        if is_changed {
            self.prepare(shared);
        }
        way_back(form, shared);
    }
}

fn describe(form: &mut Form, path: &Path, shared: &Shared) {
    match Record::read(path) {
        Ok(record) => {
            let mods = record
                .loads()
                .next_back()
                .map(|load| load.setup.mods.join(", "))
                .filter(|mods| !mods.is_empty());
            let facts =
                [("Modifiers", mods.unwrap_or("none".into())), ("Seed", record.header.seed.to_string())];
            form.screen.detail.push(Block::Heading(summary(&record, shared)));
            form.screen.detail.push(Block::Facts(facts.map(|(label, value)| (label.into(), value)).into()));
            form.text(path.file_name().unwrap_or_default().to_string_lossy(), Tone::Faint);
        }
        Err(error) => form.text(format!("{error:#}"), Tone::Bad),
    }
}

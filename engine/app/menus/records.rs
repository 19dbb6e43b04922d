//! The saved games, and the files of the replays folder.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::typed_path::typed_path;
use super::way_back;
use crate::app::catalogue::Catalogue;
use crate::app::form::{Form, Verb};
use crate::app::menu::{Menu, MenuContext};
use crate::app::notices::Notices;
use crate::app::page::Navigation;
use crate::app::results;
use crate::app::route::{GameSource, Route};
use crate::app::store::{self, RECORD_EXTENSION, REPLAYS, SAVES};
use crate::host::record::{Outline, Record};
use crate::media::device::Key;
use crate::media::scene::screen::{Detail, Row, RowValue, ScreenPlace, Tone};

#[derive(Clone, Copy)]
enum RecordKind {
    Save,
    Replay,
}

/// The list of the saved games, or of the replay files.
pub struct Records {
    kind: RecordKind,
    files: Vec<(SystemTime, PathBuf)>,
}

/// Opens a record's file in the viewer, or says what is wrong with it.
pub fn watch(path: &Path, navigation: &mut Navigation, notices: &mut Notices) {
    if let Some(record) = notices.check(Record::read(path)) {
        navigation.to(Route::Watch(record, path.to_owned()));
    }
}

/// A record's mode and length.
pub fn summary(outline: &Outline, catalogue: &Catalogue) -> String {
    format!("{}, {}", catalogue.title(&outline.mode), results::whole_seconds(outline.length))
}

impl Records {
    pub fn saves() -> Self {
        Self { kind: RecordKind::Save, files: Vec::new() }
    }

    pub fn replays() -> Self {
        Self { kind: RecordKind::Replay, files: Vec::new() }
    }

    fn open(&self, path: &Path, cx: &mut MenuContext) {
        match self.kind {
            RecordKind::Save => cx.navigation.to(Route::Play(GameSource::Saved(path.to_owned()))),
            RecordKind::Replay => watch(path, cx.navigation, cx.notices),
        }
    }

    fn folder(&self, home: &Path) -> PathBuf {
        home.join(match self.kind {
            RecordKind::Save => SAVES,
            RecordKind::Replay => REPLAYS,
        })
    }
}

impl Menu for Records {
    fn prepare(&mut self, cx: &mut MenuContext) {
        self.files = store::newest_first(&self.folder(cx.store.home()), RECORD_EXTENSION);
    }

    fn fill(&mut self, form: &mut Form, cx: &mut MenuContext) {
        let (title, does) = match self.kind {
            RecordKind::Save => ("Saved games", "Load"),
            RecordKind::Replay => ("Replay files", "Watch"),
        };
        form.title(ScreenPlace::Page, title);
        for (date, path) in &self.files {
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            let label =
                store::undated(&name).map_or_else(|| name.to_string(), |mode| cx.catalogue.title(mode));
            match form.row(Row::new(label, RowValue::Text(store::ago(*date)))) {
                Some(Verb::Choose) => self.open(path, cx),
                Some(Verb::Reset) => form.ask_if_sure(),
                _ => {}
            }
            if form.confirmed() {
                cx.store.delete_record(path);
            } else if form.is_selected() {
                describe(form, path, cx.catalogue);
            }
            form.row_hint(Key::Enter, does);
            form.row_hint(Key::Delete, "Remove");
        }
        match form.row(Row::new("Another file", RowValue::None)) {
            Some(Verb::Choose) => form.ask_for_text(""),
            Some(Verb::Typed(text)) if !text.is_empty() => self.open(&typed_path(&text), cx),
            _ => {}
        }
        form.about(&format!(
            "Type its path. Or put it in {}, and it is listed here.",
            self.folder(cx.store.home()).display()
        ));
        form.row_hint(Key::Enter, "Type");
        way_back(form, cx.navigation);
    }
}

fn describe(form: &mut Form, path: &Path, catalogue: &Catalogue) {
    match Outline::read(path) {
        Ok(outline) => {
            let mods = if outline.mods.is_empty() { "none".into() } else { outline.mods.join(", ") };
            let facts = [("Modifiers", mods), ("Seed", outline.seed.to_string())];
            form.screen.detail.push(Detail::Heading(summary(&outline, catalogue)));
            form.screen.detail.push(Detail::Facts(facts.map(|(label, value)| (label.into(), value)).into()));
            form.text(path.file_name().unwrap_or_default().to_string_lossy(), Tone::Faint);
            if !outline.is_whole {
                form.text("It is cut short or damaged.", Tone::Bad);
            }
        }
        Err(error) => form.text(format!("{error:#}"), Tone::Bad),
    }
}

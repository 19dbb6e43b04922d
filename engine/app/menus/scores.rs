//! Score tables and single games.

use std::cmp::Reverse;

use super::records::Records;
use super::totals::{Lifetime, TotalsByTable};
use super::way_back;
use crate::app::form::{Form, Verb};
use crate::app::page::{Go, Menu};
use crate::app::play::keep_seed;
use crate::app::results::{self, LEFT, grouped, rate};
use crate::app::shared::Shared;
use crate::app::store;
use crate::app::store::scores::{Score, Table};
use crate::app::viewer::Viewer;
use crate::host::files::text;
use crate::host::game::{Outcome, time};
use crate::media::device::{Chord, Key};
use crate::media::scene::screen::{Column, Place, Row, Tone, Value};

const MAX_NAME: usize = 24;

#[derive(Default)]
pub struct Tables {
    /// Each with how many games it has, and its best.
    tables: Vec<(Table, usize, Option<Score>)>,
}

impl Menu for Tables {
    fn prepare(&mut self, shared: &mut Shared) {
        shared.catalogue.want();
        shared.read_scores();
        let mut games: Vec<&Score> = shared.scores.all().collect();
        games.sort_by_cached_key(|score| {
            let Table { mode, mods, options, scripts } = &score.table;
            (mode, scripts, mods.len() + options.len(), format!("{mods:?}{options:?}"), score.standing())
        });
        let tables = games.chunk_by(|one, other| one.table == other.table);
        let best = |score: &Score| score.is_ranked().then(|| score.clone());
        self.tables = tables.map(|games| (games[0].table.clone(), games.len(), best(games[0]))).collect();
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Scores and replays");
        let count = grouped(self.tables.iter().map(|(_, count, _)| *count as u64).sum::<u64>());
        if form.link("All games", &count, "Every game that you have played, the latest first.") {
            shared.open_menu(Games::new(None));
        }
        if form.link("Lifetime totals", "", "All your games added up, and the bot's beside them.") {
            shared.open_menu(Lifetime);
        }
        if form.link("Totals by mode", "", "Each mode and board, with your games and the bot's apart.") {
            shared.open_menu(TotalsByTable::default());
        }
        if form.link("Replay files", "", "The replays folder, with any that others have sent you.") {
            shared.open_menu(Records::replays());
        }
        if !self.tables.is_empty() {
            form.heading("Tables");
        }
        for (table, count, best) in &self.tables {
            let about =
                if *count == 1 { "1 game".into() } else { format!("{} games", grouped(*count as u64)) };
            if form.link(
                &table_title(table, shared),
                &best.as_ref().map(results::headline).unwrap_or_default(),
                &about,
            ) {
                shared.open_menu(Games::new(Some(table.clone())));
            }
            if let Some(best) = best.as_ref().filter(|_| form.is_selected()) {
                form.screen.detail.extend(results::details(best));
            }
        }
        way_back(form, shared);
    }
}

pub(super) fn table_title(table: &Table, shared: &Shared) -> String {
    let (title, variation) =
        (shared.catalogue.title(&table.mode), results::variation(table, &shared.catalogue));
    if variation.is_empty() { title } else { format!("{title} · {variation}") }
}

fn ending(score: &Score) -> &'static str {
    match score.outcome {
        _ if score.practice => "practice",
        Outcome::Won => "won",
        Outcome::Lost if score.why.as_deref() == Some(LEFT) => "left",
        Outcome::Lost => "lost",
    }
}

fn when(score: &Score) -> String {
    humantime::parse_rfc3339_weak(&score.date).map_or_else(|_| score.date.clone(), store::ago)
}

const COLUMNS: [(&str, bool); 8] = [
    ("#", false),
    ("Name", false),
    ("Score", true),
    ("Time", true),
    ("Lines", true),
    ("Pieces", true),
    ("End", false),
    ("When", false),
];
const DATE_COLUMN: usize = COLUMNS.len() - 1;

/// One table's games, or all of them.
pub struct Games {
    table: Option<Table>,
    /// Each with its rank, or with its mode's title in the list of all games.
    games: Vec<(String, Score)>,
    column: usize,
    is_reversed: bool,
}

impl Games {
    pub fn new(table: Option<Table>) -> Self {
        Self {
            column: if table.is_some() { 0 } else { DATE_COLUMN },
            table,
            games: Vec::new(),
            is_reversed: false,
        }
    }

    fn sort(&mut self) {
        let is_one_table = self.table.is_some();
        match self.column {
            0 => self.games.sort_by_cached_key(|(mode, score)| {
                ((!is_one_table).then(|| mode.clone()), score.standing(), score.date.clone())
            }),
            1 => self.games.sort_by_cached_key(|(_, score)| score.name.to_lowercase()),
            3 => self.games.sort_by_key(|(_, score)| score.time),
            6 => self.games.sort_by_key(|(_, score)| Reverse(ending(score))),
            DATE_COLUMN => self.games.sort_by(|(_, one), (_, other)| other.date.cmp(&one.date)),
            column => self
                .games
                .sort_by_cached_key(|(_, score)| Reverse(score.number(&COLUMNS[column].0.to_lowercase()))),
        }
        if self.is_reversed {
            self.games.reverse();
        }
    }

    /// Choosing the same column again turns the order round.
    fn sort_by(&mut self, column: usize) {
        (self.is_reversed, self.column) = (column == self.column && !self.is_reversed, column);
        self.sort();
    }
}

impl Menu for Games {
    fn prepare(&mut self, shared: &mut Shared) {
        shared.read_scores();
        let mut games: Vec<&Score> = shared
            .scores
            .all()
            .filter(|score| self.table.as_ref().is_none_or(|table| *table == score.table))
            .collect();
        match self.table {
            Some(_) => games.sort_by_cached_key(|score| score.standing()),
            None => games.reverse(),
        }
        let label = |score: &Score, place: usize| match self.table {
            Some(_) if score.is_ranked() => place.to_string(),
            Some(_) => String::new(),
            None => shared.catalogue.title(&score.table.mode),
        };
        self.games =
            games.into_iter().zip(1..).map(|(score, place)| (label(score, place), score.clone())).collect();
        self.sort();
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(
            Place::Page,
            self.table.as_ref().map_or("All games".into(), |table| shared.catalogue.title(&table.mode)),
        );
        form.screen.subtitle =
            self.table.as_ref().map(|table| results::variation(table, &shared.catalogue)).unwrap_or_default();
        if self.games.is_empty() {
            form.text("No games yet.", Tone::Faint);
            return way_back(form, shared);
        }
        let column = |(index, (title, numeric)): (usize, (&str, bool))| {
            let title = if index == 0 && self.table.is_none() { "Mode" } else { title };
            Column { title: title.into(), numeric, sorted: index == self.column }
        };
        form.screen.columns = COLUMNS.into_iter().enumerate().map(column).collect();
        let (mut sort, mut is_changed) = (form.clicked_column(), false);
        for (label, score) in &self.games {
            let cells = [
                score.name.clone(),
                grouped(score.score),
                time::clock(score.time),
                grouped(score.lines),
                grouped(score.pieces),
                ending(score).into(),
                when(score),
            ];
            let tone = if score.is_ranked() { Tone::Plain } else { Tone::Faint };
            match form.row(Row { tone, ..Row::new(label, Value::Cells(cells.into())) }) {
                Some(Verb::Choose) => shared.open_menu(Game(score.clone())),
                Some(Verb::Step(steps)) => {
                    sort =
                        Some((self.column as i32 + steps.signum()).rem_euclid(COLUMNS.len() as i32) as usize)
                }
                Some(Verb::Reset) => form.ask_if_sure(),
                _ => {}
            }
            if form.confirmed() {
                is_changed = shared.notices.check(shared.scores.delete(&shared.home, score, false)).is_some();
            }
            if form.is_selected() {
                let (pace, keys) = (
                    rate(score.pieces as f64, time::to_seconds(score.time)),
                    rate(score.keys as f64, score.pieces as f64),
                );
                let replay = if score.replay_path(&shared.home).is_some() { "" } else { " · no replay" };
                form.text(
                    format!(
                        "{}\n{pace} pieces a second · {keys} keys a piece{replay}",
                        table_title(&score.table, shared)
                    ),
                    Tone::Plain,
                );
            }
            form.row_hint(Key::Enter, "Open");
            form.row_hint(Key::Right, "Sort");
            form.row_hint(Key::Delete, "Remove");
        }
        if let Some(column) = sort.or(form.key(Chord::plain(Key::Tab), "Reverse").then_some(self.column)) {
            self.sort_by(column);
        }
        if is_changed {
            self.prepare(shared);
        }
        way_back(form, shared);
    }
}

/// A row for the name on a game. Returns the game if it has been renamed.
pub fn name_row(form: &mut Form, score: &Score, shared: &mut Shared) -> Option<Score> {
    let verb = form.row(Row::new("Name", Value::Text(score.name.clone())));
    form.row_hint(Key::Enter, "Type");
    match verb? {
        Verb::Choose => form.ask_for_text(&score.name),
        Verb::Typed(name) => {
            let renamed = Score { name: text::shorten(&name, MAX_NAME), ..score.clone() };
            if shared.scores.all().any(|other| other == score) {
                shared.notices.check(shared.scores.replace(&shared.home, Some(score), Some(&renamed)))?;
            }
            return Some(renamed);
        }
        _ => {}
    }
    None
}

struct Game(Score);

impl Menu for Game {
    fn prepare(&mut self, shared: &mut Shared) {
        shared.read_scores();
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        let score = self.0.clone();
        form.title(Place::Page, table_title(&score.table, shared));
        let why =
            score.why.as_ref().filter(|why| *why != LEFT).map(|why| format!(" ({why})")).unwrap_or_default();
        form.screen.subtitle =
            format!("{}{why} · {}", ending(&score), score.date.replace('T', " ").replace('Z', " UTC"));
        form.screen.detail = results::details(&score);
        let replay = score.replay_path(&shared.home);
        if let Some(path) = replay.as_ref().filter(|_| form.button("Watch the replay", "")) {
            Viewer::open(path, shared);
        }
        if form.choosable(Row::new("Keep the seed", Value::Text(score.seed.to_string())), "") {
            keep_seed(score.seed, shared);
        }
        if let Some(renamed) = name_row(form, &score, shared) {
            self.0 = renamed;
        }
        for (label, keeps_score) in [("Delete the replay", true), ("Delete the game", false)] {
            if keeps_score && replay.is_none() {
                continue;
            }
            if form.button(label, "") {
                form.ask_if_sure();
            }
            if form.confirmed()
                && shared.notices.check(shared.scores.delete(&shared.home, &score, keeps_score)).is_some()
            {
                self.0.replay = None;
                if !keeps_score {
                    shared.go(Go::Back);
                }
            }
        }
        way_back(form, shared);
    }
}

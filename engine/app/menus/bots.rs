//! The settings of the bot and the opponent, and the bot's record beside the player's.

use super::{field_row, section_rows, way_back};
use crate::app::form::Form;
use crate::app::page::Menu;
use crate::app::results::{self, grouped};
use crate::app::settings::bots::{ATTRACT, BOT, Challenge, Rival, VERSUS};
use crate::app::shared::Shared;
use crate::app::store::progress::TableTotals;
use crate::scene::screen::{Column, Place, Row, Tone, Value};

pub struct BotSettings;

impl Menu for BotSettings {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Bot and versus");
        opponent_rows(form, shared);
        form.heading("The bot, in hints and demos");
        section_rows(form, BOT, shared);
        form.heading("Attract mode");
        section_rows(form, ATTRACT, shared);
        way_back(form, shared);
    }
}

/// The settings that matter for the chosen kind of opponent.
pub fn opponent_rows(form: &mut Form, shared: &mut Shared) {
    form.heading("Opponent in a match");
    let before = shared.known.chosen(&shared.settings, VERSUS);
    let names: &[&str] = match Rival::named(&shared.setting(VERSUS, "opponent").to_string()) {
        Some(Rival::Human) => &["opponent"],
        Some(Rival::Program) => &["opponent", "program", "think", "speed"],
        _ => &["opponent", "strength", "speed"],
    };
    for name in names {
        if let Some(field) = shared.known.field(VERSUS, name).cloned() {
            field_row(form, &field, shared);
        }
    }
    // A choice made here is newer than the command line's.
    if shared.known.chosen(&shared.settings, VERSUS) != before {
        shared.challenge = Challenge::default();
    }
}

const COLUMNS: [&str; 8] = ["Mode", "Who", "Games", "Points", "Best", "Time", "Pieces", "Lines"];

/// The totals of each mode and board, for the player and for the bot.
#[derive(Default)]
pub struct TotalsByTable {
    rows: Vec<(String, &'static str, TableTotals)>,
}

impl Menu for TotalsByTable {
    fn prepare(&mut self, shared: &mut Shared) {
        shared.read_scores();
        let mut human = Vec::new();
        shared
            .scores
            .all()
            .for_each(|score| TableTotals::add(&mut human, &score.table, &results::totals_of(score)));
        let bot = shared.progress.demos.iter().map(|totals| ("Bot", totals.clone()));
        let all = human.into_iter().map(|totals| ("You", totals)).chain(bot);
        self.rows = all
            .map(|(who, totals)| (super::scores::table_title(&totals.table, shared), who, totals))
            .collect();
        self.rows.sort_by(|one, other| one.0.cmp(&other.0));
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Page, "Totals by mode");
        let column = |(index, title): (usize, &str)| Column {
            title: title.into(),
            numeric: index > 1,
            sorted: index == 0,
        };
        form.screen.columns = COLUMNS.into_iter().enumerate().map(column).collect();
        for (title, who, TableTotals { best, totals, .. }) in &self.rows {
            let [games, points, best, pieces, lines] =
                [totals.started, totals.points, *best, totals.pieces, totals.lines].map(grouped);
            let cells = vec![
                who.to_string(),
                games,
                points,
                best,
                results::whole_seconds(totals.time),
                pieces,
                lines,
            ];
            form.row(Row::new(title, Value::Cells(cells)));
        }
        if self.rows.is_empty() {
            form.text("Nobody has played yet.", Tone::Faint);
        }
        way_back(form, shared);
    }
}

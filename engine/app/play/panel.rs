//! What stands beside a game: the pause menu, the result and the card for a script's fault.

use super::Play;
use crate::app::form::{Cursor, Form, Verb};
use crate::app::menus::{self, SettingsMenu};
use crate::app::page::Go;
use crate::app::settings::keys::Command;
use crate::app::settings::known::GENERAL;
use crate::app::shared::Shared;
use crate::app::store::scores::Score;
use crate::app::viewer::Viewer;
use crate::app::{catalogue, results};
use crate::host::game::time::{self, MILLISECOND};
use crate::host::game::{Micros, Outcome};
use crate::host::script::{Fault, Setup, title_from};
use crate::media::device::{Chord, Input, Key};
use crate::media::scene::Scene;
use crate::media::scene::screen::{Block, Hint, Place, Row, Screen, Timeline, Tone, Value};

/// Keys that were meant for the game must not choose something in a menu that has just appeared.
const GUARD: Micros = 500 * MILLISECOND;
const MAX_WHAT_IF_PIECES: usize = 99;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mood {
    #[default]
    Running,
    Paused,
    Stalled,
    Over,
}

pub struct Panel {
    pub mood: Mood,
    pub what_if_pieces: usize,
    shows_modifiers: bool,
    ready_at: Micros,
}

impl Default for Panel {
    fn default() -> Self {
        Self { mood: Mood::Running, what_if_pieces: 3, shows_modifiers: false, ready_at: 0 }
    }
}

impl Panel {
    pub fn is_pause(&self) -> bool {
        self.mood == Mood::Paused
    }
}

/// A script's fault: file, line, the source line and the cause.
fn fault_details(fault: &Fault) -> Vec<Block> {
    let place = fault.line.map_or_else(|| fault.file.clone(), |line| format!("{}, line {line}", fault.file));
    let place = (!place.is_empty()).then_some(Block::Text(place, Tone::Accent));
    let source = fault.source_line.clone().map(|source| Block::Code(fault.line, source));
    place.into_iter().chain(source).chain([Block::Text(fault.cause.clone(), Tone::Plain)]).collect()
}

fn card(title: &str, subtitle: &str, fault: &Fault) -> Screen {
    Screen {
        subtitle: subtitle.into(),
        tone: Tone::Bad,
        detail: fault_details(fault),
        ..Screen::new(Place::Side, title)
    }
}

impl Play {
    pub(super) fn mood(&self) -> Mood {
        match () {
            () if self.is_over() => Mood::Over,
            () if self.session.is_stalled() => Mood::Stalled,
            () if self.is_paused => Mood::Paused,
            () => Mood::Running,
        }
    }

    pub(super) fn reset_panel(&mut self, shared: &mut Shared) {
        let mood = self.mood();
        let ready_at = if mood == Mood::Paused { 0 } else { shared.now + GUARD };
        self.panel = Panel { mood, ready_at, shows_modifiers: false, ..self.panel };
        self.cursor = Cursor::default();
        self.refresh_panel(shared);
        shared.is_stale = true;
    }

    pub(super) fn refresh_panel(&mut self, shared: &mut Shared) {
        let mut cursor = std::mem::take(&mut self.cursor);
        cursor.refresh(|form| self.fill(form, shared));
        self.cursor = cursor;
    }

    pub(super) fn panel_input(&mut self, input: Input, shared: &mut Shared) {
        let is_drop = matches!(input, Input::Press(Chord { key: Key::Space, .. })) && !self.panel.is_pause();
        if shared.now < self.panel.ready_at || is_drop {
            return;
        }
        let (mut cursor, before) =
            (std::mem::take(&mut self.cursor), (self.panel.mood, self.panel.shows_modifiers));
        if cursor.input(input, |form| self.fill(form, shared)) {
            shared.menu_changed();
        }
        if before == (self.panel.mood, self.panel.shows_modifiers) {
            self.cursor = cursor;
        } else {
            self.refresh_panel(shared);
        }
    }

    pub(super) fn draw_panels(&mut self, scene: &mut Scene, shared: &Shared) {
        let pause = self.bindings.name_of(Command::Pause);
        if let Some(fault) =
            self.session.fault().filter(|_| matches!(self.mood(), Mood::Running | Mood::Paused))
        {
            let mut card = card("Not loaded", "The game goes on under the old rules.", fault);
            if let Some(name) = self.session.failing_modifier().filter(|_| self.is_running()) {
                card.legend
                    .push(Hint { keys: pause.clone(), does: format!("Pause, to go on without {name}") });
            }
            scene.screens.push(card);
        } else if let Some(fault) = shared.looks.fault().filter(|_| self.session.fault().is_none()) {
            scene.screens.push(card("The looks failed", "The game goes on with plainer ones.", fault));
        }
        if !self.is_running() {
            self.cursor.draw(scene);
        } else if let Some(at) = self.history.rerun_share(self.session.time()) {
            scene.screens.push(Screen {
                subtitle: "The same keys, under the scripts as they are now".into(),
                detail: vec![Block::Timeline(Timeline { at, marks: Vec::new() })],
                legend: vec![Hint { keys: pause, does: "Pause".into() }],
                ..Screen::new(Place::Foot, "What if")
            });
        }
    }

    pub(super) fn draw_rewinding(&self, scene: &mut Scene, at: f32) {
        let detail = vec![Block::Timeline(Timeline { at, marks: Vec::new() })];
        scene.screens.push(Screen { detail, ..Screen::new(Place::Foot, "Finding the place") });
    }

    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        match self.panel.mood {
            Mood::Running => {}
            _ if self.panel.shows_modifiers => self.fill_modifiers(form, shared),
            Mood::Paused => self.fill_pause(form, shared),
            Mood::Stalled => self.fill_stall(form, shared),
            Mood::Over => self.fill_result(form, shared),
        }
    }

    /// A row that does what a key does, and names the key.
    fn command_row(&mut self, form: &mut Form, label: &str, command: Command, shared: &mut Shared) {
        let key = Some(self.bindings.name_of(command)).filter(|key| !key.is_empty());
        if form.choosable(Row::new(label, Value::Keys(key.into_iter().collect())), "") {
            self.obey(command, shared);
        }
    }

    fn mode_title(&self) -> String {
        let ruleset = self.session.game().first().ruleset();
        ruleset.mode().map_or_else(|| title_from(&self.session.setup().mode), |mode| mode.title.clone())
    }

    fn fill_pause(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Side, "Paused");
        let practice = if self.session.record().is_practice() { " · practice" } else { "" };
        form.screen.subtitle =
            format!("{} · {}{practice}", self.mode_title(), time::clock(self.session.time()));
        let has_rerun = self.history.has_rerun() && !self.history.is_rerunning();
        self.command_row(
            form,
            if has_rerun { "Play on from here" } else { "Resume" },
            Command::Pause,
            shared,
        );
        self.offer_to_drop_modifier(form, shared);
        if self.history.has_rerun() {
            self.command_row(form, "Watch it again", Command::WhatIf, shared);
            self.command_row(form, "Back to what happened", Command::Redo, shared);
        }
        self.command_row(form, "Restart", Command::Restart, shared);
        if self.countdown.is_none() {
            self.command_row(form, "Undo a piece", Command::Undo, shared);
            if !self.history.has_rerun() {
                self.what_if_row(form, shared);
            }
            self.command_row(form, "Save the game", Command::Save, shared);
        }
        self.command_row(form, "Keep the seed", Command::KeepSeed, shared);
        self.panel.shows_modifiers |=
            form.link("Modifiers", &menus::count_of(&self.session.setup().mods), "");
        self.command_row(form, "Script inspector", Command::Inspector, shared);
        if form.link("Settings", "", "") {
            shared.open_menu(SettingsMenu);
        }
        self.command_row(form, "Forfeit", Command::Forfeit, shared);
        if form.button("Leave for now", "") {
            shared.go(Go::Back);
        }
        if form.back("Resume") {
            self.set_paused(false, shared);
        }
    }

    fn what_if_row(&mut self, form: &mut Form, shared: &mut Shared) {
        let pieces = self.panel.what_if_pieces;
        let span = if pieces == 1 { "last piece".into() } else { format!("last {pieces} pieces") };
        match form.row(Row::new("What if", Value::Choice(span))) {
            Some(Verb::Step(steps)) => {
                self.panel.what_if_pieces =
                    pieces.saturating_add_signed(steps as isize).clamp(1, MAX_WHAT_IF_PIECES);
            }
            Some(Verb::Choose) => self.what_if(shared),
            _ => {}
        }
        form.row_hint(Key::Enter, "Rerun");
    }

    fn offer_to_drop_modifier(&mut self, form: &mut Form, shared: &mut Shared) {
        let Some(name) = self.session.failing_modifier().map(str::to_owned) else { return };
        if form.button(&format!("Go on without {name}"), "") {
            let mods = self.session.setup().mods.iter().filter(|other| **other != name).cloned().collect();
            self.change_mods(mods, shared);
            self.is_paused = false;
        }
    }

    fn change_mods(&mut self, mods: Vec<String>, shared: &mut Shared) {
        let old = self.session.setup().clone();
        let added: Vec<String> = mods.iter().filter(|name| !old.mods.contains(name)).cloned().collect();
        let mut setup = Setup { mods, ..old };
        // An option of a modifier that has gone would stop the next game from starting.
        if let Ok(ruleset) =
            catalogue::load(&shared.files, &Setup { options: Default::default(), ..setup.clone() })
        {
            let declared =
                || ruleset.mods.iter().flat_map(|info| info.options.iter().map(move |option| (info, option)));
            setup.options.retain(|key, _| {
                declared().any(|(info, option)| {
                    *key == option.name || *key == format!("{}.{}", info.id, option.name)
                })
            });
            setup.options.extend(menus::remembered_options(
                ruleset.mods.iter().filter(|info| added.contains(&info.id)),
                shared,
            ));
        }
        self.change_setup(setup, shared);
        self.bind_keys(shared);
    }

    fn fill_modifiers(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Side, "Modifiers");
        form.screen.subtitle = "A change makes this game practice.".into();
        if let Some(mods) = menus::modifier_rows(form, &self.session.setup().mods, shared) {
            self.change_mods(mods, shared);
        }
        self.panel.shows_modifiers &= !form.back("Back");
    }

    fn fill_stall(&mut self, form: &mut Form, shared: &mut Shared) {
        let Some(fault) = self.session.fault() else { return };
        form.screen = card("A script failed", "Save a fix, and the game goes on.", fault);
        self.offer_to_drop_modifier(form, shared);
        if form.button("Try again", "") {
            self.is_paused = false;
            self.change_setup(self.session.setup().clone(), shared);
        }
        if !self.session.playback().locks().is_empty() {
            self.command_row(form, "Undo a piece", Command::Undo, shared);
        }
        self.command_row(form, "Restart", Command::Restart, shared);
        if form.button("Leave for now", "") {
            shared.go(Go::Back);
        }
    }

    fn fill_result(&mut self, form: &mut Form, shared: &mut Shared) {
        let Some(score) = self.keeper.score.clone() else { return };
        let is_won = score.outcome == Outcome::Won;
        form.title(Place::Side, if is_won { "You win" } else { "Game over" });
        form.screen.tone = if is_won { Tone::Good } else { Tone::Plain };
        let mut why = score.why.clone();
        if let Some((title, fates)) = self.verdict() {
            (form.screen.title, why) = (title, Some(fates).filter(|fates| !fates.is_empty()));
        }
        let parts = [Some(self.mode_title()), why, standing(&score, shared)];
        form.screen.subtitle = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        form.screen.detail = results::details(&score);
        self.command_row(form, "Play again", Command::Restart, shared);
        if form.button("Same pieces again", "") {
            self.restart(Some(score.seed), shared);
        }
        if form.button("Watch the replay", "") {
            shared.open(Viewer::new(
                self.session.finished_record(),
                score.replay.as_deref().unwrap_or_default().as_ref(),
            ));
        }
        if self.history.has_rerun() {
            self.command_row(form, "Back to what happened", Command::Redo, shared);
        } else {
            self.command_row(form, "Undo a piece", Command::Undo, shared);
        }
        if let Some(renamed) = menus::name_row(form, &score, shared) {
            if let Some(field) = shared.known.field(GENERAL, "name") {
                shared.settings.choose(field, renamed.name.as_str().into());
            }
            self.keeper.score = Some(renamed);
        }
        if form.back("Leave") {
            shared.go(Go::Back);
        }
    }
}

fn standing(score: &Score, shared: &Shared) -> Option<String> {
    if score.practice {
        return Some("practice, not ranked".into());
    }
    let games = shared.scores.ranked(&score.table);
    match games.iter().position(|other| *other == score)? {
        _ if games.len() == 1 => None,
        0 => Some("a new best!".into()),
        place => Some(format!("number {} of {}", place + 1, games.len())),
    }
}

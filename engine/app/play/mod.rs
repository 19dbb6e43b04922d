//! A game being played: its clock, its keys, and its reloads.

mod cast;
mod controls;
mod countdown;
mod history;
mod inspector;
mod keeping;
mod panel;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use cast::Cast;
use countdown::Countdown;
use history::History;
use inspector::Inspector;
use keeping::Keeper;
pub use keeping::{keep_seed, save};
use panel::Panel;

use super::form::Cursor;
use super::notices::RELOADED;
use super::page::{Pace, Page};
use super::pointer::Drag;
use super::settings::keys::{Action as Bound, Bindings, Command};
use super::settings::known::{self, GENERAL};
use super::shared::Shared;
use crate::host::files::Files;
use crate::host::game::time::{self, MILLISECOND, SECOND};
use crate::host::game::{Button, Micros};
use crate::host::play::Start;
use crate::host::record::{Action, Header, Playback, Reload, Session};
use crate::host::script::{Setup, Watching};
use crate::media::device::{Chord, Input, Key};
use crate::media::looks::FrameInfo;
use crate::media::scene::Scene;

/// How long the scripts may run before the keys and the screen get a turn.
pub const BUDGET: Option<std::time::Duration> = Some(std::time::Duration::from_millis(25));
/// After a gap this long, as when a laptop wakes, the game has not been running.
const LONGEST_STEP: Micros = 2 * SECOND;
/// A hiccup is made up for. Scripts that fall further behind than this slow the game down.
const MAX_BACKLOG: Micros = 100 * MILLISECOND;
/// How long the effects run on after the end.
const AFTERGLOW: Micros = 4 * SECOND;

/// Which game to start.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub setup: Setup,
    /// With none, each restart deals new pieces.
    pub seed: Option<u64>,
    pub start: Start,
}

pub struct Play {
    session: Session,
    chosen_seed: Option<u64>,
    countdown: Option<Countdown>,
    is_paused: bool,
    /// The real time of the latest update.
    updated: Micros,
    /// Game time, finer than the whole milliseconds that the session gets.
    time: Micros,
    /// Times the effects, and stands still in a pause.
    clock: Micros,
    /// The record is being run again, and [`Self::catch_up`] has yet to follow.
    is_rewinding: bool,
    /// The keys pressed meanwhile, so that none is lost.
    pending: Vec<Input>,
    bindings: Bindings,
    /// Which key holds which seat's button.
    down: Vec<(Key, u8, Button)>,
    drag: Drag,
    cast: Cast,
    history: History,
    inspector: Inspector,
    keeper: Keeper,
    panel: Panel,
    cursor: Cursor,
}

impl Play {
    pub fn start(plan: Plan, shared: &mut Shared) -> Self {
        let seed = plan.seed.unwrap_or_else(random_seed);
        let setup = Setup { preferences: known::preferences(&shared.settings), ..plan.setup };
        let header =
            Header { start: plan.start, ..Header::new(seed, shared.known.handling(&shared.settings)) };
        let mut session = Session::start(header, setup, &shared.files, Watching::Everything);
        session.set_budget(BUDGET);
        let left = shared.setting(GENERAL, "countdown").as_int().unwrap_or_default() as Micros * SECOND;
        let countdown = Some(Countdown { left, began: shared.now, opening: session.opening() });
        Self { chosen_seed: plan.seed, countdown, is_rewinding: false, ..Self::over(session, shared) }
    }

    /// Around a session that is running its record again.
    fn over(session: Session, shared: &Shared) -> Self {
        Self {
            session,
            chosen_seed: None,
            countdown: None,
            is_paused: false,
            updated: shared.now,
            time: 0,
            clock: 0,
            is_rewinding: true,
            pending: Vec::new(),
            bindings: Bindings::default(),
            down: Vec::new(),
            drag: Drag::default(),
            cast: Cast::default(),
            history: History::default(),
            inspector: Inspector::default(),
            keeper: Keeper::default(),
            panel: Panel::default(),
            cursor: Cursor::default(),
        }
    }

    /// Also writes the record to this file.
    pub fn copying_to(mut self, copy: Option<PathBuf>) -> Self {
        self.keeper.copy = copy;
        self
    }

    /// Puts another game in this one's place.
    fn replace(&mut self, next: Self, shared: &mut Shared) {
        self.conclude(shared, true);
        let copy = self.keeper.copy.take();
        *self = Self { inspector: std::mem::take(&mut self.inspector), ..next.copying_to(copy) };
        shared.clear_stage();
        self.refresh(shared);
    }

    fn restart(&mut self, seed: Option<u64>, shared: &mut Shared) {
        let start = self.session.record().header.start.clone();
        let next = Self::start(Plan { setup: self.session.setup().clone(), seed, start }, shared);
        self.replace(Self { chosen_seed: self.chosen_seed, ..next }, shared);
    }

    /// How many seats are played from the keyboard.
    fn people(&self) -> usize {
        self.session.game().seats().len().saturating_sub(self.cast.bots())
    }

    fn is_over(&self) -> bool {
        !self.is_rewinding && self.session.game().is_over()
    }

    /// Whether time passes. Otherwise the keys go to the panel.
    fn is_running(&self) -> bool {
        !self.is_paused && !self.session.is_stalled() && !self.is_over()
    }

    fn is_behind(&self) -> bool {
        self.is_running() && !self.inspector.is_typing() && self.session.time() + MILLISECOND <= self.time
    }

    fn set_paused(&mut self, is_paused: bool, shared: &mut Shared) {
        if self.is_paused != is_paused && !self.is_over() {
            self.is_paused = is_paused;
            self.let_go();
            self.reset_panel(shared);
        }
    }

    fn advance(&mut self, elapsed: Micros, shared: &mut Shared) {
        self.time += elapsed;
        let target = (self.time / MILLISECOND * MILLISECOND).max(self.session.time());
        let is_rerun_over = self.history.rerun_until(target, &mut self.session);
        if self.history.is_rerunning() {
            self.session.advance(target);
        } else if !is_rerun_over {
            self.cast.advance(&mut self.session, target);
        }
        if is_rerun_over {
            self.set_paused(true, shared);
        }
        let backlog = if self.is_running() { MAX_BACKLOG } else { 0 };
        self.time = self.time.min(self.session.time() + backlog);
    }

    /// Picks up after the record has been run again.
    fn catch_up(&mut self, shared: &mut Shared) {
        (self.is_rewinding, self.time) = (false, self.session.time());
        shared.looks.reset();
        self.keeper.note_past(&self.session, shared);
        if self.history.is_rerunning() {
            self.change_setup(self.session.setup().clone(), shared);
        } else {
            self.let_go();
            // A game that had ended has not followed the saves since.
            self.reload(shared);
        }
        self.reset_panel(shared);
        self.refresh(shared);
    }

    fn obey(&mut self, command: Command, shared: &mut Shared) {
        match command {
            Command::Pause => self.set_paused(!self.is_paused, shared),
            Command::Restart => self.restart(self.chosen_seed, shared),
            Command::Forfeit => self.forfeit(),
            Command::Undo => self.undo(shared),
            Command::Redo => self.redo(shared),
            Command::WhatIf => self.what_if(shared),
            Command::Inspector | Command::InspectorPage | Command::Console => {
                self.obey_inspector(command, shared)
            }
            Command::Hint => self.toggle_hints(shared),
            Command::Save if self.countdown.is_none() => save(&self.session.finished_record(), shared),
            Command::Load => self.load_latest_save(shared),
            Command::KeepSeed => keep_seed(self.session.record().header.seed, shared),
            _ => {}
        }
    }

    fn forfeit(&mut self) {
        (self.countdown, self.is_paused) = (None, false);
        self.history.forget();
        self.session.act(0, Action::Forfeit("forfeit".into()));
    }

    fn change_setup(&mut self, setup: Setup, shared: &mut Shared) {
        let outcome = self.session.change_setup(setup, &shared.files);
        self.loaded(outcome, shared);
    }

    fn loaded(&mut self, outcome: Reload, shared: &mut Shared) {
        if let Reload::Loaded(paths) = outcome {
            shared.tell_of_reload(&paths);
            self.history.forget_undone();
            if let Some(countdown) = &mut self.countdown {
                countdown.opening = self.session.opening();
            }
        }
    }

    /// Passes on what the session has to say, and follows it into a failure, out of one, or to its end.
    fn listen(&mut self, shared: &mut Shared) {
        if self.is_rewinding && self.session.rewinding().is_none() {
            self.catch_up(shared);
            std::mem::take(&mut self.pending).into_iter().for_each(|input| self.input(input, shared));
        }
        if self.countdown.is_none() && self.session.rewinding().is_none() {
            shared.accompany(self.session.game(), self.is_running());
        }
        let cues = self.session.take_cues();
        self.inspector.hear(&cues, self.session.game().seats().len());
        shared.hear(cues);
        for fault in self.session.take_faults() {
            self.inspector.note(&fault);
            shared.notices.withdraw(RELOADED);
            shared.notices.log(fault);
            shared.is_stale = true;
        }
        self.is_rewinding |= self.session.rewinding().is_some();
        if self.is_rewinding {
            return;
        }
        self.proofread(shared);
        if self.is_over() {
            self.conclude(shared, true);
        } else if self.countdown.is_none() {
            self.keeper.sync(&self.session, shared);
        }
        if self.panel.mood != self.mood() {
            self.let_go();
            self.reset_panel(shared);
        }
    }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

impl Page for Play {
    fn input(&mut self, input: Input, shared: &mut Shared) {
        if self.is_rewinding {
            return self.pending.push(input);
        }
        let command = if let Input::Press(chord) = input { self.command(chord, shared) } else { None };
        match (input, command) {
            (_, Some(command)) if self.is_running() || command != Command::Pause || self.panel.is_pause() => {
                self.obey(command, shared);
            }
            _ if self.inspector_takes(input, shared) => {}
            (Input::Release(key), _) => self.release(key),
            (Input::FocusLost, _) if !shared.is_on(GENERAL, "pause_on_focus_loss") => self.let_go(),
            (Input::FocusLost | Input::Suspend, _) => self.set_paused(true, shared),
            _ if !self.is_running() => self.panel_input(input, shared),
            (Input::Press(chord), _) => {
                if let Some(Bound::Button(seat, button)) = self.bindings.action(chord) {
                    self.press(chord.key, seat as u8, button);
                }
            }
            (Input::Pointer(pointer), _) if shared.is_on(GENERAL, "pointer_play") => {
                for button in self.drag.follow(pointer, shared.now) {
                    // No game can bind this key, so it stands for the pointer.
                    self.press(Key::Function(0), 0, button);
                    self.release(Key::Function(0));
                    shared.is_stale = true;
                }
            }
            _ => {}
        }
        self.listen(shared);
    }

    fn command(&self, chord: Chord, _: &Shared) -> Option<Command> {
        let is_for_panel =
            !self.is_running() && super::page::is_for_menus(chord) && chord.key != Key::Backspace;
        let command = self.bindings.command(chord).filter(|command| self.inspector.allows(*command));
        command.filter(|_| !is_for_panel && !self.cursor.is_asking())
    }

    fn update(&mut self, shared: &mut Shared) {
        let elapsed = shared.now - std::mem::replace(&mut self.updated, shared.now);
        let elapsed = if elapsed > LONGEST_STEP { 0 } else { elapsed };
        if self.pace() != Pace::Still {
            self.clock += elapsed;
        }
        if self.is_rewinding {
            if self.session.rewinding().is_some() {
                self.session.advance(0);
            }
        } else if self.is_running() && !self.inspector.is_typing() {
            if self.countdown.is_some() {
                self.count_down(elapsed, shared)
            } else {
                self.advance(elapsed, shared)
            }
        }
        self.listen(shared);
    }

    fn draw(&mut self, scene: &mut Scene, shared: &mut Shared) {
        if let Some(share) = self.session.rewinding() {
            return self.draw_rewinding(scene, share);
        }
        let opening = self.countdown.as_ref().and_then(|countdown| countdown.opening.as_ref());
        let moment = FrameInfo {
            clock: time::to_seconds(self.clock),
            countdown: self.countdown.as_ref().map(|countdown| time::to_seconds(countdown.left)),
            paused: !self.is_running() && !self.is_over(),
            legend: if self.people() > 1 { Vec::new() } else { self.legend(0) },
            ..FrameInfo::default()
        };
        let game = opening.map_or(self.session.game(), Playback::game);
        shared.draw_seats(scene, game, &self.cast.views(game), moment);
        self.draw_shared_keys(scene, shared);
        self.draw_panels(scene, shared);
        self.draw_inspector(scene);
    }

    fn demo(&self, _: &Shared) -> Option<Setup> {
        (self.is_over() && !self.cursor.is_asking()).then(|| self.session.setup().clone())
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.cast.refresh(self.session.game().seats().len(), shared);
        self.bind_keys(shared);
        shared.shows_cards = true;
        self.apply_handling(shared);
        self.refresh_panel(shared);
    }

    fn pace(&self) -> Pace {
        match self.keeper.ended_at {
            _ if self.is_rewinding || self.is_behind() => Pace::CatchingUp,
            _ if self.is_running() => Pace::Playing,
            Some(ended) if self.clock < ended + AFTERGLOW => Pace::Animated,
            _ => Pace::Still,
        }
    }

    fn is_mid_save(&self, files: &Files) -> bool {
        self.session.is_mid_save(files)
    }

    fn reload(&mut self, shared: &mut Shared) {
        let outcome = self.session.reload(&shared.files);
        self.loaded(outcome, shared);
    }

    fn close(&mut self, shared: &mut Shared) {
        self.conclude(shared, false);
    }
}

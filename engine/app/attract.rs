//! Attract mode: the bot plays when nobody else does.

use super::page::{Go, Pace, Page};
use super::play::{BUDGET, random_seed};
use super::results;
use super::settings::bots::{self, ATTRACT, BOT, attract_delay};
use super::settings::keys::Command;
use super::shared::Shared;
use crate::host::files::Files;
use crate::host::game::time::{self, MILLISECOND, Micros, SECOND};
use crate::host::game::{Handling, Outcome};
use crate::host::record::{Header, Reload, Session};
use crate::host::script::{Setup, Watching};
use crate::media::device::{Chord, Gesture, Input};
use crate::media::looks::FrameInfo;
use crate::media::scene::Scene;
use crate::media::scene::screen::{Hint, Place, Screen};
use crate::tools::bot::{self, BuiltIn, Clock, Player};

/// A longer gap, as when a laptop wakes, counts as this much.
const LONGEST_STEP: Micros = SECOND / 4;
/// The bot may never lose, and a record grows for as long as its game runs.
const LONGEST_DEMO: Micros = 30 * 60 * SECOND;

/// When the next demo is due, and what it plays.
#[derive(Default)]
pub struct Attract {
    latest_input: Micros,
    /// The latest game that a person played, and when it ended.
    latest_game: Option<(Setup, Micros)>,
    /// When the latest demo ended by itself, unless there has been input since.
    demo_ended: Option<Micros>,
}

impl Attract {
    pub fn note_input(&mut self, input: Input, now: Micros) {
        if !matches!(input, Input::Redraw | Input::FocusLost) {
            (self.latest_input, self.demo_ended) = (now, None);
        }
    }

    pub fn note_game(&mut self, setup: &Setup, now: Micros) {
        self.latest_game = Some((setup.clone(), now));
    }

    pub fn latest_setup(&self) -> Option<Setup> {
        self.latest_game.as_ref().map(|(setup, _)| setup.clone())
    }
}

pub fn is_due(shared: &Shared) -> bool {
    let Attract { latest_input, latest_game, demo_ended } = &shared.attract;
    let (since, setting) = match (demo_ended, latest_game) {
        (Some(ended), _) => (*ended, "after_demo"),
        (None, Some((_, ended))) => (*ended.max(latest_input), "after_game"),
        (None, None) => (*latest_input, "after_launch"),
    };
    // No delay is under a second, which spares a game in progress the look-up.
    shared.now >= since + SECOND
        && shared.now >= since + attract_delay(shared, setting)
        && shared.is_on(ATTRACT, "enabled")
}

/// A game that the bot plays for show. It makes no sound, and enters only the bot's own totals.
pub struct Demo {
    session: Session,
    players: Vec<Player>,
    updated: Micros,
    clock: Micros,
    /// The real time at which it ended by itself.
    ended: Option<Micros>,
}

impl Demo {
    pub fn new(setup: Setup, shared: &Shared) -> Self {
        let header = Header::new(random_seed(), Handling::default());
        let mut session = Session::start(header, setup, &shared.files, Watching::Everything);
        session.set_budget(BUDGET);
        session.advance(0);
        let (strength, speed) = (bots::read(shared, BOT, "strength"), bots::read(shared, BOT, "speed"));
        let player = |seat| Player::new(seat as u8, Box::new(BuiltIn::new(strength, Clock::Runs)), speed);
        let players = (0..session.game().seats().len()).map(player).collect();
        Self { session, players, updated: shared.now, clock: 0, ended: None }
    }

    fn heading(&self) -> &'static str {
        let game = self.session.game();
        match &game.first().game().ending {
            Some(ending) if ending.outcome == Outcome::Won && game.seats().len() == 1 => "The bot wins",
            _ if self.ended.is_some() => "Game over",
            _ => "The bot is playing",
        }
    }
}

impl Page for Demo {
    fn input(&mut self, input: Input, shared: &mut Shared) {
        let is_click = matches!(input, Input::Pointer(pointer) if pointer.gesture == Gesture::Up);
        if is_click || matches!(input, Input::Press(_) | Input::Suspend) {
            shared.go(Go::Back);
        }
    }

    /// A key that ends the demo does nothing else, unless it is the one that quits.
    fn command(&self, chord: Chord, shared: &Shared) -> Option<Command> {
        shared.bindings.command(chord).filter(|command| *command == Command::Quit)
    }

    fn update(&mut self, shared: &mut Shared) {
        let elapsed = (shared.now - std::mem::replace(&mut self.updated, shared.now)).min(LONGEST_STEP);
        let target = self.session.time()
            + ((self.clock + elapsed) / MILLISECOND - self.clock / MILLISECOND) * MILLISECOND;
        self.clock += elapsed;
        bot::play_until(&mut self.session, &mut self.players, target);
        self.session.take_cues().iter().for_each(|cue| shared.looks.hear(cue));
        self.session.take_faults().into_iter().for_each(|fault| shared.notices.complain(fault));
        if self.session.game().is_over() || self.session.is_stalled() || self.clock > LONGEST_DEMO {
            let ended = *self.ended.get_or_insert(shared.now);
            if shared.now >= ended + attract_delay(shared, "game_over") {
                shared.attract.demo_ended = Some(ended);
                shared.go(Go::Back);
            }
        } else {
            self.ended = None;
        }
    }

    fn draw(&mut self, scene: &mut Scene, shared: &mut Shared) {
        shared.draw_game(
            scene,
            self.session.game(),
            FrameInfo { clock: time::to_seconds(self.clock), ..FrameInfo::default() },
        );
        let ruleset = self.session.game().first().ruleset();
        let subtitle = ruleset.mode().map(|mode| mode.title.clone()).unwrap_or_default();
        let legend = vec![Hint { keys: "Any key".into(), does: "Back".into() }];
        scene.screens.push(Screen { subtitle, legend, ..Screen::new(Place::Foot, self.heading()) });
    }

    fn refresh(&mut self, _: &mut Shared) {}

    fn pace(&self) -> Pace {
        Pace::Animated
    }

    fn is_mid_save(&self, files: &Files) -> bool {
        self.session.is_mid_save(files)
    }

    fn reload(&mut self, shared: &mut Shared) {
        if let Reload::Loaded(paths) = self.session.reload(&shared.files) {
            shared.tell_of_reload(&paths);
        }
    }

    fn close(&mut self, shared: &mut Shared) {
        if self.session.game().has_started() {
            let score = results::score_of(&self.session, &shared.files);
            shared.update_progress(|progress| progress.add_demo(&score.table, &results::totals_of(&score)));
        }
    }
}

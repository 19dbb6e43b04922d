//! The look settings, beside a board that plays one move to show each change.

use serde::Deserialize;

use super::settings::preset_rows;
use super::{section_rows, way_back};
use crate::app::form::Form;
use crate::app::page::{Menu, MenuPage, Pace, Page};
use crate::app::settings::keys::Command;
use crate::app::settings::known::{DISPLAY, LOOKS};
use crate::app::settings::presets::Group;
use crate::app::shared::Shared;
use crate::host::files::{Files, yaml};
use crate::host::game::time::{self, MILLISECOND};
use crate::host::game::{Button, Handling, Micros};
use crate::host::play::Start;
use crate::host::record::{Header, Session};
use crate::host::script::{Setup, Watching};
use crate::media::device::{Chord, Input};
use crate::media::looks::FrameInfo;
use crate::media::scene::Scene;
use crate::media::scene::screen::Place;

const SAMPLE: &str = "sample-board.yaml";
const DROP_AT: Micros = 450 * MILLISECOND;
/// After this the board stands still, and costs nothing.
const LENGTH: Micros = 3500 * MILLISECOND;

#[derive(Default, Deserialize)]
struct Sample {
    start: Start,
    /// The buttons that line the first piece up.
    moves: Vec<String>,
}

struct LooksMenu;

impl Menu for LooksMenu {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared) {
        form.title(Place::Side, "Looks");
        preset_rows(form, Group::Looks, shared);
        section_rows(form, LOOKS, shared);
        section_rows(form, DISPLAY, shared);
        way_back(form, shared);
    }
}

pub struct LooksPage {
    menu: MenuPage<LooksMenu>,
    session: Option<Session>,
    began: Micros,
    clock: Micros,
}

impl LooksPage {
    pub fn new() -> Self {
        Self { menu: MenuPage::new(LooksMenu), session: None, began: 0, clock: 0 }
    }
}

fn tap(session: &mut Session, button: Button) {
    session.press(0, button);
    session.release(0, button);
}

/// Under the rules as they are shipped, which the player's edits cannot have broken.
fn sample_game() -> Session {
    let files = Files::default();
    let text = files.text(SAMPLE).ok().flatten().unwrap_or_default();
    let Sample { start, moves } = yaml::parse(SAMPLE, &text).unwrap_or_default();
    let header = Header { start, ..Header::new(0, Handling::default()) };
    let mut session = Session::start(header, Setup::default(), &files, Watching::Everything);
    moves.iter().filter_map(|name| Button::named(name)).for_each(|button| tap(&mut session, button));
    session.take_cues();
    session
}

impl Page for LooksPage {
    fn input(&mut self, input: Input, shared: &mut Shared) {
        self.menu.input(input, shared);
    }

    fn command(&self, chord: Chord, shared: &Shared) -> Option<Command> {
        self.menu.command(chord, shared)
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.menu.refresh(shared);
        (self.session, self.began, self.clock) = (Some(sample_game()), shared.now, 0);
        shared.looks.reset();
    }

    fn update(&mut self, shared: &mut Shared) {
        let Some(session) = &mut self.session else { return };
        let before = std::mem::replace(&mut self.clock, (shared.now - self.began).min(LENGTH));
        session.advance(self.clock);
        if (before..self.clock).contains(&DROP_AT) {
            tap(session, Button::Hard);
        }
        session.take_cues().iter().for_each(|cue| shared.looks.hear(cue));
    }

    fn draw(&mut self, scene: &mut Scene, shared: &mut Shared) {
        if let Some(session) = &self.session {
            let legend = vec![("← →".into(), "Move".into())];
            shared.draw_game(
                scene,
                session.game(),
                FrameInfo { clock: time::to_seconds(self.clock), legend, ..FrameInfo::default() },
            );
        }
        self.menu.draw(scene, shared);
    }

    fn pace(&self) -> Pace {
        if self.clock < LENGTH { Pace::Animated } else { Pace::Still }
    }
}

//! What the application can show: a menu, a game or a replay.

use super::form::{Cursor, Form, meaning};
use super::settings::keys::Command;
use super::shared::Shared;
use crate::host::files::Files;
use crate::host::script::Setup;
use crate::media::device::{Chord, Input, Key};
use crate::media::scene::Scene;

/// How much attention a page needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Nothing moves until something happens.
    Still,
    Animated,
    /// Animated, and keys are timed to the millisecond.
    Playing,
    /// Work is waiting, so the loop must not.
    CatchingUp,
}

pub enum Go {
    Open(Box<dyn Page>),
    Back,
    Quit,
}

/// Only the page on top gets inputs, time and refreshes. All of them reload.
pub trait Page {
    fn input(&mut self, input: Input, shared: &mut Shared);

    fn draw(&mut self, scene: &mut Scene, shared: &mut Shared);

    /// The page has come to the top, or the settings, the files or the list of mods have changed.
    fn refresh(&mut self, shared: &mut Shared);

    /// The command that a key means here, if any.
    fn command(&self, chord: Chord, shared: &Shared) -> Option<Command> {
        shared.bindings.command(chord)
    }

    fn update(&mut self, _shared: &mut Shared) {}

    fn pace(&self) -> Pace {
        Pace::Still
    }

    fn is_mid_save(&self, _files: &Files) -> bool {
        false
    }

    fn reload(&mut self, _shared: &mut Shared) {}

    fn close(&mut self, _shared: &mut Shared) {}

    /// The game that attract mode may play over this page.
    fn demo(&self, _shared: &Shared) -> Option<Setup> {
        None
    }
}

/// A page that is one form.
pub trait Menu {
    fn fill(&mut self, form: &mut Form, shared: &mut Shared);

    /// Reads whatever is too slow to read at each key.
    fn prepare(&mut self, _shared: &mut Shared) {}

    /// See [`Page::demo`].
    fn demo(&self, _shared: &Shared) -> Option<Setup> {
        None
    }
}

pub struct MenuPage<M> {
    menu: M,
    cursor: Cursor,
}

impl<M: Menu> MenuPage<M> {
    pub fn new(menu: M) -> Self {
        Self { menu, cursor: Cursor::default() }
    }
}

impl<M: Menu> Page for MenuPage<M> {
    fn demo(&self, shared: &Shared) -> Option<Setup> {
        if self.cursor.is_asking() { None } else { self.menu.demo(shared) }
    }

    fn input(&mut self, input: Input, shared: &mut Shared) {
        if self.cursor.input(input, |form| self.menu.fill(form, shared)) {
            shared.menu_changed();
        }
    }

    fn draw(&mut self, scene: &mut Scene, _: &mut Shared) {
        self.cursor.draw(scene);
    }

    fn refresh(&mut self, shared: &mut Shared) {
        self.menu.prepare(shared);
        self.cursor.refresh(|form| self.menu.fill(form, shared));
    }

    fn command(&self, chord: Chord, shared: &Shared) -> Option<Command> {
        shared.bindings.command(chord).filter(|_| !self.cursor.is_asking() && !is_for_menus(chord))
    }
}

/// However the keys are bound, the menus stay usable.
pub fn is_for_menus(chord: Chord) -> bool {
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Escape, Key::Delete];
    !chord.ctrl && keys.contains(&meaning(chord.key))
}

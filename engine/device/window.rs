//! A resizable window, drawn afresh at its own size so that text stays sharp.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::{Chord, Device, Gesture, Input, Key, Pointer, Side};
use crate::render::pixels::Painter;
use crate::scene::{Scene, Spot};

const TITLE: &str = "Moonfall";
pub const USUAL_SIZE: (usize, usize) = (960, 720);
/// minifb does not say when the window is uncovered, so a still picture is shown again this often.
const REPAINT: Duration = Duration::from_secs(1);
/// minifb gives only the present state of a mouse button. To miss no click, it is read this often
/// while the pointer is in use.
const POINTER_PATIENCE: Duration = Duration::from_millis(1);
const POINTER_IN_USE: Duration = Duration::from_millis(1500);

pub struct Window {
    window: minifb::Window,
    painter: Painter,
    pixels: Vec<u32>,
    size: (usize, usize),
    /// The side of a board's cell, in pixels.
    cell: f32,
    events: Rc<RefCell<Events>>,
    was_active: bool,
    pointer: Option<Spot>,
    buttons: [bool; 2],
    scrolled: f32,
    pointed_at: Option<Instant>,
    shown_at: Instant,
}

impl Window {
    /// minifb crashes if `XMODIFIERS` names an input method that is not running.
    ///
    /// # Safety
    /// This sets an environment variable, so no other thread may be running.
    pub unsafe fn avoid_input_methods() {
        if std::env::var_os("XMODIFIERS").is_some() {
            // SAFETY: the caller vouches that this is the only thread.
            unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
        }
    }

    pub fn open() -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window = minifb::Window::new(TITLE, USUAL_SIZE.0, USUAL_SIZE.1, options)
            .ok()
            .context("there is no display to open a window on")?;
        let events = Rc::default();
        window.set_target_fps(0);
        window.set_input_callback(Box::new(Listener(Rc::clone(&events))));
        Ok(Self {
            size: window.get_size(),
            window,
            painter: Painter::default(),
            pixels: Vec::new(),
            cell: 1.0,
            events,
            was_active: false,
            pointer: None,
            buttons: [false; 2],
            scrolled: 0.0,
            pointed_at: None,
            shown_at: Instant::now(),
        })
    }

    /// Shows the latest picture again.
    pub fn repaint(&mut self) -> Result<()> {
        self.shown_at = Instant::now();
        let (width, height) = self.size;
        if width * height == 0 || self.pixels.len() != width * height {
            self.window.update();
        } else {
            self.window
                .update_with_buffer(&self.pixels, width, height)
                .context("cannot draw in the window")?;
        }
        self.collect();
        Ok(())
    }

    /// Notes what an update of the window brought. The next update would forget some of it.
    fn collect(&mut self) {
        let (is_active, size) = (self.window.is_active(), self.window.get_size());
        let gestures = self.gestures();
        let mut events = self.events.borrow_mut();
        // Without a window manager the window is never active, so only the change counts.
        if self.was_active && !is_active {
            events.lose_focus();
        }
        if (is_active, size) != (self.was_active, self.size) {
            events.inputs.push(Input::Redraw);
        }
        (self.was_active, self.size) = (is_active, size);
        for gesture in gestures {
            let at = self.pointer.unwrap_or_default();
            let over = self.painter.screens.point_at(at);
            events.inputs.push(Input::Pointer(Pointer {
                gesture,
                x: at.x / self.cell,
                y: at.y / self.cell,
                over,
            }));
            self.pointed_at = Some(Instant::now());
        }
        if !self.window.is_open() {
            events.inputs.push(Input::Quit);
        }
    }

    fn gestures(&mut self) -> Vec<Gesture> {
        let at = self.window.get_mouse_pos(MouseMode::Pass).map(|(x, y)| Spot::new(x, y));
        let is_inside = self.window.get_mouse_pos(MouseMode::Discard).is_some();
        // Where the pointer happens to rest when the window opens is no movement.
        let has_moved = std::mem::replace(&mut self.pointer, at).is_some_and(|before| Some(before) != at);
        let buttons =
            [MouseButton::Left, MouseButton::Right].map(|button| self.window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.buttons, buttons);
        // X11 counts a notch of the wheel as 1 and the others as about 12; a touchpad sends fractions.
        self.scrolled -= self.window.get_scroll_wheel().map_or(0.0, |(_, up)| up.clamp(-1.0, 1.0));
        let notches = self.scrolled.trunc();
        self.scrolled -= notches;
        let gestures = [
            (has_moved && (is_inside || before[0]), Gesture::Move),
            (buttons[0] && !before[0], Gesture::Down),
            (!buttons[0] && before[0], Gesture::Up),
            (buttons[1] && !before[1], Gesture::Secondary),
            (notches != 0.0, Gesture::Scroll(notches as i32)),
        ];
        gestures.into_iter().filter_map(|(happened, gesture)| happened.then_some(gesture)).collect()
    }
}

impl Device for Window {
    fn poll(&mut self, patience: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        if self.events.borrow().inputs.is_empty() {
            let is_pointing = self.pointed_at.is_some_and(|at| at.elapsed() < POINTER_IN_USE);
            std::thread::sleep(if is_pointing { patience.min(POINTER_PATIENCE) } else { patience });
        }
        if self.shown_at.elapsed() > REPAINT {
            self.repaint()?;
        } else {
            self.window.update();
            self.collect();
        }
        inputs.append(&mut self.events.borrow_mut().inputs);
        Ok(())
    }

    fn present(&mut self, scene: &Scene) -> Result<()> {
        let layout = self.painter.compose(scene, &mut self.pixels, self.size.0, self.size.1);
        self.cell = layout.boards.first().map_or(layout.em, |board| board.cell).max(1.0);
        self.repaint()
    }

    fn knows_releases(&self) -> bool {
        true
    }

    fn owns_standard_output(&self) -> bool {
        false
    }
}

#[derive(Default)]
struct Events {
    inputs: Vec<Input>,
    down: Vec<Key>,
}

impl Events {
    fn key(&mut self, key: Key, is_down: bool) {
        let was_down = self.down.contains(&key);
        self.down.retain(|other| *other != key);
        let holds = |modifier: Key| self.down.iter().any(|other| other.overlaps(modifier));
        let chord = Chord { key, ctrl: holds(Key::Ctrl(Side::Either)), alt: holds(Key::Alt(Side::Either)) };
        self.down.extend(is_down.then_some(key));
        self.inputs.extend(match (was_down, is_down) {
            (false, true) => Some(Input::Press(chord)),
            (true, true) => Some(Input::Repeat(chord)),
            (true, false) => Some(Input::Release(key)),
            (false, false) => None,
        });
    }

    /// The releases would go to another window.
    fn lose_focus(&mut self) {
        self.inputs.push(Input::FocusLost);
        self.inputs.extend(self.down.drain(..).map(Input::Release));
    }
}

/// Only the callback sees a tap that begins and ends between two updates.
struct Listener(Rc<RefCell<Events>>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().inputs.extend(char::from_u32(code).filter(|c| !c.is_control()).map(Input::Text));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        if let Some(key) = translate(key) {
            self.0.borrow_mut().key(key, is_down);
        }
    }
}

fn translate(key: minifb::Key) -> Option<Key> {
    use minifb::Key as K;
    let after = |first: K| key as u8 - first as u8;
    Some(match key {
        _ if key <= K::Z => Key::Char(char::from_digit(key as u32, 36)?),
        _ if (K::F1..=K::F15).contains(&key) => Key::Function(after(K::F1) + 1),
        _ if (K::Apostrophe..=K::Slash).contains(&key) => {
            Key::Char("'`\\,=[-.];/".chars().nth(after(K::Apostrophe).into())?)
        }
        _ if (K::NumPad0..=K::NumPadPlus).contains(&key) => {
            Key::Pad("0123456789./*-+".chars().nth(after(K::NumPad0).into())?)
        }
        K::Left => Key::Left,
        K::Right => Key::Right,
        K::Up => Key::Up,
        K::Down => Key::Down,
        K::Space => Key::Space,
        K::Enter | K::NumPadEnter => Key::Enter,
        K::Escape => Key::Escape,
        K::Tab => Key::Tab,
        K::Backspace => Key::Backspace,
        K::Delete => Key::Delete,
        K::Insert => Key::Insert,
        K::Home => Key::Home,
        K::End => Key::End,
        K::PageUp => Key::PageUp,
        K::PageDown => Key::PageDown,
        K::Pause => Key::Pause,
        K::CapsLock => Key::CapsLock,
        K::LeftShift => Key::Shift(Side::Left),
        K::RightShift => Key::Shift(Side::Right),
        K::LeftCtrl => Key::Ctrl(Side::Left),
        K::RightCtrl => Key::Ctrl(Side::Right),
        K::LeftAlt => Key::Alt(Side::Left),
        K::RightAlt => Key::Alt(Side::Right),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_keep_their_names() {
        use minifb::Key as K;
        let keys = [
            K::Key0,
            K::Key9,
            K::A,
            K::Z,
            K::F12,
            K::Apostrophe,
            K::Minus,
            K::Slash,
            K::NumPad7,
            K::NumPadPlus,
        ];
        let names = keys.map(|key| translate(key).unwrap().to_string());
        assert_eq!(names, ["0", "9", "A", "Z", "F12", "'", "-", "/", "Pad7", "Pad+"]);
    }

    #[test]
    fn a_held_key_repeats_and_comes_up_when_focus_goes() {
        let (mut events, left) = (Events::default(), Chord::plain(Key::Left));
        events.key(Key::Left, true);
        events.key(Key::Left, true);
        events.lose_focus();
        events.key(Key::Left, false);
        assert_eq!(
            events.inputs,
            [Input::Press(left), Input::Repeat(left), Input::FocusLost, Input::Release(Key::Left)]
        );
    }
}

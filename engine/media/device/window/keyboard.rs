//! Turns minifb's key callbacks into inputs.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use minifb::InputCallback;

use super::platform;
use crate::media::device::{Chord, Input, Key, Side};

/// macOS sends the arrows, Home, F1 and the like as text too, with these codes.
const FUNCTION_KEY_CODES: RangeInclusive<u32> = 0xf700..=0xf8ff;

/// The keys that are down, and the inputs since the window was last updated.
#[derive(Default)]
pub struct WindowKeyboard {
    pub inputs: Vec<Input>,
    down: Vec<Key>,
    is_command_down: [bool; 2],
}

impl WindowKeyboard {
    fn key(&mut self, key: Key, is_down: bool) {
        let was_down = self.down.contains(&key);
        self.down.retain(|other| *other != key);
        let chord = Chord { key, ctrl: self.holds_ctrl(), alt: self.holds(Key::Alt(Side::Either)) };
        self.down.extend(is_down.then_some(key));
        self.inputs.extend(match (was_down, is_down) {
            (false, true) => Some(Input::Press(chord)),
            (true, true) => Some(Input::Repeat(chord)),
            (true, false) => Some(Input::Release(key)),
            (false, false) => None,
        });
    }

    fn holds(&self, modifier: Key) -> bool {
        self.down.iter().any(|key| key.overlaps(modifier))
    }

    /// On macOS, Command stands for Ctrl.
    fn holds_ctrl(&self) -> bool {
        self.holds(Key::Ctrl(Side::Either)) || self.is_command_down.contains(&true)
    }

    /// X11 sends the `=` of Ctrl+= as text. But Windows reports AltGr as Ctrl and Alt, and on macOS Alt types.
    fn makes_command(&self) -> bool {
        match (self.holds_ctrl(), self.holds(Key::Alt(Side::Either))) {
            (true, true) => !cfg!(windows),
            (false, true) => !cfg!(target_os = "macos"),
            (ctrl, false) => ctrl,
        }
    }

    /// Takes the state of Alt, on a system where minifb does not report that key.
    pub fn set_alt(&mut self, is_down: bool) {
        let alt = Key::Alt(Side::Left);
        if is_down != self.down.contains(&alt) {
            self.key(alt, is_down);
        }
    }

    /// macOS reports no release while Command is down. It reports Command again with every other modifier.
    fn set_command(&mut self, side: usize, is_down: bool) {
        if std::mem::replace(&mut self.is_command_down[side], is_down) != is_down {
            self.release_all();
        }
    }

    /// Call when the focus is lost, since the releases will go to another window.
    pub fn lose_focus(&mut self) {
        self.inputs.push(Input::FocusLost);
        self.release_all();
    }

    fn release_all(&mut self) {
        self.inputs.extend(self.down.drain(..).map(Input::Release));
    }
}

/// Only the callback sees a tap that begins and ends between two updates.
pub struct KeyListener(pub Rc<RefCell<WindowKeyboard>>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, code: u32) {
        let text = char::from_u32(code).filter(|c| !c.is_control() && !FUNCTION_KEY_CODES.contains(&code));
        let mut keyboard = self.0.borrow_mut();
        if !keyboard.makes_command() {
            keyboard.inputs.extend(text.map(Input::Text));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let mut keyboard = self.0.borrow_mut();
        let alt = platform::unreported_alt();
        if let Some(alt) = alt {
            keyboard.set_alt(alt);
        }
        match (key, translate(key)) {
            // minifb keeps Alt+F4 from Windows, which would have closed the window.
            (minifb::Key::F4, _) if is_down && alt == Some(true) => keyboard.inputs.push(Input::Quit),
            (minifb::Key::LeftSuper, _) if cfg!(target_os = "macos") => keyboard.set_command(0, is_down),
            (minifb::Key::RightSuper, _) if cfg!(target_os = "macos") => keyboard.set_command(1, is_down),
            (_, Some(key)) => keyboard.key(key, is_down),
            (_, None) => {}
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
    fn an_arrow_is_not_text() {
        let mut listener = KeyListener(Rc::default());
        [0xf702, 0x7f, 'é'.into()].into_iter().for_each(|code| listener.add_char(code));
        assert_eq!(listener.0.borrow().inputs, [Input::Text('é')]);
    }

    #[test]
    fn a_chord_types_nothing() {
        let mut listener = KeyListener(Rc::default());
        listener.set_key_state(minifb::Key::LeftCtrl, true);
        listener.add_char('='.into());
        assert_eq!(listener.0.borrow().inputs, [Input::Press(Chord::plain(Key::Ctrl(Side::Left)))]);
    }

    #[test]
    fn a_key_tapped_with_command_comes_up_with_it() {
        let mut keyboard = WindowKeyboard::default();
        keyboard.set_command(0, true);
        keyboard.key(Key::Left, true);
        keyboard.set_command(1, false);
        assert_eq!(keyboard.down, [Key::Left]);
        keyboard.set_command(0, false);
        assert_eq!(keyboard.inputs, [Input::Press(Chord::ctrl(Key::Left)), Input::Release(Key::Left)]);
    }

    #[test]
    fn an_alt_that_is_asked_for_makes_chords_and_does_not_repeat() {
        let mut keyboard = WindowKeyboard::default();
        let alt = Key::Alt(Side::Left);
        keyboard.set_alt(true);
        keyboard.set_alt(true);
        keyboard.key(Key::Left, true);
        keyboard.set_alt(false);
        assert_eq!(
            keyboard.inputs,
            [Input::Press(Chord::plain(alt)), Input::Press(Chord::alt(Key::Left)), Input::Release(alt)]
        );
    }

    #[test]
    fn a_held_key_repeats_and_comes_up_when_focus_goes() {
        let mut keyboard = WindowKeyboard::default();
        let left = Chord::plain(Key::Left);
        keyboard.key(Key::Left, true);
        keyboard.key(Key::Left, true);
        keyboard.lose_focus();
        keyboard.key(Key::Left, false);
        assert_eq!(
            keyboard.inputs,
            [Input::Press(left), Input::Repeat(left), Input::FocusLost, Input::Release(Key::Left)]
        );
    }
}

//! Where a window's gestures come from.

use minifb::{MouseButton, MouseMode};

use super::platform;
use crate::media::device::Gesture;
use crate::media::scene::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerEvent {
    pub gesture: Gesture,
    pub at: Spot,
    /// How many times a key went down or up before it, since the last update of the window.
    pub keys_before: usize,
}

/// One system's way to hear the pointer.
pub trait PointerSource {
    /// What has happened since the last call, in order. Call it after each update of the window.
    fn events(&mut self, window: &minifb::Window) -> Vec<PointerEvent>;
}

/// The system's own events where there is a listener for them, and otherwise minifb's state.
pub fn source_for(#[allow(unused_variables)] window: &minifb::Window) -> Box<dyn PointerSource> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if let Some(listener) = super::x11::X11Pointer::listen(window) {
        return Box::new(listener);
    }
    Box::new(PolledPointer::default())
}

/// Compares minifb's state with the state before. It misses a click that begins and ends between two updates.
#[derive(Default)]
struct PolledPointer {
    at: Option<Spot>,
    buttons: [bool; 2],
    /// The fractions of a notch that are left over, sideways and down.
    scrolled: [f32; 2],
}

impl PolledPointer {
    /// A notch of the wheel counts as 1 on X11 and as about 12 elsewhere. A touchpad sends fractions.
    fn notches(&mut self, axis: usize, turn: f32) -> i32 {
        self.scrolled[axis] += turn.clamp(-1.0, 1.0);
        let notches = self.scrolled[axis].trunc();
        self.scrolled[axis] -= notches;
        notches as i32
    }
}

impl PointerSource for PolledPointer {
    fn events(&mut self, window: &minifb::Window) -> Vec<PointerEvent> {
        let at = window.get_mouse_pos(MouseMode::Pass).map(|(x, y)| Spot::new(x, y));
        let is_inside = window.get_mouse_pos(MouseMode::Discard).is_some();
        // Where the pointer happens to rest when the window opens is no movement.
        let has_moved = std::mem::replace(&mut self.at, at).is_some_and(|before| Some(before) != at);
        let buttons = [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.buttons, buttons);
        let (sideways, down) = window.get_scroll_wheel().unwrap_or_default();
        let sideways = self.notches(0, sideways * platform::wheel_down());
        let down = self.notches(1, down * platform::wheel_down());
        let gestures = [
            (has_moved && (is_inside || before[0]), Gesture::Move),
            (buttons[0] && !before[0], Gesture::Down),
            (!buttons[0] && before[0], Gesture::Up),
            (buttons[1] && !before[1], Gesture::Secondary),
            (down != 0, Gesture::Scroll(down)),
            (sideways != 0, Gesture::ScrollSideways(sideways)),
        ];
        let event = |gesture| PointerEvent { gesture, at: at.unwrap_or_default(), keys_before: usize::MAX };
        gestures.into_iter().filter(|(happened, _)| *happened).map(|(_, gesture)| event(gesture)).collect()
    }
}

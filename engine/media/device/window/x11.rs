//! Hears every click on X11, however short, and where it was made.

use anyhow::Result;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::pointer::{PointerEvent, PointerSource};
use crate::media::device::Gesture;
use crate::media::scene::Spot;

/// The largest side that a window can have. A child is clipped to its parent, so it never needs resizing.
const LARGEST_SIDE: u16 = i16::MAX as u16;

/// A connection of its own, with an invisible window that lies over minifb's.
///
/// Only one client may hear the buttons of a window, and minifb is that client for its own. Keys may have
/// many listeners, so they are counted here too, which puts each click in its place among them.
pub struct X11Pointer(RustConnection);

impl X11Pointer {
    /// Gives nothing if the window is not of X11, or if the server refuses.
    pub fn listen(window: &minifb::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        Self::cover(handle.window as u32).ok()
    }

    fn cover(parent: u32) -> Result<Self> {
        let (connection, _) = x11rb::connect(None)?;
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection.change_window_attributes(parent, &keys)?.check()?;
        let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::POINTER_MOTION;
        let attributes = CreateWindowAux::new().event_mask(buttons);
        let (cover, side, class) = (connection.generate_id()?, LARGEST_SIDE, WindowClass::INPUT_ONLY);
        connection.create_window(0, cover, parent, 0, 0, side, side, 0, class, 0, &attributes)?.check()?;
        connection.map_window(cover)?.check()?;
        Ok(Self(connection))
    }
}

impl PointerSource for X11Pointer {
    fn events(&mut self, _window: &minifb::Window) -> Vec<PointerEvent> {
        let mut events = Vec::<PointerEvent>::new();
        let mut keys_before = 0;
        let mut released = None;
        while let Ok(Some(event)) = self.0.poll_for_event() {
            let (gesture, x, y) = match event {
                Event::KeyRelease(key) => {
                    released = Some((key.detail, key.time));
                    keys_before += 1;
                    continue;
                }
                Event::KeyPress(key) => {
                    // The server may make up a release to go with a press. minifb has asked not to get those.
                    keys_before += usize::from(released.take() != Some((key.detail, key.time)));
                    continue;
                }
                Event::MotionNotify(motion) => (Some(Gesture::Move), motion.event_x, motion.event_y),
                Event::ButtonPress(press) => (gesture_of(press.detail), press.event_x, press.event_y),
                Event::ButtonRelease(up) if up.detail == 1 => (Some(Gesture::Up), up.event_x, up.event_y),
                _ => continue,
            };
            let Some(gesture) = gesture else { continue };
            // A mouse may report thousands of moves a second, and only the last of a run matters.
            events.pop_if(|last| last.gesture == Gesture::Move && gesture == Gesture::Move);
            events.push(PointerEvent { gesture, at: Spot::new(x.into(), y.into()), keys_before });
        }
        events
    }
}

fn gesture_of(button: u8) -> Option<Gesture> {
    match button {
        1 => Some(Gesture::Down),
        3 => Some(Gesture::Secondary),
        4 => Some(Gesture::Scroll(-1)),
        5 => Some(Gesture::Scroll(1)),
        6 => Some(Gesture::ScrollSideways(-1)),
        7 => Some(Gesture::ScrollSideways(1)),
        _ => None,
    }
}

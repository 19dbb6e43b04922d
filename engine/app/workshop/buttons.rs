//! Which of the latest frame's buttons the pointer or the keyboard is on.

use super::action::WorkshopAction;
use super::chrome::{Chrome, Hotspot};
use super::theme;
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::media::device::Key;
use crate::media::scene::{Rect, Spot};

const TIP_DELAY: Micros = 400 * MILLISECOND;

/// The buttons as they were last drawn, so that a click lands on what the user saw.
#[derive(Default)]
pub struct ButtonTracker {
    hotspots: Vec<Hotspot>,
    pointer: Option<Spot>,
    /// When the tip under the pointer is due. A click puts it away.
    tip_due: Option<Micros>,
    /// The button that the keyboard is on.
    visited: Option<usize>,
}

impl ButtonTracker {
    pub fn pointer(&self) -> Option<Spot> {
        self.pointer
    }

    pub fn follow_pointer(&mut self, spot: Spot, now: Micros) {
        if self.pointer.and_then(|before| self.at(before)) != self.at(spot) {
            self.tip_due = Some(now + TIP_DELAY);
        }
        self.pointer = Some(spot);
    }

    pub fn click(&mut self, spot: Spot) -> Option<WorkshopAction> {
        self.tip_due = None;
        self.visited = None;
        self.at(spot).map(|hotspot| hotspot.action.clone())
    }

    pub fn area_of(&self, action: &WorkshopAction) -> Option<Rect> {
        self.hotspots.iter().find(|hotspot| hotspot.action == *action).map(|hotspot| hotspot.area)
    }

    pub fn has_keys(&self) -> bool {
        self.visited.is_some()
    }

    pub fn toggle_visit(&mut self) {
        self.visited = self.visited.xor(Some(0));
    }

    /// Follows a key while the keyboard is on a button.
    pub fn press(&mut self, key: Key, shift: bool) -> Option<WorkshopAction> {
        let (index, count) = (self.visited?, self.hotspots.len().max(1));
        match key {
            Key::Left | Key::Up => self.visited = Some((index + count - 1) % count),
            Key::Tab if shift => self.visited = Some((index + count - 1) % count),
            Key::Right | Key::Down | Key::Tab => self.visited = Some((index + 1) % count),
            Key::Escape => self.visited = None,
            Key::Enter | Key::Space => {
                self.visited = None;
                return self.hotspots.get(index).map(|hotspot| hotspot.action.clone());
            }
            _ => {}
        }
        None
    }

    /// Takes the buttons of a finished frame, and adds the keyboard's ring and a tip to it.
    pub fn finish_frame(&mut self, chrome: &mut Chrome, window: Rect, now: Micros) {
        self.hotspots = std::mem::take(&mut chrome.hotspots);
        let visited = self.visited.and_then(|index| self.hotspots.get(index));
        if let Some(hotspot) = visited {
            chrome.drawing.outline(hotspot.area.inset(-2.0), chrome.px(9.0), chrome.px(2.0), theme::GLOW);
        }
        let rested_on = chrome.pointer.filter(|_| self.tip_due.is_some_and(|due| now >= due));
        if let Some(hotspot) = visited.or(rested_on.and_then(|spot| self.at(spot))) {
            chrome.tip(hotspot, window);
        }
    }

    fn at(&self, spot: Spot) -> Option<&Hotspot> {
        self.hotspots.iter().rev().find(|hotspot| hotspot.area.contains(spot))
    }
}

//! A scroll position, and the bar that shows it.

use super::drawing::Drawing;
use super::theme;
use crate::media::device::{Gesture, Pointer};
use crate::media::scene::{Rect, Spot};

/// In pixels, at a scale of 1.
const THICKNESS: f32 = 12.0;
const SHORTEST_THUMB: f32 = 28.0;

/// How far some content is scrolled, with a thumb to drag along the right or bottom edge of its area.
///
/// Lengths of content are in any one unit, such as pixels or rows. The bar hides while all the content fits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScrollBar {
    is_horizontal: bool,
    track: Rect,
    scale: f32,
    shown: f32,
    total: f32,
    offset: f32,
    /// How far along the thumb the pointer holds it.
    grip: Option<f32>,
}

impl ScrollBar {
    /// The default bar is upright.
    pub fn horizontal() -> Self {
        Self { is_horizontal: true, ..Self::default() }
    }

    /// `area` shows a length `shown` of content that is `total` long.
    pub fn place(&mut self, area: Rect, scale: f32, shown: f32, total: f32) {
        let thickness = THICKNESS * scale;
        self.track = if self.is_horizontal {
            Rect::new(area.x, area.end().y - thickness, area.w, thickness)
        } else {
            Rect::new(area.end().x - thickness, area.y, thickness, area.h)
        };
        self.scale = scale;
        self.shown = shown.max(0.0);
        self.total = total;
        self.scroll_to(self.offset);
    }

    /// How much content is hidden before the area.
    pub fn offset(&self) -> f32 {
        self.offset
    }

    pub fn scroll_to(&mut self, offset: f32) {
        self.offset = offset.min(self.hidden()).max(0.0);
    }

    pub fn scroll_by(&mut self, length: f32) {
        self.scroll_to(self.offset + length);
    }

    /// Scrolls as little as it takes to show the content from `start` to `end`.
    pub fn reveal(&mut self, start: f32, end: f32) {
        self.scroll_to(self.offset.max(end - self.shown).min(start));
    }

    pub fn is_dragged(&self) -> bool {
        self.grip.is_some()
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// Follows a press on the bar and the drag after it, and says whether the gesture was the bar's.
    /// The wheel is left to the owner, who knows how far a notch goes.
    pub fn point(&mut self, pointer: Pointer) -> bool {
        let along = self.along(pointer.at);
        let (start, length) = self.thumb();
        match pointer.gesture {
            Gesture::Down if self.hidden() > 0.0 && self.track.contains(pointer.at) => {
                let is_on_thumb = (start..start + length).contains(&along);
                self.grip = Some(if is_on_thumb { along - start } else { length / 2.0 });
            }
            Gesture::Up => return self.grip.take().is_some(),
            Gesture::Move => {}
            _ => return false,
        }
        let Some(grip) = self.grip else { return false };
        let travel = (self.along(self.track.end()) - length).max(1.0);
        self.scroll_to((along - grip) / travel * self.hidden());
        true
    }

    pub fn draw(&self, drawing: &mut Drawing) {
        if self.hidden() <= 0.0 {
            return;
        }
        let (start, length) = self.thumb();
        let thumb = if self.is_horizontal {
            Rect { x: self.track.x + start, w: length, ..self.track }
        } else {
            Rect { y: self.track.y + start, h: length, ..self.track }
        };
        let color = theme::MUTED.faded(if self.is_dragged() { 0.8 } else { 0.4 });
        drawing.fill(thumb.inset(3.0 * self.scale), 3.0 * self.scale, color);
    }

    fn hidden(&self) -> f32 {
        (self.total - self.shown).max(0.0)
    }

    /// Pixels from the track's start.
    fn along(&self, spot: Spot) -> f32 {
        if self.is_horizontal { spot.x - self.track.x } else { spot.y - self.track.y }
    }

    /// The thumb's start and length along the track.
    fn thumb(&self) -> (f32, f32) {
        let track = self.along(self.track.end());
        if self.hidden() <= 0.0 {
            return (0.0, track);
        }
        let length = (track * self.shown / self.total).max(SHORTEST_THUMB * self.scale).min(track);
        ((track - length) * self.offset / self.hidden(), length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pointer(gesture: Gesture, x: f32, y: f32) -> Pointer {
        Pointer { gesture, at: Spot::new(x, y), x: 0.0, y: 0.0, over: None }
    }

    #[test]
    fn the_thumb_follows_the_pointer_until_it_is_let_go() {
        let mut bar = ScrollBar::default();
        bar.place(Rect::new(0.0, 0.0, 100.0, 200.0), 1.0, 200.0, 800.0);
        assert!(!bar.point(pointer(Gesture::Down, 50.0, 10.0)));
        assert!(bar.point(pointer(Gesture::Down, 95.0, 10.0)));
        assert!(bar.point(pointer(Gesture::Move, 20.0, 85.0)));
        assert_eq!(bar.offset(), 300.0);
        bar.point(pointer(Gesture::Move, 20.0, 900.0));
        assert!(bar.point(pointer(Gesture::Up, 20.0, 900.0)));
        assert!(!bar.point(pointer(Gesture::Move, 95.0, 10.0)));
        assert_eq!(bar.offset(), 600.0);
    }
}

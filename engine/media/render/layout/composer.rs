//! Collects a frame's widgets and hit boxes.

use super::{Area, DeviceMeasure, Element, Sizes, TextRole, TextStyle, Typeface, Widget};
use crate::media::scene::Align;
use crate::media::scene::screen::{Target, Tone};

/// Where the pointer finds a part of a screen.
pub struct HitBox {
    pub area: Area,
    /// The screen's index in the scene.
    pub screen: usize,
    pub target: Target,
}

/// What every layout function writes to. It holds the measure and the clip in force, places text
/// so that it fits, and can try a layout out to learn its height.
///
/// A function that returns a height flows down from the top of the area that it is given, and
/// ignores that area's own height. [`Self::truncated`] sets such a function a limit.
pub struct Composer<M> {
    pub measure: M,
    pub sizes: Sizes,
    pub elements: Vec<Element<M>>,
    pub hit_boxes: Vec<HitBox>,
    /// The index in the scene of the screen being laid out.
    pub screen: usize,
    clip: Area,
}

impl<M: DeviceMeasure> Composer<M> {
    pub fn new(measure: M, clip: Area) -> Self {
        Self { measure, sizes: measure.sizes(), elements: Vec::new(), hit_boxes: Vec::new(), clip, screen: 0 }
    }

    /// A composer whose output is thrown away, for measuring.
    pub fn scratch(measure: M) -> Self {
        Self::new(measure, Area::default())
    }

    pub fn add(&mut self, widget: Widget, area: Area) {
        if self.clip.w > 0 && self.clip.h > 0 {
            self.elements.push(Element { widget, area, clip: self.clip, measure: self.measure });
        }
    }

    /// A later hit box wins over an earlier one.
    pub fn clickable(&mut self, target: Target, area: Area) {
        self.hit_boxes.push(HitBox { area: area.within(self.clip), screen: self.screen, target });
    }

    /// Lays something out by another measure, with nothing of it showing outside `area`.
    pub fn inside<T>(&mut self, area: Area, measure: M, lay_out: impl FnOnce(&mut Self) -> T) -> T {
        let (outer_clip, outer_measure) = (self.clip, self.measure);
        self.clip = area.within(outer_clip);
        self.set_measure(measure);
        let result = lay_out(self);
        self.clip = outer_clip;
        self.set_measure(outer_measure);
        result
    }

    fn set_measure(&mut self, measure: M) {
        self.measure = measure;
        self.sizes = measure.sizes();
    }

    /// The height that something would take. Nothing is added.
    pub fn height_of(&self, lay_out: impl FnOnce(&mut Self) -> i32) -> i32 {
        lay_out(&mut Self::scratch(self.measure))
    }

    /// The least dense measure at which something fits in `room`, or else the densest, and its
    /// height by that measure.
    pub fn fit(&self, room: i32, lay_out: impl Fn(&mut Self) -> i32) -> (M, i32) {
        let mut measure = self.measure;
        loop {
            let height = lay_out(&mut Self::scratch(measure));
            match measure.denser() {
                Some(denser) if height > room => measure = denser,
                _ => return (measure, height),
            }
        }
    }

    /// Keeps only the whole lines that fit in `area`. If any are lost, the last line is `…`,
    /// unless it is the only one. Returns the height that is left.
    pub fn truncated(&mut self, area: Area, lay_out: impl FnOnce(&mut Self) -> i32) -> i32 {
        let first = self.elements.len();
        let height = self.inside(area, self.measure, lay_out);
        if height <= area.h {
            return height;
        }
        let mut kept = area;
        let line = self.line_height(TextRole::Body);
        let last_line = kept.take_bottom(if area.h >= 2 * line { line } else { 0 });
        let mut added = self.elements.split_off(first);
        added.retain(|element| element.area.bottom() <= kept.bottom());
        self.elements.append(&mut added);
        if last_line.h > 0 {
            self.line("…", TextRole::Body.toned(Tone::Faint), last_line, Align::Left);
        }
        area.h
    }

    pub fn width(&self, text: &str, role: TextRole) -> i32 {
        self.measure.typeface(role).width(text).ceil() as i32
    }

    pub fn line_height(&self, role: TextRole) -> i32 {
        self.measure.typeface(role).line_height() as i32
    }

    pub fn wrap(&self, text: &str, role: TextRole, width: i32) -> Vec<String> {
        self.measure.typeface(role).wrap(text, width as f32)
    }

    /// Wraps into no more than `most` lines, the last of which ends in `…` if any were lost.
    pub fn wrap_at_most(&self, text: &str, role: TextRole, width: i32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, role, width);
        let is_cut = lines.len() > most;
        lines.truncate(most);
        if let Some(last) = lines.last_mut().filter(|_| is_cut) {
            last.push('…');
        }
        lines
    }

    /// One line, cut to fit. Returns the part of `area` that it takes.
    pub fn line(&mut self, text: &str, style: TextStyle, area: Area, align: Align) -> Area {
        let face = self.measure.typeface(style.role);
        let text = if face.prefers_capitals() {
            face.cut(&text.to_uppercase(), area.w as f32)
        } else {
            face.cut(text, area.w as f32)
        };
        let width = self.width(&text, style.role).min(area.w);
        let indent = ((area.w - width) as f32 * align.share()) as i32;
        let taken = Area { x: area.x + indent, w: width, ..area };
        if !text.is_empty() {
            self.add(Widget::Text(text, style), taken);
        }
        taken
    }

    /// Lines that are already wrapped. Returns their height.
    pub fn lines(&mut self, lines: &[String], style: TextStyle, area: Area, align: Align) -> i32 {
        let step = self.line_height(style.role);
        if self.clip.h > 0 {
            for (text, index) in lines.iter().zip(0..) {
                self.line(text, style, area.lowered(index * step).with_height(step), align);
            }
        }
        lines.len() as i32 * step
    }

    /// Wrapped text. Returns its height.
    pub fn paragraph(&mut self, text: &str, style: TextStyle, area: Area, align: Align) -> i32 {
        self.lines(&self.wrap(text, style.role, area.w), style, area, align)
    }

    /// Text being typed. Long text loses its start, so that the caret stays in view.
    pub fn typing(&mut self, text: &str, role: TextRole, area: Area) {
        let room = area.with_width(area.w - self.sizes.caret);
        let shown = self.measure.typeface(role).tail(text, room.w as f32);
        let taken = self.line(shown, role.plain(), room, Align::Left);
        self.add(Widget::Caret, Area { x: taken.right(), w: self.sizes.caret, ..area });
    }
}

//! Draws the workshop's buttons and labels, and notes where the buttons are.

use super::action::WorkshopAction;
use super::drawing::Drawing;
use super::icons::Icon;
use super::layout::{cut_left, cut_right};
use super::theme;
use crate::host::files::text::harmless;
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Rect, Spot};

/// In pixels, at a scale of 1.
const ICON: f32 = 18.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 6.0;
const RADIUS: f32 = 7.0;

/// A button of the latest frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Hotspot {
    pub area: Rect,
    pub action: WorkshopAction,
    pub tip: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ButtonLook {
    /// It shows no box until the pointer is over it.
    Flat,
    Raised,
    /// It is switched on, or is the thing to press.
    Filled(Color),
    Disabled,
}

#[derive(Clone, Debug)]
pub struct PushButton {
    pub action: WorkshopAction,
    pub label: String,
    pub icon: Option<Icon>,
    pub tip: &'static str,
    pub look: ButtonLook,
}

impl PushButton {
    pub fn new(label: impl Into<String>, action: WorkshopAction) -> Self {
        Self { action, label: label.into(), icon: None, tip: "", look: ButtonLook::Raised }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn tip(self, tip: &'static str) -> Self {
        Self { tip, ..self }
    }

    pub fn look(self, look: ButtonLook) -> Self {
        Self { look, ..self }
    }

    pub fn look_if(self, condition: bool, look: ButtonLook) -> Self {
        if condition { self.look(look) } else { self }
    }
}

/// One frame of everything round the views, as it is being drawn.
pub struct Chrome {
    pub drawing: Drawing,
    pub hotspots: Vec<Hotspot>,
    /// Where the pointer is, unless something else has it.
    pub pointer: Option<Spot>,
    scale: f32,
}

impl Chrome {
    pub fn new(scale: f32, pointer: Option<Spot>) -> Self {
        Self { drawing: Drawing::default(), hotspots: Vec::new(), pointer, scale }
    }

    /// A length at this window's scale.
    pub fn px(&self, length: f32) -> f32 {
        (length * self.scale).round()
    }

    pub fn pen(&self, font: Font, color: Color) -> Pen {
        Pen::new(font, self.px(theme::TEXT_SIZE), color)
    }

    pub fn small_pen(&self, font: Font, color: Color) -> Pen {
        Pen::new(font, self.px(theme::TEXT_SIZE - 2.0), color)
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|spot| area.contains(spot))
    }

    /// One line from the area's left, cut to fit. Returns its width.
    pub fn label(&mut self, words: &str, area: Rect, pen: Pen) -> f32 {
        let words = pen.cut(&harmless(words), area.w);
        let width = pen.width(&words);
        if !words.is_empty() {
            self.drawing.text(words, Spot::new(area.x, area.center().y), pen);
        }
        width
    }

    /// As many wrapped lines as fit, half-way down the area.
    pub fn paragraph(&mut self, words: &str, area: Rect, pen: Pen) {
        let room = ((area.h / pen.line_height()) as usize).max(1);
        let mut lines = pen.wrap(words, area.w);
        if lines.len() > room {
            let rest = lines.split_off(room - 1).join(" ");
            lines.push(rest);
        }
        let top = area.center().y - lines.len() as f32 * pen.line_height() / 2.0;
        for (index, line) in lines.iter().enumerate() {
            let y = top + index as f32 * pen.line_height();
            self.label(line, Rect { y, h: pen.line_height(), ..area }, pen);
        }
    }

    /// A box that floats over the rest.
    pub fn card(&mut self, area: Rect, color: Color) {
        let shadow = Rect { y: area.y + self.px(3.0), ..area }.inset(-self.px(2.0));
        self.drawing.fill(shadow, self.px(RADIUS + 3.0), Color::BLACK.faded(0.35));
        self.drawing.fill(area, self.px(RADIUS), color);
        self.drawing.outline(area, self.px(RADIUS), 1.0, theme::HOVERED);
    }

    pub fn width_of(&self, button: &PushButton) -> f32 {
        let label = self.pen(Font::Bold, theme::TEXT).width(&button.label).ceil();
        match button.icon {
            Some(_) if button.label.is_empty() => self.px(ICON + 2.0 * GAP + 2.0),
            Some(_) => label + self.px(ICON + GAP + 2.0 * PADDING),
            None => label + self.px(2.0 * PADDING),
        }
    }

    /// Draws a button at the left end of a row, and takes that off the row.
    pub fn button_from_left(&mut self, button: PushButton, row: &mut Rect) {
        let area = cut_left(row, self.width_of(&button));
        cut_left(row, self.px(4.0));
        self.button(button, area);
    }

    pub fn button_from_right(&mut self, button: PushButton, row: &mut Rect) {
        let area = cut_right(row, self.width_of(&button));
        cut_right(row, self.px(4.0));
        self.button(button, area);
    }

    /// A button that has too little room is left out.
    pub fn button(&mut self, button: PushButton, area: Rect) {
        if area.w < self.width_of(&button) {
            return;
        }
        let is_hovered = self.is_hovered(area);
        let (fill, ink) = match button.look {
            ButtonLook::Disabled => (None, theme::MUTED.mix(theme::PANEL, 0.55)),
            ButtonLook::Filled(color) if is_hovered => (Some(color.mix(Color::WHITE, 0.2)), theme::DESK),
            ButtonLook::Filled(color) => (Some(color), theme::DESK),
            _ if is_hovered => (Some(theme::HOVERED), theme::TEXT),
            ButtonLook::Raised => (Some(theme::RAISED), theme::TEXT),
            ButtonLook::Flat => (None, theme::TEXT),
        };
        if let Some(fill) = fill {
            self.drawing.fill(area, self.px(RADIUS), fill);
        }
        let mut rest = area;
        cut_left(&mut rest, self.px(if button.label.is_empty() { GAP + 1.0 } else { PADDING }));
        if let Some(icon) = button.icon {
            let side = self.px(ICON);
            icon.draw(&mut self.drawing, Rect::around(cut_left(&mut rest, side).center(), side, side), ink);
            cut_left(&mut rest, self.px(GAP));
        }
        self.label(&button.label, rest, self.pen(Font::Bold, ink));
        self.hotspots.push(Hotspot { area, action: button.action, tip: button.tip });
    }

    /// A hotspot's tip and key, under it or else over it.
    pub fn tip(&mut self, hotspot: &Hotspot, window: Rect) {
        if hotspot.tip.is_empty() {
            return;
        }
        let key = hotspot.action.shortcut().map(|chord| format!("   {chord}")).unwrap_or_default();
        let (pen, key_pen) = (self.pen(Font::Regular, theme::TEXT), self.pen(Font::Bold, theme::ACCENT));
        let width = (pen.width(hotspot.tip) + key_pen.width(&key) + self.px(2.0 * PADDING + 2.0)).ceil();
        let (height, gap) = (self.px(30.0), self.px(GAP));
        let below = hotspot.area.end().y + gap;
        let y = if below + height < window.h { below } else { hotspot.area.y - gap - height };
        let mut area = Rect::new(hotspot.area.x.min(window.w - width - gap).max(0.0), y, width, height);
        self.card(area, theme::RAISED);
        cut_left(&mut area, self.px(PADDING));
        let used = self.label(hotspot.tip, area, pen);
        cut_left(&mut area, used);
        self.label(&key, area, key_pen);
    }
}

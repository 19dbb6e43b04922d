//! Typing in a socket.

use std::ops::Range;

use super::figures::Handle;
use super::script::ScriptPane;
use super::{colors, slots};
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::text::TextField;
use crate::app::workshop::theme;
use crate::app::workshop::view::{InputMoment, ViewRequest};
use crate::media::device::Input;
use crate::media::render::pixels::Pen;
use crate::media::scene::Rect;
use crate::tools::syntax::blocks::{Edit, Socket};

/// A field over one socket. The file does not change until it is left, since a half-typed number could end
/// the game.
pub struct SocketTyping {
    socket: Range<usize>,
    first: String,
    field: TextField,
    pen: Pen,
}

impl SocketTyping {
    /// It starts with all that the socket holds selected.
    pub fn new(socket: &Socket, script: &ScriptPane) -> Self {
        let first = slots::text_of(socket).to_owned();
        let pen = slots::field_pen(socket, script.metrics());
        Self { socket: socket.range.clone(), field: TextField::new(&first), first, pen }
    }

    pub fn area(&self, script: &ScriptPane) -> Rect {
        script.area_of(&Handle::Slot(self.socket.clone())).unwrap_or_default()
    }

    pub fn input(
        &mut self,
        input: Input,
        moment: InputMoment,
        script: &mut ScriptPane,
    ) -> Option<ViewRequest> {
        let request = self.field.input(input, moment, self.line(script), self.pen);
        self.make_room(script);
        request
    }

    pub fn paste(&mut self, text: &str, script: &mut ScriptPane) {
        self.field.paste(text);
        self.make_room(script);
    }

    /// Grows the socket to hold what has been typed.
    pub fn make_room(&self, script: &mut ScriptPane) {
        let typing = (self.socket.clone(), self.field.text().to_owned());
        script.rearrange(|arrangement| arrangement.typing = Some(typing));
    }

    /// The edit that the typing makes, if it changed anything.
    pub fn edit(&self) -> Option<Edit> {
        let text = self.field.text().to_owned();
        (text != self.first).then(|| Edit::Type { socket: self.socket.clone(), text })
    }

    pub fn draw(&self, drawing: &mut Drawing, script: &ScriptPane) {
        let (area, metrics) = (self.area(script), script.metrics());
        let radius = (area.h / 2.0).min(metrics.px(15.0));
        drawing.fill(area.inset(-metrics.px(3.0)), radius + metrics.px(3.0), theme::ACCENT);
        drawing.fill(area, radius, colors::FIELD);
        self.field.draw(drawing, self.line(script), self.pen, true);
    }

    fn line(&self, script: &ScriptPane) -> Rect {
        let (area, metrics) = (self.area(script), script.metrics());
        Rect { x: area.x + metrics.px(8.0), w: area.w - metrics.px(12.0), ..area }
    }
}

//! The figures of a socket that holds no reporter.

use super::colors;
use super::figures::{FigureKind, Figures, SlotFace, SlotLook};
use super::flow::{backed, paragraph};
use super::metrics::Metrics;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font, Spot};
use crate::tools::syntax::blocks::{Category, Entry, Filling, Socket};

/// The block that a socket is on.
#[derive(Clone, Copy)]
pub struct SlotGround {
    /// As it is when awake.
    pub color: Color,
    pub is_asleep: bool,
}

/// What is shown in a socket, and what typing in it starts from.
pub fn text_of(socket: &Socket) -> &str {
    match &socket.filling {
        Filling::Number(text) | Filling::Text(text) | Filling::Word(text) => text,
        Filling::Hole | Filling::Block(_) => "",
    }
}

pub fn has_menu(socket: &Socket) -> bool {
    !socket.choices.is_empty() || socket.entry == Entry::Target
}

/// The pen for typing in a socket.
pub fn field_pen(socket: &Socket, metrics: Metrics) -> Pen {
    let is_code = matches!(socket.entry, Entry::LongText | Entry::Lua);
    metrics.pen(if is_code { Font::Mono } else { Font::Regular }, colors::FIELD_TEXT)
}

pub fn face(socket: &Socket, look: SlotLook, color: Color) -> FigureKind {
    FigureKind::Slot(SlotFace {
        range: socket.range.clone(),
        look,
        color,
        // An event's name decides its handler's parameters, so no reporter may take its place.
        takes_reporters: socket.takes_reporters() && socket.parameters.is_none(),
        is_removable: socket.removal.is_some(),
    })
}

/// `typed` is shown in place of what the socket holds. A socket whose reporter has been lifted is a hole.
pub fn arrange(
    socket: &Socket,
    typed: Option<&str>,
    ground: SlotGround,
    width: f32,
    metrics: Metrics,
) -> Figures {
    let look = if typed.is_some() { SlotLook::Field } else { look_of(socket) };
    let white = metrics.pen(Font::Bold, Color::WHITE);
    let (color, pen) = match look {
        SlotLook::Field => (colors::FIELD, field_pen(socket, metrics)),
        SlotLook::Pill => (colors::against(colors::of(Category::Variables), ground.color), white),
        SlotLook::Bare => (ground.color, metrics.pen(Font::Regular, colors::NOTE_TEXT)),
        _ => (colors::darker(ground.color), white),
    };
    let margins = match look {
        SlotLook::Bare => (0.0, 0.0),
        SlotLook::Menu => (metrics.px(8.0), metrics.px(20.0)),
        _ => (metrics.px(8.0), metrics.px(8.0)),
    };
    let pen = Pen { color: colors::faded_if(ground.is_asleep, pen.color), ..pen };
    let text = paragraph(typed.unwrap_or(text_of(socket)), pen, width - margins.0 - margins.1);
    let least = match look {
        SlotLook::Bare if text.width > 0.0 => Spot::default(),
        SlotLook::BooleanHole => Spot::new(metrics.px(42.0), metrics.slot_height()),
        _ => Spot::new(metrics.px(28.0), metrics.slot_height()),
    };
    backed(face(socket, look, colors::faded_if(ground.is_asleep, color)), text, margins, least)
}

fn look_of(socket: &Socket) -> SlotLook {
    match (&socket.filling, socket.entry) {
        (Filling::Hole | Filling::Block(_), Entry::Boolean) => SlotLook::BooleanHole,
        (Filling::Hole | Filling::Block(_), _) => SlotLook::Hole,
        (_, Entry::NewName) => SlotLook::Pill,
        (_, Entry::Comment) => SlotLook::Bare,
        _ if has_menu(socket) => SlotLook::Menu,
        _ => SlotLook::Field,
    }
}

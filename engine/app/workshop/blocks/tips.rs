//! Words that float beside a block: what it is for, and what it answered.

use super::figures::Handle;
use super::lookup;
use super::metrics::Metrics;
use super::script::ScriptPane;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::ViewAreas;
use crate::host::files::text::harmless;
use crate::media::render::layout::Typeface;
use crate::media::scene::{Color, Font, Rect, Spot};
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Document, Filling, PaletteBlock, Socket};

/// In pixels, at a scale of 1.
const WIDEST: f32 = 340.0;
const MOST_LINES: usize = 10;

/// A small card with a pointer at what it speaks of.
pub struct Tip {
    words: String,
    /// The block's Lua, shown so that it is learned in passing.
    lua: String,
    is_answer: bool,
}

impl Tip {
    pub fn answer(words: &str) -> Self {
        Self { words: words.to_owned(), lua: String::new(), is_answer: true }
    }

    pub fn of_offer(offered: &PaletteBlock) -> Self {
        Self { words: offered.block.tooltip.replace('`', ""), lua: harmless(&offered.lua), is_answer: false }
    }

    pub fn of_handle(handle: &Handle, script: &ScriptPane) -> Option<Self> {
        let document = &script.document;
        let is_number =
            |range| matches!(lookup::socket(document, range)?.filling, Filling::Number(_)).then_some(());
        let plain =
            |words: &str| Some(Self { words: words.to_owned(), lua: String::new(), is_answer: false });
        match handle {
            Handle::Add(_) => return plain("Add something to this block."),
            Handle::Remove(_) => return plain("Take this slot away."),
            Handle::Fold(_) => return plain("Fold or unfold this script."),
            Handle::Slot(range) if is_number(range).is_some() => {
                return plain("Click to type a number, or drag it to the left or right.");
            }
            Handle::Slot(_) | Handle::Block(_) => {}
        }
        let block = lookup::owner(document, handle).filter(|block| block.shape != BlockShape::Note)?;
        let words = why_asleep(block, document).unwrap_or(&block.tooltip).replace('`', "");
        let lua = harmless(document.lua_of(block.range.clone()).lines().next().unwrap_or_default());
        Some(Self { words, lua, is_answer: false })
    }

    /// Below `anchor`, or above it if there is no room.
    pub fn draw(&self, drawing: &mut Drawing, anchor: Rect, areas: ViewAreas) {
        let metrics = Metrics { scale: areas.scale };
        let (ground, ink) =
            if self.is_answer { (Color::WHITE, theme::DESK) } else { (theme::HOVERED, theme::TEXT) };
        let (margin, widest) = (metrics.px(9.0), metrics.px(WIDEST));
        let (pen, code_pen) = (metrics.pen(Font::Regular, ink), metrics.pen(Font::Mono, theme::GLOW));
        let wrapped = pen.wrap(&self.words, widest).into_iter().take(MOST_LINES);
        let mut lines: Vec<_> = wrapped.map(|line| (line, pen)).collect();
        if !self.lua.is_empty() {
            lines.push((code_pen.cut(&self.lua, widest), code_pen));
        }
        if lines.is_empty() {
            return;
        }
        let width =
            lines.iter().map(|(line, pen)| pen.width(line)).fold(margin * 2.0, f32::max) + 2.0 * margin;
        let height = pen.line_height() * lines.len() as f32 + margin * 1.5;
        let is_below = anchor.end().y + margin + height <= areas.window.end().y;
        let (tip_y, base_y) = match is_below {
            true => (anchor.end().y, anchor.end().y + margin),
            false => (anchor.y, anchor.y - margin),
        };
        let tip_x = anchor.x + (anchor.w / 2.0).min(metrics.px(40.0));
        let left = (tip_x - margin * 2.0).min(areas.window.end().x - width).max(areas.window.x);
        let card =
            Rect::new(left.round(), if is_below { base_y } else { base_y - height }.round(), width, height);
        drawing.fill(
            card.moved(Spot::new(0.0, metrics.px(3.0))).inset(-1.0),
            margin,
            Color::BLACK.faded(0.35),
        );
        let point = [(tip_x, tip_y), (tip_x + margin, base_y), (tip_x - margin, base_y)];
        drawing.polygon(point.map(|(x, y)| Spot::new(x, y)).to_vec(), ground);
        drawing.fill(card, metrics.px(6.0), ground);
        for (index, (line, pen)) in lines.into_iter().enumerate() {
            let y = card.y + margin * 0.75 + pen.line_height() * (index as f32 + 0.5);
            drawing.text(line, Spot::new(card.x + margin, y), pen);
        }
    }
}

/// What a sleeping block waits for.
pub fn why_asleep(block: &CodeBlock, document: &Document) -> Option<&'static str> {
    if !block.is_asleep || block.shape == BlockShape::Note {
        return None;
    }
    let is_hole = |inner: &CodeBlock| inner.sockets().any(|socket| socket.filling == Filling::Hole);
    let has_hole_in = |socket: &Socket| socket.block().is_some_and(|reporter| reporter.walk().any(is_hole));
    let waits = |outer: &CodeBlock| is_hole(outer) || outer.sockets().any(has_hole_in);
    let script = document.blocks().iter().find(|it| it.range.contains(&block.range.start))?;
    Some(if lookup::is_loose_reporter(script) {
        "This block is asleep until it is in another block's slot."
    } else if !script.fits(document.top()) {
        "This block is asleep until it is under a hat, such as “when game starts”."
    } else if block.walk().any(is_hole) {
        "This block is asleep until its empty slots are filled."
    } else if script.walk().any(|outer| outer.range.contains(&block.range.start) && waits(outer)) {
        "This block is asleep until the block round it has its empty slot filled."
    } else {
        "This block is switched off. Right-click to switch it on."
    })
}

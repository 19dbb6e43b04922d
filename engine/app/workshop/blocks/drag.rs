//! Blocks on their way from one place to another.

use std::ops::Range;

use super::arrange::{Arrangement, Arranger, stands_apart};
use super::figures::Figures;
use super::landing::{Landing, Landings, is_loose};
use super::lookup;
use super::paint::FigurePainter;
use super::script::ScriptPane;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::ViewAreas;
use crate::host::game::Micros;
use crate::host::game::time::to_seconds;
use crate::media::render::pixels::Pen;
use crate::media::scene::{Align, Color, Font, Rect, Spot};
use crate::tools::syntax::blocks::{BlockShape, Cargo, CodeBlock, Document, Edit, Gap};

/// Within this many pixels of the script's top or bottom, a drag scrolls.
const EDGE: f32 = 36.0;
/// Pixels a second, at the very edge.
const EDGE_SPEED: f32 = 900.0;

/// A drag. Nothing in the file changes until the drop.
pub struct BlockDrag {
    cargo: Cargo,
    shape: BlockShape,
    figures: Figures,
    /// From the blocks' corner to the pointer.
    grip: Spot,
    pointer: Spot,
    landings: Landings,
    landing: Option<Landing>,
    /// The gap from which statements were taken.
    home: Option<Landing>,
}

impl BlockDrag {
    /// Takes a block out of the script, with those below it unless `is_alone`.
    pub fn lift(
        range: &Range<usize>,
        is_alone: bool,
        pressed_at: Spot,
        script: &mut ScriptPane,
    ) -> Option<Self> {
        let area = script.figures.block(range)?.0.moved(script.origin());
        let (blocks, home) = taken_with(&script.document, range, is_alone)?;
        let blocks = blocks.to_vec();
        let lifted = lookup::span(&blocks)?;
        script.rearrange(|arrangement| arrangement.lifted = Some(lifted.clone()));
        let grip = Spot::new(pressed_at.x - area.x, pressed_at.y - area.y);
        Some(Self { home, ..Self::new(Cargo::Moved(lifted), &blocks, grip, script) })
    }

    pub fn new(cargo: Cargo, blocks: &[CodeBlock], grip: Spot, script: &ScriptPane) -> Self {
        let arranger = Arranger { metrics: script.metrics(), arrangement: &Arrangement::default() };
        let mut figures = Figures::default();
        for block in blocks {
            figures.put_below(arranger.top_block(block, script.room()), 0.0);
        }
        Self {
            cargo,
            shape: blocks.first().map_or(BlockShape::Statement, |block| block.shape),
            // A block that was wrapped in the palette is lower here.
            grip: Spot::new(grip.x.min(figures.width), grip.y.min(figures.height)),
            figures,
            pointer: Spot::default(),
            landings: Landings::of(blocks, &script.document, &script.figures, script.metrics()),
            landing: None,
            home: None,
        }
    }

    pub fn move_to(&mut self, pointer: Spot, script: &mut ScriptPane) {
        self.pointer = pointer;
        let corner = script.inside(self.corner());
        let held = Rect::new(corner.x, corner.y, self.figures.width, self.figures.height);
        let nearest = || self.landings.nearest(held, script.inside(pointer), self.landing.as_ref());
        self.landing = script.area.contains(pointer).then(nearest).flatten();
        let width = self.figures.blocks().next().map_or(0.0, |(_, face)| face.bars[0].w);
        let ghost = self.landing.as_ref().and_then(|landing| landing.ghost(self.shape, width));
        script.rearrange(|arrangement| arrangement.ghost = ghost);
    }

    pub fn scroll_at_edges(&mut self, elapsed: Micros, script: &mut ScriptPane) {
        let (area, edge) = (script.area, script.metrics().px(EDGE));
        let depth = |distance: f32| (1.0 - distance / edge).clamp(0.0, 1.0);
        let push = depth(area.end().y - self.pointer.y) - depth(self.pointer.y - area.y);
        if push != 0.0 && self.pointer.x >= area.x {
            script.scroll_by(push * script.metrics().px(EDGE_SPEED) * to_seconds(elapsed) as f32, false);
            self.move_to(self.pointer, script);
        }
    }

    /// The edit that letting go makes, if any.
    pub fn let_go(self, palette: Rect) -> Option<Edit> {
        if self.landing.is_some() && self.landing == self.home {
            return None;
        }
        match (self.landing, self.cargo) {
            (Some(Landing::Gap { gap, wraps: false }), cargo) => Some(Edit::Place { cargo, gap }),
            (Some(Landing::Gap { gap, wraps: true }), cargo) => Some(Edit::Wrap { cargo, gap }),
            (Some(Landing::Socket(socket)), Cargo::Moved(range)) if range == socket => None,
            (Some(Landing::Socket(socket)), cargo) => Some(Edit::Fill { cargo, socket }),
            (None, Cargo::Moved(range)) if palette.contains(self.pointer) => Some(Edit::Delete(range)),
            (None, _) => None,
        }
    }

    pub fn draw(&self, drawing: &mut Drawing, script: &ScriptPane, areas: ViewAreas) {
        if let Some(Landing::Socket(range)) = &self.landing
            && let Some((area, _)) = script.figures.slot(range)
        {
            drawing.clipped(script.area, |drawing| script.painter(drawing).ring(area, theme::GLOW));
        }
        if matches!(self.cargo, Cargo::Moved(_)) && areas.palette.contains(self.pointer) {
            drawing.fill(areas.palette, 0.0, theme::DESK.mix(theme::ERROR, 0.25).faded(0.85));
            let pen = Pen { align: Align::Center, ..Pen::new(Font::Bold, 18.0 * areas.scale, theme::TEXT) };
            drawing.text("Let go to delete", areas.palette.center(), pen);
        }
        let metrics = script.metrics();
        let mut painter = FigurePainter { drawing, origin: self.corner(), view: areas.window, metrics };
        for (area, face) in self.figures.blocks().take(1) {
            let shadow = area.moved(Spot::new(metrics.px(2.0), metrics.px(4.0)));
            painter.halo(shadow, face, metrics.px(1.0), Color::BLACK.faded(0.35));
        }
        painter.figures(&self.figures);
    }

    fn corner(&self) -> Spot {
        Spot::new((self.pointer.x - self.grip.x).round(), (self.pointer.y - self.grip.y).round())
    }
}

/// The blocks that a drag of one takes, and the gap that they leave if they are statements.
fn taken_with<'a>(
    document: &'a Document,
    range: &Range<usize>,
    is_alone: bool,
) -> Option<(&'a [CodeBlock], Option<Landing>)> {
    let block = lookup::block(document, range)?;
    if block.shape.is_value() {
        return Some((std::slice::from_ref(block), None));
    }
    let (_, gap) = lookup::statement_at(document, range.start).filter(|(found, _)| found.range == *range)?;
    let below = &lookup::mouth(document, gap)?.blocks[gap.index..];
    let is_one_stack = |above: &CodeBlock, next: &CodeBlock| {
        is_loose(above) && is_loose(next) && !stands_apart(document, above, next)
    };
    let is_top_level = gap.mouth == document.top().range.start;
    let stack = if is_top_level { below.chunk_by(is_one_stack).next()? } else { below };
    let count = if is_alone { 1 } else { stack.len() };
    let after = Gap { index: gap.index + count, ..gap };
    Some((&below[..count], Some(Landing::Gap { gap: after, wraps: false })))
}

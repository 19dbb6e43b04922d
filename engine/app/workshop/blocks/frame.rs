//! Builds one block's body round its rows and mouths.

use std::ops::Range;

use super::figures::{BlockFace, FigureKind, Figures};
use super::metrics::Metrics;
use crate::media::scene::{Color, Rect, Spot};
use crate::tools::syntax::blocks::BlockShape;

/// A block from the top down: a bar, then perhaps a mouth and another bar, and so on.
pub struct BlockFrame {
    shape: BlockShape,
    metrics: Metrics,
    bars: Vec<Rect>,
    content: Figures,
    /// At each side of a bar's content.
    pub margin: f32,
}

impl BlockFrame {
    pub fn new(shape: BlockShape, metrics: Metrics) -> Self {
        let top = if shape == BlockShape::Hat { metrics.dome() } else { 0.0 };
        let margin = metrics.px(if shape == BlockShape::Boolean { 12.0 } else { 8.0 });
        Self { shape, metrics, bars: Vec::new(), content: Figures::sized(0.0, top), margin }
    }

    pub fn bar(&mut self, rows: Figures) {
        let metrics = self.metrics;
        let is_foot = !self.bars.is_empty() && rows.height < metrics.slot_height();
        let (padding, least_height, least_width) = match self.shape {
            _ if is_foot => (4.0, 20.0, 110.0),
            BlockShape::Reporter | BlockShape::Boolean => (4.0, 22.0, 28.0),
            BlockShape::Note => (4.0, 22.0, 60.0),
            BlockShape::Hat | BlockShape::CBlock | BlockShape::Ring => (10.0, 32.0, 110.0),
            BlockShape::Statement | BlockShape::Cap | BlockShape::Raw => (10.0, 32.0, 56.0),
        };
        let width = (rows.width + 2.0 * self.margin).max(metrics.px(least_width));
        let height = (rows.height + metrics.px(padding)).max(metrics.px(least_height));
        let bar = Rect::new(0.0, self.content.height, width, height);
        let at = Spot::new(self.margin, bar.y + ((height - rows.height) / 2.0).round());
        self.content.put(rows, at);
        self.content.width = self.content.width.max(width);
        self.content.height = bar.end().y;
        self.bars.push(bar);
    }

    pub fn mouth(&mut self, mut stack: Figures) {
        let arm = self.metrics.arm();
        if let Some(bar) = self.bars.last_mut() {
            bar.w = bar.w.max(arm + self.metrics.px(56.0));
        }
        stack.height = stack.height.max(self.metrics.px(18.0));
        self.content.put_below(stack, arm);
    }

    /// Adds a stack below the last bar, with no arm beside it.
    pub fn hang(&mut self, stack: Figures) {
        self.content.put_below(stack, 0.0);
    }

    pub fn finish(self, range: Option<Range<usize>>, color: Color) -> Figures {
        let face = BlockFace { range, shape: self.shape, color, bars: self.bars, arm: self.metrics.arm() };
        let mut all = Figures::of(FigureKind::Block(face), self.content.width, self.content.height);
        all.put(self.content, Spot::default());
        all
    }
}

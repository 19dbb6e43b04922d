//! Where a dragged block would land.

use std::collections::HashMap;
use std::ops::Range;

use super::arrange::Ghost;
use super::figures::{Figures, SlotLook};
use super::lookup;
use super::metrics::Metrics;
use crate::media::scene::{Rect, Spot};
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Document, Gap, Mouth, Purpose};

/// How far a statement and a reporter reach for a place, in pixels at a scale of 1.
const STATEMENT_REACH: f32 = 56.0;
const REPORTER_REACH: f32 = 26.0;
/// The place that is already chosen counts as so much nearer, so that the ghost does not flicker.
const LOYALTY: f32 = 6.0;
/// There is one column, so being off to the side matters little.
const SIDEWAYS_WEIGHT: f32 = 0.12;

#[derive(Clone, Debug, PartialEq)]
pub enum Landing {
    Gap { gap: Gap, wraps: bool },
    Socket(Range<usize>),
}

impl Landing {
    pub fn ghost(&self, shape: BlockShape, width: f32) -> Option<Ghost> {
        match *self {
            Self::Gap { gap, wraps } if !shape.is_value() => Some(Ghost { gap, shape, width, wraps }),
            _ => None,
        }
    }
}

/// The places open to some blocks, measured once as the drag starts. A ghost then moves the figures,
/// but not these.
pub struct Landings {
    shape: BlockShape,
    metrics: Metrics,
    gaps: Vec<OpenGap>,
    sockets: Vec<OpenSocket>,
}

struct OpenGap {
    at: Spot,
    gap: Gap,
    is_top_level: bool,
    /// Whether the blocks could run there.
    is_fitting: bool,
    can_wrap: bool,
}

struct OpenSocket {
    area: Rect,
    range: Range<usize>,
    look: SlotLook,
}

impl Landings {
    /// `figures` are the document's, without the blocks.
    pub fn of(blocks: &[CodeBlock], document: &Document, figures: &Figures, metrics: Metrics) -> Self {
        let shape = blocks.first().map_or(BlockShape::Statement, |block| block.shape);
        let mouths: HashMap<_, _> =
            lookup::mouths(document).map(|mouth| (mouth.range.start, mouth)).collect();
        let open_gap = |(area, gap): (Rect, Gap)| {
            let mouth = *mouths.get(&gap.mouth)?;
            let is_top_level = gap.mouth == document.top().range.start;
            let (above, below) = mouth.blocks.split_at(gap.index);
            let joins_loose_stack = is_top_level && above.last().is_some_and(is_loose);
            let belongs = !shape.is_value() && (is_top_level || shape != BlockShape::Hat);
            let runs = blocks.iter().all(|block| block.fits(mouth)) && !ends_mouth(above, blocks);
            // Blocks that could run both in a script and outside one are nearly always meant for a script.
            let prefers_script = is_top_level && !is_for_top_level(blocks);
            Some(OpenGap {
                at: Spot::new(area.x, area.y),
                gap,
                is_top_level,
                is_fitting: belongs && (joins_loose_stack || runs && !prefers_script),
                can_wrap: can_wrap(blocks, below, is_top_level),
            })
        };
        let sockets = figures.slots().filter(|(_, face)| shape.is_value() && face.takes_reporters);
        let sockets =
            sockets.map(|(area, face)| OpenSocket { area, range: face.range.clone(), look: face.look });
        Self {
            shape,
            metrics,
            gaps: figures.gaps().filter_map(open_gap).collect(),
            sockets: sockets.collect(),
        }
    }

    /// With no fitting place in reach, the blocks lie loose between two scripts.
    pub fn nearest(&self, held: Rect, pointer: Spot, chosen: Option<&Landing>) -> Option<Landing> {
        let loyal = |(landing, distance): (Landing, f32)| {
            let bonus = if Some(&landing) == chosen { self.metrics.px(LOYALTY) } else { 0.0 };
            (landing, distance - bonus)
        };
        let gaps = self.gaps.iter().filter(|open| open.is_fitting).map(|open| self.to_gap(open, held));
        let gaps = gaps.map(loyal).filter(|(_, distance)| *distance <= self.metrics.px(STATEMENT_REACH));
        let sockets = self.sockets.iter().map(|open| self.to_socket(open, held, pointer));
        let sockets = sockets.map(loyal).filter(|(_, distance)| *distance <= self.metrics.px(REPORTER_REACH));
        let loose = self
            .gaps
            .iter()
            .filter(|open| open.is_top_level)
            .map(|open| (Landing::Gap { gap: open.gap, wraps: false }, (open.at.y - held.y).abs()));
        least(gaps.chain(sockets)).or_else(|| least(loose.map(loyal)))
    }

    fn to_gap(&self, open: &OpenGap, held: Rect) -> (Landing, f32) {
        // A C-block wraps when its mouth, and not its arm, is in line with the stack.
        let is_in_line = self.shape == BlockShape::Hat || held.x < open.at.x - self.metrics.arm() / 2.0;
        let wraps = open.can_wrap && is_in_line;
        let notch = if wraps { held.y + self.metrics.row() } else { held.y };
        let distance = (open.at.y - notch).abs() + (open.at.x - held.x).abs() * SIDEWAYS_WEIGHT;
        (Landing::Gap { gap: open.gap, wraps }, distance)
    }

    fn to_socket(&self, open: &OpenSocket, held: Rect, pointer: Spot) -> (Landing, f32) {
        let tip = Spot::new(held.x, held.y + self.metrics.slot_height() / 2.0);
        let to_edge = tip.distance(Spot::new(open.area.x, open.area.center().y));
        let distance = match open.look {
            SlotLook::Covered => to_edge + self.metrics.px(4.0),
            _ => to_edge
                .min(open.area.distance_to(pointer).min(open.area.distance_to(tip)) + self.metrics.px(6.0)),
        };
        let is_made_for_it = open.look == SlotLook::BooleanHole && self.shape == BlockShape::Boolean;
        let bonus = if is_made_for_it || open.look == SlotLook::Hole { self.metrics.px(8.0) } else { 0.0 };
        (Landing::Socket(open.range.clone()), distance - bonus)
    }
}

fn least(landings: impl Iterator<Item = (Landing, f32)>) -> Option<Landing> {
    landings.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(landing, _)| landing)
}

/// Whether a top-level block is a statement that waits for a hat.
pub fn is_loose(block: &CodeBlock) -> bool {
    block.is_asleep && block.shape != BlockShape::Hat && block.purpose != Purpose::HoldsReporter
}

fn is_for_top_level(blocks: &[CodeBlock]) -> bool {
    blocks.iter().all(|block| block.shape != BlockShape::CBlock)
}

/// Whether the blocks above a gap end with one that nothing can follow. The held ones are not there.
fn ends_mouth(above: &[CodeBlock], held: &[CodeBlock]) -> bool {
    let stays =
        |block: &&CodeBlock| !block.is_asleep && block.shape != BlockShape::Note && !held.contains(block);
    above.iter().rfind(stays).is_some_and(|block| block.shape == BlockShape::Cap)
}

fn can_wrap(held: &[CodeBlock], below: &[CodeBlock], is_top_level: bool) -> bool {
    let [wrapper] = held else { return false };
    let is_empty = wrapper.mouths().next().is_some_and(|mouth: &Mouth| mouth.blocks.is_empty());
    let Some(first) = below.iter().find(|block| *block != wrapper) else { return false };
    is_empty && if is_top_level { is_loose(first) } else { wrapper.shape == BlockShape::CBlock }
}

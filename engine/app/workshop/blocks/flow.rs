//! Sets a block's parts in lines.

use super::figures::{FigureKind, Figures};
use super::metrics::Metrics;
use crate::media::render::layout::Typeface;
use crate::media::render::pixels::Pen;
use crate::media::scene::Spot;

/// One of a row's parts, already measured.
pub struct FlowPart {
    pub figures: Figures,
    /// Words stay on the line of the socket that they introduce, if both fit on one.
    pub leads_next: bool,
}

/// From left to right, and on to a new line at `width`. Each part is centred on its line.
pub fn flow(parts: Vec<FlowPart>, width: f32, metrics: Metrics) -> Figures {
    let (space, indent) = (metrics.px(5.0), hanging_indent(metrics));
    let mut all = Figures::default();
    let mut line = Vec::new();
    let mut x = 0.0;
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        let next = parts.peek().filter(|_| part.leads_next);
        let pair = next.map(|next| part.figures.width + space + next.figures.width);
        let needed = pair.filter(|pair| indent + pair <= width).unwrap_or(part.figures.width);
        if !line.is_empty() && x + needed > width {
            end_line(&mut all, &mut line, metrics);
            x = indent;
        }
        let end = x + part.figures.width + space;
        line.push((x, part.figures));
        x = end;
    }
    end_line(&mut all, &mut line, metrics);
    all
}

/// How far in a row's further lines start.
pub fn hanging_indent(metrics: Metrics) -> f32 {
    metrics.px(10.0)
}

fn end_line(all: &mut Figures, line: &mut Vec<(f32, Figures)>, metrics: Metrics) {
    let top = if all.height > 0.0 { all.height + metrics.px(3.0) } else { 0.0 };
    let height = line.iter().map(|(_, part)| part.height).fold(0.0, f32::max);
    for (x, part) in line.drain(..) {
        let y = top + ((height - part.height) / 2.0).round();
        all.put(part, Spot::new(x, y));
    }
}

/// Text on as many lines as it needs.
pub fn paragraph(text: &str, pen: Pen, width: f32) -> Figures {
    let fits = !text.contains('\n') && pen.width(text) <= width;
    let lines = if fits { vec![text.to_owned()] } else { pen.wrap(text, width) };
    let mut all = Figures::default();
    for text in lines {
        let width = pen.width(&text).ceil();
        all.put_below(Figures::of(FigureKind::Words { text, pen }, width, pen.line_height()), 0.0);
    }
    all
}

/// Puts a ground behind some figures, with a margin at the sides and at least the given size.
pub fn backed(ground: FigureKind, content: Figures, margins: (f32, f32), least: Spot) -> Figures {
    let width = (content.width + margins.0 + margins.1).max(least.x);
    let height = (content.height + 4.0).max(least.y);
    let spare = width - content.width - margins.0 - margins.1;
    let at = Spot::new(margins.0 + (spare / 2.0).round(), ((height - content.height) / 2.0).round());
    let mut all = Figures::of(ground, width, height);
    all.put(content, at);
    all
}

//! A screen's details: prose, code, figures, charts and timelines.

use super::Sheet;
use crate::media::render::pixels::Pen;
use crate::media::scene::screen::{Block, Target, Timeline, Tone};
use crate::media::scene::{Font, Rect, Spot};

impl Sheet<'_, '_> {
    /// Flows from the top of `area`, and returns the height that it took.
    pub(super) fn details(&mut self, blocks: &[Block], area: Rect) -> f32 {
        let (em, mut top) = (self.em, area.y);
        for (index, block) in blocks.iter().enumerate() {
            if matches!(block, Block::Heading(_)) && index > 0 {
                top += 0.5 * em;
            }
            let (at, room) = (Spot::new(area.x, top), Rect { y: top, ..area });
            top += match block {
                Block::Heading(text) => {
                    self.canvas.paragraph(text, at, area.w, self.title_pen(1.1, Tone::Plain)) + 0.3 * em
                }
                Block::Text(text, tone) => {
                    self.canvas.paragraph(text, at, area.w, self.pen(Font::Regular, 0.95, *tone)) + 0.6 * em
                }
                Block::Code(number, text) => self.code(*number, text, room) + 0.6 * em,
                Block::Figure(label, value) => self.figure(label, value, room) + 0.5 * em,
                Block::Facts(facts) => self.facts(facts, room) + 0.6 * em,
                Block::Chart(caption, values) => self.chart(caption, values, room) + 0.7 * em,
                Block::Timeline(timeline) => self.timeline(timeline, room),
            };
        }
        top - area.y
    }

    /// Only the prose, centred. Returns its height.
    pub(super) fn caption(&mut self, blocks: &[Block], area: Rect) -> f32 {
        let mut at = Spot::new(area.center().x, area.y);
        for block in blocks {
            if let Block::Text(text, tone) = block {
                let pen = self.pen(Font::Regular, 0.9, *tone).centered();
                at.y += self.canvas.paragraph(text, at, area.w, pen);
            }
        }
        at.y - area.y
    }

    fn code(&mut self, number: Option<usize>, text: &str, area: Rect) -> f32 {
        let (pen, margin) = (Pen::new(Font::Mono, 0.82 * self.em, self.palette.bright), 0.45 * self.em);
        let number = number.map(|number| format!("{number} ")).unwrap_or_default();
        let (left, top) = (area.x + margin + pen.width(&number), area.y + margin);
        let width = area.end().x - margin - left;
        let height = pen.wrap(text, width).len().max(1) as f32 * pen.line_height() + 2.0 * margin;
        self.canvas.fill(Rect { h: height, ..area }, 0.35 * self.em, self.palette.background);
        self.canvas.paragraph(
            &number,
            Spot::new(area.x + margin, top),
            area.w,
            Pen { color: self.palette.muted, ..pen },
        );
        self.canvas.paragraph(text, Spot::new(left, top), width, pen);
        height
    }

    fn figure(&mut self, label: &str, value: &str, area: Rect) -> f32 {
        let (small, large) = (self.pen(Font::Label, 0.7, Tone::Faint), self.title_pen(2.0, Tone::Plain));
        self.canvas.text(
            &small.cut(&label.to_uppercase(), area.w),
            Spot::new(area.x, area.y + 0.6 * self.em),
            small,
        );
        self.canvas.text(&large.cut(value, area.w), Spot::new(area.x, area.y + 2.3 * self.em), large);
        3.3 * self.em
    }

    fn facts(&mut self, facts: &[(String, String)], area: Rect) -> f32 {
        let (label_pen, value_pen) =
            (self.pen(Font::Regular, 0.9, Tone::Faint), self.pen(Font::Regular, 0.9, Tone::Plain));
        let widest = |pen: Pen, texts: &mut dyn Iterator<Item = &String>| {
            texts.map(|text| pen.width(text)).fold(0.0, f32::max)
        };
        let labels = (widest(label_pen, &mut facts.iter().map(|(label, _)| label)) + 1.0).min(0.6 * area.w);
        let left = area.x + labels + 0.9 * self.em;
        // Figures line up on the right, and sentences on the left.
        let is_prose = widest(value_pen, &mut facts.iter().map(|(_, value)| value)) > 0.45 * area.w;
        let (x, value_pen, gap) =
            if is_prose { (left, value_pen, 0.4) } else { (area.end().x, value_pen.right(), 0.1) };
        let mut top = area.y;
        for (label, value) in facts {
            let label = self.canvas.paragraph(label, Spot::new(area.x, top), labels, label_pen);
            let value = self.canvas.paragraph(value, Spot::new(x, top), area.end().x - left, value_pen);
            top += label.max(value) + (gap * self.em).round();
        }
        top - area.y
    }

    fn chart(&mut self, caption: &str, values: &[f32], area: Rect) -> f32 {
        let (em, pen) = (self.em, self.pen(Font::Regular, 0.8, Tone::Faint));
        let caption = self.canvas.paragraph(caption, Spot::new(area.x, area.y), area.w, pen) + 0.2 * em;
        let ground = Rect { y: area.y + caption, h: 3.6 * em, ..area };
        self.canvas.fill(ground, 0.35 * em, self.palette.background);
        let (plot, peak) = (ground.inset(0.4 * em), values.iter().copied().fold(f32::MIN_POSITIVE, f32::max));
        let step = plot.w / values.len() as f32;
        for (index, value) in values.iter().enumerate() {
            let height = (plot.h * value / peak).max(1.0);
            let bar =
                Rect::new(plot.x + (index as f32 + 0.12) * step, plot.end().y - height, 0.76 * step, height);
            self.canvas.fill(bar, 0.1 * em, self.palette.cyan.faded(0.85));
        }
        caption + ground.h
    }

    fn timeline(&mut self, timeline: &Timeline, area: Rect) -> f32 {
        let (em, area) = (self.em, Rect { h: 1.2 * self.em, ..area });
        let track = Rect::around(area.center(), area.w - 0.8 * em, 0.3 * em);
        let place = |share: f32| Spot::new(track.x + track.w * share.clamp(0.0, 1.0), track.center().y);
        self.canvas.fill(track, em, self.palette.border);
        self.canvas.fill(Rect { w: place(timeline.at).x - track.x, ..track }, em, self.palette.accent);
        for mark in &timeline.marks {
            self.canvas.fill(Rect::around(place(*mark), 0.15 * em, 0.8 * em), 0.0, self.palette.cyan);
        }
        self.canvas.disc(place(timeline.at), 0.4 * em, self.palette.bright);
        self.target(Rect { x: track.x, w: track.w, ..area }, Target::Timeline(0.0));
        area.h
    }
}

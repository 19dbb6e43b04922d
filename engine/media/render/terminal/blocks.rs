//! A screen's details and legend, as lines.

use super::grid::Pen;
use super::lines::{self, Line};
use crate::media::scene::Palette;
use crate::media::scene::screen::{Block, Hint, Target, Timeline};

const CHART_ROWS: usize = 2;

pub fn details(blocks: &[Block], room: i32, palette: &Palette) -> Vec<Line> {
    let mut lines = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        let before = index.checked_sub(1).map(|before| &blocks[before]);
        if !matches!(
            (before, block),
            (None | Some(Block::Heading(_)), _) | (Some(Block::Code(..)), Block::Code(..))
        ) {
            lines.push(Line::default());
        }
        lines.extend(detail(block, room, palette));
    }
    lines
}

pub fn legend(hints: &[Hint], room: i32, palette: &Palette) -> Vec<Line> {
    let hint = |(index, hint): (usize, &Hint)| {
        let keys = Line::of(&hint.keys, Pen::bold(palette.text));
        keys.gap(1).add(&hint.does, Pen::new(palette.muted)).target(Target::Hint(index))
    };
    lines::flow(hints.iter().enumerate().map(hint), 2, room)
}

fn detail(block: &Block, room: i32, palette: &Palette) -> Vec<Line> {
    let muted = Pen::new(palette.muted);

    match block {
        Block::Heading(text) => lines::wrap(text, Pen::bold(palette.bright), room),
        Block::Text(text, tone) => lines::wrap(text, Pen::new(palette.tone(*tone)), room),
        Block::Code(number, source) => code(*number, source, room, palette),
        Block::Figure(label, figure) => {
            pairs(&[(label.clone(), figure.clone())], [muted, Pen::bold(palette.accent)], room)
        }
        Block::Facts(facts) => pairs(facts, [muted, Pen::new(palette.text)], room),
        Block::Chart(caption, values) => {
            [lines::wrap(caption, muted, room), chart(values, room, palette)].concat()
        }
        Block::Timeline(timeline) => vec![bar(timeline, room, palette)],
    }
}

/// Values stand at the right edge. If any is too long for that, they all wrap in a column of their own.
fn pairs(pairs: &[(String, String)], [label_pen, value_pen]: [Pen; 2], room: i32) -> Vec<Line> {
    if pairs.iter().all(|(label, value)| lines::width(label) + lines::width(value) < room) {
        let spread =
            |(label, value): &(_, _)| Line::of(label, label_pen).spread(Line::of(value, value_pen), room);
        return pairs.iter().map(spread).collect();
    }
    let column = pairs.iter().map(|(label, _)| lines::width(label)).max().unwrap_or(0).min(room / 2);
    let pair = |(label, value): &(String, String)| {
        let (labels, values) =
            (lines::wrap(label, label_pen, column), lines::wrap(value, value_pen, room - column - 1));
        (0..labels.len().max(values.len())).map(move |index| {
            let [label, value] =
                [&labels, &values].map(|lines| lines.get(index).cloned().unwrap_or_default());
            let gap = column + 1 - label.width();
            label.gap(gap).then(value)
        })
    };
    pairs.iter().flat_map(pair).collect()
}

fn code(number: Option<usize>, source: &str, room: i32, palette: &Palette) -> Vec<Line> {
    let mut gutter = number.map_or("│ ".into(), |number| format!("{number} │ "));
    let margin = lines::width(&gutter);
    let wrapped = lines::wrap(source.trim(), Pen::new(palette.cyan), room - margin).into_iter().take(4);
    let blank = || lines::repeat(' ', margin - 2) + "│ ";
    wrapped
        .map(|line| Line::of(std::mem::replace(&mut gutter, blank()), Pen::new(palette.muted)).then(line))
        .collect()
}

fn chart(values: &[f32], room: i32, palette: &Palette) -> Vec<Line> {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let columns = if values.is_empty() { 0 } else { room.max(0) as usize };
    let mean = |column: usize| {
        let from = column * values.len() / columns;
        let part = &values[from..((column + 1) * values.len() / columns).max(from + 1)];
        part.iter().sum::<f32>() / part.len() as f32
    };
    let means: Vec<f32> = (0..columns).map(mean).collect();
    let most = means.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    let row = |row: usize| {
        let eighths = means.iter().map(|mean| (mean / most * (8 * CHART_ROWS) as f32).round() as usize);
        let bars: String = eighths.map(|eighths| BARS[eighths.saturating_sub(8 * row).min(8)]).collect();
        Line::of(bars, Pen::new(palette.blue))
    };
    (0..CHART_ROWS).rev().map(row).collect()
}

/// The whole bar is one target, so that a click can be measured along it.
fn bar(timeline: &Timeline, room: i32, palette: &Palette) -> Line {
    let column = |share: f32| (share.clamp(0.0, 1.0) * (room - 1) as f32).round() as i32;
    let glyph = |at: i32| match at {
        _ if at == column(timeline.at) => '●',
        _ if timeline.marks.iter().any(|mark| column(*mark) == at) => '◇',
        _ if at < column(timeline.at) => '━',
        _ => '·',
    };
    Line::of((0..room).map(glyph).collect::<String>(), Pen::new(palette.accent)).target(Target::Timeline(0.0))
}

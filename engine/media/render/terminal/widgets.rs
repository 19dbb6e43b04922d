//! Paints the layout's widgets in characters.

use super::grid::{CharStyle, Grid};
use super::logo;
use super::measure::CharMeasure;
use crate::media::render::layout::{Area, ArrowKind, Element, TextRole, TextStyle, Widget};
use crate::media::scene::screen::{Timeline, Tone};
use crate::media::scene::{Color, Palette};

pub fn paint(grid: &mut Grid, element: &Element<CharMeasure>, palette: &Palette) {
    grid.clipped(element.clip, |grid| widget(grid, &element.widget, element.area, palette));
}

fn widget(grid: &mut Grid, widget: &Widget, area: Area, palette: &Palette) {
    let Area { x, y, .. } = area;
    let muted = CharStyle::new(palette.muted);
    match widget {
        Widget::Text(text, style) => {
            // A title may be set into a frame, which should not touch it.
            if matches!(style.role, TextRole::CardTitle | TextRole::StripTitle) {
                grid.repeat(area.inset_sides(-1), ' ', muted);
            }
            grid.text(x, y + (area.h - 1) / 2, text, char_style(*style, palette));
        }
        // A terminal has no room for these, and they read well enough without.
        Widget::Plate | Widget::CodeGround | Widget::HintKey | Widget::Field | Widget::PromptField => {}
        Widget::Backdrop | Widget::TabBar => grid.fill(area, palette.background),
        Widget::Card(tone) => {
            grid.fill(area, palette.background);
            grid.frame(
                area,
                CharStyle::new(if *tone == Tone::Plain { palette.dim } else { palette.tone(*tone) }),
            );
        }
        Widget::Notice(tone) => {
            grid.fill(area, palette.surface);
            grid.repeat(area.with_width(1), '▌', CharStyle::new(palette.tone(*tone)));
        }
        Widget::CodeBar => grid.repeat(area.with_width(1), '│', muted),
        Widget::Divider | Widget::HeadingRule => grid.repeat(area, '─', CharStyle::new(palette.border)),
        Widget::Selection => {
            grid.highlight(area, palette.border);
            grid.put(x, y, '▸', CharStyle::bold(palette.accent));
        }
        Widget::OpenTab => grid.highlight(area, palette.border),
        Widget::ScrollBar { thumb } => {
            grid.repeat(area, '│', CharStyle::new(palette.border));
            grid.repeat(*thumb, '█', CharStyle::new(palette.dim));
        }
        Widget::Swatch(color) => grid.put(x, y, '■', CharStyle::new(*color)),
        Widget::Arrow(kind, style) => {
            let choice = CharStyle::new(if style.is_selected { palette.accent } else { palette.dim });
            match kind {
                ArrowKind::Previous => grid.put(x, y, '‹', choice),
                ArrowKind::Next => grid.put(area.right() - 1, y, '›', choice),
                ArrowKind::Link => grid.put(area.right() - 1, y, '›', muted),
            }
        }
        Widget::Switch(true) => grid.text(x, y, " on ●", CharStyle::new(palette.green)),
        Widget::Switch(false) => grid.text(x, y, "off ○", muted),
        Widget::Key => {
            grid.put(x, y, '[', muted);
            grid.put(area.right() - 1, y, ']', muted);
        }
        Widget::Caret => grid.put(x, y, '_', CharStyle::bold(palette.accent)),
        Widget::Chart(values) => chart(grid, values, area, CharStyle::new(palette.blue)),
        Widget::Timeline(bar) => timeline(grid, bar, area, CharStyle::new(palette.accent)),
        Widget::Logo => logo::draw(grid, area, palette),
        // A block is only lit or unlit, since a fade would rewrite its row in every frame.
        Widget::Block { color, lit: ..=0.3, .. } => grid.highlight(area, *color),
        Widget::Block { color, .. } => {
            grid.highlight(area, color.mix(Color::WHITE, 0.3));
            grid.put(x, y, '▸', CharStyle::new(color.contrasting()));
        }
    }
}

fn char_style(style: TextStyle, palette: &Palette) -> CharStyle {
    use TextRole::*;
    let color = match style.role {
        _ if style.tone != Tone::Plain => palette.tone(style.tone),
        Block(ground) => ground.contrasting(),
        PageTitle | CardTitle | StripTitle | PanelHeading | Figure | Tab => palette.accent,
        Heading | Typed | Prompt => palette.bright,
        GroupHeading => palette.blue,
        Code => palette.cyan,
        Subtitle | RowValue => palette.muted,
        Choice | Key if style.is_selected => palette.accent,
        RowLabel | TableCell if style.is_selected => palette.bright,
        _ => palette.text,
    };
    let bold = match style.role {
        PageTitle | CardTitle | StripTitle | Heading | GroupHeading | PanelHeading | Figure | HintKey => true,
        RowLabel | TableCell | Tab => style.is_selected,
        ColumnTitle => style.tone == Tone::Accent,
        _ => false,
    };
    CharStyle { color, bold }
}

/// Each column shows the mean of the values that fall in it, in eighths of a row.
fn chart(grid: &mut Grid, values: &[f32], area: Area, style: CharStyle) {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let columns = if values.is_empty() { 0 } else { area.w as usize };
    let mean = |column: usize| {
        let from = column * values.len() / columns;
        let part = &values[from..((column + 1) * values.len() / columns).max(from + 1)];
        part.iter().sum::<f32>() / part.len() as f32
    };
    let means: Vec<f32> = (0..columns).map(mean).collect();
    let peak = means.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    for (mean, x) in means.iter().zip(area.x..) {
        let eighths = (mean / peak * (8 * area.h) as f32).round() as usize;
        for (row, y) in (area.y..area.bottom()).rev().enumerate() {
            grid.put(x, y, BARS[eighths.saturating_sub(8 * row).min(8)], style);
        }
    }
}

fn timeline(grid: &mut Grid, timeline: &Timeline, area: Area, style: CharStyle) {
    let column = |share: f32| (share.clamp(0.0, 1.0) * (area.w - 1) as f32).round() as i32;
    grid.repeat(area, '·', style);
    grid.repeat(area.with_width(column(timeline.at)), '━', style);
    for mark in &timeline.marks {
        grid.put(area.x + column(*mark), area.y, '◇', style);
    }
    grid.put(area.x + column(timeline.at), area.y, '●', style);
}

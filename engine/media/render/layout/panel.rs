//! The inspector's panel: tabs, rows of blocks, output and a line being typed.

use super::{Area, Composer, DeviceMeasure, TextRole, Widget, list, scroll};
use crate::media::scene::screen::{Notice, Tone};
use crate::media::scene::{Align, Outline, Panel, PanelRow, RowStyle};

/// How many lines of output show under a page of rows.
const OUTPUT_LINES: i32 = 6;
const PROMPT: &str = "> ";

pub fn lay_out(out: &mut Composer<impl DeviceMeasure>, panel: &Panel, area: Area) {
    let sizes = out.sizes;
    out.add(Widget::Card(Tone::Plain), area);
    let mut room = area.inset(sizes.panel_padding);
    room.take_bottom(sizes.frame);
    tabs(out, panel, room.take_top(sizes.panel_row));
    room.take_top(sizes.small_gap);
    if let Some(subject) = &panel.subject {
        let style = TextRole::PanelHeading.toned(Tone::Accent);
        out.line(subject, style, room.take_top(sizes.panel_row), Align::Center);
    }

    let line = out.line_height(TextRole::Tiny);
    let footer = out.wrap_at_most(&panel.footer, TextRole::Tiny, room.w, (room.h / 4 / line) as usize);
    let footer_area = room.take_bottom(footer.len() as i32 * line);
    out.lines(&footer, TextRole::Tiny.toned(Tone::Faint), footer_area, Align::Left);
    room.take_bottom(sizes.small_gap);
    if let Some(input) = &panel.input {
        prompt(out, input, room.take_bottom(sizes.panel_row));
        room.take_bottom(sizes.small_gap);
    }
    take_output(out, panel, &mut room);
    rows(out, panel, room);
}

/// If the tabs do not all fit, the title names the open one.
fn tabs(out: &mut Composer<impl DeviceMeasure>, panel: &Panel, area: Area) {
    let widths: Vec<i32> = panel.tabs.iter().map(|(name, _)| out.width(name, TextRole::Tab)).collect();
    let count = widths.len() as i32;
    let spare = area.w - widths.iter().sum::<i32>();
    if count == 0 || spare < count * out.sizes.narrow_gap {
        let title = match panel.tabs.iter().find(|(_, is_open)| *is_open) {
            Some((open, _)) => format!("{}: {open}", panel.title),
            None => panel.title.clone(),
        };
        out.line(&title, TextRole::StripTitle.plain(), area, Align::Left);
        return;
    }
    out.add(Widget::TabBar, area);
    let mut rest = area;
    for (((name, is_open), width), index) in panel.tabs.iter().zip(widths).zip(0..) {
        let share = spare * (index + 1) / count - spare * index / count;
        let tab = rest.take_left(width + share);
        if *is_open {
            out.add(Widget::OpenTab, tab);
        }
        let tone = if *is_open { Tone::Plain } else { Tone::Faint };
        out.line(name, TextRole::Tab.toned(tone).selected_if(*is_open), tab, Align::Center);
    }
}

fn prompt(out: &mut Composer<impl DeviceMeasure>, input: &str, area: Area) {
    out.add(Widget::PromptField, area);
    let mut inner = area.inset_sides(out.sizes.field_padding);
    let sign = inner.take_left(out.width(PROMPT, TextRole::Prompt));
    out.line(PROMPT, TextRole::Prompt.toned(Tone::Accent), sign, Align::Left);
    out.typing(input, TextRole::Prompt, inner);
}

/// Sets the newest lines of output at the bottom of `room`, and takes that off. They have a third
/// of the room at most, or all of it if there are no rows.
fn take_output(out: &mut Composer<impl DeviceMeasure>, panel: &Panel, room: &mut Area) {
    let (padding, step) = (out.sizes.code_padding, out.line_height(TextRole::Output));
    let fitting = |height: i32| (height - 2 * padding.h).max(0) / step;
    let most = if panel.rows.is_empty() { fitting(room.h) } else { fitting(room.h / 3).min(OUTPUT_LINES) };
    let newest_first = |entry: &Notice| {
        let tone = entry.tone;
        let lines = out.wrap(&entry.text, TextRole::Output, room.w - 2 * padding.w);
        lines.into_iter().rev().map(move |line| (line, tone))
    };
    let lines: Vec<_> = panel.output.iter().rev().flat_map(newest_first).take(most as usize).collect();
    if lines.is_empty() {
        return;
    }
    let height = if panel.rows.is_empty() { room.h } else { lines.len() as i32 * step + 2 * padding.h };
    let ground = room.take_bottom(height);
    room.take_bottom(out.sizes.small_gap);
    out.add(Widget::CodeGround, ground);
    let mut inner = ground.inset(padding);
    for (line, tone) in lines {
        out.line(&line, TextRole::Output.toned(tone), inner.take_bottom(step), Align::Left);
    }
}

fn rows(out: &mut Composer<impl DeviceMeasure>, panel: &Panel, area: Area) {
    let room = (area.h / out.sizes.panel_row) as usize;
    let first = panel.scroll.min(panel.rows.len().saturating_sub(room));
    let mut rest = area;
    for shown in panel.rows.iter().skip(first).take(room) {
        let line = rest.take_top(out.sizes.panel_row);
        row(out, shown, line);
    }
    scroll::bar(out, area.inset_sides(-out.sizes.frame), first, room, panel.rows.len());
}

/// A block may take whatever its detail does not need, and two thirds of the row in any case.
fn row(out: &mut Composer<impl DeviceMeasure>, row: &PanelRow, mut area: Area) {
    let sizes = out.sizes;
    let RowStyle::Block { color, outline, lit } = row.style else {
        return list::heading(out, &row.text, TextRole::PanelHeading, area);
    };
    area.take_left(sizes.pointer_slack);
    let role = TextRole::Block(color);
    let detail_width = out.width(&row.detail, TextRole::Tiny) + sizes.narrow_gap;
    let widest = (area.w - detail_width).max(area.w * 2 / 3);
    let block = area.take_left((out.width(&row.text, role) + 2 * sizes.block_padding).min(widest));
    out.add(Widget::Block { color, outline, lit }, block);
    out.line(&row.text, role.plain(), block.inset_sides(sizes.block_padding), Align::Left);

    area.take_left(sizes.narrow_gap);
    let is_value = outline == Outline::Pill || lit > 0.0;
    let tone = if is_value { Tone::Plain } else { Tone::Faint };
    out.line(&row.detail, TextRole::Tiny.toned(tone), area, Align::Right);
}

//! The key legend.

use super::{Area, Composer, DeviceMeasure, TextRole, Widget};
use crate::media::scene::Align;
use crate::media::scene::screen::{Hint, Target, Tone};

/// Sets the hints side by side, on as many lines as they need. Returns their height.
pub fn lay_out(out: &mut Composer<impl DeviceMeasure>, hints: &[Hint], area: Area, align: Align) -> i32 {
    let sizes = out.sizes;
    let width =
        |hint: &Hint| key_width(out, hint) + sizes.narrow_gap + out.width(&hint.does, TextRole::Small);
    let lines = flow(hints.iter().map(width), sizes.hint_gap, area.w);
    let mut hints = hints.iter().enumerate();
    for (widths, number) in lines.iter().zip(0..) {
        let mut line = area.lowered(number * sizes.legend_line).with_height(sizes.legend_line);
        let spare = area.w - widths.iter().sum::<i32>() - sizes.hint_gap * (widths.len() as i32 - 1);
        line.take_left((spare as f32 * align.share()) as i32);
        for (width, (index, hint)) in widths.iter().zip(&mut hints) {
            let mut place = line.take_left(*width);
            line.take_left(sizes.hint_gap);
            out.clickable(Target::Hint(index), place);
            let key = place.take_left(key_width(out, hint));
            out.add(Widget::HintKey, key);
            out.line(&hint.keys, TextRole::HintKey.plain(), key, Align::Center);
            place.take_left(sizes.narrow_gap);
            out.line(&hint.does, TextRole::Small.toned(Tone::Faint), place, Align::Left);
        }
    }
    lines.len() as i32 * sizes.legend_line
}

/// Lays a legend out at the bottom of `room`, and takes that off. Lines that would make it more
/// than a third of the room are left out, unless `spare` holds them.
pub fn take_bottom(
    out: &mut Composer<impl DeviceMeasure>,
    hints: &[Hint],
    room: &mut Area,
    spare: i32,
    align: Align,
) -> Area {
    let line = out.sizes.legend_line;
    let wanted = out.height_of(|out| lay_out(out, hints, *room, align));
    let most = (room.h / 3).max(spare).max(line);
    let area = room.take_bottom(wanted.min(most / line * line));
    out.inside(area, out.measure, |out| lay_out(out, hints, area, align));
    area
}

fn key_width(out: &Composer<impl DeviceMeasure>, hint: &Hint) -> i32 {
    (out.width(&hint.keys, TextRole::HintKey) + 2 * out.sizes.hint_key_padding).max(out.sizes.narrowest_key)
}

/// Shares things out among lines, in order and with a gap between them. Returns each line's widths.
pub fn flow(widths: impl IntoIterator<Item = i32>, gap: i32, room: i32) -> Vec<Vec<i32>> {
    let mut lines: Vec<Vec<i32>> = Vec::new();
    let mut used = 0;
    for width in widths {
        match lines.last_mut() {
            Some(line) if used + gap + width <= room => {
                line.push(width);
                used += gap + width;
            }
            _ => {
                used = width.min(room);
                lines.push(vec![used]);
            }
        }
    }
    lines
}

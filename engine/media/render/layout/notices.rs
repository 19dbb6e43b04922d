//! Notices, stacked from a corner with the newest first.

use super::{Area, Composer, DeviceMeasure, Extent, TextRole, Widget};
use crate::media::scene::Align;
use crate::media::scene::screen::Notice;

/// The corner of their region from which notices stack.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum NoticeCorner {
    TopLeft,
    #[default]
    BottomRight,
}

/// The height that all the notices need in a region of this width.
pub fn height(measure: impl DeviceMeasure, notices: &[Notice], width: i32) -> i32 {
    let out = Composer::scratch(measure);
    let height = |notice| size(&out, &wrap(&out, notice, width, usize::MAX)).h + out.sizes.notice_gap;
    notices.iter().map(height).sum()
}

/// The newest notice is cut to fit. An older one shows whole or not at all.
pub fn lay_out(
    out: &mut Composer<impl DeviceMeasure>,
    notices: &[Notice],
    mut room: Area,
    corner: NoticeCorner,
) {
    let sizes = out.sizes;
    let fitting = ((room.h - 2 * sizes.notice_padding.h) / out.line_height(TextRole::Note)).max(1);
    for (age, notice) in notices.iter().rev().enumerate() {
        let lines = wrap(out, notice, room.w, if age == 0 { fitting as usize } else { usize::MAX });
        let size = size(out, &lines);
        if age > 0 && size.h > room.h {
            break;
        }
        let plate = match corner {
            NoticeCorner::TopLeft => {
                room.take_top(size.h + sizes.notice_gap).take_top(size.h).take_left(size.w)
            }
            NoticeCorner::BottomRight => {
                room.take_bottom(size.h + sizes.notice_gap).take_bottom(size.h).take_right(size.w)
            }
        };
        out.inside(plate, out.measure, |out| {
            out.add(Widget::Notice(notice.tone), plate);
            let mut text = plate.below_first(sizes.notice_padding.h);
            text.take_left(sizes.notice_indent);
            out.lines(&lines, TextRole::Note.plain(), text, Align::Left);
        });
    }
}

fn wrap(out: &Composer<impl DeviceMeasure>, notice: &Notice, width: i32, most_lines: usize) -> Vec<String> {
    let margins = out.sizes.notice_indent + out.sizes.notice_padding.w;
    out.wrap_at_most(&notice.text, TextRole::Note, width - margins, most_lines)
}

fn size(out: &Composer<impl DeviceMeasure>, lines: &[String]) -> Extent {
    let padding = out.sizes.notice_padding;
    let widest = lines.iter().map(|line| out.width(line, TextRole::Note)).max().unwrap_or(0);
    let height = lines.len() as i32 * out.line_height(TextRole::Note);
    Extent::new(out.sizes.notice_indent + widest + padding.w, height + 2 * padding.h)
}

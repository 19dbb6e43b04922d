//! Strips under the boards. One with no title is only a caption.

use super::{Area, Composer, DeviceMeasure, TextRole, Widget, details, legend, page};
use crate::media::scene::Align;
use crate::media::scene::screen::Screen;

/// The height that a strip of this width needs.
pub fn height(measure: impl DeviceMeasure, screen: &Screen, width: i32) -> i32 {
    let mut out = Composer::scratch(measure);
    let (margin, padding) = (out.sizes.strip_margin, out.sizes.strip_padding);
    let inner = Area::new(0, 0, width, 0).inset(margin).inset(padding);
    contents(&mut out, screen, inner) + 2 * (margin.h + padding.h)
}

pub fn lay_out(out: &mut Composer<impl DeviceMeasure>, screen: &Screen, area: Area) {
    let plate = area.inset(out.sizes.strip_margin);
    let mut inner = plate.inset(out.sizes.strip_padding);
    if is_caption(screen) {
        inner = Area { y: area.y, h: area.h, ..inner };
    }
    let (measure, height) = out.fit(inner.h, |out| contents(out, screen, inner));
    if !is_caption(screen) {
        out.add(Widget::Plate, plate);
        inner = inner.middle(inner.w, height);
    }
    out.inside(area, measure, |out| contents(out, screen, inner));
}

fn is_caption(screen: &Screen) -> bool {
    screen.title.is_empty()
}

/// Returns their height.
fn contents(out: &mut Composer<impl DeviceMeasure>, screen: &Screen, area: Area) -> i32 {
    if is_caption(screen) {
        return details::caption(out, &screen.detail, area);
    }
    let mut height = out.line_height(TextRole::StripTitle);
    page::title_line(out, screen, TextRole::StripTitle, area.with_height(height));
    height += details::lay_out(out, &screen.detail, area.lowered(height));
    height += out.sizes.fact_gap;
    height + legend::lay_out(out, &screen.legend, area.lowered(height), Align::Left)
}

//! Draws menus, tables and cards, and remembers what can be clicked.

mod details;
mod logo;
mod rows;

use super::{Canvas, Layout, Pen};
use crate::media::scene::screen::{Block, Hint, Place, Screen, Target, Tone, Value};
use crate::media::scene::{Font, Palette, Rect, Scene, Spot};

/// What lasts from one frame to the next.
#[derive(Default)]
pub struct Screens {
    targets: Vec<(Rect, usize, Target)>,
    /// The first row in view, and the selected row, of each screen by its title.
    scrolls: Vec<(String, usize, Option<usize>)>,
    /// The row that the pointer last moved over. A list holds still under the pointer.
    hovered: Option<usize>,
    /// Where the legend of a page begins, which notices must stay above.
    pub(super) legend_top: Option<f32>,
}

impl Screens {
    /// The part of a screen that is at a pixel, with the screen's place in the scene.
    pub fn point_at(&mut self, pixel: Spot) -> Option<(usize, Target)> {
        let found = self.targets.iter().rev().find(|(area, ..)| area.contains(pixel));
        self.hovered = None;
        let &(area, screen, mut target) = found?;
        match &mut target {
            Target::Row(row) | Target::Arrow(row, _) => self.hovered = Some(*row),
            Target::Timeline(place) => *place = (pixel.x - area.x) / area.w,
            Target::Column(_) | Target::Hint(_) => {}
        }
        Some((screen, target))
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, layout: &Layout, scene: &Scene) {
        self.targets.clear();
        self.legend_top = None;
        let mut sheet = Sheet { canvas, palette: &scene.palette, em: layout.em, memory: self, index: 0 };
        // With no board to leave room for, text can be larger.
        let roomy = (layout.stage.h / 38.0).min(layout.stage.w / 46.0).round().max(layout.em);
        let mut panels = Vec::new();
        for (index, screen) in scene.screens.iter().enumerate() {
            sheet.index = index;
            match screen.place {
                Place::Page => sheet.inside(layout.stage, roomy, |sheet| sheet.page(screen, layout.stage)),
                Place::Front => sheet.inside(layout.stage, roomy, |sheet| sheet.front(screen, layout.stage)),
                Place::Foot => sheet.foot(screen, layout.foot),
                Place::Side => panels.push((index, screen)),
            }
        }
        sheet.panels(&panels, layout.side.inset(layout.em / 2.0));
    }
}

struct Sheet<'a, 'b> {
    canvas: &'a mut Canvas<'b>,
    palette: &'a Palette,
    em: f32,
    memory: &'a mut Screens,
    /// The place in the scene of the screen being drawn.
    index: usize,
}

impl Sheet<'_, '_> {
    fn pen(&self, font: Font, size: f32, tone: Tone) -> Pen {
        Pen::new(font, size * self.em, self.palette.tone(tone))
    }

    fn title_pen(&self, size: f32, tone: Tone) -> Pen {
        let color = if tone == Tone::Plain { self.palette.bright } else { self.palette.tone(tone) };
        Pen::new(Font::Bold, size * self.em, color)
    }

    fn target(&mut self, area: Rect, target: Target) {
        self.memory.targets.push((area, self.index, target));
    }

    /// Runs a drawing function with nothing drawn, for the height that it returns.
    fn measure(&mut self, draw: impl FnOnce(&mut Sheet) -> f32) -> f32 {
        let (palette, em, memory) = (self.palette, self.em, &mut Screens::default());
        self.canvas
            .clipped(Rect::default(), |canvas| draw(&mut Sheet { canvas, palette, em, memory, index: 0 }))
    }

    /// Draws inside `area` only, at a text size of its own.
    fn inside(&mut self, area: Rect, em: f32, draw: impl FnOnce(&mut Sheet)) {
        let (palette, memory, index) = (self.palette, &mut *self.memory, self.index);
        self.canvas.clipped(area, |canvas| draw(&mut Sheet { canvas, palette, em, memory, index }));
    }

    /// The largest text size, up to the usual one, at which something fits in `height`.
    fn fitting_em(&mut self, height: f32, draw: impl Fn(&mut Sheet) -> f32) -> f32 {
        const SMALLEST: f32 = 10.0;
        let usual = self.em;
        while self.em > SMALLEST && self.measure(&draw) > height {
            self.em = (self.em * 0.94).floor().max(SMALLEST);
        }
        std::mem::replace(&mut self.em, usual)
    }

    fn page(&mut self, screen: &Screen, stage: Rect) {
        let em = self.em;
        let mut room = Rect::around(stage.center(), (stage.w - 2.5 * em).min(54.0 * em), stage.h - 2.0 * em);
        let heading = cut_top(&mut room, if stage.h > 34.0 * em { 4.4 * em } else { 2.4 * em });
        self.page_title(screen, heading.inset(0.3 * em));
        self.legend_below(&screen.legend, &mut room);
        let (list, details) = self.share_page(screen, room);
        if !screen.rows.is_empty() {
            self.canvas.plate(list, em, self.palette);
            self.list(screen, list.inset(0.6 * em));
        }
        if !screen.detail.is_empty() {
            let inner = details.inset(em);
            let draw = |sheet: &mut Sheet| sheet.details(&screen.detail, inner) - 0.6 * sheet.em;
            let size = self.fitting_em(inner.h, draw);
            let plate = Rect { h: (self.measure(draw) + 2.0 * em).min(details.h), ..details };
            self.canvas.plate(plate, em, self.palette);
            self.inside(plate.inset(0.3 * em), size, |sheet| _ = draw(sheet));
        }
    }

    /// A subtitle that would run into the moon goes under the title.
    fn page_title(&mut self, screen: &Screen, mut area: Rect) {
        const SIZE: f32 = 1.8;
        let (title, small) = (self.title_pen(SIZE, screen.tone), self.pen(Font::Regular, 0.95, Tone::Plain));
        let width = title.width(&screen.title) + self.em + small.width(&screen.subtitle);
        if screen.subtitle.is_empty() || width < 0.85 * area.w || area.h < 3.0 * self.em {
            return self.title_line(screen, area, SIZE);
        }
        for (text, pen, line) in
            [(&screen.title, title, cut_top(&mut area, 2.2 * self.em)), (&screen.subtitle, small, area)]
        {
            self.canvas.text(&pen.cut(text, line.w), Spot::new(line.x, line.center().y), pen);
        }
    }

    /// The list's area, and the most that the details can have.
    fn share_page(&self, screen: &Screen, room: Rect) -> (Rect, Rect) {
        let (em, step) = (self.em, self.row_height());
        let (is_table, gap) = (!screen.columns.is_empty(), 0.8 * em);
        let list = |width: f32, most: f32| {
            let rows = (screen.rows.len() + usize::from(is_table)) as f32;
            Rect {
                w: width.round(),
                h: rows.min(((most - 1.2 * em) / step).floor()) * step + 1.2 * em,
                ..room
            }
        };
        if screen.rows.is_empty() {
            (Rect::default(), room)
        } else if is_table || room.w < room.h {
            let list = list(room.w, room.h - gap - if is_table { 4.6 * em } else { 0.4 * room.h });
            (list, Rect { y: list.end().y + gap, h: room.h - list.h - gap, ..room })
        } else {
            let is_index = screen.rows.iter().all(|row| row.number.is_some() && row.value == Value::None);
            let list = list(room.w * if is_index { 0.34 } else { 0.55 }, room.h);
            (list, Rect { x: list.end().x + gap, w: room.w - list.w - gap, ..room })
        }
    }

    fn front(&mut self, screen: &Screen, stage: Rect) {
        let (em, middle) = (self.em, stage.center().x);
        let mut room = stage.inset(em);
        self.legend_below(&screen.legend, &mut room);
        let list_height = (self.list_height(screen) + 1.2 * em).min(room.h * 0.62);
        let cell =
            (room.w * 0.8 / logo::WIDTH).min(1.05 * em).min((room.h - list_height) / 14.0).floor().max(1.0);
        let spare = room.h - list_height - logo::HEIGHT * cell - 6.0 * em;
        cut_top(&mut room, (0.55 * spare).max(0.0));
        let logo = cut_top(&mut room, logo::HEIGHT * cell);
        logo::draw(
            self.canvas,
            Spot::new((middle - logo::WIDTH * cell / 2.0).round(), logo.y),
            cell,
            self.palette,
        );
        let motto = cut_top(&mut room, 3.6 * em).center();
        self.canvas.text(&screen.subtitle, motto, self.pen(Font::Regular, 1.05, Tone::Faint).centered());
        let width = (22.0 * em).min(room.w);
        let list = Rect { x: middle - width / 2.0, w: width, ..cut_top(&mut room, list_height) };
        self.canvas.plate(list, em, self.palette);
        self.list(screen, list.inset(0.6 * em));
        self.caption(&screen.detail, room.inset(0.7 * em));
    }

    fn foot(&mut self, screen: &Screen, area: Rect) {
        if screen.title.is_empty() {
            let size = self.fitting_em(area.h, |sheet| sheet.caption(&screen.detail, area));
            return self.inside(area, size, |sheet| _ = sheet.caption(&screen.detail, area));
        }
        let (em, plate) = (self.em, area.inset(0.25 * self.em));
        let inner = plate.inset(0.5 * em);
        let draw = |sheet: &mut Sheet| {
            let mut room = inner;
            sheet.title_line(screen, cut_top(&mut room, 1.2 * sheet.em), 0.95);
            let details = sheet.details(&screen.detail, room);
            cut_top(&mut room, details);
            1.2 * sheet.em + details + sheet.legend(&screen.legend, room)
        };
        let size = self.fitting_em(inner.h + 0.4 * em, draw);
        self.canvas.plate(plate, em, self.palette);
        self.inside(plate, size, |sheet| _ = draw(sheet));
    }

    /// Stacks the panels in the middle of `area`. They shrink, and then their lists scroll, to fit.
    fn panels(&mut self, panels: &[(usize, &Screen)], area: Rect) {
        const FEWEST_ROWS: f32 = 5.0;
        let gaps = 0.5 * self.em * panels.len().saturating_sub(1) as f32;
        let heights = |sheet: &mut Sheet, most_rows: f32| -> Vec<f32> {
            let measure = |(_, screen): &(usize, &Screen)| {
                let list = sheet.list_height(screen).min(most_rows * sheet.row_height());
                sheet.measure(|sheet| sheet.panel(screen, Rect { h: 0.0, ..area })) + list
            };
            panels.iter().map(measure).collect()
        };
        let size = self.fitting_em(area.h - gaps, |sheet| heights(sheet, FEWEST_ROWS).iter().sum());
        self.inside(area, size, |sheet| {
            let (least, most) = (heights(sheet, FEWEST_ROWS), heights(sheet, f32::MAX));
            let mut spare = area.h - gaps - least.iter().sum::<f32>();
            let mut top = area.y + ((area.h - gaps - most.iter().sum::<f32>()) / 2.0).max(0.0).round();
            for (((index, screen), least), most) in panels.iter().zip(least).zip(most) {
                let height = least + (most - least).min(spare.max(0.0));
                let plate = Rect { y: top, h: height, ..area };
                sheet.index = *index;
                sheet.canvas.plate(plate, sheet.em, sheet.palette);
                if screen.tone != Tone::Plain {
                    sheet.canvas.outline(
                        plate,
                        0.6 * sheet.em,
                        sheet.em / 10.0,
                        sheet.palette.tone(screen.tone),
                    );
                }
                sheet.panel(screen, plate);
                spare -= height - least;
                top += height + 0.5 * sheet.em;
            }
        });
    }

    /// Returns the height of everything but the list, which gets what is left.
    fn panel(&mut self, screen: &Screen, plate: Rect) -> f32 {
        let em = self.em;
        let at = |y| Rect::new(plate.x + 1.1 * em, y, plate.w - 2.2 * em, 0.0);
        let mut top = plate.y + 0.8 * em;
        let subtitle = self.pen(Font::Regular, 0.9, Tone::Faint);
        for (text, pen) in [(&screen.title, self.title_pen(1.4, screen.tone)), (&screen.subtitle, subtitle)] {
            top += self.canvas.paragraph(text, Spot::new(at(top).x, top), at(top).w, pen);
        }
        top += 0.5 * em;
        let mut foot = self.measure(|sheet| sheet.legend(&screen.legend, at(0.0))) + 0.7 * em;
        self.legend(&screen.legend, at(plate.end().y - foot));
        if let [Block::Text(text, Tone::Faint)] = &screen.detail[..] {
            // A word on the selected row has a place of its own, so that the rows hold still.
            let pen = self.pen(Font::Regular, 0.85, Tone::Faint);
            let height = 3.0 * pen.line_height();
            foot += height + 0.2 * em;
            let area = Rect { h: height, ..at(plate.end().y - foot) };
            self.canvas
                .clipped(area, |canvas| canvas.paragraph(text, Spot::new(area.x, area.y), area.w, pen));
        } else {
            top += self.details(&screen.detail, at(top));
        }
        if plate.h > 0.0 {
            self.list(screen, Rect::new(plate.x + 0.5 * em, top, plate.w - em, plate.end().y - foot - top));
        }
        top - plate.y + foot + if screen.rows.is_empty() { 0.0 } else { 0.5 * em }
    }

    /// The title, and the subtitle after it.
    fn title_line(&mut self, screen: &Screen, area: Rect, size: f32) {
        let (pen, middle) = (self.title_pen(size, screen.tone), area.center().y);
        let taken = self.canvas.text(&pen.cut(&screen.title, area.w), Spot::new(area.x, middle), pen);
        let pen = self.pen(Font::Regular, 0.95, Tone::Plain);
        let (subtitle, left) =
            (pen.cut(&screen.subtitle, area.w - taken - self.em), area.x + taken + self.em);
        self.canvas.text(&subtitle, Spot::new(left, middle + 0.35 * (size - 0.95) * self.em), pen);
    }

    /// Takes the same room whether the legend needs one line or two, so that the list keeps its size.
    fn legend_below(&mut self, hints: &[Hint], room: &mut Rect) {
        let height = self.measure(|sheet| sheet.legend(hints, *room));
        let area = cut_bottom(room, height.max(2.2 * self.em) + 0.4 * self.em);
        self.memory.legend_top = Some(area.y);
        self.legend(hints, Rect { y: area.end().y - height, ..area });
    }

    /// Flows from the top of `area`, and returns its height.
    fn legend(&mut self, hints: &[Hint], area: Rect) -> f32 {
        let (pen, step) = (self.pen(Font::Regular, 0.8, Tone::Faint), (1.5 * self.em).round());
        let mut at = Spot::new(area.x, area.y);
        for (index, hint) in hints.iter().enumerate() {
            let cap = self.cap_width(&hint.keys);
            let width = cap + 0.35 * self.em + pen.width(&hint.does);
            if at.x > area.x && at.x + width > area.end().x {
                at = Spot::new(area.x, at.y + step);
            }
            let middle = at.y + step / 2.0;
            self.cap(&hint.keys, Spot::new(at.x, middle), Tone::Plain);
            self.canvas.text(&hint.does, Spot::new(at.x + cap + 0.35 * self.em, middle), pen);
            self.target(Rect::new(at.x, at.y, width, step), Target::Hint(index));
            at.x += width + 0.9 * self.em;
        }
        if hints.is_empty() { 0.0 } else { at.y + step - area.y }
    }

    fn cap_width(&self, name: &str) -> f32 {
        (self.pen(Font::Regular, 0.75, Tone::Plain).width(name) + 0.7 * self.em).max(1.2 * self.em).round()
    }

    /// A key's name on a key, from the middle of its left edge.
    fn cap(&mut self, name: &str, left: Spot, tone: Tone) {
        let height = (1.2 * self.em).round();
        let area = Rect::new(left.x, left.y - height / 2.0, self.cap_width(name), height);
        self.canvas.fill(area, 0.25 * self.em, self.palette.surface.mix(self.palette.text, 0.16));
        self.canvas.text(name, area.center(), self.pen(Font::Regular, 0.75, tone).centered());
    }
}

fn cut_top(area: &mut Rect, height: f32) -> Rect {
    let top = Rect { h: height.round(), ..*area };
    (area.y, area.h) = (top.end().y, (area.h - top.h).max(0.0));
    top
}

fn cut_bottom(area: &mut Rect, height: f32) -> Rect {
    area.h = (area.h - height.round()).max(0.0);
    Rect { y: area.end().y, h: height.round(), ..*area }
}

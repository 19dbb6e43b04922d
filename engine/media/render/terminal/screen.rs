//! Lays out a screen as a page, a panel or a strip.

use super::grid::{Area, Grid, Pen};
use super::lines::{self, Line};
use super::{blocks, logo, rows};
use crate::media::scene::screen::{Place, Screen, Tone, Value};
use crate::media::scene::{Color, Palette};

/// A page is no larger than this, so that a label stays near its value.
const PAGE: (i32, i32) = (104, 40);
const NARROWEST_DETAIL: i32 = 26;

/// `first` is the first row that is shown, from one frame to the next.
pub fn draw(
    grid: &mut Grid,
    screen: &Screen,
    place: Place,
    area: Area,
    first: &mut usize,
    palette: &Palette,
) {
    let mut sheet = Sheet { screen, first, palette };
    grid.clipped(area, |grid| match place {
        Place::Page => sheet.page(grid, area),
        Place::Front => sheet.front(grid, area),
        Place::Side => sheet.panel(grid, area),
        Place::Foot => lines::draw(grid, &strip(screen, area.w, palette), area.inset(1, 0)),
    });
}

/// The part of a page that is above its legend.
pub fn above_legend(screen: &Screen, whole: Area, palette: &Palette) -> Area {
    let mut area = page_area(screen.place, whole);
    let legend = blocks::legend(&screen.legend, area.w, palette).len() as i32;
    area.take_bottom((legend + 1).min(area.h / 2));
    area
}

fn page_area(place: Place, whole: Area) -> Area {
    match place {
        Place::Front => whole.inset(1, 0).middle(PAGE.0, 30),
        _ => whole.inset(1 + i32::from(whole.w >= 80), 0).middle(PAGE.0, PAGE.1),
    }
}

/// The rows that a panel of this width needs.
pub fn panel_height(screen: &Screen, width: i32, palette: &Palette) -> i32 {
    let legend = blocks::legend(&screen.legend, width - 4, palette).len() as i32;
    let parts = [panel_text(screen, width - 4, palette).len() as i32, rows::height(screen), legend];
    1 + parts.iter().filter(|rows| **rows > 0).map(|rows| rows + 1).sum::<i32>().max(1)
}

pub fn strip(screen: &Screen, width: i32, palette: &Palette) -> Vec<Line> {
    let room = width - 2;
    let mut details = blocks::details(&screen.detail, room, palette);
    details.retain(|line| line.width() > 0);
    [vec![heading(screen, room, palette)], details, blocks::legend(&screen.legend, room, palette)].concat()
}

/// A framed card with a title in its edge. Returns the room inside the frame.
pub fn card(grid: &mut Grid, area: Area, title: &str, colors: (Color, Color), palette: &Palette) -> Area {
    grid.fill(area, palette.background);
    grid.frame(area, Pen::new(colors.1));
    if !title.is_empty() {
        Line::default().gap(1).then(Line::of(title, Pen::bold(colors.0)).cut(area.w - 5)).gap(1).draw(
            grid,
            area.x + 1,
            area.y,
        );
    }
    area.inset(1, 1)
}

fn title_color(screen: &Screen, palette: &Palette) -> Color {
    palette.tone(if screen.tone == Tone::Plain { Tone::Accent } else { screen.tone })
}

fn heading(screen: &Screen, room: i32, palette: &Palette) -> Line {
    let title = Line::of(&screen.title, Pen::bold(title_color(screen, palette)));
    title.gap(2).add(&screen.subtitle, Pen::new(palette.muted)).cut(room)
}

/// The subtitle and the details, after the title if the frame is too short for it.
fn panel_text(screen: &Screen, room: i32, palette: &Palette) -> Vec<Line> {
    let title = if lines::width(&screen.title) >= room { &screen.title } else { "" };
    let mut text = lines::wrap(title, Pen::bold(title_color(screen, palette)), room);
    text.extend(lines::wrap(&screen.subtitle, Pen::new(palette.muted), room));
    text.extend((!text.is_empty() && !screen.detail.is_empty()).then(Line::default));
    text.extend(blocks::details(&screen.detail, room, palette));
    text
}

struct Sheet<'a> {
    screen: &'a Screen,
    first: &'a mut usize,
    palette: &'a Palette,
}

impl Sheet<'_> {
    fn page(&mut self, grid: &mut Grid, whole: Area) {
        let (screen, palette) = (self.screen, self.palette);
        grid.fill(whole, palette.background);
        let mut area = page_area(Place::Page, whole);
        let rule = Line::of(lines::repeat('─', area.w), Pen::new(palette.border));
        let mut top = vec![heading(screen, area.w, palette)];
        if lines::width(&screen.title) + lines::width(&screen.subtitle) + 2 > area.w {
            top = lines::wrap(&screen.title, Pen::bold(title_color(screen, palette)), area.w);
            top.extend(lines::wrap(&screen.subtitle, Pen::new(palette.muted), area.w));
            top.truncate(3);
        }
        top.push(rule.clone());
        lines::draw(grid, &top, area.take_top(top.len() as i32));
        let bottom = [vec![rule], blocks::legend(&screen.legend, area.w, palette)].concat();
        lines::draw(grid, &bottom, area.take_bottom((bottom.len() as i32).min(area.h / 3)));
        self.body(grid, area);
    }

    /// The details go beside the rows if both fit, and otherwise below them.
    fn body(&mut self, grid: &mut Grid, mut area: Area) {
        let (screen, palette) = (self.screen, self.palette);
        // A list's width does not follow its values, or it would jump as the player changes them.
        let has_values = screen.rows.iter().any(|row| !matches!(row.value, Value::None | Value::Heading));
        let for_rows = match (screen.columns.is_empty(), has_values) {
            (true, true) => area.w / 2,
            (true, false) => rows::width(screen, palette).min(area.w / 2) - 1,
            (false, _) => rows::width(screen, palette) + 1,
        };
        let beside = area.w - for_rows - 3;
        if screen.rows.is_empty() {
            return self.text(grid, blocks::details(&screen.detail, area.w, palette), area);
        } else if beside >= NARROWEST_DETAIL && !screen.detail.is_empty() {
            let right = area.take_right(beside);
            area.take_right(3);
            self.text(grid, blocks::details(&screen.detail, right.w, palette), right);
        } else if !screen.detail.is_empty() {
            let mut text = blocks::details(&screen.detail, area.w, palette);
            text.insert(0, Line::of(lines::repeat('─', area.w), Pen::new(palette.border)));
            let room = (area.h / 2).max(area.h - rows::height(screen));
            self.text(grid, text.clone(), area.take_bottom(room.min(text.len() as i32)));
        } else if screen.columns.is_empty() {
            area.w = area.w.min(for_rows.max(rows::width(screen, palette) + 1));
        }
        rows::draw(grid, screen, area, self.first, palette);
    }

    fn front(&mut self, grid: &mut Grid, whole: Area) {
        let (screen, palette) = (self.screen, self.palette);
        grid.fill(whole, palette.background);
        let mut area = page_area(Place::Front, whole);
        let centered =
            |lines: Vec<Line>, width| lines.into_iter().map(|line| line.centered(width)).collect::<Vec<_>>();
        let legend = centered(blocks::legend(&screen.legend, area.w, palette), area.w);
        lines::draw(grid, &legend, area.take_bottom(legend.len() as i32));
        logo::draw(
            grid,
            &screen.title,
            area.take_top((area.h - rows::height(screen) - 7).clamp(1, 9)),
            palette,
        );
        let subtitle = Line::of(&screen.subtitle, Pen::new(palette.muted)).centered(area.w);
        lines::draw(grid, &[subtitle], area.take_top(1 + i32::from(area.h > rows::height(screen) + 1)));
        let list = area.take_top(rows::height(screen));
        rows::draw(
            grid,
            screen,
            list.middle(rows::width(screen, palette).max(34), list.h),
            self.first,
            palette,
        );
        area.take_top(i32::from(area.h > 2));
        let area = area.middle(60, area.h);
        self.text(grid, centered(blocks::details(&screen.detail, area.w, palette), area.w), area);
    }

    fn panel(&mut self, grid: &mut Grid, outer: Area) {
        let (screen, palette) = (self.screen, self.palette);
        let edge = if screen.tone == Tone::Plain { palette.dim } else { palette.tone(screen.tone) };
        let title = if lines::width(&screen.title) >= outer.w - 4 { "" } else { &screen.title };
        let mut area = card(grid, outer, title, (title_color(screen, palette), edge), palette);
        let is_roomy = outer.h >= panel_height(screen, outer.w, palette);
        let legend = blocks::legend(&screen.legend, area.w - 2, palette);
        lines::draw(
            grid,
            &legend,
            area.take_bottom((legend.len() as i32).min(if is_roomy { area.h } else { area.h / 3 }))
                .inset(1, 0),
        );
        area.take_bottom(i32::from(is_roomy && !legend.is_empty()));
        // Rows can scroll and text cannot, so the text has the first claim.
        let room = area.h - rows::height(screen).min(3);
        let text = lines::squeeze(panel_text(screen, area.w - 2, palette), room, Pen::new(palette.muted));
        // A long list stays put while the text above it changes with the selection.
        let least = if rows::height(screen) > area.h { area.h / 4 } else { 0 };
        lines::draw(grid, &text, area.take_top(least.max(text.len() as i32)).inset(1, 0));
        area.take_top(i32::from(!text.is_empty() && area.h > rows::height(screen)));
        rows::draw(grid, screen, area, self.first, palette);
    }

    fn text(&self, grid: &mut Grid, text: Vec<Line>, area: Area) {
        lines::draw(grid, &lines::squeeze(text, area.h, Pen::new(self.palette.muted)), area);
    }
}

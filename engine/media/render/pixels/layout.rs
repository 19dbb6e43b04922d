//! Shares the window among the boards and what stands beside them, so that nothing covers a well.

use crate::media::scene::screen::{Place, Screen};
use crate::media::scene::{BoardView, Rect, Scene, Spot};

/// Where each part of a scene goes, in pixels. A part that the scene lacks has an empty area.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    /// The size of ordinary text in this window. Every other measure of a menu should follow it.
    pub em: f32,
    /// All the room that the boards have, or a page.
    pub stage: Rect,
    pub boards: Vec<Placement>,
    /// For the screens at [`Place::Side`]: a column, or a row under the boards in a tall window.
    pub side: Rect,
    /// For a screen at [`Place::Foot`]. One with no title is only a caption.
    pub foot: Rect,
    pub panel: Rect,
    pub notices: Rect,
    /// Notices hang from the top left of their area. Otherwise they rise from its bottom right.
    pub notices_hang: bool,
}

/// How board units become pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Placement {
    /// The pixel at the board's (0, 0).
    pub origin: Spot,
    /// A cell's side: whole pixels, unless it is under one or [`Self::scaled`].
    pub cell: f32,
}

impl Placement {
    pub fn spot(self, spot: Spot) -> Spot {
        Spot::new(self.origin.x + spot.x * self.cell, self.origin.y - spot.y * self.cell)
    }

    /// With smaller cells, and `pivot` where it was.
    pub fn scaled(self, pivot: Spot, scale: f32) -> Self {
        let origin = self.spot(Spot::new(pivot.x * (1.0 - scale), pivot.y * (1.0 - scale)));
        Self { origin, cell: self.cell * scale }
    }

    pub fn area(self, area: Rect) -> Rect {
        Rect::around(self.spot(area.center()), area.w * self.cell, area.h * self.cell)
    }
}

impl Layout {
    pub fn of(scene: &Scene, width: usize, height: usize) -> Self {
        let window = Rect::new(0.0, 0.0, width as f32, height as f32);
        let em = (window.h / 42.0).min(window.w / 46.0).round().max(12.0);
        let mut layout = Self { em, stage: window, ..Self::default() };
        let has = |place| scene.screens.iter().any(|screen| screen.place == place);
        if let Some(foot) = scene.screens.iter().rfind(|screen| screen.place == Place::Foot) {
            layout.foot = take_bottom(&mut layout.stage, (foot_ems(foot) * em).min(window.h / 3.0));
        }
        layout.place_side(has(Place::Side), scene.panel.is_some());
        layout.boards = place_boards(&scene.boards, layout.stage);
        layout.place_notices(scene);
        layout
    }

    /// Beside or above the boards if there is room. If not, over the hold, which is missed the least.
    fn place_notices(&mut self, scene: &Scene) {
        let (em, stage) = (self.em, self.stage);
        let widest = stage.w.min(22.0 * em);
        let Some((view, at)) = scene.boards.first().zip(self.boards.first()) else {
            return self.notices = Rect { x: stage.end().x - widest, w: widest, ..stage }.inset(em / 2.0);
        };
        let Rect { x: beside, y: above, .. } = at.area(view.bounds);
        let left_of_well = at.area(view.well.inset(-0.4)).x.clamp(0.0, widest);
        let wells = scene.boards.iter().zip(&self.boards).map(|(view, at)| at.area(view.well).y);
        let band = (stage.w.min(44.0 * em), wells.fold(stage.h, f32::min));
        let (w, h) = match () {
            () if beside >= 14.0 * em => (beside.min(widest), stage.h),
            () if above >= 3.5 * em => band,
            // The panel leaves only a sliver beside the well, so they lie over its rows, above its output.
            () if self.panel.h > 12.0 * em => {
                return self.notices = Rect { h: 0.7 * self.panel.h, ..self.panel }.inset(em);
            }
            () if left_of_well < 10.0 * em && band.1 >= 5.0 * em => band,
            () => (left_of_well, stage.h),
        };
        let top = if scene.corner.is_some() { 1.2 * em } else { 0.0 };
        (self.notices, self.notices_hang) = (Rect::new(0.0, top, w, h - top).inset(em / 2.0), true);
    }

    fn place_side(&mut self, has_screens: bool, has_panel: bool) {
        if !has_screens && !has_panel {
            return;
        }
        let Rect { w, h, .. } = self.stage;
        let is_tall = h > 1.1 * w;
        self.side = if is_tall {
            take_bottom(&mut self.stage, (22.0 * self.em).min(h * 0.42))
        } else {
            take_right(&mut self.stage, ((if has_panel { 25.0 } else { 22.0 }) * self.em).min(w * 0.45))
        };
        if has_panel {
            let (Rect { w, h, .. }, share) = (self.side, if has_screens { 0.5 } else { 1.0 });
            self.panel = if is_tall {
                take_right(&mut self.side, w * share)
            } else {
                take_bottom(&mut self.side, h * share)
            };
        }
    }
}

fn take_bottom(area: &mut Rect, height: f32) -> Rect {
    area.h -= height.round();
    Rect::new(area.x, area.end().y, area.w, height.round())
}

fn take_right(area: &mut Rect, width: f32) -> Rect {
    area.w -= width.round();
    Rect::new(area.end().x, area.y, width.round(), area.h)
}

/// Side by side at one scale, as large as fits, with the spare width shared out.
fn place_boards(boards: &[BoardView], stage: Rect) -> Vec<Placement> {
    let wide: f32 = boards.iter().map(|view| view.bounds.w).sum();
    let tall = boards.iter().map(|view| view.bounds.h).fold(1.0, f32::max);
    let exact = (stage.w / wide.max(1.0)).min(stage.h / tall);
    let cell = if exact >= 1.0 { exact.floor() } else { exact };
    let gap = (stage.w - wide * cell) / (boards.len() + 1) as f32;
    let mut left = stage.x + gap;
    let place = |view: &BoardView| {
        let origin = Spot::new(left - view.bounds.x * cell, stage.center().y + view.bounds.center().y * cell);
        left += view.bounds.w * cell + gap;
        Placement { origin: Spot::new(origin.x.round(), origin.y.round()), cell }
    };
    boards.iter().map(place).collect()
}

/// Room for a caption, or for a title with a line of details and up to two of keys.
fn foot_ems(foot: &Screen) -> f32 {
    const KEYS_ON_A_LINE: usize = 4;
    let lines = usize::from(!foot.detail.is_empty()) + foot.legend.len().div_ceil(KEYS_ON_A_LINE).min(2);
    if foot.title.is_empty() { 3.2 } else { 2.8 + 1.4 * lines as f32 }
}

//! Shares the terminal among the boards and what stands beside them, so that nothing covers a well.

use super::grid::Area;
use super::{cards, compact, screen};
use crate::media::scene::screen::Place;
use crate::media::scene::{BoardView, Item, Rect, Scene, Spot};

/// The least that any screen needs.
const SMALLEST: (i32, i32) = (32, 10);
/// The least and the most columns for the panels beside the boards.
const SIDE: (i32, i32) = (30, 52);
/// The least columns for a scene's panel, whose rows cannot wrap.
const PANEL: i32 = 38;
/// The board units that a trimmed board keeps right of its well: enough for the queue.
const TRIMMED: f32 = 5.5;
const NOTICE_WIDTH: i32 = 48;
/// Keeps a stray coordinate from overflowing.
const FAR: f32 = 1e6;

/// How large a cell of the board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    /// Two characters.
    #[default]
    Full,
    /// Half a character.
    Half,
    /// One dot of a Braille character.
    Braille,
}

impl Scale {
    /// In columns and rows.
    pub(super) fn cell(self) -> (f32, f32) {
        match self {
            Self::Full => (2.0, 1.0),
            Self::Half => (1.0, 0.5),
            Self::Braille => (0.5, 0.25),
        }
    }
}

/// How much of what surrounds a board is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Whole,
    /// Without what stands far to the right, such as the key legend.
    Trimmed,
    /// Trimmed, and rearranged into two narrow columns.
    Compact,
}

/// How board units become columns and rows.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub scale: Scale,
    pub form: Form,
    /// All that this board may draw on.
    pub area: Area,
    /// The board's visible cells.
    pub well: Area,
    /// Where the well's bottom-left corner is, in board units.
    corner: Spot,
    /// Text and previews right of this are left out.
    right_end: f32,
}

impl Placement {
    pub fn shows(&self, item: &Item) -> bool {
        compact::anchor(item).is_none_or(|at| at.x <= self.right_end)
    }

    /// In columns and rows, not yet rounded.
    pub fn spot(&self, spot: Spot) -> Spot {
        let (wide, high) = self.scale.cell();
        let x = self.well.x as f32 + (spot.x - self.corner.x) * wide;
        let y = self.well.bottom() as f32 - (spot.y - self.corner.y) * high;
        Spot::new(x.clamp(-FAR, FAR), y.clamp(-FAR, FAR))
    }

    /// The characters that a rectangle covers for the most part.
    pub fn cover(&self, rect: Rect) -> Area {
        let (low, high) = (self.spot(Spot::new(rect.x, rect.y)), self.spot(rect.end()));
        let [left, top, right, bottom] =
            [low.x, high.y, high.x, low.y].map(|edge| (edge + 0.5).floor() as i32);
        Area::new(left, top, right - left, bottom - top)
    }
}

#[derive(Debug, Default)]
pub struct Layout {
    pub boards: Vec<Placement>,
    /// For each of the scene's screens. A strip becomes a panel where it would shrink the boards.
    pub screens: Vec<(Place, Area)>,
    pub panel: Area,
    /// Notices rise from the bottom right of this.
    pub notices: Area,
}

impl Layout {
    /// Fails with the columns and rows that the scene needs.
    pub fn of(scene: &Scene, whole: Area, largest: Scale) -> Result<Self, (i32, i32)> {
        if whole.w < SMALLEST.0 || whole.h < SMALLEST.1 {
            return Err(SMALLEST);
        }
        let mut layout = Self {
            screens: scene.screens.iter().map(|screen| (screen.place, whole)).collect(),
            ..Self::default()
        };
        let page = scene.screens.iter().rfind(|screen| matches!(screen.place, Place::Page | Place::Front));
        let boards = if page.is_some() { &[] } else { &scene.boards[..] };
        let mut stage = whole;
        layout.place_strips(scene, boards, &mut stage, largest);
        let has_side = layout.has(Place::Side) || scene.panel.is_some();
        let reserved = if scene.panel.is_some() { PANEL } else { SIDE.0 * i32::from(has_side) };
        let fit = Fit::best(boards, stage.w - reserved, stage.h, largest);
        let (columns, rows) = fit.unwrap_or(Fit::SMALLEST).size(boards);
        // With no room for both, a panel matters more than the boards: it may hold the way out.
        if fit.is_none() && !has_side {
            return Err((columns.max(SMALLEST.0), (rows + whole.h - stage.h).max(SMALLEST.1)));
        }
        if has_side {
            // Compact boards are measured at their narrowest, and can use a little more.
            let slack = |fit: Fit| if fit.form == Form::Compact { 6 * boards.len() as i32 } else { 0 };
            let width = fit.map_or(stage.w, |fit| (stage.w - columns - slack(fit)).clamp(reserved, SIDE.1));
            stage = stage.middle(columns + width + 8, stage.h.min(rows.max(36)));
            layout.place_side(scene, stage.take_right(width));
        }
        layout.boards = fit.map(|fit| fit.place(boards, stage)).unwrap_or_default();
        if !has_side {
            let room = page.map_or(stage, |page| screen::above_legend(page, whole, &scene.palette));
            layout.notices = layout.room_for_notices(room);
        }
        Ok(layout)
    }

    fn has(&self, place: Place) -> bool {
        self.screens.iter().any(|screen| screen.0 == place)
    }

    fn place_strips(&mut self, scene: &Scene, boards: &[BoardView], stage: &mut Area, largest: Scale) {
        let scale = |w, h| Fit::best(boards, w, h, largest).map_or(u8::MAX, |fit| fit.scale as u8);
        for (screen, (place, area)) in scene.screens.iter().zip(&mut self.screens) {
            if *place == Place::Foot {
                let width = stage.w.min(104);
                let rows = screen::strip(screen, width, &scene.palette).len() as i32;
                if scale(stage.w - SIDE.0, stage.h) < scale(stage.w, stage.h - rows) {
                    *place = Place::Side;
                } else {
                    *area = stage.take_bottom(rows).middle(width, rows);
                }
            }
        }
    }

    /// From the top: the screens, the panel, the notices.
    fn place_side(&mut self, scene: &Scene, mut side: Area) {
        let width = side.w;
        let height = |(screen, (place, _)): (_, &(Place, Area))| match place {
            Place::Side => screen::panel_height(screen, width, &scene.palette),
            _ => 0,
        };
        let mut heights: Vec<i32> = scene.screens.iter().zip(&self.screens).map(height).collect();
        let notices: usize =
            scene.notices.iter().map(|notice| cards::notice_lines(notice, width, &scene.palette).len()).sum();
        let for_panel = if scene.panel.is_some() { side.h / 3 } else { 0 };
        let spare = side.h - for_panel - heights.iter().sum::<i32>();
        self.notices = side.take_bottom((notices as i32).min(spare.clamp(2, 8)));
        for _ in side.h - for_panel..heights.iter().sum() {
            heights.iter_mut().max().into_iter().for_each(|tallest| *tallest -= 1);
        }
        if scene.panel.is_none() {
            let centered = (side.h + self.notices.h - heights.iter().sum::<i32>()) / 2;
            side.take_top(centered.min(side.h - heights.iter().sum::<i32>()));
        }
        for ((_, area), height) in
            self.screens.iter_mut().zip(heights).filter(|((place, _), _)| *place == Place::Side)
        {
            *area = side.take_top(height);
        }
        self.panel = side;
    }

    /// Right of the last well, or else under the boards, or else on the top row.
    fn room_for_notices(&self, mut stage: Area) -> Area {
        let Some(last) = self.boards.last() else { return stage.take_right(NOTICE_WIDTH) };
        let (beside, below) =
            (stage.right() - last.well.right() - 2, stage.bottom() - last.well.bottom() - 1);
        match (beside, below) {
            (20.., _) => stage.take_right(beside.min(NOTICE_WIDTH)),
            (_, 1..) => stage.take_bottom(below),
            _ => stage.take_top(1),
        }
    }
}

/// One way to show the boards.
#[derive(Clone, Copy)]
struct Fit {
    scale: Scale,
    form: Form,
}

impl Fit {
    const SMALLEST: Self = Self { scale: Scale::Braille, form: Form::Compact };

    fn best(boards: &[BoardView], columns: i32, rows: i32, largest: Scale) -> Option<Self> {
        let ways = [Form::Whole, Form::Trimmed, Form::Compact].map(|form| Self { scale: Scale::Full, form });
        ways.into_iter().chain([Self { scale: Scale::Half, ..Self::SMALLEST }, Self::SMALLEST]).find(|fit| {
            let size = fit.size(boards);
            fit.scale >= largest && size.0 <= columns && size.1 <= rows
        })
    }

    /// The least columns and rows for all the boards.
    fn size(self, boards: &[BoardView]) -> (i32, i32) {
        let sizes = boards.iter().map(|view| self.measure(view).0);
        sizes.fold((0, 0), |(columns, rows), size| (columns + size.w, rows.max(size.h)))
    }

    /// The room that a board needs, and its well's place in that.
    fn measure(self, view: &BoardView) -> (Area, Area) {
        let (wide, high) = self.scale.cell();
        let count = |length: f32| (length.clamp(-FAR, FAR) - 0.01).ceil() as i32;
        let (well, bounds) = (view.well, view.bounds);
        let (w, h) = (count(well.w * wide), count(well.h * high));
        if self.form == Form::Compact {
            let [left, top, right, bottom] = compact::margins(self.scale);
            return (Area::new(0, 0, left + w + right, top + h + bottom), Area::new(left, top, w, h));
        }
        let (left, top) = (count((well.x - bounds.x) * wide), count(bounds.end().y - well.end().y));
        let width = count((bounds.end().x.min(self.right_end(view)) - bounds.x) * wide);
        (Area::new(0, 0, width, count(bounds.h)), Area::new(left, top, w, h))
    }

    fn right_end(self, view: &BoardView) -> f32 {
        if self.form == Form::Whole { f32::INFINITY } else { view.well.end().x + TRIMMED }
    }

    fn place(self, boards: &[BoardView], stage: Area) -> Vec<Placement> {
        let (columns, rows) = self.size(boards);
        let margin = (stage.w - columns) / boards.len().max(1) as i32;
        // Spare rows go above a compact board first, where its pieces appear.
        let top = stage.y
            + (stage.h - rows + if self.form == Form::Compact { 2 } else { 0 }).min(2 * (stage.h - rows)) / 2;
        let mut left = stage.x;
        let place = |view: &BoardView| {
            let (room, well) = self.measure(view);
            let area = Area::new(left, stage.y, room.w + margin, stage.h);
            let well = Area { x: left + margin / 2 + well.x, y: top + rows - room.h + well.y, ..well };
            left = area.right();
            Placement {
                scale: self.scale,
                form: self.form,
                right_end: self.right_end(view),
                area,
                well,
                corner: Spot::new(view.well.x, view.well.y),
            }
        };
        boards.iter().map(place).collect()
    }
}

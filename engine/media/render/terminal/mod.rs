//! Turns a scene into a grid of characters, and that into the fewest bytes for a terminal.

mod blocks;
mod board;
mod cards;
mod colors;
mod compact;
mod glyphs;
mod grid;
mod layout;
mod lines;
mod logo;
mod output;
mod rows;
mod screen;

pub use colors::Depth;
pub use glyphs::Glyphs;
use grid::{Area, Grid};
pub use layout::Scale;
use layout::{Form, Layout};
use output::Output;

use crate::media::scene::screen::{Place, Target};
use crate::media::scene::{Scene, Spot};

/// How scenes are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub glyphs: Glyphs,
    pub depth: Depth,
    /// The largest scale for boards. A smaller one is used if they would not fit.
    pub scale: Scale,
}

/// Remembers what the terminal shows, so that it can send only what has changed.
#[derive(Default)]
pub struct Typist {
    output: Output,
    /// By a screen's place in the scene: its title, and the first of its rows that is shown.
    scrolls: Vec<(String, usize)>,
    targets: Vec<(Area, usize, Target)>,
    scale: Scale,
}

impl Typist {
    /// The bytes that turn the last frame into this one: none if they look the same.
    pub fn frame(&mut self, scene: &Scene, style: Style, (columns, rows): (u16, u16)) -> String {
        let mut grid = Grid::new(columns, rows, scene.background.unwrap_or(scene.palette.background));
        self.targets.clear();
        match Layout::of(scene, grid.area(), style.scale) {
            Ok(layout) => self.compose(&mut grid, scene, &layout),
            Err(least) => cards::too_small(&mut grid, least, &scene.palette),
        }
        self.output.changes(&grid, style, &scene.palette)
    }

    /// Makes the next frame a whole one, for when something else may have drawn.
    pub fn forget(&mut self) {
        self.output = Output::default();
    }

    /// What the last frame has at this character, and in which of its screens.
    pub fn target(&self, column: u16, row: u16) -> Option<(usize, Target)> {
        let (x, y) = (i32::from(column), i32::from(row));
        let &(area, screen, target) = self.targets.iter().rfind(|(area, ..)| area.contains(x, y))?;
        let along = (x - area.x) as f32 / (area.w - 1).max(1) as f32;
        Some((screen, if let Target::Timeline(_) = target { Target::Timeline(along) } else { target }))
    }

    /// A character's place, measured in cells of the board.
    pub fn in_cells(&self, column: u16, row: u16) -> Spot {
        let (wide, high) = self.scale.cell();
        Spot::new(f32::from(column) / wide, f32::from(row) / high)
    }

    fn compose(&mut self, grid: &mut Grid, scene: &Scene, layout: &Layout) {
        for (view, placement) in scene.boards.iter().zip(&layout.boards) {
            self.scale = placement.scale;
            if placement.form == Form::Compact {
                compact::draw(grid, view, placement, &scene.palette);
            } else {
                board::draw(grid, view, placement);
            }
        }
        self.scrolls.resize_with(scene.screens.len(), Default::default);
        for (index, (screen, &(place, area))) in scene.screens.iter().zip(&layout.screens).enumerate() {
            let (title, first) = &mut self.scrolls[index];
            if *title != screen.title {
                (*title, *first) = (screen.title.clone(), 0);
            }
            if matches!(place, Place::Page | Place::Front) {
                self.targets.clear();
            }
            screen::draw(grid, screen, place, area, first, &scene.palette);
            self.targets.extend(grid.targets.drain(..).map(|(area, target)| (area, index, target)));
        }
        cards::draw(grid, scene, layout);
    }
}

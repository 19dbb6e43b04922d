//! The small pictures on the workshop's buttons.

use std::f32::consts::PI;

use super::drawing::Drawing;
use super::theme;
use crate::media::scene::{Color, Rect, Spot};

/// Icons are designed on a square of this many units.
const GRID: f32 = 20.0;
const STROKE: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Flag,
    Play,
    Pause,
    Robot,
    Rewind,
    Undo,
    Redo,
    Blocks,
    Code,
    Share,
    Help,
    Close,
    File,
    Down,
    Up,
}

impl Icon {
    /// `area` is a square.
    pub fn draw(self, drawing: &mut Drawing, area: Rect, color: Color) {
        let mut pen = IconPen { drawing, area, color };
        match self {
            Self::Flag => pen.flag(),
            Self::Play => pen.shape(&[(5.0, 3.0), (17.0, 10.0), (5.0, 17.0)]),
            Self::Pause => {
                pen.block(4.5, 3.5, 4.0, 13.0);
                pen.block(11.5, 3.5, 4.0, 13.0);
            }
            Self::Robot => pen.robot(),
            Self::Rewind => {
                pen.shape(&[(10.0, 4.0), (10.0, 16.0), (1.5, 10.0)]);
                pen.shape(&[(18.0, 4.0), (18.0, 16.0), (9.5, 10.0)]);
            }
            Self::Undo => pen.turning_arrow(|x| x),
            Self::Redo => pen.turning_arrow(|x| GRID - x),
            Self::Blocks => {
                pen.block(2.0, 3.0, 16.0, 6.0);
                pen.block(5.0, 7.0, 4.0, 4.0);
                pen.block(2.0, 12.0, 12.0, 6.0);
            }
            Self::Code => {
                pen.stroke(&[(7.0, 5.0), (2.0, 10.0), (7.0, 15.0)]);
                pen.stroke(&[(13.0, 5.0), (18.0, 10.0), (13.0, 15.0)]);
            }
            Self::Share => {
                pen.stroke(&[(3.5, 11.0), (3.5, 17.0), (16.5, 17.0), (16.5, 11.0)]);
                pen.stroke(&[(10.0, 12.5), (10.0, 6.0)]);
                pen.shape(&[(10.0, 1.5), (15.0, 7.5), (5.0, 7.5)]);
            }
            Self::Help => {
                pen.stroke(
                    &[arc((10.0, 6.5), 4.0, -PI, PI / 3.0), vec![(10.0, 11.5), (10.0, 13.0)]].concat(),
                );
                pen.block(8.6, 15.4, 2.8, 2.8);
            }
            Self::Close => {
                pen.stroke(&[(5.0, 5.0), (15.0, 15.0)]);
                pen.stroke(&[(15.0, 5.0), (5.0, 15.0)]);
            }
            Self::File => {
                pen.block(2.0, 4.0, 7.0, 5.0);
                pen.block(2.0, 6.0, 16.0, 11.0);
            }
            Self::Down => pen.stroke(&[(5.5, 8.0), (10.0, 12.5), (14.5, 8.0)]),
            Self::Up => pen.stroke(&[(5.5, 12.5), (10.0, 8.0), (14.5, 12.5)]),
        }
    }
}

type GridPoint = (f32, f32);

/// Draws in an icon's own units.
struct IconPen<'a> {
    drawing: &'a mut Drawing,
    area: Rect,
    color: Color,
}

impl IconPen<'_> {
    fn unit(&self) -> f32 {
        self.area.w / GRID
    }

    fn spot(&self, (x, y): GridPoint) -> Spot {
        Spot::new(self.area.x + x * self.unit(), self.area.y + y * self.unit())
    }

    fn rect(&self, x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect::enclosing(&[self.spot((x, y)), self.spot((x + w, y + h))])
    }

    fn block(&mut self, x: f32, y: f32, w: f32, h: f32) {
        self.drawing.fill(self.rect(x, y, w, h), 1.4 * self.unit(), self.color);
    }

    fn shape(&mut self, corners: &[GridPoint]) {
        self.drawing.polygon(corners.iter().map(|corner| self.spot(*corner)).collect(), self.color);
    }

    fn stroke(&mut self, points: &[GridPoint]) {
        for pair in points.windows(2) {
            self.drawing.line(self.spot(pair[0]), self.spot(pair[1]), STROKE * self.unit(), self.color);
        }
    }

    /// It is green on any button, as in Scratch.
    fn flag(&mut self) {
        self.color = theme::GO;
        let wave = |step: i32, top: f32| {
            let along = step as f32 / 10.0;
            (3.5 + 15.0 * along, top - 1.4 * (along * 2.0 * PI).sin())
        };
        let upper = (0..=10).map(|step| wave(step, 3.0));
        let lower = (0..=10).rev().map(|step| wave(step, 12.5));
        self.shape(&upper.chain(lower).collect::<Vec<_>>());
        self.stroke(&[(3.0, 2.0), (3.0, 19.0)]);
    }

    fn robot(&mut self) {
        let head = self.rect(2.0, 6.0, 16.0, 12.0);
        self.drawing.outline(head, 3.5 * self.unit(), 1.8 * self.unit(), self.color);
        self.stroke(&[(10.0, 3.0), (10.0, 6.0)]);
        self.block(8.4, 1.0, 3.2, 3.2);
        self.block(5.8, 10.0, 2.8, 3.6);
        self.block(11.4, 10.0, 2.8, 3.6);
    }

    fn turning_arrow(&mut self, mirror: fn(f32) -> f32) {
        let mirrored =
            |points: &[GridPoint]| points.iter().map(|(x, y)| (mirror(*x), *y)).collect::<Vec<_>>();
        let shaft = [vec![(6.0, 7.0)], arc((12.0, 11.5), 4.5, -PI / 2.0, PI / 2.0), vec![(7.0, 16.0)]];
        self.stroke(&mirrored(&shaft.concat()));
        self.shape(&mirrored(&[(1.5, 7.0), (7.5, 2.0), (7.5, 12.0)]));
    }
}

/// Angles run clockwise from the right.
fn arc((x, y): GridPoint, radius: f32, from: f32, to: f32) -> Vec<GridPoint> {
    const PIECES: u8 = 8;
    let angles = (0..=PIECES).map(|piece| from + (to - from) * f32::from(piece) / f32::from(PIECES));
    angles.map(|angle| (x + radius * angle.cos(), y + radius * angle.sin())).collect()
}

//! Floods a board with a piece's positions, a row at a time.
//!
//! Falling and sliding reach nearly everything. Turns are then tried backwards, only into the few
//! positions that are left.

use std::cell::Cell;

use super::room::{NOWHERE, Planes, Room};
use super::rows::{bits, shifted};
use super::{Mover, Placement, Spot};
use crate::game::{Button, Facing, Point};

/// A search stops with what it has after this many steps. Only a maze built for the purpose, under
/// thousands of kicks, comes near it.
const MOST_WORK: u64 = 50_000_000;

/// Memory that searches reuse.
pub struct Scratch {
    free: Planes,
    standing: Planes,
    landed: Planes,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { free: NOWHERE, standing: NOWHERE, landed: NOWHERE }
    }
}

/// Where a piece can go on one board.
pub struct Reach<'a> {
    room: Room<'a>,
    /// The positions from which the player can make a move, up to row `top`.
    standing: &'a mut Planes,
    /// The positions in which the piece can lock, up to the sky.
    landed: &'a mut Planes,
    top: i32,
    /// Whether the piece can be anywhere above `top`, as opposed to nowhere.
    is_sky_open: bool,
    work: Cell<u64>,
}

impl Mover {
    pub fn reach<'a>(&'a self, rows: &'a [u64], scratch: &'a mut Scratch) -> Reach<'a> {
        let room = Room::new(self, rows, &mut scratch.free);
        let is_sky_open = self.open_sky.is_some_and(|highest_stack| room.sky <= highest_stack + 1);
        let (top, work) = (room.sky, Cell::new((room.sky as usize * self.forms[0].cells.len()) as u64));
        let (standing, landed) = (&mut scratch.standing, &mut scratch.landed);
        let mut reach = Reach { room, standing, landed, top, is_sky_open, work };
        let mut is_unfinished = if is_sky_open { reach.pour() } else { reach.begin() };
        while is_unfinished && reach.work() < MOST_WORK {
            is_unfinished = Facing::ALL.into_iter().fold(false, |grew, facing| reach.sweep(facing) | grew);
        }
        reach
    }
}

impl Reach<'_> {
    /// How many placements there are.
    pub fn count(&self) -> u64 {
        let mut count = 0;
        self.each_row(|_, _, corners| count += u64::from(corners.count_ones()));
        count
    }

    /// Visits each placement, in an order that depends only on the board and the piece.
    #[inline]
    pub fn each(&self, mut visit: impl FnMut(Spot)) {
        self.each_row(|facing, y, corners| {
            bits(corners).for_each(|column| visit(Spot { corner: Point::new(column + 1, y), facing }));
        });
    }

    /// Every placement, sorted by column, row and facing.
    pub fn placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.each(|spot| placements.push(Placement { spot, ends_in_turn: self.ends_in_turn(spot) }));
        placements.sort();
        placements
    }

    /// Whether a turn can put the piece on those cells.
    pub fn ends_in_turn(&self, spot: Spot) -> bool {
        let mut twins = Facing::ALL
            .into_iter()
            .filter(|&facing| self.room.mover.same_cells(spot, Spot { facing, ..spot }));
        twins.any(|facing| self.turned_into(spot.bit(), spot.corner.y, facing) != 0)
    }

    /// Steps taken so far, each about as costly as a Lua instruction.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    #[inline]
    fn each_row(&self, mut visit: impl FnMut(Facing, i32, u64)) {
        let twins = self.room.mover.forms.each_ref().map(|form| form.twin);
        for y in 1..=self.room.sky {
            let mut seen = [0; 4];
            for facing in Facing::ALL {
                let (landed, seen) =
                    (self.landed[facing as usize][y as usize], &mut seen[twins[facing as usize] as usize]);
                visit(facing, y, landed & !*seen);
                *seen |= landed;
            }
        }
    }

    /// Lets every facing fall and slide from the open sky. Returns whether any position is left.
    #[inline]
    fn pour(&mut self) -> bool {
        let mut left_out = 0;
        for facing in Facing::ALL {
            let (index, twin) = (facing as usize, self.room.mover.form(facing).twin as usize);
            let (mut here, mut free) = (!0, self.room.free(facing, self.top));
            for y in (1..=self.top).rev() {
                let row = y as usize;
                if twin != index {
                    self.standing[index][row] = self.standing[twin][row];
                    self.landed[index][row] = self.landed[twin][row];
                    continue;
                }
                here &= free;
                while let more @ 1.. = (here << 1 | here >> 1) & free & !here {
                    here |= more;
                }
                left_out |= free & !here;
                free = self.room.free(facing, y - 1);
                (self.standing[index][row], self.landed[index][row]) = (here, here & !free);
            }
        }
        left_out != 0
    }

    /// Starts from nothing. Returns whether the piece fits where it starts.
    fn begin(&mut self) -> bool {
        let start = self.room.mover.start;
        let fits = self.room.fits(start) && start.corner.y >= 1;
        *self.standing = NOWHERE;
        self.landed.iter_mut().for_each(|plane| plane[..=self.room.sky as usize].fill(0));
        self.top = if fits { start.corner.y } else { 0 };
        fits
    }

    /// Extends one facing's positions from the top down. Returns whether it found any.
    fn sweep(&mut self, facing: Facing) -> bool {
        let mover = self.room.mover;
        let (controls, start) = (mover.controls, mover.start);
        let is_instant = controls.has_instant_gravity();
        let (can_stop, can_land) = (controls.has(Button::Down), is_instant || controls.has(Button::Sonic));
        let highest = if self.is_sky_open { self.top } else { self.top + mover.rise };
        let (mut grew, mut falling) = (false, 0);
        for y in (1..=highest.min(mover.form(facing).highest)).rev() {
            let (free, before) = (self.room.free(facing, y), self.standing[facing as usize][y as usize]);
            let resting = free & !self.room.free(facing, y - 1);
            let steady = if is_instant { resting } else { free };
            let stopping = if can_stop {
                free
            } else if can_land {
                resting
            } else {
                0
            };
            let mut entered = if (start.facing, start.corner.y) == (facing, y) { start.bit() } else { 0 };
            let mut standing = before | falling & stopping | entered & steady;
            entered |= self.turned_into(free & !standing, y, facing);
            standing |= entered & steady;
            while let more @ 1.. = self.slid(standing, free) & !standing & !entered {
                entered |= more;
                standing |= more & steady;
            }
            let here = standing | entered | falling;
            falling = here & !resting;
            self.landed[facing as usize][y as usize] = here & resting;
            if standing != before {
                self.standing[facing as usize][y as usize] = standing;
                (grew, self.top) = (true, self.top.max(y));
            }
        }
        self.work.set(self.work() + 8 * highest as u64);
        grew
    }

    /// Where one sideways press takes the corners `from`.
    fn slid(&self, from: u64, free: u64) -> u64 {
        if from == free || from == 0 {
            return 0;
        }
        let (controls, step) = (self.room.mover.controls, self.room.mover.kind.step);
        let slide = |by: i32, single: Button, run: Button| {
            if controls.has(single) {
                return shifted(from, by) & free;
            }
            let (mut moving, mut stopped) = (if controls.has(run) && by != 0 { from } else { 0 }, 0);
            while moving != 0 {
                stopped |= moving & !shifted(free, -by);
                moving = shifted(moving, by) & free;
            }
            stopped
        };
        slide(-step, Button::Left, Button::WallLeft) | slide(step, Button::Right, Button::WallRight)
    }

    #[inline]
    fn standing(&self, facing: Facing, y: i32) -> u64 {
        match y {
            ..1 => 0,
            _ if y <= self.top => self.standing[facing as usize][y as usize],
            _ if self.is_sky_open => self.room.free(facing, y),
            _ => 0,
        }
    }

    /// Of the corners `wanted` in row `y`, those at which a turn from a known position ends.
    fn turned_into(&self, wanted: u64, y: i32, facing: Facing) -> u64 {
        if wanted == 0 {
            return 0;
        }
        let (mut found, mut work) = (0, 0);
        for turning in &self.room.mover.turnings[facing as usize] {
            for (index, kick) in turning.kicks.iter().enumerate() {
                let row = y - kick.by.y;
                let mut from = self.standing(turning.from, row) & shifted(wanted & !found, -kick.by.x);
                for earlier in &turning.kicks[..index] {
                    if from == 0 {
                        break;
                    }
                    from &= !self.room.kicked(from, row, earlier, facing);
                    work += 1 + 8 * earlier.unless.len();
                }
                if from != 0 {
                    found |= shifted(self.room.kicked(from, row, kick, facing), kick.by.x);
                }
                work += 1 + 8 * kick.unless.len();
            }
        }
        self.work.set(self.work() + work as u64);
        found
    }
}

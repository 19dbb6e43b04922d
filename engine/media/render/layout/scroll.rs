//! Which rows of a long list are in view.

use std::cell::Cell;

use super::{Area, Composer, DeviceMeasure, Widget};
use crate::media::scene::screen::Screen;

/// How many screens' positions are remembered.
const REMEMBERED: usize = 16;

/// How far the latest screens have scrolled, so that a list is where it was when the player
/// comes back to it.
#[derive(Default)]
pub struct ScrollPositions {
    /// The latest first.
    positions: Vec<ScrollPosition>,
    /// The row that the pointer last moved over.
    pub hovered_row: Cell<Option<usize>>,
}

#[derive(Default)]
struct ScrollPosition {
    /// A screen is known again by its title and its index in the scene.
    title: String,
    index: usize,
    first_row: usize,
    selected: Option<usize>,
}

impl ScrollPositions {
    /// The first row to show in a list with room for `room` rows. A list holds still when the
    /// pointer selects a row, or another row would slide under the pointer.
    pub fn first_row(&mut self, screen: &Screen, index: usize, room: usize) -> usize {
        let known = self.positions.iter().position(|old| old.title == screen.title && old.index == index);
        let old = known.map(|at| self.positions.remove(at)).unwrap_or_default();
        let needs_no_move = |row: usize| {
            let is_in_view = (old.first_row..old.first_row + room).contains(&row);
            is_in_view && (self.hovered_row.get() == Some(row) || old.selected == Some(row))
        };
        let followed = screen.selected.filter(|row| !needs_no_move(*row));
        let first_row = follow(old.first_row, room, screen.rows.len(), followed);
        let position =
            ScrollPosition { title: screen.title.clone(), index, first_row, selected: screen.selected };
        self.positions.insert(0, position);
        self.positions.truncate(REMEMBERED);
        first_row
    }
}

/// Moves from `first` only as far as it must to show the selected row with one row either side.
fn follow(first: usize, room: usize, rows: usize, selected: Option<usize>) -> usize {
    let margin = usize::from(room > 2);
    let first = selected.map_or(first, |row| {
        first.min(row.saturating_sub(margin)).max((row + margin + 1).saturating_sub(room.max(1)))
    });
    first.min(rows.saturating_sub(room))
}

/// A bar just right of `list`, unless all its rows are in view.
pub fn bar(out: &mut Composer<impl DeviceMeasure>, list: Area, first: usize, room: usize, rows: usize) {
    if rows <= room {
        return;
    }
    let track = Area::new(list.right(), list.y, 1, list.h);
    let length = (track.h as usize * room / rows) as i32;
    let length = length.max(out.sizes.shortest_scroll_thumb).min(track.h);
    let top = ((track.h - length) as usize * first).div_ceil(rows - room);
    out.add(Widget::ScrollBar { thumb: track.lowered(top as i32).with_height(length) }, track);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_scrolls_no_further_than_it_must() {
        assert_eq!(follow(0, 5, 20, Some(3)), 0);
        assert_eq!(follow(0, 5, 20, Some(4)), 1);
        assert_eq!(follow(10, 5, 20, Some(10)), 9);
        assert_eq!(follow(0, 5, 20, Some(19)), 15);
        assert_eq!(follow(7, 5, 3, None), 0);
    }
}

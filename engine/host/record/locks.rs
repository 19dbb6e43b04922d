//! Where in a record each seat locked its pieces.

use std::rc::Rc;

use super::Position;
use crate::host::play::Match;

/// The position just after each lock, by seat. Copies share their storage, so that an undo
/// costs no more in a long game than in a short one.
#[derive(Clone, Default)]
pub(super) struct LockPositions(Rc<Vec<Vec<Position>>>);

impl LockPositions {
    pub fn of(&self, seat: u8) -> &[Position] {
        self.0.get(usize::from(seat)).map_or(&[], Vec::as_slice)
    }

    /// A seat's locks up to and at `position`.
    pub fn until(&self, seat: u8, position: Position) -> &[Position] {
        let locks = self.of(seat);
        &locks[..locks.partition_point(|lock| *lock <= position)]
    }

    /// Notes any locks that `game` has made in the step that ended at `position`.
    pub fn update(&mut self, game: &Match, position: Position) {
        for (index, seat) in game.seats().iter().enumerate() {
            let pieces = seat.game().pieces as usize;
            if pieces != self.0.get(index).map_or(0, Vec::len) {
                let by_seat = Rc::make_mut(&mut self.0);
                by_seat.resize_with(game.seats().len(), Vec::new);
                by_seat[index].resize(pieces, position);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|locks| locks.capacity() * size_of::<Position>()).sum()
    }
}

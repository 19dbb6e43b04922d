//! Counts the ways to place a queue of pieces: a check of the search, and a measure of its speed.

use super::{Mover, SearchBuffers, rows};

/// How many sequences of placements the pieces have, in order, from the given board. Full rows
/// are removed after each.
pub fn perft(queue: &[Mover], board: &[u64]) -> u64 {
    let mut levels: Vec<DepthBuffers> = queue.iter().map(|_| DepthBuffers::default()).collect();
    count(queue, board, &mut levels)
}

#[derive(Default)]
struct DepthBuffers {
    scratch: SearchBuffers,
    next: Vec<u64>,
}

fn count(queue: &[Mover], board: &[u64], levels: &mut [DepthBuffers]) -> u64 {
    let ([mover, later @ ..], [DepthBuffers { scratch, next }, deeper @ ..]) = (queue, levels) else {
        return 1;
    };
    let reach = mover.reach(board, scratch);
    if later.is_empty() {
        return reach.count();
    }
    let full = rows::full(mover.size.width);
    let mut total = 0;
    reach.each(|spot| {
        next.clear();
        next.extend_from_slice(rows::trimmed(board));
        rows::stamp(next, mover.kind.shape(spot.facing), spot.corner);
        next.retain(|row| *row != full);
        total += count(later, next, deeper);
    });
    total
}

//! Scores a board: the weighted sum of its features.

use super::field::{Field, turn_rows};
use crate::host::game::Turn;
use crate::host::search::hints::Weights;
use crate::host::search::rows::Tally;

/// No more than this many ready rows count: taller towers wait too long for their piece.
const MOST_READY_ROWS: u32 = 4;

/// For a board that stays upright.
pub fn upright(rows: &[u64], field: &Field, weights: &Weights) -> f32 {
    let (full, width) = (field.full, field.size.width as u32);
    let (right_wall, mut tally) = (1 << (width - 1), Tally::default());
    let (mut covered, mut above, mut well, mut second_well) = (0, 0, 0, 0);
    let (mut holed_rows, mut ready_rows, mut wall_gaps, mut height) = (0, 0, 0, 0_u32);
    // The topmost three blocks of each column that are not yet known to cover a hole.
    let mut lids = [0_u64; 3];
    for (index, &row) in rows.iter().enumerate().rev() {
        let blocks = row & !field.turned_barriers.get(index).unwrap_or(&0);
        let holes = covered & !row;
        covered = covered & !row | blocks;
        height = height.max(if blocks == 0 { 0 } else { index as u32 + 1 });
        let (gaps, skyline) = (full & !row, covered | row);
        let is_ready = gaps.is_power_of_two() && holes == 0 && ready_rows < MOST_READY_ROWS;
        let counted = if is_ready { 0 } else { full };
        let walled = counted & !skyline & (skyline << 1 | 1) & (skyline >> 1 | right_wall);
        let third_well = walled & second_well;
        (second_well, well) = (walled & well, walled);
        let row_changes = (row ^ (row >> 1 | right_wall)) & counted;
        let bumps = (skyline ^ skyline >> 1) & counted >> 1;
        let [first, second, third] = lids.map(|lid| lid & holes);
        tally.add(
            [holes, row_changes, above & !row, bumps, well, third_well, blocks, first, second, third],
            width,
        );
        lids = [lids[0] | blocks, lids[1] | lids[0] & blocks, lids[2] | lids[1] & blocks]
            .map(|lid| lid & !holes);
        holed_rows += u32::from(holes != 0);
        ready_rows += u32::from(is_ready);
        wall_gaps += (gaps & counted & 1) as u32;
        above = row;
    }
    let w = weights;
    let over = |part: i32| height.saturating_sub((field.size.height * part / 4) as u32) as f32;
    // An empty row has two changes, so counting them only within the stack would punish height again.
    let edge_changes = wall_gaps as f32 - 2.0 * (rows.len() as u32 - ready_rows) as f32;
    weighed(
        &tally,
        [
            w.holes,
            w.row_changes,
            2.0 * w.column_changes,
            w.bumps,
            w.wells,
            w.deep_wells,
            w.blocks,
            w.cover,
            w.cover,
            w.cover,
        ],
    ) + w.row_changes * edge_changes
        + w.holed_rows * holed_rows as f32
        + w.ready_rows * ready_rows as f32
        + w.height * height as f32
        + w.upper_half * over(2)
        + w.upper_quarter * over(3)
}

/// For a board that turns, where every side will be the top. `spare` is memory to reuse.
pub fn turning(rows: &[u64], field: &Field, weights: &Weights, spare: &mut [Vec<u64>; 2]) -> f32 {
    let (full, size) = (field.full, field.size);
    let [blocks, barriers] = spare;
    barriers.clone_from(&field.turned_barriers);
    barriers.resize(size.height as usize, 0);
    blocks.clear();
    blocks.extend(barriers.iter().enumerate().map(|(y, barriers)| rows.get(y).unwrap_or(&0) & !barriers));
    let mut score = texture(blocks, barriers, full, weights) + lines(blocks, barriers, field, weights);
    if size.width == size.height {
        turn_rows(blocks, size, Turn::Cw);
        turn_rows(barriers, size, Turn::Cw);
        score += lines(blocks, barriers, field, weights);
    }
    score
}

/// How ragged the blocks are, from all four sides.
fn texture(blocks: &[u64], barriers: &[u64], full: u64, w: &Weights) -> f32 {
    let filled = |y: usize| blocks.get(y).map_or(0, |blocks| blocks | barriers[y]);
    let mut tally = Tally::default();
    for (y, &own) in blocks.iter().enumerate() {
        let (row, up, down) = (filled(y), filled(y + 1), filled(y.wrapping_sub(1)));
        let (gaps, left, right) = (full & !row, row << 1, row >> 1);
        let sealed = gaps & left & right & up & down;
        let nooks = gaps & (left & right & (up | down) | up & down & (left | right));
        let column_changes = if y + 1 < blocks.len() { row ^ up } else { 0 };
        tally.add([own, (row ^ right) & full >> 1, column_changes, sealed, nooks], full.count_ones());
    }
    weighed(&tally, [w.blocks, w.row_changes, w.column_changes, w.sealed, w.nooks])
}

/// The features of each row, as it lies now and upside down.
fn lines(blocks: &[u64], barriers: &[u64], field: &Field, w: &Weights) -> f32 {
    let (count, mut score) = (blocks.len(), 0.0);
    let (mut from_below, mut from_above) = (0, 0);
    for (y, mirrored) in (0..count).zip((0..count).rev()) {
        let (own, room) = (blocks[y].count_ones() as f32, (field.full & !barriers[y]).count_ones());
        if room > 0 && (field.zone.contains(&y) || field.zone.contains(&mirrored)) {
            let share = own / room as f32;
            let squared = share * share;
            score += w.fullness * squared + w.near_full * squared * squared * squared;
        }
        let inwards = y.min(mirrored) as f32 * 2.0 / count as f32;
        score += own * (w.crowding * inwards * inwards + if y.min(mirrored) == 0 { w.rim } else { 0.0 });
        let holes = |cover: u64, y: usize| (cover & !blocks[y] & !barriers[y]).count_ones();
        // Pieces come from outside an open board, and from the middle of a closed one.
        let (lower, upper) =
            if field.size.floor { (count / 2 - y.min(count / 2), count / 2 + y) } else { (y, mirrored) };
        if upper < count {
            score += w.holes * (holes(from_below, lower) + holes(from_above, upper)) as f32;
            from_below = from_below & !barriers[lower] | blocks[lower];
            from_above = from_above & !barriers[upper] | blocks[upper];
        }
    }
    score + w.shut_sides * (shut(blocks.iter(), field) + shut(blocks.iter().rev(), field))
}

/// How far a side of the box is shut to new pieces, from 0 to 1. Its rows come outermost first.
fn shut<'a>(blocks: impl Iterator<Item = &'a u64>, field: &Field) -> f32 {
    const DEPTH: usize = 3;
    let cover = |cover: &mut u64, row: &u64| {
        *cover |= row;
        Some(cover.count_ones())
    };
    let share =
        blocks.take(DEPTH).scan(0, cover).sum::<u32>() as f32 / (DEPTH as i32 * field.size.width) as f32;
    share * share
}

#[inline]
fn weighed<const N: usize>(tally: &Tally<N>, weights: [f32; N]) -> f32 {
    tally.totals().into_iter().zip(weights).map(|(count, weight)| count as f32 * weight).sum()
}

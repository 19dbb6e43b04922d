//! From pages to text.

use super::page::{CELLS, FumenPage};
use super::{DIGITS, UNCHANGED};

/// The flag on the first page that asks for the guideline's colours.
const GUIDELINE_COLORS: usize = 4;

/// Writes fields, pieces and flags. Comments are left out.
pub fn write(pages: &[FumenPage]) -> String {
    let mut digits = Vec::new();
    let mut before = FumenPage::default();
    // Where the count of the pages in a row with an unchanged field stands, while it can still grow.
    let mut open_count: Option<usize> = None;
    for (index, page) in pages.iter().enumerate() {
        match open_count.filter(|at| page.field == before.field && digits[*at] < DIGITS.len() - 1) {
            Some(at) => digits[at] += 1,
            None => {
                push_field(&mut digits, &before, page);
                open_count = (page.field == before.field).then_some(digits.len());
                digits.extend(open_count.map(|_| 0));
            }
        }
        push_number(&mut digits, action(page, index == 0), 3);
        before = page.next();
    }
    "v115@".chars().chain(digits.into_iter().map(|digit| DIGITS[digit].into())).collect()
}

fn push_number(digits: &mut Vec<usize>, number: usize, length: u32) {
    digits.extend((0..length).map(|power| number / DIGITS.len().pow(power) % DIGITS.len()));
}

fn push_field(digits: &mut Vec<usize>, before: &FumenPage, page: &FumenPage) {
    let change = |cell: usize| UNCHANGED + usize::from(page.field[cell]) - usize::from(before.field[cell]);
    let changes: Vec<_> = (0..CELLS).map(change).collect();
    for run in changes.chunk_by(usize::eq) {
        push_number(digits, run[0] * CELLS + run.len() - 1, 2);
    }
}

fn action(page: &FumenPage, is_first: bool) -> usize {
    let flags = usize::from(page.rise) | usize::from(page.mirror) << 1 | usize::from(!page.lock) << 4;
    let flags = if is_first { flags | GUIDELINE_COLORS } else { flags };
    let piece =
        page.piece.map_or(0, |piece| usize::from(piece.code) + 8 * piece.rotation + 32 * piece.position);
    piece + 32 * CELLS * flags
}

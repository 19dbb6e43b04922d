//! Puts statements into a mouth, and takes them out.

use std::ops::Range;

use super::draft::{Draft, weight};
use super::parcel::Parcel;
use super::refusal::{misfit, quote};
use super::sleep::{is_declaration, settle};
use super::unfold::{break_at, inner_margin};
use super::{EditRefusal, Gap};
use crate::tools::syntax::blocks::lines::{BREAKS, count_breaks, laid_out, line_break, line_end};
use crate::tools::syntax::blocks::site::{has_blank_line, has_hole, past_trailing_notes, space_at};
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Document, Mouth, Purpose, SLEEP_MARK};

/// What a top-level block is like, which decides whether a blank line parts it from the next.
#[derive(Clone, Copy, PartialEq)]
enum Bulk {
    Script,
    Line,
    Note,
    /// A statement that waits for a hat.
    Loose,
}

impl Bulk {
    fn of(block: &CodeBlock, lua: &str, is_asleep: bool) -> Self {
        match block.shape {
            BlockShape::Hat => Self::Script,
            _ if block.purpose == Purpose::HoldsReporter => Self::Script,
            _ if is_asleep => Self::Loose,
            BlockShape::Note => Self::Note,
            _ if lua.contains(BREAKS) => Self::Script,
            _ => Self::Line,
        }
    }

    fn in_file(document: &Document, block: &CodeBlock) -> Self {
        Self::of(block, &document.text()[block.range.clone()], block.is_asleep)
    }

    fn touches(self, below: Self) -> bool {
        self == Self::Note || (self == below && self != Self::Script)
    }
}

/// How many of the top-level blocks from `index` on make one loose stack.
pub fn loose_stack_length(document: &Document, index: usize) -> usize {
    let is_in_stack = |&at: &usize| {
        let is_parted = at > index && has_blank_line(document, document.top(), at);
        Bulk::in_file(document, &document.blocks()[at]) == Bulk::Loose && !is_parted
    };
    (index..document.blocks().len()).take_while(is_in_stack).count()
}

/// Returns the gap above the first of the new blocks.
pub fn insert(draft: &mut Draft, gap: Gap, parcels: &[Parcel]) -> Result<Gap, EditRefusal> {
    let index = past_trailing_notes(draft.document(), draft.mouth(gap)?, gap.index);
    let gap = break_at(draft, Gap { index, ..gap })?;
    let (document, mouth) = (draft.document(), draft.mouth(gap)?);
    let sleepers = sleepers(parcels, mouth);
    check_nothing_follows_a_return(parcels, &sleepers, mouth, index)?;
    let misplaced = parcels.iter().find(|it| !mouth.is_top() && !it.is_off && !it.block.fits(mouth));
    let warning = misplaced.map(|parcel| format!("{} It is switched off.", misfit(&parcel.block, mouth)));

    let (text, margin) = (document.text(), inner_margin(document.text(), mouth));
    let line_break = line_break(text);
    let (above, below) = breaks_round(document, mouth, index, parcels, &sleepers);
    let mut lua = String::new();
    for (number, (parcel, &sleeps)) in parcels.iter().zip(&sleepers).enumerate() {
        let margin = if sleeps { format!("{margin}{SLEEP_MARK} ") } else { margin.clone() };
        match parcel.breaks_before {
            _ if number == 0 => lua.extend([&*line_break.repeat(above), &margin]),
            0 => lua.push(' '),
            breaks => lua.extend([&*line_break.repeat(breaks), &margin]),
        }
        lua += &laid_out(&parcel.lua, &margin, line_break);
    }
    lua += &line_break.repeat(below);
    let space = space_at(mouth, index);
    let offset = if above == 0 { space.start } else { line_end(text, space.start) };
    draft.replace(vec![(offset..offset, lua)], weight(parcels.iter().map(|parcel| &parcel.block)))?;
    draft.warning = warning.or(draft.warning.take());
    for (number, _) in parcels.iter().enumerate().filter(|(_, parcel)| has_hole(&parcel.block)) {
        settle(draft, Gap { index: index + number, ..gap }, false)?;
    }
    Ok(gap)
}

/// Whether each parcel sleeps in a mouth.
fn sleepers(parcels: &[Parcel], mouth: &Mouth) -> Vec<bool> {
    // Much that could run as the file loads is really meant for a script that is not there yet.
    let stands_alone = |parcel: &Parcel| {
        let is_monitor = ["show(", "hide("].iter().any(|call| parcel.lua.starts_with(call));
        let is_set_up = is_monitor || parcel.block.purpose == Purpose::Declares;
        parcel.block.shape == BlockShape::Note || (is_set_up && parcel.block.fits(mouth))
    };
    let is_loose = mouth.is_top()
        && !parcels.iter().all(stands_alone)
        && !parcels.iter().any(|parcel| parcel.was_running_at_top || is_declaration(&parcel.block));
    let sleeps = |parcel: &Parcel| {
        let needs_filling = has_hole(&parcel.block) && parcel.block.purpose != Purpose::Returns;
        let can_run = parcel.block.fits(mouth) || (mouth.is_top() && parcel.was_running_at_top);
        is_loose || parcel.is_off || needs_filling || !can_run
    };
    parcels.iter().map(sleeps).collect()
}

fn check_nothing_follows_a_return(
    parcels: &[Parcel],
    sleepers: &[bool],
    mouth: &Mouth,
    index: usize,
) -> Result<(), EditRefusal> {
    let (above, below) = mouth.blocks.split_at(index);
    let is_awake = |block: &&CodeBlock| block.sleep_depth == mouth.sleep_depth;
    let arriving = parcels.iter().zip(sleepers).filter(|(_, sleeps)| !**sleeps).map(|(it, _)| &it.block);
    let all = above.iter().filter(is_awake).chain(arriving).chain(below.iter().filter(is_awake));
    let mut running = all.filter(|block| block.shape != BlockShape::Note);
    match (running.find(|block| block.purpose == Purpose::Returns), running.next()) {
        (Some(last), Some(_)) => {
            Err(EditRefusal::new(format!("No block can come after {}.", quote(&last.wording()))))
        }
        _ => Ok(()),
    }
}

/// The line ends to write above and below the parcels.
fn breaks_round(
    document: &Document,
    mouth: &Mouth,
    index: usize,
    parcels: &[Parcel],
    sleepers: &[bool],
) -> (usize, usize) {
    if !mouth.is_top() {
        return (1, 0);
    }
    let mut bulks = parcels.iter().zip(sleepers).filter(|(parcel, _)| parcel.breaks_before > 0);
    let bulk = |(parcel, sleeps): (&Parcel, &bool)| Bulk::of(&parcel.block, &parcel.lua, *sleeps);
    let first = bulks.next().map_or(Bulk::Note, bulk);
    let last = bulks.next_back().map_or(first, bulk);
    let next = mouth.blocks.get(index).map(|block| Bulk::in_file(document, block));
    let parts_from_next = next.is_some_and(|next| !last.touches(next));
    let Some(previous) = mouth.blocks[..index].last() else { return (0, 1 + usize::from(parts_from_next)) };
    let was_blank = has_blank_line(document, mouth, index);
    let touches_previous = match Bulk::in_file(document, previous) {
        Bulk::Note => first == Bulk::Note,
        previous => previous.touches(first),
    };
    (2 - usize::from(touches_previous), usize::from(parts_from_next && !was_blank))
}

/// Removes `count` blocks below a gap, and returns the gap that they leave.
pub fn take_out(draft: &mut Draft, gap: Gap, count: usize) -> Result<Gap, EditRefusal> {
    let run = gap.index..gap.index + count;
    let gap = Gap { index: gap.index, ..break_at(draft, Gap { index: run.end, ..gap })? };
    let mouth = draft.mouth(gap)?;
    let bytes = bytes_to_remove(draft.document().text(), mouth, &run);
    draft.replace(vec![(bytes, String::new())], -weight(&mouth.blocks[run]))?;
    Ok(gap)
}

/// The blocks, and the smaller of the spaces on either side of them.
fn bytes_to_remove(text: &str, mouth: &Mouth, run: &Range<usize>) -> Range<usize> {
    let (above, below) = (space_at(mouth, run.start), space_at(mouth, run.end));
    let (breaks_above, breaks_below) =
        (count_breaks(&text[above.clone()]), count_breaks(&text[below.clone()]));
    let is_first = run.start == 0 && (mouth.is_top() || breaks_above > 0);
    let has_next = run.end < mouth.blocks.len();
    if (is_first && mouth.is_top()) || (has_next && (is_first || breaks_above > breaks_below)) {
        above.end..below.end
    } else {
        above.start..below.start
    }
}

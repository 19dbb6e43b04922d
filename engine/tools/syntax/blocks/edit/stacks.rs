//! Edits of whole statements.

use std::ops::Range;

use super::draft::Draft;
use super::insertion::{insert, loose_stack_length, take_out};
use super::making::add_requirements;
use super::parcel::{LooseValue, Parcel, reporter_at};
use super::sockets::pull_out;
use super::{Cargo, EditRefusal, Gap};
use crate::tools::syntax::blocks::palette::is_offered_as_reporter;
use crate::tools::syntax::blocks::site::{above_leading_notes, past_trailing_notes, run_of, trail};
use crate::tools::syntax::blocks::{BlockShape, Purpose};

pub fn place(draft: &mut Draft, cargo: &Cargo, gap: Gap) -> Result<usize, EditRefusal> {
    let (parcels, gap) = pick_up(draft, cargo, gap)?;
    let gap = insert(draft, gap, &parcels)?;
    let gap = Gap { index: gap.index + first_statement(&parcels), ..gap };
    finish_drop(draft, cargo, gap)
}

pub fn wrap(draft: &mut Draft, cargo: &Cargo, gap: Gap) -> Result<usize, EditRefusal> {
    let (wrapper, gap) = pick_up(draft, cargo, gap)?;
    let (document, mouth) = (draft.document(), draft.mouth(gap)?);
    let index = past_trailing_notes(document, mouth, gap.index);
    let count = if mouth.is_top() { loose_stack_length(document, index) } else { mouth.blocks.len() - index };
    let stack = Parcel::of_run(document, mouth, index..index + count);
    let mut gap = Gap { index, ..gap };
    if count > 0 {
        gap = take_out(draft, gap, count)?;
    }
    gap = insert(draft, gap, &wrapper)?;
    gap.index += first_statement(&wrapper);
    let inside = draft.site(gap)?.block().mouths().next();
    let inside = inside.ok_or_else(|| EditRefusal::new("That block has no room for others inside it."))?;
    if count > 0 {
        let index = inside.blocks.iter().position(|block| block.purpose == Purpose::Returns);
        let inside = Gap { mouth: inside.range.start, index: index.unwrap_or(inside.blocks.len()) };
        insert(draft, inside, &stack)?;
    }
    finish_drop(draft, cargo, gap)
}

/// Notes may have come along above the block that was dragged.
fn first_statement(parcels: &[Parcel]) -> usize {
    parcels.iter().position(|parcel| parcel.block.shape != BlockShape::Note).unwrap_or(0)
}

/// Returns where the block below `gap` ends up.
fn finish_drop(draft: &mut Draft, cargo: &Cargo, gap: Gap) -> Result<usize, EditRefusal> {
    let (dropped, start) = (draft.site(gap)?.block().range.clone(), draft.now());
    if let Cargo::Lua(lua) = cargo {
        add_requirements(draft, lua)?;
    }
    Ok(draft.range_since(start, &dropped).ok_or_else(EditRefusal::gone)?.start)
}

/// Takes the cargo out of the file, if it is there, and follows the gap at which it is aimed.
fn pick_up(draft: &mut Draft, cargo: &Cargo, target: Gap) -> Result<(Vec<Parcel>, Gap), EditRefusal> {
    let is_top = draft.mouth(target)?.is_top();
    let (document, start) = (draft.document(), draft.now());
    let range = match cargo {
        Cargo::Moved(range) => range,
        Cargo::Lua(lua) => {
            let statements = Parcel::of_lua(lua, document);
            let is_value = statements.is_err() || (is_top && is_offered_as_reporter(lua, document));
            let value = LooseValue::of_lua(lua, document).filter(|value| is_value && value.block.is_some());
            return Ok((value.map_or(statements, |value| value.into_holder(document))?, target));
        }
    };
    if range.start < target.mouth && target.mouth < range.end {
        return Err(EditRefusal::new("A block cannot go inside itself."));
    }
    let holder = draft.site_holding(range).ok().map(|site| site.block());
    let holder = holder.filter(|it| it.purpose == Purpose::HoldsReporter);
    let holder = holder.filter(|it| it.sockets().any(|socket| socket.range == *range));
    let Some((mouth, mut run)) = run_of(document, holder.map_or(range, |holder| &holder.range)) else {
        let reporter = reporter_at(document, range).ok_or_else(EditRefusal::gone)?;
        let parcels = LooseValue::of_block(reporter, document).into_holder(document)?;
        pull_out(draft, range)?;
        return Ok((parcels, draft.gap_since(start, target)?));
    };
    if mouth.blocks[run.clone()].iter().any(|block| block.shape == BlockShape::Raw) {
        return Err(EditRefusal::new("Mend the grey block before you move it."));
    }
    let is_same_mouth = mouth.range.start == target.mouth;
    if mouth.blocks[run.start].shape != BlockShape::Note {
        let with_notes = above_leading_notes(document, mouth, run.start);
        let passes_its_notes = is_same_mouth && (with_notes..run.start).contains(&target.index);
        run.start = if passes_its_notes { run.start } else { with_notes };
    }
    run.end = past_trailing_notes(document, mouth, run.end);
    let mut parcels = Parcel::of_run(document, mouth, run.clone());
    parcels[0].breaks_before = 1;
    let taken_above = if is_same_mouth { target.index.clamp(run.start, run.end) - run.start } else { 0 };
    take_out(draft, Gap { mouth: mouth.range.start, index: run.start }, run.len())?;
    Ok((parcels, draft.gap_since(start, Gap { index: target.index - taken_above, ..target })?))
}

pub fn delete(draft: &mut Draft, range: &Range<usize>) -> Result<usize, EditRefusal> {
    let (document, start) = (draft.document(), draft.now());
    if let Some((mouth, run)) = run_of(document, range) {
        take_out(draft, Gap { mouth: mouth.range.start, index: run.start }, run.len())?;
    } else if document.walk().any(|block| block.range == *range && block.shape == BlockShape::Note) {
        draft.replace(vec![(range.clone(), " ".to_owned())], -1)?;
    } else {
        pull_out(draft, range)?;
    }
    Ok(draft.near_since(start, range.start))
}

pub fn duplicate(draft: &mut Draft, range: &Range<usize>) -> Result<usize, EditRefusal> {
    let document = draft.document();
    let gap = match run_of(document, range) {
        Some((mouth, run)) => {
            let below = Gap { mouth: mouth.range.start, index: run.end };
            let mut parcels = Parcel::of_run(document, mouth, run);
            parcels[0].breaks_before = 1;
            insert(draft, below, &parcels)?
        }
        None => {
            let reporter = reporter_at(document, range).ok_or_else(EditRefusal::gone)?;
            leave_loose(draft, LooseValue::of_block(reporter, document), range)?
        }
    };
    Ok(draft.site(gap)?.block().range.start)
}

/// Puts a reporter below the script that holds `near`.
pub fn leave_loose(draft: &mut Draft, value: LooseValue, near: &Range<usize>) -> Result<Gap, EditRefusal> {
    let document = draft.document();
    let script = trail(document, near).first().ok_or_else(EditRefusal::gone)?.gap();
    let index = script.index + loose_stack_length(document, script.index).max(1);
    let holder = value.into_holder(document)?;
    insert(draft, Gap { index, ..script }, &holder)
}

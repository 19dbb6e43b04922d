//! Switches statements off and on.

use std::ops::Range;

use super::draft::{Draft, Replacement};
use super::refusal::misfit;
use super::unfold::break_at;
use super::{EditRefusal, Gap};
use crate::host::script::api::Scope;
use crate::tools::syntax::blocks::lines::{BREAKS, end_of_marks, line_start, margin, marks, shared_start};
use crate::tools::syntax::blocks::site::{
    Site, has_hole, holes, is_trailing_note, run_of, trail, with_reporters,
};
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Entry, Purpose, SLEEP_MARK, Socket};

pub fn toggle(draft: &mut Draft, range: &Range<usize>) -> Result<usize, EditRefusal> {
    let document = draft.document();
    let mut sites: Vec<_> = match run_of(document, range) {
        Some((mouth, run)) => run.map(|index| Site { mouth, index }).collect(),
        None => vec![draft.site_holding(range)?],
    };
    let first = sites.iter().find(|site| site.block().shape != BlockShape::Note);
    let first =
        *first.ok_or_else(|| EditRefusal::new("A note does nothing, so it cannot be switched off."))?;
    let is_waking = first.block().is_asleep;
    if is_waking && !first.sleeps_alone() {
        sites = Vec::from_iter(trail(document, range).into_iter().rfind(|site| site.sleeps_alone()));
    }
    sites.retain(|site| {
        site.sleeps_alone() == is_waking && !is_trailing_note(document, site.mouth, site.index)
    });
    if let Some(reason) = sites.iter().find_map(|site| reason_to_sleep(*site)).filter(|_| is_waking) {
        return Err(EditRefusal::new(reason));
    }
    let indexes: Vec<_> = sites.iter().map(|site| site.index).collect();
    let gap = sites.first().ok_or_else(EditRefusal::gone)?.gap();
    let gap = isolate(draft, gap, &indexes)?;
    let mouth = draft.mouth(gap)?;
    let text = draft.document().text();
    let change = if is_waking { marks_to_remove } else { marks_to_add };
    let replacements = indexes.iter().flat_map(|&index| change(text, Site { mouth, index })).collect();
    draft.replace(replacements, 0)?;
    Ok(draft.site(gap)?.block().range.start)
}

/// Why a statement cannot be switched on, if it cannot.
fn reason_to_sleep(site: Site) -> Option<String> {
    let block = site.block();
    if block.purpose == Purpose::HoldsReporter {
        Some("A round or pointed block only works in a socket of another block.".to_owned())
    } else if has_hole(block) {
        Some("Fill its empty socket first. Then it switches on by itself.".to_owned())
    } else {
        (!block.fits(site.mouth)).then(|| misfit(block, site.mouth))
    }
}

/// Whether a block is one of those that stand by themselves in a file, as a hat does.
pub fn is_declaration(block: &CodeBlock) -> bool {
    block.shape == BlockShape::Hat || with_reporters(block).any(|inner| inner.scope == Scope::Declaring)
}

/// Whether a statement sleeps although it could run, and so was switched off on purpose.
pub fn is_switched_off(site: Site) -> bool {
    let is_in_place = !site.mouth.is_top() || is_declaration(site.block());
    site.sleeps_alone()
        && site.block().shape != BlockShape::Note
        && is_in_place
        && reason_to_sleep(site).is_none()
}

/// After a change to its sockets, a statement with a hole sleeps, and one that lost its last hole wakes.
pub fn settle(draft: &mut Draft, gap: Gap, had_hole: bool) -> Result<(), EditRefusal> {
    let site = draft.site(gap)?;
    let block = site.block();
    if has_hole(block)
        && matches!(block.purpose, Purpose::Declares | Purpose::Returns)
        && !site.sleeps_alone()
    {
        // Other code depends on these two, so they stay awake.
        let stand_in = |hole: &Socket| if hole.entry == Entry::Boolean { "false" } else { "({})" };
        let defaults = holes(block).map(|hole| (hole.range.clone(), stand_in(hole).to_owned()));
        draft.replace(defaults.collect(), 0)?;
    } else if has_hole(block) && !site.sleeps_alone() {
        let gap = isolate(draft, gap, &[gap.index])?;
        draft.replace(marks_to_add(draft.document().text(), draft.site(gap)?), 0)?;
    } else if had_hole && is_switched_off(site) {
        let gap = isolate(draft, gap, &[gap.index])?;
        let step = draft.try_step(marks_to_remove(draft.document().text(), draft.site(gap)?), 0);
        match step.and_then(|step| draft.check(&step.document).map(|()| step)) {
            Ok(step) => draft.take(step),
            Err(refusal) => draft.warning = Some(format!("It stays switched off. {refusal}")),
        }
    }
    Ok(())
}

/// Gives some statements of a gap's mouth lines of their own.
fn isolate(draft: &mut Draft, mut gap: Gap, indexes: &[usize]) -> Result<Gap, EditRefusal> {
    for index in indexes.iter().flat_map(|&index| [index, index + 1]) {
        gap.mouth = break_at(draft, Gap { index, ..gap })?.mouth;
    }
    Ok(gap)
}

/// The lines of a statement that are not empty, each with its offset.
fn lines_of<'a>(text: &'a str, site: Site) -> impl Iterator<Item = (usize, &'a str)> {
    let range = &site.block().range;
    let first = line_start(text, range.start);
    let lines = text[first..range.end].split(BREAKS).scan(first, |next, line| {
        let start = *next;
        *next += line.len() + 1;
        Some((start, line))
    });
    lines.filter(|(_, line)| !line.is_empty())
}

fn marks_to_add(text: &str, site: Site) -> Vec<Replacement> {
    let depth = site.mouth.sleep_depth;
    let first_margin = lines_of(text, site).next().map_or("", |(_, line)| margin(line, depth));
    let mark = |(start, line): (usize, &str)| {
        let column = shared_start(margin(line, depth), first_margin).max(end_of_marks(line, depth));
        (start + column..start + column, format!("{SLEEP_MARK} "))
    };
    lines_of(text, site).filter(|(_, line)| marks(line).count() >= depth).map(mark).collect()
}

fn marks_to_remove(text: &str, site: Site) -> Vec<Replacement> {
    let own_mark = |(start, line): (usize, &str)| {
        let mark = marks(line).nth(site.mouth.sleep_depth)?;
        Some((start + mark.start..start + mark.end, String::new()))
    };
    lines_of(text, site).filter_map(own_mark).collect()
}

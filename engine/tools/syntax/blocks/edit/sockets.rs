//! Edits inside one statement.

use std::ops::Range;

use super::draft::{Draft, DraftStep, Replacement, weight};
use super::insertion::take_out;
use super::making::add_requirements;
use super::parcel::{LooseValue, reporter_at};
use super::refusal::{misfit, quote};
use super::sleep::settle;
use super::stacks::leave_loose;
use super::{Cargo, EditRefusal};
use crate::tools::syntax::blocks::lines::{laid_out, lifted, line_at, line_break, line_start, margin};
use crate::tools::syntax::blocks::site::{covers, has_hole, socket_at};
use crate::tools::syntax::blocks::{
    BlockPart, CodeBlock, Document, Entry, Filling, HOLE, Purpose, Socket, SocketChoice,
};

pub fn socket_in(draft: &Draft, range: &Range<usize>) -> Result<Socket, EditRefusal> {
    socket_at(draft.document(), range).cloned().ok_or_else(EditRefusal::gone)
}

pub fn fill(draft: &mut Draft, cargo: &Cargo, target: &Range<usize>) -> Result<usize, EditRefusal> {
    let (document, start) = (draft.document(), draft.now());
    if !socket_in(draft, target)?.takes_reporters() {
        return Err(EditRefusal::new("That socket is for typing in. No block fits there."));
    }
    let value = match cargo {
        Cargo::Lua(lua) => LooseValue::of_lua(lua, document),
        Cargo::Moved(range) => reporter_at(document, range).map(|it| LooseValue::of_block(it, document)),
    };
    let value = value.ok_or_else(|| EditRefusal::new("Only a round or a pointed block fits in a socket."))?;
    match cargo {
        Cargo::Moved(range) if covers(range, target) => {
            return Err(EditRefusal::new("A block cannot go inside itself."));
        }
        Cargo::Moved(range) => pull_out(draft, range)?,
        Cargo::Lua(_) => {}
    }
    let socket = socket_in(draft, &draft.range_since(start, target).ok_or_else(EditRefusal::gone)?)?;
    let displaced = socket.block().map(|block| LooseValue::of_block(block, draft.document()));
    let filled = put_value(draft, &socket, &value)?;
    let after_filling = draft.now();
    if let Some(displaced) = displaced {
        leave_loose(draft, displaced, &filled)?;
    }
    if let Cargo::Lua(lua) = cargo {
        add_requirements(draft, lua)?;
    }
    Ok(draft.near_since(after_filling, filled.start))
}

/// Takes a reporter away. Its socket gets back what it held before, or its default, or a hole.
pub fn pull_out(draft: &mut Draft, range: &Range<usize>) -> Result<(), EditRefusal> {
    let document = draft.document();
    let reporter = reporter_at(document, range).ok_or_else(EditRefusal::gone)?;
    let site = draft.site_holding(range)?;
    let is_held = site.block().sockets().any(|socket| socket.range == reporter.range);
    if site.block().purpose == Purpose::HoldsReporter && is_held {
        return take_out(draft, site.gap(), 1).map(drop);
    }
    let socket = socket_in(draft, range)?;
    if socket.entry == Entry::Target {
        return Err(EditRefusal::new("That says what is set, so it cannot be taken out."));
    }
    let covered = document.covered_literals.iter().rfind(|(covering, _)| covering == range);
    let lua = covered.map(|(_, lua)| lua.as_str()).or(socket.default.as_deref()).unwrap_or(HOLE).to_owned();
    put_lua(draft, &socket, &lua).map(drop)
}

pub fn put_lua(draft: &mut Draft, socket: &Socket, lua: &str) -> Result<Range<usize>, EditRefusal> {
    let value = LooseValue::of_lua(lua, draft.document());
    let value =
        value.ok_or_else(|| EditRefusal::new(format!("Lua cannot read {} as a value.", quote(lua))))?;
    put_value(draft, socket, &value)
}

/// Returns the value's range, after its statement has slept or woken.
fn put_value(draft: &mut Draft, socket: &Socket, value: &LooseValue) -> Result<Range<usize>, EditRefusal> {
    let (document, start) = (draft.document(), draft.now());
    let site = draft.site_holding(&socket.range)?;
    if let Some(block) = value.block.as_ref().filter(|it| !site.sleeps_alone() && !it.fits(site.mouth)) {
        return Err(EditRefusal::new(misfit(block, site.mouth)));
    }
    let (gap, had_hole, depth) = (site.gap(), has_hole(site.block()), site.block().sleep_depth);
    let text = document.text();
    let lua = laid_out(&value.lua, margin(line_at(text, socket.range.start), depth), line_break(text));
    let growth = weight(&value.block) - weight(socket.block());
    // Brackets are needed wherever the bare text would not stay one expression, as in `5--1` or `2 * 1 + 1`.
    let attempt = |written: String, inset: usize| -> Result<(DraftStep, Range<usize>), EditRefusal> {
        let range = socket.range.start..socket.range.start + written.len();
        let step = draft.try_step(vec![(socket.range.clone(), written)], growth)?;
        draft.check(&step.document)?;
        let is_whole =
            step.document.projection.expressions.contains(&(range.start + inset..range.end - inset));
        if is_whole { Ok((step, range)) } else { Err(EditRefusal::misread()) }
    };
    let (mut step, range) = attempt(lua.clone(), 0).or_else(|_| attempt(format!("({lua})"), 1))?;
    let literals = &mut step.document.covered_literals;
    if value.block.is_none() {
        literals.retain(|(covering, _)| *covering != range);
    } else if !matches!(socket.filling, Filling::Block(_) | Filling::Hole) {
        literals.push((range.clone(), lifted(text, &socket.range, depth)));
    }
    draft.take(step);
    let filled = draft.now();
    settle(draft, draft.gap_since(start, gap)?, had_hole)?;
    draft.range_since(filled, &range).ok_or_else(EditRefusal::gone)
}

/// Writes a name in a socket, and in the other places that say the same.
pub fn put_name(draft: &mut Draft, socket: &Socket, lua: &str) -> Result<usize, EditRefusal> {
    let start = draft.now();
    let places = socket.echoes.iter().chain([&socket.range]);
    let replacements = places.map(|range| (range.clone(), lua.to_owned())).collect();
    change_statement(draft, &socket.range, replacements, -weight(socket.block()))?;
    Ok(draft.near_since(start, socket.range.start))
}

pub fn choose(draft: &mut Draft, range: &Range<usize>, choice: &SocketChoice) -> Result<usize, EditRefusal> {
    let socket = socket_in(draft, range)?;
    if !socket.takes_reporters() && socket.entry != Entry::Lua {
        return put_name(draft, &socket, &choice.lua);
    }
    let old_choice = socket.choices.iter().find(|old| socket.filling == Filling::Text(old.label.clone()));
    let has_same_parameters = old_choice.is_some_and(|old| old.parameters == choice.parameters);
    let is_another = old_choice.is_none_or(|old| old.label != choice.label);
    let chosen = put_lua(draft, &socket, &choice.lua)?;
    let Some(parameters) = &choice.parameters else { return Ok(chosen.start) };
    let after_choosing = draft.now();
    if let Some(written) = socket_in(draft, &chosen)?.parameters.filter(|_| !has_same_parameters) {
        draft.replace(vec![(written, parameters.clone())], 0)?;
    } else if let Some(value) = socket_after(draft.document(), &chosen).cloned()
        && value.takes_reporters()
        && value.block().is_none()
        && is_another
    {
        // One rule's answer may be nonsense for another.
        put_lua(draft, &value, value.default.as_deref().unwrap_or(HOLE))?;
    }
    Ok(draft.near_since(after_choosing, chosen.start))
}

/// The next socket of the same block.
fn socket_after<'a>(document: &'a Document, range: &Range<usize>) -> Option<&'a Socket> {
    document.walk().find_map(|block| block.sockets().skip_while(|socket| socket.range != *range).nth(1))
}

pub fn add(draft: &mut Draft, offset: usize, choice: &SocketChoice) -> Result<usize, EditRefusal> {
    let document = draft.document();
    let is_offered = |part: &BlockPart| matches!(part, BlockPart::Add(addition) if addition.offset == offset);
    let owner = document.walk().find(|block| block.parts().any(is_offered)).ok_or_else(EditRefusal::gone)?;
    let lua = laid_out_addition(document.text(), owner, offset, &choice.lua);
    // The end of what is added is the end of its socket, or else the start of its mouth.
    let (focus, owner) = (offset + lua.trim_end().len(), owner.range.clone());
    let (site, start) = (draft.site_holding(&owner)?, draft.now());
    let (gap, had_hole) = (site.gap(), has_hole(site.block()));
    draft.replace(vec![(offset..offset, lua)], 0)?;
    let is_added = |socket: &&Socket| socket.range.start >= offset && socket.range.end == focus;
    let added = draft.document().walk().flat_map(CodeBlock::sockets).find(is_added);
    let (focus, written) = (added.map_or(focus, |socket| socket.range.start), draft.now());
    settle(draft, draft.gap_since(start, gap)?, had_hole)?;
    Ok(draft.near_since(written, focus))
}

/// An `else` above an `end` gets a line of its own, and so does an entry below one that has its own.
pub fn laid_out_addition(text: &str, owner: &CodeBlock, offset: usize, lua: &str) -> String {
    let indent = margin(line_at(text, offset), owner.sleep_depth);
    let first_word = line_start(text, offset) + indent.len();
    let new_line = format!("{}{indent}", line_break(text));
    let is_on_this_line = |socket: &&Socket| (first_word..offset).contains(&socket.range.start);
    let has_own_line =
        owner.range.start < line_start(text, offset) && owner.sockets().filter(is_on_this_line).count() == 1;
    match lua.strip_prefix(", ") {
        Some(entry) if has_own_line => format!(",{new_line}{entry}"),
        _ if first_word == offset && text[offset..].starts_with("end") => {
            format!("{}{new_line}", lua.trim_end())
        }
        _ => lua.to_owned(),
    }
}

pub fn remove(draft: &mut Draft, range: &Range<usize>) -> Result<usize, EditRefusal> {
    let (socket, start) = (socket_in(draft, range)?, draft.now());
    let removal = socket.removal.clone().ok_or_else(|| EditRefusal::new("The block needs that socket."))?;
    // The key of a table's entry goes too, and may have blocks in it.
    let going = draft.document().walk().filter(|it| !it.shape.is_value() && covers(&removal, &it.range));
    let growth = -(going.count() as isize);
    change_statement(draft, range, vec![(removal, String::new())], growth)?;
    Ok(draft.near_since(start, range.start))
}

/// Changes the statement that holds `near`, which may then sleep or wake.
fn change_statement(
    draft: &mut Draft,
    near: &Range<usize>,
    replacements: Vec<Replacement>,
    growth: isize,
) -> Result<(), EditRefusal> {
    let (site, start) = (draft.site_holding(near)?, draft.now());
    let (gap, had_hole) = (site.gap(), has_hole(site.block()));
    draft.replace(replacements, growth)?;
    settle(draft, draft.gap_since(start, gap)?, had_hole)
}

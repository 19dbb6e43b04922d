//! Edits that declare something near the top of the file.

use super::draft::Draft;
use super::insertion::insert;
use super::parcel::Parcel;
use super::refusal::quote;
use super::sockets::laid_out_addition;
use super::typing::name_from;
use super::{EditRefusal, Gap};
use crate::host::script::title_from;
use crate::tools::syntax::blocks::site::{above_leading_notes, has_blank_line, with_reporters};
use crate::tools::syntax::blocks::wording::{is_library, spoken};
use crate::tools::syntax::blocks::{BlockShape, Category, CodeBlock, Dialect, Document};

pub fn variable(draft: &mut Draft, typed: &str) -> Result<usize, EditRefusal> {
    let (name, document) = (name_from(typed)?, draft.document());
    let names = &document.projection.names;
    if names.variables().any(|(_, taken)| taken == name) {
        return Err(EditRefusal::new(format!("There is already a variable called {}.", quote(&name))));
    }
    if document.vocabulary().dialect == Dialect::Looks {
        check_is_free(document, &name)?;
        return declare(draft, below_set_up(document), &format!("local {name} = 0"));
    }
    let focus = match names.stores.first() {
        Some(store) => add_to_store(draft, document.top().range.start + store.end_of_entries, &name)?,
        None => make_store(draft, &name)?,
    };
    show_variable(draft, focus, &name)?;
    Ok(focus)
}

fn make_store(draft: &mut Draft, variable: &str) -> Result<usize, EditRefusal> {
    let document = draft.document();
    let spellings = std::iter::once("my".to_owned()).chain((2..).map(|number| format!("my{number}")));
    let mut free = spellings.filter(|store| !document.projection.bindings.declares(store));
    let lua = format!("local {} = variables {{ {variable} = 0 }}", free.next().unwrap_or_default());
    declare(draft, below_set_up(document), &lua)
}

fn add_to_store(draft: &mut Draft, offset: usize, variable: &str) -> Result<usize, EditRefusal> {
    let text = draft.document().text();
    let statement = draft.site_holding(&(offset..offset))?.block();
    let call = with_reporters(statement).nth(1).unwrap_or(statement);
    let entry = match (text[..offset].ends_with('{'), text[offset..].starts_with('}')) {
        (true, true) => format!(" {variable} = 0 "),
        (true, false) => format!(" {variable} = 0"),
        (false, _) => laid_out_addition(text, call, offset, &format!(", {variable} = 0")),
    };
    let focus = statement.range.start;
    draft.replace(vec![(offset..offset, entry)], 0)?;
    Ok(focus)
}

/// As in Scratch, a new variable shows beside the game. Its block joins any others below the store.
fn show_variable(draft: &mut Draft, store_start: usize, variable: &str) -> Result<(), EditRefusal> {
    let document = draft.document();
    let Some(store) = document.projection.names.stores.first() else { return Ok(()) };
    let below = document.blocks().partition_point(|block| block.range.start <= store_start);
    let is_shown = |block: &&CodeBlock| document.text()[block.range.clone()].starts_with("show(");
    let index = below + document.blocks()[below..].iter().take_while(is_shown).count();
    let label = title_from(&spoken(variable));
    declare(draft, index, &format!("show(\"{label}\", {}, \"{variable}\")", store.name)).map(drop)
}

pub fn block(draft: &mut Draft, typed: &str) -> Result<usize, EditRefusal> {
    let (words, inputs) = typed.split_once('(').unwrap_or((typed, ""));
    let (name, document) = (name_from(words)?, draft.document());
    check_is_free(document, &name)?;
    let inputs = inputs.split(['(', ')', ',']).filter(|input| !input.trim().is_empty()).map(name_from);
    let inputs = inputs.collect::<Result<Vec<_>, _>>()?.join(", ");
    // Only the scripts below it can use it.
    let is_script = |block: &CodeBlock| block.shape == BlockShape::Hat || block.shape == BlockShape::Cap;
    let index = match document.blocks().iter().position(is_script) {
        Some(first) => above_leading_notes(document, document.top(), first),
        None => document.blocks().len(),
    };
    declare(draft, index, &format!("local function {name}({inputs})\nend"))
}

/// Adds the `require` of the library that a palette block uses, if the file lacks it.
pub fn add_requirements(draft: &mut Draft, lua: &str) -> Result<(), EditRefusal> {
    let (document, library) = (draft.document(), lua.split('.').next().unwrap_or_default());
    if is_library(library) && !document.projection.bindings.declares(library) {
        declare(draft, below_set_up(document), &format!("local {library} = require \"{library}\""))?;
    }
    Ok(())
}

fn check_is_free(document: &Document, name: &str) -> Result<(), EditRefusal> {
    let projection = &document.projection;
    let is_taken = projection.bindings.declares(name)
        || projection.bindings.uses.iter().any(|used| used.name == name)
        || projection.names.functions.contains_key(name)
        || document.vocabulary().has_global(name);
    if is_taken {
        Err(EditRefusal::new(format!("The name {} is taken already.", quote(name))))
    } else {
        Ok(())
    }
}

/// The gap below the heading, and below the `mode` and the `require`s that open the file.
fn below_set_up(document: &Document) -> usize {
    let blocks = document.blocks();
    let opening =
        blocks.iter().take_while(|it| it.shape == BlockShape::Note || it.category == Category::Setup);
    let count = opening.count();
    let is_parted = count == blocks.len() || has_blank_line(document, document.top(), count);
    if is_parted { count } else { above_leading_notes(document, document.top(), count) }
}

fn declare(draft: &mut Draft, index: usize, lua: &str) -> Result<usize, EditRefusal> {
    let parcels = Parcel::of_lua(lua, draft.document())?;
    let gap = insert(draft, Gap { mouth: draft.document().top().range.start, index }, &parcels)?;
    Ok(draft.site(gap)?.block().range.start)
}

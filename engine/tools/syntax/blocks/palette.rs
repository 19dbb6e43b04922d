//! The blocks that can be dragged into a file.

use std::collections::HashSet;

use super::vocabulary::{WordedFunction, signature_choice};
use super::wording::WORDINGS;
use super::{BlockShape, CodeBlock, Document, Filling, SocketChoice, project};
use crate::host::script::api::{Scope, Signature};

/// A block of the palette. The ranges in `block` mean nothing in any file.
#[derive(Clone, Debug)]
pub struct PaletteBlock {
    pub block: CodeBlock,
    /// What it writes, on one line: an expression if the block's shape is a value's, and otherwise a statement.
    pub lua: String,
    /// Whether a beginner can do without it.
    pub is_extra: bool,
}

/// The palette for a file, sorted by category. It includes the file's own variables and functions.
pub fn palette(document: &Document) -> Vec<PaletteBlock> {
    let vocabulary = document.vocabulary();
    let names = &document.projection.names;
    let mut offers = Offers::default();
    for (store, variable) in names.variables() {
        offers.reporter(format!("{store}.{variable}"));
    }
    if let Some((store, variable)) = names.variables().next() {
        offers.statement(format!("{store}.{variable} = {store}.{variable} + 1"));
        offers.statement(format!("{store}.{variable} = 0"));
        offers.statement(format!("show(\"{variable}\", {store}, \"{variable}\")"));
    }
    for (name, function) in &names.functions {
        let call = format!("{name}({})", vec!["1"; function.parameters.len()].join(", "));
        if function.is_top_level {
            offers.0.push(Offer { lua: call, is_reporter: function.answers });
        }
    }
    for event in hooks(document, "events", "define_event") {
        let parameters = event.parameters.as_deref().unwrap_or_default();
        offers.statement(format!("when({}, function({parameters}) end)", event.lua));
    }
    let wording = vocabulary.dialect.wording();
    wording.statements.iter().chain(&WORDINGS.statements).for_each(|lua| offers.statement(lua.clone()));
    wording.reporters.iter().chain(&WORDINGS.reporters).for_each(|lua| offers.reporter(lua.clone()));
    // "Make a variable" writes this one.
    let is_of_use = |function: &&WordedFunction| function.signature.name() != "variables";
    offers.0.extend(vocabulary.functions.iter().filter(is_of_use).map(offer_of));
    vocabulary.properties.iter().for_each(|property| offers.reporter(property.path.clone()));
    for rule in hooks(document, "rules", "define_rule") {
        let replacer = vocabulary.dialect.replacer();
        let parameters = rule.parameters.as_deref().unwrap_or_default();
        offers.statement(format!("{replacer}({}, function({parameters}) return usual() end)", rule.lua));
    }

    let mut seen = HashSet::new();
    offers.0.retain(|offer| seen.insert(offer.lua.clone()));
    let mut blocks: Vec<_> = offers.0.into_iter().filter_map(|offer| offer.project(document)).collect();
    let rank = |lua: &str| wording.first.iter().position(|first| first == lua).unwrap_or(usize::MAX);
    blocks.sort_by_cached_key(|offered| (offered.block.category, rank(&offered.lua)));
    for category in blocks.chunk_by_mut(|one, other| one.block.category == other.block.category) {
        let first_count = category.partition_point(|offered| wording.first.contains(&offered.lua));
        category[first_count..].iter_mut().for_each(|offered| offered.is_extra = first_count > 0);
    }
    blocks
}

/// The events or rules of a drop-down, and those that the file defines, in case it is not running.
fn hooks(document: &Document, menu: &str, definer: &str) -> Vec<SocketChoice> {
    let defined = |block: &CodeBlock| {
        let Filling::Text(signature) = &block.sockets().next()?.filling else { return None };
        let signature = Signature(signature);
        let usual = (menu == "rules").then_some("usual");
        signature.is_well_formed().then(|| signature_choice(signature, "", usual))
    };
    let definitions =
        document.blocks().iter().filter(|it| document.text()[it.range.clone()].starts_with(definer));
    document.vocabulary().menu(menu).iter().cloned().chain(definitions.filter_map(defined)).collect()
}

/// The block for an expression, such as the name on a pill.
pub fn reporter_of(lua: &str, document: &Document) -> Option<PaletteBlock> {
    Offer { lua: lua.to_owned(), is_reporter: true }.project(document)
}

/// Whether a call, which Lua takes as a statement too, comes from the palette as a reporter.
pub(super) fn is_offered_as_reporter(lua: &str, document: &Document) -> bool {
    if document.vocabulary().dialect.wording().reporters.iter().any(|reporter| reporter == lua) {
        return true;
    }
    let name = lua.split(['(', ' ']).next().unwrap_or_default();
    match document.projection.names.functions.get(name) {
        Some(own) => own.answers,
        None => document
            .vocabulary()
            .function(name.trim_start_matches("game."))
            .is_some_and(|it| offer_of(it).is_reporter),
    }
}

#[derive(Default)]
struct Offers(Vec<Offer>);

struct Offer {
    lua: String,
    is_reporter: bool,
}

impl Offers {
    fn statement(&mut self, lua: String) {
        self.0.push(Offer { lua, is_reporter: false });
    }

    fn reporter(&mut self, lua: String) {
        self.0.push(Offer { lua, is_reporter: true });
    }
}

impl Offer {
    fn project(self, document: &Document) -> Option<PaletteBlock> {
        let block = if self.is_reporter {
            project::reporter(&self.lua, document)?.block()?.clone()
        } else {
            project::snippet(&self.lua, document).ok()?.pop()?
        };
        (block.shape != BlockShape::Raw).then_some(PaletteBlock { block, lua: self.lua, is_extra: false })
    }
}

fn offer_of(function: &WordedFunction) -> Offer {
    let wording = &function.wording;
    let name = function.signature.name();
    let owner = if name.starts_with("board:") { "game." } else { "" };
    let call = match &wording.with[..] {
        [table] if table.starts_with('{') => format!("{owner}{name} {table}"),
        arguments => format!("{owner}{name}({})", arguments.join(", ")),
    };
    let only_answers = function.signature.result().is_some() && function.scope != Scope::Acting;
    match &wording.local {
        Some(local) => Offer { lua: format!("local {local} = {call}"), is_reporter: false },
        None => Offer { lua: call, is_reporter: wording.reporter.unwrap_or(only_answers) },
    }
}

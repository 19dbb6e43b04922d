//! Blocks that are out of the file, on their way to a gap or a socket.

use std::ops::Range;

use super::EditRefusal;
use super::refusal::quote;
use super::sleep::is_switched_off;
use crate::tools::syntax::blocks::lines::{count_breaks, lifted, with_plain_breaks};
use crate::tools::syntax::blocks::site::{Site, is_trailing_note, run_of, socket_at, space_at};
use crate::tools::syntax::blocks::{BlockShape, Category, CodeBlock, Document, Mouth, Purpose, project};

/// One statement or note.
pub struct Parcel {
    /// Awake and without indentation.
    pub lua: String,
    /// Its ranges mean nothing any more.
    pub block: CodeBlock,
    /// The line ends between it and the parcel before: none for a trailing note, and two for a blank line.
    pub breaks_before: usize,
    /// Whether it sleeps wherever it goes.
    pub is_off: bool,
    pub was_running_at_top: bool,
}

impl Parcel {
    pub fn of_run(document: &Document, mouth: &Mouth, run: Range<usize>) -> Vec<Self> {
        let parcel = |index| {
            let site = Site { mouth, index };
            let block = site.block();
            let least = usize::from(!is_trailing_note(document, mouth, index));
            Self {
                lua: lifted(document.text(), &block.range, block.sleep_depth),
                block: block.clone(),
                breaks_before: count_breaks(&document.text()[space_at(mouth, index)]).clamp(least, 2),
                is_off: is_switched_off(site) || block.purpose == Purpose::HoldsReporter,
                was_running_at_top: mouth.is_top() && !block.is_asleep,
            }
        };
        run.map(parcel).collect()
    }

    pub fn of_lua(lua: &str, document: &Document) -> Result<Vec<Self>, EditRefusal> {
        let source = Document::new(lua, document.vocabulary())?;
        let mut parcels = Self::of_run(&source, source.top(), 0..source.blocks().len());
        if parcels.is_empty() || parcels.iter().any(|parcel| parcel.block.shape == BlockShape::Raw) {
            return Err(EditRefusal::new(format!("{} is not a whole block of Lua.", quote(lua.trim()))));
        }
        // The document's own names decide where a block fits.
        let blocks = project::snippet(lua.trim_start_matches('\u{feff}'), document)?;
        for (parcel, block) in parcels.iter_mut().zip(blocks) {
            parcel.is_off = block.is_asleep;
            parcel.block = block;
            parcel.was_running_at_top = false;
        }
        Ok(parcels)
    }
}

/// One expression, or a plain value.
pub struct LooseValue {
    /// Awake and without indentation.
    pub lua: String,
    /// None for a plain value.
    pub block: Option<CodeBlock>,
}

impl LooseValue {
    pub fn of_lua(lua: &str, document: &Document) -> Option<Self> {
        let lua = with_plain_breaks(lua.trim());
        let block = project::reporter(&lua, document)?.block().cloned();
        Some(Self { lua, block })
    }

    /// Brackets round a sum belong to the socket that it leaves.
    pub fn of_block(block: &CodeBlock, document: &Document) -> Self {
        let lua = lifted(document.text(), &block.range, block.sleep_depth);
        let inside = lua.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let bare = inside.filter(|_| block.category == Category::Operators);
        bare.and_then(|bare| Self::of_lua(bare, document)).unwrap_or(Self { lua, block: Some(block.clone()) })
    }

    /// The statement that keeps it in a file while it is in no socket.
    pub fn into_holder(self, document: &Document) -> Result<Vec<Parcel>, EditRefusal> {
        let mut parcels = Parcel::of_lua(&format!("_ = {}", self.lua), document)?;
        for parcel in &mut parcels {
            parcel.is_off = true;
            parcel.block.purpose = Purpose::HoldsReporter;
        }
        Ok(parcels)
    }
}

/// The reporter that fills a range, or that the holder there holds.
pub fn reporter_at<'a>(document: &'a Document, range: &Range<usize>) -> Option<&'a CodeBlock> {
    match run_of(document, range).map(|(mouth, run)| &mouth.blocks[run]) {
        Some([holder]) if holder.purpose == Purpose::HoldsReporter => holder.sockets().next()?.block(),
        Some(_) => None,
        None => socket_at(document, range)?.block(),
    }
}

pub fn lua_of(document: &Document, range: &Range<usize>) -> String {
    if let Some(reporter) = reporter_at(document, range) {
        return LooseValue::of_block(reporter, document).lua;
    }
    let Some((mouth, run)) = run_of(document, range) else {
        let depth = Site::holding(document, range).map(|site| site.block().sleep_depth);
        let depth = depth.filter(|_| document.text().get(range.clone()).is_some());
        return depth.map(|depth| lifted(document.text(), range, depth)).unwrap_or_default();
    };
    let mut lua = String::new();
    for parcel in Parcel::of_run(document, mouth, run) {
        if !lua.is_empty() {
            lua += [" ", "\n", "\n\n"][parcel.breaks_before];
        }
        lua += &parcel.lua;
    }
    lua
}

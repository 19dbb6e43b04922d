//! Gives statements lines of their own, so that one can be added, taken or switched off.

use super::draft::{Draft, Replacement};
use super::{EditRefusal, Gap};
use crate::tools::syntax::blocks::lines::{BREAKS, indent_step, line_at, line_break, line_start, margin};
use crate::tools::syntax::blocks::site::{is_trailing_note, owner_of, past_trailing_notes, space_at};
use crate::tools::syntax::blocks::{Document, Mouth};

/// Makes a line end at a gap, or after the notes that trail there. Returns the same gap in the new text.
///
/// A mouth that is all on one line unfolds as a whole, and so do those round it.
pub fn break_at(draft: &mut Draft, gap: Gap) -> Result<Gap, EditRefusal> {
    let start = draft.now();
    let mouth = draft.mouth(gap)?;
    let owner = owner_of(draft.document(), mouth).filter(|_| is_one_line(draft.document(), mouth));
    if let Some(owner) = owner.filter(|owner| is_one_line(draft.document(), owner.mouth)) {
        break_at(draft, owner.gap())?;
    }
    let document = draft.document();
    let mouth = draft.mouth(draft.gap_since(start, gap)?)?;
    let breaks = match owner_of(document, mouth).filter(|_| is_one_line(document, mouth)) {
        Some(owner) => {
            let branches = owner.block().mouths().filter(|other| other.range != mouth.range);
            let folded = branches.filter(|other| is_one_line(document, other)).chain([mouth]);
            folded.flat_map(|folded| all_breaks(document, folded)).collect()
        }
        None => {
            Vec::from_iter(missing_break(document, mouth, past_trailing_notes(document, mouth, gap.index)))
        }
    };
    draft.replace(breaks, 0)?;
    draft.gap_since(start, gap)
}

fn is_one_line(document: &Document, mouth: &Mouth) -> bool {
    !mouth.is_top() && !document.text()[mouth.range.clone()].contains(BREAKS)
}

fn all_breaks(document: &Document, mouth: &Mouth) -> Vec<Replacement> {
    (0..=mouth.blocks.len()).filter_map(|index| missing_break(document, mouth, index)).collect()
}

fn missing_break(document: &Document, mouth: &Mouth, index: usize) -> Option<Replacement> {
    let (text, space) = (document.text(), space_at(mouth, index));
    let is_end_of_file = mouth.is_top() && (index == 0 || index == mouth.blocks.len());
    if is_end_of_file || text[space.clone()].contains(BREAKS) || is_trailing_note(document, mouth, index) {
        return None;
    }
    let new_margin = match mouth.blocks.get(index) {
        None => outer_margin(text, mouth).to_owned(),
        Some(below) if below.sleep_depth > mouth.sleep_depth => {
            let first_line = line_at(text, mouth.blocks[index.saturating_sub(1)].range.start);
            margin(first_line, below.sleep_depth).to_owned()
        }
        Some(_) => inner_margin(text, mouth),
    };
    Some((space, format!("{}{new_margin}", line_break(text))))
}

/// The margin of the line that opens a mouth.
fn outer_margin<'a>(text: &'a str, mouth: &Mouth) -> &'a str {
    margin(line_at(text, mouth.range.start), mouth.sleep_depth)
}

/// The margin of a mouth's statements.
pub fn inner_margin(text: &str, mouth: &Mouth) -> String {
    let own_margin = |start: usize| {
        let found = margin(line_at(text, start), mouth.sleep_depth);
        (line_start(text, start) + found.len() == start).then(|| found.to_owned())
    };
    if mouth.is_top() {
        return String::new();
    }
    let shown_by_a_block = mouth.blocks.iter().find_map(|block| own_margin(block.range.start));
    shown_by_a_block.unwrap_or_else(|| format!("{}{}", outer_margin(text, mouth), indent_step(text)))
}

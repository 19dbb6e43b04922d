//! An edit under way.

use std::ops::Range;

use super::{EditRefusal, Edited, Gap, Splice};
use crate::tools::syntax::blocks::compile::compile;
use crate::tools::syntax::blocks::site::{Site, mouth_of};
use crate::tools::syntax::blocks::{BlockShape, CodeBlock, Document, Mouth};

/// Some bytes of a draft, and their replacement.
pub type Replacement = (Range<usize>, String);

/// A document and the steps taken on it so far.
pub struct Draft<'a> {
    original: &'a Document,
    latest: Option<Document>,
    splices: Vec<Splice>,
    pub warning: Option<String>,
}

/// A step that can still be thrown away.
pub struct DraftStep {
    pub document: Document,
    splices: Vec<Splice>,
}

/// A moment in a draft, from which places can be followed to the present.
#[derive(Clone, Copy)]
pub struct DraftMoment(usize);

impl<'a> Draft<'a> {
    pub fn of(original: &'a Document) -> Self {
        Self { original, latest: None, splices: Vec::new(), warning: None }
    }

    pub fn document(&self) -> &Document {
        self.latest.as_ref().unwrap_or(self.original)
    }

    pub fn mouth(&self, gap: Gap) -> Result<&Mouth, EditRefusal> {
        mouth_of(self.document(), gap).ok_or_else(EditRefusal::gone)
    }

    pub fn site(&self, gap: Gap) -> Result<Site<'_>, EditRefusal> {
        Site::at(self.document(), gap).ok_or_else(EditRefusal::gone)
    }

    pub fn site_holding(&self, range: &Range<usize>) -> Result<Site<'_>, EditRefusal> {
        Site::holding(self.document(), range).ok_or_else(EditRefusal::gone)
    }

    /// Takes a step that should leave `growth` more statements and notes than there were.
    pub fn replace(&mut self, replacements: Vec<Replacement>, growth: isize) -> Result<(), EditRefusal> {
        if !replacements.is_empty() {
            self.take(self.try_step(replacements, growth)?);
        }
        Ok(())
    }

    pub fn try_step(&self, replacements: Vec<Replacement>, growth: isize) -> Result<DraftStep, EditRefusal> {
        let step = self.unchecked_step(replacements)?;
        let (before, after) = (self.document().blocks(), step.document.blocks());
        let raw_count = |blocks: &[CodeBlock]| blocks.iter().filter(|it| it.shape == BlockShape::Raw).count();
        let is_as_meant = weight(after) == weight(before) + growth && raw_count(after) <= raw_count(before);
        match (is_as_meant, raw_count(before)) {
            (true, _) => Ok(step),
            (false, 0) => Err(self.check(&step.document).err().unwrap_or_else(EditRefusal::misread)),
            (false, _) => Err(EditRefusal::new("Mend the grey block first. It is in the way.")),
        }
    }

    /// The replacements may come in any order, but must not overlap.
    pub fn unchecked_step(&self, mut replacements: Vec<Replacement>) -> Result<DraftStep, EditRefusal> {
        let old = self.document();
        replacements.sort_by_key(|(range, _)| range.start);
        // Going backwards keeps the earlier offsets true.
        let splices = replacements.into_iter().rev().map(|(range, inserted)| Splice {
            offset: range.start,
            removed: old.text()[range].to_owned(),
            inserted,
        });
        let splices: Vec<_> = splices.filter(|splice| splice.removed != splice.inserted).collect();
        let mut text = old.text().to_owned();
        splices.iter().for_each(|splice| splice.apply(&mut text));
        let mut document = Document::new(text, old.vocabulary())?;
        let carried = |(range, lua): &Replacement| Some((carry_range(&splices, range)?, lua.clone()));
        document.covered_literals = old.covered_literals.iter().filter_map(carried).collect();
        Ok(DraftStep { document, splices })
    }

    pub fn take(&mut self, step: DraftStep) {
        self.latest = Some(step.document);
        self.splices.extend(step.splices);
    }

    /// A file that did not compile before may go on failing, so that it can be mended bit by bit.
    pub fn check(&self, document: &Document) -> Result<(), EditRefusal> {
        match compile(document.text()) {
            Err(fault) if compile(self.original.text()).is_ok() => {
                let cause = fault.cause.trim_end_matches('.');
                Err(EditRefusal::new(format!("That would break the script: {cause}.")))
            }
            _ => Ok(()),
        }
    }

    pub fn now(&self) -> DraftMoment {
        DraftMoment(self.splices.len())
    }

    /// Follows the gap's mouth. Its number is the caller's to mend.
    pub fn gap_since(&self, moment: DraftMoment, gap: Gap) -> Result<Gap, EditRefusal> {
        let mouth = self.splices[moment.0..].iter().try_fold(gap.mouth, |at, splice| splice.carry_end(at));
        Ok(Gap { mouth: mouth.ok_or_else(EditRefusal::gone)?, ..gap })
    }

    pub fn range_since(&self, moment: DraftMoment, range: &Range<usize>) -> Option<Range<usize>> {
        carry_range(&self.splices[moment.0..], range)
    }

    /// Where an offset is now, or else the place from which its bytes went.
    pub fn near_since(&self, moment: DraftMoment, offset: usize) -> usize {
        self.splices[moment.0..]
            .iter()
            .fold(offset, |at, splice| splice.carry_end(at).unwrap_or(splice.offset))
    }

    pub fn finish(self, focus: usize) -> Result<Edited, EditRefusal> {
        self.check(self.document())?;
        let document = self.latest.unwrap_or_else(|| self.original.clone());
        Ok(Edited { document, splices: self.splices, focus, warning: self.warning, moved_from: None })
    }
}

fn carry_range(splices: &[Splice], range: &Range<usize>) -> Option<Range<usize>> {
    splices.iter().try_fold(range.clone(), |range, splice| splice.carry_range(range))
}

/// How many statements and notes some blocks are, with those inside them.
pub fn weight<'a>(blocks: impl IntoIterator<Item = &'a CodeBlock>) -> isize {
    blocks.into_iter().flat_map(CodeBlock::walk).filter(|block| !block.shape.is_value()).count() as isize
}

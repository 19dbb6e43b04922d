//! The texts that a file has had.

use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;

const MAX_STEPS: usize = 1000;
const MAX_BYTES: usize = 64 << 20;

struct UndoStep {
    text: Rc<str>,
    /// Otherwise it is typing in progress, which a game should not be given.
    is_finished: bool,
}

/// One file's texts from oldest to newest, and the one that it has now. Both views share it.
pub struct UndoSteps {
    steps: VecDeque<UndoStep>,
    current: usize,
}

impl UndoSteps {
    pub fn new(text: Rc<str>) -> Self {
        Self { steps: [UndoStep { text, is_finished: true }].into(), current: 0 }
    }

    pub fn text(&self) -> &Rc<str> {
        &self.steps[self.current].text
    }

    pub fn is_finished(&self) -> bool {
        self.steps[self.current].is_finished
    }

    pub fn can_undo(&self) -> bool {
        self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current + 1 < self.steps.len()
    }

    /// Adds a finished edit. If the text is the present one, that only counts as finished.
    pub fn push(&mut self, text: Rc<str>) {
        self.push_typing(text, false);
        self.steps[self.current].is_finished = true;
    }

    pub fn push_typing(&mut self, text: Rc<str>, joins_last: bool) {
        if text == *self.text() {
            return;
        }
        let is_joined = joins_last && !self.is_finished() && !self.can_redo();
        self.steps.truncate(self.current + usize::from(!is_joined));
        self.steps.push_back(UndoStep { text, is_finished: false });
        let mut bytes: usize = self.steps.iter().map(|step| step.text.len()).sum();
        while self.steps.len() > MAX_STEPS || (bytes > MAX_BYTES && self.steps.len() > 2) {
            bytes -= self.steps.pop_front().map_or(0, |oldest| oldest.text.len());
        }
        self.current = self.steps.len() - 1;
    }

    /// Moves one step back or on, and returns the part of the new text that differs from the old.
    pub fn travel(&mut self, steps: isize) -> Option<Range<usize>> {
        let before = self.text().clone();
        self.current = self.current.checked_add_signed(steps).filter(|index| *index < self.steps.len())?;
        Some(changed_part(&before, self.text()))
    }
}

/// The part of `new` that lies between its common start and its common end with `old`.
pub fn changed_part(old: &str, new: &str) -> Range<usize> {
    let same = |(a, b): &(u8, u8)| a == b;
    let start = new.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(same).count());
    let tail = old[start..].bytes().rev().zip(new[start..].bytes().rev()).take_while(same).count();
    start..new.ceil_char_boundary(new.len() - tail)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_joins_up_but_never_swallows_a_saved_text() {
        let mut steps = UndoSteps::new("".into());
        steps.push_typing("a".into(), true);
        steps.push_typing("ab".into(), true);
        steps.push("ab".into());
        steps.push_typing("abc".into(), true);
        assert_eq!((steps.travel(-1), &**steps.text()), (Some(2..2), "ab"));
        assert_eq!((steps.travel(-1), &**steps.text()), (Some(0..0), ""));
        assert_eq!(steps.travel(-1), None);
        assert_eq!(steps.travel(1), Some(0..2));
    }

    #[test]
    fn a_change_never_splits_a_character() {
        assert_eq!(changed_part("aéz", "aèz"), 1..3);
        assert_eq!(changed_part("aéz", "aũz"), 1..3);
        assert_eq!(changed_part("aa", "aaa"), 2..3);
    }
}

//! What passes between the workshop and its two views of a file: blocks and text.

use super::drawing::Drawing;
use crate::host::game::Micros;
use crate::media::device::Input;
use crate::media::scene::Rect;

/// One way to show and edit a file's text. It knows nothing of the disk or the game, and asks for both
/// by [`ViewRequest`]. Places in the text are byte offsets.
pub trait FileView {
    /// Takes a text that it did not make: another file's, an undone one or an outside editor's.
    /// Any drag, menu or typing is dropped.
    fn show(&mut self, text: &str, cursor: usize);

    fn cursor(&self) -> usize;

    /// Moves the cursor, and scrolls to it.
    fn go_to(&mut self, offset: usize);

    /// Comes before any input or drawing, and again whenever the areas may have changed.
    fn place(&mut self, areas: ViewAreas);

    fn input(&mut self, input: Input, moment: InputMoment) -> Vec<ViewRequest>;

    /// The answer to [`ViewRequest::Paste`].
    fn paste(&mut self, text: &str) -> Vec<ViewRequest>;

    /// Lets time pass, for scrolling during a drag and for tips.
    fn update(&mut self, _now: Micros) {}

    /// Whether a drag, a menu or a field is open. If so, letters are its own, and no commands.
    fn is_engaged(&self) -> bool;

    /// Whether a drag or a menu takes the pointer wherever that is. Otherwise the workshop's buttons work.
    fn holds_pointer(&self) -> bool;

    /// Ends any typing, as the user leaves.
    fn finish(&mut self) -> Vec<ViewRequest>;

    /// It is drawn last, since a drag or a menu may stray outside its areas.
    fn draw(&mut self, drawing: &mut Drawing, live: &LiveMarks);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ViewAreas {
    pub window: Rect,
    pub script: Rect,
    pub palette: Rect,
    /// What every size is multiplied by in a large window.
    pub scale: f32,
}

/// When an input was made, and which keys were down.
#[derive(Clone, Copy, Debug, Default)]
pub struct InputMoment {
    pub now: Micros,
    pub shift: bool,
    pub ctrl: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ViewRequest {
    /// A finished edit: one step to undo, a save and a reload.
    Save {
        text: String,
        cursor: usize,
    },
    /// Typing that is not saved yet. Changes with `joins_last` are undone together with the one before.
    Typed {
        text: String,
        cursor: usize,
        joins_last: bool,
    },
    Copy(String),
    Paste,
    /// Flips to the text, at this view's cursor.
    ShowText,
    /// Lua for the console. Its values or its error are the answer.
    Run(String),
    /// A sentence for the user, such as why an edit was refused.
    Tell(String),
}

/// What the running game has to say about a file. Lines count from 1.
#[derive(Clone, Debug, Default)]
pub struct LiveMarks {
    pub has_keys: bool,
    pub problems: Vec<LineProblem>,
    /// The line on which a hat or a rule starts, and its brightness from 0 to 1.
    pub glows: Vec<(usize, f32)>,
    /// The answer to the latest [`ViewRequest::Run`].
    pub answer: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LineProblem {
    pub line: usize,
    pub message: String,
    /// Otherwise it is a finding of `check`.
    pub is_error: bool,
}

//! The one widget behind every menu.
//!
//! A menu is a function that adds rows to a [`Form`]. It runs once with what the player asked for,
//! so that each row can act on the spot, and once more to show the outcome.

use crate::device::{Chord, Gesture, Input, Key, Pointer};
use crate::scene::Scene;
use crate::scene::screen::{Block, Hint, Place, Row, Screen, Target, Tone, Value};

const PAGE_ROWS: isize = 10;
const MAX_TYPED: usize = 2000;

/// What the player asks of the selected row.
#[derive(Clone, Debug, PartialEq)]
pub enum Verb {
    Choose,
    /// Left is negative. Alt makes it ten steps.
    Step(i32),
    Reset,
    /// The answer to [`Form::ask_for_text`].
    Typed(String),
    /// The answer to [`Form::ask_for_key`].
    Pressed(Chord),
}

#[derive(Clone, Debug, PartialEq)]
enum Request {
    Row(Verb),
    /// A yes to [`Form::ask_if_sure`].
    Confirmed,
    Key(Chord),
    Column(usize),
}

#[derive(Clone, Debug, PartialEq)]
enum Question {
    Text(String),
    Key,
    Sure,
}

/// A screen being filled in.
#[derive(Default)]
pub struct Form {
    pub screen: Screen,
    selected: usize,
    request: Option<Request>,
    question: Option<Question>,
    /// The key behind each hint of the legend.
    hint_keys: Vec<Option<Chord>>,
    numbered: u8,
}

impl Form {
    pub fn title(&mut self, place: Place, title: impl Into<String>) {
        (self.screen.place, self.screen.title) = (place, title.into());
    }

    /// Adds a row, and gives what the player asks of it.
    pub fn row(&mut self, row: Row) -> Option<Verb> {
        self.screen.rows.push(row);
        match &self.request {
            Some(Request::Row(verb)) if self.is_selected() => Some(verb.clone()),
            _ => None,
        }
    }

    pub fn heading(&mut self, label: impl Into<String>) {
        self.screen.rows.push(Row::new(label, Value::Heading));
    }

    /// Adds a row that does one thing, and says whether to do it.
    pub fn button(&mut self, label: &str, about: &str) -> bool {
        self.choosable(Row::new(label, Value::None), about)
    }

    /// Adds a row that leads to another screen, and says whether to go there.
    pub fn link(&mut self, label: &str, summary: &str, about: &str) -> bool {
        self.choosable(Row::new(label, Value::Link(summary.into())), about)
    }

    pub fn choosable(&mut self, row: Row, about: &str) -> bool {
        let chosen = self.row(row) == Some(Verb::Choose);
        self.about(about);
        self.row_hint(Key::Enter, "Choose");
        chosen
    }

    /// Gives the latest row the next of the digits 1 to 9.
    pub fn number(&mut self) {
        self.numbered = self.numbered.saturating_add(1);
        if let Some(row) = self.screen.rows.last_mut() {
            row.number = Some(self.numbered).filter(|number| *number <= 9);
        }
    }

    /// Whether the latest row is the selected one.
    pub fn is_selected(&self) -> bool {
        self.screen.rows.len() == self.selected + 1
    }

    /// Explains the latest row, while it is selected.
    pub fn about(&mut self, text: &str) {
        if let Some(row) = self.screen.rows.last().filter(|_| self.is_selected() && !text.is_empty()) {
            if self.screen.place == Place::Page {
                self.screen.detail.push(Block::Heading(row.label.clone()));
            }
            self.text(text, if self.screen.place == Place::Page { Tone::Plain } else { Tone::Faint });
        }
    }

    pub fn text(&mut self, text: impl Into<String>, tone: Tone) {
        self.screen.detail.push(Block::Text(text.into(), tone));
    }

    /// Lists in the legend what a key does to the latest row, while it is selected.
    pub fn row_hint(&mut self, key: Key, does: &str) {
        if self.is_selected() {
            let keys = if key == Key::Right { "← →".into() } else { key.to_string() };
            self.hint(keys, Some(Chord::plain(key)), does);
        }
    }

    pub fn hint(&mut self, keys: String, chord: Option<Chord>, does: &str) {
        self.screen.legend.push(Hint { keys, does: does.into() });
        self.hint_keys.push(chord);
    }

    /// Lists a key of the whole screen in the legend, and says whether it was pressed.
    pub fn key(&mut self, chord: Chord, does: &str) -> bool {
        self.hint(chord.to_string(), Some(chord), does);
        self.request == Some(Request::Key(chord))
    }

    /// Lists Esc in the legend, and says whether the player wants to go back.
    pub fn back(&mut self, does: &str) -> bool {
        self.key(Chord::plain(Key::Escape), does)
    }

    pub fn clicked_column(&self) -> Option<usize> {
        if let Some(Request::Column(column)) = self.request { Some(column) } else { None }
    }

    /// Turns the selected row into a text field. [`Verb::Typed`] brings the answer.
    pub fn ask_for_text(&mut self, start: impl Into<String>) {
        self.question = Some(Question::Text(start.into()));
    }

    /// Waits for a key. [`Verb::Pressed`] brings it.
    pub fn ask_for_key(&mut self) {
        self.question = Some(Question::Key);
    }

    /// Asks before something that cannot be undone. [`Form::confirmed`] brings a yes.
    pub fn ask_if_sure(&mut self) {
        self.question = Some(Question::Sure);
    }

    pub fn confirmed(&self) -> bool {
        self.is_selected() && self.request == Some(Request::Confirmed)
    }
}

/// A menu's place in its list, and what it last showed.
#[derive(Default)]
pub struct Cursor {
    shown: Form,
    question: Option<Question>,
    /// The key that opened a text field must not be its first letter.
    fresh: bool,
    /// A modifier that went down while a key was asked for. It is the answer if it comes up alone.
    modifier: Option<Key>,
    /// Until the player has done something, the selection stays at the top of a list that is growing.
    is_touched: bool,
    /// Which of the scene's screens this is.
    slot: usize,
}

impl Cursor {
    /// Whether every key goes to the menu, shortcuts included.
    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Follows one input, and says whether it meant anything here.
    pub fn input(&mut self, input: Input, mut fill: impl FnMut(&mut Form)) -> bool {
        let before = (self.shown.selected, self.question.clone());
        let request = if self.is_asking() { self.answer(input) } else { self.navigate(input) };
        let acted = request.is_some();
        if acted {
            let mut form = Form { selected: self.shown.selected, request, ..Form::default() };
            fill(&mut form);
            (self.question, self.fresh) = (form.question, true);
        }
        let changed = acted || before != (self.shown.selected, self.question.clone());
        if changed {
            self.is_touched = true;
            self.refresh(fill);
        }
        changed
    }

    /// Fills the form again. The selection follows its row if others have come or gone.
    pub fn refresh(&mut self, mut fill: impl FnMut(&mut Form)) {
        let mut filled = |selected| {
            let mut form = Form { selected, ..Form::default() };
            fill(&mut form);
            form
        };
        let old = Some(std::mem::take(&mut self.shown)).filter(|_| self.is_touched).unwrap_or_default();
        self.shown = filled(old.selected);
        let rows = &self.shown.screen.rows;
        let label = old.screen.rows.get(old.selected).filter(|_| old.screen.rows.len() != rows.len());
        let candidates = rows.iter().enumerate().filter(|(_, row)| !row.is_heading());
        let nearest = candidates.min_by_key(|(index, row)| {
            (
                label.is_some_and(|old| old.label != row.label),
                index.abs_diff(old.selected),
                *index < old.selected,
            )
        });
        if let Some((index, _)) = nearest.filter(|(index, _)| *index != old.selected) {
            self.shown = filled(index);
        }
    }

    pub fn draw(&mut self, scene: &mut Scene) {
        let mut screen = self.shown.screen.clone();
        let hint = |keys: &str, does: &str| Hint { keys: keys.into(), does: does.into() };
        if let Some(row) = screen.rows.get_mut(self.shown.selected) {
            screen.selected = Some(self.shown.selected);
            let answer = match &self.question {
                None => None,
                Some(Question::Text(text)) => {
                    Some((Value::Typing(text.clone()), vec![hint("Enter", "Done")]))
                }
                Some(Question::Key) => Some((Value::Text("Press a key…".into()), Vec::new())),
                Some(Question::Sure) => {
                    Some((Value::Text("Are you sure?".into()), vec![hint("Enter", "Yes")]))
                }
            };
            if let Some((value, legend)) = answer {
                (row.value, row.tone, screen.legend) = (value, Tone::Warning, legend);
                screen.legend.push(hint("Esc", "Cancel"));
            }
        }
        self.slot = scene.screens.len();
        scene.screens.push(screen);
    }

    fn navigate(&mut self, input: Input) -> Option<Request> {
        match input {
            Input::Press(chord) => self.press(chord),
            Input::Repeat(chord) if moves(meaning(chord.key)) => self.press(chord),
            Input::Pointer(pointer) => self.point(pointer),
            _ => None,
        }
    }

    fn press(&mut self, chord: Chord) -> Option<Request> {
        let chord = if chord.ctrl { chord } else { Chord { key: meaning(chord.key), ..chord } };
        let stride = if chord.alt { 10 } else { 1 };
        let is_listed = self.shown.hint_keys.contains(&Some(chord));
        match chord.key {
            Key::Enter if chord == Chord::plain(Key::Enter) => return Some(Request::Row(Verb::Choose)),
            Key::Delete if chord == Chord::plain(Key::Delete) => return Some(Request::Row(Verb::Reset)),
            Key::Left => return Some(Request::Row(Verb::Step(-stride))),
            Key::Right => return Some(Request::Row(Verb::Step(stride))),
            _ if is_listed => return Some(Request::Key(chord)),
            Key::Up => self.walk(-1, true),
            Key::Down => self.walk(1, true),
            Key::PageUp => self.walk(-PAGE_ROWS, false),
            Key::PageDown => self.walk(PAGE_ROWS, false),
            Key::Home => self.walk(isize::MIN, false),
            Key::End => self.walk(isize::MAX, false),
            Key::Space => return Some(Request::Row(Verb::Choose)),
            Key::Char(digit @ '1'..='9') | Key::Pad(digit @ '1'..='9') => {
                let rows = &self.shown.screen.rows;
                self.shown.selected = rows.iter().position(|row| row.number == Some(digit as u8 - b'0'))?;
                return Some(Request::Row(Verb::Choose));
            }
            _ => {}
        }
        None
    }

    fn walk(&mut self, steps: isize, wraps: bool) {
        let rows = self.shown.screen.rows.iter().enumerate();
        let stops: Vec<usize> = rows.filter(|(_, row)| !row.is_heading()).map(|(index, _)| index).collect();
        if let Some(here) = stops.iter().position(|stop| *stop == self.shown.selected) {
            let (there, count) = ((here as isize).saturating_add(steps), stops.len() as isize);
            self.shown.selected =
                stops[if wraps { there.rem_euclid(count) } else { there.clamp(0, count - 1) } as usize];
        }
    }

    fn target(&self, pointer: Pointer) -> Option<Target> {
        pointer.over.filter(|(slot, _)| *slot == self.slot).map(|(_, target)| target)
    }

    fn point(&mut self, pointer: Pointer) -> Option<Request> {
        match (pointer.gesture, self.target(pointer)) {
            (Gesture::Scroll(notches), _) => self.walk(notches as isize, false),
            (Gesture::Secondary, _) => return self.press(Chord::plain(Key::Escape)),
            (Gesture::Down, Some(Target::Column(column))) => return Some(Request::Column(column)),
            (Gesture::Down, Some(Target::Hint(hint))) => {
                return self.press((*self.shown.hint_keys.get(hint)?)?);
            }
            (Gesture::Move | Gesture::Down, Some(target @ (Target::Row(row) | Target::Arrow(row, _)))) => {
                self.shown.screen.rows.get(row).filter(|row| !row.is_heading())?;
                self.shown.selected = row;
                let verb = if let Target::Arrow(_, step) = target { Verb::Step(step) } else { Verb::Choose };
                return (pointer.gesture == Gesture::Down).then_some(Request::Row(verb));
            }
            _ => {}
        }
        None
    }

    fn answer(&mut self, input: Input) -> Option<Request> {
        let input = match input {
            Input::Pointer(pointer) if matches!(pointer.gesture, Gesture::Down | Gesture::Secondary) => {
                let agrees =
                    self.question != Some(Question::Key) && self.target(pointer) == Some(Target::Hint(0));
                Input::Press(Chord::plain(if agrees { Key::Enter } else { Key::Escape }))
            }
            _ => input,
        };
        self.fresh &= !matches!(input, Input::Press(_) | Input::Release(_) | Input::Pointer(_));
        match (self.question.as_mut()?, input) {
            (_, Input::Press(Chord { key: Key::Escape, .. })) => {
                (self.question, self.modifier) = (None, None)
            }
            (Question::Key, Input::Press(chord)) if chord.key.is_modifier() => {
                self.modifier = Some(chord.key)
            }
            (Question::Key, Input::Release(key)) if self.modifier == Some(key) => {
                return Some(Request::Row(Verb::Pressed(Chord::plain(self.modifier.take()?))));
            }
            (Question::Key, Input::Press(chord)) => {
                self.modifier = None;
                return Some(Request::Row(Verb::Pressed(chord)));
            }
            (Question::Sure, Input::Press(chord)) if meaning(chord.key) == Key::Enter => {
                return Some(Request::Confirmed);
            }
            (Question::Text(text), Input::Press(Chord { key: Key::Enter, .. })) => {
                return Some(Request::Row(Verb::Typed(text.trim().to_owned())));
            }
            (Question::Text(text), _) if !self.fresh => edit(text, input),
            _ => {}
        }
        None
    }
}

/// Applies one input to a line of text that is being typed.
pub fn edit(text: &mut String, input: Input) {
    match input {
        Input::Text(character) if !character.is_control() && text.len() < MAX_TYPED => text.push(character),
        Input::Press(chord) | Input::Repeat(chord) => match chord.key {
            Key::Backspace if !chord.ctrl => drop(text.pop()),
            Key::Backspace | Key::Delete => text.clear(),
            _ => {}
        },
        _ => {}
    }
}

/// The key that a letter stands in for in menus.
pub fn meaning(key: Key) -> Key {
    match key {
        Key::Char('h') => Key::Left,
        Key::Char('j') => Key::Down,
        Key::Char('k') => Key::Up,
        Key::Char('l') => Key::Right,
        Key::Char('e') => Key::Enter,
        Key::Char('q') | Key::Backspace => Key::Escape,
        Key::Char('d') => Key::Delete,
        _ => key,
    }
}

fn moves(key: Key) -> bool {
    matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::PageUp | Key::PageDown)
}

//! The script inspector and its console, beside a game.

mod pages;

use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use pages::Tab;

use super::Play;
use crate::app::form;
use crate::app::settings::keys::Command;
use crate::app::shared::Shared;
use crate::host::files::{Files, Sources, text};
use crate::host::record::Action;
use crate::host::script::{Cue, CueKind, Fault, Ruleset};
use crate::media::device::{Chord, Gesture, Input, Key};
use crate::media::scene::screen::{Notice, Tone};
use crate::media::scene::{Panel, PanelRow, Scene};
use crate::tools::syntax::lint;

const MAX_OUTPUT: usize = 200;
const MAX_LETTERS: usize = 500;
const ROWS_PER_SCROLL: isize = 3;
const MAX_NAME_NOTICES: usize = 2;

#[derive(Default)]
pub struct Inspector {
    is_open: bool,
    tab: Tab,
    /// The seat that is shown, and that the console's lines run in. See [`Play::inspected_seat`].
    seat: usize,
    /// Rows from the top, or for the output from its end.
    scroll: usize,
    console: Console,
    output: VecDeque<Notice>,
    /// The scripts that were last read for misspelt names.
    proofread: (Weak<Ruleset>, Sources),
}

#[derive(Default)]
struct Console {
    /// The line being typed, while the console is open.
    line: Option<String>,
    /// The key that opened it, whose character is not for the line.
    opened_by: Option<Key>,
    history: Vec<String>,
    /// How many lines back in the history the line is from.
    recalled: usize,
}

impl Inspector {
    /// While it is, the game's time stands still and every key is the console's.
    pub fn is_typing(&self) -> bool {
        self.console.line.is_some()
    }

    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::Inspector | Command::Console | Command::Quit => true,
            Command::InspectorPage => self.is_open,
            _ => !self.is_typing(),
        }
    }

    pub fn hear(&mut self, cues: &[Cue], seats: usize) {
        for cue in cues {
            if let CueKind::Print(printed) = &cue.kind {
                let mark = if seats > 1 { format!("[{}] ", cue.seat + 1) } else { String::new() };
                for line in printed.lines() {
                    self.write(&format!("{mark}{}", line.replace('\t', "  ")), Tone::Plain);
                }
            }
        }
    }

    pub fn note(&mut self, fault: &Fault) {
        let is_typed = fault.file == "console";
        self.write(&if is_typed { fault.cause.clone() } else { fault.to_string() }, Tone::Bad);
    }

    fn write(&mut self, line: &str, tone: Tone) {
        if self.output.len() == MAX_OUTPUT {
            self.output.pop_front();
        }
        self.output.push_back(Notice { text: text::harmless(&text::shorten(line, MAX_LETTERS)), tone });
    }
}

impl Console {
    fn recall(&mut self, further: isize) {
        self.recalled = self.recalled.saturating_add_signed(further).min(self.history.len());
        self.line = Some(self.history.get(self.history.len() - self.recalled).cloned().unwrap_or_default());
    }

    fn take_line(&mut self) -> Option<String> {
        let line = self.line.replace(String::new()).filter(|line| !line.trim().is_empty())?;
        self.history.retain(|earlier| *earlier != line);
        self.history.push(line.clone());
        self.recalled = 0;
        Some(line)
    }
}

impl Play {
    pub(super) fn obey_inspector(&mut self, command: Command, shared: &Shared) {
        let inspector = &mut self.inspector;
        match command {
            Command::InspectorPage => (inspector.tab, inspector.scroll) = (inspector.tab.next(), 0),
            Command::Console if inspector.is_typing() => inspector.console.line = None,
            Command::Console => {
                (inspector.is_open, inspector.console.line) = (true, Some(String::new()));
                inspector.console.opened_by = shared.held.last().map(|(chord, _)| chord.key);
                self.let_go();
            }
            _ => (inspector.is_open, inspector.console.line) = (!inspector.is_open, None),
        }
    }

    /// Returns whether the input was for the inspector.
    pub(super) fn inspector_takes(&mut self, input: Input, shared: &mut Shared) -> bool {
        let (is_typing, seats) = (self.inspector.is_typing(), self.session.game().seats().len());
        match input {
            _ if !self.inspector.is_open => return false,
            Input::Pointer(pointer) if pointer.over.is_none() => match pointer.gesture {
                Gesture::Scroll(notches) => self.scroll_inspector(notches as isize),
                _ => return is_typing,
            },
            Input::Press(Chord { key: key @ (Key::Up | Key::Down), ctrl: true, .. })
            | Input::Repeat(Chord { key: key @ (Key::Up | Key::Down), ctrl: true, .. }) => {
                self.scroll_inspector(if key == Key::Up { -1 } else { 1 });
            }
            Input::Press(Chord { key: key @ (Key::Left | Key::Right), ctrl: true, .. }) if seats > 1 => {
                let step = if key == Key::Left { seats - 1 } else { 1 };
                self.inspector.seat = (self.inspected_seat() + step) % seats;
            }
            Input::Press(_) | Input::Repeat(_) | Input::Text(_) if is_typing => self.type_in_console(input),
            _ => return false,
        }
        shared.is_stale = true;
        true
    }

    /// The inspector outlasts a game, and the next may have fewer seats.
    fn inspected_seat(&self) -> usize {
        self.inspector.seat.min(self.session.game().seats().len() - 1)
    }

    fn inspected_rows(&self) -> Vec<PanelRow> {
        self.inspector.tab.rows(&self.session.game().seats()[self.inspected_seat()])
    }

    fn scroll_inspector(&mut self, notches: isize) {
        const ALWAYS_IN_VIEW: usize = 5;
        let (length, notches) = match self.inspector.tab {
            Tab::Output => (self.inspector.output.len(), -notches),
            _ => (self.inspected_rows().len(), notches),
        };
        let scroll = &mut self.inspector.scroll;
        *scroll = scroll
            .saturating_add_signed(notches * ROWS_PER_SCROLL)
            .min(length.saturating_sub(ALWAYS_IN_VIEW));
    }

    fn type_in_console(&mut self, input: Input) {
        let console = &mut self.inspector.console;
        let opened_by = console.opened_by.take();
        match input {
            Input::Text(letter) if opened_by == Some(Key::typing(letter)) => {}
            Input::Press(Chord { key: Key::Escape, .. }) => console.line = None,
            Input::Press(Chord { key: Key::Up, .. }) => console.recall(1),
            Input::Press(Chord { key: Key::Down, .. }) => console.recall(-1),
            Input::Press(Chord { key: Key::Enter, .. }) => {
                console.take_line().into_iter().for_each(|line| self.run_line(line))
            }
            _ => console.line.iter_mut().for_each(|line| form::edit(line, input)),
        }
    }

    fn run_line(&mut self, line: String) {
        self.inspector.write(&format!("> {line}"), Tone::Accent);
        let refusal = match () {
            () if self.countdown.is_some() => "The game has not started yet.",
            () if self.is_over() => "The game is over.",
            () if self.session.is_stalled() => "The game has stopped at an error. Mend that first.",
            () if self.is_rewinding || self.history.is_rerunning() => {
                "The game is being played again. Try in a moment."
            }
            () => {
                self.history.forget();
                self.session.act(self.inspected_seat() as u8, Action::Line(line));
                return;
            }
        };
        self.inspector.write(refusal, Tone::Warning);
    }

    /// Tells of misspelt names in scripts that have just loaded. Those that Moonfall ships have none.
    pub(super) fn proofread(&mut self, shared: &mut Shared) {
        let (ruleset, (read, sources)) =
            (self.session.game().first().ruleset(), &mut self.inspector.proofread);
        if std::mem::replace(read, Rc::downgrade(&ruleset)).as_ptr() == Rc::as_ptr(&ruleset)
            || *sources == ruleset.sources
        {
            return;
        }
        sources.clone_from(&ruleset.sources);
        let is_edited = |path: &&String| {
            Files::default().text(path).ok().flatten().as_deref()
                != ruleset.sources.files.get(*path).map(|text| &**text)
        };
        let edited: Vec<_> = ruleset.files.iter().filter(is_edited).cloned().collect();
        for (index, finding) in lint::misspelt_names(&ruleset, &shared.files, &edited).iter().enumerate() {
            self.inspector.write(&finding.to_string(), Tone::Warning);
            shared.notices.log(finding);
            if index < MAX_NAME_NOTICES && !self.inspector.is_open {
                shared.notices.show(finding, Tone::Warning);
            }
        }
    }

    pub(super) fn draw_inspector(&self, scene: &mut Scene) {
        let Inspector { is_open: true, tab, scroll, console, output, .. } = &self.inspector else { return };
        let key = |command| self.bindings.name_of(command);
        let seat = self.inspected_seat();
        let subject = self.cast.name(seat).map(|name| format!("Seat {}: {name}", seat + 1));
        let seat_keys = if subject.is_some() { " · Ctrl+←→ seat" } else { "" };
        let footer = match &console.line {
            Some(_) => format!("Time stands still · Enter run · ↑ earlier{seat_keys} · Esc play"),
            None => format!(
                "{} page · Ctrl+↑↓ scroll{seat_keys} · {} console · {} close",
                key(Command::InspectorPage),
                key(Command::Console),
                key(Command::Inspector)
            ),
        };
        let hidden = if *tab == Tab::Output { *scroll } else { 0 };
        let mut output: Vec<_> = output.iter().take(output.len().saturating_sub(hidden)).cloned().collect();
        if output.is_empty() && (*tab == Tab::Output || console.line.is_some()) {
            let advice = "What scripts print shows here. In the console, try: game.level = 10";
            output.push(Notice { text: advice.into(), tone: Tone::Faint });
        }
        scene.panel = Some(Panel {
            title: "Inspector".into(),
            subject,
            tabs: Tab::ALL.map(|other| (format!("{other:?}"), other == *tab)).into(),
            rows: self.inspected_rows(),
            scroll: *scroll,
            output,
            input: console.line.clone(),
            footer,
        });
    }
}

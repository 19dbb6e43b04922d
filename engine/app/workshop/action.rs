//! All that the workshop's own buttons and keys can do.

use crate::app::config::keys::Command;
use crate::app::inspection::Tab;
use crate::media::device::{Chord, Key};

use super::open_file::FileChoice;
use super::views::ViewKind;

#[derive(Clone, Debug, PartialEq)]
pub enum WorkshopAction {
    Restart,
    /// Gives the keys to the game, or takes them back.
    TogglePlay,
    ToggleBot,
    WhatIf,
    BackToWhatHappened,
    ShowFault,
    Undo,
    Redo,
    Save,
    Show(ViewKind),
    FlipView,
    PickFile,
    Open(FileChoice),
    KeepMine,
    TakeTheirs,
    BackToOriginal,
    Share,
    OpenSharedFolder,
    DismissRemark,
    ToggleConsole,
    ShowPage(Tab),
    NextPage,
    ScrollPage(i32),
    /// Goes this many seats on.
    ChangeSeat(isize),
    FoldPages,
    /// Lets the arrows walk over the buttons.
    VisitButtons,
    Help,
    ClosePopup,
    StartGuide,
    NextGuideStep,
    EndGuide,
    Close,
}

const SHORTCUTS: [(Chord, WorkshopAction); 15] = [
    (Chord::plain(Key::Function(5)), WorkshopAction::Restart),
    (Chord::ctrl(Key::Char('p')), WorkshopAction::TogglePlay),
    (Chord::ctrl(Key::Char('b')), WorkshopAction::ToggleBot),
    (Chord::plain(Key::Function(8)), WorkshopAction::WhatIf),
    (Chord::plain(Key::Function(4)), WorkshopAction::ShowFault),
    (Chord::ctrl(Key::Char('z')), WorkshopAction::Undo),
    (Chord::ctrl(Key::Char('y')), WorkshopAction::Redo),
    (Chord::ctrl(Key::Char('s')), WorkshopAction::Save),
    (Chord::ctrl(Key::Tab), WorkshopAction::FlipView),
    (Chord::ctrl(Key::Char('o')), WorkshopAction::PickFile),
    (Chord::ctrl(Key::Char('e')), WorkshopAction::Share),
    (Chord::ctrl(Key::Char('j')), WorkshopAction::FoldPages),
    (Chord::plain(Key::Function(6)), WorkshopAction::VisitButtons),
    (Chord::plain(Key::Function(1)), WorkshopAction::Help),
    (Chord::plain(Key::Function(12)), WorkshopAction::Close),
];

impl WorkshopAction {
    /// What a key does while the workshop has the keys, whatever it means to a game.
    pub fn of_shortcut(chord: Chord, shift: bool) -> Option<Self> {
        let (_, action) = SHORTCUTS.iter().find(|(shortcut, _)| *shortcut == chord)?;
        Some(if shift && *action == Self::Undo { Self::Redo } else { action.clone() })
    }

    /// The game's commands that the workshop carries out itself while the game has the keys.
    pub fn of_command(command: Command) -> Option<Self> {
        match command {
            Command::Pause => Some(Self::TogglePlay),
            Command::WhatIf => Some(Self::WhatIf),
            Command::Inspector => Some(Self::Close),
            Command::InspectorPage => Some(Self::NextPage),
            Command::Console => Some(Self::ToggleConsole),
            _ => None,
        }
    }

    /// The keys that work the pages, from the console or the game.
    pub fn of_page_key(chord: Chord) -> Option<Self> {
        match chord.key {
            _ if !chord.ctrl => None,
            Key::Up => Some(Self::ScrollPage(-1)),
            Key::Down => Some(Self::ScrollPage(1)),
            Key::Left => Some(Self::ChangeSeat(-1)),
            Key::Right => Some(Self::ChangeSeat(1)),
            _ => None,
        }
    }

    /// Whether holding its key does it again.
    pub fn repeats(&self) -> bool {
        matches!(self, Self::Undo | Self::Redo | Self::ScrollPage(_))
    }

    pub fn shortcut(&self) -> Option<Chord> {
        let action = if matches!(self, Self::Show(_)) { &Self::FlipView } else { self };
        SHORTCUTS.iter().find(|(_, bound)| bound == action).map(|(chord, _)| *chord)
    }
}

/// Whether a key would put a character in a text.
pub fn types(chord: Chord) -> bool {
    // Windows reports AltGr as Ctrl and Alt.
    chord.ctrl == chord.alt && matches!(chord.key, Key::Char(_) | Key::Pad(_) | Key::Space)
}

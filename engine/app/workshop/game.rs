//! What the workshop needs of the game beside it.

use crate::app::inspection::ScriptLog;
use crate::app::page::PageContext;
use crate::host::record::Session;

/// The game beside the workshop. The game's page implements it, so the workshop knows no page.
pub trait LiveGame {
    fn session(&self) -> &Session;

    fn activity(&self) -> GameActivity;

    fn log(&self) -> &ScriptLog;

    fn log_mut(&mut self) -> &mut ScriptLog;

    fn order(&mut self, order: GameOrder, cx: &mut PageContext);

    /// Runs Lua as the console does. What it prints, or its fault, goes to the log. The error says why
    /// no line can run now.
    fn run_line(&mut self, seat: u8, code: String, cx: &mut PageContext) -> Result<(), &'static str>;
}

/// Who plays while the workshop is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameDriver {
    /// Time stands still.
    Nobody,
    Person,
    Bot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameActivity {
    Running,
    Still,
    WhatIf,
    /// It stands where a what-if has led, and can still go back to what happened.
    AfterWhatIf,
    Seeking,
    Stalled,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOrder {
    Restart,
    /// Ends a pause.
    Resume,
    WhatIf,
    BackToWhatHappened,
    /// Loads whichever scripts have changed.
    Reload,
}

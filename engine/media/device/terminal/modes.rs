//! Puts the terminal into the modes that a game needs, and back. They belong to the whole process.

use std::io::{self, stdout};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

static IS_ENTERED: AtomicBool = AtomicBool::new(false);
/// The flags of the kitty keyboard protocol that are in force.
static KEYBOARD: AtomicU8 = AtomicU8::new(0);

pub fn is_entered() -> bool {
    IS_ENTERED.load(Ordering::SeqCst)
}

pub fn enter() -> io::Result<()> {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return Err(io::Error::other("this console has no escape sequences; use Windows Terminal"));
    }
    terminal::enable_raw_mode()?;
    IS_ENTERED.store(true, Ordering::SeqCst);
    // Without wrapping, the bottom right character can be written without scrolling the screen.
    execute!(stdout(), EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
    execute!(stdout(), EnableFocusChange, EnableMouseCapture, EnableBracketedPaste)
}

/// Undoes all that it can, even if the terminal has gone.
pub fn leave() {
    // The keyboard's flags belong to the alternate screen, so they go before it does.
    set_keyboard(KeyboardEnhancementFlags::empty());
    if IS_ENTERED.swap(false, Ordering::SeqCst) {
        // On Windows this brings back the raw mode that it found, so it comes before leaving that.
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste, DisableFocusChange, SetAttribute(Attribute::Reset));
        let _ = execute!(stdout(), EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

pub fn set_keyboard(flags: KeyboardEnhancementFlags) {
    if !is_entered() {
        return;
    }
    let old = KEYBOARD.swap(flags.bits(), Ordering::SeqCst);
    if old != flags.bits() && old != 0 {
        let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
    }
    if old != flags.bits() && !flags.is_empty() {
        let _ = execute!(stdout(), PushKeyboardEnhancementFlags(flags));
    }
}

/// Leaves the modes at a panic, so that its message lands on the ordinary screen. A game that
/// survives the panic enters them again.
pub fn leave_on_panic() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let previous_hook = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            previous_hook(panic);
        }));
    });
}

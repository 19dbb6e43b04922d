//! The signals by which a shell ends, stops and continues a job. Windows has none of them.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub struct Signals {
    quit: Arc<AtomicBool>,
    suspend: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
}

impl Signals {
    /// For a window, which the system may stop and continue as it likes.
    pub fn watch_quit() -> io::Result<Self> {
        let signals = Self::default();
        #[cfg(unix)]
        for signal in [libc::SIGTERM, libc::SIGHUP, libc::SIGINT, libc::SIGQUIT] {
            signal_hook::flag::register(signal, signals.quit.clone())?;
        }
        Ok(signals)
    }

    pub fn watch() -> io::Result<Self> {
        let signals = Self::watch_quit()?;
        #[cfg(unix)]
        {
            signal_hook::flag::register(libc::SIGTSTP, signals.suspend.clone())?;
            signal_hook::flag::register(libc::SIGCONT, signals.continued.clone())?;
        }
        Ok(signals)
    }

    pub fn must_quit(&self) -> bool {
        self.quit.load(Ordering::SeqCst)
    }

    pub fn take_suspend(&self) -> bool {
        self.suspend.swap(false, Ordering::SeqCst)
    }

    pub fn take_continued(&self) -> bool {
        self.continued.swap(false, Ordering::SeqCst)
    }
}

/// Stops the whole job as Ctrl+Z would, and returns when it is continued. The system ignores this
/// signal, unlike SIGSTOP, when there is no shell that could continue the job.
pub fn suspend() {
    #[cfg(unix)]
    // SAFETY: an all-zero `sigaction` is valid and means the default action, both pointers are to
    // live values, and the handler that was there is put back.
    unsafe {
        let default_action = std::mem::zeroed();
        let mut ours = std::mem::zeroed();
        libc::sigaction(libc::SIGTSTP, &raw const default_action, &raw mut ours);
        libc::kill(0, libc::SIGTSTP);
        libc::sigaction(libc::SIGTSTP, &raw const ours, std::ptr::null_mut());
    }
}

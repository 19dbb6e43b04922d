//! Work that is too slow to do between two keys.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::Builder;

/// Lua's limit on nested calls assumes the stack of a main thread.
const STACK_BYTES: usize = 8 << 20;

/// A result that another thread is working out. A menu looks for it in `Menu::has_news`.
pub enum Job<T> {
    Running(Receiver<T>),
    Done(T),
    /// The thread could not start, or ended with no result.
    Failed,
}

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, result) = mpsc::channel();
        let thread = Builder::new().stack_size(STACK_BYTES).spawn(move || sender.send(work()).ok());
        if thread.is_ok() { Self::Running(result) } else { Self::Failed }
    }

    /// Whether the work has ended since the last call.
    pub fn has_just_ended(&mut self) -> bool {
        let Self::Running(result) = self else { return false };
        *self = match result.try_recv() {
            Ok(result) => Self::Done(result),
            Err(TryRecvError::Disconnected) => Self::Failed,
            Err(TryRecvError::Empty) => return false,
        };
        true
    }
}

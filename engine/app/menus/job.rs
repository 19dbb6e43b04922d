//! Work that is too slow to do between two keys.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread::Builder;
use std::time::Duration;

/// Lua's limit on nested calls assumes the stack of a main thread.
const STACK_BYTES: usize = 8 << 20;
/// A wait this short is not felt, and spares most menus from being shown half filled.
const BRIEF_WAIT: Duration = Duration::from_millis(80);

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

/// Work that is done again whenever its inputs may have changed, one run at a time. It is usually quick.
pub struct RepeatedJob<T> {
    running: Option<Job<T>>,
    /// The latest work that was asked for during the run under way.
    next: Option<Box<dyn FnOnce() -> T + Send>>,
}

impl<T> Default for RepeatedJob<T> {
    fn default() -> Self {
        Self { running: None, next: None }
    }
}

impl<T: Send + 'static> RepeatedJob<T> {
    /// Gives the result if it comes at once. If not, [`Self::take_result`] brings it.
    pub fn ask(&mut self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        if self.running.is_some() {
            self.next = Some(Box::new(work));
            return None;
        }
        let job = Job::start(work);
        let result =
            if let Job::Running(result) = &job { result.recv_timeout(BRIEF_WAIT).ok() } else { None };
        self.running = result.is_none().then_some(job);
        result
    }

    pub fn take_result(&mut self) -> Option<T> {
        let ended = self.running.take_if(|job| job.has_just_ended() || matches!(job, Job::Failed))?;
        self.running = self.next.take().map(Job::start);
        if let Job::Done(result) = ended { Some(result) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_does_not_end_holds_nothing_up_and_only_the_latest_follows_it() {
        let (release, held) = mpsc::channel::<u32>();
        let mut job = RepeatedJob::default();
        assert_eq!(job.ask(move || held.recv().unwrap()), None);
        assert!((2..=40).all(|number| job.ask(move || number).is_none()));
        release.send(1).unwrap();
        let results: Vec<_> = std::iter::repeat_with(|| job.take_result()).flatten().take(2).collect();
        assert_eq!(results, [1, 40]);
    }
}

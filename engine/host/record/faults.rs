//! What has gone wrong in a session.

use crate::host::script::{Culprit, Fault};

/// The faults that still matter, and those that nobody has been told of yet.
#[derive(Default)]
pub(super) struct Faults {
    /// The failure that has stopped play.
    stall: Option<Fault>,
    /// The stall that the rewind under way has left. It comes back if that is cancelled.
    suspended_stall: Option<Fault>,
    /// Why the latest load was turned down.
    rejection: Option<Fault>,
    unreported: Vec<Fault>,
}

impl Faults {
    /// The one to show. A rejected fix is newer than the failure that it was meant to mend.
    pub fn latest(&self) -> Option<&Fault> {
        self.rejection.as_ref().or(self.stall.as_ref())
    }

    pub fn is_stalled(&self) -> bool {
        self.stall.is_some()
    }

    /// Lets play go on after a rewind. Several rewinds may merge, and the first one's stall is kept.
    pub fn suspend_stall(&mut self) {
        let stall = self.stall.take();
        self.suspended_stall = self.suspended_stall.take().or(stall);
    }

    pub fn restore_suspended_stall(&mut self) {
        self.stall = self.suspended_stall.take();
    }

    pub fn forget_suspended_stall(&mut self) {
        self.suspended_stall = None;
    }

    /// Notes a fault that leaves nothing to mend, such as that of a console line.
    pub fn report(&mut self, fault: Fault) {
        self.unreported.push(fault);
    }

    pub fn stop_play(&mut self, fault: Fault) {
        self.report(fault.clone());
        self.stall = Some(fault);
        self.rejection = None;
    }

    pub fn reject_load(&mut self, fault: Fault) {
        self.report(fault.clone());
        self.rejection = Some(fault);
    }

    /// A load has succeeded, so the earlier faults no longer matter.
    pub fn mend(&mut self) {
        self.stall = None;
        self.rejection = None;
    }

    /// The seat and number of the waiting run that stopped play, if one did.
    pub fn stuck_run(&self) -> Option<(usize, u64)> {
        let fault = self.stall.as_ref()?;
        match fault.culprit {
            Culprit::WaitingRun(run) => Some((fault.seat, run)),
            _ => None,
        }
    }

    pub fn take_unreported(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.unreported)
    }
}

//! Follows a session's record, so that another thread can keep it on disk.

use super::{Entry, Header, Session};
use crate::host::game::Micros;
use crate::host::game::time::SECOND;

/// Tells what is new in one session's record. A [`super::Journal`] turns that into bytes.
#[derive(Default)]
pub struct Recorder {
    /// The session's revision at the latest change.
    revision: usize,
    entries: usize,
    time: Micros,
}

/// What has happened to a record since the change before.
pub struct RecordChange {
    pub(super) header: Header,
    /// If the record was cut, how many of its entries stayed.
    pub(super) kept: Option<usize>,
    pub(super) added: Vec<Entry>,
    /// How far the clock has got.
    pub(super) time: Micros,
}

impl Recorder {
    /// This is cheap when nothing is new, so it can be called at every frame.
    pub fn take_change(&mut self, session: &Session) -> Option<RecordChange> {
        let live = session.live_record();
        let record = live.record();
        let is_revised = self.revision != live.revision();
        let kept = is_revised.then(|| live.unchanged_since(self.revision).min(self.entries));
        let added = &record.entries[kept.unwrap_or(self.entries)..];
        let mut time = record.end().moment.time.max(if is_revised { 0 } else { self.time });
        // Time passing is part of the game too. Whole seconds keep the next key on a whole millisecond.
        if !session.is_stalled() {
            time += session.time().saturating_sub(time) / SECOND * SECOND;
        }
        if !is_revised && added.is_empty() && time == self.time {
            return None;
        }
        *self = Self { revision: live.revision(), entries: record.entries.len(), time };
        Some(RecordChange { header: record.header.clone(), kept, added: added.to_vec(), time })
    }
}

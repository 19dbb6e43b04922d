//! When the settings are written.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use super::file::SettingsFile;
use crate::app::store::Writer;
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;

/// Settings are written once they have been left alone for this long.
const DELAY: Micros = 250 * MILLISECOND;

/// Hands copies of the settings to the writer, and takes them back once they are in the file.
#[derive(Default)]
pub struct SettingsSaver {
    due_at: Option<Micros>,
    /// Oldest first. One that has failed sends nothing.
    under_way: VecDeque<Receiver<SettingsFile>>,
}

impl SettingsSaver {
    pub fn plan(&mut self, now: Micros) {
        self.due_at = Some(now + DELAY);
    }

    pub fn take_due(&mut self, now: Micros) -> bool {
        self.due_at.take_if(|at| now >= *at).is_some()
    }

    pub fn is_under_way(&self) -> bool {
        !self.under_way.is_empty()
    }

    pub fn start(&mut self, mut settings: SettingsFile, writer: &Writer) {
        let (sender, saved) = mpsc::channel();
        self.due_at = None;
        self.under_way.push_back(saved);
        writer.run(move |disk, reporter| {
            settings.save(disk, reporter)?;
            sender.send(settings).ok();
            Ok(())
        });
    }

    /// The settings as the latest save that has ended left them.
    pub fn take_saved(&mut self) -> Option<SettingsFile> {
        let mut latest = None;
        while let Some(oldest) = self.under_way.front() {
            match oldest.try_recv() {
                Ok(saved) => latest = Some(saved),
                Err(TryRecvError::Disconnected) => {}
                Err(TryRecvError::Empty) => break,
            }
            self.under_way.pop_front();
        }
        latest
    }
}

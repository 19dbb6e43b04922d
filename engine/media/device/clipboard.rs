//! The system's clipboard, on a thread of its own: on X11 a paste can wait seconds for another program.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Result, anyhow};

/// How long the end of the program waits for a clipboard manager to take over what was copied.
const HANDOVER: Duration = Duration::from_millis(300);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ClipboardRequest {
    Copy(String),
    Paste,
}

/// Keep it for the whole run, since on X11 copied text lasts only as long as its owner.
///
/// Where the system has no clipboard, as over SSH, text is still copied within the program.
pub struct SystemClipboard {
    requests: Option<Sender<ClipboardRequest>>,
    answers: Receiver<Result<String>>,
}

impl SystemClipboard {
    pub fn start() -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        thread::spawn(move || serve(&inbox, &outbox));
        Self { requests: Some(requests), answers }
    }

    pub fn send(&self, request: ClipboardRequest) {
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
    }

    /// The answer to a paste, if one has come.
    pub fn pasted(&self) -> Option<Result<String>> {
        self.answers.try_recv().ok()
    }
}

impl Drop for SystemClipboard {
    fn drop(&mut self) {
        self.requests = None;
        _ = self.answers.recv_timeout(HANDOVER);
    }
}

fn serve(requests: &Receiver<ClipboardRequest>, answers: &Sender<Result<String>>) {
    // A run that never copies or pastes never connects.
    let Ok(first) = requests.recv() else { return };
    let mut system = arboard::Clipboard::new().ok();
    // The latest copy, if the system did not take it.
    let mut kept = None;
    for request in [first].into_iter().chain(requests) {
        match request {
            ClipboardRequest::Copy(text) => {
                let is_taken = system.as_mut().is_some_and(|system| system.set_text(&text).is_ok());
                kept = (!is_taken).then_some(text);
            }
            ClipboardRequest::Paste => {
                let answer = match (&mut system, &kept) {
                    (Some(system), _) => system.get_text().map_err(explain),
                    (None, Some(text)) => Ok(text.clone()),
                    (None, None) => Err(anyhow!("cannot paste: the system's clipboard is out of reach")),
                };
                _ = answers.send(answer);
            }
        }
    }
}

fn explain(error: arboard::Error) -> anyhow::Error {
    match error {
        arboard::Error::ContentNotAvailable => anyhow!("there is no text to paste"),
        other => anyhow!("cannot paste: {other}"),
    }
}

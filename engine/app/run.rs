//! The loop that joins the application to a device, the speaker, the clipboard and the file watcher.

use std::collections::VecDeque;
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::config::setting;
use super::{Abilities, App, Challenge, FirstPage, Pace, StreamLine, authoring, store};
use crate::host::files::Files;
use crate::host::game::Micros;
use crate::media::device::clipboard::SystemClipboard;
use crate::media::device::watcher::Watcher;
use crate::media::device::{Device, Input, speaker};
use crate::media::scene::Scene;
use crate::media::sound::Jukebox;

const POLL_IN_PLAY: Duration = Duration::from_millis(1);
const POLL_AT_REST: Duration = Duration::from_millis(10);

/// Runs until the player quits. However it ends, the game in progress and the settings are kept.
pub fn run(files: Files, first: FirstPage, challenge: Challenge, device: &mut dyn Device) -> Result<()> {
    let outputs = files.home().iter().flat_map(|home| store::OUTPUTS.map(|name| home.join(name))).collect();
    let watcher = Watcher::start(files.watched_paths(), outputs);
    let (jukebox, mixer) = Jukebox::new(&files);
    speaker::connect(mixer);
    let mut app = App::new(files, jukebox, first)?;
    app.challenge(challenge);
    app.set_downloads(authoring::downloads_folder());
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| run_loop(&mut app, device, &watcher)));
    app.quit();
    let lines = app.take_lines();
    let outcome = outcome.unwrap_or_else(|cause| panic::resume_unwind(cause));
    // A failure to save can no longer be shown, so it waits until the terminal has been handed back.
    if device.owns_standard_output()
        && let Some(StreamLine::Error(text)) = lines.iter().find(|line| matches!(line, StreamLine::Error(_)))
    {
        return outcome.and(Err(anyhow::anyhow!("{text}")));
    }
    print(lines, device);
    outcome
}

fn run_loop(app: &mut App, device: &mut dyn Device, watcher: &Watcher) -> Result<()> {
    let started = Instant::now();
    let mut frames = Frames::new();
    let mut inputs = Vec::new();
    let clipboard = SystemClipboard::start();
    while !app.is_done() {
        let is_terminal = device.owns_standard_output();
        app.set_abilities(Abilities { is_terminal, lacks_releases: !device.knows_releases() });
        if let Some(settings) = app.cx.config.take_device_settings() {
            device.configure(&settings);
            frames.shown = None;
        }
        if let Some((width, height)) = device.window_size() {
            app.set_window_size(width, height);
        }
        frames.draw_if_due(app, device)?;
        // Idle work takes the place of sleep, so that keys are read as often as without it.
        let idle_began = Instant::now();
        if inputs.is_empty() {
            app.idle();
        }
        let idled = idle_began.elapsed();
        inputs.clear();
        let wait = match app.pace() {
            Pace::Still => POLL_AT_REST,
            Pace::Animated => POLL_AT_REST.min(frames.due.saturating_duration_since(Instant::now())),
            Pace::Playing => POLL_IN_PLAY,
            Pace::CatchingUp => Duration::ZERO,
        };
        device.poll(wait.saturating_sub(idled), &mut inputs)?;
        if inputs.contains(&Input::Redraw) {
            frames.shown = None;
        }
        if app.cx.notices.check(watcher.changed()) == Some(true) {
            app.files_changed();
        }
        if let Some(text) = clipboard.pasted().and_then(|answer| app.cx.notices.check(answer)) {
            app.paste(&text);
        }
        app.step(started.elapsed().as_micros() as Micros, &inputs);
        app.take_clipboard_requests().into_iter().for_each(|request| clipboard.send(request));
        if !app.is_done() {
            print(app.take_lines(), device);
        }
    }
    Ok(())
}

/// Decides when to draw, and skips a frame that is the same as the one on show.
struct Frames {
    shown: Option<Scene>,
    /// When an animation's next frame is due.
    due: Instant,
    /// When each frame of the last second was composed.
    recent: VecDeque<Instant>,
}

impl Frames {
    fn new() -> Self {
        Self { shown: None, due: Instant::now(), recent: VecDeque::new() }
    }

    fn draw_if_due(&mut self, app: &mut App, device: &mut dyn Device) -> Result<()> {
        let now = Instant::now();
        let is_animated = app.pace() != Pace::Still;
        if is_animated && now >= self.due {
            let period = Duration::from_secs(1) / app.cx.config.get(setting::FRAME_CAP).max(1).into();
            self.due = if self.due + period > now { self.due + period } else { now + period };
        } else if !app.is_stale() && self.shown.is_some() {
            return Ok(());
        }
        self.recent.push_back(now);
        self.recent.retain(|at| now - *at < Duration::from_secs(1));
        let mut scene = app.scene();
        if is_animated && app.cx.config.get(setting::FRAME_COUNTER) {
            scene.corner = Some(format!("{} fps", self.recent.len()));
        }
        if self.shown.as_ref() != Some(&scene) {
            device.present(&scene)?;
            self.shown = Some(scene);
        }
        Ok(())
    }
}

/// A closed pipe is no reason to stop a game.
fn print(lines: Vec<StreamLine>, device: &dyn Device) {
    for line in lines.into_iter().filter(|_| !device.owns_standard_output()) {
        _ = match line {
            StreamLine::Output(text) => writeln!(std::io::stdout(), "{text}"),
            StreamLine::Error(text) => writeln!(std::io::stderr(), "moonfall: {text}"),
        };
    }
}

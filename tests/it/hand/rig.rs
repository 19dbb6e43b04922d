//! The application with a painter and a mouse, but no window.

use std::path::Path;
use std::time::Duration;

use moonfall::app::{App, FirstPage, Pace};
use moonfall::host::files::Files;
use moonfall::host::game::Micros;
use moonfall::host::game::time::SECOND;
use moonfall::media::device::{Gesture, Input, Pointer};
use moonfall::media::render::pixels::PixelRenderer;
use moonfall::media::scene::{Scene, Spot};
use moonfall::media::sound::Jukebox;

use super::Hand;

const PAUSE: Micros = SECOND / 20;

/// Its clock moves only in a pause.
pub struct Rig {
    pub app: App,
    /// The latest picture.
    pub pixels: Vec<u32>,
    painter: PixelRenderer,
    size: (usize, usize),
    now: Micros,
}

impl Rig {
    pub fn new(home: &Path, first: FirstPage, size: (usize, usize)) -> Self {
        let files = Files::with_home(home);
        let mut app = App::new(files.clone(), Jukebox::new(&files).0, first).unwrap();
        app.set_window_size(size.0, size.1);
        let mut rig = Self { app, pixels: Vec::new(), painter: PixelRenderer::default(), size, now: 0 };
        rig.pause();
        rig
    }

    pub fn send(&mut self, inputs: &[Input]) {
        self.app.step(self.now, inputs);
        while self.app.pace() == Pace::CatchingUp {
            self.app.step(self.now, &[]);
        }
    }

    /// Sends a gesture, and paints nothing.
    pub fn point(&mut self, gesture: Gesture, at: Spot) {
        let over = self.painter.screens.point_at(at);
        self.send(&[Input::Pointer(Pointer { gesture, at, x: 0.0, y: 0.0, over })]);
    }

    pub fn paint(&mut self) {
        self.painter.compose(&self.app.scene(), &mut self.pixels, self.size.0, self.size.1);
    }
}

impl Hand for Rig {
    const PATIENCE: Duration = Duration::from_secs(120);

    fn window_size(&self) -> (usize, usize) {
        self.size
    }

    fn scene(&mut self) -> Scene {
        self.app.scene()
    }

    fn gesture(&mut self, gesture: Gesture, at: Spot) {
        self.point(gesture, at);
        self.paint();
    }

    fn pause(&mut self) {
        self.now += PAUSE;
        self.send(&[]);
        self.paint();
    }
}

//! A resizable window, drawn afresh at its own size so that text stays sharp.

mod keyboard;
mod platform;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use keyboard::{KeyListener, WindowKeyboard};
use minifb::{MouseButton, MouseMode, ScaleMode, WindowOptions};
pub use platform::prepare_environment;

use super::{Device, Gesture, Input, Pointer};
use crate::media::render::pixels::PixelRenderer;
use crate::media::scene::{Scene, Spot};

const TITLE: &str = "Moonfall";
pub const DEFAULT_SIZE: (usize, usize) = (960, 720);
/// minifb does not say when the window is uncovered, so a still picture is shown again this often.
const REPAINT: Duration = Duration::from_secs(1);
/// minifb gives only the present state of a mouse button. To miss no click, it is read this often
/// while the pointer is in use.
const POINTER_PATIENCE: Duration = Duration::from_millis(1);
const POINTER_IN_USE: Duration = Duration::from_millis(1500);

/// A desktop window, as a [`Device`]. Scenes are painted on the processor and shown through minifb.
pub struct Window {
    window: minifb::Window,
    painter: PixelRenderer,
    pixels: Vec<u32>,
    size: (usize, usize),
    /// The side of a board's cell, in pixels.
    cell: f32,
    keyboard: Rc<RefCell<WindowKeyboard>>,
    was_active: bool,
    pointer: Option<Spot>,
    buttons: [bool; 2],
    scrolled: f32,
    pointed_at: Option<Instant>,
    shown_at: Instant,
}

impl Window {
    pub fn open() -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..WindowOptions::default() };
        let mut window = minifb::Window::new(TITLE, DEFAULT_SIZE.0, DEFAULT_SIZE.1, options)
            .ok()
            .context("there is no display to open a window on")?;
        let keyboard = Rc::default();
        window.set_target_fps(0);
        window.set_input_callback(Box::new(KeyListener(Rc::clone(&keyboard))));
        Ok(Self {
            size: window.get_size(),
            window,
            painter: PixelRenderer::default(),
            pixels: Vec::new(),
            cell: 1.0,
            keyboard,
            was_active: false,
            pointer: None,
            buttons: [false; 2],
            scrolled: 0.0,
            pointed_at: None,
            shown_at: Instant::now(),
        })
    }

    /// Shows the latest picture again.
    pub fn repaint(&mut self) -> Result<()> {
        self.shown_at = Instant::now();
        let (width, height) = self.size;
        if width * height == 0 || self.pixels.len() != width * height {
            self.window.update();
        } else {
            self.window
                .update_with_buffer(&self.pixels, width, height)
                .context("cannot draw in the window")?;
        }
        self.collect();
        Ok(())
    }

    /// Notes what an update of the window brought. The next update would forget some of it.
    fn collect(&mut self) {
        let is_active = platform::KNOWS_FOCUS && self.window.is_active();
        let size = self.window.get_size();
        let gestures = self.gestures();
        let mut keyboard = self.keyboard.borrow_mut();
        if let Some(is_down) = platform::unreported_alt() {
            keyboard.set_alt(is_down && is_active);
        }
        // Without a window manager the window is never active, so only the change counts.
        if self.was_active && !is_active {
            keyboard.lose_focus();
        }
        if (is_active, size) != (self.was_active, self.size) {
            keyboard.inputs.push(Input::Redraw);
        }
        self.was_active = is_active;
        self.size = size;
        for gesture in gestures {
            let at = self.pointer.unwrap_or_default();
            let over = self.painter.screens.point_at(at);
            keyboard.inputs.push(Input::Pointer(Pointer {
                gesture,
                at,
                x: at.x / self.cell,
                y: at.y / self.cell,
                over,
            }));
            self.pointed_at = Some(Instant::now());
        }
        if !self.window.is_open() {
            keyboard.inputs.push(Input::Quit);
        }
    }

    fn gestures(&mut self) -> Vec<Gesture> {
        let at = self.window.get_mouse_pos(MouseMode::Pass).map(|(x, y)| Spot::new(x, y));
        let is_inside = self.window.get_mouse_pos(MouseMode::Discard).is_some();
        // Where the pointer happens to rest when the window opens is no movement.
        let has_moved = std::mem::replace(&mut self.pointer, at).is_some_and(|before| Some(before) != at);
        let buttons =
            [MouseButton::Left, MouseButton::Right].map(|button| self.window.get_mouse_down(button));
        let before = std::mem::replace(&mut self.buttons, buttons);
        // X11 counts a notch of the wheel as 1 and the others as about 12; a touchpad sends fractions.
        self.scrolled += self
            .window
            .get_scroll_wheel()
            .map_or(0.0, |(_, turn)| turn.clamp(-1.0, 1.0) * platform::wheel_down());
        let notches = self.scrolled.trunc();
        self.scrolled -= notches;
        let gestures = [
            (has_moved && (is_inside || before[0]), Gesture::Move),
            (buttons[0] && !before[0], Gesture::Down),
            (!buttons[0] && before[0], Gesture::Up),
            (buttons[1] && !before[1], Gesture::Secondary),
            (notches != 0.0, Gesture::Scroll(notches as i32)),
        ];
        gestures.into_iter().filter_map(|(happened, gesture)| happened.then_some(gesture)).collect()
    }
}

impl Device for Window {
    fn poll(&mut self, budget: Duration, inputs: &mut Vec<Input>) -> Result<()> {
        if self.keyboard.borrow().inputs.is_empty() {
            let is_pointing = self.pointed_at.is_some_and(|at| at.elapsed() < POINTER_IN_USE);
            std::thread::sleep(if is_pointing { budget.min(POINTER_PATIENCE) } else { budget });
        }
        if self.shown_at.elapsed() > REPAINT {
            self.repaint()?;
        } else {
            self.window.update();
            self.collect();
        }
        inputs.append(&mut self.keyboard.borrow_mut().inputs);
        Ok(())
    }

    fn present(&mut self, scene: &Scene) -> Result<()> {
        let layout = self.painter.compose(scene, &mut self.pixels, self.size.0, self.size.1);
        self.cell = layout.boards.first().map_or(layout.em, |board| board.cell).max(1.0);
        self.repaint()
    }

    fn window_shape(&self) -> Option<f32> {
        let (width, height) = self.size;
        (width * height > 0).then(|| width as f32 / height as f32)
    }

    fn knows_releases(&self) -> bool {
        true
    }

    fn owns_standard_output(&self) -> bool {
        false
    }
}

//! A mouse that finds things as a user does: by what is written on the screen.
//!
//! The tests, the benchmarks and the manual's pictures all use it.

pub mod rig;
pub mod tutorial;

use std::time::{Duration, Instant};

use moonfall::media::device::Gesture;
use moonfall::media::render::layout::Typeface;
use moonfall::media::render::pixels::{Pen, PixelRenderer};
use moonfall::media::scene::screen::Target;
use moonfall::media::scene::{Mark, Rect, Scene, Spot};

/// From the words of one statement down to those of the next, in pixels.
const ROW: f32 = 32.0;

/// A `phrase` names a block by the texts on it, in order: `when|lines clear`.
pub trait Hand {
    /// How long to wait for something to show.
    const PATIENCE: Duration;

    fn window_size(&self) -> (usize, usize);

    /// The latest frame.
    fn scene(&mut self) -> Scene;

    /// Returns once the program has followed the gesture, and drawn a frame.
    fn gesture(&mut self, gesture: Gesture, at: Spot);

    /// Lets the program run for a moment.
    fn pause(&mut self);

    #[track_caller]
    fn wait_for<T>(&mut self, what: &str, mut check: impl FnMut(&mut Self) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            if let Some(found) = check(self) {
                return found;
            }
            assert!(began.elapsed() < Self::PATIENCE, "no \"{what}\" in: {}", self.words());
            self.pause();
        }
    }

    /// Every piece of the workshop's text that is in view, with its area, from back to front.
    fn texts(&mut self) -> Vec<(String, Rect)> {
        let mut texts = Vec::new();
        if let Some(overlay) = self.scene().overlay {
            collect_texts(&overlay.marks, &[], &mut texts);
        }
        texts.retain(|(text, _)| !text.is_empty());
        texts
    }

    /// All of that text, joined by spaces, so that a wrapped sentence is whole again.
    fn words(&mut self) -> String {
        self.texts().into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn expect(&mut self, words: &str) {
        self.wait_for(words, |hand| hand.words().contains(words).then_some(()));
    }

    /// The areas of a phrase's texts, for each place where it shows.
    #[track_caller]
    fn places_of(&mut self, phrase: &str) -> Vec<Vec<Rect>> {
        let wanted: Vec<_> = phrase.split('|').collect();
        self.wait_for(phrase, |hand| {
            let texts = hand.texts();
            let runs = texts.windows(wanted.len()).filter(|run| run.iter().map(|(text, _)| text).eq(&wanted));
            let places: Vec<Vec<_>> = runs.map(|run| run.iter().map(|(_, area)| *area).collect()).collect();
            (!places.is_empty()).then_some(places)
        })
    }

    /// The middle of a phrase's last text, where it is frontmost. The script is in front of its palette.
    #[track_caller]
    fn spot_of(&mut self, phrase: &str) -> Spot {
        self.places_of(phrase).concat().last().unwrap().center()
    }

    /// Where to take hold of a block in the script.
    #[track_caller]
    fn grip_of(&mut self, phrase: &str) -> Spot {
        grip(self.places_of(phrase).last().unwrap()[0])
    }

    /// Opens a category of the palette, and gives the place to take hold of one of its blocks.
    #[track_caller]
    fn offered(&mut self, category: &str, phrase: &str) -> Spot {
        let mut rail = self.texts().into_iter().skip_while(|(text, _)| text != "Search blocks");
        self.click_at(rail.find(|(text, _)| text == category).expect("a category").1.center());
        grip(self.places_of(phrase)[0][0])
    }

    /// Where to let go of a statement, so that it lands below another, or inside a C-block.
    #[track_caller]
    fn below(&mut self, phrase: &str) -> Spot {
        self.grip_of(phrase).moved_by(ROW / 4.0, ROW)
    }

    fn click_at(&mut self, at: Spot) {
        for gesture in [Gesture::Move, Gesture::Down, Gesture::Up] {
            self.gesture(gesture, at);
        }
        self.pause();
    }

    #[track_caller]
    fn click(&mut self, phrase: &str) {
        let at = self.spot_of(phrase);
        self.click_at(at);
    }

    /// Clicks each row of a path through the menus, such as `My mods > Add a mod`.
    #[track_caller]
    fn click_menu(&mut self, path: &str) {
        for label in path.split(" > ") {
            let at = self.wait_for(label, |hand| row_spot(&hand.scene(), hand.window_size(), label));
            self.click_at(at);
        }
    }

    /// Begins a drag, and stays at its end with the button down.
    fn carry(&mut self, from: Spot, to: Spot) {
        self.gesture(Gesture::Move, from);
        self.gesture(Gesture::Down, from);
        self.gesture(Gesture::Move, Spot::new((from.x + to.x) / 2.0, (from.y + to.y) / 2.0));
        self.gesture(Gesture::Move, to);
    }

    fn let_go(&mut self, at: Spot) {
        self.gesture(Gesture::Up, at);
        self.pause();
    }

    fn drag(&mut self, from: Spot, to: Spot) {
        self.carry(from, to);
        self.let_go(to);
    }

    /// Drags sideways on the number at the end of a phrase, until it reads as `goal`.
    #[track_caller]
    fn scrub(&mut self, phrase: &str, goal: &str) {
        let (before, number) = phrase.rsplit_once('|').expect("the words before the number");
        let step = if goal.parse::<f64>().unwrap() > number.parse().unwrap() { 3.0 } else { -3.0 };
        let (wanted, mut at) = (format!("{} {goal} ", before.replace('|', " ")), self.spot_of(phrase));
        let already = (self.words() + " ").matches(&wanted).count();
        self.gesture(Gesture::Move, at);
        self.gesture(Gesture::Down, at);
        while (self.words() + " ").matches(&wanted).count() == already {
            at.x += step;
            assert!(at.x > 0.0 && at.x < self.window_size().0 as f32, "{phrase} never came to {goal}");
            self.gesture(Gesture::Move, at);
        }
        self.let_go(at);
    }
}

pub trait Nudge {
    fn moved_by(self, right: f32, down: f32) -> Self;
}

impl Nudge for Spot {
    fn moved_by(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

fn grip(words: Rect) -> Spot {
    Spot::new(words.x + 3.0, words.center().y)
}

/// Paints the scene as the window does, and looks for the row among what can be clicked.
fn row_spot(scene: &Scene, (width, height): (usize, usize), label: &str) -> Option<Spot> {
    let rows = &scene.screens.last()?.rows;
    let row = rows.iter().position(|row| row.label == label && !row.is_heading())?;
    let target = Some((scene.screens.len() - 1, Target::Row(row)));
    let mut painter = PixelRenderer::default();
    painter.compose(scene, &mut Vec::new(), width, height);
    let columns = || (0..width).step_by(16);
    let spots = (0..height).step_by(4).flat_map(|y| columns().map(move |x| Spot::new(x as f32, y as f32)));
    let first = spots.into_iter().find(|spot| painter.screens.point_at(*spot) == target)?;
    Some(first.moved_by(16.0, 8.0))
}

fn collect_texts(marks: &[Mark], clips: &[Rect], texts: &mut Vec<(String, Rect)>) {
    for mark in marks {
        match mark {
            Mark::Text { text, at, font, size, color } if clips.iter().all(|clip| clip.contains(*at)) => {
                let width = Pen::new(*font, *size, *color).width(text);
                texts.push((text.clone(), Rect::new(at.x, at.y - size / 2.0, width, *size)));
            }
            Mark::Clipped { area, marks } => collect_texts(marks, &[clips, &[*area]].concat(), texts),
            _ => {}
        }
    }
}

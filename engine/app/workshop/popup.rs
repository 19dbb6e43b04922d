//! What can lie over the workshop and take all of its inputs.

use super::chrome::Chrome;
use super::help;
use super::layout::WorkshopLayout;
use super::picker::FilePicker;
use super::words::WorkshopWords;
use crate::media::scene::Rect;

pub enum WorkshopPopup {
    Files(Box<FilePicker>),
    /// With its area, as last drawn.
    Help(Rect),
}

impl WorkshopPopup {
    pub fn area(&self) -> Rect {
        match self {
            Self::Files(picker) => picker.area(),
            Self::Help(area) => *area,
        }
    }

    pub fn draw(&mut self, chrome: &mut Chrome, layout: &WorkshopLayout, words: &WorkshopWords) {
        match self {
            Self::Files(picker) => picker.draw(chrome, layout),
            Self::Help(area) => *area = help::draw(chrome, layout, &words.keys),
        }
    }
}

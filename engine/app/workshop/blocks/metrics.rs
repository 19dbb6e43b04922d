//! The sizes of blocks.

use crate::media::render::pixels::Pen;
use crate::media::scene::{Color, Font};

/// Every size in whole pixels, at one scale and zoom.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Metrics {
    pub scale: f32,
}

impl Default for Metrics {
    fn default() -> Self {
        Self { scale: 1.0 }
    }
}

impl Metrics {
    /// A length that is `pixels` at a scale of 1.
    pub fn px(self, pixels: f32) -> f32 {
        (pixels * self.scale).round().max(1.0)
    }

    /// The height of a plain statement.
    pub fn row(self) -> f32 {
        self.px(32.0)
    }

    pub fn slot_height(self) -> f32 {
        self.px(22.0)
    }

    /// The width of a C-block's arm.
    pub fn arm(self) -> f32 {
        self.px(14.0)
    }

    /// How far a hat's dome rises.
    pub fn dome(self) -> f32 {
        self.px(13.0)
    }

    pub fn pen(self, font: Font, color: Color) -> Pen {
        Pen::new(font, self.px(13.0), color)
    }
}

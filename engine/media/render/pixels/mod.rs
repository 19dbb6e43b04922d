//! Composes a scene into a buffer of `0x00RRGGBB` pixels, at any size.

mod board;
mod canvas;
mod cards;
mod fonts;
mod layout;
mod panel;
mod screen;
mod shapes;
mod sky;
mod stamp;
mod text;

pub use canvas::Canvas;
pub use layout::{Layout, Placement};
pub use text::Pen;

use crate::media::scene::{Rect, Scene};

/// The boards are painted a band at a time, so that each layer finds the last one still in the cache.
const BAND_ROWS: usize = 64;

/// Keeps what is costly to make from one frame to the next: glyphs, cell images and the sky.
#[derive(Default)]
pub struct Painter {
    fonts: fonts::Fonts,
    tiles: board::Tiles,
    sky: sky::Sky,
    pub screens: screen::Screens,
}

impl Painter {
    /// Paints every pixel of `pixels`, which it makes `width` by `height`. Returns where things went.
    pub fn compose(&mut self, scene: &Scene, pixels: &mut Vec<u32>, width: usize, height: usize) -> Layout {
        pixels.resize(width * height, 0);
        let mut layout = Layout::of(scene, width, height);
        let (palette, mut canvas) = (&*scene.palette, Canvas::new(pixels, width, &mut self.fonts));
        let sky = if scene.background.is_none() { self.sky.pixels(&mut canvas, palette) } else { &[] };
        for top in (0..height).step_by(BAND_ROWS) {
            let band = top * width..(top + BAND_ROWS).min(height) * width;
            match scene.background {
                Some(color) => canvas.pixels[band].fill(color.bits()),
                None => canvas.pixels[band.clone()].copy_from_slice(&sky[band]),
            }
            let mut boards = |canvas: &mut Canvas| {
                for (view, placement) in scene.boards.iter().zip(&layout.boards) {
                    board::draw(canvas, &mut self.tiles, view, *placement);
                }
            };
            let band = Rect::new(0.0, top as f32, width as f32, BAND_ROWS as f32);
            canvas.clipped(band, |canvas| canvas.clipped(layout.stage, &mut boards));
        }
        self.screens.draw(&mut canvas, &layout, scene);
        if let Some(top) = self.screens.legend_top {
            layout.notices.h = layout.notices.h.min(top - layout.notices.y).max(0.0);
        }
        cards::draw(&mut canvas, &layout, scene);
        layout
    }

    /// A canvas over any buffer, with this painter's fonts. An empty one serves to measure text.
    pub fn canvas<'a>(&'a mut self, pixels: &'a mut [u32], width: usize) -> Canvas<'a> {
        Canvas::new(pixels, width, &mut self.fonts)
    }
}

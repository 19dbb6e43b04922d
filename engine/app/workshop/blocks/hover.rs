//! What shows because of where the pointer rests, or of what it last ran.

use super::figures::Handle;
use super::palette::PalettePane;
use super::pointing::{handle_at, remover_near};
use super::script::ScriptPane;
use super::tips::Tip;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::theme;
use crate::app::workshop::view::ViewAreas;
use crate::host::game::Micros;
use crate::host::game::time::MILLISECOND;
use crate::media::scene::{Rect, Spot};

const TIP_DELAY: Micros = 700 * MILLISECOND;

/// The pointer's place, and how long it has been there.
#[derive(Default)]
pub struct Hover {
    pub at: Spot,
    /// A key or a click puts a tip away until the pointer moves again.
    rests_since: Option<Micros>,
}

impl Hover {
    pub fn move_to(&mut self, at: Spot, now: Micros) {
        if at != self.at {
            *self = Self { at, rests_since: Some(now) };
        }
    }

    pub fn dismiss(&mut self) {
        self.rests_since = None;
    }

    pub fn draw_remover(&self, drawing: &mut Drawing, script: &ScriptPane) {
        if let Some((area, _)) = remover_near(script, self.at).filter(|_| script.area.contains(self.at)) {
            script.painter(drawing).sign(area, false, theme::ERROR);
        }
    }

    pub fn tip(&self, now: Micros, script: &ScriptPane, palette: &PalettePane) -> Option<(Tip, Rect)> {
        self.rests_since.filter(|since| now >= since + TIP_DELAY)?;
        let tip = match palette.block_at(self.at) {
            Some(offered) => Tip::of_offer(offered),
            None => Tip::of_handle(&handle_at(script, self.at)?, script)?,
        };
        Some((tip, Rect::around(self.at, 0.0, script.metrics().row())))
    }
}

/// A block that has been clicked to run it. Its answer stays beside it until the next click or key.
pub struct RunBlock {
    pub place: RunPlace,
    /// Why it could not be run.
    pub refusal: Option<String>,
}

pub enum RunPlace {
    Script(Handle),
    /// The number of a block of the palette.
    Palette(usize),
}

impl RunBlock {
    pub fn draw(
        &self,
        drawing: &mut Drawing,
        answer: Option<&str>,
        (script, palette): (&ScriptPane, &PalettePane),
        areas: ViewAreas,
    ) {
        let area = match &self.place {
            RunPlace::Script(handle) => script.area_of(handle),
            RunPlace::Palette(index) => palette.area_of(*index),
        };
        if let (Some(area), Some(words)) = (area, self.refusal.as_deref().or(answer)) {
            let first_row = Rect { h: area.h.min(script.metrics().row() + script.metrics().dome()), ..area };
            Tip::answer(words).draw(drawing, first_row, areas);
        }
    }
}

//! What the names of colours mean on one board.

use std::sync::Arc;

use mlua::Value;

use crate::host::files::{suggest, text};
use crate::host::script::{Fault, convert};
use crate::media::scene::{Color, Palette};

const MAX_OWN: usize = 4 * Palette::NAMES.len();
const MAX_NAME: usize = 200;

/// The player's palette, under the colours that the looks have named with `palette`.
pub struct Colors {
    pub palette: Arc<Palette>,
    /// The sky belongs to no board, so there the palette's names keep the player's colours.
    pub palette_wins: bool,
    own: Vec<(String, Color)>,
}

impl Colors {
    pub fn new(palette: Arc<Palette>) -> Self {
        Self { palette, palette_wins: false, own: Vec::new() }
    }

    pub fn called(&self, name: &str) -> Option<Color> {
        let own = self.own.iter().find(|(own, _)| own == name).map(|(_, color)| *color);
        if self.palette_wins {
            self.palette.color(name).or(own)
        } else {
            own.or_else(|| self.palette.color(name))
        }
    }

    pub fn find(&self, value: &Value) -> Option<Color> {
        self.called(&value.as_string()?.to_str().ok()?)
    }

    /// Like [`Self::find`], with a complaint for what is no colour.
    pub fn read(&self, value: &Value) -> Result<Color, Fault> {
        self.find(value).ok_or_else(|| {
            Fault::new(match value.as_string() {
                Some(name) => {
                    let choices = Palette::NAMES.iter().chain(&["white", "black", "#rrggbb"]);
                    suggest::unknown("colour", &name.to_string_lossy(), choices)
                }
                None => format!(
                    "a colour is text such as \"red\" or \"#ff8800\", but this is {}",
                    convert::describe(value)
                ),
            })
        })
    }

    pub fn name(&mut self, name: &str, color: Color) -> Result<(), Fault> {
        self.own.retain(|(other, _)| other != name);
        if self.own.len() == MAX_OWN {
            return Err(format!("palette went over the limit of {MAX_OWN} names").into());
        }
        self.own.push((text::shorten(name, MAX_NAME), color));
        Ok(())
    }

    /// Whether the text is dark on a light ground.
    pub fn is_light(&self) -> bool {
        let [ground, ink] = ["background", "text"].map(|name| self.called(name).map(Color::brightness));
        ground > ink
    }
}

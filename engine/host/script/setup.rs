//! The player's choice of a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::host::files::Plain;

const DEFAULT_MODE: &str = "marathon";

/// Which game to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub mode: String,
    /// Modifiers, in load order.
    pub mods: Vec<String>,
    /// The player's choices. Each must name an option, as `NAME` or `MOD.NAME`, and suit it.
    pub options: BTreeMap<String, Plain>,
    /// The player's defaults for any mode. A mode's own default wins, and one that does not suit is ignored.
    pub preferences: BTreeMap<String, Plain>,
}

impl Default for Setup {
    fn default() -> Self {
        Self::of_mode(DEFAULT_MODE)
    }
}

impl Setup {
    pub fn of_mode(mode: &str) -> Self {
        Self {
            mode: mode.to_owned(),
            mods: Vec::new(),
            options: BTreeMap::new(),
            preferences: BTreeMap::new(),
        }
    }
}

//! The options of the standard scripts. Learning them takes a whole load, so they are kept until a
//! file that it read changes.

use std::collections::BTreeMap;

use crate::app::catalogue;
use crate::host::files::{Files, Plain, Tracker};
use crate::host::script::{OptionInfo, Setup};

pub struct StandardOptions {
    /// The options, each with the default that its script declared.
    pub options: Vec<OptionInfo>,
    /// The settings that they were loaded under, since some options exist only under a choice of another.
    pub preferences: BTreeMap<String, Plain>,
    tracker: Tracker,
}

impl StandardOptions {
    pub fn load(files: &Files, preferences: BTreeMap<String, Plain>) -> Self {
        let setup = Setup { preferences, ..Setup::of_mode("standard") };
        let mut tracker = Tracker::default();
        let ruleset = catalogue::load_noting(&with_bare_mode(files), &setup, &mut tracker)
            // While the scripts are broken, the player's settings for them are still good.
            .or_else(|_| catalogue::load(&with_bare_mode(&Files::default()), &setup));
        let options = ruleset.map(|mut ruleset| ruleset.mods.swap_remove(0).options).unwrap_or_default();
        let as_declared = |option: OptionInfo| OptionInfo { default: option.declared.clone(), ..option };
        Self {
            options: options.into_iter().map(as_declared).collect(),
            preferences: setup.preferences,
            tracker,
        }
    }

    pub fn is_fresh(&self, files: &Files) -> bool {
        self.tracker.changed(&with_bare_mode(files)).is_empty()
    }
}

/// Adds a mode that is the standard scripts and nothing more.
fn with_bare_mode(files: &Files) -> Files {
    let mut files = files.clone();
    files.overlay("mods/standard.lua".into(), Some("mode {}\nrequire \"guideline\"".into()));
    files
}

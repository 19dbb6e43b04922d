//! What the menus show of the bundled mods, written down so that it is known without running them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::host::files::Files;
use crate::host::play::describe;
use crate::host::script::{ModInfo, mod_names};

const HEADER: &str = "# Generated from the bundled mods by: UPDATE=1 cargo test --test it generated\n";

/// The bundled mods as shipped, without their options and buttons.
pub static BUNDLED: LazyLock<Vec<ModInfo>> = LazyLock::new(|| {
    let listing = include_str!("../../../assets/built-in/mods.yaml");
    let entries: Vec<Entry> = serde_yaml::from_str(listing).expect("the tests parse the built-in data");
    entries.into_iter().map(Entry::into_info).collect()
});

#[derive(Serialize, Deserialize)]
struct Entry {
    id: String,
    is_mode: bool,
    title: String,
    about: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unlocked_by: Option<String>,
    seats: usize,
}

impl Entry {
    fn of(info: ModInfo) -> Self {
        let ModInfo { id, is_mode, title, about, group, unlocked_by, seats, .. } = info;
        Self { id, is_mode, title, about, group, unlocked_by, seats }
    }

    fn into_info(self) -> ModInfo {
        let Self { id, is_mode, title, about, group, unlocked_by, seats } = self;
        ModInfo { id, is_mode, title, about, group, unlocked_by, seats, ..ModInfo::default() }
    }
}

/// What `assets/built-in/mods.yaml` should hold. This runs every bundled mod.
pub fn bundled_listing() -> anyhow::Result<String> {
    let files = Files::default();
    let entry = |name: &String| describe(&files, name).map(Entry::of);
    let entries = mod_names(&files).iter().map(entry).collect::<Result<Vec<_>, _>>()?;
    Ok(format!("{HEADER}{}", serde_yaml::to_string(&entries)?))
}

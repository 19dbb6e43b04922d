//! What `workshop.yaml` holds: the names of the standard rules, the guide and the help.

use anyhow::Result;
use serde::Deserialize;

use crate::host::files::{Files, yaml};

const FILE: &str = "workshop.yaml";

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorkshopWords {
    pub standard_rules: Vec<StandardRule>,
    pub guide: Vec<GuideStep>,
    /// Each is some keys, and what they do.
    pub keys: Vec<(String, String)>,
}

/// A part of the standard rules, by what it does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StandardRule {
    pub title: String,
    pub about: String,
    /// The script that it usually is.
    pub file: String,
    /// The folders from which a game may take another in its place.
    #[serde(default)]
    pub or_in: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuideStep {
    pub title: String,
    pub text: String,
    pub points_at: GuideTarget,
    /// How the Lua of the palette's block starts, if the step points at one.
    pub block: Option<String>,
    pub until: GuideDeed,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum GuideTarget {
    Script,
    Palette,
    Game,
    Files,
    Text,
    Share,
}

/// Something that the user has done, which may end a step.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub enum GuideDeed {
    Edit,
    Play,
    PickFile,
    Flip,
    Share,
}

impl WorkshopWords {
    pub fn read(files: &Files) -> Result<Self> {
        Ok(yaml::parse(FILE, &files.text(FILE)?.unwrap_or_default())?)
    }
}

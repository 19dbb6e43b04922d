//! `moonfall list`.

use anyhow::Result;

use super::{Verdict, output};
use crate::app::authoring::near_misses;
use crate::host::files::{Files, text};
use crate::host::play::describe;
use crate::host::script::mod_names;

pub fn run(files: &Files) -> Result<Verdict> {
    let mut mods: Vec<_> = mod_names(files).into_iter().map(|id| (describe(files, &id), id)).collect();
    mods.sort_by_key(|(info, _)| info.as_ref().map_or(2, |info| u8::from(!info.is_mode)));
    let mut lines = Vec::new();
    for (info, id) in mods {
        let (kind, summary) = match info {
            Ok(info) if info.about.is_empty() => (kind(info.is_mode), info.title),
            Ok(info) => (kind(info.is_mode), format!("{}: {}", info.title, info.about)),
            Err(fault) => ("broken", fault.to_string()),
        };
        lines.push((id, kind, summary));
    }
    lines.extend(near_misses(files).into_iter().map(|miss| (miss.entry, "unused", miss.cure)));
    let width = lines.iter().map(|(id, ..)| id.chars().count()).max().unwrap_or(0);
    for (id, kind, summary) in lines {
        output::line(text::harmless(&format!("{id:width$}  {kind:8}  {summary}")))?;
    }
    Ok(Verdict::Passed)
}

fn kind(is_mode: bool) -> &'static str {
    if is_mode { "mode" } else { "modifier" }
}

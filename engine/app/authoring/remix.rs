//! Copies a whole mod or script into the user's folder, perhaps under a new name.

use std::path::PathBuf;

use anyhow::{Result, bail};

use super::new_files::{NewFile, expect_absent, expect_free, files_under, home, read_all, write_all};
use crate::host::files::{Files, suggest};
use crate::host::play::describe;
use crate::host::script::{mod_names, title_from};

/// Copies the bundled mod or script that `name` means, and returns the files that it made.
pub fn remix(files: &Files, name: &str, new_name: Option<&str>) -> Result<Vec<PathBuf>> {
    let bundled = files.bundled();
    let (stem, paths) = original(name, &bundled)?;
    let old_name = stem.strip_prefix("mods/").filter(|rest| !rest.contains('/'));
    let mut copies = read_all(paths, &bundled)?;
    match (old_name, new_name) {
        (None, Some(_)) => bail!("only a whole mod can take a new name, and {stem} is not one"),
        (Some(old), Some(new)) => {
            expect_free(new, files)?;
            let title = describe(&bundled, old)?.title;
            copies.iter_mut().for_each(|copy| rename(copy, old, &title, new));
        }
        _ => expect_absent(&home(files)?.join(format!("{stem}.lua")))?,
    }
    let home = write_all(files, &copies)?;
    Ok(copies.iter().map(|(path, _)| home.join(path)).collect())
}

/// The path without an ending that `name` means, and the files there.
fn original(name: &str, bundled: &Files) -> Result<(String, Vec<String>)> {
    let bare = name.trim_end_matches(".lua").trim_end_matches(".yaml").replace(['.', '\\'], "/");
    let bare = bare.trim_end_matches('/');
    for stem in [format!("mods/{bare}"), format!("scripts/{bare}"), bare.to_owned()] {
        let lone = [".lua", ".yaml"].map(|ending| format!("{stem}{ending}"));
        let lone = lone.into_iter().find(|path| bundled.layer(path).is_some());
        let paths = lone.map_or_else(|| files_under(&stem, bundled), |path| vec![path]);
        if !paths.is_empty() {
            return Ok((stem, paths));
        }
    }
    let scripts = files_under("scripts", bundled);
    let scripts = scripts
        .iter()
        .filter_map(|path| Some(path.strip_prefix("scripts/")?.strip_suffix(".lua")?.to_owned()));
    bail!(suggest::unknown("bundled mod or script", bare, mod_names(bundled).into_iter().chain(scripts)))
}

/// Moves one file of a mod to the new name. Its title, and its tests' mode or modifier, follow.
fn rename((path, bytes): &mut NewFile, old: &str, old_title: &str, new: &str) {
    *path = format!("mods/{new}{}", &path["mods/".len() + old.len()..]);
    let Ok(text) = str::from_utf8(bytes) else { return };
    let follow = |line: &str| match line.split_once(':') {
        Some((key @ ("mode" | "mods"), value)) => format!("{key}:{}", value.replacen(old, new, 1)),
        _ => {
            line.replacen(&format!("title = \"{old_title}\""), &format!("title = \"{}\"", title_from(new)), 1)
        }
    };
    *bytes = text.split_inclusive('\n').map(follow).collect::<String>().into_bytes();
}

//! Finds the files that `require`, `data` and `files_in` name.

use std::sync::Arc;

use mlua::{IntoLua, Value};

use super::Loading;
use crate::host::files::{Plain, suggest, yaml};
use crate::host::script::{Fault, Place, Scripts, shown_name};

/// What looking for a file costs, in Lua instructions.
pub const FILE_COST: u64 = 20_000;

/// A name as `require` takes it, as a path with no ending.
pub fn script_name(name: &str) -> String {
    name.strip_suffix(".lua").unwrap_or(name).replace('.', "/")
}

pub fn script_paths(folder: &str, name: &str) -> [String; 2] {
    [format!("{folder}/{name}.lua"), format!("{folder}/{name}/main.lua")]
}

pub fn require(scripts: &Scripts, name: &str) -> Result<Value, Fault> {
    scripts.charge(FILE_COST)?;
    let name = script_name(name);
    let mut loading = scripts.loading();
    let (folders, asking) = (loading.code_folders(), loading.current_file());
    let paths = folders.iter().flat_map(|folder| script_paths(folder, &name));
    // A folder mod may wrap a standard script under the same name.
    let found = loading.first_of(paths.filter(|path| *path != asking))?;
    let Some((path, source)) = found else {
        let (parent, last) = name.rsplit_once('/').unwrap_or(("", &name));
        let near = folders.iter().flat_map(|folder| {
            stems(loading.reader().entries(format!("{folder}/{parent}").trim_end_matches('/')))
        });
        let hint = suggest::did_you_mean(last, near);
        return Err(format!(
            "require cannot find \"{name}\" in this mod's folder, the scripts or the mods.{hint}"
        )
        .into());
    };
    drop(loading);
    scripts.run_file(&path, &source)
}

fn find_data(scripts: &Scripts, name: &str) -> Result<(String, Arc<str>), Fault> {
    scripts.charge(FILE_COST)?;
    if !name.ends_with(".yaml") && !name.ends_with(".yml") {
        return Err(format!("data reads only YAML files, so \"{name}\" should end in .yaml").into());
    }
    let mut loading = scripts.loading();
    let paths = loading.data_paths(name);
    let missing =
        || format!("data cannot find \"{name}\" in this mod's folder, the scripts, the mods or the assets");
    let (path, text) = loading.first_of(paths)?.ok_or_else(missing)?;
    scripts.charge(10 * text.len() as u64)?;
    Ok((path, text))
}

/// The line of the last landmark that is found, each being looked for from the one before.
pub fn place_in_data(scripts: &Scripts, name: &str, landmarks: &[String]) -> Result<Place, Fault> {
    let (path, text) = find_data(scripts, name)?;
    let mut line = None;
    for landmark in landmarks {
        scripts.charge(text.len() as u64)?;
        let mut rest = text.lines().zip(1..).filter(|(_, number)| Some(*number) >= line);
        let whole = rest.clone().find(|(row, _)| row.trim() == landmark);
        let found = whole.or_else(|| rest.find(|(row, _)| !row.starts_with('#') && row.contains(landmark)));
        line = found.map(|(_, number)| number).or(line);
    }
    Ok(Place { line, ..Place::file(&path) })
}

pub fn data(scripts: &Scripts, name: &str) -> Result<Value, Fault> {
    let (path, text) = find_data(scripts, name)?;
    let content: Plain = yaml::parse(shown_name(&path), &text)?;
    let content = if content.is_nil() { Plain::List(Vec::new()) } else { content };
    (&content).into_lua(scripts.lua()).map_err(|error| Fault::from(error).at(&Place::file(&path)))
}

pub fn files_in(scripts: &Scripts, folder: &str) -> Result<Vec<String>, Fault> {
    scripts.charge(FILE_COST)?;
    let mut loading = scripts.loading();
    let (reader, paths) = (loading.reader(), loading.data_paths(folder.trim_end_matches('/')));
    let entries = paths.iter().flat_map(|path| loading.tracker.entries(&*reader, path));
    Ok(stems(entries.filter(|entry| !entry.ends_with('/')).collect()))
}

fn stems(entries: Vec<String>) -> Vec<String> {
    let stem = |entry: &String| {
        [".lua", ".yaml", "/"].iter().find_map(|ending| entry.strip_suffix(ending)).map(str::to_owned)
    };
    let mut stems: Vec<_> = entries.iter().filter_map(stem).collect();
    stems.sort();
    stems.dedup();
    stems
}

impl Loading {
    fn code_folders(&self) -> Vec<String> {
        let file = self.current_file();
        let own = file
            .strip_prefix("mods/")
            .and_then(|rest| rest.split_once('/'))
            .map(|(name, _)| format!("mods/{name}"));
        own.into_iter().chain(["scripts".into(), "mods".into()]).collect()
    }

    /// Assets are in folders. The files at the top of the user's folder are the player's own business.
    fn data_paths(&self, name: &str) -> Vec<String> {
        let is_asset = !name.contains('.') || name.contains('/');
        self.code_folders()
            .iter()
            .map(|folder| format!("{folder}/{name}"))
            .chain(is_asset.then(|| name.to_owned()))
            .collect()
    }

    pub(super) fn first_of(
        &mut self,
        paths: impl IntoIterator<Item = String>,
    ) -> Result<Option<(String, Arc<str>)>, Fault> {
        let reader = self.reader();
        for path in paths {
            if let Some(text) =
                self.tracker.read(&*reader, &path).map_err(|why| Fault::new(why).at(&Place::file(&path)))?
            {
                return Ok(Some((path, text)));
            }
        }
        Ok(None)
    }
}

//! Finds a file in the user's folder, the checkout or the embedded copy, in that order.
//!
//! Paths here are relative and use `/`: `mods/sprint.lua`, `scripts/guideline/scoring.lua`,
//! `palettes/moon.yaml`. Whatever is not a mod or a script sits under `assets/` in the checkout.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use etcetera::BaseStrategy;
use include_dir::{Dir, DirEntry, include_dir};

use super::text;

/// The largest script or data file.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where a file was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// A scenario's `files`.
    Overlay,
    /// The user's folder, or a mod named by its path.
    User,
    Checkout,
    Embedded,
}

/// The files that scripts, looks and sounds can reach. The default is the embedded copy alone.
#[derive(Clone, Debug, Default)]
pub struct Files {
    home: Option<PathBuf>,
    checkout: Option<PathBuf>,
    /// Mods named by path, each under the name that it has inside `mods/`.
    mounts: Vec<(String, PathBuf)>,
    /// `None` hides the file in the layers below.
    overlay: BTreeMap<String, Option<String>>,
}

enum Found<'a> {
    Bytes(Layer, &'a [u8]),
    Disk(Layer, PathBuf),
}

impl Files {
    /// The layers of this run: `MOONFALL_HOME` or the platform's folder, and the checkout if any.
    pub fn discover() -> Self {
        let named = std::env::var_os("MOONFALL_HOME").filter(|home| !home.is_empty());
        let usual =
            || Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("moonfall"));
        let home = named.map(PathBuf::from).or_else(usual);
        Self { home, checkout: find_checkout(), ..Self::default() }
    }

    /// A user's folder over the embedded copy.
    pub fn with_home(home: impl Into<PathBuf>) -> Self {
        Self { home: Some(home.into()), ..Self::default() }
    }

    /// The same files without the user's own, as Moonfall ships them.
    pub fn bundled(&self) -> Self {
        Self { checkout: self.checkout.clone(), ..Self::default() }
    }

    /// The user's folder. It may not exist yet.
    pub fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// Lays `text` over a file, or hides the file.
    pub fn overlay(&mut self, path: String, text: Option<String>) {
        self.overlay.insert(path, text);
    }

    /// Makes a `.lua` file or a folder with a `main.lua` into a mod, and returns the mod's name.
    pub fn mount(&mut self, path: &Path) -> Result<String> {
        let mut full = fs::canonicalize(path).with_context(|| format!("cannot read {}", path.display()))?;
        if full.is_file() && full.ends_with("main.lua") {
            full.pop();
        }
        let file_name = full.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let name = match file_name.strip_suffix(".lua") {
            Some(name) if full.is_file() => name,
            _ if full.join("main.lua").is_file() => &file_name,
            _ => bail!("{} is not a mod: a mod is a .lua file, or a folder with a main.lua", path.display()),
        };
        // The mod stands in for both forms of its name, so that a namesake cannot shadow it.
        let other_form =
            if full.is_file() { format!("mods/{name}/main.lua") } else { format!("mods/{name}.lua") };
        self.overlay(other_form, None);
        self.mounts.push((format!("mods/{file_name}"), full));
        Ok(name.to_owned())
    }

    /// The folders and lone files on disk whose changes matter. Some may not exist yet.
    pub fn watched_paths(&self) -> Vec<PathBuf> {
        let checkout =
            self.checkout.iter().flat_map(|root| ["scripts", "mods", "assets"].map(|top| root.join(top)));
        let mounts = self.mounts.iter().map(|(_, at)| at.clone());
        self.home.iter().cloned().chain(checkout).chain(mounts).collect()
    }

    /// The layer that holds a file, if any does.
    pub fn layer(&self, path: &str) -> Option<Layer> {
        self.find(path).map(|(Found::Bytes(layer, _) | Found::Disk(layer, _))| layer)
    }

    /// Where a file is on disk, unless it is embedded or laid over.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        match self.find(path)? {
            Found::Disk(_, at) => Some(at),
            Found::Bytes(..) => None,
        }
    }

    /// A file's bytes, or `None` if no layer has it. A file over `limit` bytes is an error.
    pub fn bytes(&self, path: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        match self.find(path) {
            None => Ok(None),
            Some(Found::Disk(_, at)) => read_capped(&at, limit).map(Some),
            Some(Found::Bytes(_, bytes)) => take(bytes, limit).context(path.to_owned()).map(Some),
        }
    }

    /// A script's or data file's text, or `None` if no layer has it.
    pub fn text(&self, path: &str) -> Result<Option<String>> {
        Ok(self.bytes(path, MAX_TEXT_BYTES)?.map(|bytes| text::decode(&bytes)))
    }

    /// What all the layers hold directly inside a folder, sorted. A folder's name ends in `/`.
    pub fn list(&self, folder: &str) -> Vec<String> {
        if !is_contained(folder) {
            return Vec::new();
        }
        let mut names = BTreeSet::new();
        let mut add = |name: &str, is_folder: bool| {
            if !name.starts_with('.') {
                names.insert(if is_folder { format!("{name}/") } else { name.to_owned() });
            }
        };
        for entry in self.disk_places(folder).filter_map(|(_, at)| fs::read_dir(at).ok()).flatten().flatten()
        {
            add(&entry.file_name().to_string_lossy(), entry.path().is_dir());
        }
        let (root, inner) = embedded_root(folder);
        let bundled = if inner.is_empty() { Some(root) } else { embedded(folder).and_then(DirEntry::as_dir) };
        for entry in bundled.map(Dir::entries).unwrap_or_default() {
            add(&entry.path().file_name().unwrap_or_default().to_string_lossy(), entry.as_dir().is_some());
        }
        let laid_over = self.overlay.iter().filter(|(_, text)| text.is_some()).map(|(path, _)| (path, false));
        for (path, is_folder) in laid_over.chain(self.mounts.iter().map(|(path, at)| (path, at.is_dir()))) {
            match inside(folder, path).map(|rest| (rest, rest.split_once('/'))) {
                Some((_, Some((name, _)))) => add(name, true),
                Some((name, None)) if !name.is_empty() => add(name, is_folder),
                _ => {}
            }
        }
        names.retain(|name| self.overlay.get(&format!("{folder}/{name}")) != Some(&None));
        names.into_iter().collect()
    }

    fn find(&self, path: &str) -> Option<Found<'_>> {
        if !is_contained(path) {
            return None;
        }
        if let Some(text) = self.overlay.get(path) {
            return text.as_ref().map(|text| Found::Bytes(Layer::Overlay, text.as_bytes()));
        }
        let on_disk =
            self.disk_places(path).find(|(_, at)| at.is_file()).map(|(layer, at)| Found::Disk(layer, at));
        on_disk.or_else(|| Some(Found::Bytes(Layer::Embedded, embedded(path)?.as_file()?.contents())))
    }

    fn disk_places(&self, path: &str) -> impl Iterator<Item = (Layer, PathBuf)> {
        let mounted = self.mounts.iter().filter_map(move |(name, at)| {
            inside(name, path).map(|rest| if rest.is_empty() { at.clone() } else { at.join(rest) })
        });
        let is_code = inside("mods", path).or(inside("scripts", path)).is_some();
        let checkout =
            self.checkout.iter().map(move |root| root.join(if is_code { "" } else { "assets" }).join(path));
        let user = mounted.chain(self.home.iter().map(move |home| home.join(path)));
        user.map(|at| (Layer::User, at)).chain(checkout.map(|at| (Layer::Checkout, at)))
    }
}

/// Reads a whole file, refusing one over `limit` bytes.
pub fn read_capped(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || take(File::open(path)?, limit);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a text file in any encoding that an editor is likely to save.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(text::decode(&read_capped(path, MAX_TEXT_BYTES)?))
}

fn take(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    // Room for a usual script, so that one read fetches it.
    let mut bytes = Vec::with_capacity(8 << 10);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "the file is over the size limit of {} MiB", limit >> 20);
    Ok(bytes)
}

/// Whether a path stays inside the layers on every platform.
fn is_contained(path: &str) -> bool {
    path.split('/')
        .all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']))
}

/// The rest of `path` below `folder`: empty for the folder itself.
fn inside<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    let rest = path.strip_prefix(folder)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix('/') }
}

fn embedded_root(path: &str) -> (&'static Dir<'static>, &str) {
    let code = [("mods", &MODS), ("scripts", &SCRIPTS)];
    code.into_iter().find_map(|(top, root)| Some((root, inside(top, path)?))).unwrap_or((&ASSETS, path))
}

/// Goes down one folder at a time. `Dir`'s own look-up searches the whole tree, and a load misses often.
fn embedded(path: &str) -> Option<&'static DirEntry<'static>> {
    let (root, inner) = embedded_root(path);
    let child = |folder: &'static Dir, name: &str| {
        folder.entries().iter().find(|entry| entry.path().file_name().is_some_and(|own| own == name))
    };
    let mut names = inner.split('/');
    let top = child(root, names.next()?)?;
    names.try_fold(top, |entry, name| child(entry.as_dir()?, name))
}

/// `cargo run` names the checkout; a binary started by hand may still sit inside one.
fn find_checkout() -> Option<PathBuf> {
    let named = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let binary = std::env::current_exe().unwrap_or_default();
    let mut candidates = named.into_iter().chain(binary.ancestors().map(Path::to_owned));
    candidates.find(|root| root.join("engine/lib.rs").is_file() && root.join("scripts/guideline").is_dir())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_layer_with_a_file_wins_and_listings_merge() {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir_all(home.path().join("mods/pack/inner")).unwrap();
        fs::write(home.path().join("mods/pack/a.lua"), "user").unwrap();
        fs::write(home.path().join("mods/pack/gone.lua"), "user").unwrap();
        let mut files = Files::with_home(home.path());
        assert_eq!(files.text("mods/pack/a.lua").unwrap().unwrap(), "user");
        files.overlay("mods/pack/a.lua".into(), Some("over".into()));
        files.overlay("mods/pack/b/c.lua".into(), Some("over".into()));
        files.overlay("mods/pack/gone.lua".into(), None);
        assert_eq!(files.text("mods/pack/a.lua").unwrap().unwrap(), "over");
        assert_eq!(files.list("mods/pack"), ["a.lua", "b/", "inner/"]);
    }

    #[test]
    fn paths_cannot_leave_the_layers() {
        let root = tempfile::tempdir().unwrap();
        fs::create_dir_all(root.path().join("home/mods")).unwrap();
        let secret = root.path().join("secret.lua");
        fs::write(&secret, "secret").unwrap();
        let files = Files::with_home(root.path().join("home"));
        for path in ["../secret.lua", "mods/../../secret.lua", secret.to_str().unwrap()] {
            assert_eq!(files.text(path).unwrap(), None, "{path}");
        }
        assert!(files.list("..").is_empty());
    }
}

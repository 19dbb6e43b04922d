//! Which zip file stands for which mod.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, SystemTime};

use super::zip_names::zip_mod_name;
use super::zipped::ZippedMod;

/// A zip's contents, or why it cannot be used.
pub(super) type OpenedZip = Result<Arc<ZippedMod>, String>;

type ZipsByName = Arc<BTreeMap<String, PathBuf>>;

/// Some file systems keep times so coarsely that two changes this close may look like one.
const COARSEST_TIME: Duration = Duration::from_secs(2);

/// A file's length and the time of its last change.
type FileVersion = Option<(u64, SystemTime)>;

/// The zips that were named by path, and the contents of every zip that has been opened.
///
/// Copies share what has been opened, and a zip is opened again only when its file changes.
#[derive(Clone, Debug, Default)]
pub(super) struct Zips {
    pub mounted: BTreeMap<String, MountedZip>,
    opened: Arc<Mutex<HashMap<PathBuf, (FileVersion, OpenedZip)>>>,
    /// The zips in the user's folder of mods, and the time of that folder's last change.
    listed: Arc<Mutex<Option<(SystemTime, ZipsByName)>>>,
}

#[derive(Clone, Debug)]
pub(super) struct MountedZip {
    pub path: PathBuf,
    /// The zip beats a namesake that the user had before, but gives way to a copy that is made of it.
    pub had_namesake: bool,
}

impl Zips {
    /// Every search for a mod's file asks this, so the folder is read again only when it has changed.
    pub fn in_folder(&self, folder: &Path) -> ZipsByName {
        let Ok(changed) = folder.metadata().and_then(|folder| folder.modified()) else {
            return Arc::default();
        };
        let listed = || self.listed.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, zips)) = listed().as_ref().filter(|(seen, _)| *seen == changed) {
            return zips.clone();
        }
        let has_settled = changed.elapsed().is_ok_and(|age| age > COARSEST_TIME);
        let zips = Arc::new(zips_in(folder));
        *listed() = has_settled.then(|| (changed, zips.clone()));
        zips
    }

    pub fn open(&self, path: &Path, name: &str) -> OpenedZip {
        let version = path.metadata().ok().and_then(|file| Some((file.len(), file.modified().ok()?)));
        let opened = || self.opened.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, zip)) = opened().get(path).filter(|(seen, _)| *seen == version) {
            return zip.clone();
        }
        let zip = ZippedMod::open(path, name).map(Arc::new).map_err(|why| why.to_string());
        opened().insert(path.to_owned(), (version, zip.clone()));
        zip
    }
}

/// The zip for each mod's name in a folder. Of `fever.zip` and `fever (1).zip`, the shorter name wins.
pub fn zips_in(folder: &Path) -> BTreeMap<String, PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let mut zips: Vec<_> = entries.filter(|path| zip_mod_name(path).is_some() && path.is_file()).collect();
    zips.sort_by_cached_key(|path| (path.as_os_str().len(), path.clone()));
    let named = zips.into_iter().rev().filter_map(|path| Some((zip_mod_name(&path)?.to_owned(), path)));
    named.collect()
}

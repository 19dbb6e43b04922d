//! Says when files may have changed. The caller compares their content to learn whether they did.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

/// An editor's save is several events in a row, and is over after this long without one.
const QUIET: Duration = Duration::from_millis(8);
/// A file that never stops changing must not hold back the others.
const LONGEST_BURST: Duration = Duration::from_millis(200);
/// How often to look for a folder that does not exist yet.
const LOOK_AGAIN: Duration = Duration::from_millis(200);
const MAX_DEPTH: usize = 8;

/// Watches files on a thread of its own, and joins the events of one save into one report.
pub struct Watcher {
    news: Receiver<Result<()>>,
}

impl Watcher {
    /// Watches files, and folders with all that they hold but for `ignored`. None need exist yet.
    /// The first report comes as watching begins, to cover a save made just before.
    pub fn start(paths: Vec<PathBuf>, ignored: Vec<PathBuf>) -> Self {
        let (reports, news) = mpsc::channel();
        std::thread::spawn(move || {
            if let Err(error) = watch(&paths, &ignored, &reports) {
                reports.send(Err(error)).ok();
            }
        });
        Self { news }
    }

    /// Whether a save has ended since the last call. An error means that some saves will be missed.
    pub fn changed(&self) -> Result<bool> {
        self.news.try_iter().try_fold(false, |_, report| report.map(|()| true))
    }
}

fn watch(paths: &[PathBuf], ignored: &[PathBuf], reports: &Sender<Result<()>>) -> Result<()> {
    let (sender, events) = mpsc::channel();
    // Without the mask, reading a file would count as an event and each reload would cause the next.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let notify = RecommendedWatcher::new(sender, config).context("cannot watch for saved files")?;
    let absolute =
        |paths: &[PathBuf]| paths.iter().filter_map(|path| std::path::absolute(path).ok()).collect();
    let mut watches =
        Watches { notify, roots: absolute(paths), ignored: absolute(ignored), active: BTreeMap::new() };
    let mut changed = true;
    loop {
        if changed {
            // A change may have brought a link or a folder, and what is in it came without events.
            let report = watches.renew();
            if !matches!(report, Ok(false)) && reports.send(report.map(drop)).is_err() {
                return Ok(());
            }
        }
        changed = match events.recv_timeout(LOOK_AGAIN) {
            Ok(event) if watches.matters(&event) => {
                let began = Instant::now();
                while began.elapsed() < LONGEST_BURST
                    && let Ok(event) = events.recv_timeout(QUIET)
                {
                    watches.matters(&event);
                }
                if reports.send(Ok(())).is_err() {
                    return Ok(());
                }
                true
            }
            Ok(_) | Err(RecvTimeoutError::Timeout) => watches.awaits_a_folder(),
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
    }
}

struct Watches {
    notify: RecommendedWatcher,
    roots: Vec<PathBuf>,
    ignored: Vec<PathBuf>,
    active: BTreeMap<PathBuf, RecursiveMode>,
}

impl Watches {
    /// Also forgets a watched folder that went away, so that its successor is watched afresh.
    fn matters(&mut self, event: &notify::Result<Event>) -> bool {
        let Ok(event) = event else { return true };
        if matches!(event.kind, EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))) {
            for path in event.paths.iter().filter(|path| self.active.remove(*path).is_some()) {
                self.notify.unwatch(path).ok();
            }
        }
        event.paths.is_empty() || event.paths.iter().any(|path| !self.ignores(path))
    }

    fn ignores(&self, path: &Path) -> bool {
        let hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        (hidden && !self.roots.iter().any(|root| root == path))
            || self.ignored.iter().any(|ignored| path.starts_with(ignored))
    }

    fn awaits_a_folder(&self) -> bool {
        self.roots.iter().any(|root| !self.active.contains_key(root) && root.is_dir())
    }

    /// Whether a folder is watched with all that it holds, under any name. A second watch under
    /// another name can take the place of the first.
    fn covers(&self, folder: &Path) -> bool {
        let Ok(folder) = fs::canonicalize(folder) else { return false };
        let mut whole = self.active.iter().filter(|(_, mode)| **mode == RecursiveMode::Recursive);
        whole.any(|(path, _)| fs::canonicalize(path).is_ok_and(|path| folder.starts_with(path)))
    }

    /// Starts any watch that is missing, and says whether there was one.
    fn renew(&mut self) -> Result<bool> {
        let mut wanted = self.roots.clone();
        for root in &self.roots {
            self.find_links(root, MAX_DEPTH, &mut wanted);
        }
        let mut outcome = Ok(false);
        for path in wanted.iter().filter(|path| path.exists()) {
            // Editors replace a file when they save it, so a lone file is watched through its folder.
            let (folder, mode) = match path.parent() {
                Some(folder) if path.is_file() => (folder, RecursiveMode::NonRecursive),
                _ => (path.as_path(), RecursiveMode::Recursive),
            };
            if mode == RecursiveMode::NonRecursive && self.covers(folder) {
                continue;
            }
            if self.active.get(folder).is_none_or(|known| *known != mode && mode == RecursiveMode::Recursive)
            {
                self.active.insert(folder.to_owned(), mode);
                let started = self.notify.watch(folder, mode);
                outcome =
                    outcome.and(started.map(|()| true).context(format!("cannot watch {}", folder.display())));
            }
        }
        outcome
    }

    /// A change behind a link makes no event in the folder that holds the link.
    fn find_links(&self, folder: &Path, depth: usize, targets: &mut Vec<PathBuf>) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let (path, Ok(kind)) = (entry.path(), entry.file_type()) else { continue };
            if kind.is_file() || self.ignores(&path) {
                continue;
            }
            if kind.is_symlink() {
                match fs::canonicalize(&path) {
                    Ok(target) if !targets.contains(&target) => targets.push(target),
                    _ => continue,
                }
            }
            if depth > 0 {
                self.find_links(&path, depth - 1, targets);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hears(watcher: &Watcher) -> bool {
        let heard = watcher.news.recv_timeout(Duration::from_secs(10)).is_ok_and(|report| report.is_ok());
        while watcher.news.recv_timeout(LOOK_AGAIN).is_ok() {}
        heard
    }

    #[test]
    fn a_folder_is_watched_from_when_it_appears_and_again_when_it_is_remade() {
        let root = tempfile::tempdir().unwrap();
        let home = root.path().join("not/yet");
        let watcher = Watcher::start(vec![home.clone()], Vec::new());
        for _ in 0..2 {
            fs::create_dir_all(home.join("mods")).unwrap();
            assert!(hears(&watcher));
            fs::write(home.join("mods/a.lua"), "x").unwrap();
            assert!(hears(&watcher));
            fs::remove_dir_all(&home).unwrap();
            assert!(hears(&watcher));
        }
    }

    #[test]
    fn reading_and_ignored_files_are_no_news() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("a.lua"), "x").unwrap();
        let watcher = Watcher::start(vec![home.path().into()], vec![home.path().join("replays")]);
        assert!(hears(&watcher));
        fs::read(home.path().join("a.lua")).unwrap();
        crate::host::files::write_atomically(&home.path().join("replays/one"), b"x").unwrap();
        assert!(watcher.news.recv_timeout(2 * LOOK_AGAIN).is_err());
    }

    #[cfg(unix)]
    #[test]
    fn a_lone_file_in_a_linked_folder_leaves_that_folder_watched_whole() {
        let root = tempfile::tempdir().unwrap();
        let real = root.path().join("real");
        let link = root.path().join("link");
        fs::create_dir_all(real.join("mods")).unwrap();
        fs::write(real.join("lone.lua"), "x").unwrap();
        std::os::unix::fs::symlink(&real, &link).unwrap();
        let watcher = Watcher::start(vec![link, real.join("lone.lua")], Vec::new());
        assert!(hears(&watcher));
        for file in ["lone.lua", "mods/a.lua"] {
            fs::write(real.join(file), "y").unwrap();
            assert!(hears(&watcher), "{file}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_save_behind_a_link_is_heard() {
        let home = tempfile::tempdir().unwrap();
        let elsewhere = tempfile::tempdir().unwrap();
        let target = elsewhere.path().join("a.lua");
        fs::write(&target, "x").unwrap();
        let watcher = Watcher::start(vec![home.path().into()], Vec::new());
        assert!(hears(&watcher));
        std::os::unix::fs::symlink(&target, home.path().join("a.lua")).unwrap();
        assert!(hears(&watcher));
        fs::write(&target, "y").unwrap();
        assert!(hears(&watcher));
    }
}

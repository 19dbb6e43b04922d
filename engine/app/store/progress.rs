//! `progress.yaml`: lifetime totals, and which modes have been won.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::scores::Table;
use super::{LockedFolder, PROGRESS, Rewrite};
use crate::host::files::{MAX_TEXT_BYTES, Plain, read_text, yaml};
use crate::host::game::time::{self, Micros};

const VERSION: i64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    version: i64,
    pub won: BTreeSet<String>,
    pub all_unlocked: bool,
    pub human: Totals,
    pub bot: Totals,
    /// The bot's games by table. The player's are all in the scores.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub demos: Vec<TableTotals>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TableTotals {
    pub table: Table,
    /// The highest score.
    pub best: u64,
    pub totals: Totals,
}

impl TableTotals {
    /// Adds one game to its table's entry.
    pub fn add(all: &mut Vec<Self>, table: &Table, game: &Totals) {
        match all.iter_mut().find(|entry| entry.table == *table) {
            Some(entry) => {
                entry.best = entry.best.max(game.points);
                entry.totals.add(game);
            }
            None => all.push(Self { table: table.clone(), best: game.points, totals: game.clone() }),
        }
    }
}

/// The sums over some games.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    pub started: u64,
    /// Played to an end, not left or restarted.
    pub finished: u64,
    pub won: u64,
    #[serde(with = "time::spelled")]
    pub time: Micros,
    pub pieces: u64,
    pub lines: u64,
    pub points: u64,
    pub keys: u64,
    pub tallies: BTreeMap<String, u64>,
}

impl Totals {
    pub fn add(&mut self, more: &Self) {
        *self = self.combined(more, u64::saturating_add);
        self.time = self.time.min(time::LATEST);
    }

    /// What these totals have gained over `earlier`.
    pub fn since(&self, earlier: &Self) -> Self {
        self.combined(earlier, u64::saturating_sub)
    }

    fn combined(&self, other: &Self, combine: fn(u64, u64) -> u64) -> Self {
        let mut tallies = self.tallies.clone();
        for (name, count) in &other.tallies {
            let total = tallies.entry(name.clone()).or_default();
            *total = combine(*total, *count);
        }
        tallies.retain(|_, count| *count > 0);
        Self {
            started: combine(self.started, other.started),
            finished: combine(self.finished, other.finished),
            won: combine(self.won, other.won),
            time: combine(self.time, other.time),
            pieces: combine(self.pieces, other.pieces),
            lines: combine(self.lines, other.lines),
            points: combine(self.points, other.points),
            keys: combine(self.keys, other.keys),
            tallies,
        }
    }
}

impl Progress {
    pub fn add_demo(&mut self, table: &Table, game: &Totals) {
        self.bot.add(game);
        TableTotals::add(&mut self.demos, table, game);
    }

    pub fn load(home: &Path) -> Result<Self> {
        let path = home.join(PROGRESS);
        if !path.exists() {
            return Ok(Self::default());
        }
        ensure!(!is_newer(&path), "{PROGRESS} was written by a newer Moonfall");
        Ok(yaml::parse(PROGRESS, &read_text(&path)?)?)
    }

    /// The file as it is now, since another running copy may have added to it, with a change.
    pub(super) fn changed(folder: &LockedFolder, change: impl FnOnce(&mut Self)) -> Result<(Self, Rewrite)> {
        let path = folder.home().join(PROGRESS);
        let (mut progress, was_readable) = match Self::load(folder.home()) {
            Ok(latest) => (latest, true),
            Err(error) if is_newer(&path) => return Err(error),
            Err(_) => (Self::default(), false),
        };
        change(&mut progress);
        progress.version = VERSION;
        let text = serde_yaml::to_string(&progress)?;
        // The names of the tallies come from mods, and may be anything.
        let is_readable = text.len() as u64 <= MAX_TEXT_BYTES && yaml::parse::<Self>(PROGRESS, &text).is_ok();
        ensure!(is_readable, "the totals leave out this game, since {PROGRESS} could not be read with it");
        Ok((progress, Rewrite::new(&path, text, was_readable)?))
    }
}

fn is_newer(path: &Path) -> bool {
    let document = read_text(path).ok().and_then(|text| yaml::parse::<Plain>(PROGRESS, &text).ok());
    document.is_some_and(|document| document.get("version").as_int() > Some(VERSION))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::notices::Notices;
    use crate::app::store::{Disk, Store};

    /// Returns the complaints.
    fn update(home: &Path, change: impl Fn(&mut Progress) + Send + 'static) -> String {
        let mut notices = Notices::default();
        let mut store = Store::open(Disk::new(home), &mut notices);
        store.update_progress(change);
        store.writer.wait();
        store.take_reports(&mut notices);
        format!("{:?}", notices.take_lines())
    }

    #[test]
    fn totals_that_could_not_be_read_back_are_not_written() {
        let home = tempfile::tempdir().unwrap();
        update(home.path(), |progress| progress.human.lines = 4);
        let complaint =
            update(home.path(), |progress| _ = progress.human.tallies.insert("[".repeat(2000), 1));
        assert!(complaint.contains("the totals leave out this game"), "{complaint}");
        assert_eq!(Progress::load(home.path()).unwrap().human.lines, 4);
    }

    #[test]
    fn totals_add_to_what_the_file_holds_now() {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join(PROGRESS), include_str!("../../../tests/samples/progress.yaml")).unwrap();
        let game = Totals { lines: 8, tallies: [("Quad".into(), 2)].into(), ..Totals::default() };
        update(home.path(), move |progress| progress.human.add(&game));
        let Progress { human, bot, won, demos, .. } = Progress::load(home.path()).unwrap();
        assert_eq!((human.lines, human.tallies["Quad"], human.time, bot.lines), (910, 63, 1_830_500_000, 0));
        assert!(won.contains("marathon"));
        assert_eq!((&*demos[0].table.mode, demos[0].best), ("tumbler", 4200));
    }

    #[test]
    fn an_unreadable_file_is_kept_and_a_newer_one_is_left_alone() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join(PROGRESS);
        fs::write(&path, "won: [").unwrap();
        assert!(update(home.path(), |_| {}).contains("progress.yaml.unreadable"));
        let kept = home.path().join("progress.yaml.unreadable");
        assert_eq!(fs::read_to_string(kept).unwrap(), "won: [");
        fs::write(&path, "version: 2").unwrap();
        assert!(update(home.path(), |_| {}).contains("newer Moonfall"));
        assert_eq!(fs::read_to_string(path).unwrap(), "version: 2");
    }
}

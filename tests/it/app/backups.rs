//! A restore is all or nothing, and brings the dates back too.

use std::fs::{self, File};
use std::path::Path;
use std::sync::atomic::Ordering;
use std::time::{SystemTime, UNIX_EPOCH};

use moonfall::app::store::LockedFolder;
use moonfall::app::store::backup::{back_up, restore};

use super::keeping::{Contents, failing_at, noting_stops};
use super::*;
use crate::support::checkout;

const OLD: [(&str, &str); 3] =
    [("mods/é a/main.lua", "mod"), ("scores.yaml", "old scores"), ("settings.yaml", "old")];
const NEW: [(&str, &str); 3] =
    [("mods/other.lua", "other"), ("scores.yaml", "new scores"), ("settings.yaml", "new")];

fn home_with(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    files.iter().for_each(|(name, text)| _ = home.write(name, text));
    home
}

fn disk(home: &Home) -> Disk {
    Disk::new(home.path())
}

fn backup_of(home: &Home) -> PathBuf {
    let path = home.path().join("backups/one.tar");
    back_up(&disk(home), &path).unwrap();
    path
}

fn without_backups(home: &Home) -> Contents {
    home.contents().into_iter().filter(|(name, _)| !name.starts_with("backups/")).collect()
}

fn restored() -> Contents {
    home_with(&[NEW, OLD].concat()).contents()
}

fn date_of(path: &Path) -> SystemTime {
    path.metadata().unwrap().modified().unwrap()
}

#[test]
fn restoring_brings_back_files_and_dates_and_can_itself_be_undone() {
    let (old, new) = (home_with(&OLD), home_with(&NEW));
    let date = UNIX_EPOCH + Duration::from_secs(1_700_000_000);
    File::options().write(true).open(old.path().join("scores.yaml")).unwrap().set_modified(date).unwrap();
    old.write("mods/.git/HEAD", "");
    let before = restore(&disk(&new), &backup_of(&old)).unwrap().before;
    assert_eq!((without_backups(&new), date_of(&new.path().join("scores.yaml"))), (restored(), date));
    restore(&disk(&new), &before).unwrap();
    assert_eq!(new.read("settings.yaml"), "new");
}

#[test]
fn any_damage_is_refused_and_changes_nothing() {
    let (old, new) = (home_with(&OLD), home_with(&NEW));
    let file = backup_of(&old);
    let whole = fs::read(&file).unwrap();
    let refusal = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        format!("{:#}", restore(&disk(&new), &file).unwrap_err())
    };
    for at in (0..whole.len() - 1024).step_by(256) {
        let mut flipped = whole.clone();
        flipped[at] ^= 1;
        let mut zeroed = whole.clone();
        zeroed[at.min(whole.len() - 1536)..].fill(0);
        for bytes in [&flipped, &zeroed, &whole[..at]] {
            assert!(refusal(bytes).contains("one.tar, so nothing has changed"), "at {at}");
        }
    }
    let mut newer = whole.clone();
    newer[512] = b'3';
    assert!(
        refusal(&newer).contains("newer Moonfall") && refusal(b"hello").contains("not a Moonfall backup")
    );
    assert_eq!(new.contents(), home_with(&NEW).contents());
}

#[test]
fn whichever_write_fails_a_restore_is_all_or_nothing() {
    let old = home_with(&OLD);
    let file = backup_of(&old);
    for number in 0.. {
        let new = home_with(&NEW);
        let (failing, writes) = failing_at(number, &new);
        let is_restored = restore(&failing, &file).is_ok();
        LockedFolder::new(&disk(&new)).unwrap();
        let expected = if is_restored { restored() } else { home_with(&NEW).contents() };
        assert_eq!(without_backups(&new), expected, "write {number}");
        if writes.load(Ordering::SeqCst) <= number {
            return assert!(is_restored && number > 15);
        }
    }
}

#[test]
fn after_a_stop_at_any_write_a_restore_is_all_or_nothing() {
    let (old, new) = (home_with(&OLD), home_with(&NEW));
    let (watched, stops) = noting_stops(&new);
    restore(&watched, &backup_of(&old)).unwrap();
    let stops = stops.lock().unwrap();
    assert!(stops.len() > 15);
    for stop in stops.iter() {
        let home = Home::with_contents(stop);
        LockedFolder::new(&disk(&home)).unwrap();
        assert!([restored(), home_with(&NEW).contents()].contains(&without_backups(&home)), "{stop:?}");
    }
}

#[test]
fn a_file_in_the_place_of_a_folder_stops_the_whole_restore() {
    let old = home_with(&[("mods", "a file"), ("scores.yaml", "old")]);
    let new = home_with(&NEW);
    let error = format!("{:#}", restore(&disk(&new), &backup_of(&old)).unwrap_err());
    assert!(error.ends_with("mods: a folder is in its place"), "{error}");
    assert_eq!(without_backups(&new), home_with(&NEW).contents());
}

#[test]
#[cfg(unix)]
fn links_are_followed_once() {
    let (home, elsewhere) = (home_with(&OLD), home_with(&[("main.lua", "linked")]));
    for (link, target) in
        [("a", Path::new(".")), ("b", Path::new("..")), ("c", Path::new("../..")), ("d", elsewhere.path())]
    {
        std::os::unix::fs::symlink(target, home.path().join("mods").join(link)).unwrap();
    }
    let backed_up = back_up(&disk(&home), &home.path().join("backups/one.tar")).unwrap();
    assert_eq!(
        (backed_up.files, backed_up.loops),
        (4, ["mods/a", "mods/b", "mods/c"].map(PathBuf::from).into())
    );
}

#[test]
fn the_samples_of_both_versions_restore() {
    for sample in ["backup.tar", "backup-2.tar"] {
        let home = Home::new();
        restore(&disk(&home), &checkout().join("tests/samples").join(sample)).unwrap();
        assert_eq!(home.read("settings.yaml"), "handling: { das: 77ms }\n");
    }
}

/// The sample is a folder as version 0.1.0 backed it up, after a won game and one that was saved and left.
#[test]
fn a_folder_of_the_first_release_restores_and_opens() {
    let home = Home::new();
    let mut bytes = fs::read(checkout().join("tests/samples/first-release.tar")).unwrap();
    restore(&disk(&home), &home.write("backups/whole.tar", &bytes)).unwrap();
    let mut player = Player::at_title(&home);
    let floors: Vec<_> = player.replays().iter().map(|path| floor_after(path)).collect();
    assert_eq!(floors, ["##..##..##", "##......##"]);
    player.pick("Scores and replays");
    assert_eq!(player.value("All games"), "2");
    player.keys("Esc");
    player.pick("Saved games > Spy > Resume");
    player.keys("Space Space");
    assert_eq!((player.screen().title, player.notices()), ("You win".into(), String::new()));

    let half = bytes.len() / 1024 * 512;
    bytes[half..].fill(0);
    assert!(restore(&disk(&home), &home.write("backups/zeroed.tar", bytes)).is_err());
}

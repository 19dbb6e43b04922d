//! Each version of the engine and of the file plays as it did when it was written.

use moonfall::host::record::{Action, Playback, Record};

use crate::support::checkout;

/// The samples share one mod, which adds up four things: the length of a constant list that an asker
/// has shortened, a bare `usual()` after a nested `ask`, an `__index` that was changed after
/// `setmetatable`, and 10,000 if `getmetatable` gives the table that was set.
fn sample(name: &str) -> (Record, i64) {
    let record = Record::read(&checkout().join("tests/golden").join(name)).unwrap();
    let mut playback = Playback::new(&record.header);
    assert_eq!(playback.seek(&record, record.end(), None), Ok(true));
    let score = playback.game().first().game().score;
    (record, score)
}

#[test]
fn a_record_of_engine_1_keeps_that_engines_ways() {
    assert_eq!(sample("ways-of-engine-1.moonfall").1, 4 + 10 + 1000 + 10_000);
}

#[test]
fn a_record_of_engine_2_has_ordinary_lua_and_marks_its_hints() {
    let (record, score) = sample("ways-of-engine-2.moonfall");
    assert_eq!(score, 5 + 30 + 2000 + 10_000);
    assert!(record.entries.iter().any(|entry| entry.action == Action::UsedHints));
}

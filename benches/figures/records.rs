//! Long games: seeking in a replay, and how time and memory grow with the length.

use moonfall::host::game::time::{Micros, SECOND};
use moonfall::host::record::{Action, Entry, Playback, Record};
use moonfall::host::script::Watching;
use moonfall::tools::bot::{Autoplay, Stop, Strength};

use crate::{games, measure};

const HOUR: Micros = 3600 * SECOND;

/// An endless marathon that the bot plays at a quick person's pace, and that stays at level 1 so
/// that it lasts.
fn hour_of_marathon() -> Record {
    let session = games::modified(games::endless_marathon(), "rule('goal', math.huge)", 1, Watching::Nothing);
    let mut game = Autoplay::built_in(session, Strength::QUICKEST);
    while game.session.time() < HOUR {
        assert_eq!(game.play_to(game.pieces() + 10), Stop::EnoughPieces);
    }
    game.session.finished_record()
}

pub fn measure() {
    let record = hour_of_marathon();
    let seek = |time| {
        let mut playback = Playback::new(&record.header);
        assert_eq!(playback.seek(&record, record.position_at(time), None), Ok(true));
        playback
    };
    let (tenth, whole) =
        (measure::best_of(5, || drop(seek(HOUR / 10))), measure::best_of(5, || drop(seek(HOUR))));
    let pieces = seek(HOUR).game().first().game().pieces;
    measure::print(
        "seeking to the end of an hour of marathon",
        measure::millis(whole),
        format!("{pieces} pieces; at most 250 ms"),
    );
    let times = format!("{:.1}×", whole.as_secs_f64() / tenth.as_secs_f64());
    measure::print(
        "time for a game ten times as long",
        times,
        format!("{} for 6 minutes", measure::millis(tenth)),
    );

    let bytes = |time| {
        let lua = seek(time).game().first().memory();
        (lua + record.position_at(time).entries * size_of::<Entry>()) as f64
    };
    let against = format!("{:.1} MB of Lua and record for 6 minutes", bytes(HOUR / 10) / 1e6);
    measure::print(
        "memory for a game ten times as long",
        format!("{:.1}×", bytes(HOUR) / bytes(HOUR / 10)),
        against,
    );

    let size = |record: &Record| record.encode().map_or(0, |bytes| bytes.len()) as f64;
    let scripts = size(&Record { header: record.header.clone(), entries: record.entries[..1].to_vec() });
    let taps = record.entries.iter().filter(|entry| matches!(entry.action, Action::Press(_))).count() as f64;
    let against = format!("after {:.1} kB of scripts", scripts / 1000.0);
    measure::print("bytes a tap in a record", format!("{:.2}", (size(&record) - scripts) / taps), against);
}

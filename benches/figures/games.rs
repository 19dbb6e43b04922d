//! Games that the benchmarks share.

use moonfall::host::files::{Files, Plain};
use moonfall::host::game::Handling;
use moonfall::host::game::time::{Micros, SECOND};
use moonfall::host::record::{Header, Record, Session};
use moonfall::host::script::{Setup, Watching};
use moonfall::tools::bot::{Autoplay, StopReason, Strength};

pub const HOUR: Micros = 3600 * SECOND;

/// Starts a game with `script` as its one modifier.
pub fn modified(setup: Setup, script: &str, seed: u64, watching: Watching) -> Session {
    let mut files = Files::default();
    files.overlay("mods/bench.lua".into(), Some(script.into()));
    let setup = Setup { mods: vec!["bench".into()], ..setup };
    let session = Session::start(Header::new(seed, Handling::default()), setup, &files, watching);
    assert_eq!(session.fault(), None);
    session
}

pub fn endless_marathon() -> Setup {
    Setup { options: [("lines".into(), Plain::Int(0))].into(), ..Setup::of_mode("marathon") }
}

/// An endless marathon that the bot plays at a quick person's pace, and that stays at level 1 so
/// that it lasts.
pub fn hour_of_marathon() -> Record {
    let session = modified(endless_marathon(), "rule('goal', math.huge)", 1, Watching::Nothing);
    let mut game = Autoplay::built_in(session, Strength::QUICKEST);
    while game.session.time() < HOUR {
        assert_eq!(game.play_to(game.pieces() + 10), StopReason::EnoughPieces);
    }
    game.session.finished_record()
}

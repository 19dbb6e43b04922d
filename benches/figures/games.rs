//! Games that the benchmarks share.

use moonfall::host::files::{Files, Plain};
use moonfall::host::game::Handling;
use moonfall::host::record::{Header, Session};
use moonfall::host::script::{Setup, Watching};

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

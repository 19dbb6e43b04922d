//! What a scenario cannot show of `set_rule` and `say`: the console, and call-outs.

use moonfall::host::files::Files;
use moonfall::host::game::Handling;
use moonfall::host::record::{Action, Header, Session};
use moonfall::host::script::{CueKind, Setup, Watching};

use crate::support::replayed_digest;

const TWICE: &str = "rule('points', function(usual, lock) return 2 * usual(lock) end)";

fn start(files: &mut Files) -> Session {
    files.overlay("mods/twice.lua".into(), Some(TWICE.into()));
    let setup = Setup { mods: vec!["twice".into()], ..Setup::default() };
    Session::start(Header::new(0, Handling::default()), setup, files, Watching::Results)
}

/// Runs a console line, and gives what it said.
fn said(session: &mut Session, line: &str) -> Vec<String> {
    assert!(session.act(0, Action::Line(line.into())), "{:?}", session.take_faults());
    let words = |kind| if let CueKind::Say(words) = kind { Some(words) } else { None };
    session.take_cues().into_iter().filter_map(|cue| words(cue.kind)).collect()
}

#[test]
fn the_consoles_value_lies_above_every_mod_and_survives_a_reload() {
    let mut files = Files::default();
    let mut session = start(&mut files);
    said(&mut session, "set_rule('points', 7)");
    files.overlay("mods/twice.lua".into(), Some(format!("{TWICE} -- Saved again.")));
    session.reload(&files);
    assert_eq!(said(&mut session, "game.score = ask('points', { lines = 0 }) say(game.score)"), ["7"]);
    assert_eq!(said(&mut session, "set_rule('points') say(ask('points', { lines = 0 }))"), ["0"]);
    assert_eq!(replayed_digest(&session.finished_record()), session.game().digest());
}

#[test]
fn say_shows_all_its_arguments() {
    let mut session = start(&mut Files::default());
    assert_eq!(said(&mut session, "say('Coins: ', 12, '!')"), ["Coins: 12!"]);
    assert_eq!(
        said(&mut session, "say(('a'):rep(150), ('b'):rep(150))"),
        ["a".repeat(150) + &"b".repeat(50)]
    );
}

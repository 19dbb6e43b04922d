//! A click on a block, run in a real game's console.

use moonfall::host::game::Handling;
use moonfall::host::record::{Action, Header, Session};
use moonfall::host::script::{CueKind, Watching};
use moonfall::tools::syntax::blocks::reporter_of;

use super::*;

const MOD: &str = r#"local garbage = require "garbage"
local pace = option("pace", { default = 5 })
local my = variables { coins = 2 }
local BONUS = pace * 10
local function worth() return my.coins + BONUS end
when("lines clear", function(lock)
  my.coins = my.coins + 1
  garbage.rise(3)
end)
when("piece locks", function(lock)
  say(worth(), lock.lines) -- Needs a lock.
  --~ if __ then end
end)
"#;

#[test]
fn a_block_runs_with_the_locals_that_it_needs() {
    let mut files = Files::default();
    files.overlay("mods/probe.lua".into(), Some(MOD.into()));
    let setup = Setup { mods: vec!["probe".into()], ..Setup::default() };
    let mut session =
        Session::start(Header::new(0, Handling::default()), setup, &files, Watching::Everything);
    let vocabulary = Vocabulary::new(Dialect::Rules, &files, &session.game().first().ruleset());
    let file = Document::new(MOD, &vocabulary).unwrap();
    let mut printed = |line: String| -> Vec<String> {
        assert!(session.act(0, Action::Line(line)), "{:?}", session.take_faults());
        let words = |kind| if let CueKind::Print(words) = kind { Some(words) } else { None };
        session.take_cues().into_iter().filter_map(|cue| words(cue.kind)).collect()
    };
    let click = |start| file.runnable(block(&file, start));
    assert_eq!(printed(click("worth()").unwrap()), ["52"]);
    assert_eq!(printed(click("when(\"lines").unwrap()), [""; 0]);
    let offer = |lua| file.runnable_offer(&reporter_of(lua, &file).unwrap()).unwrap();
    assert_eq!(printed(offer("my.coins")), ["3"]);
    assert_eq!(printed(offer("game.board.top")), ["3"]);
    for (start, reason) in
        [("say", "needs \"lock\""), ("if", "empty socket"), ("local my", "as the file loads")]
    {
        assert!(click(start).unwrap_err().to_string().contains(reason), "{start}");
    }
}

#[test]
fn the_variables_of_a_file_that_is_not_running_are_refused_by_name() {
    let file = document(MOD);
    assert!(file.runnable(block(&file, "my.coins =")).unwrap_err().to_string().contains("needs \"my\""));
}

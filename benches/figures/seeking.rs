//! Seeking in a long replay, which means running it again from the start.

use moonfall::bot::{Autoplay, BuiltIn, Clock, Player, Speed, Stop, Strength};
use moonfall::files::{Files, Plain};
use moonfall::game::time::SECOND;
use moonfall::game::{Handling, Micros};
use moonfall::record::{Header, Playback, Session};
use moonfall::script::{Attention, Setup};

use crate::measure::{self, millis};

const HOUR: Micros = 3600 * SECOND;
/// A strong player's pace, which is about two pieces a second.
const PRESSES_A_SECOND: i64 = 9;

pub fn measure() {
    // Level 1 for ever, since at later ones the bot would hurry far beyond any person.
    let mut files = Files::default();
    files.overlay("mods/steady.lua".into(), Some("rule('goal', 1000000)".into()));
    let options = [("lines".into(), Plain::Int(0))].into();
    let setup = Setup { mods: vec!["steady".into()], options, ..Setup::default() };
    let session = Session::start(Header::new(1, Handling::default()), setup, &files, Attention::None);
    let mind = Box::new(BuiltIn::new(Strength::try_from(2).unwrap(), Clock::Waits));
    let mut bot =
        Autoplay::new(session, vec![Player::new(0, mind, Speed::try_from(PRESSES_A_SECOND).unwrap())]);
    while bot.session.time() < HOUR {
        assert!(matches!(bot.play_to(bot.pieces() + 10), Stop::EnoughPieces));
    }
    let record = bot.session.finished_record();
    let time = measure::best_of(5, || {
        assert_eq!(Playback::new(&record.header).seek(&record, record.end(), None), Ok(true))
    });
    let what = format!("to the end of an hour of marathon, {} pieces", bot.pieces());
    measure::print(&what, millis(time), "at most 250 ms");
}

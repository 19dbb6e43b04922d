//! A record gives one game, whoever is watching it.

use moonfall::host::files::{Files, Plain};
use moonfall::host::game::{Button, Handling, Micros};
use moonfall::host::play::Match;
use moonfall::host::record::{Header, Playback, Record, Reload, Session};
use moonfall::host::script::{Setup, Watching};
use moonfall::media::looks::{FrameInfo, Looks, SeatView};
use moonfall::media::scene::Scene;
use proptest::prelude::*;

use crate::support::proptest_config;

/// Each rolls dice wherever the host decides how often a script runs, and keeps a trace of the rolls.
const DICE_MODS: [&str; 5] = [
    // Events that nothing hears are queued before the wait begins.
    r#"when("piece appears", function()
         move_piece(1, 0) move_piece(-1, 0)
         wait_until(function() return math.random(4) == 1 end)
         game.score = game.score + math.floor(game.time * 1000)
       end)"#,
    r#"local my = variables { checks = 0 }
       forever(function()
         turn_piece("cw") game.level = math.random(3)
         wait_until(function() my.checks = my.checks + math.random(9) return my.checks % 7 == 0 end)
         wait(math.random() / 2)
       end)"#,
    r#"local my = variables { asked = 0 }
       rule("gravity", function() my.asked = my.asked + 1 return math.random() / 4 end)
       show("Asked", my, "asked")"#,
    r#"local my = variables { asked = 0 }
       rule("can spawn", function() my.asked = my.asked + 1 return math.random(3) == 1 end)
       every(0.21, function() end)"#,
    r#"local my = variables { trace = 0 }
       for _ = 1, 3 do
         when("piece locks", function()
           say("locked") tally("locks") print(my.trace) play_sound("lock") broadcast("unheard", my)
           if math.random(2) == 1 then wait_until(function() return math.random(3) == 1 end) end
           my.trace = (my.trace * 7 + math.random(100)) % 100003
         end)
       end"#,
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Watcher {
    Nobody,
    /// As a scenario or `sim`.
    Test,
    /// As the window, with the looks drawing and the inspector open.
    Window,
    /// Changes what it watches at every input, as around an undo or a seek.
    Fickle,
    /// Keeps saving a file that does not load, and then putting it back. Neither joins the record.
    Tinkerer,
}

#[derive(Clone, Debug)]
struct Game {
    seed: u64,
    mode: &'static str,
    mods: Vec<&'static str>,
    /// A gap, and a button that goes down or up after it.
    inputs: Vec<(Micros, Button, bool)>,
}

/// The digest, which covers the boards and the scores, and every variable of every seat.
type Outcome = (u64, Vec<Option<Plain>>);

fn outcome(game: &Match) -> Outcome {
    let files = &game.first().ruleset().files;
    let variables = game.seats().iter().flat_map(|seat| files.iter().map(|path| seat.variables_of(path)));
    (game.digest(), variables.collect())
}

fn game() -> impl Strategy<Value = Game> {
    let input =
        (prop_oneof![Just(0), 0..400_000_u64], prop::sample::select(&Button::STANDARD[..]), any::<bool>());
    let mode = prop::sample::select(&["marathon", "versus"][..]);
    let mods = prop::sample::subsequence(&DICE_MODS[..], 1..=3);
    (any::<u64>(), mode, mods, prop::collection::vec(input, 10..50))
        .prop_map(|(seed, mode, mods, inputs)| Game { seed, mode, mods, inputs })
}

impl Game {
    fn play(&self, watcher: Watcher) -> Session {
        let mut files = Files::default();
        let mut setup = Setup::of_mode(self.mode);
        for (index, source) in self.mods.iter().enumerate() {
            files.overlay(format!("mods/dice{index}.lua"), Some((*source).into()));
            setup.mods.push(format!("dice{index}"));
        }
        let watching = match watcher {
            Watcher::Nobody => Watching::Nothing,
            Watcher::Test => Watching::Results,
            _ => Watching::Everything,
        };
        let mut session =
            Session::start(Header::new(self.seed, Handling::default()), setup, &files, watching);
        let mut looks = (watcher == Watcher::Window).then(|| Looks::new(&files));
        let mut time = 0;
        for (count, &(gap, button, is_press)) in self.inputs.iter().enumerate() {
            time += gap;
            session.advance(time);
            if let Some(looks) = &mut looks {
                watch(&mut session, looks);
            }
            if watcher == Watcher::Tinkerer && count % 8 == 0 && !session.game().is_over() {
                let mut broken = files.clone();
                broken.overlay("mods/dice0.lua".into(), Some("error('not yet')".into()));
                assert_eq!(session.reload(&broken), Reload::Rejected);
                session.reload(&files);
            }
            if is_press { session.press(0, button) } else { session.release(0, button) }
        }
        assert_eq!((session.fault(), session.record().loads().count()), (None, 1));
        session
    }
}

fn watch(session: &mut Session, looks: &mut Looks) {
    session.take_cues().iter().for_each(|cue| looks.hear(cue));
    let seats: Vec<_> = session.game().seats().iter().map(SeatView::of).collect();
    looks.draw(&mut Scene::default(), &seats, &FrameInfo::default());
    assert_eq!(looks.fault(), None);
    outcome(session.game());
}

fn replay(record: &Record, watcher: Watcher) -> Outcome {
    let levels = [Watching::Nothing, Watching::Results, Watching::Everything];
    let mut playback = Playback::new(&record.header);
    for entries in 1..=record.entries.len() {
        playback.set_watching(match watcher {
            Watcher::Nobody => Watching::Nothing,
            Watcher::Fickle => levels[entries % levels.len()],
            _ => Watching::Everything,
        });
        assert_eq!(playback.seek(record, record.position_after(entries), None), Ok(true));
    }
    outcome(playback.game())
}

proptest! {
    #![proptest_config(proptest_config(16))]

    #[test]
    fn every_watcher_sees_the_same_game(game in game()) {
        let window = game.play(Watcher::Window);
        let expected = outcome(window.game());
        for watcher in [Watcher::Nobody, Watcher::Test, Watcher::Tinkerer] {
            prop_assert_eq!(&outcome(game.play(watcher).game()), &expected, "played by {:?}", watcher);
        }
        for watcher in [Watcher::Nobody, Watcher::Window, Watcher::Fickle] {
            prop_assert_eq!(&replay(&window.finished_record(), watcher), &expected, "replayed by {:?}", watcher);
        }
    }

    #[test]
    fn an_undo_returns_to_the_game_that_the_window_showed(game in game(), kept in 1..10_usize) {
        let shown = Game { inputs: game.inputs[..kept].to_vec(), ..game.clone() }.play(Watcher::Window);
        let mut undone = game.play(Watcher::Window);
        undone.rewind(shown.playback().position());
        prop_assert_eq!(outcome(undone.game()), outcome(shown.game()));
    }
}

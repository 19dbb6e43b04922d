//! What must hold for any inputs.

use moonfall::host::files::Files;
use moonfall::host::game::{Button, Handling, Micros};
use moonfall::host::record::{Header, Reload, Session};
use moonfall::host::script::{Setup, Watching};
use proptest::prelude::*;

use crate::support::{proptest_config, replayed_digest};

/// Uses every kind of state that must outlive a reload.
const BUSY_MOD: &str = r#"
local my = variables { bonus = 0 }
every(0.37, function() my.bonus = my.bonus + math.random(9) end)
forever(function()
  wait(2.3)
  game.board:insert_row(1)
  game.board:set(math.random(10), 1, "G")
end)
when("piece locks", function() wait(0.6) game.score = game.score + my.bonus end)
"#;

#[derive(Clone, Debug)]
struct Play {
    seed: u64,
    level: i64,
    handling: Handling,
    /// A gap, and a button that goes down or up after it.
    inputs: Vec<(Micros, Button, bool)>,
}

fn play() -> impl Strategy<Value = Play> {
    let gap = prop_oneof![Just(0), (0..120_u64).prop_map(|ms| ms * 1000), 0..1_500_000_u64];
    let input = (gap, prop::sample::select(&Button::STANDARD[..]), any::<bool>());
    let delay = || prop_oneof![Just(0), 0..200_000_u64];
    let handling = (delay(), delay(), delay(), prop_oneof![Just(f64::INFINITY), 0.5..40.0]).prop_map(
        |(das, arr, spawn_delay, soft_drop)| Handling {
            das,
            arr,
            spawn_delay,
            soft_drop,
            ..Handling::default()
        },
    );
    (any::<u64>(), 1..=20_i64, handling, prop::collection::vec(input, 0..150))
        .prop_map(|(seed, level, handling, inputs)| Play { seed, level, handling, inputs })
}

impl Play {
    /// `pass` brings the session to the time of each input.
    fn run(&self, mut pass: impl FnMut(&mut Session, &mut Files, Micros)) -> Session {
        let mut files = Files::default();
        files.overlay("mods/busy.lua".into(), Some(BUSY_MOD.into()));
        let options = [("level".into(), self.level.to_string().as_str().into())].into();
        let setup = Setup { mods: vec!["busy".into()], options, ..Setup::default() };
        let mut session =
            Session::start(Header::new(self.seed, self.handling), setup, &files, Watching::Nothing);
        let mut time = 0;
        for &(gap, button, is_press) in &self.inputs {
            time += gap;
            pass(&mut session, &mut files, time);
            if is_press { session.press(0, button) } else { session.release(0, button) }
        }
        assert_eq!(session.fault(), None);
        session
    }

    fn plain_digest(&self) -> u64 {
        self.run(|session, _, time| session.advance(time)).game().digest()
    }
}

proptest! {
    #![proptest_config(proptest_config(32))]

    #[test]
    fn a_game_is_the_same_however_time_is_sliced_and_in_its_replay(play in play(), frame in 700..100_000_usize) {
        let sliced = play.run(|session, _, time| {
            (session.time()..time).step_by(frame).chain([time]).for_each(|moment| session.advance(moment));
        });
        prop_assert_eq!(sliced.game().digest(), play.plain_digest());
        prop_assert_eq!(replayed_digest(&sliced.finished_record()), sliced.game().digest());
    }

    #[test]
    fn a_piece_never_overlaps_the_stack(play in play()) {
        play.run(|session, _, time| {
            while session.time() < time && !session.game().is_over() {
                session.advance(session.game().next_due().min(time));
                let game = session.game().first().game();
                assert!(game.piece.iter().flat_map(|piece| piece.cells()).all(|(at, _)| game.board.kind(at).is_none()));
            }
        });
    }

    #[test]
    fn saves_of_a_comment_or_of_broken_code_change_nothing(play in play(), every in 5..20_usize) {
        let mut count = 0;
        let reloaded = play.run(|session, files, time| {
            session.advance(time);
            count += 1;
            if count % every == 0 && !session.game().is_over() {
                files.overlay("mods/busy.lua".into(), Some(format!("{BUSY_MOD} when('scripts reload', error)")));
                assert_eq!(session.reload(files), Reload::Rejected);
                files.overlay("mods/busy.lua".into(), Some(format!("-- save {count}\n{BUSY_MOD}")));
                assert_eq!(session.reload(files), Reload::Loaded(vec!["mods/busy.lua".into()]));
            }
        });
        prop_assert_eq!(reloaded.game().digest(), play.plain_digest());
        prop_assert_eq!(replayed_digest(&reloaded.finished_record()), reloaded.game().digest());
    }
}

//! Pieces a second with no window, beside an engine whose rules are compiled in.
//!
//! Both play the same inputs. For each piece: 0 to 3 turns, 0 to 5 taps to one side and a hard drop,
//! 1 ms apart, and then 250 ms for any delays. A top-out wipes the board.

use std::hint::black_box;
use std::time::Duration;

use falling_tetromino_engine as peer;
use moonfall::host::game::time::MILLISECOND;
use moonfall::host::game::{Button, Dice};
use moonfall::host::record::Session;
use moonfall::host::script::{Setup, Watching};

use crate::{games, measure};

const PIECES: u32 = 100_000;
const ROUNDS: usize = 5;
const PAUSE_MS: u64 = 250;

const WIPE_ON_TOP_OUT: &str = r#"
rule("may end", false)
when("ending refused", function() game.board:clear() end)
"#;

fn taps(dice: &mut Dice) -> impl Iterator<Item = Button> + use<> {
    let (turns, moves) = (dice.up_to(3) as usize, dice.up_to(5) as usize);
    let side = if dice.up_to(1) == 0 { Button::Left } else { Button::Right };
    std::iter::repeat_n(Button::Cw, turns).chain(std::iter::repeat_n(side, moves)).chain([Button::Hard])
}

/// Plays the workload under the full guideline rules, recording it as any game is.
fn play(pieces: u32) -> Session {
    let mut session = games::modified(Setup::default(), WIPE_ON_TOP_OUT, 1, Watching::Nothing);
    let mut dice = Dice::new(1);
    for _ in 0..pieces {
        for button in taps(&mut dice) {
            session.advance(session.time() + MILLISECOND);
            session.press(0, button);
            session.release(0, button);
        }
        session.advance(session.time() + PAUSE_MS * MILLISECOND);
    }
    assert_eq!((session.fault(), session.game().first().game().pieces), (None, pieces.into()));
    session
}

fn play_peer(pieces: u32) {
    let mut seeds = 1..;
    let mut new_game = || (peer::Game::builder().seed(seeds.next().unwrap_or(0)).build(), Duration::ZERO);
    let ((mut game, mut time), mut dice) = (new_game(), Dice::new(1));
    let mut played = 0;
    while played < pieces {
        let _ = black_box(game.update(time, None));
        if game.has_ended() {
            (game, time) = new_game();
            continue;
        }
        for button in taps(&mut dice) {
            let button = match button {
                Button::Cw => peer::Button::RotateRight,
                Button::Left => peer::Button::MoveLeft,
                Button::Right => peer::Button::MoveRight,
                _ => peer::Button::DropHard,
            };
            time += Duration::from_millis(1);
            let _ = black_box(game.update(time, Some(peer::Input::Activate(button))));
            let _ = black_box(game.update(time, Some(peer::Input::Deactivate(button))));
        }
        time += Duration::from_millis(PAUSE_MS);
        played += 1;
    }
}

pub fn measure() {
    let (mut ours, mut theirs) = (Duration::MAX, Duration::MAX);
    // Taking turns gives both the same share of a busy machine.
    for _ in 0..ROUNDS {
        ours = ours.min(measure::cpu_time(|| drop(play(PIECES))));
        theirs = theirs.min(measure::cpu_time(|| play_peer(PIECES)));
    }
    let rate = |time: Duration| f64::from(PIECES) / time.as_secs_f64();
    let against = format!("{:.3}× falling-tetromino-engine's {:.0}", rate(ours) / rate(theirs), rate(theirs));
    measure::print("pieces a second, full Lua guideline rules", format!("{:.0}", rate(ours)), against);
}

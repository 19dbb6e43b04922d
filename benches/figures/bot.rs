//! The built-in bot: how fast it plays, how much it attacks, and how long it lasts.
//!
//! It plays whole games under the Lua rules, through ordinary presses.

use std::time::Duration;

use moonfall::host::game::{Game, Outcome};
use moonfall::host::script::{Setup, Watching};
use moonfall::tools::bot::{Autoplay, BuiltIn, Player, Speed, StopReason, Strength, ThinkingTime};

use crate::{games, measure};

const GAMES: u64 = 3;
const ATTACK_PIECES: i64 = 500;
const MODE_PIECES: i64 = 300;
const ENDURANCE_LINES: i64 = 100_000;

/// Level-1 gravity for ever, and in versus an opponent who never moves.
const PRACTICE: &str = r#"
rule("gravity", 1)
rule("can spawn", function() return game.seat == 1 end)
"#;

/// The bot takes only the first seat.
fn start(setup: Setup, script: &str, seed: u64, strength: Strength) -> Autoplay {
    let player = Player::new(0, Box::new(BuiltIn::new(strength, ThinkingTime::Waits)), Speed::default());
    Autoplay::new(games::modified(setup, script, seed, Watching::Nothing), vec![player])
}

fn game(autoplay: &Autoplay) -> Game {
    autoplay.session.game().first().game().clone()
}

/// Lines sent a piece, and the time that a piece takes.
fn attack(strength: Strength) -> (f64, Duration) {
    let mut sent = 0.0;
    let mut time = Duration::ZERO;
    for seed in 0..GAMES {
        let mut autoplay = start(Setup::of_mode("versus"), PRACTICE, seed, strength);
        time += measure::cpu_time(|| assert_eq!(autoplay.play_to(ATTACK_PIECES), StopReason::EnoughPieces));
        let monitors = autoplay.session.game().first().monitors();
        sent += monitors.iter().find(|monitor| monitor.label == "Sent").unwrap().value.as_float().unwrap();
    }
    let pieces = GAMES as u32 * ATTACK_PIECES as u32;
    (sent / f64::from(pieces), time / pieces)
}

pub fn measure() {
    let mut quickest = None;
    for level in i64::from(Strength::QUICKEST)..=i64::from(Strength::STRONGEST) {
        let (sent, time) = attack(Strength::try_from(level).unwrap());
        let slower = time.div_duration_f64(*quickest.get_or_insert(time));
        let against = format!("{} a piece, {slower:.0}× strength 1's", measure::millis(time));
        measure::print(
            &format!("strength {level}: pieces a second"),
            format!("{:.0}", 1.0 / time.as_secs_f64()),
            against,
        );
        measure::print(
            &format!("strength {level}: lines sent a piece"),
            format!("{sent:.2}"),
            "Cold Clear 2 sends 0.78 at 100 ms",
        );
    }
    for mode in ["nes", "tumbler", "inside-out"] {
        let lines = |seed| {
            let mut autoplay = start(Setup::of_mode(mode), "", seed, Strength::default());
            autoplay.play_to(MODE_PIECES);
            game(&autoplay).lines
        };
        let lines: Vec<i64> = (0..GAMES).map(lines).collect();
        measure::print(
            &format!("{mode}: fewest lines in {MODE_PIECES} pieces"),
            lines.iter().min().unwrap(),
            format!("of {lines:?}"),
        );
    }
    for mode in ["marathon", "sprint", "cheese"] {
        let is_won = |seed: &u64| {
            let mut autoplay = start(Setup::of_mode(mode), "", *seed, Strength::default());
            autoplay.play_to(i64::MAX);
            game(&autoplay).ending.is_some_and(|ending| ending.outcome == Outcome::Won)
        };
        measure::print(
            &format!("{mode}: games won"),
            (0..GAMES).filter(is_won).count(),
            format!("of {GAMES}"),
        );
    }
}

/// Takes several minutes.
pub fn measure_endurance() {
    let mut autoplay = start(games::endless_marathon(), PRACTICE, 0, Strength::default());
    let mut highest = 0;
    while game(&autoplay).lines < ENDURANCE_LINES
        && autoplay.play_to(autoplay.pieces() + 1) == StopReason::EnoughPieces
    {
        highest = highest.max(game(&autoplay).board.top());
    }
    let game = game(&autoplay);
    let fate = if game.is_over() { "lost" } else { "still playing" };
    measure::print(
        "lines of 7-bag play at level-1 gravity",
        game.lines,
        format!("{fate}; the stack reached row {highest}"),
    );
}

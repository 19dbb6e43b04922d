//! The bot plays every mode for hours of game time while good and broken saves keep coming:
//! `cargo bench --bench soak [-- HOURS]`. It fails if a record does not replay, if gravity is off
//! by a microsecond at the end, or if memory grows.

use anyhow::{Context, Result, ensure};
use moonfall::host::files::Files;
use moonfall::host::game::time::{self, Micros, SECOND};
use moonfall::host::game::{Dice, Handling};
use moonfall::host::play::describe;
use moonfall::host::record::{Header, Playback, Record, Reload, Session};
use moonfall::host::script::{Setup, Watching, mod_names};
use moonfall::tools::bot::{Autoplay, StopReason, Strength};

const HOUR: Micros = 3600 * SECOND;
/// 10,000 saves in 100 hours.
const SAVE_GAP: Micros = 36 * SECOND;
/// A hundredth of the whole run, so that endless modes leave time for the rest.
const GAMES_AT_LEAST: Micros = 100;
const MOST_GROWTH_MB: f64 = 16.0;

const GOOD: &str = r#"
local my = variables { locks = 0 }
when("piece locks", function() wait(2) my.locks = my.locks + math.random(3) end)
forever(function() wait(5) game.score = game.score + my.locks % 2 end)
"#;
const REJECTED: [&str; 3] = ["when(", "error('at the top level')", "when('scripts reload', error)"];
const FAILS_IN_PLAY: &str = "every(0.25, function() wait(0.1) oops() end)";

#[derive(Default)]
struct Totals {
    time: Micros,
    games: u64,
    pieces: i64,
    saves: u64,
    broken_saves: u64,
}

struct Soak {
    files: Files,
    dice: Dice,
    totals: Totals,
}

impl Soak {
    fn save(&mut self, session: &mut Session, text: &str) -> Reload {
        self.totals.saves += 1;
        self.files.overlay("mods/soak.lua".into(), Some(format!("{GOOD}{text} -- {}", self.totals.saves)));
        session.reload(&self.files)
    }

    fn tinker(&mut self, session: &mut Session) -> Result<()> {
        let roll = self.dice.up_to(9) as usize;
        if let Some(text) = REJECTED.get(roll) {
            self.totals.broken_saves += 1;
            let digest = session.game().digest();
            ensure!(self.save(session, text) == Reload::Rejected, "a broken save was taken");
            ensure!(session.game().digest() == digest, "a broken save changed the game");
            return Ok(());
        }
        if roll == REJECTED.len() {
            self.totals.broken_saves += 1;
            self.save(session, FAILS_IN_PLAY);
            session.advance(session.time() + SECOND);
            ensure!(session.is_stalled() || session.game().is_over(), "a failure did not stop the game");
        }
        ensure!(
            self.save(session, "") != Reload::Rejected && !session.is_stalled(),
            "a good save was not taken"
        );
        Ok(())
    }

    fn play(&mut self, mode: &str, longest: Micros) -> Result<()> {
        self.files.overlay("mods/soak.lua".into(), Some(GOOD.into()));
        let setup = Setup { mods: vec!["soak".into()], ..Setup::of_mode(mode) };
        let header = Header::new(self.dice.bits(), Handling::default());
        let session = Session::start(header, setup, &self.files, Watching::Results);
        let mut game = Autoplay::built_in(session, Strength::QUICKEST);
        while game.play_to(game.pieces() + 1) == StopReason::EnoughPieces && game.session.time() < longest {
            if self.totals.saves * SAVE_GAP <= self.totals.time + game.session.time() {
                self.tinker(&mut game.session)?;
            }
        }
        ensure!(!game.session.is_stalled(), "a script failed: {:?}", game.session.fault());

        let record = Record::decode(&game.session.finished_record().encode()?)?;
        Playback::new(&record.header).seek(&record, record.end(), None)?;
        self.totals.time += game.session.time();
        self.totals.pieces += game.pieces();
        self.totals.games += 1;
        Ok(())
    }
}

/// One piece falls for the whole time at a speed that is no whole number of microseconds.
fn check_gravity(duration: Micros) -> Result<()> {
    const ROWS_A_SECOND: u64 = 7;
    let script = format!("rule('gravity', 1 / {ROWS_A_SECOND}) every(1, function() place_piece(4, 20) end)");
    let mut files = Files::default();
    files.overlay("mods/lift.lua".into(), Some(script));
    let setup = Setup { mods: vec!["lift".into()], ..Setup::default() };
    let mut session = Session::start(Header::new(1, Handling::default()), setup, &files, Watching::Nothing);
    let end = duration / SECOND * SECOND;
    session.advance(end);
    let (due, exact) = (session.game().next_due(), end + SECOND / ROWS_A_SECOND);
    ensure!(due == exact, "after {}, the next row is due at {due} µs and not {exact} µs", time::clock(end));
    println!("after {} of falling, the next row is due at exactly {due} µs", time::clock(end));
    Ok(())
}

/// Known only on Linux.
fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kb = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
    Some(kb.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0)
}

fn main() -> Result<()> {
    let hours = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let hours: f64 = hours.map_or(Ok(100.0), |hours| hours.parse()).context("give a number of hours")?;
    let duration = (hours * HOUR as f64) as Micros;
    let files = Files::default();
    let is_mode = |name: &String| describe(&files, name).is_ok_and(|info| info.is_mode);
    let modes: Vec<_> = mod_names(&files).into_iter().filter(is_mode).collect();

    let mut soak = Soak { files, dice: Dice::new(1), totals: Totals::default() };
    let mut warm = None;
    while soak.totals.time < duration {
        for mode in &modes {
            soak.play(mode, duration / GAMES_AT_LEAST)
                .with_context(|| format!("in game {}, {mode}", soak.totals.games))?;
        }
        // Every mode has now had its longest game once, so the allocator has all that it should need.
        warm = warm.or(resident_mb());
        let Totals { time, games, pieces, saves, broken_saves } = soak.totals;
        let memory = resident_mb().map_or_else(String::new, |mb| format!(", {mb:.1} MB"));
        println!(
            "{}: {games} games replayed, {pieces} pieces, {saves} saves ({broken_saves} broken){memory}",
            time::clock(time)
        );
    }
    let growth = resident_mb().zip(warm).map_or(0.0, |(now, warm)| now - warm);
    ensure!(growth <= MOST_GROWTH_MB, "memory grew by {growth:.1} MB");
    check_gravity(duration)
}

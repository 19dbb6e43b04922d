//! A piece leaves play: the lock, the clear, and the delays before the next.

use crate::host::game::{Cell, Clearing, Name, Phase, Piece, Point};
use crate::host::script::api::{Event, Rule};
use crate::host::script::{Fault, Lock, Scripts};

pub fn lock_on_time(scripts: &Scripts) -> Result<(), Fault> {
    let safe_until = scripts.ask_delay(Rule::SafeDrop)?.saturating_add(scripts.game().time);
    scripts.game_mut().timers.safe_until = safe_until;
    lock(scripts)
}

pub fn lock(scripts: &Scripts) -> Result<(), Fault> {
    let spin = scripts.ask_spin()?;
    let Some(piece) = remove(scripts) else { return Ok(()) };
    {
        let mut game = scripts.game_mut();
        game.pieces += 1;
        game.clearing = None;
        for (at, kind) in piece.cells() {
            game.board.set(at, Some(kind.into()));
        }
    }
    scripts.ask_settle(&piece)?;
    let mut lock = Lock { piece, spin, lines: 0, cleared: Vec::new() };
    while clear_once(scripts, &mut lock.lines, &mut lock.cleared)? {}
    scripts.game_mut().phase = Phase::Locked { cleared: !lock.cleared.is_empty() };
    scripts.announce_lock(&lock)
}

/// Clears with no lock, and returns whether anything went. Between pieces, the delays start afresh.
pub fn clear_again(scripts: &Scripts) -> Result<bool, Fault> {
    let (mut lines, mut cleared) = (0, Vec::new());
    let earlier = scripts.game_mut().clearing.take();
    while clear_once(scripts, &mut lines, &mut cleared)? {}
    if cleared.is_empty() {
        scripts.game_mut().clearing = earlier;
        return Ok(false);
    }
    scripts.announce_clear(lines, &cleared)?;
    let game = &mut *scripts.game_mut();
    if game.piece.is_none() {
        game.phase = Phase::Locked { cleared: true };
    }
    Ok(true)
}

/// Takes the piece out of play, leaving the board alone.
pub fn remove(scripts: &Scripts) -> Option<Piece> {
    scripts.forget_lock();
    let mut game = scripts.game_mut();
    game.phase = Phase::Locked { cleared: false };
    game.piece.take()
}

pub fn fall_out(scripts: &Scripts) -> Result<(), Fault> {
    remove(scripts).map_or(Ok(()), |piece| scripts.announce(Event::PieceFallsOut, &*piece.name()))
}

/// Removes what the scripts pick and lets them move the rest. Returns whether they want to look again.
fn clear_once(scripts: &Scripts, lines: &mut i64, cleared: &mut Vec<(Point, Cell)>) -> Result<bool, Fault> {
    let picked = scripts.ask_clear()?;
    if picked.rows.is_empty() && picked.cells.is_empty() {
        return Ok(false);
    }
    let removed: Vec<(Point, Cell)> = {
        let game = &mut *scripts.game_mut();
        let before = game.board.clone();
        let in_rows =
            picked.rows.iter().flat_map(|&y| (1..=before.size().width).map(move |x| Point::new(x, y)));
        let places = in_rows.filter(|at| before.kind(*at) != Some(Name::barrier())).chain(picked.cells);
        let removed: Vec<_> = places.filter_map(|at| Some((at, game.board.set(at, None)?))).collect();
        if removed.is_empty() {
            return Ok(false);
        }
        game.clearing.get_or_insert_with(|| Clearing {
            before,
            cells: removed.clone(),
            from: game.time,
            until: game.time,
        });
        removed
    };
    *lines += picked.lines;
    let look_again = scripts.ask_fall(&picked.rows, &removed)?;
    cleared.extend(removed);
    Ok(look_again)
}

/// Asked once the lock's handlers have run, so that the delays can follow a new level.
pub fn start_delays(scripts: &Scripts, cleared: bool) -> Result<(), Fault> {
    let clear_delay = if cleared { scripts.ask_delay_after_lock(Rule::ClearDelay)? } else { 0 };
    let spawn_delay = scripts.ask_delay_after_lock(Rule::SpawnDelay)?;
    let mut game = scripts.game_mut();
    let clear_ends = game.time.saturating_add(clear_delay);
    if let Some(clearing) = game.clearing.as_mut().filter(|_| cleared) {
        clearing.until = clear_ends;
    }
    game.phase = Phase::Between { until: clear_ends.saturating_add(spawn_delay) };
    Ok(())
}

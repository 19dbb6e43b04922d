//! A piece leaves play: the lock, the clear, and the delays before the next.

use crate::host::game::{Cell, Clearing, Name, Phase, Piece, Point};
use crate::host::script::api::{Event, Rule};
use crate::host::script::{Argument, Cleared, Fault, Scripts};

pub fn lock_on_time(scripts: &Scripts) -> Result<(), Fault> {
    let safe_until = scripts.ask().delay(Rule::SafeDrop)?.saturating_add(scripts.game().time);
    scripts.game_mut().timers.safe_until = safe_until;
    lock(scripts)
}

pub fn lock(scripts: &Scripts) -> Result<(), Fault> {
    let spin = scripts.locks.ask_spin()?;
    let Some(piece) = remove(scripts) else { return Ok(()) };
    {
        let mut game = scripts.game_mut();
        game.pieces += 1;
        game.clearing = None;
        for (at, kind) in piece.cells() {
            game.board.set(at, Some(kind.into()));
        }
    }
    scripts.locks.ask_settle(&piece)?;
    let cleared = clear(scripts)?;
    scripts.game_mut().phase = Phase::Locked { cleared: !cleared.cells.is_empty() };
    scripts.scheduler.announce_with(Event::PieceLocks, [scripts.locks.begin(piece, spin, &cleared)?])?;
    if cleared.lines > 0 {
        scripts.scheduler.announce_with(Event::LinesClear, scripts.locks.latest())?;
    }
    Ok(())
}

/// Clears with no lock, and returns whether anything went. Between pieces, the delays start afresh.
pub fn clear_again(scripts: &Scripts) -> Result<bool, Fault> {
    let earlier = scripts.game_mut().clearing.take();
    let cleared = clear(scripts)?;
    if cleared.cells.is_empty() {
        scripts.game_mut().clearing = earlier;
        return Ok(false);
    }
    scripts.locks.begin_without_piece(&cleared)?;
    scripts.scheduler.announce_with(Event::LinesClear, scripts.locks.latest())?;
    let game = &mut *scripts.game_mut();
    if game.piece.is_none() {
        game.phase = Phase::Locked { cleared: true };
    }
    Ok(true)
}

/// Takes the piece out of play, leaving the board alone.
pub fn remove(scripts: &Scripts) -> Option<Piece> {
    scripts.locks.forget();
    let mut game = scripts.game_mut();
    game.phase = Phase::Locked { cleared: false };
    game.piece.take()
}

pub fn fall_out(scripts: &Scripts) -> Result<(), Fault> {
    let Some(piece) = remove(scripts) else { return Ok(()) };
    scripts.scheduler.announce_with(Event::PieceFallsOut, [Argument::Piece(piece.name())])
}

/// Clears for as long as the scripts find something, and gives all that went.
fn clear(scripts: &Scripts) -> Result<Cleared, Fault> {
    let mut cleared = Cleared::default();
    while clear_once(scripts, &mut cleared)? {}
    Ok(cleared)
}

/// Removes what the scripts pick and lets them move the rest. Returns whether they want to look again.
fn clear_once(scripts: &Scripts, cleared: &mut Cleared) -> Result<bool, Fault> {
    let picked = scripts.locks.ask_clear()?;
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
    cleared.lines += picked.lines;
    let look_again = scripts.locks.ask_fall(&picked.rows, &removed)?;
    cleared.cells.extend(removed);
    Ok(look_again)
}

/// Asked once the lock's handlers have run, so that the delays can follow a new level.
pub fn start_delays(scripts: &Scripts, cleared: bool) -> Result<(), Fault> {
    let clear_delay = if cleared { scripts.locks.ask_delay(Rule::ClearDelay)? } else { 0 };
    let spawn_delay = scripts.locks.ask_delay(Rule::SpawnDelay)?;
    let mut game = scripts.game_mut();
    let clear_ends = game.time.saturating_add(clear_delay);
    if let Some(clearing) = game.clearing.as_mut().filter(|_| cleared) {
        clearing.until = clear_ends;
    }
    game.phase = Phase::Between { until: clear_ends.saturating_add(spawn_delay) };
    Ok(())
}

//! Going back: how few steps it runs, and what becomes of the spare playbacks.
//!
//! With a budget of zero, each call runs one step. So counting calls counts steps, whatever the machine's speed.

use std::time::{Duration, Instant};

use moonfall::host::files::Files;
use moonfall::host::game::Button;
use moonfall::host::game::time::{MILLISECOND, SECOND};
use moonfall::host::record::{Action, Playhead, Position, Reload, Session};
use moonfall::host::script::{Setup, Watching};

use super::{ENDLESS, tap, with_mod};
use crate::support::{KeptJournal, replayed_digest, start};

/// A piece of these games is two entries and the odd timer or digest.
const STEPS_A_PIECE: usize = 4;

fn place(session: &mut Session, pieces: usize) {
    for _ in 0..pieces {
        session.advance(session.time() + 300 * MILLISECOND);
        tap(session, Button::Hard);
    }
}

/// A game of so many pieces, whose later rewinds run a step at a time.
fn game_with(script: &str, pieces: usize) -> (Session, Files) {
    let (files, setup) = with_mod(&format!("{ENDLESS} {script}"));
    let mut session = start(&files, setup, 3);
    place(&mut session, pieces);
    assert_eq!(placed(&session), pieces);
    session.set_budget(Some(Duration::ZERO));
    (session, files)
}

fn game_with_spares(pieces: usize) -> Session {
    let (mut session, _) = game_with("", pieces);
    rest(&mut session);
    session
}

fn rest(session: &mut Session) {
    while session.idle(0, Duration::from_secs(1)) {}
}

/// The steps that the rewind under way has still to run.
fn finish_rewind(session: &mut Session) -> usize {
    std::iter::from_fn(|| session.rewinding().map(|_| session.advance(0))).count()
}

fn play_on(session: &mut Session, pieces: usize) {
    session.set_budget(None);
    session.release_all();
    place(session, pieces);
    session.set_budget(Some(Duration::ZERO));
}

fn placed(session: &Session) -> usize {
    session.playback().locks_of(0).len()
}

fn spares(session: &Session) -> Vec<Position> {
    session.playhead().spare_positions().collect()
}

#[test]
fn without_idle_time_there_are_no_spares_and_an_undo_runs_the_whole_record() {
    let (mut session, _) = game_with("", 60);
    assert!(session.undo(0, 1));
    assert!(finish_rewind(&mut session) > 2 * 59);
    assert_eq!((placed(&session), spares(&session)), (59, vec![]));
}

#[test]
fn an_undo_runs_no_piece_again_however_long_the_game_is() {
    for pieces in [5, 300] {
        let mut session = game_with_spares(pieces);
        assert!(session.undo(0, 1));
        assert_eq!((finish_rewind(&mut session), placed(&session)), (0, pieces - 1));
    }
}

#[test]
fn ten_undos_with_no_idle_time_between_them_each_run_few_pieces() {
    let mut session = game_with_spares(150);
    for _ in 0..10 {
        assert!(session.undo(0, 1));
        assert!(finish_rewind(&mut session) <= 22 * STEPS_A_PIECE);
    }
    assert_eq!(placed(&session), 140);
}

#[test]
fn undoing_and_playing_in_turn_stays_quick_and_builds_a_reserve() {
    let mut session = game_with_spares(80);
    let at_first = spares(&session).len();
    for _ in 0..20 {
        assert!(session.undo(0, 1));
        assert_eq!(finish_rewind(&mut session), 0);
        session.forget_original();
        play_on(&mut session, 1);
        rest(&mut session);
    }
    assert!(spares(&session).len() > 2 * at_first);
}

#[test]
fn the_nearest_gap_is_filled_before_a_new_spare_is_begun() {
    let mut session = game_with_spares(150);
    session.undo(0, 1);
    session.forget_original();
    play_on(&mut session, 2);
    for _ in 0..3 * STEPS_A_PIECE {
        session.idle(0, Duration::ZERO);
    }
    session.undo(0, 1);
    assert_eq!(finish_rewind(&mut session), 0);
}

#[test]
fn a_cut_drops_exactly_the_spares_that_ran_past_it() {
    let mut session = game_with_spares(60);
    let cut = session.playback().locks_of(0)[49];
    let before_cut: Vec<_> = spares(&session).into_iter().filter(|spare| *spare <= cut).collect();
    session.rewind(cut);
    // The nearest of them is now the game.
    assert_eq!(spares(&session), before_cut[1..]);
}

#[test]
fn a_redo_and_the_return_from_a_what_if_run_few_pieces() {
    let mut session = game_with_spares(100);
    let digest = session.game().digest();
    session.undo(0, 5);
    finish_rewind(&mut session);
    rest(&mut session);
    assert!(session.redo(0, 2));
    assert!(finish_rewind(&mut session) <= 3 * STEPS_A_PIECE);
    assert_eq!(placed(&session), 97);

    // The spares must not follow these other moves, which are about to be thrown away.
    play_on(&mut session, 70);
    rest(&mut session);
    assert!(session.restore_original());
    assert!(finish_rewind(&mut session) <= 5 * STEPS_A_PIECE);
    assert_eq!(session.game().digest(), digest);
    assert!(!session.redo(0, 1));
}

#[test]
fn recovery_from_each_kind_of_failure_runs_few_pieces() {
    let script = "when('piece turns', function() oops() end)";
    let (mut session, mut files) = game_with(script, 100);
    let digest = session.game().digest();
    rest(&mut session);
    let check = |session: &mut Session| {
        assert_eq!(session.take_faults().len(), 1);
        assert!(finish_rewind(session) <= 5 * STEPS_A_PIECE);
        assert_eq!(session.game().digest(), digest);
    };

    assert!(!session.act(0, Action::Line("game.score = 1 oops()".into())));
    check(&mut session);
    files.overlay(
        "mods/m.lua".into(),
        Some("when('scripts reload', function() game.score = 1 oops() end)".into()),
    );
    assert_eq!(session.reload(&files), Reload::Rejected);
    check(&mut session);
    session.press(0, Button::Cw);
    check(&mut session);
    assert!(session.is_stalled());
}

#[test]
fn recovery_is_quick_in_a_game_where_no_piece_locks() {
    let (mut session, _) = game_with("rule('gravity', math.huge) every(10, function() end)", 0);
    session.set_budget(None);
    session.advance(3600 * SECOND);
    rest(&mut session);
    session.set_budget(Some(Duration::ZERO));
    assert!(!session.act(0, Action::Line("oops()".into())));
    assert!(finish_rewind(&mut session) <= 12);
    assert_eq!((session.time(), placed(&session)), (3600 * SECOND, 0));
}

#[test]
fn undos_that_come_during_a_long_run_merge_with_it() {
    let (mut alone, _) = game_with("", 60);
    alone.undo(0, 4);
    let steps_of_one_run = finish_rewind(&mut alone);

    let (mut merged, _) = game_with("", 60);
    for _ in 0..5 {
        assert!(merged.undo(0, 1));
    }
    assert!(merged.redo(0, 1));
    assert!(finish_rewind(&mut merged) <= steps_of_one_run);
    assert_eq!(merged.record(), alone.record());
}

#[test]
fn a_long_run_shows_its_progress_and_can_be_cancelled() {
    let (mut session, _) = game_with("when('piece turns', function() oops() end)", 60);
    session.press(0, Button::Cw);
    assert!(!session.can_cancel_rewind() && !session.undo(0, 1));
    finish_rewind(&mut session);
    let before = session.finished_record();

    session.undo(0, 1);
    (0..60).for_each(|_| session.advance(0));
    assert!((0.2..0.8).contains(&session.rewinding().unwrap()));
    assert!(!session.is_stalled());
    session.cancel_rewind();
    assert_eq!((session.rewinding(), session.is_stalled()), (None, true));
    assert_eq!(session.finished_record(), before);
}

#[test]
fn neither_a_save_nor_leaving_waits_for_a_long_run() {
    let (mut session, mut files) = game_with("", 60);
    session.undo(0, 1);
    let progress = session.rewinding();
    files.overlay("mods/m.lua".into(), Some("when('scripts reload', function() game.score = 7 end)".into()));
    assert_eq!(session.reload(&files), Reload::Postponed);
    let left = session.finished_record();
    assert_eq!((session.rewinding(), session.take_postponed_reload()), (progress, None));
    assert_eq!(Session::resume(left, &files, Watching::Nothing, None).game().first().game().pieces, 59);

    finish_rewind(&mut session);
    assert_eq!(session.take_postponed_reload(), Some(Reload::Loaded(vec!["mods/m.lua".into()])));
    assert_eq!(session.game().first().game().score, 7);
}

#[test]
fn spares_come_to_rest_within_their_memory() {
    // The second script is small when the spares are planned, and large where they must stop.
    let always_large =
        "local ballast = ('x'):rep(5 << 20) when('piece locks', function() return ballast end)";
    let once_large = "local ballast = {} when('piece locks', function()
        for i = 1, 3 do ballast[i] = game.pieces < 30 and ('x'):rep(2 << 20) or nil end
        for i = 1, game.pieces == 30 and 40 or 0 do local _ = ('y'):rep(1 << 20) end end)";
    for script in [always_large, once_large] {
        let (mut session, _) = game_with(script, 34);
        rest(&mut session);
        let resting = spares(&session);
        assert!(!resting.is_empty() && session.playhead().spare_bytes() <= 24 << 20);
        assert!(!session.idle(0, Duration::ZERO));
        assert_eq!(spares(&session), resting);
    }
}

#[test]
fn an_undo_goes_by_the_pieces_of_the_seat_that_asks() {
    let mut session = start(&Files::default(), Setup::of_mode("versus"), 1);
    for seat in [1, 0, 1, 0, 0, 1, 0] {
        session.advance(session.time() + 300 * MILLISECOND);
        session.press(seat, Button::Hard);
        session.release(seat, Button::Hard);
    }
    while session.idle(1, Duration::from_secs(1)) {}
    session.set_budget(Some(Duration::ZERO));
    assert!(session.undo(1, 1));
    assert_eq!(finish_rewind(&mut session), 0);
    assert_eq!([0, 1].map(|seat| session.playback().locks_of(seat).len()), [1, 2]);
}

#[test]
fn a_replay_steps_back_and_is_taken_over_in_few_steps() {
    let (session, files) = game_with("", 150);
    let record = session.finished_record();
    let mut viewer = Playhead::new(&record.header, Watching::Everything);
    let steps_to = |viewer: &mut Playhead, target| {
        viewer.jump(&record, target);
        (0..).take_while(|_| !viewer.run(&record, Some(Instant::now())).unwrap()).count()
    };
    assert!(steps_to(&mut viewer, record.end()) > 2 * 150);
    while viewer.idle(&record, 0, Duration::from_secs(1)) {}
    for seconds in [44, 43, 42, 32] {
        assert!(steps_to(&mut viewer, record.position_at(seconds * SECOND)) <= 5 * STEPS_A_PIECE);
    }
    assert_eq!(steps_to(&mut viewer, record.end()), 0, "the playback that was left there is still good");

    steps_to(&mut viewer, record.position_at(33 * SECOND));
    let digest = viewer.playback().game().digest();
    let mut game =
        Session::take_over(record.clone(), &mut viewer, &files, Watching::Nothing, Some(Duration::ZERO));
    assert!(finish_rewind(&mut game) <= 10 * STEPS_A_PIECE);
    assert!(game.record().is_practice());
    assert_eq!((game.game().digest(), replayed_digest(&game.finished_record())), (digest, digest));
    assert_eq!(game.original().unwrap().end(), record.end());
}

#[test]
fn an_undo_beyond_what_the_recorder_remembers_writes_the_journal_afresh() {
    let mut recorder = KeptJournal::default();
    let (mut session, _) = game_with("", 2);
    session.set_budget(None);
    (0..1500).for_each(|_| tap(&mut session, Button::Left));
    recorder.sync(&session);
    session.undo(0, 1);
    assert_eq!(recorder.sync(&session), *session.record());
}

//! Programs that speak the Tetris Bot Protocol: one that plays, and several that forfeit.

mod stacker;

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use moonfall::host::files::Files;
use moonfall::host::game::time::MILLISECOND;
use moonfall::host::script::Setup;
use moonfall::tools::bot::{Player, Program, Speed, ThinkingTime, Timing, play_until};
use serde_json::{Value, json};

use crate::bot::autoplay;
use crate::support::{Home, start};

const INFO: &str = r#"echo '{"type":"info","name":"Bad","version":"1","author":"Moonfall","features":[]}'"#;
const READY: &str = r#"echo '{"type":"ready"}'"#;

#[test]
#[ignore = "the other tests start it as their TBP program"]
fn stacker_program() {
    let log = std::env::var_os("STACKER_LOG").expect("this runs only through stacker_script");
    stacker::run(std::fs::File::create(log).unwrap());
}

/// The harness prints to standard output, so the stacker talks on standard error, and they swap.
pub fn stacker_script() -> String {
    let tests = std::env::current_exe().unwrap();
    format!(
        "STACKER_LOG=heard exec '{}' --exact tbp::stacker_program --ignored --nocapture 2>&1 >/dev/null",
        tests.display()
    )
}

/// The program gets far longer to answer than a busy machine needs.
fn play(home: &Home, script: &str, args: &[&str]) -> (Value, String) {
    play_within("60s", home, script, args)
}

fn play_within(budget: &str, home: &Home, script: &str, args: &[&str]) -> (Value, String) {
    home.write("my bot.sh", script);
    let (mut results, summary) =
        autoplay(home, &[args, &["--tbp", "sh 'my bot.sh'", "--think", "0", "--patience", budget]].concat());
    (results.remove(0), summary)
}

/// A program that answers every `suggest` with these moves.
fn suggesting(moves: Value) -> String {
    let suggestion = json!({ "type": "suggestion", "moves": moves });
    format!(
        "{INFO}; {READY}; while read -r line; do case $line in *suggest*) echo '{suggestion}';; esac; done"
    )
}

#[test]
fn a_program_plays_a_game_from_one_start() {
    let home = Home::new();
    let (result, summary) = play(&home, &stacker_script(), &["--pieces", "40"]);
    assert!(result["pieces"] == 40 && result["lines"].as_i64() >= Some(12), "{result}\n{summary}");
    let heard = home.read("heard");
    assert!(
        heard.starts_with("rules start suggest suggest play new_piece ") && heard.ends_with(" stop quit "),
        "{heard}"
    );
    assert_eq!(heard.matches("start").count(), 1);
    assert_eq!(heard.matches("new_piece new_piece").count(), 1, "only the first hold uses up two pieces");
}

#[test]
fn autoplay_lets_a_slow_program_finish_after_quit() {
    let home = Home::new();
    let script = stacker_script().replace("exec ", "") + "; sleep 0.5; echo saved > book";
    play(&home, &script, &["--pieces", "1"]);
    assert_eq!(home.read("book"), "saved\n");
}

#[test]
fn garbage_gives_a_program_a_fresh_start() {
    let home = Home::new();
    let (_, summary) = play(&home, &stacker_script(), &["versus", "--strength", "2", "--pieces", "40"]);
    assert!(home.read("heard").contains("play stop start") && !summary.contains("TBP"), "{summary}");
}

#[test]
fn a_move_is_matched_by_its_cells_and_its_spin() {
    let home = Home::new();
    home.write(
        "mods/slot.lua",
        "when('game starts', function()
           game.board:paint('####...... / ###...#### / ####.#####')
           game.queue = { 'T' }
         end)
         when('piece locks', function(lock) print(lock.spin, lock.lines) end)",
    );
    let spin = json!({ "location": { "type": "T", "orientation": "south", "x": 4, "y": 1 }, "spin": "full" });
    let (result, _) = play(&home, &suggesting(json!([spin])), &["--mod", "slot", "--pieces", "1"]);
    assert_eq!(result["log"], json!(["full\t2"]));
}

#[test]
fn a_program_that_misbehaves_forfeits_with_a_message() {
    let in_the_floor = |piece| json!({ "location": { "type": piece, "orientation": "north", "x": 4, "y": -1 }, "spin": "none" });
    for (script, message) in [
        ("exit 101".into(), "crashed (exit status: 101)"),
        (format!("{INFO}; {READY}; read -r rules; read -r start; exit 3"), "crashed (exit status: 3)"),
        ("exec sleep 60".into(), "gave no answer in 500ms"),
        (format!("{INFO}; {READY}; exec sleep 60"), "gave no answer in 500ms"),
        (format!(r#"{INFO}; {READY}; exec yes '{{"type":"chatter"}}'"#), "gave no answer in 500ms"),
        (r"printf '\033[2Jhello\n'; exec sleep 60".into(), "talked nonsense: �[2Jhello"),
        ("exec cat /dev/zero".into(), "talked nonsense"),
        (suggesting(json!([{ "location": 7 }])), "talked nonsense"),
        (
            format!(r#"{INFO}; echo '{{"type":"error","reason":"unsupported_rules"}}'"#),
            "refused to play: unsupported_rules",
        ),
        (suggesting(json!([])), "has no move"),
        (
            suggesting(["I", "O", "T", "S", "Z", "J", "L", "?"].map(in_the_floor).into()),
            "suggested an illegal move: I north at (4, -1)",
        ),
    ] {
        let home = Home::new();
        let budget = if message.contains("500ms") { "500ms" } else { "60s" };
        let (result, summary) =
            play_within(budget, &home, &script, &["versus", "--strength", "1", "--record", "match"]);
        assert!(
            result["over"] == "won" && summary.contains(&format!("lost: The TBP program {message}")),
            "{summary}"
        );
        assert!(home.run(&["replay", "match", "--json"]).out.contains(r#""over":"won""#));
    }
}

#[test]
fn a_program_is_not_asked_to_play_what_the_protocol_cannot_describe() {
    let home = Home::new();
    home.write("mods/wide.lua", "rule('board', { width = 12, height = 20 })");
    let (_, summary) = play(&home, &stacker_script(), &["--mod", "wide"]);
    assert!(summary.contains("can play only on a board 10 wide"), "{summary}");
}

#[test]
fn what_the_protocol_cannot_say_costs_a_program_no_game() {
    for rules in [
        "rule('gravity', 0) when('game starts', function() game.board:paint(('..#....#../'):rep(4)) end)",
        "rule('can hold', false)",
    ] {
        let home = Home::new();
        home.write("mods/harsh.lua", rules);
        let (result, summary) = play(&home, &stacker_script(), &["--mod", "harsh", "--pieces", "15"]);
        assert!(result["pieces"] == 15 && result["over"].is_null(), "{rules}: {summary}");
        assert!(summary.contains("the built-in bot chose for the TBP program"), "{rules}: {summary}");
    }
}

#[test]
fn a_move_into_a_sealed_cave_still_forfeits() {
    let home = Home::new();
    home.write(
        "mods/cave.lua",
        "when('game starts', function()
           game.board:paint('#########. / #########. / ..#######. / ..#######.')
           game.queue = { 'O' }
         end)",
    );
    let inside =
        json!({ "location": { "type": "O", "orientation": "north", "x": 0, "y": 0 }, "spin": "none" });
    let (_, summary) = play(&home, &suggesting(json!([inside])), &["--mod", "cave"]);
    assert!(summary.contains("suggested an illegal move: O north at (0, 0)"), "{summary}");
}

#[test]
fn a_program_keeps_its_move_over_a_pause_after_a_hold() {
    let board_after = |has_pauses: bool| {
        let home = Home::new();
        let script = home.write("bot.sh", format!("cd '{}'; {}", home.path().display(), stacker_script()));
        let timing = Timing { think: Duration::ZERO, budget: Duration::from_secs(60) };
        let program = Program::start(&format!("sh '{}'", script.display()), timing, ThinkingTime::Waits);
        let mut players = [Player::new(0, Box::new(program.unwrap()), Speed::default())];
        let mut session = start(&Files::default(), Setup::default(), 0);
        let mut paused_at = Vec::new();
        while session.game().first().game().pieces < 10 {
            let next = session.time() + 50 * MILLISECOND;
            play_until(&mut session, &mut players, next);
            let game = session.game().first().game();
            assert_eq!(game.ending, None);
            let has_held = game.piece.as_ref().is_some_and(|piece| piece.from_hold);
            if has_pauses && has_held && !paused_at.contains(&game.pieces) {
                paused_at.push(game.pieces);
                players[0].rest();
            }
        }
        assert_eq!((paused_at.is_empty(), players[0].pieces_helped()), (!has_pauses, 0));
        session.game().first().game().board.drawing()
    };
    assert_eq!(board_after(true), board_after(false));
}

#[test]
fn a_program_is_told_the_bag_only_when_it_is_one_of_seven() {
    let first_messages = |args: &[&str]| -> [Value; 2] {
        let home = Home::new();
        let script =
            format!("{INFO}; read -r rules; {READY}; read -r start; echo \"[$rules,$start]\" > heard");
        home.write("mods/twice.lua", "rule('piece names', { 'I', 'I', 'T', 'O', 'L', 'J', 'S' })");
        play(&home, &script, args);
        serde_json::from_str(&home.read("heard")).unwrap()
    };
    let [rules, start] = first_messages(&["--option", "previews=3"]);
    assert!(rules["randomizer"] == "seven_bag" && start["randomizer"]["type"] == "seven_bag");
    let lists = [&start["queue"], &start["randomizer"]["bag_state"]];
    let mut letters: Vec<_> =
        lists.iter().flat_map(|list| list.as_array().unwrap()).flat_map(Value::as_str).collect();
    letters.sort_unstable();
    assert_eq!(letters.concat(), "IJLOSTZ");
    for option in
        ["--option=bag_copies=2", "--option=randomizer=uniform", "--option=previews=0", "--mod=twice"]
    {
        let [rules, start] = first_messages(&[option]);
        assert!(rules["randomizer"] == "unknown" && start.get("randomizer").is_none(), "{option}");
    }
}

#[test]
fn a_program_is_found_in_this_folder_and_in_the_home() {
    let home = Home::new();
    let program = home.write("mybot", format!("#!/bin/sh\n{}", stacker_script()));
    let run = |command: &str| {
        let args = ["autoplay", "--pieces", "1", "--think", "0", "--patience", "60s", "--tbp", command];
        String::from_utf8(home.command().env("HOME", home.path()).args(args).output().unwrap().stderr)
            .unwrap()
    };
    assert!(run("mybot").contains("chmod +x"));
    std::fs::set_permissions(program, PermissionsExt::from_mode(0o755)).unwrap();
    for command in ["mybot", "mybot --fast", "~/mybot", "sh ~/mybot"] {
        let summary = run(command);
        assert!(summary.contains("stopped at the limit of pieces"), "{command}: {summary}");
    }
}

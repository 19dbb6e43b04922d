//! Blocks, moved by the mouse and by the keys.

use moonfall::media::device::Gesture;

use super::{MINE, Modder, modders_home};
use crate::hand::{Hand, Nudge};
use crate::support::Home;

const HEAD: &str = "mode { title = \"Mine\" }\nrequire \"guideline\"\n\n";
const THREE: &str = "print(\"a\")\nprint(\"b\")\nprint(\"c\")";

/// A mode whose one hat has these lines under it.
fn script(body: &str) -> String {
    let lines: String = body.lines().map(|line| format!("  {line}\n")).collect();
    format!("{HEAD}when(\"piece locks\", function(lock)\n{lines}end)\n")
}

fn editing<'a>(home: &'a Home, body: &str) -> Modder<'a> {
    home.write(MINE, script(body));
    Modder::in_workshop(home, "mine")
}

#[test]
fn a_dropped_block_runs_and_a_loose_one_sleeps() {
    let home = modders_home();
    let mut modder = editing(&home, "print(\"a\")");
    let (block, place) = (modder.offered("Looks", "print|Hmm..."), modder.below("print|a"));
    modder.drag(block, place);
    modder.drag(block, place.moved_by(0.0, 300.0));
    assert_eq!(modder.read(MINE), script("print(\"a\")\nprint(\"Hmm...\")") + "\n--~ print(\"Hmm...\")\n");
    assert_eq!(modder.drop_a_piece(), ["a", "Hmm..."]);
}

#[test]
fn a_drag_takes_the_stack_below_unless_ctrl_is_down() {
    for (keys, left) in [("+LeftAlt -LeftAlt", "print(\"a\")"), ("+LeftCtrl", "print(\"a\")\nprint(\"c\")")] {
        let home = modders_home();
        let mut modder = editing(&home, THREE);
        modder.keys(keys);
        let (block, palette) = (modder.grip_of("print|b"), modder.spot_of("Operators"));
        modder.drag(block, palette);
        assert_eq!(modder.read(MINE), script(left));
    }
}

#[test]
fn esc_cancels_a_drag() {
    let home = modders_home();
    let mut modder = editing(&home, THREE);
    let (block, palette) = (modder.grip_of("print|b"), modder.spot_of("Operators"));
    modder.carry(block, palette);
    modder.expect("Let go to delete");
    modder.keys("Esc");
    modder.let_go(palette);
    assert_eq!(modder.read(MINE), script(THREE));
}

#[test]
fn a_c_block_wraps_what_its_mouth_is_held_to() {
    let home = modders_home();
    let mut modder = editing(&home, THREE);
    let (repeat, second) = (modder.offered("Control", "repeat|10"), modder.grip_of("print|b"));
    modder.drag(repeat, second.moved_by(-14.0, -32.0));
    let wrapped = "print(\"a\")\nfor _ = 1, 10 do\n  print(\"b\")\n  print(\"c\")\nend";
    assert_eq!(modder.read(MINE), script(wrapped));
}

#[test]
fn a_reporter_that_is_pulled_out_uncovers_the_number() {
    let home = modders_home();
    let mut modder = editing(&home, "print(7)");
    let (score, socket) = (modder.offered("Sensing", "score"), modder.spot_of("print|7"));
    modder.drag(score, socket);
    assert_eq!(modder.read(MINE), script("print(game.score)"));
    let placed = modder.spot_of("print|score");
    modder.drag(placed, score);
    assert_eq!(modder.read(MINE), script("print(7)"));
}

#[test]
fn a_hats_pill_gives_a_reporter() {
    let home = modders_home();
    let mut modder = editing(&home, "print(7)");
    let (pill, socket) = (modder.spot_of("piece locks|lock"), modder.spot_of("print|7"));
    modder.drag(pill, socket);
    assert_eq!(modder.read(MINE), script("print(lock)"));
}

#[test]
fn a_dragged_number_is_saved_once_as_it_is_let_go() {
    let home = modders_home();
    let mut modder = editing(&home, "print(7)");
    modder.scrub("print|7", "12");
    assert_eq!(modder.drop_a_piece(), ["12"]);
    modder.keys("Ctrl+Z");
    assert_eq!(modder.read(MINE), script("print(7)"));
}

#[test]
fn another_event_brings_its_own_inputs() {
    let home = modders_home();
    let mut modder = editing(&home, "print(7)");
    modder.click("when|piece locks");
    modder.type_text("drops");
    modder.click("piece drops");
    assert!(modder.read(MINE).contains("when(\"piece drops\", function(rows, how)\n"));
}

#[test]
fn a_blocks_menu_duplicates_it_and_switches_it_off() {
    let home = modders_home();
    let mut modder = editing(&home, "print(\"a\")");
    for command in ["Duplicate", "Switch off"] {
        let block = modder.grip_of("print|a");
        modder.gesture(Gesture::Secondary, block);
        modder.click(command);
    }
    assert_eq!(modder.read(MINE), script("print(\"a\")\n--~ print(\"a\")"));
}

#[test]
fn a_click_runs_a_block_and_a_reporter_answers() {
    let home = modders_home();
    let mut modder = editing(&home, "game.score = 4321");
    let block = modder.grip_of("set|score|to|4321");
    modder.click_at(block);
    let before = modder.words().matches("4321").count();
    let score = modder.offered("Sensing", "score");
    modder.click_at(score);
    assert!(modder.words().matches("4321").count() > before);
}

#[test]
fn the_palette_keeps_rarer_blocks_behind_a_button_and_a_search() {
    let home = modders_home();
    let mut modder = editing(&home, "");
    assert!(!modder.words().contains("when piece enters"));
    let more = modder.offered("Events", "More blocks");
    modder.click_at(more);
    modder.expect("when piece enters");
    modder.click("Search blocks");
    modder.type_text("lock delay");
    modder.expect("rule lock delay usual");
}

#[test]
fn a_folded_script_hides_its_blocks() {
    let home = modders_home();
    let mut modder = editing(&home, THREE);
    let arrow = modder.grip_of("when|piece locks").moved_by(-21.0, 0.0);
    modder.click_at(arrow);
    modder.expect("3 blocks folded");
    modder.click_at(arrow);
    modder.expect("print a print b print c");
}

#[test]
fn a_script_is_made_by_keys_alone() {
    let home = modders_home();
    home.write(MINE, HEAD.replace("\n\n", "\n"));
    let mut modder = Modder::in_workshop(&home, "mine");
    modder.keys("End");
    for typed in ["when piece locks", "print(\"b\")", "print(\"a\")"] {
        modder.type_text(typed);
        modder.keys("Enter");
    }
    modder.keys("Alt+Up");
    assert_eq!(modder.read(MINE), script("print(\"a\")\nprint(\"b\")"));
    modder.keys("Ctrl+D Right");
    modder.type_text("z");
    modder.keys("Enter");
    assert_eq!(modder.drop_a_piece(), ["a", "z", "b"]);
}

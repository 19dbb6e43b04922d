//! `moonfall blocks`.

use serde_json::{Value, json};

use crate::support::Home;

const FILE: &str = "-- é\nwhen(\"lines clear\", function(lock)\n  game.score = game.score + 100\nend)\n= =\n";

#[test]
fn a_file_is_printed_as_lines_or_as_json() {
    let home = Home::new();
    home.write("a.lua", FILE);
    let lines = "// é\nwhen [lines clear v] (lock)\n  change [score v] by (100)\n?? = =\n";
    assert_eq!(home.run(&["blocks", "a.lua"]).out, lines);
    let blocks: Vec<Value> = serde_json::from_str(&home.run(&["blocks", "a.lua", "--json"]).out).unwrap();
    assert_eq!(Value::from_iter(blocks.iter().map(|it| it["kind"].clone())), json!(["note", "hat", "raw"]));
    let child = &blocks[1]["children"][0];
    let start = FILE.find("game.score").unwrap();
    assert_eq!(child["text"], "change [score v] by (100)");
    assert_eq!(child["range"], json!([start, start + 29]));
}

#[test]
fn the_palette_is_wording_a_tab_and_lua() {
    let out = Home::new().run(&["blocks", "--palette"]).out;
    assert!(out.lines().all(|line| line.split('\t').count() == 2));
    assert!(out.contains("\nset rule [gravity v] to (0.1)\tset_rule(\"gravity\", 0.1)\n"));
}

#[test]
fn a_file_that_cannot_be_shown_is_named_with_the_cause() {
    let home = Home::new();
    home.write("nul.lua", "f()\nx = '\0'");
    for (file, cause) in [("nul.lua", "nul.lua:2: cannot be shown as blocks"), ("gone.lua", "gone.lua")] {
        let ran = home.run(&["blocks", file]);
        assert!(ran.code != Some(0) && ran.out.is_empty() && ran.err.contains(cause), "{ran:?}");
    }
}

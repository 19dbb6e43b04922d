//! Scripts and data as word processors, web pages and old editors leave them.

use serde_json::{Value, json};

use crate::support::{Home, Ran};

/// Runs a folder mod with these files.
fn sim(files: &[(&str, &[u8])]) -> (Value, Ran) {
    let home = Home::new();
    files.iter().for_each(|(name, bytes)| _ = home.write(&format!("mods/m/{name}"), bytes));
    home.write("s.yaml", "name: x\nmods: [m]");
    let ran = home.run(&["sim", "s.yaml"]);
    (serde_json::from_str(&ran.out).unwrap(), ran)
}

fn error_of(files: &[(&str, &[u8])]) -> String {
    sim(files).0["errors"][0].as_str().unwrap().to_owned()
}

pub fn not_utf8(place: &str) -> String {
    format!("{place}: this line is not UTF-8, so some of its letters cannot be read. Save the file as UTF-8")
}

#[test]
fn a_file_with_other_bytes_loads_with_one_notice_of_the_line() {
    let script = b"print('caf\xc3\xa9')\r\nprint('\x93a\x94', (data 'a.yaml').word)";
    let (result, ran) = sim(&[("main.lua", script), ("a.yaml", b"a: 1\nb: 2\nword: caf\xe9")]);
    assert_eq!((&result["log"], &result["errors"]), (&json!(["café", "�a�\tcaf�"]), &json!([])));
    let notices =
        ["mods/m/main.lua:2", "mods/m/a.yaml:3"].map(|place| format!("moonfall: {}\n", not_utf8(place)));
    assert_eq!(ran.err, notices.concat());
}

#[test]
fn a_scenario_with_other_bytes_runs_with_a_notice() {
    let home = Home::new();
    home.write("s.yaml", b"seed: 1\nname: caf\xe9");
    let ran = home.run(&["test", "s.yaml"]);
    assert_eq!((ran.code, ran.err), (Some(0), format!("moonfall: {}\n", not_utf8("s.yaml:2"))));
}

#[test]
fn a_notice_comes_again_only_when_the_fault_does() {
    let home = Home::new();
    let files = home.files();
    let notices_after_saving = |bytes: &[u8]| {
        home.write("mods/a.lua", bytes);
        files.clone().text("mods/a.lua").unwrap();
        files.take_notices().len()
    };
    assert_eq!([b"\xe9a", b"\xe9b", b"ok", b"\xe9a"].map(|bytes| notices_after_saving(bytes)), [1, 0, 0, 1]);
}

#[test]
fn a_syntax_error_names_the_very_character() {
    for (script, expected) in [
        (
            "local a = 1\nlocal b\u{200b} = 2",
            "2: This line has a zero-width space (U+200B) after \"b\". It cannot be seen. Delete it, or type that part again.",
        ),
        ("say(“hi”)", "1: This line has a curly quote (U+201C) after \"say(\". Type \" instead."),
        ("say(\"hi”)", "1: This line has a curly quote (U+201D) after \"say(\"hi\". Type \" instead."),
        (
            "local a = '“\\'”' – 1",
            "1: This line has a long dash (U+2013) after \"'“\\'”'\". Type - or -- instead.",
        ),
        (
            "\u{a0}win()",
            "1: This line has a no-break space (U+00A0) at its start. Type a plain space instead.",
        ),
        ("win（)", "1: This line has a full-width character (U+FF08) after \"win\". Type ( instead."),
        (
            "-- A line of its own\nwin()\0",
            "2: This line has a control character (U+0000) after \"win()\". It cannot be seen. Delete it, or type that part again.",
        ),
        ("local a = 2 × 3", "1: This line has a times sign (U+00D7) after \"2\". Type * instead."),
        (
            "local größe = 1",
            "1: ö (U+00F6) may stand only in quotes or in a comment. A name is made of a to z, A to Z, digits and _.",
        ),
    ] {
        let error = error_of(&[("main.lua", script.as_bytes())]);
        assert_eq!(error.split_once(" Lua says: ").unwrap().0, format!("m/main.lua:{expected}"));
    }
}

#[test]
fn a_file_of_another_kind_is_named() {
    let unmarked: Vec<u8> = "a = 1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, cause) in [
        (&br"{\rtf1\ansi\ansicpg1252 a = 1}"[..], "This file was saved as rich text (RTF)."),
        (b"```lua\na = 1\n```", "``` lines"),
        (b"Here is your mod: it is: short\n```\na = 1\n```", "``` lines"),
        (b"\n<!DOCTYPE html>\n<html>", "This file is a whole web page."),
        (b"PK\x03\x04\x14\0", "This file is a zip, or a word processor's document."),
        (&unmarked, "This file is not UTF-8 text. Save it as UTF-8"),
    ] {
        let as_script = error_of(&[("main.lua", bytes)]);
        assert!(as_script.starts_with("m/main.lua:") && as_script.contains(cause), "{as_script}");
        let as_data = error_of(&[("main.lua", b"data 'a.yaml'"), ("a.yaml", bytes)]);
        assert!(as_data.starts_with("m/a.yaml") && as_data.contains(cause), "{as_data}");
    }
}

#[test]
fn a_name_that_looks_right_is_told_what_differs() {
    for (name, difference) in [
        ("lines\u{a0}clear", "a no-break space (U+00A0) after \"lines\". Type a plain space instead."),
        ("lines \u{441}lear", "\u{441} (U+0441) in it."),
    ] {
        let home = Home::new();
        home.write("mods/m.lua", format!("when('{name}', function() end)"));
        let out = home.run(&["check", "m"]).out;
        assert!(out.contains(&format!("Did you mean \"lines clear\"? Yours has {difference}")), "{out}");
    }
}

#[test]
fn a_name_in_full_width_letters_is_told_so() {
    let complaint = Home::new().run(&["autoplay", "ｚｅｎ"]).err;
    assert!(
        complaint.contains("a full-width character (U+FF5A) at its start. Type z instead."),
        "{complaint}"
    );
}

#[test]
fn a_file_s_ending_may_be_spelt_another_way() {
    let home = Home::new();
    home.write(
        "LONE.LUA",
        "print(table.concat(files_in 'words', ' '), data('words/a.yaml').n, data('words/b.yaml').n)",
    );
    home.write("words/a.yml", "n: 1");
    home.write("words/b.YAML", "n: 2");
    let ran = home.run(&["autoplay", "--mod", "LONE.LUA", "--pieces", "1", "--record", "game"]);
    assert!(ran.out.contains(r#""log":["a b\t1\t2"]"#), "{ran:?}");
    assert_eq!(home.run(&["replay", "game", "--json"]).code, Some(0));
    home.write("suite/ONE.YAML", "name: x");
    assert_eq!(home.run(&["test", "suite"]).out, "1 passed, 0 failed\n");
}

#[test]
fn no_command_prints_what_would_steer_a_terminal() {
    let home = Home::new();
    let sly = "a\u{202e}b\u{2066}c\u{9b}d\u{7f}e";
    let script = format!(
        "mode {{ title = '{sly}' }} require 'guideline' -- {sly}
         local my = variables {{ count = 1 }}
         show('{sly}', my, 'count')
         when('game starts', function() print('{sly}') play_sound('{sly}') wait(0.001) lose('{sly}') end)"
    );
    home.write("mods/sly.lua", script);
    home.write("s.yaml", "name: \"x\\u202e\"\nmode: sly\nsteps: 1s\nexpect: { log: [] }");
    for command in [
        "autoplay sly --record game",
        "replay game --json",
        "sim s.yaml",
        "test s.yaml",
        "check sly",
        "list",
        "blocks mods/sly.lua",
        "blocks mods/sly.lua --json",
    ] {
        let Ran { out, err, .. } = home.run(&command.split(' ').collect::<Vec<_>>());
        assert!(out.contains("a\\u202eb") || out.contains("a�b"), "{command}: {out}{err}");
        assert!(!(out + &err).contains(['\u{202e}', '\u{2066}', '\u{9b}', '\u{7f}']), "{command}");
    }
    let result: Value = serde_json::from_str(&home.run(&["sim", "s.yaml"]).out).unwrap();
    assert_eq!(result["log"], json!([sly]));
}

//! Reading and writing fumens.

use moonfall::host::files::Files;
use moonfall::host::game::Handling;
use moonfall::host::game::fumen::{FumenPage, FumenStart, pages, write};
use moonfall::host::record::{Header, Session};
use moonfall::host::script::{EngineVersion, Setup, Watching};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use serde_json::{Value, json};

use crate::support::{Home, reference};

fn read(text: &str) -> Vec<FumenPage> {
    pages(text).unwrap().collect::<Result<_, _>>().unwrap()
}

#[test]
#[ignore = "needs the reference data in MOONFALL_REFERENCE"]
fn every_reference_page_is_read_and_written_again() {
    let data = reference("fumen.json");
    let mut written = 0;
    for case in data["cases"].as_array().unwrap() {
        let id = &case["id"];
        let text = case["fumen"].as_str().unwrap();
        let found = read(text);
        let wanted = case["pages"].as_array().unwrap();
        assert_eq!(found.len(), wanted.len(), "{id}");
        for (number, (page, wanted)) in found.iter().zip(wanted).enumerate() {
            let rows: Vec<_> = page.drawing().iter().map(|row| row.replace('#', "X")).collect();
            assert_eq!(json!(rows), wanted["board"], "{id}");
            let mut cells: Vec<_> = page.piece.into_iter().flat_map(|piece| piece.cells()).collect();
            cells.sort_by_key(|at| (at.y, at.x));
            let cells = page.piece.map(|_| cells.iter().map(|at| [at.x, at.y]).collect::<Vec<_>>());
            assert_eq!(json!(cells), wanted["operation"]["cells"], "{id}");
            assert_eq!(json!(page.piece.map(|piece| piece.letter())), wanted["operation"]["piece"], "{id}");
            let flags = &wanted["flags"];
            assert_eq!(
                json!([page.lock, page.rise, page.mirror]),
                json!([flags["lock"], flags["rise"], flags["mirror"]])
            );
            // A quiz's later comments are not stored.
            if number == 0 || flags["quiz"] == false {
                assert_eq!(json!(&*page.comment), wanted["comment"], "{id}");
            }
        }
        let is_plain = text.starts_with("v115@") && wanted[0]["flags"]["colorize"] == true;
        if is_plain && found.iter().all(|page| page.comment.is_empty()) {
            assert_eq!(write(&found), text.replace('?', ""), "{id}");
            written += 1;
        }
    }
    assert!(written > 0, "no case was written again");
}

#[test]
fn a_quiz_gives_the_hold_and_the_queue() {
    let mut quiz = fumen::Fumen::default();
    quiz.add_page().comment = Some("#Q=[L](T)IZ;take your time".into());
    let address = format!("https://fumen.example/?{}&lang=en", quiz.encode().replace('@', "%40"));
    let FumenStart { queue, hold, .. } = FumenStart::read(&address).unwrap();
    assert_eq!((queue.concat().as_str(), hold.as_deref()), ("TIZ", Some("L")));
}

#[test]
fn a_bad_fumen_says_what_is_wrong_and_where() {
    let cases = [
        ("v115@", "has no pages: nothing follows its \"v115@\""),
        ("v115@vhAAg", "is cut short, on page 1 at letter 5 after the @"),
        ("v115@vhBAgHA\u{1b}A", "has '\\u{1b}', which no fumen has, on page 2 at letter 8 after the @"),
        ("v115@AeflAgH", "has more cells than its field holds, on page 1 at letter 4 after the @"),
        ("v115@AA", "has a cell of no known colour, on page 1 at letter 2 after the @"),
        ("v115@vhARAA", "has a piece outside its field, on page 1 at letter 6 after the @"),
        (
            "v110@7eAA4G",
            "is of version 110, but only 115 can be read. Open it in a fumen editor and export it again",
        ),
        (
            "https://short.example/x",
            "has no \"v115@\" in it. If it is a short link, open it and copy the full address",
        ),
    ];
    for (text, why) in cases {
        assert_eq!(FumenStart::read(text), Err(format!("the fumen {why}")));
    }
}

#[test]
fn any_text_is_refused_or_survives_being_written_again() {
    let texts =
        prop_oneof!["v115@vh/[A-Za-z0-9+/]{0,12}", "v115@[A-Za-z0-9+/?]{0,40}", "[é%u0-9 ]{0,6}v115@.{0,9}"];
    let checked = TestRunner::deterministic().run(&texts, |text| {
        let sound: Vec<_> = pages(&text).into_iter().flatten().flatten().collect();
        let pieces =
            |pages: &[FumenPage]| pages.iter().map(|page| (page.drawing(), page.piece)).collect::<Vec<_>>();
        prop_assert_eq!(pieces(&read(&write(&sound))), pieces(&sound));
        Ok(())
    });
    checked.unwrap();
}

fn export(home: &Home, scenario: &str) -> crate::support::Ran {
    home.write("game.yaml", format!("{{ name: game, {scenario} }}"));
    assert_eq!(home.run(&["sim", "game.yaml", "--record", "game.moonfall"]).code, Some(0));
    home.run(&["replay", "game.moonfall", "--fumen"])
}

#[test]
fn a_replay_exports_a_page_for_each_piece_that_another_reader_agrees_with() {
    let home = Home::new();
    let steps = "hard cw wall_left sonic 1s wall_right hard";
    let ran = export(&home, &format!("board: '###....###', queue: ITSO, steps: {steps}"));
    let theirs = fumen::Fumen::decode(ran.out.trim()).unwrap();
    let pieces: Vec<_> =
        theirs.pages.iter().flat_map(|page| page.piece).map(|piece| (piece.kind, piece.x)).collect();
    assert_eq!(pieces, [(fumen::PieceType::I, 4), (fumen::PieceType::T, 0), (fumen::PieceType::S, 8)]);
    let ours = read(&ran.out);
    assert_eq!(ours[0].drawing(), ["###....###"]);
    assert_eq!(ours[3].drawing(), ["T.........", "TT......SS", "T......SS."]);

    home.write("again.yaml", format!("name: again\nboard: {}steps: {steps}", ran.out));
    let again: Value = serde_json::from_str(&home.run(&["sim", "again.yaml"]).out).unwrap();
    assert_eq!(again["board"], json!(ours[3].drawing()));
}

#[test]
fn a_board_of_another_width_does_not_export() {
    let ran = export(&Home::new(), "mode: tumbler, options: { board: medium-square }, steps: hard");
    assert_eq!(ran.code, Some(2));
    assert!(
        ran.err.contains("game.moonfall: a fumen is 10 columns wide, but this game's board is 20"),
        "{ran:?}"
    );
}

#[test]
fn a_fumen_serves_as_a_flag_or_in_place_of_the_mode() {
    let home = Home::new();
    let four_rows = "https://fumen.example/?v115@9gI8AeI8AeI8AeI8KeAgH";
    for given in [&["--fumen", four_rows][..], &[four_rows]] {
        let ran =
            home.run(&[&["autoplay", "--pieces", "1", "--strength", "1", "--seed", "1"], given].concat());
        let result: Value = serde_json::from_str(ran.out.lines().next().unwrap()).unwrap();
        let garbage = result["board"].to_string().matches('G').count() as u64;
        assert_eq!(garbage + 9 * result["lines"].as_u64().unwrap(), 36);
    }
    let ran = home.run(&["play", "v115@vh"]);
    assert_eq!(ran.code, Some(2));
    assert!(ran.err.contains("the fumen is cut short"), "{ran:?}");
}

#[test]
fn fumens_are_read_as_real_pages_have_them() {
    for text in [
        "https://fumen.example/?v115@bhI8KeAgH#english.js",
        "https://fumen.example/?v115@bhI8KeAgH/#english.js|pfcode.js",
        "https://fumen.example/#?d=v115@bhI8KeAgH&lng=en",
        "(see https://fumen.example/?v115@bhI8KeAgH).",
        // The last run of empty cells is 12 long, and the field has room for 11.
        "v115@bhI8LeAgH",
    ] {
        assert_eq!(FumenStart::read(text).unwrap().drawing, ["#########."], "{text}");
    }
    assert_eq!(read("v115@bhI8LeAgHvhAAgH").len(), 2);
}

#[test]
fn an_old_record_still_catches_the_fumens_that_were_refused() {
    let mut files = Files::default();
    let script = "when('game starts', function()
                    game.score = (pcall(read_fumen, 'v115@bhI8LeAgH') and 1 or 0)
                      + (pcall(read_fumen, 'v115@bhI8KeAgH#a') and 1 or 0)
                  end)";
    files.overlay("mods/reader.lua".into(), Some(script.into()));
    let fumens_read = |engine| {
        let header = Header { engine, ..Header::new(0, Handling::default()) };
        let setup = Setup { mods: vec!["reader".into()], ..Setup::default() };
        let mut session = Session::start(header, setup, &files, Watching::Nothing);
        session.advance(0);
        session.game().first().game().score
    };
    assert_eq!([EngineVersion(1), EngineVersion::CURRENT].map(fumens_read), [0, 2]);
}

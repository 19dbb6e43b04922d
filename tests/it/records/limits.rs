//! Whatever is written can be read, and what is too big is refused before it is built.

use moonfall::host::files::{Files, Plain};
use moonfall::host::record::{Action, Entry, Load, Moment, Outline, Record, Reload, with_end_mark};

use super::with_mod;
use crate::support::{Home, start};

const NEARLY_4_MIB: usize = (4 << 20) - 100;

/// A script that is quick to load and to pack. A control character takes six bytes in a record.
fn heavy_script(number: usize) -> String {
    format!("--{number}{}", "\u{1}".repeat(NEARLY_4_MIB))
}

fn requiring(count: usize, script: impl Fn(usize) -> String) -> (Files, moonfall::host::script::Setup) {
    let (mut files, setup) = with_mod(&format!("for n = 1, {count} do require('part' .. n) end"));
    for number in 1..=count {
        files.overlay(format!("scripts/part{number}.lua"), Some(script(number).as_str().into()));
    }
    (files, setup)
}

/// A small game with one more entry, which is given as JSON.
fn record_with(json: &str) -> Vec<u8> {
    const END_BYTES: usize = 5;
    let mut bytes = start(&Files::default(), Default::default(), 1).record().encode().unwrap();
    bytes.truncate(bytes.len() - END_BYTES);
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 1);
    let length = packed.len();
    assert!(length < 1 << 21);
    bytes.extend([0x7c, length as u8 | 0x80, (length >> 7) as u8 | 0x80, (length >> 14) as u8]);
    bytes.extend(packed);
    with_end_mark(&bytes)
}

fn load_with_lists(count: usize) -> String {
    let setup = format!(r#"{{"mode": "zen", "options": {{"a": [{}0]}}}}"#, "[0],".repeat(count));
    format!(r#"[true, {{"load": {{"setup": {setup}, "files": {{}}, "folders": {{}}, "abandon": null}}}}]"#)
}

#[test]
fn a_mode_of_nine_large_files_is_read_back() {
    let (files, setup) = requiring(9, |_| format!("--{}", "x".repeat(NEARLY_4_MIB)));
    let record = start(&files, setup, 1).finished_record();
    assert!(Record::decode(&record.encode().unwrap()).unwrap() == record);
}

#[test]
fn a_load_that_could_not_be_read_back_is_refused_at_once() {
    let (files, setup) = requiring(3, heavy_script);
    let session = start(&files, setup, 1);
    assert!(session.fault().unwrap().cause.contains("over the limit of 64 MiB"));
    assert!(session.record().entries.is_empty());
}

#[test]
fn saves_are_refused_once_the_record_is_full_and_the_game_goes_on() {
    let (mut files, setup) = with_mod("");
    let mut session = start(&files, setup, 1);
    let mut save = |text: &str| {
        files.overlay("mods/m.lua".into(), Some(text.into()));
        session.reload(&files)
    };
    // Each weighs 24 MiB, and the standard scripts take a little of the 192.
    let taken = (0..9).take_while(|number| save(&heavy_script(*number)) != Reload::Rejected).count();
    assert_eq!(taken, 7);
    assert!(session.fault().unwrap().cause.contains("limit of 192 MiB") && !session.is_stalled());
}

#[test]
fn a_record_is_weighed_by_what_is_built_from_it() {
    assert!(Record::decode(&record_with(&load_with_lists(1000))).is_ok());
    let swollen = record_with(&load_with_lists(1_000_000));
    assert!(Record::decode(&swollen).unwrap_err().to_string().contains("over the size limit of 64 MiB"));

    let outline = Outline::read(&Home::new().write("swollen", swollen)).unwrap();
    assert_eq!(
        outline,
        Outline { seed: 1, mode: "marathon".into(), mods: vec![], length: 0, is_whole: true }
    );
}

#[test]
fn the_writer_refuses_what_the_reader_would() {
    let mut record = start(&Files::default(), Default::default(), 1).finished_record();
    let mut load = Load::clone(record.loads().next().unwrap());
    load.setup.options.insert("a".into(), Plain::List(vec![Plain::List(Vec::new()); 200_000]));
    record.entries.push(Entry::for_match(Moment::at(0), Action::Load(load.into())));
    assert!(record.encode().unwrap_err().to_string().contains("over the size limit of 64 MiB"));
}

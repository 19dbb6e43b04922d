//! The palette's blocks, dropped into a mod and played.

use moonfall::host::game::Dice;
use moonfall::host::game::Handling;
use moonfall::host::record::{Header, Session};
use moonfall::host::script::Watching;
use moonfall::media::looks::{FrameInfo, Looks, SeatView};
use moonfall::media::scene::Scene;
use moonfall::tools::syntax::blocks::{BlockShape, PaletteBlock, palette};

use super::*;
use crate::support::{mash, source};

/// Drops a statement in the first mouth where it can run, and a reporter in the first `print` where it can.
fn with_block(frame: &Document, offered: &PaletteBlock) -> Document {
    let cargo = lua(&offered.lua);
    if offered.block.shape.is_value() {
        let inside_out = mouths(frame).skip(1).chain([frame.top()]).filter(|mouth| offered.block.fits(mouth));
        let print =
            inside_out.flat_map(|mouth| &mouth.blocks).find(|it| it.wording() == "print (0)").unwrap();
        return after(frame, |_| Edit::Fill {
            cargo: cargo.clone(),
            socket: print.sockets().next().unwrap().range.clone(),
        });
    }
    let inner = mouths(frame).skip(1).find(|mouth| offered.block.fits(mouth));
    let gap = match inner.filter(|_| offered.block.shape != BlockShape::Hat) {
        Some(mouth) => Gap { mouth: mouth.range.start, index: mouth.blocks.len() },
        None => top(frame, 0),
    };
    after(frame, |_| Edit::Place { cargo: cargo.clone(), gap })
}

fn assert_awake_unless_it_has_a_hole(file: &Document, offered: &PaletteBlock) {
    assert_eq!(file.walk().any(|block| block.is_asleep), offered.lua.contains("__"), "{}", offered.lua);
}

#[test]
fn every_block_of_the_rules_loads_and_plays() {
    let frame = document(
        "require 'guideline'
when('game starts', function() wait(1) local lock, usual = {}, print for _ = 1, 1 do end print(0) end)
print(0)",
    );
    for offered in palette(&frame) {
        let file = with_block(&frame, &offered);
        assert_awake_unless_it_has_a_hole(&file, &offered);
        let mut files = Files::default();
        files.overlay("mods/probe.lua".into(), Some(file.text().into()));
        let setup = match offered.lua.starts_with("mode") {
            true => Setup { mode: "probe".into(), ..Setup::default() },
            false => Setup { mods: vec!["probe".into()], ..Setup::default() },
        };
        let mut session = start(&files, setup, 1);
        mash(&mut session, &mut Dice::new(1), 25);
        assert_eq!(session.take_faults().first().or(session.fault()), None, "{}", offered.lua);
    }
}

#[test]
fn every_rule_in_the_drop_down_comes_with_an_answer_that_plays_or_sleeps() {
    let file = document("rule('gravity', 0.5)");
    let name = socket(&file, "'gravity'");
    for choice in file.choices(name) {
        let chosen = after(&file, |_| Edit::Choose { socket: name.range.clone(), choice: choice.clone() });
        let mut files = Files::default();
        files.overlay("mods/probe.lua".into(), Some(chosen.text().into()));
        let mut session = start(&files, Setup { mods: vec!["probe".into()], ..Setup::default() }, 1);
        mash(&mut session, &mut Dice::new(1), 25);
        assert_eq!(session.take_faults().first().or(session.fault()), None, "{}", chosen.text());
    }
}

#[test]
fn a_button_or_a_piece_is_compared_with_a_drop_down() {
    let file =
        document("when('button pressed', function(button) say(button == 'hold', game.hold ~= 'T') end)");
    assert_eq!(block(&file, "say").wording(), "say <(button) = [hold v]> <(held piece) ≠ [T v]>");
    assert!(after(&file, |it| choose(it, "'hold'", "hard")).text().contains("button == \"hard\""));
}

#[test]
fn every_block_of_the_looks_loads_and_draws() {
    let text = "look('hud', function(usual) for _ = 1, 1 do end print(0) end)
print(0)";
    let frame = Document::new(text, vocabulary(Dialect::Looks)).unwrap();
    for offered in palette(&frame) {
        let file = with_block(&frame, &offered);
        assert_awake_unless_it_has_a_hole(&file, &offered);
        let mut files = Files::default();
        files.overlay("mods/probe/main.lua".into(), Some("".into()));
        files.overlay("mods/probe/looks.lua".into(), Some(file.text().into()));
        let setup = Setup { mods: vec!["probe".into()], ..Setup::default() };
        let mut session =
            Session::start(Header::new(1, Handling::default()), setup, &files, Watching::Everything);
        let mut looks = Looks::new(&files);
        for _ in 0..2 {
            let seats: Vec<_> = session.game().seats().iter().map(SeatView::of).collect();
            looks.draw(&mut Scene::default(), &seats, &FrameInfo::default());
            mash(&mut session, &mut Dice::new(1), 10);
            session.take_cues().iter().for_each(|cue| looks.hear(cue));
        }
        assert_eq!(looks.take_faults().first(), None, "{}", offered.lua);
    }
}

#[test]
fn every_block_that_should_come_first_is_in_the_palette() {
    let wording: serde_yaml::Value = serde_yaml::from_str(&source("assets/blocks.yaml")).unwrap();
    for (name, dialect) in [("rules", Dialect::Rules), ("looks", Dialect::Looks)] {
        let offers = palette(&Document::new("", vocabulary(dialect)).unwrap());
        for first in wording[name]["first"].as_sequence().unwrap() {
            assert!(offers.iter().any(|offered| first == offered.lua.as_str()), "{first:?}");
        }
    }
}

#[test]
fn a_files_own_names_and_hooks_are_offered() {
    let file = document(
        "local my = variables { coins = 0 }
define_event('star caught(count: integer, where?: Place)', 'A star.')
define_rule('luck(): number', 'Luck.')
local function cheer(words) broadcast('hooray') end
when('game starts', function() end)",
    );
    let wordings: Vec<_> = palette(&file).iter().map(|offered| offered.block.wording()).collect();
    let expected = [
        "change [coins v] by (1)",
        "when [star caught v] (count) (where)",
        "rule [luck v] (usual)",
        "cheer words: (1)",
        "when [level rises v]",
        "rule [points v] (usual) (lock)",
    ];
    for wording in expected {
        assert!(wordings.iter().any(|it| it == wording), "{wording}");
    }
    let labels = |text| file.choices(socket(&file, text)).into_iter().map(|it| it.label).collect::<Vec<_>>();
    assert!(labels("'game starts'").contains(&"hooray".to_owned()));
    assert!(!labels("'hooray'").contains(&"game starts".to_owned()));
}

#[test]
fn garbage_brings_its_script_along_once() {
    let add = |it: &Document| Edit::Place { cargo: lua("garbage.rise(1)"), gap: inside(it, "when", 0) };
    let file = after(&after(&document(&handler("")), add), add);
    let twice = handler("garbage.rise(1)\ngarbage.rise(1)");
    assert_eq!(file.text(), format!("local garbage = require \"garbage\"\n\n{twice}"));
    assert_eq!(block(&file, "garbage").wording(), "add garbage rows (1)");
}

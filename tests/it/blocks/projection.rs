//! Files as blocks.

use moonfall::tools::syntax::blocks::{BlockShape, outline};
use moonfall::tools::syntax::{Limit, Tree};

use super::*;

fn has_raw(document: &Document) -> bool {
    document.walk().any(|block| block.shape == BlockShape::Raw)
}

/// Each token and comment of a mouth is in exactly one of its blocks, and each block is inside its owner.
fn assert_covered(name: &str, document: &Document) {
    let start = document.top().range.start;
    let tree = Tree::parse(&document.text()[start..]).unwrap();
    let in_file = |range: Range<usize>| range.start + start..range.end + start;
    let comments: Vec<_> = tree.comments().iter().cloned().map(in_file).collect();
    let is_marked = |range: &Range<usize>| document.text()[range.clone()].starts_with("--~");
    let plain: Vec<_> =
        tree.tokens().map(in_file).chain(comments.clone()).filter(|it| !is_marked(it)).collect();
    let holds =
        |outer: &Range<usize>, inner: &Range<usize>| outer.start <= inner.start && inner.end <= outer.end;
    for mouth in mouths(document) {
        for token in plain.iter().filter(|token| holds(&mouth.range, token)) {
            let holders = mouth.blocks.iter().filter(|block| holds(&block.range, token));
            assert_eq!(holders.count(), 1, "{name}: {token:?}");
        }
    }
    for block in document.walk() {
        let mut inner: Vec<_> = block.inner().map(|inner| inner.range.clone()).collect();
        inner.sort_by_key(|range| range.start);
        assert!(inner.iter().all(|range| holds(&block.range, range)), "{name}: {:?}", block.range);
        assert!(inner.is_sorted_by(|one, next| one.end <= next.start), "{name}: {:?}", block.range);
    }
    for comment in comments.iter().filter(|comment| !is_marked(comment)) {
        let shows_it = |block: &&CodeBlock| {
            matches!(block.shape, BlockShape::Note | BlockShape::Raw) && holds(&block.range, comment)
        };
        assert_eq!(document.walk().filter(shows_it).count(), 1, "{name}: {comment:?}");
    }
}

#[test]
fn every_bundled_file_is_blocks_from_end_to_end() {
    for (path, document) in bundled() {
        assert!(!has_raw(&document), "{path}");
        assert_covered(&path, &document);
    }
}

#[test]
fn all_of_the_api_has_wording() {
    for dialect in [Dialect::Rules, Dialect::Looks] {
        assert_eq!(vocabulary(dialect).unworded(), [""; 0]);
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_no_block() {
    let plain = outline(document(ODD_LUA).blocks());
    for text in [
        ODD_LUA.to_owned(),
        format!("\u{feff}{ODD_LUA}"),
        ODD_LUA.replace('\n', "\r\n"),
        ODD_LUA.replace('\n', "\r"),
    ] {
        let document = document(&text);
        assert!(!has_raw(&document));
        assert_covered("odd", &document);
        assert_eq!(outline(document.blocks()), plain);
    }
}

#[test]
fn a_local_takes_a_names_wording_away() {
    let lines = outline(document("win()\nlocal win = f\nwin()").blocks());
    assert_eq!(lines, ["win the game", "let (win) be (f)", "win"]);
}

#[test]
fn a_file_that_is_cut_off_anywhere_is_still_covered() {
    for (end, _) in ODD_LUA.char_indices() {
        assert_covered(&ODD_LUA[..end], &document(&ODD_LUA[..end]));
    }
}

#[test]
fn only_the_broken_part_is_raw_and_it_can_be_mended() {
    let text = "say(1)\n= = é\nsay(2)\n";
    assert_eq!(outline(document(text).blocks()), ["say (1)", "?? = = é", "say (2)"]);
    assert_eq!(edited(text, |it| typed(it, "2", "3")), "say(1)\n= = é\nsay(3)\n");
    assert_eq!(edited(text, |it| typed(it, "= = é", "win()")), "say(1)\nwin()\nsay(2)\n");
    assert_eq!(edited(text, |it| Edit::Delete(range(it, "="))), "say(1)\nsay(2)\n");
}

#[test]
fn a_file_or_an_edit_past_a_limit_is_refused() {
    let deep = |depth| format!("x = {}{}", "{".repeat(depth), "}".repeat(depth));
    let cases = [
        ("f()\n".repeat(200_000), Limit::Size),
        (deep(20_000), Limit::Depth),
        (deep(150), Limit::Depth),
        (format!("x = 1{}", " + 1".repeat(20_000)), Limit::Chain),
        ("x = '\0'".to_owned(), Limit::Nul),
    ];
    for (text, limit) in cases {
        let refused = Document::new(&*text, vocabulary(Dialect::Rules)).err();
        assert_eq!(refused.map(|refusal| refusal.limit), Some(limit));
        let pasted = refusal("", |it| Edit::Place { cargo: lua(&text), gap: top(it, 0) });
        assert!(pasted.contains(&limit.to_string()), "{pasted}");
    }
    assert_covered("deep", &document(&deep(99)));
}

#[test]
fn sleeping_code_past_a_limit_is_shown_as_notes() {
    for text in [format!("--~ x = {}", "(".repeat(20_000)), format!("{}f()", "--~ ".repeat(5000))] {
        assert_eq!(document(&text).blocks()[0].shape, BlockShape::Note);
    }
    assert_eq!(document(&"--~ f()\ng()\n".repeat(2000)).blocks().len(), 4000);
}

#[test]
fn control_characters_are_never_shown_and_never_lost() {
    let text = "say('a\u{1b}[2J') -- b\u{1b}\tc\n";
    let file = document(text);
    assert!(!outline(file.blocks()).concat().contains('\u{1b}'));
    assert_eq!(edited(text, |it| typed(it, "b\u{1b}\tc", &it.blocks()[1].wording())), text);
    assert_eq!(edited("say(1)", |it| typed(it, "1", "\0\u{1b}")), "say(\"\\u{0}\\u{1b}\")");
}

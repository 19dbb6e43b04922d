//! Each kind of edit, by example.

use moonfall::tools::syntax::blocks::BlockPart;

use super::*;

fn place(document: &Document, text: &str, index: usize) -> Edit {
    Edit::Place { cargo: lua(text), gap: inside(document, "when", index) }
}

#[test]
fn a_script_is_built_from_nothing() {
    let hat = "when(\"lines clear\", function(lock) end)";
    let mut file = after(&document(""), |it| Edit::Place { cargo: lua(hat), gap: top(it, 0) });
    file = after(&file, |it| place(it, "if __ then end", 0));
    file = after(&file, |it| Edit::Place { cargo: lua("win()"), gap: inside(it, "if", 0) });
    assert_eq!(
        file.text(),
        "when(\"lines clear\", function(lock)\n  --~ if __ then\n  --~   win()\n  --~ end\nend)\n"
    );
    file = after(&file, |it| fill(it, "__", lua("1 > 50")));
    file = after(&file, |_| Edit::MakeVariable("gold coins".into()));
    file = after(&file, |it| choose(it, "1", "gold_coins"));
    file = after(&file, |it| typed(it, "50", "3"));
    let expected = "local my = variables { gold_coins = 0 }
show(\"Gold coins\", my, \"gold_coins\")

when(\"lines clear\", function(lock)
  if my.gold_coins > 3 then
    win()
  end
end)
";
    assert_eq!(file.text(), expected);
}

#[test]
fn a_block_with_no_hat_lies_loose_until_it_gets_one() {
    let mut file = document("hide(\"Goal\")\n");
    file = after(&file, |it| Edit::Place { cargo: lua("say(1)"), gap: top(it, 1) });
    file = after(&file, |it| Edit::Place { cargo: lua("return"), gap: top(it, 2) });
    assert_eq!(file.text(), "hide(\"Goal\")\n\n--~ say(1)\n--~ return\n");
    file = after(&file, |it| Edit::Wrap { cargo: lua("every(5, function() end)"), gap: top(it, 1) });
    assert_eq!(file.text(), "hide(\"Goal\")\n\nevery(5, function()\n  say(1)\n  return\nend)\n");
}

#[test]
fn a_moved_block_wakes_unless_it_was_switched_off() {
    let text = format!("{}\n--~ say(2)\n", handler("--~ say(1)\nwin()"));
    let to_end =
        |start| move |it: &Document| Edit::Place { cargo: moved(it, start), gap: inside(it, "when", 2) };
    assert_eq!(edited(&text, to_end("say(2)")), handler("--~ say(1)\nwin()\nsay(2)"));
    assert!(edited(&text, to_end("say(1)")).starts_with(&handler("win()\n--~ say(1)")));
}

#[test]
fn a_block_that_cannot_run_there_sleeps_and_says_why() {
    let file = document("rule(\"gravity\", function(usual)\n  return usual()\nend)\n");
    let edited = file.apply(&Edit::Place { cargo: lua("wait(1)"), gap: inside(&file, "rule", 0) }).unwrap();
    assert!(edited.document.text().contains("  --~ wait(1)\n"));
    assert!(edited.warning.unwrap().contains("does not work in a rule"));
    assert!(refusal(edited.document.text(), |it| Edit::Toggle(range(it, "wait"))).contains("in a rule"));
    assert!(
        refusal("rule(\"gravity\", 1)", |it| fill(it, "1", lua("game.level"))).contains("inside a script")
    );
}

#[test]
fn touching_notes_travel_with_a_statement() {
    let text = handler("-- first\nsay(1) -- one\nsay(2)");
    let down = |it: &Document| Edit::Place { cargo: moved(it, "say(1)"), gap: inside(it, "when", 4) };
    assert_eq!(edited(&text, down), handler("say(2)\n-- first\nsay(1) -- one"));
    assert_eq!(edited(&text, |it| Edit::Delete(range(it, "say(1)"))), handler("-- first\n-- one\nsay(2)"));
}

#[test]
fn a_c_block_wraps_the_stack_below() {
    let wrap = |it: &Document| Edit::Wrap { cargo: lua("for _ = 1, 10 do end"), gap: inside(it, "when", 1) };
    let expected = handler("say(1)\nfor _ = 1, 10 do\n  say(2)\n  say(3)\nend");
    assert_eq!(edited(&handler("say(1)\nsay(2)\nsay(3)"), wrap), expected);
}

#[test]
fn a_reporter_leaves_what_it_covered_or_a_default_or_a_hole() {
    let covered = after(&document(&handler("wait(7)")), |it| fill(it, "7", lua("game.level")));
    let covered = after(&covered, |it| place(it, "say(1)", 0));
    let pull = |it: &Document| Edit::Delete(range(it, "game.level"));
    assert_eq!(after(&covered, pull).text(), handler("say(1)\nwait(7)"));
    assert_eq!(edited(covered.text(), pull), handler("say(1)\nwait(1)"));
    assert_eq!(edited(&handler("if game.level then win() end"), pull), handler("--~ if __ then win() end"));
    assert_eq!(
        edited(&handler("local a = game.level and 1"), |it| Edit::Delete(
            socket(it, "game.level").range.clone()
        )),
        handler("local a = false and 1")
    );
}

#[test]
fn a_loose_reporter_has_a_holder_until_it_is_used() {
    let text = handler("wait(game.level)\nsay(0)");
    let loose = edited(&text, |it| Edit::Place { cargo: moved(it, "game.level"), gap: top(it, 1) });
    assert_eq!(loose, handler("wait(1)\nsay(0)") + "\n--~ _ = game.level\n");
    assert_eq!(
        edited(&loose, |it| fill(it, "0", moved(it, "game.level"))),
        handler("wait(1)\nsay(game.level)")
    );
    let displaced = edited(&text, |it| fill(it, "game.level", lua("game.time")));
    assert_eq!(displaced, handler("wait(game.time)\nsay(0)") + "\n--~ _ = game.level\n");
    let asked = edited("", |it| Edit::Place { cargo: lua("is_pressed(\"left\")"), gap: top(it, 0) });
    assert_eq!(asked, "--~ _ = is_pressed(\"left\")\n");
}

#[test]
fn typing_makes_what_the_socket_wants() {
    let cases = [
        ("say(\"a\")", "\"a\"", "Say \"hé\" \\", r#"say("Say \"hé\" \\")"#),
        ("say(\"a\")", "\"a\"", " -2.5 ", "say(-2.5)"),
        ("say(1)", "1", "win()", "say(\"win()\")"),
        ("tally(\"a\")", "\"a\"", "12", "tally(\"12\")"),
        ("wait(5)", "5", "", "wait(1)"),
        ("say([[a]])", "[[a]]", "b]]c]=", "say([==[b]]c]=]==])"),
        ("-- old", "old", "new\nline", "-- new line"),
        ("local a = 1 say(a)", "a", "high score", "local high_score = 1 say(high_score)"),
        ("local a\n--~ say(a, t.a)", "a", "b", "local b\n--~ say(b, t.a)"),
        ("a = a + 1", "a", "score", "game.score = game.score + 1"),
    ];
    for (before, target, text, expected) in cases {
        assert_eq!(edited(&handler(before), |it| typed(it, target, text)), handler(expected));
    }
    assert_eq!(refusal(&handler("wait(5)"), |it| typed(it, "5", "5x")), "\"5x\" is not a number.");
    assert!(refusal("local a", |it| typed(it, "a", "end")).contains("Lua uses that word"));
    assert!(refusal("local a, b = 1, 2 print(a)", |it| typed(it, "b", "a")).contains("already means"));
}

#[test]
fn choosing_a_hook_rewrites_what_goes_with_it() {
    let event = edited(&handler("win()"), |it| choose(it, "\"game starts\"", "piece drops"));
    assert_eq!(event, "when(\"piece drops\", function(rows, how)\n  win()\nend)\n");
    let kept =
        edited("when('lines clear', function(it) end)", |it| choose(it, "'lines clear'", "piece locks"));
    assert_eq!(kept, "when(\"piece locks\", function(it) end)");
    let rule = |name| edited("rule('gravity', 0.5)", |it| choose(it, "'gravity'", name));
    assert_eq!(rule("lock delay"), "rule(\"lock delay\", 1)");
    assert_eq!(rule("board"), "rule(\"board\", { width = 10, height = 20 })");
    assert_eq!(rule("can hold"), "rule(\"can hold\", true)");
}

#[test]
fn optional_parts_come_and_go() {
    let add = |start| {
        move |it: &Document| {
            let addition = block(it, start).parts().find_map(|part| match part {
                BlockPart::Add(addition) => Some(addition),
                _ => None,
            });
            Edit::Add { offset: addition.unwrap().offset, choice: addition.unwrap().choices[0].clone() }
        }
    };
    assert_eq!(
        edited(&handler("if a then\n  win()\nend"), add("if")),
        handler("if a then\n  win()\nelse\nend")
    );
    assert_eq!(edited("a = {\n  1,\n  2,\n}", add("{")), "a = {\n  1,\n  2,\n  2,\n}");
    assert_eq!(edited("function f(a) end", add("function")), "function f(a, input2) end");
    assert_eq!(edited("a = { 1, 2 }", add("{")), "a = { 1, 2, 2 }");
    let remove = |it: &Document| Edit::Remove { socket: socket(it, "2").range.clone() };
    assert_eq!(edited("a = { 1, 2, 3 }", remove), "a = { 1, 3 }");
    assert_eq!(edited(&handler("say(1, 2)"), remove), handler("say(1)"));
}

#[test]
fn variables_and_blocks_are_made_where_every_script_sees_them() {
    let text = format!("-- Mine.\nmode {{}}\nrequire \"guideline\"\n\n-- Starts.\n{}", handler(""));
    let mut file = after(&document(&text), |_| Edit::MakeVariable("a".into()));
    file = after(&file, |_| Edit::MakeVariable("b".into()));
    file = after(&file, |_| Edit::MakeBlock("cheer up (how loud, words)".into()));
    let made = r#"local my = variables { a = 0, b = 0 }
show("A", my, "a")
show("B", my, "b")

local function cheer_up(how_loud, words)
end

--"#;
    assert_eq!(block(&file, "local my").wording(), "make (my) (variables a = (0) b = (0))");
    assert_eq!(block(&file, "show").wording(), "show variable [a v] as [A]");
    assert_eq!(file.text(), text.replace("\n--", made));
    assert!(refusal(file.text(), |_| Edit::MakeVariable("b".into())).contains("already"));
    assert!(refusal(file.text(), |_| Edit::MakeBlock("say".into())).contains("taken"));
    assert!(refusal("", |_| Edit::MakeVariable("2up".into())).contains("digit"));
}

#[test]
fn a_socket_offers_the_variables_in_scope() {
    let file = document(
        "local my = variables { a = 1 } local b when('x', function(c) do local d end say(9) local e end)",
    );
    let labels: Vec<_> = file.choices(socket(&file, "9")).into_iter().map(|choice| choice.lua).collect();
    assert_eq!(labels, ["c", "b", "my.a"]);
}

#[test]
fn splices_that_would_parse_but_lie_get_brackets_or_are_refused() {
    let cases = [
        ("a = 5-2", "2", "-1", "a = 5-(-1)"),
        ("a = 3 * 2", "2", "1 + 1", "a = 3 * (1 + 1)"),
        ("a = 3 - 2", "2", "1 - 1", "a = 3 - (1 - 1)"),
        ("a = 3 ^ 2", "3", "-1", "a = (-1) ^ 2"),
        ("a = 'b'..'c'", "'b'", "1", "a = (1)..'c'"),
        ("a = not true", "true", "b == c", "a = not (b == c)"),
        ("a = ('b'):upper()", "('b')", "'c'", "a = ('c'):upper()"),
        ("f'b'", "'b'", "c", "f(c)"),
    ];
    for (before, target, value, expected) in cases {
        assert_eq!(edited(before, |it| fill(it, target, lua(value))), expected);
    }
    assert!(refusal(&handler("return"), |it| place(it, "say(1)", 1)).starts_with("No block can come after"));
    assert!(refusal(&handler("say(1)"), |it| place(it, "return", 0)).starts_with("No block can come after"));
    assert!(refusal(&handler("say(1)"), |it| place(it, "(say)(2)", 1)).contains("something else"));
    assert!(
        refusal(&handler("f()\ndo end\n(g)()"), |it| Edit::Delete(range(it, "do")))
            .contains("something else")
    );
    assert!(
        refusal(&handler("goto a\n::a::"), |it| Edit::Delete(range(it, "::"))).contains("break the script")
    );
    let into_itself = |it: &Document| Edit::Place { cargo: moved(it, "do"), gap: inside(it, "do", 0) };
    assert!(refusal("do end", into_itself).contains("inside itself"));
}

#[test]
fn shared_lines_unfold() {
    let text = "when('x', function() if a then say(1) else say(2) end end) -- why\n";
    let expected =
        "when('x', function()\n  if a then\n    --~ say(1)\n  else\n    say(2)\n  end\nend) -- why\n";
    assert_eq!(edited(text, |it| Edit::Toggle(range(it, "say(1)"))), expected);
    assert_eq!(edited("--~ f() g()", |it| Edit::Delete(range(it, "f"))), "--~ g()");
}

#[test]
fn a_long_string_is_never_indented() {
    let wrap = |it: &Document| Edit::Wrap { cargo: lua("if __ then end"), gap: inside(it, "when", 0) };
    let file = after(&document("when('x', function()\n  say([[\n a\n\n   b]])\nend)"), wrap);
    let file = after(&file, |it| fill(it, "__", lua("true")));
    assert_eq!(file.text(), "when('x', function()\n  if true then\n    say([[\n a\n\n   b]])\n  end\nend)");
}

#[test]
fn a_name_that_changes_its_meaning_gets_a_warning() {
    let warning = |text: &str, start, index| {
        let file = document(text);
        file.apply(&Edit::Place { cargo: moved(&file, start), gap: top(&file, index) }).unwrap().warning
    };
    assert!(warning("local a = 1\nprint(a)\n", "local a", 2).unwrap().contains("does not exist"));
    assert!(warning("local a = 1\nlocal a = 2\nprint(a)\n", "local a = 1", 2).unwrap().contains("another"));
    assert_eq!(warning("local a = 1\nlocal b = 2\nprint(a)\n", "local a", 2), None);
}

#[test]
fn offsets_are_carried_through_an_edit() {
    let file = document("f()\n\nevery(1, function()\nend)\n\ng()\n");
    let starts = |document: &Document| document.blocks().iter().map(|it| it.range.start).collect::<Vec<_>>();
    let carried = |edit| {
        let edited = file.apply(&edit).unwrap();
        let place = |start| starts(&edited.document).iter().position(|&new| edited.carry(start) == Some(new));
        starts(&file).into_iter().map(place).collect::<Vec<_>>()
    };
    assert_eq!(carried(Edit::Toggle(range(&file, "every"))), [Some(0), Some(1), Some(2)]);
    assert_eq!(carried(Edit::Delete(range(&file, "f"))), [None, Some(0), Some(1)]);
    let to_top = Edit::Place { cargo: moved(&file, "every"), gap: top(&file, 0) };
    assert_eq!(carried(to_top), [Some(1), Some(0), Some(2)]);
}

#[test]
fn a_file_keeps_its_line_ends_its_tabs_and_its_byte_order_mark() {
    let text = "\u{feff}when('é', function()\r\n\tif a then say(1) end\r\nend)\r\n";
    let file =
        after(&document(text), |it| Edit::Place { cargo: lua("do\n\twin()\nend"), gap: inside(it, "if", 1) });
    let file = after(&file, |_| Edit::MakeVariable("a".into()));
    let expected = "\u{feff}local my = variables { a = 0 }\nshow(\"A\", my, \"a\")\n\nwhen('é', function()\n\tif a then\n\t\tsay(1)\n\t\tdo\n\t\t\twin()\n\t\tend\n\tend\nend)\n";
    assert_eq!(file.text(), expected.replace('\n', "\r\n"));
}

#[test]
fn the_clipboard_gets_lua_that_is_awake_and_not_indented() {
    let file = document(&handler("--~ if a then\n--~   say((1 + 2))\n--~ end -- why\nwin()"));
    let all = range(&file, "if").start..range(&file, "win").end;
    assert_eq!(file.lua_of(all), "if a then\n  say((1 + 2))\nend -- why\nwin()");
    assert_eq!(file.lua_of(range(&file, "(1")), "1 + 2");
}

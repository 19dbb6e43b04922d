//! The text view, driven by inputs.

use std::sync::{Arc, LazyLock};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::TextView;
use super::buffer::EditBuffer;
use crate::app::workshop::drawing::Drawing;
use crate::app::workshop::view::{FileView, InputMoment, LineProblem, LiveMarks, ViewAreas, ViewRequest};
use crate::host::files::Files;
use crate::host::files::text::harmless;
use crate::host::game::time::SECOND;
use crate::host::script::Ruleset;
use crate::media::device::{Chord, Gesture, Input, Key, Pointer};
use crate::media::scene::{Mark, Rect, Spot};
use crate::tools::syntax::blocks::{Dialect, Vocabulary};

const AREAS: ViewAreas = ViewAreas {
    window: Rect::new(0.0, 0.0, 960.0, 720.0),
    script: Rect::new(320.0, 40.0, 640.0, 560.0),
    palette: Rect::new(0.0, 340.0, 320.0, 380.0),
    scale: 1.0,
};

static VOCABULARY: LazyLock<Arc<Vocabulary>> =
    LazyLock::new(|| Vocabulary::new(Dialect::Rules, &Files::with_home("").bundled(), &Ruleset::default()));

/// A view, with the text as its requests have reported it.
struct Editor {
    view: TextView,
    text: String,
    requests: Vec<ViewRequest>,
    moment: InputMoment,
    live: LiveMarks,
}

impl Editor {
    /// `|` marks the cursor.
    fn new(marked: &str) -> Self {
        let text = marked.replacen('|', "", 1);
        let mut view = TextView::new(VOCABULARY.clone());
        view.show(&text, marked.find('|').unwrap_or(0));
        view.place(AREAS);
        let live = LiveMarks { has_keys: true, ..LiveMarks::default() };
        Self { view, text, requests: Vec::new(), moment: InputMoment::default(), live }
    }

    fn follow(&mut self, requests: Vec<ViewRequest>) {
        for request in requests {
            if let ViewRequest::Typed { text, .. } = &request {
                self.text.clone_from(text);
            }
            self.requests.push(request);
        }
    }

    fn input(&mut self, input: Input) {
        let requests = self.view.input(input, self.moment);
        self.follow(requests);
    }

    /// Chords such as `Ctrl+F`, and words to type in quotes, with `·` for a space.
    fn keys(&mut self, keys: &str) {
        for word in keys.split(' ') {
            if let Some(typed) = word.strip_prefix('\'').and_then(|word| word.strip_suffix('\'')) {
                for letter in typed.replace('·', " ").chars() {
                    self.input(Input::Press(Chord::plain(Key::typing(letter))));
                    self.input(Input::Text(letter));
                }
            } else {
                self.moment.shift = word.starts_with("Shift+");
                self.input(Input::Press(word.trim_start_matches("Shift+").parse().unwrap()));
                self.moment.shift = false;
            }
        }
    }

    fn paste(&mut self, text: &str) {
        let requests = self.view.paste(text);
        self.follow(requests);
    }

    fn point(&mut self, gesture: Gesture, at: Spot) {
        self.input(Input::Pointer(Pointer { gesture, at, x: 0.0, y: 0.0, over: None }));
    }

    fn click(&mut self, at: Spot) {
        self.point(Gesture::Down, at);
        self.point(Gesture::Up, at);
    }

    fn marked(&self) -> String {
        let (before, after) = self.text.split_at(self.view.cursor());
        format!("{before}|{after}")
    }

    fn copied(&mut self) -> String {
        self.keys("Ctrl+C");
        let Some(ViewRequest::Copy(text)) = self.requests.pop() else { panic!("nothing was copied") };
        text
    }

    /// Each piece of text that is drawn, and where.
    fn words(&mut self) -> Vec<(String, Spot)> {
        fn gather(marks: Vec<Mark>, words: &mut Vec<(String, Spot)>) {
            for mark in marks {
                match mark {
                    Mark::Text { text, at, .. } => words.push((text, at)),
                    Mark::Clipped { marks, .. } => gather(marks, words),
                    _ => {}
                }
            }
        }
        let (mut drawing, mut words) = (Drawing::default(), Vec::new());
        self.view.draw(&mut drawing, &self.live);
        gather(drawing.marks, &mut words);
        words
    }

    fn spot_in(&mut self, area: Rect, word: &str) -> Option<Spot> {
        self.words().into_iter().find(|(text, at)| text == word && area.contains(*at)).map(|(_, at)| at)
    }

    fn spot(&mut self, word: &str) -> Spot {
        self.spot_in(AREAS.script, word).unwrap_or_else(|| panic!("{word} is not shown"))
    }
}

#[test]
fn keys_edit_as_in_a_code_editor() {
    let cases = [
        (
            "|",
            "'if·a·then' Enter 'b()' Enter 'else' Enter 'c()' Enter 'end' Enter",
            "if a then\n  b()\nelse\n  c()\nend\n|",
        ),
        ("do\n  |", "'ending'", "do\n  ending|"),
        ("if a then\n  |", "'elseif·b·then' Enter", "if a then\nelseif b then\n  |"),
        ("f(function()| end)", "Enter", "f(function()\n  |\nend)"),
        ("do\r\n\tdo|\r\n", "Enter", "do\r\n\tdo\r\n\t\t|\r\n"),
        ("a() -- then|", "Enter", "a() -- then\n|"),
        ("|  a", "Enter", "\n|  a"),
        ("    |a", "Backspace", "  |a"),
        ("|a\n\nb\nc", "Shift+Down Shift+Down Shift+Down Tab", "  a\n\n  b\n|c"),
        ("\ta|", "Shift+Tab Shift+Tab", "a|"),
        ("  a\n    b|", "Ctrl+A Ctrl+/", "  -- a\n  --   b|"),
        ("--~ a\n-- b|", "Ctrl+A Ctrl+/", "a\nb|"),
        ("a|\r\nb", "Alt+Down Alt+Down", "b\r\na|"),
        ("a|b", "Ctrl+D", "ab\na|b"),
        ("a|\nb", "Ctrl+X", "|b"),
        ("abcd|e\n\n\té", "Down Down", "abcde\n\n\t|é"),
        ("|", "'move_p' Enter", "move_piece|"),
        ("|", "'game.sco' Tab", "game.score|"),
        ("local treasure\n|", "'tre' Tab", "local treasure\ntreasure|"),
        (
            "local my = variables { coins = 0 }\n|",
            "'my.' Tab",
            "local my = variables { coins = 0 }\nmy.coins|",
        ),
        ("|", "'when(\"game·st' Enter", "when(\"game starts\", function()\n  |\nend)"),
        ("when(\"|\", f)", "'game·st' Enter", "when(\"game starts|\", f)"),
        ("|", "'move_p' Esc Enter", "move_p\n|"),
        ("|", "'--·move_p' Enter", "-- move_p\n|"),
        ("|a Bee bee", "Ctrl+F 'bee' Esc 'x'", "a x| bee"),
        ("|b1 b2 b3", "Ctrl+F 'b' Enter Esc F3 F3 Shift+F3", "b1 b2 b|3"),
    ];
    for (before, keys, after) in cases {
        let mut editor = Editor::new(before);
        editor.keys(keys);
        assert_eq!(editor.marked(), after, "{keys}");
    }
}

#[test]
fn typing_is_undone_by_words_and_saved_only_on_request() {
    let mut editor = Editor::new("");
    assert_eq!(editor.view.finish(), []);
    editor.keys("'ab·cd' Backspace Backspace");
    let joins = |request: &ViewRequest| matches!(request, ViewRequest::Typed { joins_last: true, .. });
    assert_eq!(
        editor.requests.iter().map(joins).collect::<Vec<_>>(),
        [false, true, false, true, true, false, true]
    );
    editor.keys("Ctrl+S");
    assert_eq!(editor.requests.pop(), Some(ViewRequest::Save { text: "ab ".into(), cursor: 3 }));
    assert_eq!(editor.view.finish(), []);
    editor.paste("é");
    assert_eq!(editor.view.finish(), [ViewRequest::Save { text: "ab é".into(), cursor: 5 }]);
}

#[test]
fn a_paste_takes_the_line_ends_of_the_file() {
    let mut editor = Editor::new("\u{feff}a\r\n|\u{1b}\n");
    editor.paste("b\nc");
    assert_eq!(editor.marked(), "\u{feff}a\r\nb\r\nc|\u{1b}\n");
}

#[test]
fn the_pointer_selects_letters_words_and_lines() {
    let mut editor = Editor::new("one two\n\tthree four\n");
    let [two, three, four, number] = ["two", "three", "four", "2"].map(|word| editor.spot(word));
    editor.point(Gesture::Down, two);
    editor.point(Gesture::Move, four);
    assert!(editor.view.is_engaged());
    editor.point(Gesture::Up, four);
    assert_eq!(editor.copied(), "two\n\tthree ");
    editor.moment = InputMoment { now: SECOND, shift: true, ctrl: false };
    editor.click(three);
    assert_eq!(editor.copied(), "two\n\t");
    editor.click(four);
    editor.click(four);
    assert_eq!(editor.copied(), "four");
    editor.click(number);
    assert_eq!(editor.copied(), "\tthree four\n");
}

#[test]
fn the_wheel_scrolls_and_so_does_a_drag_past_the_edge() {
    let mut editor = Editor::new(&(1..200).map(|line| format!("line{line}\n")).collect::<String>());
    let top = editor.spot("line1");
    editor.point(Gesture::Scroll(2), top);
    assert_eq!(editor.spot("line7"), top);
    editor.point(Gesture::Down, top);
    editor.point(Gesture::Move, Spot::new(top.x, 700.0));
    (1..200).for_each(|second| editor.view.update(second * SECOND));
    editor.spot("line199");
    assert!(editor.copied().starts_with("line7\n"));
}

#[test]
fn a_click_in_the_reference_writes_a_hat_at_the_top_level() {
    let mut editor = Editor::new("do\n  a()|\n\n  b()\nend\nc()");
    let hat = editor.spot_in(AREAS.palette, "\"game starts\"").unwrap();
    editor.click(hat);
    assert_eq!(
        editor.marked(),
        "do\n  a()\n\n  b()\nend\n\nwhen(\"game starts\", function()\n  |\nend)\nc()"
    );
}

#[test]
fn ctrl_enter_runs_the_line_and_shows_the_answer() {
    let mut editor = Editor::new("  1 + |2\n");
    editor.live.answer = Some("three".into());
    assert_eq!(editor.spot_in(AREAS.script, "three"), None);
    editor.keys("Ctrl+Enter");
    editor.spot("three");
    editor.keys("Shift+Right Ctrl+Enter");
    assert_eq!(editor.requests, [ViewRequest::Run("1 + 2".into()), ViewRequest::Run("2".into())]);
}

#[test]
fn a_line_that_is_run_takes_the_constants_of_the_file_with_it() {
    let mut editor =
        Editor::new("local WORTH = 8\nevery(1, function(n)\n  say(WORTH)| -- Eight.\n  say(n)\nend)");
    editor.keys("Ctrl+Enter Down Ctrl+Enter");
    let [ViewRequest::Run(lua), ViewRequest::Tell(refusal)] = &editor.requests[..] else {
        panic!("{:?}", editor.requests)
    };
    assert_eq!(lua, "(function() local WORTH = 8\nreturn say(WORTH) -- Eight.\n end)()");
    assert!(refusal.contains("only exists while its script runs"), "{refusal}");
}

#[test]
fn a_problem_stays_on_its_line_while_lines_are_typed_above() {
    let mut editor = Editor::new("good|\nbad\n");
    editor.live.problems.push(LineProblem { line: 2, message: "oops".into(), is_error: true });
    editor.keys("Enter Enter Backspace");
    assert_eq!(editor.spot("oops").y, editor.spot("bad").y);
}

#[test]
fn only_what_is_in_view_of_a_huge_file_is_drawn() {
    for text in ["x = { 1, 'é' }\n".repeat(200_000), "é = 1; ".repeat(500_000)] {
        let mut editor = Editor::new(&text);
        editor.keys("Ctrl+End 'needle' Ctrl+Home Ctrl+F 'nee' Esc End '!'");
        assert!(editor.text == text + "needle!");
        let drawn: String = editor.words().into_iter().map(|(word, _)| word).collect();
        assert!(drawn.contains("needle!") && drawn.len() < 5000, "{drawn}");
    }
}

#[test]
fn random_inputs_are_all_reported_and_keep_the_other_bytes() {
    const PIECES: [&str; 22] = [
        "\n", "\r\n", "\r", "\t", "  ", "é", "漢", "\u{301}", "\u{1b}", "\0", "\u{202e}", "\u{feff}", "--",
        "[[", "]]", "\"", "\\", "end", " do", "game.", "when(\"", "1e",
    ];
    const KEYS: &str = "Left Right Up Down Home End PageUp PageDown Ctrl+Left Ctrl+Right Shift+Left Shift+Up \
        Shift+Down Backspace Delete Ctrl+Backspace Enter Tab Shift+Tab Ctrl+/ Ctrl+D Ctrl+X Ctrl+A Alt+Up Alt+Down \
        Ctrl+F F3 Shift+F3 Esc Esc Ctrl+Space Ctrl+Enter Ctrl+= Ctrl+- 'e' 'nd' '.' 'é' '\"' '}' '·'";
    let keys: Vec<_> = KEYS.split(' ').collect();
    let gestures =
        [Gesture::Down, Gesture::Up, Gesture::Move, Gesture::Scroll(1), Gesture::ScrollSideways(1)];
    for seed in 0..16 {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut roll = |sides: usize| dice.random_range(0..sides);
        let mut editor = Editor::new(&(0..roll(60)).map(|_| PIECES[roll(PIECES.len())]).collect::<String>());
        if seed % 8 == 0 {
            let speck = Rect::new(0.0, 0.0, roll(30) as f32, roll(30) as f32);
            editor.view.place(ViewAreas { window: speck, script: speck, palette: speck, scale: 1.0 });
        }
        for _ in 0..150 {
            let (before, cursor) = (editor.text.clone(), editor.view.cursor());
            match roll(8) {
                0 => editor.point(gestures[roll(5)], Spot::new(roll(500) as f32, roll(500) as f32)),
                1 => editor.paste(PIECES[roll(PIECES.len())]),
                2 => {
                    editor.view.go_to(cursor);
                    editor.paste("x");
                    assert_eq!(
                        editor.text,
                        format!("{}x{}", &before[..cursor], &before[cursor..]),
                        "seed {seed}"
                    );
                }
                3 => assert!(editor.words().iter().all(|(word, _)| harmless(word) == *word), "seed {seed}"),
                _ => editor.keys(keys[roll(keys.len())]),
            }
            let mut fresh = EditBuffer::new(&editor.text);
            fresh.move_to(editor.view.cursor(), false);
            assert!(
                fresh.cursor() == editor.view.cursor() || editor.text.starts_with('\u{feff}'),
                "seed {seed}"
            );
        }
        editor.keys("Ctrl+S");
        assert!(matches!(editor.requests.pop(), Some(ViewRequest::Save { text, .. }) if text == editor.text));
    }
}

//! `moonfall new`, `remix` and `check`.

use moonfall::host::files::Files;
use moonfall::host::script::{Setup, mod_names};
use moonfall::tools::syntax::Tree;

use crate::support::{Home, checkout, source};

/// What `check` says of a mod, without the quoted lines and the count.
fn findings(files: &[(&str, &str)]) -> Vec<String> {
    let home = Home::new();
    files.iter().for_each(|(path, text)| _ = home.write(&format!("mods/a/{path}"), text));
    let ran = home.run(&["check", "mods/a"]);
    let lines = ran.out.lines().filter(|line| !line.starts_with([' ']) && !line.starts_with("a: "));
    let found: Vec<_> = lines.map(str::to_owned).collect();
    assert_eq!(ran.code, Some(i32::from(!found.is_empty())), "{ran:?}");
    found
}

#[test]
fn a_new_mod_works_and_is_never_written_over() {
    let home = Home::new();
    assert_eq!(home.run(&["new", "star-rush"]).code, Some(0));
    assert_eq!(home.run(&["new", "fiévre", "--modifier"]).code, Some(0));
    assert_eq!(home.run(&["test", "mods"]).out, "3 passed, 0 failed\n");
    assert_eq!(home.run(&["test", "star-rush", "mods/star-rush/main.lua"]).out, "4 passed, 0 failed\n");
    assert_eq!(home.run(&["check", "star-rush", "fiévre"]).code, Some(0));
    assert!(home.run(&["list"]).out.contains("Star rush: Collect stars"));
    assert!(home.read("mods/star-rush/.editor/rules.lua").contains("function when("));

    home.write("mods/star-rush/main.lua", "mine");
    home.write("mods/lone.lua", "mine");
    for name in ["star-rush", "lone", "sprint", "guideline", "../up", "two words", ""] {
        assert_eq!(home.run(&["new", name]).code, Some(2), "{name}");
    }
    assert_eq!(home.read("mods/star-rush/main.lua"), "mine");
    assert_eq!(home.path().join("mods").read_dir().unwrap().count(), 3);
}

#[test]
fn a_remix_is_a_whole_copy_and_is_never_written_over() {
    let home = Home::new();
    for (name, path) in [
        ("sprint", "mods/sprint.lua"),
        ("bombs", "mods/bombs/sounds/boom.yaml"),
        ("guideline.hold", "scripts/guideline/hold.lua"),
        ("t-spin", "scripts/spins/t-spin.lua"),
    ] {
        assert_eq!(home.run(&["remix", name]).code, Some(0));
        assert_eq!(home.read(path), source(path));
        home.write(path, "mine");
        assert_eq!(home.run(&["remix", name]).code, Some(2));
        assert_eq!(home.read(path), "mine");
    }
    assert!(home.run(&["remix", "snkae"]).err.contains("Did you mean \"snake\"?"));
}

#[test]
fn a_remix_of_the_guideline_s_scoring_gives_the_tables_that_count() {
    let home = Home::new();
    let ran = home.run(&["remix", "scoring/guideline"]);
    let path = "scripts/guideline/scoring.lua";
    assert!(ran.out.contains("scoring.lua"), "{ran:?}");
    home.write(path, home.read(path).replace("{ 100, 300", "{ 7, 300"));
    let scenario = "name: x\nboard: ['#.........', '###....###']\nqueue: I\nsteps: hard\nexpect: { locks: [{ points: 7 }] }";
    home.write("s.yaml", scenario);
    assert_eq!(home.run(&["test", "s.yaml"]).code, Some(0));
}

#[test]
fn a_script_s_short_name_may_be_misspelt_or_shared() {
    let complaint = |name| Home::new().run(&["remix", name]).err;
    assert!(complaint("tspin").contains("Did you mean \"spins/t-spin\"?"));
    assert!(complaint("main").contains("Name one of them: classic/main, guideline/main, looks/main"));
}

#[test]
fn a_remix_under_a_new_name_takes_its_title_and_tests_along() {
    let home = Home::new();
    assert_eq!(home.run(&["remix", "snake", "--as", "worm"]).code, Some(0));
    assert!(home.read("mods/worm/main.lua").contains("title = \"Worm\""));
    assert!(!home.read("mods/worm/tests.yaml").contains("mode: snake"));
    assert_eq!(home.run(&["test", "mods/worm"]).code, Some(0));
}

#[test]
fn every_bundled_mod_is_clean() {
    let names = mod_names(&Files::default());
    let ran = Home::new().command().arg("check").args(&names).output().unwrap();
    let clean: String = names.iter().map(|name| format!("{name}: no problems found\n")).collect();
    assert_eq!(String::from_utf8_lossy(&ran.stdout), clean);
}

#[test]
fn check_finds_faults_that_need_a_clear_or_a_frame() {
    let main = "when('lines clear', function()\n print(game.scroe)\nend)";
    let found = findings(&[("main.lua", main), ("looks.lua", "look('hud', function() rcet(1, 1) end)")]);
    assert!(
        found.iter().any(|line| line.starts_with("a/looks.lua:1:") && line.contains("\"rect\"")),
        "{found:?}"
    );
    assert!(
        found.iter().any(|line| line.starts_with("a/main.lua:2:") && line.contains("\"score\"")),
        "{found:?}"
    );
}

#[test]
fn check_finds_misspelt_names_in_code_that_never_runs() {
    let main = "local level = option('levle', { default = 1 })
        local lives = option('lives', { default = 3 })
        rule('gravty', 1)
        when('line clear', function() play_sound('levelup') ask('goal line') end)
        when('game over', function() broadcast('mine') broadcast('stage ' .. lives) end)
        when('mine', print) when('stage 2', print) when('zone ends', print)
        hide('level') hide('Goal') hide('Lost in a row')";
    let found = findings(&[("main.lua", main)]);
    let hints: Vec<_> = found
        .iter()
        .map(|line| (&line[..12], line.split(['?']).next().unwrap().split("mean ").nth(1)))
        .collect();
    let expected = [
        ("a/main.lua:1", "\"level\""),
        ("a/main.lua:3", "\"gravity\""),
        ("a/main.lua:4", "\"level_up\""),
        ("a/main.lua:4", "\"lines clear\""),
        ("a/main.lua:4", "\"goal lines\""),
        ("a/main.lua:5", "\"game ends\" or \"game starts\""),
        ("a/main.lua:7", "\"Level\""),
    ];
    assert_eq!(hints, expected.map(|(place, hint)| (place, Some(hint))), "{found:#?}");
}

#[test]
fn check_finds_words_that_lua_reads_as_nil() {
    let main = "local my = variables { stars = 0, size = 1 }
        show('Stars', my, 'star')
        button('zap', { key = 'banana' }) button('jump')
        when('button pressed', function(name) if name == 'space' or name == 'zap' then my.strs = 1 end end)
        local function cheer(words, times) for _, n in ipairs { times } do say(words .. n) end end
        when('piece locks', function(lock)
          my.side = my.side or 1e3
          if lock.line == 9 then cheer(Hello, False) end
        end)";
    let expected = [
        "a/main.lua: there is no key called \"banana\".",
        "a/main.lua: the button \"jump\" has no key.",
        "a/main.lua:2: my has nothing called \"star\". Did you mean \"stars\"?",
        "a/main.lua:4: my has nothing called \"strs\". Did you mean \"stars\"?",
        "a/main.lua:4: there is no button called \"space\".",
        "a/main.lua:8: nothing in this file is called Hello. If it is text, put it in quotes.",
        "a/main.lua:8: nothing in this file is called False. Did you mean \"false\"?",
        "a/main.lua:8: lock has nothing called \"line\". Did you mean \"lines\"?",
    ];
    let found = findings(&[("main.lua", main)]);
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    assert!(found.iter().zip(expected).all(|(line, start)| line.starts_with(start)), "{found:#?}");
}

#[test]
fn the_looks_see_a_board_that_is_kept_in_variables() {
    let main = "local my = variables { kept = false }
        when('piece locks', function() my.kept = new_board { width = 4, height = 5 } my.kept:set(2, 3, 'T') end)";
    let looks = "local my = variables_of 'main'
        look('hud', function()
          local cell = my.kept and my.kept.cells[1]
          if cell then error(table.concat({ my.kept.width, my.kept.height, cell.x, cell.y, cell.kind }, ' ')) end
        end)";
    assert_eq!(findings(&[("main.lua", main), ("looks.lua", looks)]), ["a/looks.lua:4: 4 5 2 3 T"]);
}

#[test]
fn check_gives_a_child_the_right_advice() {
    let in_hat = |body: &str| format!("when('piece locks', function(lock) {body} end)");
    let stars = "local my = variables { stars = 0, lines = 0 }";
    let cases = [
        ("gravity = 0.2".to_owned(), "write rule(\"gravity\", ...)"),
        (in_hat("lock_delay = 2"), "write set_rule(\"lock delay\", ...)"),
        ("speed = 5".to_owned(), "Write rule(\"gravity\", 0.2)"),
        (in_hat("rule('gravity', 0.1)"), "use set_rule"),
        (in_hat("if game.level > 50 then forever(print) end"), "while true do"),
        (in_hat("score = 100"), "write game.score."),
        (format!("{stars} {}", in_hat("stars = stars + 1")), "write my.stars"),
        (format!("{stars} {}", in_hat("if game.level > 50 then say(lines) end")), "write my.lines"),
        (format!("{}\n{stars}", in_hat("my.stars = 1")), "my is made further down, on line 2"),
        (in_hat("if lock.piece == 't' then win() end"), "never true, because the piece is called \"T\""),
        (in_hat("if '4' == lock.lines then win() end"), "never true, because lock.lines is a number"),
        (in_hat("if game.level ~= '4' then say(1) end"), "always true, because game.level is a number"),
        (in_hat("if lock.lines == 2 or 3 then say(1) end"), "Write: or lock.lines == 3"),
        ("when('green flag clicked', print)".to_owned(), "when(\"game starts\""),
        ("when('space key pressed', print)".to_owned(), "when(\"button pressed\""),
        ("rule('speed', 5)".to_owned(), "rule(\"gravity\""),
    ];
    for (main, advice) in cases {
        let found = findings(&[("main.lua", &main)]);
        assert!(matches!(&found[..], [only] if only.contains(advice)), "{main}: {found:#?}");
    }
}

#[test]
fn check_leaves_alone_what_only_looks_like_a_childs_mistake() {
    let main = "level, gravity = 3, 0.5
        rule('gravity', gravity)
        local function declare(name) rule(name, level) end
        declare('previews')
        when('piece locks', function(lock)
          say(lock.lines == 2 or 'other', lock.piece == 'T', lock.piece == 'pentomino')
          if (lock.lines == 2 and 1 or 3) > 2 then say(1) end
        end)";
    assert_eq!(findings(&[("main.lua", main)]), [""; 0]);
}

#[test]
fn check_finds_stray_state_and_a_discarded_rule() {
    let main = "mode {}\nrule('previews', 1)\nrule('soft drop', 1)\nrequire 'guideline'\nlocal count = 0\n\
                when('piece locks', function() count = count + 1 end)";
    let found = findings(&[("main.lua", main)]);
    assert_eq!(found.len(), 2, "{found:#?}");
    assert!(found[0].starts_with("a/main.lua:2: the rule \"previews\" never counts"));
    assert!(found[1].starts_with("a/main.lua:6: count changes during play, but every reload resets it."));
}

#[test]
fn check_finds_a_rule_discarded_by_a_function_on_a_later_line() {
    for (parameters, problems) in [("", 1), ("usual", 0)] {
        let home = Home::new();
        home.write("scripts/later.lua", format!("rule(\n'previews',\nfunction({parameters}) return 2 end)"));
        home.write("mods/a.lua", "rule('previews', 1)\nrequire 'later'");
        let ran = home.run(&["check", "a"]);
        assert_eq!(
            ran.out.matches("a.lua:1: the rule \"previews\" never counts").count(),
            problems,
            "{ran:?}"
        );
        assert_eq!(ran.code, Some(problems as i32), "{ran:?}");
    }
}

#[test]
fn a_file_that_the_parser_cannot_take_gets_one_finding() {
    let cases = [
        (
            format!("local sum = 1{}", "+1".repeat(20_000)),
            "a/main.lua:2",
            "one expression chains more than 400",
        ),
        (format!("--{}", "x".repeat(1 << 20)), "a/main.lua", "it is larger than 512 KiB"),
        ("local text = '\0'".to_owned(), "a/main.lua:2", "it holds a NUL character"),
    ];
    for (code, place, why) in cases {
        let found = findings(&[("main.lua", &format!("when('line clear', print)\n{code}"))]);
        let expected = format!("{place}: this file was not checked for mistakes, because {why}");
        assert!(found.len() == 1 && found[0].starts_with(&expected), "{found:?}");
    }
}

#[test]
fn every_bundled_script_parses_without_an_error() {
    let mut folders = vec![checkout().join("mods"), checkout().join("scripts")];
    let mut parsed = 0;
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "lua") {
                let tree = Tree::parse(&std::fs::read_to_string(&path).unwrap());
                assert!(tree.is_ok_and(|tree| !tree.has_errors()), "{}", path.display());
                parsed += 1;
            }
        }
    }
    assert!(parsed > mod_names(&Files::default()).len());
}

#[test]
fn check_finds_a_game_that_differs_between_runs() {
    // Where `#` stops in a list with holes depends on when the table grew, and that on how its words hash.
    let main = "every(0.5, function()
          for size = 1, 300 do
            local list = {}
            for step = 1, 40 do
              list['word ' .. math.random(12)] = math.random(2) == 1 or nil
              list[math.random(12)] = math.random(3) > 1 or nil
            end
            game.score = game.score + #list
          end
        end)";
    let found = findings(&[("main.lua", main)]);
    assert!(found[0].starts_with("a/main.lua: the same presses gave two different games"), "{found:?}");
}

#[test]
fn check_refuses_what_is_no_mod() {
    let home = Home::new();
    home.write("notes.txt", "hello");
    for given in ["./notes.txt", "missing/mod.lua", "sprnt"] {
        assert_eq!(home.run(&["check", given]).code, Some(2), "{given}");
    }
}

#[test]
fn a_modifier_that_takes_over_a_button_lists_it_as_its_own() {
    let mut files = Files::default();
    files.overlay("mods/a.lua".into(), Some("mode {} button('jump') button('duck')".into()));
    files.overlay("mods/b.lua".into(), Some("button('jump')".into()));
    let ruleset =
        moonfall::app::load(&files, &Setup { mods: vec!["b".into()], ..Setup::of_mode("a") }).unwrap();
    let names = |index: usize| Vec::from_iter(ruleset.mods[index].buttons.iter().map(|button| &*button.name));
    assert_eq!([names(0), names(1)], [vec!["jump", "duck"], vec!["jump"]]);
}

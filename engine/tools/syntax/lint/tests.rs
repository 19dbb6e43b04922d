use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::rules::replacing_lines;
use super::state::stray_state;
use super::words::unknown_words;
use super::*;
use crate::tools::syntax::limits::{MAX_CHAIN, MAX_DEPTH};

fn parsed(source: &str) -> ParsedScript<'_> {
    ParsedScript::new("mods/a.lua", source).unwrap()
}

fn strays(source: &str) -> Vec<String> {
    let findings = stray_state(&parsed(source));
    findings.iter().map(|fault| fault.cause.split(' ').next().unwrap().to_owned()).collect()
}

fn unknown(source: &str) -> Vec<String> {
    let list = |names: &str| names.split(' ').map(str::to_owned).collect();
    let known = KnownNames {
        globals: list("when show say variables"),
        lock_fields: list("lines piece"),
        buttons: list("left hold"),
        ..KnownNames::default()
    };
    let findings = unknown_words(&known, &parsed(source));
    findings.iter().map(|fault| format!("{}: {}", fault.line().unwrap(), fault.cause)).collect()
}

fn run_every_check(source: &str) {
    mistakes(&KnownNames::default(), &parsed(source));
    unknown(source);
    replacing_lines(source);
}

#[test]
fn calls_are_found_outside_comments_and_texts() {
    let script = parsed(
        "-- when('a')\nwhen(\"b \\\" é\", f) --[==[ when 'c'\n]==] x = [[when('d')]]\n\
         my.when('e') ask [=[f]=] say('g' .. 1) say ''\n\
         local function hide() end hide 'h' local show = show show 'i'",
    );
    let calls: Vec<_> =
        script.named_calls().map(|call| format!("{} {}({})", call.line, call.function, call.name)).collect();
    assert_eq!(calls, ["2 when(b \" é)", "4 ask(f)", "4 say()", "5 show(i)"]);
}

#[test]
fn changes_during_play_are_found() {
    let source = "local count, seen, list, a, b = 0, {}, {}
        local function note(name) seen[name].times = 1 end
        when('x', function(lock) count = count + 1; count = 0; note(lock.piece) end)
        every(1, function() if true then table.insert(list, 1) end total = 2; a, b = 1, 2 end)";
    assert_eq!(strays(source), ["seen", "count", "list", "total", "a", "b"]);
}

#[test]
fn changes_are_found_in_what_a_file_returns_and_past_a_local_of_the_same_name() {
    assert_eq!(strays("local M, n = {}, 0 function M.add() n = n + 1 end return M"), ["n"]);
    assert_eq!(strays("local n = 0 when('x', function() if a then local n else n = 1 end end)"), ["n"]);
}

#[test]
fn variables_locals_and_work_at_load_are_no_stray_state() {
    let source = "local my, pieces = variables { n = 0 }, {}
        local table_of_sizes, shared = {}, nil
        local function add(name) table_of_sizes[name] = 1 end
        add('T')
        when('x', function(lock, add)
          my.n, game.score, lock.extra = 1, 2, { size = 3 }
          local sum, list = add(), {}
          for i = 1, 3 do sum = sum + i; table.insert(list, i) end
          for _, cell in ipairs(lock.cells) do cell.x = 1 end
          repeat local n; n = 1 until n == 1
        end)";
    assert_eq!(strays(source), [""; 0]);
}

#[test]
fn unknown_words_are_found_once_each() {
    let source = "local my = variables { lives = 3 }
        when('button pressed', function(name) say(ture, ture, name == 'lefft', 'hodl' ~= name) end)
        when('x', function(lock) my.livse = lock.liness + later end)
        show('Lives', my, 'lifes')
        local later = 1";
    let expected = [
        "2: nothing in this file is called ture. Did you mean \"true\"?",
        "3: later is made further down, on line 5. Move that line above this one",
        "3: my has nothing called \"livse\". Did you mean \"lives\"?",
        "3: lock has nothing called \"liness\". Did you mean \"lines\"?",
        "4: my has nothing called \"lifes\". Did you mean \"lives\"?",
        "2: there is no button called \"lefft\". Did you mean \"left\"? The choices are: left, hold.",
        "2: there is no button called \"hodl\". Did you mean \"hold\"? The choices are: left, hold.",
    ];
    assert_eq!(unknown(source), expected);
}

#[test]
fn what_a_file_introduces_is_known() {
    let source = "local my <const> = variables { lives = 3 }
        function helper(...) goto done ::done:: return total, ... end
        total, my.line = 1e3, 0x10
        when('a', function(lock) lock.line = my.line + helper() end)
        when('b', function(lock, my) say(lock.line, my.livse) end)
        when('button pressed', function(name) for _, name in say do say(name == 'T') end end)";
    assert_eq!(unknown(source), [""; 0]);
}

#[test]
fn a_rule_replaces_the_others_wherever_its_function_starts() {
    let source = "rule('a', function() end)
        rule('b',
          function(_, level) end)
        rule('c', -- function()
          function(usual) end)
        rule('d', function(...) end)
        rule('e', function(_usual) return _usual() end)
        rule('f', wrap(function() end))
        rule('g', function() end) rule('h', function(usual) end)
        rule('i', function(
          _usual) end)";
    assert_eq!(Vec::from_iter(replacing_lines(source)), [1, 2, 10]);
}

#[test]
fn the_tallest_trees_can_be_checked() {
    let depth = MAX_DEPTH / 2 - 1;
    let chain = format!("x = a{}", ".b".repeat(MAX_CHAIN));
    run_every_check(&chain);
    let nested = format!("{}{chain}{}", "when('a', function() ".repeat(depth), " end)".repeat(depth));
    run_every_check(&nested);
    assert_eq!(strays(&nested), ["x"]);
}

#[test]
fn very_many_mistakes_give_a_short_list() {
    let source: String = (0..10_000).map(|number| format!("local a{number} = b{number}\n")).collect();
    assert_eq!(unknown(&source).len(), 200);
}

const FRAGMENTS: &str = "when( rule( show( variables 'button\\x20pressed' function local my lock . : , = == ( ) { } \
                         [ ] [[ ]] ' é end do if then else for in repeat until return table.insert( ... :: < - \n";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn broken_files_are_checked_or_refused(
        words in prop::collection::vec(prop::sample::select(Vec::from_iter(FRAGMENTS.split(' '))), 0..40)
    ) {
        let source = words.join(" ");
        match ParsedScript::new("mods/a.lua", &source) {
            Ok(_) => run_every_check(&source),
            Err(fault) => prop_assert!(fault.cause.ends_with("could not read all of it"), "{fault}"),
        }
    }
}

//! The replaced library functions must behave as Lua's own do.

use std::cell::RefCell;
use std::rc::Rc;

use mlua::{Function, Lua, LuaString};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Allowance, Sandbox, WorkLimit};
use crate::host::game::Dice;
use crate::host::script::{DIALECT, EngineVersion, ScriptFile};

/// Answers with what `body` returns or raises, as text.
fn script(body: &str) -> String {
    format!(
        "local function spell(...)
           local values = table.pack(...)
           for i = 1, values.n do
             local value = values[i]
             local kind = type(value)
             local has_address = kind == 'table' or kind == 'function' or kind == 'thread'
             values[i] = has_address and kind or value ~= value and 'nan' or tostring(value)
           end
           return table.concat(values, '|')
         end
         return spell(pcall(function() {body} end))"
    )
}

/// Runs code both in the sandbox and in plain Lua.
struct Comparison {
    sandbox: Sandbox,
    plain: Lua,
}

impl Comparison {
    fn new() -> Self {
        let allowance = Allowance::new(DIALECT.work_limit, EngineVersion::CURRENT);
        Self { sandbox: Sandbox::new(&allowance).unwrap(), plain: Lua::new() }
    }

    fn in_sandbox(&self, body: &str) -> String {
        let dice = Rc::new(RefCell::new(Dice::new(1)));
        let random = self.sandbox.random(move || Ok(dice.clone())).unwrap();
        let globals = self.sandbox.globals(&self.sandbox.lua.create_table().unwrap(), random).unwrap();
        self.sandbox.meter.refill();
        let function = self.sandbox.compile(&ScriptFile::Console, &script(body), globals).unwrap();
        function.call::<LuaString>(()).expect(body).to_string_lossy()
    }

    fn in_plain_lua(&self, body: &str) -> String {
        let name = format!("@{}", ScriptFile::Console.chunk_name());
        self.plain.load(script(body)).set_name(name).eval::<LuaString>().unwrap().to_string_lossy()
    }

    fn agree(&self, body: &str) {
        assert_eq!(self.in_sandbox(body), self.in_plain_lua(body), "{body}");
    }
}

/// Values of each type, and text and floats that can stand for a whole number.
const ARGUMENTS: &[&str] = &["nil", "true", "0", "2", "-1", "2.0", "'2'", "'a%d'", "{ 3, 1, 2 }", "type"];

/// The functions that the sandbox replaces, as the start of a call and how many arguments to add to it.
const CALLS: &[(&str, usize)] = &[
    ("getmetatable(", 1),
    ("setmetatable(", 2),
    ("pcall(", 2),
    ("xpcall(", 2),
    ("coroutine.create(", 1),
    ("coroutine.wrap(", 1),
    ("coroutine.resume(", 1),
    ("coroutine.status(", 1),
    ("coroutine.close(", 1),
    ("math.max(", 3),
    ("string.char(", 3),
    ("math.sin(", 1),
    ("math.acos(", 1),
    ("math.log(", 2),
    ("math.atan(0, ", 1),
    ("string.rep(", 3),
    ("('ab'):rep(", 2),
    ("string.find(", 3),
    ("string.match(", 3),
    ("string.gmatch(", 3),
    ("string.gsub(", 3),
    ("('a2a2'):gsub('%d', ", 2),
    ("('%d %5.1f'):format(", 2),
    ("string.format('%q %%%c', ", 2),
    ("table.insert(", 3),
    ("table.remove(", 2),
    ("table.concat(", 3),
    ("table.move({ 1, 2 }, ", 3),
    ("table.sort(", 2),
];

#[test]
fn functions_take_and_refuse_arguments_as_in_lua() {
    let comparison = Comparison::new();
    for &(start, count) in CALLS {
        let mut lists = vec![Vec::new()];
        for _ in 0..count {
            let longer = |list: &Vec<&'static str>| -> Vec<_> {
                ARGUMENTS.iter().map(|argument| [list.as_slice(), &[*argument]].concat()).collect()
            };
            lists = lists.iter().flat_map(longer).collect();
        }
        for list in lists {
            // A tail call would leave no line to report.
            comparison.agree(&format!("return select(1, {start}{}))", list.join(", ")));
        }
    }
}

#[test]
fn operators_follow_metamethods_that_are_added_later() {
    let comparison = Comparison::new();
    let events = "add sub mul div mod pow idiv band bor bxor shl shr concat eq lt le unm bnot len call index";
    let operators = "+ - * / % ^ // & | ~ << >> .. == < <= > >=";
    let binary = operators.split(' ').flat_map(|operator| {
        [("new()", "new()"), ("new()", "1"), ("1", "new()"), ("{}", "new()")]
            .map(|(left, right)| format!("{left} {operator} {right}"))
    });
    let others = ["-new()", "~new()", "#new()", "new()(1, 2)", "new().x"].map(String::from);
    for expression in binary.chain(others) {
        for added in ["", "lt", events] {
            comparison.agree(&format!(
                "local meta = {{ __name = 'Thing' }}
                 local one, two = setmetatable({{}}, meta), setmetatable({{}}, meta)
                 for event in ('{added}'):gmatch('%a+') do
                   meta['__' .. event] = function(a, b) return event .. type(a) .. type(b) end
                 end
                 local function new() one, two = two, one return one end
                 return select(1, {expression})"
            ));
        }
    }
}

#[test]
fn while_there_is_a_huge_text_every_coroutine_is_checked_at_each_instruction() {
    let Comparison { sandbox, .. } = Comparison::new();
    let source = "local count = coroutine.wrap(function() for n = 1, 1000 do rounds = n end end)
                  return count, function() text = ('x'):rep(1000):rep(4e4) end";
    let (count, make_text): (Function, Function) = sandbox.host_chunk(source).unwrap().call(()).unwrap();
    make_text.call::<()>(()).unwrap();
    sandbox.meter.refill_to(WorkLimit { instructions: 20, ..DIALECT.work_limit });
    assert!(count.call::<()>(()).is_err());
    // A round takes two instructions. At the usual period there would be about sixty.
    assert!((1..10).contains(&sandbox.lua.globals().get::<i64>("rounds").unwrap()));
}

#[test]
fn a_state_that_is_dropped_gives_its_memory_back() {
    let allowance = Allowance::new(DIALECT.work_limit, EngineVersion::CURRENT);
    let sandbox = Sandbox::new(&allowance).unwrap();
    sandbox.host_chunk("text = ('x'):rep(1e6)").unwrap().call::<()>(()).unwrap();
    assert!(!allowance.memory.has_room_for((256 << 20) - 1_000_000));
    drop(sandbox);
    assert!(allowance.memory.has_room_for(256 << 20));
}

fn pattern() -> impl Strategy<Value = String> {
    let class =
        prop::sample::select(vec!["a", "b", ".", "%a", "%d", "%S", "[ab]", "[^a]", "[a-c1]", "[]a]", "%("]);
    let item = (class, prop::sample::select(vec!["", "", "*", "+", "-", "?"]))
        .prop_map(|(class, repeat)| format!("{class}{repeat}"));
    let special = prop::sample::select(vec!["()", "%b()", "%f[%w]", "(.)%1"]).prop_map(String::from);
    let part = prop_oneof![4 => item.clone(), 2 => item.prop_map(|item| format!("({item})")), 1 => special];
    ("\\^?", prop::collection::vec(part, 0..4), "\\$?")
        .prop_map(|(start, parts, end)| start + &parts.concat() + &end)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn patterns_match_as_in_lua(text in "[ab1 ()]{0,8}", pattern in pattern(), start in -10..10) {
        let comparison = Comparison::new();
        let (text, pattern) = (format!("('{text}')"), format!("'{pattern}'"));
        comparison.agree(&format!("return {text}:find({pattern}, {start})"));
        comparison.agree(&format!("return {text}:find({pattern}, {start}, true)"));
        comparison.agree(&format!("return {text}:match({pattern}, {start})"));
        comparison.agree(&format!("return {text}:gsub({pattern}, '<%1%0%%>')"));
        comparison.agree(&format!("return {text}:gsub({pattern}, {{ a = 'A', b = false }}, 2)"));
        comparison.agree(&format!("local all = '' for a, b in {text}:gmatch({pattern}) do all = all .. a .. (b or '') .. ',' end return all"));
    }

    #[test]
    fn malformed_patterns_fail_as_in_lua(text in "[ab()%]{0,5}", pattern in "[ab1fz()%^$*?\\[\\]]{0,6}") {
        let comparison = Comparison::new();
        for function in ["find", "match"] {
            comparison.agree(&format!("return pcall(string.{function}, '{text}', '{pattern}')"));
        }
        comparison.agree(&format!("return select(1, ('{text}'):gsub('(a)', '{pattern}'))"));
    }

    #[test]
    fn next_and_pairs_agree_while_fields_are_cleared(
        numbers in prop::collection::btree_set(-30..30_i32, 0..30),
        words in prop::collection::btree_set("[a-d]{1,3}", 0..30),
    ) {
        let numbers = numbers.iter().map(|number| (number.to_string(), number.to_string()));
        let words = words.iter().map(|word| (format!("'{word}'"), word.clone()));
        let (literals, expected): (Vec<_>, String) = numbers.chain(words).map(|(literal, key)| (literal, key + " ")).unzip();
        let fields: String = literals.iter().rev().map(|literal| format!("[{literal}] = 1,")).collect();
        let comparison = Comparison::new();
        for iterator in ["pairs(t)", "next, t"] {
            let body = format!(
                "local t, seen = {{{fields}}}, ''
                 for key in {iterator} do seen = seen .. key .. ' ' t[key] = nil end
                 return seen, next(t)"
            );
            prop_assert_eq!(comparison.in_sandbox(&body), format!("true|{expected}|nil"));
        }
    }

    #[test]
    fn lists_change_as_in_lua(list in prop::collection::vec(0..9, 0..6), a in -1..8, b in -1..8, c in 1..8) {
        let comparison = Comparison::new();
        let items: String = list.iter().map(|item| format!("{item},")).collect();
        for call in ["insert(t, a, b)", "insert(t, a)", "remove(t, a)", "remove(t)", "sort(t)", "move(t, a, b, c) and 0"] {
            comparison.agree(&format!("local t, a, b, c = {{{items}}}, {a}, {b}, {c} return table.{call}, table.unpack(t, 1, 16)"));
        }
    }
}

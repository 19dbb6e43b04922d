//! The replaced library functions must behave as Lua's own do.

use mlua::Lua;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Sandbox;

/// Answers with what `body` returns, or `error`, as text.
fn script(body: &str) -> String {
    format!(
        "local function spell(ok, ...)
           local values = table.pack(...)
           for i = 1, values.n do values[i] = tostring(values[i]) end
           return ok and table.concat(values, '|') or 'error'
         end
         return spell(pcall(function() {body} end))"
    )
}

fn agree(sandbox: &Sandbox, body: &str) {
    let globals = sandbox.globals(&sandbox.lua.create_table().unwrap(), sandbox.pairs.clone()).unwrap();
    sandbox.meter.refill();
    let ours: String =
        sandbox.compile(&super::ScriptFile::Console, &script(body), globals).unwrap().call(()).unwrap();
    assert_eq!(ours, Lua::new().load(script(body)).eval::<String>().unwrap(), "{body}");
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
        let sandbox = Sandbox::new(1_000_000).unwrap();
        let (text, pattern) = (format!("('{text}')"), format!("'{pattern}'"));
        agree(&sandbox, &format!("return {text}:find({pattern}, {start})"));
        agree(&sandbox, &format!("return {text}:find({pattern}, {start}, true)"));
        agree(&sandbox, &format!("return {text}:match({pattern}, {start})"));
        agree(&sandbox, &format!("return {text}:gsub({pattern}, '<%1%0%%>')"));
        agree(&sandbox, &format!("return {text}:gsub({pattern}, {{ a = 'A', b = false }}, 2)"));
        agree(&sandbox, &format!("local all = '' for a, b in {text}:gmatch({pattern}) do all = all .. a .. (b or '') .. ',' end return all"));
    }

    #[test]
    fn lists_change_as_in_lua(list in prop::collection::vec(0..9, 0..6), a in -1..8, b in -1..8, c in 1..8) {
        let sandbox = Sandbox::new(1_000_000).unwrap();
        let items: String = list.iter().map(|item| format!("{item},")).collect();
        for call in ["insert(t, a, b)", "insert(t, a)", "remove(t, a)", "remove(t)", "sort(t)", "move(t, a, b, c) and 0"] {
            agree(&sandbox, &format!("local t, a, b, c = {{{items}}}, {a}, {b}, {c} return table.{call}, table.unpack(t, 1, 16)"));
        }
    }
}

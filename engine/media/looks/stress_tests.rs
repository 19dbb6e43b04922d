//! No function that the looks can call outlasts their limits.

use std::sync::Arc;

use super::drawing_list::DrawingList;
use super::source::LooksSource;
use super::{API, LooksState, Settings, state};
use crate::host::script::api;
use crate::host::script::runtime::{self, Activity, Host};
use crate::host::script::sandbox::GLOBALS;
use crate::host::script::sandbox::stress::{LargeValues, StressTest, TABLES, TEXTS};
use crate::media::scene::Rect;

fn try_every_function(values: &LargeValues) {
    let state =
        LooksState::new(LooksSource::default(), Settings::new(), Arc::default(), &state::new_allowance());
    state.load(&[]).unwrap();
    let test = StressTest::new(state.runtime(), values);
    let in_frame = |source: &str| {
        let list = DrawingList::for_board(Rect::new(1.0, 1.0, 10.0, 20.0));
        let draw = || state.record(list, || state.call(&test.compile(source), ()));
        state.runtime().during(Activity::Handler, draw).map(drop)
    };
    let at_top_level = |source: &str| runtime::run_file(&*state, "mods/probe/looks.lua", source).map(drop);
    let declares = |name: &str| api::declaration_names(API).any(|declaration| declaration == name);

    let names = test.function_names();
    assert!(api::function_names(API).all(|name| names.contains(&name.to_owned())));
    test.try_statements(in_frame);
    // Lua's library is the same in every sandbox, and the rules' tests go through it.
    let is_from_lua = |name: &str| name.split('.').next().is_some_and(|global| GLOBALS.contains(&global));
    for name in names.iter().filter(|name| !is_from_lua(name)) {
        if declares(name) {
            test.try_calls(name, at_top_level);
        } else {
            test.try_calls(name, in_frame);
        }
    }
}

#[test]
fn every_function_is_stopped_on_the_longest_texts() {
    try_every_function(&TEXTS);
}

#[test]
fn every_function_is_stopped_on_the_largest_tables() {
    try_every_function(&TABLES);
}

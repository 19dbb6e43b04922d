//! Every scenario in the checkout, through `moonfall test`.

use crate::support::{Home, checkout};

fn all_pass(folder: &str) {
    let ran = Home::new().run(&["test", checkout().join(folder).to_str().unwrap()]);
    assert_eq!(ran.code, Some(0), "{}{}", ran.out, ran.err);
}

#[test]
fn the_scenario_files_pass() {
    all_pass("tests/scenarios");
}

#[test]
fn the_bundled_mods_pass_their_own_tests() {
    all_pass("mods");
}

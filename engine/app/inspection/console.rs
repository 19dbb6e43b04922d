//! What `my` means in the console.

use crate::host::play::Seat;
use crate::host::script::ScriptFile;
use crate::tools::syntax::blocks::{name_in_console, quoted};
use crate::tools::syntax::with_global_replaced;

/// Spells `my` out, so that the line needs nothing but itself in the record. It means the variables of
/// the file in view, or else those of the last mod that has some.
pub fn with_my_variables(line: &str, in_view: Option<&str>, seat: &Seat) -> String {
    let ruleset = seat.ruleset();
    let in_mods = ruleset.files.iter().rev().filter(|path| ScriptFile::at(path).mod_name().is_some());
    let mut paths = in_view.into_iter().chain(in_mods.map(String::as_str));
    let owner = paths.find(|path| seat.variables_of(path).is_some());
    match owner.and_then(name_in_console) {
        Some(name) => with_global_replaced(line, "my", &format!("variables_of({})", quoted(name))),
        None => line.to_owned(),
    }
}

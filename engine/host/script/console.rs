//! A line of Lua, run against the game in progress.

use std::rc::Rc;

use super::ruleset::Handler;
use super::runtime::{Host, script_paths};
use super::{Block, Fault, Place, ScriptFile, Scripts};

/// The console's stream of random numbers goes by this name.
const DICE_NAME: &str = "console";

/// Makes a line into a handler. An expression becomes one that prints its value.
pub fn compile(scripts: &Scripts, line: &str) -> Result<Rc<Handler>, Fault> {
    let (runtime, file) = (scripts.runtime(), ScriptFile::Console);
    let globals = runtime.sandbox.globals(&runtime.api, scripts.random(DICE_NAME)?)?;
    let variables = Rc::downgrade(&scripts.variables);
    let variables_of = scripts.lua().create_function(move |_, name: String| {
        let paths = [script_paths("mods", &name), script_paths("scripts", &name.replace('.', "/"))];
        let mut paths = paths.into_iter().flatten();
        Ok(variables.upgrade().and_then(|variables| paths.find_map(|path| variables.store(&path))))
    })?;
    globals.raw_set("variables_of", variables_of)?;

    let printing = format!("(function(...) if ... ~= nil then print(...) end end)({line}\n)");
    let as_expression = runtime.sandbox.compile(&file, &printing, globals.clone());
    let function = as_expression.or_else(|_| runtime.sandbox.compile(&file, line, globals))?;
    let block = Block::in_play(Place { file, line: Some(1) }, Some(line.into()));
    Ok(Handler::new(scripts.lua(), block, function, None)?)
}

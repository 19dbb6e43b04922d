//! A line of Lua, run against the game in progress.

use std::cell::Cell;

use mlua::MultiValue;

use super::load::script_paths;
use super::{Block, Fault, Place, Scripts};

const NAME: &str = "console";

impl Scripts {
    /// Runs a line of Lua as a handler. An expression's value is printed.
    pub fn run_line(&self, line: &str) -> Result<(), Fault> {
        let globals = self.globals(NAME)?;
        let this = self.this.clone();
        let variables_of = self.lua().create_function(move |_, name: String| {
            let paths = [script_paths("mods", &name), script_paths("scripts", &name.replace('.', "/"))];
            let mut paths = paths.into_iter().flatten();
            Ok(this.upgrade().and_then(|scripts| paths.find_map(|path| scripts.variables.store(&path))))
        })?;
        globals.raw_set("variables_of", variables_of)?;
        let printing = format!("(function(...) if ... ~= nil then print(...) end end)({line}\n)");
        let as_expression = self.sandbox.compile(NAME, &printing, globals.clone());
        let function = as_expression.or_else(|_| self.sandbox.compile(NAME, line, globals))?;
        let place = Place { file: NAME.into(), line: Some(1) };
        let block =
            Block { owner: NAME.into(), place, text: Some(line.into()), number: 0, usage: Cell::default() };
        self.start(&[block.running(self.lua(), function, None)?], &MultiValue::new(), None).map(drop)
    }
}

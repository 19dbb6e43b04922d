//! Asks real Lua whether a text compiles. The parser accepts some things that Lua does not.

use crate::host::script::sandbox::{Allowance, Sandbox};
use crate::host::script::{DIALECT, EngineVersion, Fault, ScriptFile};

thread_local! {
    static SANDBOX: Result<Sandbox, Fault> =
        Sandbox::new(&Allowance::new(DIALECT.work_limit, EngineVersion::CURRENT)).map_err(Fault::from);
}

pub fn compile(text: &str) -> Result<(), Fault> {
    SANDBOX.with(|sandbox| {
        let sandbox = sandbox.as_ref().map_err(Fault::clone)?;
        let source = text.trim_start_matches('\u{feff}');
        sandbox.compile(&ScriptFile::at("scripts/blocks.lua"), source, sandbox.lua.create_table()?).map(drop)
    })
}

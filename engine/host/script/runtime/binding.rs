//! Turns the declared functions of an API into Lua functions.

use std::cell::RefMut;
use std::rc::Weak;

use mlua::Lua;

use super::{Modules, Runtime};
use crate::host::script::api::Section;
use crate::host::script::{Args, Fault};

/// The state that an API's functions work on: a seat's scripts, or a board's looks.
pub trait Host: 'static {
    fn runtime(&self) -> &Runtime;

    /// The files of the load under way.
    fn modules(&self) -> Result<RefMut<'_, Modules>, Fault>;

    /// The folder that `require` looks in first, for the script that is running.
    fn own_folder(&self) -> Option<String>;

    /// The `math.random` of the file at `path`.
    fn random(&self, path: &str) -> mlua::Result<mlua::Function>;
}

/// Adds the functions to the runtime's globals. Lua holds `host` weakly, since the host owns Lua.
pub fn bind_all<H: Host>(
    runtime: &Runtime,
    host: &Weak<H>,
    sections: &'static [Section<H>],
) -> mlua::Result<()> {
    for function in sections.iter().flat_map(|section| section.functions) {
        let (host, name) = (host.clone(), function.signature.name());
        let call = move |lua: &Lua, values| {
            enter(lua, &host, |host| {
                host.runtime().permit(function.scope, name)?;
                Args::new(function.signature, values)
                    .pass_to(host.runtime(), |args| (function.run)(host, args))
            })
        };
        runtime.api.set(name, runtime.lua().create_function(call)?)?;
    }
    Ok(())
}

/// Runs the host's side of a call, and places any fault at the script's line.
pub fn enter<H: Host, T>(
    lua: &Lua,
    host: &Weak<H>,
    run: impl FnOnce(&H) -> Result<T, Fault>,
) -> mlua::Result<T> {
    let host = host.upgrade().ok_or_else(|| mlua::Error::runtime("the game has been closed"))?;
    let runtime = host.runtime();
    let result = runtime.charge(runtime.dialect.call_cost).and_then(|()| run(&host));
    result.map_err(|fault| fault.or_here(lua).into())
}

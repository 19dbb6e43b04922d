//! Lua's own functions that read every one of any number of arguments.
//!
//! Nothing can stop such a call, and a script can pass the same long text 100,000 times. So its texts are
//! paid for first. Rules call `math.max` all the time, which is why this is not written in Lua.

use std::ffi::c_int;

use mlua::{Function, Lua, Table, ffi};

const FUNCTIONS: [(&str, &str); 4] = [("math", "max"), ("math", "min"), ("string", "char"), ("utf8", "char")];
/// With no more arguments than this, a call is no heavier than an operator.
const FEW_ARGUMENTS: c_int = 2;
const FREE_LETTERS: usize = 1000;

/// Has each of those functions call `charge` with an instruction for every letter that it is passed.
pub fn install(lua: &Lua, charge: &Function) -> mlua::Result<()> {
    for (library, name) in FUNCTIONS {
        let library: Table = lua.globals().get(library)?;
        let upvalues = (library.get::<Function>(name)?, charge);
        // SAFETY: The two upvalues are on the stack, and the closure takes their place.
        let charged: Function =
            unsafe { lua.exec_raw(upvalues, |state| ffi::lua_pushcclosure(state, call, 2)) }?;
        library.set(name, charged)?;
    }
    Ok(())
}

/// The original runs in this very frame, so its errors are worded and placed as ever.
unsafe extern "C-unwind" fn call(state: *mut ffi::lua_State) -> c_int {
    // SAFETY: Lua calls this with the upvalues of `install` and with room for 20 more values. The originals
    // have no upvalues of their own, and nothing here needs dropping if an error is raised.
    unsafe {
        let count = ffi::lua_gettop(state);
        if count > FEW_ARGUMENTS {
            let texts = (1..=count).filter(|index| ffi::lua_type(state, *index) == ffi::LUA_TSTRING);
            let letters = texts.map(|index| ffi::lua_rawlen(state, index)).fold(0, usize::saturating_add);
            if letters > FREE_LETTERS {
                ffi::lua_pushvalue(state, ffi::lua_upvalueindex(2));
                ffi::lua_pushnumber(state, letters as f64);
                ffi::lua_call(state, 1, 0);
            }
        }
        ffi::lua_tocfunction(state, ffi::lua_upvalueindex(1)).map_or(0, |original| original(state))
    }
}

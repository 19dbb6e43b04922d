//! A Lua state that is safe for a stranger's script and gives the same results in every run.

mod meter;
mod pattern;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use mlua::chunk::ChunkMode;
use mlua::state::GcMode;
use mlua::{Function, HookTriggers, Lua, LuaOptions, LuaString, StdLib, Table, Value, VmState};

use super::{Fault, Place, ScriptFile, convert};
use crate::host::game::Dice;
pub use meter::Meter;

const MEMORY_LIMIT: usize = 256 << 20;
pub const OUT_OF_MEMORY: &str =
    "the scripts went over the memory limit of 256 MiB. Is a table or a text growing without end?";
/// Names the host's own Lua in messages.
pub const HOST_CHUNK: &str = "moonfall";

/// What a script gets of Lua's standard library.
pub const GLOBALS: &[&str] = &[
    "assert",
    "coroutine",
    "error",
    "getmetatable",
    "ipairs",
    "math",
    "next",
    "pairs",
    "pcall",
    "rawequal",
    "rawget",
    "rawlen",
    "rawset",
    "select",
    "setmetatable",
    "string",
    "table",
    "tonumber",
    "tostring",
    "type",
    "utf8",
    "xpcall",
];

pub struct Sandbox {
    pub lua: Lua,
    pub meter: Rc<Meter>,
    /// The scripts' own `pairs`, which has a fixed order.
    pub pairs: Function,
    new_globals: Function,
    tostring: Function,
}

impl Sandbox {
    /// `work_limit` is what [`Meter::refill`] allows, in Lua instructions.
    pub fn new(work_limit: u64) -> mlua::Result<Self> {
        let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::default())?;
        let meter = Rc::new(Meter::new(work_limit));
        let host = host_functions(&lua, &meter)?;
        let library: Table = host_chunk(&lua, include_str!("library.lua"))?.call((&host, GLOBALS))?;
        host_chunk(&lua, include_str!("text.lua"))?.call::<()>((&host, &library))?;
        host_chunk(&lua, include_str!("tables.lua"))?.call::<()>(&host)?;

        let hooked = meter.clone();
        lua.set_global_hook(HookTriggers::new().every_nth_instruction(meter::HOOK_PERIOD), move |lua, _| {
            hooked.tick().map_err(|fault| hooked.halt_here(lua, fault))?;
            Ok(VmState::Continue)
        })?;
        lua.set_memory_limit(MEMORY_LIMIT)?;
        // Nearly every table that a game makes is dead by the next piece.
        lua.gc_set_mode(GcMode::Generational(Default::default()));
        let (pairs, tostring) = (library.get("pairs")?, library.get("tostring")?);
        Ok(Self { lua, meter, pairs, new_globals: library.get("new_globals")?, tostring })
    }

    /// Globals for one file: its own copies of the libraries, all that `api` holds, and `random` as `math.random`.
    pub fn globals(&self, api: &Table, random: Function) -> mlua::Result<Table> {
        self.new_globals.call((api, random))
    }

    /// A `math.random` on seeded dice. `dice` may refuse.
    pub fn random(
        &self,
        dice: impl Fn() -> Result<Rc<RefCell<Dice>>, Fault> + 'static,
    ) -> mlua::Result<Function> {
        self.lua.create_function(move |lua, (first, second): (Value, Value)| {
            let rolled = dice().and_then(|dice| roll(&mut dice.borrow_mut(), &first, &second));
            rolled.map_err(|fault| fault.or_here(lua).into())
        })
    }

    /// Compiles a script without running it. Bytecode is refused.
    pub fn compile(&self, file: &ScriptFile, source: &str, globals: Table) -> Result<Function, Fault> {
        let chunk =
            self.lua.load(source).set_name(format!("@{}", file.chunk_name())).set_mode(ChunkMode::Text);
        // The message of a syntax error is about this file, even where Lua has cut its name short.
        let name_in_full = |fault: Fault| fault.clone().at(&Place { file: file.clone(), line: fault.line() });
        chunk.set_environment(globals).into_function().map_err(|error| name_in_full(error.into()))
    }

    /// Builds or reads a few small values with the memory limit off, which spares a protected call for
    /// each one. The limit is checked afterwards. `work` must run no script.
    pub fn briefly_uncapped<T>(&self, work: impl FnOnce() -> mlua::Result<T>) -> mlua::Result<T> {
        self.lua.set_memory_limit(0)?;
        let result = work();
        self.lua.set_memory_limit(MEMORY_LIMIT)?;
        let is_over = || self.lua.used_memory() > MEMORY_LIMIT;
        if is_over() && self.lua.gc_collect().map(|()| is_over())? {
            return Err(mlua::Error::MemoryError(OUT_OF_MEMORY.into()));
        }
        result
    }

    /// Compiles Lua that is part of the host. It sees the real globals, and no fault is placed in it.
    pub fn host_chunk(&self, source: &str) -> mlua::Result<Function> {
        host_chunk(&self.lua, source)
    }

    /// A value as the scripts' own `tostring` gives it, cut to `limit` bytes.
    pub fn text(&self, value: &Value, limit: usize) -> mlua::Result<String> {
        let text: LuaString =
            if let Value::String(text) = value { text.clone() } else { self.tostring.call(value)? };
        let bytes = text.as_bytes();
        Ok(String::from_utf8_lossy(&bytes[..bytes.len().min(limit)]).into_owned())
    }
}

fn host_chunk(lua: &Lua, source: &str) -> mlua::Result<Function> {
    lua.load(source).set_name(format!("={HOST_CHUNK}")).into_function()
}

/// What the library's Lua needs from Rust.
fn host_functions(lua: &Lua, meter: &Rc<Meter>) -> mlua::Result<Table> {
    let host = lua.create_table()?;
    let shared = meter.clone();
    let charge =
        move |lua: &Lua, work: f64| shared.charge(work as u64).map_err(|fault| shared.halt_here(lua, fault));
    host.set("charge", lua.create_function(charge)?)?;
    let shared = meter.clone();
    host.set("caught", lua.create_function(move |lua, error| caught(lua, &shared, error))?)?;
    let shared = meter.clone();
    host.set("find", lua.create_function(move |lua, arguments| pattern::find(lua, &shared, arguments))?)?;

    // The platform's own maths library may differ in the last bit, which would break records.
    let math: Table = lua.globals().get("math")?;
    let unary = [
        ("sin", libm::sin as fn(f64) -> f64),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in unary {
        math.set(name, lua.create_function(move |_, x| Ok(function(x)))?)?;
    }
    math.set("pow", lua.create_function(|_, (x, y)| Ok(libm::pow(x, y)))?)?;
    math.set(
        "atan",
        lua.create_function(|_, (y, x): (f64, Option<f64>)| Ok(libm::atan2(y, x.unwrap_or(1.0))))?,
    )?;
    let log = |_: &Lua, (x, base): (f64, Option<f64>)| {
        Ok(match base {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    };
    math.set("log", lua.create_function(log)?)?;
    Ok(host)
}

/// Passes on an error that `pcall` caught, unless it is one that no script may swallow.
fn caught(lua: &Lua, meter: &Meter, error: Value) -> mlua::Result<Value> {
    const COST: u64 = 1000;
    meter.charge(COST).map_err(|fault| meter.halt_here(lua, fault))?;
    let fault = match &error {
        Value::Error(error) => Fault::from((**error).clone()),
        Value::String(message) if *message == "not enough memory" => Fault::new(OUT_OF_MEMORY),
        _ => return Ok(error),
    };
    if fault.cause == OUT_OF_MEMORY {
        return Err(meter.halt_here(lua, fault));
    }
    lua.create_string(fault.to_string()).map(Value::String)
}

fn roll(dice: &mut Dice, first: &Value, second: &Value) -> Result<Value, Fault> {
    let whole = |value| {
        convert::whole(value).ok_or_else(|| {
            format!("math.random needs whole numbers, but it got {}", convert::describe(value))
        })
    };
    let (least, most) = match (first, second) {
        (Value::Nil, Value::Nil) => return Ok(Value::Number(dice.fraction())),
        (Value::Integer(0), Value::Nil) => return Ok(Value::Integer(dice.bits() as i64)),
        (most, Value::Nil) => (1, whole(most)?),
        (least, most) => (whole(least)?, whole(most)?),
    };
    if least > most {
        return Err(format!("math.random has no numbers to pick from between {least} and {most}").into());
    }
    Ok(Value::Integer(least.wrapping_add_unsigned(dice.up_to(most.abs_diff(least)))))
}

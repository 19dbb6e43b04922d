//! The functions of `math` that must give the same result in every run and on every machine.

use mlua::{Lua, MultiValue, Table, Value};

use super::errors::CallSite;
use crate::host::game::Dice;
use crate::host::script::convert;

/// Replaces the functions that call the platform's maths library, whose last bit may differ.
pub fn install(lua: &Lua) -> mlua::Result<()> {
    let math: Table = lua.globals().get("math")?;
    let define = |name: &'static str, compute: fn(&MathCall) -> mlua::Result<f64>| {
        let function = move |lua: &Lua, values: MultiValue| compute(&MathCall { lua, name, values });
        math.set(name, lua.create_function(function)?)
    };
    define("sin", |call| call.number(1).map(libm::sin))?;
    define("cos", |call| call.number(1).map(libm::cos))?;
    define("tan", |call| call.number(1).map(libm::tan))?;
    define("asin", |call| call.number(1).map(libm::asin))?;
    define("acos", |call| call.number(1).map(libm::acos))?;
    define("exp", |call| call.number(1).map(libm::exp))?;
    define("pow", |call| Ok(libm::pow(call.number(1)?, call.number(2)?)))?;
    define("atan", |call| Ok(libm::atan2(call.number(1)?, call.optional_number(2)?.unwrap_or(1.0))))?;
    define("log", |call| Ok(log(call.number(1)?, call.optional_number(2)?)))
}

fn log(x: f64, base: Option<f64>) -> f64 {
    match base {
        None => libm::log(x),
        Some(2.0) => libm::log2(x),
        Some(10.0) => libm::log10(x),
        Some(base) => libm::log(x) / libm::log(base),
    }
}

/// `math.random`, on seeded dice.
pub fn random(lua: &Lua, dice: &mut Dice, values: MultiValue) -> mlua::Result<Value> {
    let call = MathCall { lua, name: "random", values };
    let (least, most) = match (call.has(1), call.has(2)) {
        (false, false) => return Ok(Value::Number(dice.fraction())),
        (true, false) => match call.integer(1)? {
            0 => return Ok(Value::Integer(dice.bits() as i64)),
            most => (1, most),
        },
        (_, true) => (call.integer(1)?, call.integer(2)?),
    };
    if least > most {
        return Err(call.bad_argument(1, "interval is empty"));
    }
    Ok(Value::Integer(least.wrapping_add_unsigned(dice.up_to(most.abs_diff(least)))))
}

/// A call of a function of `math`. It reads arguments as Lua does, counting from 1.
struct MathCall<'a> {
    lua: &'a Lua,
    name: &'static str,
    values: MultiValue,
}

impl MathCall<'_> {
    fn has(&self, position: usize) -> bool {
        self.values.get(position - 1).is_some_and(|value| !value.is_nil())
    }

    fn number(&self, position: usize) -> mlua::Result<f64> {
        let wrong = |kind: &str| self.bad_argument(position, &format!("number expected, got {kind}"));
        let value = self.values.get(position - 1).ok_or_else(|| wrong("no value"))?;
        self.lua.coerce_number(value.clone())?.ok_or_else(|| wrong(value.type_name()))
    }

    fn optional_number(&self, position: usize) -> mlua::Result<Option<f64>> {
        self.has(position).then(|| self.number(position)).transpose()
    }

    fn integer(&self, position: usize) -> mlua::Result<i64> {
        let value = self.values.get(position - 1).unwrap_or(&Value::Nil);
        if let Some(whole) = convert::whole(value) {
            return Ok(whole);
        }
        self.number(position)?;
        let whole = self.lua.coerce_integer(value.clone())?;
        whole.ok_or_else(|| self.bad_argument(position, "number has no integer representation"))
    }

    fn bad_argument(&self, position: usize, problem: &str) -> mlua::Error {
        CallSite::find(self.lua).bad_argument(&format!("math.{}", self.name), position, problem)
    }
}

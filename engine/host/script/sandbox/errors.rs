//! The errors that the library raises, and those that a script may catch.

use std::fmt;

use mlua::{Lua, Value};

use super::{HOST_CHUNK, Meter, OUT_OF_MEMORY};
use crate::host::script::Fault;

/// What catching an error costs, in Lua instructions.
const CATCH_COST: u64 = 1000;
/// `pcall` and `resume` drop an error's status. Lua itself knows a memory error by this value.
const LUA_MEMORY_ERROR: &str = "not enough memory";

/// An error of the standard library, worded and placed as Lua's own is. A script that catches it gets this text.
#[derive(Debug)]
struct LibraryError(String);

impl fmt::Display for LibraryError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for LibraryError {}

/// The call by which a script entered the library.
///
/// Lua's own functions take their name and line from the stack's top frames. The replacements may be several
/// frames deep, so this looks past all frames of the host's Lua.
#[derive(Default)]
pub struct CallSite {
    /// `file:line: `, or nothing if the caller is not a script, as in `pcall(table.remove)`.
    pub position: String,
    /// What the caller called the function.
    name: Option<String>,
    is_method: bool,
    is_tail_call: bool,
}

impl CallSite {
    pub fn find(lua: &Lua) -> Self {
        let mut site = Self::default();
        for level in 0.. {
            let is_library = lua.inspect_stack(level, |frame| {
                let file = frame.source().short_src.unwrap_or_default();
                if level > 0 && file != HOST_CHUNK {
                    site.position =
                        frame.current_line().map(|line| format!("{file}:{line}: ")).unwrap_or_default();
                    return false;
                }
                let names = frame.names();
                site.name = names.name.map(String::from);
                site.is_method = names.name_what == Some("method");
                site.is_tail_call = frame.is_tail_call();
                true
            });
            if is_library != Some(true) {
                break;
            }
        }
        site
    }

    pub fn error(&self, problem: impl fmt::Display) -> mlua::Error {
        mlua::Error::external(LibraryError(format!("{}{problem}", self.position)))
    }

    /// `function` is a full name such as `table.remove`. It is used where the stack gives none.
    pub fn bad_argument(&self, function: &str, number: usize, problem: &str) -> mlua::Error {
        let name = match (&self.name, function.split_once('.')) {
            (Some(name), _) => name,
            (None, Some((_, field))) if self.is_tail_call => field,
            (None, _) => function,
        };
        match number.saturating_sub(self.is_method.into()) {
            0 => self.error(format!("calling '{name}' on bad self ({problem})")),
            number => self.error(format!("bad argument #{number} to '{name}' ({problem})")),
        }
    }
}

/// Whether an error that came out of one of Lua's own functions is the host's, and not that function's.
pub fn is_limit(error: &Value) -> bool {
    error.as_string().is_none_or(|message| *message == LUA_MEMORY_ERROR)
}

/// Gives the value that a script gets for an error that it caught. A limit's error is raised again instead.
pub fn caught(lua: &Lua, meter: &Meter, error: Value) -> mlua::Result<Value> {
    meter.charge_here(lua, CATCH_COST)?;
    if is_out_of_memory(&error) {
        return Err(meter.halt_here(lua, Fault::new(OUT_OF_MEMORY)));
    }
    let message = match &error {
        Value::Error(error) => match root_cause(error).downcast_ref::<LibraryError>() {
            Some(LibraryError(message)) => lua.create_string(message),
            None => lua.create_string(Fault::from((**error).clone()).to_string()),
        },
        Value::String(message) => match after_host_position(&message.as_bytes()) {
            Some(rest) => lua.create_string(rest),
            None => Ok(message.clone()),
        },
        _ => return Ok(error),
    };
    message.map(Value::String)
}

fn root_cause(error: &mlua::Error) -> &mlua::Error {
    match error {
        mlua::Error::CallbackError { cause, .. } => root_cause(cause),
        other => other,
    }
}

fn is_out_of_memory(error: &Value) -> bool {
    match error {
        Value::String(message) => *message == LUA_MEMORY_ERROR,
        Value::Error(error) => match root_cause(error) {
            mlua::Error::MemoryError(_) => true,
            // A function of the API passes a memory error on as a fault.
            other => other.downcast_ref::<Fault>().is_some_and(|fault| fault.is_out_of_memory),
        },
        _ => false,
    }
}

/// Cuts off a leading `moonfall:12: `. Lua's own library has no lines, and no game may depend on the host's.
fn after_host_position(message: &[u8]) -> Option<&[u8]> {
    let rest = message.strip_prefix(HOST_CHUNK.as_bytes())?.strip_prefix(b":")?;
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
    rest[digits..].strip_prefix(b": ")
}

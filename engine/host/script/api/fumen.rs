//! Fumens, for scripts.

use mlua::{IntoLua, Value};

use super::Function;
use super::Scope::Anywhere;
use crate::host::game::fumen::{self, FumenStart, Strictness};
use crate::host::script::{Args, Fault, Scripts};

/// The work of reading one letter, in Lua instructions.
const LETTER_COST: u64 = 50;

pub const FUNCTIONS: &[Function] = &[Function::new(
    "read_fumen(text: string): Fumen?",
    Anywhere,
    "The board and pieces in a fumen or its web address. Any other text gives nil, and a broken fumen is an error.",
    read_fumen,
)];

/// `None` if the text is not meant as a fumen.
pub fn opening(scripts: &Scripts, text: &str) -> Result<Option<FumenStart>, Fault> {
    scripts.charge(LETTER_COST * text.len() as u64)?;
    let is_strict = scripts.context.engine.refuses_untidy_fumens();
    let strictness = if is_strict { Strictness::Strict } else { Strictness::Lenient };
    Ok(fumen::is_fumen(text).then(|| FumenStart::read_as(text, strictness)).transpose()?)
}

fn read_fumen(scripts: &Scripts, args: &Args) -> Result<Value, Fault> {
    let text = args.value(0).as_string().ok_or_else(|| args.wrong(0, "text in quotes"))?.to_string_lossy();
    let Some(FumenStart { drawing, queue, hold }) = opening(scripts, &text)? else { return Ok(Value::Nil) };
    let lua = scripts.lua();
    let fields = [
        ("drawing", drawing.join("\n").into_lua(lua)?),
        ("queue", queue.into_lua(lua)?),
        ("hold", hold.into_lua(lua)?),
    ];
    Ok(Value::Table(lua.create_table_from(fields)?))
}

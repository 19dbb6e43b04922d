//! Turns the declarations into Lua functions and objects.

use std::rc::{Rc, Weak};

use mlua::{
    AnyUserData, Lua, MetaMethod, MultiValue, Table, UserDataFields, UserDataMethods, UserDataRegistry, Value,
};

use super::game::GameHandle;
use super::{BOARD_FIELDS, BOARD_METHODS, FUNCTIONS, Function, GAME_FIELDS, PIECE_FIELDS, Property, Scope};
use crate::files::suggest;
use crate::script::{Args, Fault, Place, Scripts, convert};

/// What one call costs beyond the work that it charges for itself, in Lua instructions.
const CALL_COST: u64 = 40;

/// The table of globals that every file gets a copy of.
pub fn install(lua: &Lua, scripts: &Weak<Scripts>) -> mlua::Result<Table> {
    let api = lua.create_table()?;
    for function in FUNCTIONS.iter().flat_map(|(_, functions)| *functions) {
        api.set(function.signature.name(), lua.create_function(bind(scripts, function))?)?;
    }
    lua.register_userdata_type(|game| object(game, scripts, "game", Scope::Reading, GAME_FIELDS, &[]))?;
    lua.register_userdata_type(|piece| object(piece, scripts, "piece", Scope::Anywhere, PIECE_FIELDS, &[]))?;
    lua.register_userdata_type(|board| {
        object(board, scripts, "board", Scope::Anywhere, BOARD_FIELDS, BOARD_METHODS)
    })?;
    api.set("game", lua.create_any_userdata(GameHandle)?)?;
    Ok(api)
}

/// Runs the host's side of a call, and places any fault at the script's line.
fn enter<T>(
    lua: &Lua,
    scripts: &Weak<Scripts>,
    run: impl FnOnce(&Scripts) -> Result<T, Fault>,
) -> mlua::Result<T> {
    let scripts = scripts.upgrade().ok_or_else(|| mlua::Error::runtime("the game has been closed"))?;
    let result = scripts.sandbox.meter.charge(CALL_COST).and_then(|()| run(&scripts));
    result.map_err(|fault| if fault.file.is_empty() { fault.at(&Place::here(lua)) } else { fault }.into())
}

fn bind(
    scripts: &Weak<Scripts>,
    function: &'static Function,
) -> impl Fn(&Lua, MultiValue) -> mlua::Result<Value> + use<> {
    let (scripts, name) = (scripts.clone(), function.signature.name());
    move |lua, values| {
        enter(lua, &scripts, |scripts| {
            scripts.permit(function.scope, name)?;
            (function.run)(scripts, &Args::new(function.signature, values))
        })
    }
}

fn object<T: 'static>(
    registry: &mut UserDataRegistry<T>,
    scripts: &Weak<Scripts>,
    noun: &'static str,
    scope: Scope,
    properties: &'static [Property<T>],
    methods: &'static [Function],
) {
    for property in properties {
        let scripts = scripts.clone();
        registry.add_field_method_get(property.field.name, move |lua, object| {
            enter(lua, &scripts, |scripts| {
                scripts.permit(scope, noun)?;
                Ok((property.get)(scripts, object)?)
            })
        });
    }
    let method_name = |method: &Function| method.signature.name().trim_start_matches("board:");
    for method in methods {
        let call = bind(scripts, method);
        registry.add_function(method_name(method), move |lua, mut values: MultiValue| {
            // The object goes last, so that the rest line up with the signature.
            let object =
                values.pop_front().filter(|first| first.as_userdata().is_some_and(AnyUserData::is::<T>));
            let hint =
                || Fault::here(lua, format!("write {} with a colon, not a dot", method.signature.usage()));
            values.resize(super::board::OBJECT_ARGUMENT, Value::Nil);
            values.push_back(object.ok_or_else(hint)?);
            call(lua, values)
        });
    }

    let names = Rc::<[_]>::from_iter(
        properties.iter().map(|property| property.field.name).chain(methods.iter().map(method_name)),
    );
    let unknown = move |key: &Value| {
        let key = convert::to_plain_lossy(key).to_string();
        Fault::new(suggest::unknown(&format!("field of {noun}"), &key, names.iter()))
    };
    let unknown_read = unknown.clone();
    registry.add_meta_function(MetaMethod::Index, move |lua, (_, key): (Value, Value)| -> mlua::Result<()> {
        Err(unknown_read(&key).at(&Place::here(lua)).into())
    });
    let scripts = scripts.clone();
    registry.add_meta_function(MetaMethod::NewIndex, move |lua, (_, key, value): (Value, Value, Value)| {
        enter(lua, &scripts, |scripts| {
            let name = key.as_string().map(|name| name.as_bytes());
            let named = |property: &&Property<T>| name.as_deref() == Some(property.field.name.as_bytes());
            let property = properties.iter().find(named).ok_or_else(|| unknown(&key))?;
            let set = property
                .set
                .ok_or_else(|| format!("{noun}.{} can be read, but not changed", property.field.name))?;
            scripts.permit(Scope::Acting, "changing game")?;
            set(scripts, &value)
                .map_err(|fault| Fault::new(format!("{noun}.{} {}", property.field.name, fault.cause)))
        })
    });
    registry.add_meta_function(MetaMethod::ToString, move |_, _: Value| Ok(noun));
}

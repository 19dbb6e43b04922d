//! Turns the declarations into Lua functions and objects.

use std::rc::Weak;

use mlua::{
    AnyUserData, Lua, MetaMethod, MultiValue, Table, UserDataFields, UserDataMethods, UserDataRegistry, Value,
};

use super::game::GameHandle;
use super::{
    BOARD_FIELDS, BOARD_METHODS, BoardValue, FUNCTIONS, Function, GAME_FIELDS, PIECE_FIELDS, Property, Scope,
};
use crate::files::suggest;
use crate::game::Piece;
use crate::script::{Args, Fault, Place, Scripts, convert};

/// What one call costs beyond the work that it charges for itself, in Lua instructions.
const CALL_COST: u64 = 40;

/// The table of globals that every file gets a copy of.
pub fn install(lua: &Lua, scripts: &Weak<Scripts>, game_cache: &Table) -> mlua::Result<Table> {
    let api = lua.create_table()?;
    for function in FUNCTIONS.iter().flat_map(|(_, functions)| *functions) {
        api.set(function.signature.name(), lua.create_function(bind(scripts, function))?)?;
    }
    lua.register_userdata_type(|piece| register(piece, scripts, &PIECE))?;
    lua.register_userdata_type(|board| register(board, scripts, &BOARD))?;
    api.set("game", game(lua, scripts, game_cache)?)?;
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

/// `game` looks in a table first, because rules read a few of its fields all the time.
fn game(lua: &Lua, scripts: &Weak<Scripts>, cache: &Table) -> mlua::Result<AnyUserData> {
    let reading = scripts.clone();
    let read = lua.create_function(move |lua, (_, key): (Value, Value)| {
        enter(lua, &reading, |scripts| {
            scripts.permit(Scope::Reading, GAME.noun)?;
            read_game(scripts, GAME.property(&key)?, key)
        })
    })?;
    cache.set_metatable(Some(lua.create_table_from([("__index", read)])?))?;
    lua.register_userdata_type(|registry: &mut UserDataRegistry<GameHandle>| {
        let scripts = scripts.clone();
        registry.add_meta_field(MetaMethod::Index, cache.clone());
        registry.add_meta_function(MetaMethod::ToString, |_, ()| Ok(GAME.noun));
        registry.add_meta_function(
            MetaMethod::NewIndex,
            move |lua, (_, key, value): (Value, Value, Value)| {
                enter(lua, &scripts, |scripts| {
                    let property = GAME.property(&key)?;
                    let set = property.set.ok_or_else(|| GAME.read_only(property))?;
                    scripts.permit(Scope::Acting, "changing game")?;
                    set(scripts, &value).map_err(|fault| {
                        Fault::new(format!("game.{} {}", property.field.name, fault.cause))
                    })?;
                    read_game(scripts, property, key).map(drop)
                })
            },
        );
    })?;
    lua.create_any_userdata(GameHandle)
}

fn read_game(scripts: &Scripts, property: &Property<GameHandle>, key: Value) -> Result<Value, Fault> {
    let value = (property.get)(scripts, &GameHandle)?;
    if property.is_stable {
        scripts.sandbox.briefly_uncapped(|| scripts.game_cache.raw_set(key, &value))?;
    }
    Ok(value)
}

fn register<T>(registry: &mut UserDataRegistry<T>, scripts: &Weak<Scripts>, object: &'static Object<T>) {
    for property in object.properties {
        let scripts = scripts.clone();
        registry.add_field_method_get(property.field.name, move |lua, value| {
            enter(lua, &scripts, |scripts| Ok((property.get)(scripts, value)?))
        });
    }
    for method in object.methods {
        let call = bind(scripts, method);
        registry.add_function(method_name(method), move |lua, mut values: MultiValue| {
            // The object goes last, so that the rest line up with the signature.
            let this =
                values.pop_front().filter(|first| first.as_userdata().is_some_and(AnyUserData::is::<T>));
            let hint =
                || Fault::here(lua, format!("write {} with a colon, not a dot", method.signature.usage()));
            values.resize(super::board::OBJECT_ARGUMENT, Value::Nil);
            values.push_back(this.ok_or_else(hint)?);
            call(lua, values)
        });
    }
    let refuse = move |lua: &Lua, (_, key): (Value, Value)| -> mlua::Result<()> {
        let fault =
            object.property(&key).map_or_else(|unknown| unknown, |property| object.read_only(property));
        Err(fault.at(&Place::here(lua)).into())
    };
    registry.add_meta_function(MetaMethod::Index, refuse);
    registry.add_meta_function(MetaMethod::NewIndex, refuse);
    registry.add_meta_function(MetaMethod::ToString, move |_, ()| Ok(object.noun));
}

fn method_name(method: &Function) -> &'static str {
    method.signature.name().trim_start_matches("board:")
}

struct Object<T: 'static> {
    noun: &'static str,
    properties: &'static [Property<T>],
    methods: &'static [Function],
}

const GAME: Object<GameHandle> = Object { noun: "game", properties: GAME_FIELDS, methods: &[] };
const PIECE: Object<Piece> = Object { noun: "piece", properties: PIECE_FIELDS, methods: &[] };
const BOARD: Object<BoardValue> = Object { noun: "board", properties: BOARD_FIELDS, methods: BOARD_METHODS };

impl<T> Object<T> {
    fn property(&self, key: &Value) -> Result<&'static Property<T>, Fault> {
        let name = key.as_string().map(|name| name.as_bytes());
        let found =
            self.properties.iter().find(|property| name.as_deref() == Some(property.field.name.as_bytes()));
        found.ok_or_else(|| {
            let fields = self.properties.iter().map(|property| property.field.name);
            let (what, key) = (format!("field of {}", self.noun), convert::to_plain_lossy(key).to_string());
            Fault::new(suggest::unknown(&what, &key, fields.chain(self.methods.iter().map(method_name))))
        })
    }

    fn read_only(&self, property: &Property<T>) -> Fault {
        Fault::new(format!("{}.{} can be read, but not changed", self.noun, property.field.name))
    }
}

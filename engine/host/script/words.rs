//! Lua strings for the names that the host passes at every piece. Under the memory cap, making one
//! afresh takes a protected call, and keeping them saves about 5% of a headless game.

use std::cell::RefCell;

use mlua::{Lua, LuaString};

/// Few enough to search one by one.
const MOST: usize = 32;

#[derive(Default)]
pub(crate) struct Words(RefCell<Vec<(Box<str>, LuaString)>>);

impl Words {
    pub fn get(&self, lua: &Lua, text: &str) -> mlua::Result<LuaString> {
        let is_text = |known: &str| known.bytes().eq(text.bytes());
        if let Some((_, word)) = self.0.borrow().iter().find(|(known, _)| is_text(known)) {
            return Ok(word.clone());
        }
        let (word, mut words) = (lua.create_string(text)?, self.0.borrow_mut());
        if words.len() < MOST {
            words.push((text.into(), word.clone()));
        }
        Ok(word)
    }
}

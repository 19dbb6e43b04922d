//! Each file's `math.random`.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use mlua::Function;

use super::api::Scope;
use super::context::SeatContext;
use crate::host::game::Dice;

/// A stream of random numbers for each file, so that adding a modifier never changes the pieces.
/// A stream goes on through reloads.
pub struct DiceByFile {
    seed: u64,
    streams: RefCell<BTreeMap<String, Rc<RefCell<Dice>>>>,
}

impl DiceByFile {
    pub fn new(seed: u64) -> Self {
        Self { seed, streams: RefCell::default() }
    }

    pub fn random(&self, context: &Rc<SeatContext>, path: &str) -> mlua::Result<Function> {
        let new_stream = || Rc::new(RefCell::new(Dice::stream(self.seed, path)));
        let dice = self.streams.borrow_mut().entry(path.to_owned()).or_insert_with(new_stream).clone();
        let weak = Rc::downgrade(context);
        context.runtime.sandbox.random(move || {
            weak.upgrade().map_or(Ok(()), |context| context.runtime.permit(Scope::Reading, "math.random"))?;
            Ok(dice.clone())
        })
    }
}

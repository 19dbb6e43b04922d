//! A board as a Lua value: the game's own, or a copy that a script may do anything with.

use std::cell::{Cell as Counter, RefCell};
use std::collections::HashMap;
use std::ffi::c_void;
use std::rc::Rc;

use mlua::{AnyUserData, UserDataRef, Value};

use crate::host::files::Plain;
use crate::host::game::{Board, BoardSize, Cell, Point};
use crate::host::script::runtime::Host;
use crate::host::script::sandbox::{Allowance, MemoryPool};
use crate::host::script::{Fault, Scripts};

/// Copies live outside Lua's memory, so they have a limit of their own.
const MAX_COPY_BYTES: usize = 64 << 20;
const MARKED_CELL_BYTES: usize = 1024;

/// Stands for the game's board in Lua.
pub struct LiveBoard;

pub struct BoardCopy {
    pub(super) board: RefCell<Board>,
    bytes: Counter<usize>,
    all_copies: Rc<BoardMemory>,
}

/// The memory that one seat's copies take outside Lua. It counts towards the match's too.
pub struct BoardMemory {
    bytes: Counter<usize>,
    of_match: Rc<MemoryPool>,
}

/// The copies that a load's top level has changed, each with its other version. One may be kept in
/// `variables`, and so must stay as it was until the load is committed.
#[derive(Default)]
pub struct BoardChanges(HashMap<*const c_void, (AnyUserData, Board)>);

pub enum BoardValue {
    Live,
    Copy(UserDataRef<BoardCopy>),
}

/// The work of going through a whole board, in Lua instructions.
pub fn cost(size: BoardSize) -> u64 {
    (size.width * size.rows()) as u64
}

impl BoardValue {
    /// Hands a board to Lua.
    pub fn create(scripts: &Scripts, board: Board) -> Result<Value, Fault> {
        scripts.charge(2 * cost(board.size()))?;
        let marked = board.filled().filter(|(_, cell)| cell.marks.is_some()).count();
        let bytes = cost(board.size()) as usize * size_of::<Option<Cell>>() + marked * MARKED_CELL_BYTES;
        let copy = BoardCopy {
            board: board.into(),
            bytes: Counter::new(0),
            all_copies: scripts.board_memory.clone(),
        };
        copy.grow(scripts, bytes)?;
        Ok(Value::UserData(scripts.lua().create_any_userdata(copy)?))
    }

    pub fn of(value: &Value) -> Option<Self> {
        let object = value.as_userdata()?;
        if object.is::<LiveBoard>() { Some(Self::Live) } else { object.borrow().ok().map(Self::Copy) }
    }

    /// Looks at the board in a Lua value, if it is one.
    pub fn read<T>(scripts: &Scripts, value: &Value, look: impl FnOnce(&Board) -> T) -> Option<T> {
        Some(Self::of(value)?.with(scripts, look))
    }

    /// What the looks and `print` see of a copy.
    pub fn outline(value: &Value) -> Option<Plain> {
        let Self::Copy(copy) = Self::of(value)? else { return None };
        let board = copy.board.try_borrow().ok()?;
        let whole = |name: &str, number: i32| (name.into(), Plain::Int(number.into()));
        let cell = |(at, cell): (Point, &Cell)| {
            Plain::Map(vec![
                ("kind".into(), Plain::Text(cell.kind.to_string())),
                whole("x", at.x),
                whole("y", at.y),
            ])
        };
        let (cells, size) = (Plain::List(board.filled().map(cell).collect()), board.size());
        Some(Plain::Map(vec![
            ("cells".into(), cells),
            whole("height", size.height),
            whole("width", size.width),
        ]))
    }

    pub(super) fn with<T>(&self, scripts: &Scripts, look: impl FnOnce(&Board) -> T) -> T {
        match self {
            Self::Live => look(&scripts.game().board),
            Self::Copy(copy) => look(&copy.board.borrow()),
        }
    }

    pub(super) fn number(&self, scripts: &Scripts, measure: fn(&Board) -> i32) -> mlua::Result<Value> {
        Ok(Value::Integer(self.with(scripts, measure).into()))
    }
}

impl BoardCopy {
    /// Counts the memory of one more marked cell, up to that of a board full of them.
    pub(super) fn note_mark(&self, scripts: &Scripts) -> Result<(), Fault> {
        let most = cost(self.board.borrow().size()) as usize * MARKED_CELL_BYTES;
        self.grow(scripts, most.saturating_sub(self.bytes.get()).min(MARKED_CELL_BYTES))
    }

    fn grow(&self, scripts: &Scripts, bytes: usize) -> Result<(), Fault> {
        self.bytes.update(|own| own + bytes);
        let all = &self.all_copies.bytes;
        all.update(|all| all + bytes);
        self.all_copies.of_match.resize(0, bytes);
        // Lua sees only a small handle, so left to itself it would collect them far too late.
        if all.get() >> 23 > (all.get() - bytes) >> 23 {
            scripts.lua().gc_collect()?;
        }
        if all.get() > MAX_COPY_BYTES {
            let cause =
                format!("the copies of boards went over their memory limit of {} MiB", MAX_COPY_BYTES >> 20);
            return Err(scripts.runtime().halt(Fault::new(cause)));
        }
        Ok(())
    }
}

impl Drop for BoardCopy {
    fn drop(&mut self) {
        self.all_copies.bytes.update(|all| all - self.bytes.get());
        self.all_copies.of_match.resize(self.bytes.get(), 0);
    }
}

impl BoardMemory {
    pub fn new(allowance: &Allowance) -> Self {
        Self { bytes: Counter::new(0), of_match: allowance.memory.clone() }
    }
}

impl BoardChanges {
    /// Keeps a copy's board as it is before its first change.
    pub(super) fn note(&mut self, value: &Value, copy: &BoardCopy) {
        if let Some(object) = value.as_userdata() {
            self.0
                .entry(object.to_pointer())
                .or_insert_with(|| (object.clone(), copy.board.borrow().clone()));
        }
    }

    /// Takes the changes back, or makes them again.
    pub fn swap(&mut self) {
        for (object, other) in self.0.values_mut() {
            if let Ok(copy) = object.borrow::<BoardCopy>() {
                std::mem::swap(&mut *copy.board.borrow_mut(), other);
            }
        }
    }
}

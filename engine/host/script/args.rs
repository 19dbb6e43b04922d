//! The arguments of an API call, with complaints that a child can act on.

use std::cell::Cell;
use std::sync::Arc;

use mlua::{BorrowedStr, Function, MultiValue, Table, Value};

use super::api::Signature;
use super::runtime::Runtime;
use super::{Fault, Scripts, convert};
use crate::host::files::{Plain, suggest};
use crate::host::game::{Name, PieceKind, Point, time};

/// The cost of a call covers this many arguments. Each one more costs [`ARGUMENT_COST`] instructions.
const FREE_ARGUMENTS: usize = 16;
const ARGUMENT_COST: u64 = 20;

/// What a script passed to one function of the API. Each reader refuses a wrong value by its parameter's name.
pub struct Args {
    signature: Signature<'static>,
    values: MultiValue,
    /// What a method was called on.
    object: Value,
    /// The work of copying arguments as plain data, in Lua instructions.
    copying: Cell<u64>,
}

impl Args {
    pub fn new(signature: Signature<'static>, values: MultiValue) -> Self {
        Self::of_method(signature, Value::Nil, values)
    }

    pub fn of_method(signature: Signature<'static>, object: Value, values: MultiValue) -> Self {
        Self { signature, values, object, copying: Cell::new(0) }
    }

    /// Runs a function of the API, and charges for the size of what it was passed, even if it fails.
    #[inline]
    pub fn pass_to(
        &self,
        runtime: &Runtime,
        function: impl FnOnce(&Self) -> Result<Value, Fault>,
    ) -> Result<Value, Fault> {
        if self.values.len() > FREE_ARGUMENTS {
            runtime.charge_bulk((self.values.len() - FREE_ARGUMENTS) as u64 * ARGUMENT_COST)?;
        }
        let result = function(self);
        if self.copying.get() > 0 {
            runtime.charge_bulk(self.copying.get())?;
        }
        result
    }

    pub fn object(&self) -> &Value {
        &self.object
    }

    pub fn missing_colon(&self) -> Fault {
        Fault::new(format!("write {} with a colon, not a dot", self.signature.usage()))
    }

    pub fn value(&self, index: usize) -> &Value {
        self.values.get(index).unwrap_or(&Value::Nil)
    }

    pub fn has(&self, index: usize) -> bool {
        !self.value(index).is_nil()
    }

    /// The arguments from `index` on.
    pub fn rest(&self, index: usize) -> MultiValue {
        self.values.iter().skip(index).cloned().collect()
    }

    /// "in wait(seconds), seconds must be ..., but it is ...".
    pub fn wrong(&self, index: usize, wanted: &str) -> Fault {
        self.complaint(
            index,
            &format!("must be {wanted}, but it is {}", convert::describe(self.value(index))),
        )
    }

    pub fn complaint(&self, index: usize, problem: &str) -> Fault {
        let parameter = self.signature.parameters().nth(index).map_or("a value", |parameter| parameter.name);
        Fault::new(format!("in {}, {parameter} {problem}", self.signature.usage()))
    }

    /// Refuses a number that spills over into the next argument, as 0,5 does.
    pub fn refuse_decimal_comma(&self, index: usize) -> Result<(), Fault> {
        match (self.value(index), self.value(index + 1)) {
            (Value::Integer(whole), Value::Integer(part)) => Err(self.complaint(
                index,
                &format!("must be one number. Write a fraction with a dot, as in {whole}.{part}"),
            )),
            _ => Ok(()),
        }
    }

    /// Reads an argument that may be left out.
    pub fn optional<'a, T>(
        &'a self,
        index: usize,
        read: fn(&'a Self, usize) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.has(index).then(|| read(self, index)).transpose()
    }

    pub fn number(&self, index: usize) -> Result<f64, Fault> {
        convert::number(self.value(index)).ok_or_else(|| self.wrong(index, "a number"))
    }

    pub fn whole(&self, index: usize) -> Result<i64, Fault> {
        convert::whole(self.value(index)).ok_or_else(|| self.wrong(index, "a whole number"))
    }

    pub fn coordinate(&self, index: usize) -> Result<i32, Fault> {
        self.whole(index).map(convert::coordinate)
    }

    /// An x, and the y after it.
    pub fn point(&self, index: usize) -> Result<Point, Fault> {
        Ok(Point::new(self.coordinate(index)?, self.coordinate(index + 1)?))
    }

    pub fn duration(&self, index: usize) -> Result<time::Micros, Fault> {
        let seconds = convert::number(self.value(index)).filter(|seconds| *seconds >= 0.0);
        seconds.map(time::from_seconds).ok_or_else(|| self.wrong(index, "a number of seconds, 0 or more"))
    }

    /// Text of a size that suits a name or a label.
    pub fn word(&self, index: usize) -> Result<BorrowedStr, Fault> {
        const MAX_BYTES: usize = 200;
        let text = self.value(index).as_string().and_then(|text| text.to_str().ok());
        match text.ok_or_else(|| self.wrong(index, "text in quotes"))? {
            text if text.len() > MAX_BYTES => {
                Err(self.complaint(index, &format!("is over the limit of {MAX_BYTES} letters")))
            }
            text => Ok(text),
        }
    }

    pub fn name(&self, index: usize) -> Result<Name, Fault> {
        Name::new(&self.word(index)?)
            .ok_or_else(|| self.wrong(index, &format!("a name of 1 to {} letters", Name::MAX_BYTES)))
    }

    /// The one of `choices` that the argument names.
    pub fn choice<T: Copy>(
        &self,
        index: usize,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<T, Fault> {
        let word = self.word(index)?;
        choices.iter().copied().find(|choice| *name(*choice) == *word).ok_or_else(|| {
            let names: Vec<_> = choices.iter().map(|choice| name(*choice)).collect();
            let mut fault = self.wrong(index, &format!("one of \"{}\"", names.join("\", \"")));
            fault.cause += &format!(".{}", suggest::did_you_mean(&word, names));
            fault
        })
    }

    /// The kind of piece that the argument names.
    pub fn piece(&self, index: usize, scripts: &Scripts) -> Result<Arc<PieceKind>, Fault> {
        Ok(scripts.context.known_piece(self.value(index))?)
    }

    pub fn function(&self, index: usize) -> Result<Function, Fault> {
        self.value(index)
            .as_function()
            .cloned()
            .ok_or_else(|| self.wrong(index, "a function, as in function() ... end"))
    }

    pub fn table(&self, index: usize) -> Result<&Table, Fault> {
        self.value(index).as_table().ok_or_else(|| self.wrong(index, "a table in { }"))
    }

    pub fn plain(&self, index: usize) -> Result<Plain, Fault> {
        let (plain, work) = convert::to_plain_with_work(self.value(index));
        self.copying.update(|copying| copying + work);
        plain.map_err(|why| self.complaint(index, &format!("must be plain data, but {why}")))
    }

    /// A table of named settings.
    pub fn settings(&self, index: usize) -> Result<Plain, Fault> {
        self.table(index)?;
        self.plain(index)
    }
}

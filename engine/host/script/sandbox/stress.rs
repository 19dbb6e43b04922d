//! For tests: calls every function that a sandbox offers, without end, on the largest values that it allows.
//!
//! The limits are cut to a few milliseconds' worth, so that thousands of loops can be tried. What is left
//! to measure is how far past its limit each one runs, which is the same under the real limits.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use cpu_time::ThreadTime;
use mlua::{Table, Value};

use super::WorkLimit;
use crate::host::script::runtime::Runtime;
use crate::host::script::{DIALECT, Fault, ScriptFile};

const SHORT_LIMIT: WorkLimit = WorkLimit { instructions: 10_000, deadline: Duration::from_millis(2) };
/// In CPU time, so that a busy machine fails no test. The slowest single instruction takes a quarter of it.
const MOST_OVERRUN: Duration = Duration::from_secs(2);

/// Some large values. Each sort has the state to itself, since a long text makes the meter more watchful.
pub struct LargeValues {
    /// Lua that puts them into the table `v`.
    making: &'static str,
    /// Lists of arguments.
    arguments: &'static [&'static str],
    /// Statements that are heavy without calling anything.
    statements: &'static [&'static str],
}

/// Two of these texts, and one that is made from them, take most of the memory that there is.
pub const TEXTS: LargeValues = LargeValues {
    making: r#"v.zeros = ("\0"):rep(1000):rep(5e4) v.digits = ("0"):rep(1000):rep(5e4)
        v.many = {} for i = 1, 100 do v.many[i] = v.digits end"#,
    arguments: &[
        "v.zeros, v.zeros, v.zeros",
        "v.digits, 1, -1",
        "'%q', v.zeros, 1",
        "1, 1, v.digits, v.digits",
        "table.unpack(v.many)",
    ],
    statements: &["local _ = v.zeros < v.zeros", "local _ = v.zeros .. 'x'", "local _ = v.digits + 0"],
};

pub const TABLES: LargeValues = LargeValues {
    making: "v.list, v.emptied, v.nest = {}, {}, {}
        for i = 1, 1e6 do v.list[i], v.emptied[i] = i, i end
        for i = 1, 1e6 do v.emptied[i] = nil end
        for i = 1, 1e4 do v.nest[i] = v.emptied end",
    arguments: &[
        "v.list, v.list",
        "'x', v.list",
        "v.nest",
        "math.maxinteger, math.maxinteger, 1",
        "table.unpack(v.list, 1, 2e5)",
    ],
    statements: &["for _ in next, v.emptied do end", "local _ = { table.unpack(v.list, 1, 2e5) }"],
};

/// Runs loops in one runtime, and checks that each is stopped.
pub struct StressTest<'a> {
    runtime: &'a Runtime,
    values: &'a LargeValues,
    began: Rc<Cell<Option<ThreadTime>>>,
}

impl<'a> StressTest<'a> {
    pub fn new(runtime: &'a Runtime, values: &'a LargeValues) -> Self {
        let began = Rc::new(Cell::new(None));
        let (meter, start) = (runtime.sandbox.meter.clone(), began.clone());
        let values_table = runtime.lua().create_table().unwrap();
        let shared = values_table.clone();
        let begin = move |_: &_, ()| {
            meter.refill_to(SHORT_LIMIT);
            start.set(Some(ThreadTime::now()));
            Ok(shared.clone())
        };
        // Each file has its own globals, but all share the methods of strings.
        runtime
            .lua()
            .globals()
            .get::<Table>("string")
            .unwrap()
            .set("begin", runtime.lua().create_function(begin).unwrap())
            .unwrap();
        runtime.sandbox.meter.refill_to(DIALECT.work_limit);
        let test = Self { runtime, values, began };
        test.compile(&format!("local v = ... {}", values.making)).call::<()>(values_table).unwrap();
        test
    }

    /// The name of each function that a script can reach from its globals.
    pub fn function_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for (name, value) in self.globals().pairs::<String, Value>().flatten() {
            match value {
                Value::Function(_) => names.push(name),
                Value::Table(library) if name != "_G" => {
                    let functions =
                        library.pairs::<String, Value>().flatten().filter(|(_, value)| value.is_function());
                    names.extend(functions.map(|(field, _)| format!("{name}.{field}")));
                }
                _ => {}
            }
        }
        names.retain(|name| name != "string.begin");
        names.sort();
        names
    }

    /// Tries the statements that call nothing. `run` is given the text of a script.
    pub fn try_statements(&self, run: impl Fn(&str) -> Result<(), Fault>) {
        self.values.statements.iter().for_each(|statement| self.try_loop(statement, &run));
    }

    /// Tries a function on each list of arguments. `callee` is the function, and any arguments that come first.
    pub fn try_calls(&self, callee: &str, run: impl Fn(&str) -> Result<(), Fault>) {
        for arguments in self.values.arguments {
            self.try_loop(&format!("pcall({callee}, {arguments})"), &run);
        }
    }

    pub fn compile(&self, source: &str) -> mlua::Function {
        self.runtime.sandbox.compile(&ScriptFile::Console, source, self.globals()).unwrap()
    }

    fn try_loop(&self, statement: &str, run: &impl Fn(&str) -> Result<(), Fault>) {
        let meter = &self.runtime.sandbox.meter;
        let fault = run(&format!("local v = (''):begin() while true do {statement} end")).unwrap_err();
        let took = self.began.take().unwrap_or_else(|| panic!("{statement} did not run: {fault}")).elapsed();
        assert!(fault.cause.contains("limit"), "{statement} ended with: {fault}");
        assert!(took < MOST_OVERRUN, "{statement} ran for {took:?}");
        meter.refill_to(DIALECT.work_limit);
    }

    fn globals(&self) -> Table {
        let sandbox = &self.runtime.sandbox;
        let dice = Rc::new(crate::host::game::Dice::new(1).into());
        sandbox.globals(&self.runtime.api, sandbox.random(move || Ok(Rc::clone(&dice))).unwrap()).unwrap()
    }
}

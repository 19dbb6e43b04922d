//! Calls: the API's in their own words, and all others by their names.

use std::ops::Range;

use emmylua_parser::LuaTokenKind::{TkColon, TkLeftParen, TkName, TkRightParen};
use emmylua_parser::{LuaAstNode, LuaCallExpr, LuaClosureExpr, LuaExpr, LuaStat};

use super::builder::BlockBuilder;
use super::expressions::{function_body, path_of, value};
use super::{Projector, operands, tables};
use crate::host::script::api::{Parameter, Scope};
use crate::tools::syntax::blocks::vocabulary::{Wanted, WordedFunction};
use crate::tools::syntax::blocks::wording::{is_library, quoted, segments, spoken};
use crate::tools::syntax::blocks::{BlockShape, Category, Setting, Socket, SocketChoice};

/// What a call passes.
struct CallArguments {
    /// The object before the colon of a method.
    receiver: Option<LuaExpr>,
    /// Without `body`.
    values: Vec<LuaExpr>,
    /// A function that comes last, and so is shown as a mouth.
    body: Option<LuaClosureExpr>,
    /// What is between the round brackets, if there are any.
    inside: Option<Range<usize>>,
}

/// `place` is the shape of a plain call here: a statement or a reporter.
pub fn call(projector: &Projector, call: &LuaCallExpr, place: BlockShape) -> Option<BlockBuilder> {
    let callee = call.get_prefix_expr()?;
    let list = call.get_args_list()?;
    let mut values = operands(list.syntax());
    let body = values.last().and_then(|last| LuaClosureExpr::cast(last.syntax().clone()));
    values.truncate(values.len() - usize::from(body.is_some()));
    let brackets =
        projector.token(list.syntax(), TkLeftParen).zip(projector.token(list.syntax(), TkRightParen));
    let inside = brackets.map(|(open, close)| open.end..close.start);
    let receiver = projector.token(callee.syntax(), TkColon).and_then(|_| operands(callee.syntax()).pop());
    let arguments = CallArguments { receiver, values, body, inside };

    let vocabulary = projector.vocabulary();
    let (name, known) = if let Some(receiver) = &arguments.receiver {
        let method = projector.slice(&projector.token(callee.syntax(), TkName)?);
        let is_board = projector.source(receiver).ends_with("board");
        (Some(method.to_owned()), vocabulary.function(&format!("board:{method}")).filter(|_| is_board))
    } else if let Some(path) = path_of(projector, &callee) {
        let is_shared = path.is_global || path.text.split('.').next().is_some_and(is_library);
        let is_api = is_shared && !projector.shared.names.functions.contains_key(&path.text);
        let known = vocabulary.function(&path.text).filter(|_| is_api);
        (Some(path.text), known)
    } else {
        (None, None)
    };
    match known.filter(|function| arguments.suit(function)) {
        Some(function) => worded(projector, function, arguments, place),
        None => plain(projector, name.as_deref(), &callee, &arguments, place),
    }
}

impl CallArguments {
    fn count(&self) -> usize {
        self.values.len() + usize::from(self.body.is_some())
    }

    /// Whether the function's words would tell the truth about this call.
    fn suit(&self, function: &WordedFunction) -> bool {
        let parameters = || function.signature.parameters();
        let least = parameters().filter(|parameter| !parameter.optional && parameter.name != "...").count();
        let is_open = parameters().any(|parameter| parameter.name == "...");
        self.count() >= least && (is_open || self.count() <= parameters().count())
    }

    /// What the − of the last argument removes.
    fn last_removal(&self, projector: &Projector) -> Option<Range<usize>> {
        let ranges: Vec<_> = self.values.iter().map(|value| projector.range(value)).collect();
        let inside = self.inside.clone().filter(|_| self.body.is_none())?;
        tables::removal(projector, &ranges, ranges.len().checked_sub(1)?, inside)
    }
}

fn worded(
    projector: &Projector,
    function: &WordedFunction,
    mut arguments: CallArguments,
    place: BlockShape,
) -> Option<BlockBuilder> {
    let name = function.signature.name();
    if name == "wait_until"
        && let Some(condition) = arguments.body.as_ref().and_then(only_answer)
    {
        arguments.values.push(condition);
        arguments.body = None;
    }
    if name == "show"
        && place == BlockShape::Statement
        && let Some(builder) = shown_variable(projector, function, &arguments)
    {
        return Some(builder);
    }
    let shape = match place {
        BlockShape::Statement if arguments.body.is_none() => place,
        BlockShape::Statement if function.scope == Scope::Declaring => BlockShape::Hat,
        BlockShape::Statement => BlockShape::CBlock,
        _ if function.signature.result() == Some("boolean") => BlockShape::Boolean,
        _ => place,
    };
    let parameters: Vec<_> = function.signature.parameters().collect();
    let hook = hook_of(projector, function, &arguments);
    let tooltip = hook.as_ref().map_or(&function.tooltip, |hook| &hook.tooltip).clone();
    let mut builder = BlockBuilder::new(shape, function.wording.category, tooltip).scope(function.scope);
    for (position, (words, parameter)) in segments(&function.wording.words).enumerate() {
        let Some(parameter) = parameter else {
            builder = builder.words(words);
            continue;
        };
        let Some(index) = parameters.iter().position(|known| known.name == parameter) else {
            let receiver = value(projector, arguments.receiver.as_ref()?, &Wanted::object())?;
            builder = builder.words(words).socket(receiver);
            continue;
        };
        let end = if parameter == "..." { arguments.values.len() } else { index + 1 };
        let given = index..end.min(arguments.values.len());
        // Words that only introduce a value are dropped with it. Those before a mouth stay.
        let is_mouth = parameters[index].kind.starts_with("fun");
        if position == 0 || is_mouth || !given.is_empty() {
            builder = builder.words(words);
        }
        for at in given {
            let mut wanted = wanted(projector, function, parameters[index], at);
            if let Some(hook) = hook.as_ref().filter(|_| parameter == "value") {
                wanted = projector.vocabulary().answer(&hook.label).unwrap_or(wanted);
            }
            builder = argument(projector, builder, &arguments, at, parameters[index], &wanted)?;
        }
    }
    let Some(body) = &arguments.body else {
        return Some(with_next_parameter(projector, builder, function, &arguments));
    };
    let setting = if name == "rule" { Setting::Rule } else { Setting::Handler };
    function_body(projector, builder, body, setting)
}

/// `show("Coins", my, "coins")`, as Scratch's "show variable".
fn shown_variable(
    projector: &Projector,
    function: &WordedFunction,
    arguments: &CallArguments,
) -> Option<BlockBuilder> {
    let [label, owner, key] = &arguments.values[..] else { return None };
    let store =
        projector.shared.names.stores.first().filter(|store| store.name == projector.source(owner))?;
    let choices = store.variables.iter().map(|name| SocketChoice::new(name, quoted(name), ""));
    let text = projector.vocabulary().wanted("string");
    let variable = value(projector, key, &Wanted { choices: choices.collect(), ..text.clone() })?;
    let builder =
        BlockBuilder::new(BlockShape::Statement, function.wording.category, function.tooltip.clone());
    let builder = builder.scope(function.scope).words("show variable").socket(variable);
    Some(builder.words("as").socket(value(projector, label, &text)?))
}

/// Adds one argument. A table of settings needs no block of its own, so its entries join the call's.
fn argument(
    projector: &Projector,
    builder: BlockBuilder,
    arguments: &CallArguments,
    index: usize,
    parameter: Parameter,
    wanted: &Wanted,
) -> Option<BlockBuilder> {
    let given = &arguments.values[index];
    if let LuaExpr::TableExpr(table) = given
        && (!wanted.fields.is_empty() || parameter.name == "defaults")
    {
        return tables::entries(projector, builder, table, wanted.fields);
    }
    let mut socket = value(projector, given, wanted)?;
    if (parameter.optional || parameter.name == "...") && index + 1 == arguments.count() {
        socket.removal = arguments.last_removal(projector);
    }
    if index == 0 && socket.choices.iter().any(|choice| choice.parameters.is_some()) {
        let list = arguments.body.as_ref().and_then(LuaClosureExpr::get_params_list);
        socket.parameters = list.map(|list| projector.range(&list)).map(|list| list.start + 1..list.end - 1);
    }
    Some(builder.socket(socket))
}

fn wanted(projector: &Projector, function: &WordedFunction, parameter: Parameter, index: usize) -> Wanted {
    if parameter.name == "condition" {
        return Wanted::condition();
    }
    let mut wanted = projector.vocabulary().wanted_for(parameter.name, parameter.kind);
    if let Some(menu) = function.wording.menus.get(parameter.name) {
        wanted = projector.vocabulary().one_of(menu);
    }
    if let Some(default) = function.wording.with.get(index) {
        wanted.default = Some(default.clone()).filter(|lua| lua != crate::tools::syntax::blocks::HOLE);
    }
    wanted
}

/// The event or the rule that a call names first.
fn hook_of(
    projector: &Projector,
    function: &WordedFunction,
    arguments: &CallArguments,
) -> Option<SocketChoice> {
    let menu = function.wording.menus.get(function.signature.parameters().next()?.name)?;
    let name = projector.source(arguments.values.first()?).trim_matches(['"', '\'']);
    let choices = projector.vocabulary().menu(menu);
    choices.iter().find(|choice| choice.parameters.is_some() && choice.label == name).cloned()
}

/// Adds a + for the first parameter that the call leaves out.
fn with_next_parameter(
    projector: &Projector,
    builder: BlockBuilder,
    function: &WordedFunction,
    arguments: &CallArguments,
) -> BlockBuilder {
    let count = arguments.count();
    let parameters = || function.signature.parameters();
    let next = parameters().nth(count).or(parameters().find(|parameter| parameter.name == "..."));
    let (Some(next), Some(inside)) = (next, &arguments.inside) else { return builder };
    let Some(default) = wanted(projector, function, next, count).default else { return builder };
    let label = if next.name == "..." { "more".to_owned() } else { spoken(next.name) };
    let (offset, lua) = match arguments.values.last() {
        Some(last) => (projector.range(last).end, format!(", {default}")),
        None => (inside.start, default),
    };
    builder.addition(offset, vec![SocketChoice::new(&label, lua, "")])
}

/// The `x` of `function() return x end`.
fn only_answer(function: &LuaClosureExpr) -> Option<LuaExpr> {
    let statements: Vec<_> = function.get_block()?.get_stats().collect();
    let [LuaStat::ReturnStat(answer)] = &statements[..] else { return None };
    let mut answers = operands(answer.syntax());
    let is_plain = answers.len() == 1 && function.get_params_list()?.get_params().next().is_none();
    answers.pop().filter(|_| is_plain)
}

/// A call with no wording. A function of the file's own labels each socket with its parameter.
fn plain(
    projector: &Projector,
    name: Option<&str>,
    callee: &LuaExpr,
    arguments: &CallArguments,
    place: BlockShape,
) -> Option<BlockBuilder> {
    let has_mouth = place == BlockShape::Statement && arguments.body.is_some();
    let shape = if has_mouth { BlockShape::CBlock } else { place };
    let object = |expression| -> Option<Socket> { value(projector, expression, &Wanted::object()) };
    let mut builder = match name {
        Some("usual") => {
            let tooltip = "What would have happened without this rule.";
            BlockBuilder::new(shape, Category::Rules, tooltip).words("usual")
        }
        Some(name) => {
            let tooltip = crate::host::files::text::harmless(&format!("Runs the function `{name}`."));
            let builder = BlockBuilder::new(shape, Category::MyBlocks, tooltip);
            match &arguments.receiver {
                Some(receiver) => builder.socket(object(receiver)?).words(&spoken(name)),
                None => builder.words(&spoken(name)),
            }
        }
        None => BlockBuilder::new(shape, Category::MyBlocks, "Runs a function.")
            .words("run")
            .socket(object(callee)?),
    };
    let own = name.filter(|_| arguments.receiver.is_none());
    let own = own.and_then(|name| projector.shared.names.functions.get(name));
    for (index, given) in arguments.values.iter().enumerate() {
        let label = own.and_then(|function| function.parameters.get(index));
        // A label that only repeats the name in its socket is noise.
        if let Some(label) = label.filter(|label| *label != projector.source(given)) {
            builder = builder.words(&format!("{}:", spoken(label)));
        }
        builder = builder.socket(value(projector, given, &Wanted::any())?);
    }
    match &arguments.body {
        Some(body) => function_body(projector, builder, body, Setting::Helper),
        None => Some(builder),
    }
}

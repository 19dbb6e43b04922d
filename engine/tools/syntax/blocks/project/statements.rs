//! A block for each kind of Lua statement, and Scratch's words for the common patterns.

use std::ops::Range;

use emmylua_parser::LuaTokenKind::{
    TkAssign, TkDo, TkElse, TkEnd, TkMinus, TkName, TkNot, TkPlus, TkRepeat, TkThen, TkUntil,
};
use emmylua_parser::{
    LuaAssignStat, LuaAstNode, LuaClosureExpr, LuaExpr, LuaIfStat, LuaLocalStat, LuaStat, LuaSyntaxKind,
    LuaSyntaxNode,
};

use super::builder::{BlockBuilder, new_name, socket, word};
use super::expressions::{self, function_mouth, path_of, value, values};
use super::{Projector, calls, operands, stacks, tables};
use crate::host::script::api::Scope;
use crate::tools::syntax::blocks::BlockShape::{CBlock, Cap, Hat, Statement};
use crate::tools::syntax::blocks::Category::{Control, Game, MyBlocks, Rules, Variables};
use crate::tools::syntax::blocks::vocabulary::Wanted;
use crate::tools::syntax::blocks::{
    CodeBlock, Entry, Filling, Mouth, MouthKind, Purpose, Setting, Socket, SocketChoice,
};

/// There is no block for a statement that lacks a part.
pub fn statement(projector: &Projector, statement: &LuaStat) -> Option<CodeBlock> {
    let node = statement.syntax();
    let label = || Some(word(projector, projector.token(node, TkName)?, Entry::Key));
    let builder = match statement {
        LuaStat::CallExprStat(call) => calls::call(projector, &call.get_call_expr()?, Statement)?,
        LuaStat::LocalStat(local) => local_names(projector, local)?,
        LuaStat::AssignStat(assignment) => set(projector, assignment)?,
        LuaStat::LocalFuncStat(function) => {
            let name = new_name(projector, projector.range(&function.get_local_name()?));
            define(projector, name, &function.get_closure()?)?.purpose(Purpose::Declares)
        }
        LuaStat::FuncStat(function) => {
            let name = word(projector, projector.range(&function.get_func_name()?), Entry::Lua);
            define(projector, name, &function.get_closure()?)?
        }
        LuaStat::IfStat(choice) => branches(projector, choice)?,
        LuaStat::WhileStat(_) => while_loop(projector, node)?,
        LuaStat::ForStat(_) => counting_loop(projector, node)?,
        LuaStat::ForRangeStat(_) => each_loop(projector, node)?,
        LuaStat::RepeatStat(_) => until_loop(projector, node)?,
        LuaStat::DoStat(_) => BlockBuilder::new(CBlock, Control, "Runs the blocks inside, once.")
            .words("do")
            .mouth(body(projector, node, MouthKind::Plain)?),
        LuaStat::ReturnStat(_) => answer(projector, node)?,
        LuaStat::BreakStat(_) => BlockBuilder::new(Cap, Control, "Goes on below the loop that it is in.")
            .words("leave the loop")
            .purpose(Purpose::LeavesLoop),
        LuaStat::GotoStat(_) => {
            BlockBuilder::new(Statement, Control, "Goes on from a label.").words("go to").socket(label()?)
        }
        LuaStat::LabelStat(_) => {
            BlockBuilder::new(Statement, Control, "A place to go to.").words("label").socket(label()?)
        }
        LuaStat::EmptyStat(_) => {
            BlockBuilder::new(Statement, Control, "A lone semicolon.").words("do nothing")
        }
        _ => return None,
    };
    Some(builder.finish(projector, projector.range(statement)))
}

fn local_names(projector: &Projector, statement: &LuaLocalStat) -> Option<BlockBuilder> {
    let is_store =
        |name| projector.shared.names.stores.iter().any(|store| store.name == projector.source(&name));
    // With the usual name, this reads "make my variables".
    let (tooltip, verb, link) = match statement.get_local_name_list().all(is_store) {
        true => ("The values that last through a reload, each with its first value.", "make", ""),
        false => ("Names a value for the blocks below. A reload forgets any change to it.", "let", "be"),
    };
    let mut builder = BlockBuilder::new(Statement, Variables, tooltip).purpose(Purpose::Declares).words(verb);
    for name in statement.get_local_name_list() {
        builder = builder.socket(new_name(projector, projector.token(name.syntax(), TkName)?));
        if let Some(attribute) = name.get_attrib() {
            builder = builder.words(projector.slice(&projector.token(attribute.syntax(), TkName)?));
        }
    }
    let given = values(projector, &operands(statement.syntax()), &Wanted::any())?;
    Some(builder.words(if given.is_empty() { "be empty" } else { link }).sockets(given))
}

fn set(projector: &Projector, statement: &LuaAssignStat) -> Option<BlockBuilder> {
    let sign = projector.token(statement.syntax(), TkAssign)?;
    let mut targets = operands(statement.syntax());
    let given = targets.split_off(targets.partition_point(|it| projector.range(it).start < sign.start));
    let property =
        path_of(projector, targets.first()?).and_then(|path| expressions::property(projector, &path));
    let scope = match path_of(projector, targets.first()?) {
        _ if property.is_some() => Scope::Acting,
        Some(path) if projector.shared.names.variable(&path.text).is_some() => Scope::Reading,
        _ => Scope::Anywhere,
    };
    let category = if property.is_some() { Game } else { Variables };
    let builder = |tooltip| BlockBuilder::new(Statement, category, tooltip).scope(scope);
    if let ([only], [new]) = (&targets[..], &given[..]) {
        if projector.sleep_depth > 0 && projector.source(only) == "_" {
            let holder = builder("A loose reporter. It does nothing.").purpose(Purpose::HoldsReporter);
            return Some(holder.socket(value(projector, new, &Wanted::any())?));
        }
        if let Some((verb, again, amount)) = step(projector, only, new) {
            let changed = Socket { echoes: vec![again], ..target(projector, only)? };
            let builder = builder("Adds to a variable, or takes from it.").words(verb).socket(changed);
            return Some(builder.words("by").socket(value(projector, &amount, &Wanted::number())?));
        }
    }
    let wanted = property.map_or_else(Wanted::any, |it| projector.vocabulary().wanted(it.field.kind));
    let targets: Vec<_> = targets.iter().map(|it| target(projector, it)).collect::<Option<_>>()?;
    let builder = builder("Gives a variable a new value.").words("set").sockets(targets);
    Some(builder.words("to").sockets(values(projector, &given, &wanted)?))
}

/// The verb, the second `x` and the amount of `x = x + 1`.
fn step(
    projector: &Projector,
    target: &LuaExpr,
    new: &LuaExpr,
) -> Option<(&'static str, Range<usize>, LuaExpr)> {
    let LuaExpr::BinaryExpr(sum) = new else { return None };
    let (again, amount) = sum.get_exprs()?;
    let has = |sign| projector.token(sum.syntax(), sign).is_some();
    let verb = [(TkPlus, "change"), (TkMinus, "decrease")].into_iter().find(|(sign, _)| has(*sign))?.1;
    let is_same =
        path_of(projector, target).is_some() && projector.source(target) == projector.source(&again);
    is_same.then(|| (verb, projector.range(&again), amount))
}

fn target(projector: &Projector, target: &LuaExpr) -> Option<Socket> {
    let Some(path) = path_of(projector, target) else {
        return Some(Socket { entry: Entry::Target, ..value(projector, target, &Wanted::object())? });
    };
    let names = projector.shared.names;
    let property = expressions::property(projector, &path).map(|property| property.words.as_str());
    let shown = property.or(names.variable(&path.text)).unwrap_or(&path.text);
    let filling = Filling::Word(crate::host::files::text::harmless(shown));
    Some(Socket { choices: names.targets.clone(), ..socket(projector.range(target), Entry::Target, filling) })
}

fn define(projector: &Projector, name: Socket, function: &LuaClosureExpr) -> Option<BlockBuilder> {
    let builder = BlockBuilder::new(Hat, MyBlocks, "Makes a block of your own, for the blocks below to use.");
    let list = function.get_params_list()?;
    let inside = projector.range(&list).start + 1..projector.range(&list).end - 1;
    let inputs: Vec<_> = list.get_params().map(|input| projector.range(&input)).collect();
    let pill = |(index, input): (usize, &Range<usize>)| Socket {
        removal: tables::removal(projector, &inputs, index, inside.clone()),
        ..new_name(projector, input.clone())
    };
    let builder = builder.words("define").socket(name).sockets(inputs.iter().enumerate().map(pill));
    let (offset, comma) = inputs.last().map_or((inside.start, ""), |last| (last.end, ", "));
    let another = SocketChoice::new("input", format!("{comma}input{}", inputs.len() + 1), "One more input.");
    let is_open = inputs.last().is_none_or(|last| projector.slice(last) != "...");
    let builder = builder.addition(offset, Vec::from_iter(is_open.then_some(another)));
    Some(builder.mouth(function_mouth(projector, function, Setting::Helper)?))
}

fn branches(projector: &Projector, statement: &LuaIfStat) -> Option<BlockBuilder> {
    let end = projector.token(statement.syntax(), TkEnd)?.start;
    let is_clause = |node: &LuaSyntaxNode| {
        matches!(node.kind().into(), LuaSyntaxKind::ElseIfClauseStat | LuaSyntaxKind::ElseClauseStat)
    };
    let mut clauses = vec![statement.syntax().clone()];
    clauses.extend(statement.syntax().children().filter(is_clause));
    let mut builder = BlockBuilder::new(CBlock, Control, "Runs the blocks inside only if the answer is yes.");
    let mut has_else = false;
    for (index, clause) in clauses.iter().enumerate() {
        let opener = if let Some(condition) = operands(clause).first() {
            builder = builder.words(if index == 0 { "if" } else { "else if" });
            builder = builder.socket(value(projector, condition, &Wanted::condition())?).words("then");
            projector.token(clause, TkThen)?
        } else {
            has_else = true;
            builder = builder.words("else");
            projector.token(clause, TkElse)?
        };
        let closer = clauses.get(index + 1).map_or(end, |next| projector.in_file(next.text_range()).start);
        builder =
            builder.mouth(stacks::mouth(projector, clause, opener.end..closer, MouthKind::Plain, None)?);
    }
    let otherwise = SocketChoice::new("else", "else ", "Blocks to run if the answer is no.");
    Some(if has_else { builder } else { builder.addition(end, vec![otherwise]) })
}

/// The mouth between `do` and `end`.
fn body(projector: &Projector, node: &LuaSyntaxNode, kind: MouthKind) -> Option<Mouth> {
    let range = projector.token(node, TkDo)?.end..projector.token(node, TkEnd)?.start;
    stacks::mouth(projector, node, range, kind, None)
}

fn while_loop(projector: &Projector, node: &LuaSyntaxNode) -> Option<BlockBuilder> {
    let condition = operands(node).pop()?;
    let (words, condition) = match projector.token(condition.syntax(), TkNot) {
        Some(_) => ("repeat until", operands(condition.syntax()).pop()?),
        None => ("repeat while", condition),
    };
    let builder = BlockBuilder::new(CBlock, Control, "Asks before each round. Only a wait lets time pass.");
    let builder = builder.words(words).socket(value(projector, &condition, &Wanted::condition())?);
    Some(builder.mouth(body(projector, node, MouthKind::Loop)?))
}

fn until_loop(projector: &Projector, node: &LuaSyntaxNode) -> Option<BlockBuilder> {
    let range = projector.token(node, TkRepeat)?.end..projector.token(node, TkUntil)?.start;
    let builder = BlockBuilder::new(CBlock, Control, "Asks after each round. Only a wait lets time pass.");
    let builder =
        builder.words("repeat").mouth(stacks::mouth(projector, node, range, MouthKind::Loop, None)?);
    Some(builder.words("until").socket(value(projector, operands(node).first()?, &Wanted::condition())?))
}

fn counting_loop(projector: &Projector, node: &LuaSyntaxNode) -> Option<BlockBuilder> {
    let name = projector.token(node, TkName)?;
    let bounds = operands(node);
    let mut builder = BlockBuilder::new(CBlock, Control, "Runs the blocks inside once for each number.");
    match &bounds[..] {
        [from, count] if projector.slice(&name) == "_" && projector.source(from) == "1" => {
            builder = builder.words("repeat").socket(value(projector, count, &Wanted::number())?);
        }
        _ => {
            builder = builder.words("count").socket(new_name(projector, name));
            for (words, bound) in ["from", "to", "in steps of"].into_iter().zip(&bounds) {
                builder = builder.words(words).socket(value(projector, bound, &Wanted::number())?);
            }
        }
    }
    Some(builder.mouth(body(projector, node, MouthKind::Loop)?))
}

fn each_loop(projector: &Projector, node: &LuaSyntaxNode) -> Option<BlockBuilder> {
    let mut names: Vec<_> = projector.tokens(node, TkName).collect();
    let mut sources = operands(node);
    let mut words = "from";
    if let [LuaExpr::CallExpr(call)] = &sources[..]
        && let Some(walker) = path_of(projector, &call.get_prefix_expr()?).filter(|path| path.is_global)
        && let Some(meaning) = [("ipairs", "in"), ("pairs", "in table")].iter().find(|it| it.0 == walker.text)
        && let [list] = &operands(call.get_args_list()?.syntax())[..]
    {
        words = meaning.1;
        sources = vec![list.clone()];
        if names.len() == 2 && projector.slice(&names[0]) == "_" {
            names.remove(0);
        }
    }
    let builder = BlockBuilder::new(CBlock, Control, "Runs the blocks inside once for each item.");
    let builder = builder.words("for each").sockets(names.into_iter().map(|name| new_name(projector, name)));
    let builder = builder.words(words).sockets(values(projector, &sources, &Wanted::object())?);
    Some(builder.mouth(body(projector, node, MouthKind::Loop)?))
}

fn answer(projector: &Projector, node: &LuaSyntaxNode) -> Option<BlockBuilder> {
    let given = values(projector, &operands(node), &Wanted::any())?;
    let builder = if given.is_empty() {
        BlockBuilder::new(Cap, Control, "Skips the rest of this script.").words("stop this script")
    } else {
        BlockBuilder::new(Cap, Rules, "Ends a rule or a block of your own, with its answer.").words("answer")
    };
    Some(builder.sockets(given).purpose(Purpose::Returns))
}

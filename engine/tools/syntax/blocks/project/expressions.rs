//! Sockets, and the reporters that fill them.

use emmylua_parser::LuaTokenKind::{
    self, TkAnd, TkBitAnd, TkBitOr, TkBitXor, TkConcat, TkDiv, TkDot, TkEnd, TkEq, TkFalse, TkFloat, TkGe,
    TkGt, TkIDiv, TkInt, TkLe, TkLen, TkLongString, TkLt, TkMinus, TkMod, TkMul, TkName, TkNe, TkNil, TkNot,
    TkOr, TkPlus, TkPow, TkShl, TkShr, TkString, TkTrue,
};
use emmylua_parser::{
    LuaAstNode, LuaAstToken, LuaBinaryExpr, LuaClosureExpr, LuaExpr, LuaIndexExpr, LuaStringToken,
    LuaUnaryExpr,
};

use super::builder::{BlockBuilder, long_brackets, new_name, shown_lines, socket, word};
use super::{Projector, calls, operands, stacks, tables};
use crate::host::files::text;
use crate::host::script::api::Scope;
use crate::tools::syntax::blocks::BlockShape::{Boolean, Reporter, Ring};
use crate::tools::syntax::blocks::Category::{self, Lists, MyBlocks, Operators, Variables};
use crate::tools::syntax::blocks::vocabulary::{Wanted, WordedProperty};
use crate::tools::syntax::blocks::{Entry, Filling, HOLE, Mouth, MouthKind, Setting, Socket};

/// A name, or names with dots between them.
pub struct DottedName {
    pub text: String,
    /// Whether the first name is no local's.
    pub is_global: bool,
}

pub fn path_of(projector: &Projector, expression: &LuaExpr) -> Option<DottedName> {
    let mut names = Vec::new();
    let mut owner = expression.clone();
    while let LuaExpr::IndexExpr(index) = &owner {
        projector.token(index.syntax(), TkDot)?;
        names.push(projector.slice(&projector.token(index.syntax(), TkName)?));
        owner = index.get_prefix_expr()?;
    }
    let LuaExpr::NameExpr(first) = &owner else { return None };
    names.push(projector.source(first));
    names.reverse();
    let is_global = projector.local_at(projector.range(first).start).is_none();
    Some(DottedName { text: names.join("."), is_global })
}

pub fn property<'a>(projector: &Projector<'a>, path: &DottedName) -> Option<&'a WordedProperty> {
    projector.vocabulary().property(&path.text).filter(|_| path.is_global)
}

pub fn values(projector: &Projector, expressions: &[LuaExpr], wanted: &Wanted) -> Option<Vec<Socket>> {
    expressions.iter().map(|expression| value(projector, expression, wanted)).collect()
}

/// The socket that holds an expression, with any brackets round it.
pub fn value(projector: &Projector, expression: &LuaExpr, wanted: &Wanted) -> Option<Socket> {
    let range = projector.range(expression);
    let mut inner = expression.clone();
    while let LuaExpr::ParenExpr(brackets) = &inner {
        inner = brackets.get_expr()?;
    }
    let mut filled = socket(range.clone(), wanted.entry, Filling::Hole);
    filled.choices = wanted.choices.clone();
    filled.default = wanted.default.clone();
    if projector.source(&inner) != HOLE && fill_with_literal(projector, &inner, &mut filled).is_none() {
        let builder = projector.nested(range.start, || reporter(projector, &inner, wanted))?;
        filled.filling = Filling::Block(Box::new(builder.finish(projector, range)));
    }
    Some(filled)
}

/// Changes nothing unless the expression is a plain value.
fn fill_with_literal(projector: &Projector, expression: &LuaExpr, socket: &mut Socket) -> Option<()> {
    let source = projector.source(expression);
    let token = match expression {
        LuaExpr::LiteralExpr(literal) => literal.syntax().first_token()?,
        LuaExpr::UnaryExpr(negated) if source.starts_with('-') => {
            let LuaExpr::LiteralExpr(number) = negated.get_expr()? else { return None };
            let is_number = |kind: LuaTokenKind| matches!(kind, TkInt | TkFloat);
            let token = number.syntax().first_token()?;
            (is_number(token.kind().into()) && token.text() == &source[1..]).then_some(token)?
        }
        _ => return None,
    };
    socket.filling = match token.kind().into() {
        TkInt | TkFloat => Filling::Number(text::harmless(source)),
        TkTrue | TkFalse => {
            socket.choices = projector.vocabulary().menu("truths");
            Filling::Word(source.to_owned())
        }
        TkNil => Filling::Word(source.to_owned()),
        TkLongString => {
            let start = projector.range(expression).start;
            let inside = long_brackets(source)?;
            socket.entry = Entry::LongText;
            Filling::Text(shown_lines(projector, &(start + inside.start..start + inside.end)))
        }
        TkString => {
            let words = LuaStringToken::cast(token)?.get_value();
            let has_codes = source.replace("\\\\", "").replace("\\\"", "").replace("\\'", "").contains('\\');
            // Text that cannot be shown as it is would be damaged by an edit of what is shown.
            if has_codes || text::harmless(&words) != words {
                socket.entry = Entry::Lua;
                Filling::Word(shown_lines(projector, &socket.range))
            } else {
                if socket.entry != Entry::Any || words.parse::<f64>().is_ok() {
                    socket.entry = Entry::Text;
                }
                Filling::Text(words)
            }
        }
        _ => return None,
    };
    Some(())
}

fn reporter(projector: &Projector, expression: &LuaExpr, wanted: &Wanted) -> Option<BlockBuilder> {
    match expression {
        LuaExpr::NameExpr(name) => Some(
            BlockBuilder::new(Reporter, Variables, "What this name holds.").words(projector.source(name)),
        ),
        LuaExpr::LiteralExpr(_) => {
            Some(BlockBuilder::new(Reporter, Variables, "All the further inputs.").words("..."))
        }
        LuaExpr::IndexExpr(index) => named(projector, expression).or_else(|| field(projector, index)),
        LuaExpr::CallExpr(call) => calls::call(projector, call, Reporter),
        LuaExpr::TableExpr(table) => tables::table(projector, table, wanted.fields),
        LuaExpr::UnaryExpr(unary) => prefixed(projector, unary),
        LuaExpr::BinaryExpr(binary) => chain(projector, binary),
        LuaExpr::ClosureExpr(function) => {
            let builder = BlockBuilder::new(Ring, MyBlocks, "Blocks to be run later.").words("function");
            function_body(projector, builder, function, Setting::Helper)
        }
        _ => None,
    }
}

/// Adds a function's parameters as pills, and its body as a mouth.
pub fn function_body(
    projector: &Projector,
    builder: BlockBuilder,
    function: &LuaClosureExpr,
    setting: Setting,
) -> Option<BlockBuilder> {
    let parameters = function.get_params_list()?;
    let pills = parameters.get_params().map(|parameter| new_name(projector, projector.range(&parameter)));
    Some(builder.sockets(pills).mouth(function_mouth(projector, function, setting)?))
}

pub fn function_mouth(projector: &Projector, function: &LuaClosureExpr, setting: Setting) -> Option<Mouth> {
    let start = projector.range(&function.get_params_list()?).end;
    let range = start..projector.token(function.syntax(), TkEnd)?.start;
    stacks::mouth(projector, function.syntax(), range, MouthKind::Function, Some(setting))
}

/// One of the file's variables, or a property of the game.
fn named(projector: &Projector, expression: &LuaExpr) -> Option<BlockBuilder> {
    let path = path_of(projector, expression)?;
    if let Some(name) = projector.shared.names.variable(&path.text) {
        let builder = BlockBuilder::new(Reporter, Variables, "A variable of this file. It survives reloads.");
        return Some(builder.scope(Scope::Reading).words(name));
    }
    if path.is_global && path.text == "math.huge" {
        return Some(BlockBuilder::new(Reporter, Operators, "More than any number.").words("infinity"));
    }
    let property = property(projector, &path)?;
    let shape = if property.field.kind == "boolean" { Boolean } else { Reporter };
    let category = match path.text.split('.').nth(1) {
        Some("piece") => Category::Piece,
        Some("board") => Category::Board,
        _ => Category::Sensing,
    };
    Some(
        BlockBuilder::new(shape, category, property.field.about).scope(Scope::Reading).words(&property.words),
    )
}

fn field(projector: &Projector, index: &LuaIndexExpr) -> Option<BlockBuilder> {
    let parts = operands(index.syntax());
    let owner = value(projector, parts.first()?, &Wanted::object())?;
    let builder = if let Some(name) = projector.token(index.syntax(), TkName) {
        let mut key = word(projector, name, Entry::Key);
        if projector.slice(&owner.range) == "lock" {
            key.choices = projector.vocabulary().menu("lock");
            let tooltip =
                "Something about the piece that has just locked. It works under a block that has a lock.";
            BlockBuilder::new(Reporter, Category::Sensing, tooltip).socket(key)
        } else {
            BlockBuilder::new(Reporter, Variables, "One named part of a table.").socket(key)
        }
    } else {
        let key = value(projector, parts.get(1)?, &Wanted::new(Entry::Any, Some("1")))?;
        BlockBuilder::new(Reporter, Lists, "One item of a list. The first is 1.").words("item").socket(key)
    };
    Some(builder.words("of").socket(owner))
}

fn prefixed(projector: &Projector, unary: &LuaUnaryExpr) -> Option<BlockBuilder> {
    let (shape, words, tooltip, wanted) = match unary.syntax().first_token()?.kind().into() {
        TkNot => (Boolean, "not", "Yes for no, and no for yes.", Wanted::condition()),
        TkLen => {
            (Reporter, "length of", "How long a list or a text is.", Wanted::new(Entry::Text, Some("\"\"")))
        }
        TkMinus => (Reporter, "minus", "The number with its sign changed.", Wanted::number()),
        _ => (Reporter, "flip bits of", "The whole number with every bit changed.", Wanted::number()),
    };
    let operand = value(projector, &unary.get_expr()?, &wanted)?;
    Some(BlockBuilder::new(shape, Operators, tooltip).words(words).socket(operand))
}

fn operator(binary: &LuaBinaryExpr) -> Option<LuaTokenKind> {
    Some(binary.get_op_token()?.syntax().kind().into())
}

/// Whether two operators read from left to right in one block.
fn is_same_family(one: LuaTokenKind, other: LuaTokenKind) -> bool {
    let families: [&[LuaTokenKind]; 5] =
        [&[TkPlus, TkMinus], &[TkMul, TkDiv], &[TkAnd], &[TkOr], &[TkConcat]];
    families.iter().any(|family| family.contains(&one) && family.contains(&other))
}

/// An operator, with the others of its family that stand beside it without brackets.
fn chain(projector: &Projector, binary: &LuaBinaryExpr) -> Option<BlockBuilder> {
    let family = operator(binary)?;
    let (shape, tooltip, wanted) = match family {
        TkAnd => (Boolean, "Yes if all are. It gives the first no, or else the last.", Wanted::condition()),
        TkOr => (Boolean, "Yes if any is. It gives the first yes, or else the last.", Wanted::condition()),
        TkEq | TkNe => (Boolean, "Compares two values.", Wanted::any()),
        TkLt | TkLe | TkGt | TkGe => (Boolean, "Compares two numbers.", Wanted::number()),
        TkConcat => (Reporter, "Puts texts together.", Wanted::new(Entry::Text, Some("\"\""))),
        _ => (Reporter, "Works out a number.", Wanted::number()),
    };
    let mut builder = BlockBuilder::new(shape, Operators, tooltip);
    if family == TkConcat {
        builder = builder.words("join");
    }
    let (left, right) = binary.get_exprs()?;
    let is_equality = matches!(family, TkEq | TkNe);
    let on_right = projector.vocabulary().compared_with(projector.source(&left)).filter(|_| is_equality);
    // Each operand still to come, with the operator before it. The next one is last.
    let mut waiting = vec![(Some(family), right), (None, left)];
    while let Some((before, operand)) = waiting.pop() {
        if let LuaExpr::BinaryExpr(inner) = &operand
            && is_same_family(family, operator(inner)?)
        {
            let (left, right) = inner.get_exprs()?;
            waiting.extend([(operator(inner), right), (before, left)]);
        } else {
            builder = builder.words(before.map_or("", operator_words));
            let wanted = on_right.as_ref().filter(|_| before.is_some()).unwrap_or(&wanted);
            builder = builder.socket(value(projector, &operand, wanted)?);
        }
    }
    Some(builder)
}

fn operator_words(operator: LuaTokenKind) -> &'static str {
    match operator {
        TkPlus => "+",
        TkMinus => "-",
        TkMul => "*",
        TkDiv => "/",
        TkIDiv => "divided whole by",
        TkMod => "mod",
        TkPow => "to the power",
        TkEq => "=",
        TkNe => "≠",
        TkLt => "<",
        TkLe => "≤",
        TkGt => ">",
        TkGe => "≥",
        TkAnd => "and",
        TkOr => "or",
        TkBitAnd => "bit and",
        TkBitOr => "bit or",
        TkBitXor => "bit xor",
        TkShl => "shifted left by",
        TkShr => "shifted right by",
        _ => "",
    }
}

//! Comparisons whose answer is always the same.

use emmylua_parser::{BinaryOperator, LuaAstNode, LuaBinaryExpr, LuaExpr, LuaSyntaxKind, LuaTokenKind};

use super::MAX_FINDINGS;
use super::known::KnownNames;
use super::script::{ParsedScript, text_of};
use crate::host::files::text::shorten;
use crate::host::script::Fault;

/// What holds the name of a piece.
const PIECE_NAMES: [&str; 3] = ["lock.piece", "game.piece.name", "game.hold"];
const MOST_QUOTED: usize = 40;

pub fn fixed_answers(known: &KnownNames, script: &ParsedScript) -> Vec<Fault> {
    let finding = |comparison: LuaBinaryExpr| {
        let (left, right) = comparison.get_exprs()?;
        let mismatch =
            || mismatch(known, script, &left, &right).or_else(|| mismatch(known, script, &right, &left));
        let cause = match comparison.get_op_token()?.get_op() {
            BinaryOperator::OpEq => format!("this is never true, because {}", mismatch()?),
            BinaryOperator::OpNe => format!("this is always true, because {}", mismatch()?),
            BinaryOperator::OpOr if is_condition(&comparison) => lone_alternative(script, &left, &right)?,
            _ => return None,
        };
        Some(script.finding(script.tree.line(&comparison), cause))
    };
    script.nodes().filter_map(finding).take(MAX_FINDINGS).collect()
}

/// Why a part of the game or of a lock cannot equal a text.
fn mismatch(known: &KnownNames, script: &ParsedScript, field: &LuaExpr, literal: &LuaExpr) -> Option<String> {
    let (text, path) = (text_of(literal)?, script.source_of(field));
    if known.numbers.iter().any(|number| number == path) {
        let cure = if text.parse::<f64>().is_ok() { ". Leave out the quotes" } else { "" };
        return Some(format!("{path} is a number, and \"{}\" is text{cure}", shorten(&text, MOST_QUOTED)));
    }
    // A modifier may meet other pieces than this game's, so only the wrong case counts.
    let is_suspect = PIECE_NAMES.contains(&path) && !known.pieces.contains(&text);
    let meant = known.pieces.iter().find(|piece| is_suspect && piece.eq_ignore_ascii_case(&text))?;
    Some(format!("the piece is called \"{meant}\", not \"{text}\""))
}

/// The complaint about `a == 2 or 3`.
fn lone_alternative(script: &ParsedScript, left: &LuaExpr, right: &LuaExpr) -> Option<String> {
    let (LuaExpr::BinaryExpr(comparison), LuaExpr::LiteralExpr(literal)) = (left, right) else { return None };
    let is_number_or_text = matches!(
        literal.syntax().first_token()?.kind().into(),
        LuaTokenKind::TkInt | LuaTokenKind::TkFloat | LuaTokenKind::TkString
    );
    if !is_number_or_text || comparison.get_op_token()?.get_op() != BinaryOperator::OpEq {
        return None;
    }
    let [subject, value] =
        [&comparison.get_exprs()?.0, right].map(|it| shorten(script.source_of(it), MOST_QUOTED));
    Some(format!(
        "this is always true, because {value} by itself counts as yes. Write: or {subject} == {value}"
    ))
}

/// Elsewhere, `or` may well be giving a default.
fn is_condition(expression: &LuaBinaryExpr) -> bool {
    use LuaSyntaxKind::{BinaryExpr, ElseIfClauseStat, IfStat, ParenExpr, RepeatStat, WhileStat};
    let mut holders = expression.syntax().ancestors().map(|node| node.kind().into());
    let holder = holders.find(|kind| !matches!(kind, BinaryExpr | ParenExpr));
    matches!(holder, Some(IfStat | ElseIfClauseStat | WhileStat | RepeatStat))
}

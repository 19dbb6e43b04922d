//! Tables, as rows that can be added and removed.

use std::ops::Range;

use emmylua_parser::LuaTokenKind::{TkLeftBrace, TkName, TkRightBrace};
use emmylua_parser::{LuaAstNode, LuaTableExpr};

use super::builder::BlockBuilder;
use super::expressions::value;
use super::{Projector, operands};
use crate::host::script::api::Field;
use crate::tools::syntax::blocks::vocabulary::Wanted;
use crate::tools::syntax::blocks::wording::{is_name, spoken};
use crate::tools::syntax::blocks::{BlockShape, Category, Socket, SocketChoice};

/// `known` are the fields that it may have, if it is a table of settings.
pub fn table(projector: &Projector, table: &LuaTableExpr, known: &[Field]) -> Option<BlockBuilder> {
    let is_list = known.is_empty() && table.get_fields().all(|field| !field.is_assign_field());
    let builder = BlockBuilder::new(BlockShape::Reporter, Category::Lists, "Several values, kept together.");
    entries(projector, builder.words(if is_list { "list" } else { "table" }), table, known)
}

/// Adds a table's entries to a block. An entry that starts a line starts a row.
pub fn entries(
    projector: &Projector,
    mut builder: BlockBuilder,
    table: &LuaTableExpr,
    known: &[Field],
) -> Option<BlockBuilder> {
    let open = projector.token(table.syntax(), TkLeftBrace)?.end;
    let close = projector.token(table.syntax(), TkRightBrace)?.start;
    let ranges: Vec<_> = table.get_fields().map(|field| projector.range(&field)).collect();
    let mut keys = Vec::new();
    let mut last_end = open;
    let mut has_keys = false;
    for (index, field) in table.get_fields().enumerate() {
        let between = last_end..ranges[index].start;
        builder = builder.notes(projector, between.clone());
        if projector.slice(&between).contains(['\n', '\r']) {
            builder = builder.new_row();
        }
        let mut parts = operands(field.syntax());
        let given = parts.pop()?;
        let mut wanted = Wanted::any();
        if let Some(key) = parts.first() {
            builder = builder.words("at").socket(value(projector, key, &wanted)?).words("=");
        } else if let Some(key) = projector.token(field.syntax(), TkName).map(|key| projector.slice(&key)) {
            keys.push(key);
            if let Some(setting) = known.iter().find(|setting| setting.name == key) {
                wanted = projector.vocabulary().wanted_for(key, setting.kind);
                builder = builder.words(&spoken(key));
            } else {
                builder = builder.words(&format!("{key} ="));
            }
        }
        has_keys |= field.is_assign_field();
        let removal = removal(projector, &ranges, index, open..close);
        builder = builder.socket(Socket { removal, ..value(projector, &given, &wanted)? });
        last_end = ranges[index].end;
    }
    let additions = match ranges.last() {
        _ if !known.is_empty() => {
            let missing = known.iter().filter(|field| is_name(field.name) && !keys.contains(&field.name));
            missing.filter_map(|field| new_setting(projector, field)).collect()
        }
        _ if has_keys => Vec::new(),
        Some(last) if last.len() <= 20 && !projector.slice(last).contains(['\n', '\r', '-']) => {
            vec![SocketChoice::new("item", projector.slice(last), "One more item.")]
        }
        _ => vec![SocketChoice::new("item", "0", "One more item.")],
    };
    let separated = additions.into_iter().map(|choice| match ranges.last() {
        Some(_) => SocketChoice { lua: format!(", {}", choice.lua), ..choice },
        None if open == close => SocketChoice { lua: format!(" {} ", choice.lua), ..choice },
        None => SocketChoice { lua: format!(" {}", choice.lua), ..choice },
    });
    Some(builder.notes(projector, last_end..close).addition(last_end, separated.collect()))
}

fn new_setting(projector: &Projector, field: &Field) -> Option<SocketChoice> {
    let default = projector.vocabulary().wanted_for(field.name, field.kind).default?;
    Some(SocketChoice::new(&spoken(field.name), format!("{} = {default}", field.name), field.about))
}

/// An entry with one of its separators. There is none if a comment would go with it.
pub fn removal(
    projector: &Projector,
    entries: &[Range<usize>],
    index: usize,
    inside: Range<usize>,
) -> Option<Range<usize>> {
    let entry = &entries[index];
    let with_next = entries.get(index + 1).map(|next| entry.start..next.start);
    let with_previous = index.checked_sub(1).map(|previous| entries[previous].end..entry.end);
    let alone = (entries.len() == 1).then_some(inside);
    let is_bare = |range: &Range<usize>| {
        let around = [range.start..entry.start, entry.end..range.end];
        around.iter().all(|side| !projector.slice(side).contains("--"))
    };
    [with_next, with_previous, alone].into_iter().flatten().find(is_bare)
}

//! Stacks of statements, with the notes, the sleeping code and the broken text between them.

use std::ops::Range;

use emmylua_parser::{LuaAstNode, LuaBlock, LuaStat, LuaSyntaxNode};

use super::builder::{note, raw};
use super::{Projector, statements};
use crate::tools::syntax::Tree;
use crate::tools::syntax::blocks::compile::compile;
use crate::tools::syntax::blocks::{CodeBlock, Mouth, MouthKind, SLEEP_MARK, Setting};

/// Code that is switched off more times over than this is shown as notes.
const MAX_SLEEP_DEPTH: usize = 8;

/// The top-level blocks of a tree.
pub fn whole(projector: &Projector, setting: Setting) -> Vec<CodeBlock> {
    projector.setting.set(setting);
    let is_broken = projector.tree.has_errors();
    // The parser blames the token after a mistake as often as the mistake, so Lua judges each statement.
    let is_sound = |statement: &LuaStat| !is_broken || compile(projector.source(statement)).is_ok();
    let sound = statements_of(projector.tree.root().syntax()).filter(is_sound);
    let mut blocks: Vec<_> = sound.filter_map(|found| statements::statement(projector, &found)).collect();
    blocks.retain(|block| !block.range.is_empty());
    let broken = uncovered(projector, &blocks);
    blocks.extend(broken.into_iter().map(|range| raw(projector, range)));
    with_comments(projector, blocks, projector.in_file(0..projector.code.len()))
}

/// The mouth whose statements are the body of `owner`. `setting` is given for a function's.
pub fn mouth(
    projector: &Projector,
    owner: &LuaSyntaxNode,
    range: Range<usize>,
    kind: MouthKind,
    setting: Option<Setting>,
) -> Option<Mouth> {
    let outer = projector.setting.get();
    let setting = setting.unwrap_or(outer);
    projector.setting.set(setting);
    let was_in_loop = projector.shared.is_in_loop.get();
    let is_in_loop = kind == MouthKind::Loop || (kind == MouthKind::Plain && was_in_loop);
    projector.shared.is_in_loop.set(is_in_loop);
    let blocks = projector.nested(range.start, || {
        let blocks = statements_of(owner).map(|statement| statements::statement(projector, &statement));
        Some(with_comments(projector, blocks.collect::<Option<_>>()?, range.clone()))
    });
    projector.setting.set(outer);
    projector.shared.is_in_loop.set(was_in_loop);
    Some(Mouth {
        range,
        kind,
        setting,
        is_in_loop,
        blocks: blocks?,
        sleep_depth: projector.sleep_depth,
        is_whole_file: false,
    })
}

fn statements_of(owner: &LuaSyntaxNode) -> impl Iterator<Item = LuaStat> + use<> {
    let body = owner.children().filter_map(LuaBlock::cast);
    body.flat_map(|body| body.syntax().children()).filter_map(LuaStat::cast)
}

/// Each run of tokens that is in none of the blocks.
fn uncovered(projector: &Projector, blocks: &[CodeBlock]) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    let mut last_gap = None;
    for token in projector.tree.tokens().map(|token| projector.in_file(token)) {
        let gap = blocks.partition_point(|block| block.range.end <= token.start);
        if blocks.get(gap).is_some_and(|block| block.range.start <= token.start) {
            continue;
        }
        match runs.last_mut() {
            Some(run) if last_gap == Some(gap) => run.end = token.end,
            _ => runs.push(token),
        }
        last_gap = Some(gap);
    }
    runs
}

fn with_comments(projector: &Projector, mut blocks: Vec<CodeBlock>, range: Range<usize>) -> Vec<CodeBlock> {
    let comments = projector.take_comments(range);
    let between = |above: &Range<usize>, below: &Range<usize>| projector.slice(&(above.end..below.start));
    let is_one_stretch = |above: &Range<usize>, below: &Range<usize>| {
        is_marked(projector, above) && is_marked(projector, below) && between(above, below).trim().is_empty()
    };
    for mut stretch in comments.chunk_by(is_one_stretch) {
        while let Some((count, asleep)) = sleeping_up_to_return(projector, stretch) {
            blocks.extend(asleep);
            stretch = &stretch[count..];
        }
        if let Some(asleep) = sleeping(projector, stretch) {
            blocks.extend(asleep);
            continue;
        }
        // Prose with the same mark must not hide the code in the next paragraph.
        for paragraph in stretch.chunk_by(|above, below| between(above, below).matches('\n').count() < 2) {
            let asleep = (paragraph.len() < stretch.len()).then(|| sleeping(projector, paragraph)).flatten();
            let as_notes = || paragraph.iter().map(|comment| note(projector, comment.clone())).collect();
            blocks.extend(asleep.unwrap_or_else(as_notes));
        }
    }
    blocks.sort_by_key(|block| block.range.start);
    blocks
}

/// The first blocks of a stretch, and how many comments they take, if a `return` parts them from the
/// rest. Read together, it would take the next statement for its value, or not parse at all.
fn sleeping_up_to_return(projector: &Projector, stretch: &[Range<usize>]) -> Option<(usize, Vec<CodeBlock>)> {
    let code = |comment: &Range<usize>| projector.slice(comment).strip_prefix(SLEEP_MARK).unwrap_or_default();
    let is_return = |line: &str| line == " return" || line.starts_with(" return ");
    // A line that is further in continues the statement.
    let ends_there = |pair: &[Range<usize>]| is_return(code(&pair[0])) && !code(&pair[1]).starts_with("  ");
    let count = stretch.windows(2).position(ends_there)? + 1;
    Some((count, sleeping(projector, &stretch[..count])?))
}

/// Whether a comment starts its line with the mark of sleeping code.
fn is_marked(projector: &Projector, comment: &Range<usize>) -> bool {
    let before = projector.slice(&(projector.start..comment.start)).trim_end_matches([' ', '\t']);
    projector.slice(comment).starts_with(SLEEP_MARK) && (before.is_empty() || before.ends_with(['\n', '\r']))
}

/// The blocks in some comments, if they are sleeping code. Spaces take the marks' place, to keep the offsets.
fn sleeping(projector: &Projector, comments: &[Range<usize>]) -> Option<Vec<CodeBlock>> {
    let (first, last) = (comments.first()?, comments.last()?);
    if !is_marked(projector, first) || projector.sleep_depth == MAX_SLEEP_DEPTH {
        return None;
    }
    let stretches_left = &projector.shared.stretches_left;
    stretches_left.set(stretches_left.get().checked_sub(1)?);
    let mut code = projector.slice(&(first.start..last.end)).to_owned();
    let blank = " ".repeat(SLEEP_MARK.len());
    for comment in comments {
        let offset = comment.start - first.start;
        code.replace_range(offset..offset + blank.len(), &blank);
    }
    let tree = Tree::parse(&code).ok().filter(|tree| !tree.has_errors())?;
    let inner = Projector::new(projector.shared, &tree, &code, first.start, projector.sleep_depth + 1);
    let mut blocks = whole(&inner, projector.setting.get());
    let mut bare_marks = Vec::new();
    for comment in comments {
        let next = blocks.partition_point(|block| block.range.end <= comment.start);
        match blocks.get_mut(next).filter(|block| block.range.start < comment.end) {
            Some(block) => block.range.start = block.range.start.min(comment.start),
            None => bare_marks.push(note(projector, comment.clone())),
        }
    }
    blocks.extend(bare_marks);
    Some(blocks)
}

//! What can be done at the cursor. The same list gives the keys their meaning and fills a block's menu.

use super::cursor::BlockCursor;
use super::figures::Handle;
use super::intent::{Intent, Question};
use super::lookup;
use super::script::ScriptPane;
use crate::app::workshop::view::ViewRequest;
use crate::media::device::{Chord, Key};
use crate::tools::syntax::blocks::{BlockShape, Cargo, CodeBlock, Edit, Gap};

pub struct BlockCommand {
    pub label: &'static str,
    pub chord: Option<Chord>,
    pub intent: Intent,
}

/// In the order of the menu.
pub fn at(cursor: &BlockCursor, script: &ScriptPane) -> Vec<BlockCommand> {
    let mut commands = on_subject(cursor, script);
    commands.extend(anywhere(cursor, script));
    commands
}

/// What a key means, if it is a command's or zooms.
pub fn of_key(chord: Chord, cursor: &BlockCursor, script: &ScriptPane) -> Option<Intent> {
    let chord = if chord == Chord::plain(Key::Backspace) { Chord::plain(Key::Delete) } else { chord };
    match (chord.key, chord.ctrl && !chord.alt) {
        (Key::Char('=' | '+') | Key::Pad('+'), true) => Some(Intent::Zoom(1)),
        (Key::Char('-') | Key::Pad('-'), true) => Some(Intent::Zoom(-1)),
        (Key::Char('0') | Key::Pad('0'), true) => Some(Intent::Zoom(0)),
        (Key::Char('f'), true) => Some(Intent::SearchPalette),
        (Key::Char('.'), true) => Some(Intent::OfferCommands(None)),
        (Key::Enter, false) => Some(match cursor {
            BlockCursor::Part(handle @ (Handle::Slot(_) | Handle::Add(_))) => Intent::Use(handle.clone()),
            _ => Intent::OfferBlocks,
        }),
        _ => at(cursor, script).into_iter().find(|it| it.chord == Some(chord)).map(|it| it.intent),
    }
}

fn on_subject(cursor: &BlockCursor, script: &ScriptPane) -> Vec<BlockCommand> {
    let document = &script.document;
    let subject = cursor.subject(document);
    let (Some(first), Some(range)) = (subject.first(), lookup::span(subject)) else { return Vec::new() };
    let is_statement = !first.shape.is_value();
    let is_code = is_statement && !matches!(first.shape, BlockShape::Note | BlockShape::Raw);
    let toggle = if first.is_asleep { "Switch on" } else { "Switch off" };
    let run = Intent::Use(Handle::Block(first.range.clone()));
    let removal = cursor.socket(document).filter(|socket| socket.removal.is_some());
    let removal = removal.map(|socket| Intent::Edit(Edit::Remove { socket: socket.range.clone() }));
    offered([
        ("Duplicate", ctrl('d'), is_statement.then(|| Intent::Edit(Edit::Duplicate(range.clone())))),
        (toggle, ctrl('/'), is_code.then(|| Intent::Edit(Edit::Toggle(range.clone())))),
        ("Take this slot away", Some(Chord::ctrl(Key::Delete)), removal),
        ("Delete", Some(Chord::plain(Key::Delete)), Some(Intent::Edit(Edit::Delete(range.clone())))),
        ("Run", Some(Chord::ctrl(Key::Enter)), (is_code || !is_statement).then_some(run)),
        ("Move up", Some(Chord::alt(Key::Up)), shift(subject, true, script)),
        ("Move down", Some(Chord::alt(Key::Down)), shift(subject, false, script)),
        ("Cut", ctrl('x'), Some(Intent::Cut(range.clone()))),
        ("Copy", ctrl('c'), Some(Intent::Copy(range))),
    ])
}

fn anywhere(cursor: &BlockCursor, script: &ScriptPane) -> Vec<BlockCommand> {
    let document = &script.document;
    let offset = cursor.offset(document);
    let holder = document.blocks().iter().find(|block| block.range.contains(&offset));
    let fold =
        holder.filter(|block| block.mouths().next().is_some()).map(|block| Handle::Fold(block.range.start));
    let (all_label, folds) = if script.has_folds() { ("Unfold all", false) } else { ("Fold all", true) };
    offered([
        ("Paste", ctrl('v'), Some(Intent::Request(ViewRequest::Paste))),
        ("Add a block…", Some(Chord::ctrl(Key::Space)), Some(Intent::OfferBlocks)),
        ("Fold or unfold", ctrl('k'), fold.map(Intent::Use)),
        (all_label, ctrl('l'), Some(Intent::FoldAll(folds))),
        ("Show as text", Some(Chord::ctrl(Key::Tab)), Some(Intent::Request(ViewRequest::ShowText))),
    ])
}

/// The commands that make something new, which the search for a block lists too.
pub fn makers() -> [(&'static str, Intent); 2] {
    [Question::Variable, Question::Block].map(|question| (question.label(), Intent::Ask(question)))
}

/// Moves statements to the nearest gap above or below where they could run, into and out of other blocks.
fn shift(blocks: &[CodeBlock], is_up: bool, script: &ScriptPane) -> Option<Intent> {
    let document = &script.document;
    let (first, range) = (blocks.first()?, lookup::span(blocks)?);
    let (_, above) =
        lookup::statement_at(document, range.start).filter(|(found, _)| found.range == first.range)?;
    let below = Gap { index: above.index + blocks.len(), ..above };
    let top = document.top().range.start;
    let stays_at_top = above.mouth == top && !first.is_asleep || first.shape == BlockShape::Hat;
    let is_open = |gap: &Gap| match gap.mouth == top {
        true => above.mouth == top,
        false if stays_at_top => false,
        false => lookup::mouth(document, *gap).is_some_and(|mouth| blocks.iter().all(|it| it.fits(mouth))),
    };
    let gaps = script.figures.gaps().map(|(_, gap)| gap);
    let gap = match is_up {
        true => gaps.take_while(|gap| *gap != above).filter(is_open).last(),
        false => gaps.skip_while(|gap| *gap != below).skip(1).find(is_open),
    };
    Some(Intent::Edit(Edit::Place { cargo: Cargo::Moved(range), gap: gap? }))
}

fn offered<const COUNT: usize>(
    rows: [(&'static str, Option<Chord>, Option<Intent>); COUNT],
) -> Vec<BlockCommand> {
    let command =
        |(label, chord, intent): (_, _, Option<Intent>)| Some(BlockCommand { label, chord, intent: intent? });
    rows.into_iter().filter_map(command).collect()
}

fn ctrl(letter: char) -> Option<Chord> {
    Some(Chord::ctrl(Key::Char(letter)))
}

//! The names that can be used at a place in a file.

use std::collections::HashSet;
use std::ops::Range;
use std::sync::Arc;

use super::site::{Site, covers, trail, with_reporters};
use super::wording::quoted;
use super::{BlockShape, CodeBlock, Document, Entry, Filling, Mouth, Purpose, Socket, SocketChoice};

/// A local, and the statement that makes it.
pub struct VisibleName<'a> {
    pub name: &'a str,
    /// Where it is declared.
    pub pill: &'a Socket,
    pub site: Site<'a>,
    /// Whether it is a parameter or a loop's variable, which the statement makes only for its mouth.
    pub is_input: bool,
}

/// The locals that some bytes can see, nearest first. Bytes outside any block see all of the top level's.
pub fn visible_at<'a>(document: &'a Document, range: &Range<usize>) -> Vec<VisibleName<'a>> {
    let mut visible = Vec::new();
    let trail = trail(document, range);
    if trail.is_empty() {
        visible.extend(declared_above(document.top(), document.blocks().len()));
    }
    for site in trail {
        visible.extend(declared_above(site.mouth, site.index));
        let is_round_it = |block: &&CodeBlock| block.mouths().any(|mouth| covers(&mouth.range, range));
        for block in with_reporters(site.block()).filter(is_round_it) {
            let is_input = |number| number > 0 || block.purpose != Purpose::Declares;
            let names = pills(block).enumerate();
            visible.extend(names.map(|(number, (name, pill))| VisibleName {
                name,
                pill,
                site,
                is_input: is_input(number),
            }));
        }
    }
    visible.reverse();
    visible
}

fn declared_above(mouth: &Mouth, index: usize) -> impl Iterator<Item = VisibleName<'_>> {
    let above = (0..index).map(move |index| Site { mouth, index });
    above.filter(|site| site.block().purpose == Purpose::Declares && !site.sleeps_alone()).flat_map(|site| {
        // A function's other pills are its parameters.
        let count = if site.block().shape == BlockShape::Hat { 1 } else { usize::MAX };
        pills(site.block()).take(count).map(move |(name, pill)| VisibleName {
            name,
            pill,
            site,
            is_input: false,
        })
    })
}

fn pills(block: &CodeBlock) -> impl Iterator<Item = (&str, &Socket)> {
    block.sockets().filter_map(|socket| match &socket.filling {
        Filling::Word(name) if socket.entry == Entry::NewName => Some((name.as_str(), socket)),
        _ => None,
    })
}

pub fn choices(document: &Document, socket: &Socket) -> Vec<SocketChoice> {
    let wants_variables =
        socket.entry == Entry::Target || (socket.takes_reporters() && socket.choices.is_empty());
    if !wants_variables {
        return without_repeats(
            socket.choices.iter().cloned().chain(invented_names(document, socket)).collect(),
        );
    }
    let mut choices: Vec<SocketChoice> = Vec::new();
    for visible in visible_at(document, &socket.range) {
        let is_function = visible.site.block().shape == BlockShape::Hat && !visible.is_input;
        let mut stores = document.projection.names.stores.iter();
        match stores.find(|store| store.name == visible.name) {
            Some(store) => choices.extend(store.choices()),
            None if is_function || ["_", "...", "usual"].contains(&visible.name) => {}
            None if visible.name == "lock" && socket.entry != Entry::Target => {
                let fields = document.vocabulary().menu("lock");
                choices.extend(fields.iter().map(|field| {
                    SocketChoice::new(
                        &format!("{} of lock", field.label),
                        format!("lock.{}", field.lua),
                        &field.tooltip,
                    )
                }));
                choices.push(SocketChoice::new("lock", "lock", ""));
            }
            None => choices.push(SocketChoice::new(visible.name, visible.name, "")),
        }
    }
    choices.extend(socket.choices.iter().cloned());
    without_repeats(choices)
}

/// The broadcasts or the rules that the file names, if the socket is for one. The game may not know them yet.
fn invented_names(document: &Document, socket: &Socket) -> Vec<SocketChoice> {
    let vocabulary = document.vocabulary();
    let is_for = |socket: &Socket, menu: &str| {
        !socket.choices.is_empty() && Arc::ptr_eq(&socket.choices, &vocabulary.menu(menu))
    };
    let families: [&[&str]; 2] = [&["events", "messages"], &["rules"]];
    let Some(menus) = families.into_iter().find(|menus| menus.iter().any(|menu| is_for(socket, menu))) else {
        return Vec::new();
    };
    let known = vocabulary.menu(menus[0]);
    let alike =
        document.walk().flat_map(CodeBlock::sockets).filter(|it| menus.iter().any(|menu| is_for(it, menu)));
    let invented = alike.filter_map(|other| match &other.filling {
        Filling::Text(name) if known.iter().all(|it| it.label != *name) => {
            Some(SocketChoice::new(name, quoted(name), ""))
        }
        _ => None,
    });
    invented.collect()
}

fn without_repeats(mut choices: Vec<SocketChoice>) -> Vec<SocketChoice> {
    let mut seen = HashSet::new();
    choices.retain(|choice| seen.insert(choice.lua.clone()));
    choices
}

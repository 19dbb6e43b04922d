//! What each kind of popup lists.

use super::cursor::BlockCursor;
use super::intent::{Intent, Question};
use super::popup::{PopupContent, PopupField, PopupItem};
use super::script::ScriptPane;
use super::{colors, commands, lookup};
use crate::tools::syntax::blocks::{
    Addition, BlockShape, Cargo, Document, Edit, Entry, Gap, PaletteBlock, Socket, SocketChoice,
};

/// A socket's choices. Anything else may be typed.
pub fn drop_down(socket: &Socket, document: &Document) -> PopupContent {
    let range = socket.range.clone();
    let as_item = move |typed: &str| {
        let edit = Edit::Type { socket: range.clone(), text: typed.to_owned() };
        PopupItem::new(format!("Use “{typed}”"), Intent::Edit(edit))
    };
    let mut items = choices(socket, document);
    if socket.entry == Entry::Target {
        items.push(PopupItem::new(Question::Variable.label(), Intent::Ask(Question::Variable)));
    }
    PopupContent { items, field: Some(PopupField::new("Choose, or type", as_item)) }
}

pub fn additions(addition: &Addition) -> PopupContent {
    let item = |choice: &SocketChoice| {
        choice_item(choice, Edit::Add { offset: addition.offset, choice: choice.clone() })
    };
    PopupContent { items: addition.choices.iter().map(item).collect(), field: None }
}

pub fn commands(cursor: &BlockCursor, script: &ScriptPane) -> PopupContent {
    let items = commands::at(cursor, script).into_iter().map(|command| PopupItem {
        aside: command.chord.map(|chord| chord.to_string()).unwrap_or_default(),
        ..PopupItem::new(command.label, command.intent)
    });
    PopupContent { items: items.collect(), field: None }
}

/// The statements of the palette, with those that can run in the gap first.
pub fn statements(gap: Gap, document: &Document, palette: &[PaletteBlock]) -> PopupContent {
    let top = document.top().range.start;
    let mut offered: Vec<_> = palette.iter().filter(|it| !it.block.shape.is_value()).collect();
    let mouth = lookup::mouth(document, gap).unwrap_or(document.top());
    offered.sort_by_key(|it| !it.block.fits(mouth));
    // A hat that is asked for inside a script starts a new one below that script.
    let after_script =
        Gap { mouth: top, index: document.blocks().partition_point(|it| it.range.start < gap.mouth) };
    let item = |offered: &PaletteBlock| {
        let gap = if offered.block.shape == BlockShape::Hat && gap.mouth != top { after_script } else { gap };
        block_item(offered, Edit::Place { cargo: Cargo::Lua(offered.lua.clone()), gap })
    };
    let mut items: Vec<_> = offered.into_iter().map(item).collect();
    items.extend(commands::makers().map(|(label, intent)| PopupItem::new(label, intent)));
    let as_item =
        move |typed: &str| lua_item(typed, Edit::Place { cargo: Cargo::Lua(typed.to_owned()), gap });
    PopupContent { items, field: Some(PopupField::new("Find a block, or type Lua", as_item)) }
}

/// The variables that a socket can see, and the palette's reporters, with those of its own shape first.
pub fn reporters(socket: &Socket, document: &Document, palette: &[PaletteBlock]) -> PopupContent {
    let range = socket.range.clone();
    let fill = move |lua: &str| Edit::Fill { cargo: Cargo::Lua(lua.to_owned()), socket: range.clone() };
    let wants_boolean = socket.entry == Entry::Boolean;
    let (suited, others): (Vec<_>, Vec<_>) = (palette.iter().filter(|it| it.block.shape.is_value()))
        .partition(|it| (it.block.shape == BlockShape::Boolean) == wants_boolean);
    let item = |offered: &PaletteBlock| block_item(offered, fill(&offered.lua));
    let (suited, names) = (suited.into_iter().map(item), choices(socket, document).into_iter());
    let mut items: Vec<_> =
        if wants_boolean { suited.chain(names).collect() } else { names.chain(suited).collect() };
    items.extend(others.into_iter().map(item));
    let as_item = move |typed: &str| lua_item(typed, fill(typed));
    PopupContent { items, field: Some(PopupField::new("Find a block, or type Lua", as_item)) }
}

/// Asks for a name. Some are suggested, so that the mouse alone will do.
pub fn question(question: Question, document: &Document) -> PopupContent {
    let item = move |label: String, name: &str| {
        let edit = match question {
            Question::Variable => Edit::MakeVariable(name.to_owned()),
            Question::Block => Edit::MakeBlock(name.to_owned()),
        };
        PopupItem::new(label, Intent::Edit(edit))
    };
    let (hint, names) = match question {
        Question::Variable => ("Name the new variable", ["coins", "lives", "stars", "counter"]),
        Question::Block => ("Name the new block", ["celebrate", "reward", "surprise", "reset"]),
    };
    let is_used = |name: &str| document.text().split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
    let items = names.into_iter().filter(|name| !is_used(name)).map(|name| item(name.to_owned(), name));
    let as_item = move |typed: &str| item(format!("Make “{}”", typed.trim()), typed.trim());
    PopupContent {
        items: items.collect(),
        field: Some(PopupField { leads: true, ..PopupField::new(hint, as_item) }),
    }
}

fn choices(socket: &Socket, document: &Document) -> Vec<PopupItem> {
    let item = |choice: &SocketChoice| {
        choice_item(choice, Edit::Choose { socket: socket.range.clone(), choice: choice.clone() })
    };
    document.choices(socket).iter().map(item).collect()
}

fn choice_item(choice: &SocketChoice, edit: Edit) -> PopupItem {
    PopupItem { about: choice.tooltip.to_string(), ..PopupItem::new(&choice.label, Intent::Edit(edit)) }
}

fn block_item(offered: &PaletteBlock, edit: Edit) -> PopupItem {
    PopupItem {
        aside: offered.lua.clone(),
        about: offered.block.tooltip.to_string(),
        color: Some(colors::in_rail(offered.block.category)),
        ..PopupItem::new(plain_words(&offered.block.wording()), Intent::Edit(edit))
    }
}

fn lua_item(typed: &str, edit: Edit) -> PopupItem {
    PopupItem { aside: "as Lua".to_owned(), ..PopupItem::new(typed, Intent::Edit(edit)) }
}

/// A block's wording without the marks of its drop-downs, so that it can be typed as it is read.
fn plain_words(wording: &str) -> String {
    wording.replace(" v]", "").replace(['[', ']'], "")
}

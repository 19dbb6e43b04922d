//! The vocabulary by its Lua names, for someone who types.

use std::sync::Arc;

use super::{Category, SocketChoice, Vocabulary};

/// A function or a property of the API.
#[derive(Clone, Debug, PartialEq)]
pub struct ApiTerm {
    /// As it is typed: `say`, `game.piece.x` or `game.board:get`.
    pub name: String,
    /// With its parameters and types.
    pub signature: String,
    pub about: Arc<str>,
    pub category: Category,
    pub is_function: bool,
    /// The texts that its first argument is chosen from, such as the events for `when`.
    pub choices: Arc<[SocketChoice]>,
}

pub fn terms(vocabulary: &Vocabulary) -> Vec<ApiTerm> {
    let functions = vocabulary.functions.iter().map(|function| {
        let signature = function.signature;
        let owner = if signature.name().starts_with("board:") { "game." } else { "" };
        let choices =
            signature.parameters().next().map(|first| match function.wording.menus.get(first.name) {
                Some(menu) => vocabulary.menu(menu),
                None => vocabulary.wanted_for(first.name, first.kind).choices,
            });
        ApiTerm {
            name: format!("{owner}{}", signature.name()),
            signature: signature.0.to_owned(),
            about: function.tooltip.clone(),
            category: function.wording.category,
            is_function: true,
            choices: choices.unwrap_or_default(),
        }
    });
    let properties = vocabulary.properties.iter().map(|property| ApiTerm {
        name: property.path.clone(),
        signature: format!("{}: {}", property.path, property.field.kind),
        about: property.field.about.into(),
        category: Category::Sensing,
        is_function: false,
        choices: Arc::default(),
    });
    functions.chain(properties).collect()
}

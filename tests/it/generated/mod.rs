//! The files that are made from the declaration of the API. To write them afresh:
//!
//!     UPDATE=1 cargo test --test it generated

mod reference;
mod stubs;

use moonfall::host::script::api::{self, Event, Field, Function, Hook, Property, Rule, Scope, Signature};
use moonfall::media::looks;

use crate::support::checkout;

const REGENERATE: &str = "UPDATE=1 cargo test --test it generated";

#[test]
fn the_generated_files_are_fresh() {
    let (rules, looks) = (rules(), looks());
    let files = [
        ("docs/api.md", reference::of_rules(&rules)),
        ("docs/looks-api.md", reference::of_looks(&looks)),
        ("assets/editor/rules.lua", stubs::of_rules(&rules)),
        ("assets/editor/looks.lua", stubs::of_looks(&looks)),
        ("assets/editor/globals.lua", stubs::globals(&rules, &looks)),
    ];
    let is_stale = |(path, text): &&(&str, String)| {
        std::fs::read_to_string(checkout().join(path)).ok().map(|old| old.replace('\r', "")).as_ref()
            != Some(text)
    };
    for (path, text) in files.iter().filter(is_stale) {
        assert!(std::env::var_os("UPDATE").is_some(), "{path} is stale. Run: {REGENERATE}");
        std::fs::write(checkout().join(path), text).unwrap();
    }
}

/// One Lua state's whole API.
struct Api {
    globals: Vec<Field>,
    functions: Vec<(&'static str, Vec<Call>)>,
    classes: Vec<Class>,
    events: Vec<Hook>,
    /// The rules, or the parts of the looks.
    questions: Vec<Hook>,
}

struct Call {
    signature: Signature,
    scope: Scope,
    about: &'static str,
}

struct Class {
    name: &'static str,
    about: &'static str,
    fields: Vec<Field>,
    /// The fields that scripts may set, if the host computes this object.
    writable: Vec<&'static str>,
    methods: Vec<Call>,
}

impl Api {
    fn calls(&self) -> impl Iterator<Item = &Call> {
        self.functions.iter().flat_map(|(_, calls)| calls)
    }
}

fn rules() -> Api {
    let objects = [
        object("Game", "What `game` holds.", api::GAME_FIELDS, &[]),
        object("Piece", "A copy of a piece, as it was when you took it.", api::PIECE_FIELDS, &[]),
        object("Board", "`game.board`, or a board of your own.", api::BOARD_FIELDS, api::BOARD_METHODS),
    ];
    Api {
        globals: vec![Field::new("game", "Game", "The game in progress. A file's top level cannot read it.")],
        functions: sections(api::FUNCTIONS),
        classes: objects.into_iter().chain(api::TABLES.iter().map(table)).collect(),
        events: Event::ALL.iter().map(|event| event.hook()).collect(),
        questions: Rule::ALL.iter().map(|rule| rule.hook()).collect(),
    }
}

fn looks() -> Api {
    Api {
        globals: looks::GLOBALS.to_vec(),
        functions: sections(looks::FUNCTIONS),
        classes: looks::TABLES.iter().map(table).collect(),
        events: looks::EVENTS.to_vec(),
        questions: looks::PARTS.to_vec(),
    }
}

fn sections<Host>(sections: &[(&'static str, &[Function<Host>])]) -> Vec<(&'static str, Vec<Call>)> {
    sections.iter().map(|(heading, functions)| (*heading, calls(functions))).collect()
}

fn calls<Host>(functions: &[Function<Host>]) -> Vec<Call> {
    functions
        .iter()
        .map(|&Function { signature, scope, about, .. }| Call { signature, scope, about })
        .collect()
}

fn object<T>(
    name: &'static str,
    about: &'static str,
    properties: &[Property<T>],
    methods: &[Function],
) -> Class {
    let writable = properties.iter().filter(|property| property.set.is_some());
    Class {
        name,
        about,
        fields: properties.iter().map(|property| property.field).collect(),
        writable: writable.map(|property| property.field.name).collect(),
        methods: calls(methods),
    }
}

fn table(&(name, about, fields): &(&'static str, &'static str, &[Field])) -> Class {
    Class { name, about, fields: fields.to_vec(), writable: Vec::new(), methods: Vec::new() }
}

/// The parameters with their types: `rows: integer`, `why?: string`.
fn typed_parameters(signature: Signature) -> Vec<String> {
    let typed = |parameter: api::Parameter| {
        format!("{}{}: {}", parameter.name, if parameter.optional { "?" } else { "" }, parameter.kind)
    };
    signature.parameters().map(typed).collect()
}

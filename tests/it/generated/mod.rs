//! The files that are made from the declaration of the API and from the bundled mods. To write them afresh:
//!
//!     UPDATE=1 cargo test --test it generated

mod reference;
mod stubs;

use std::rc::Rc;

use moonfall::host::files::Files;
use moonfall::host::play;
use moonfall::host::script::api::{
    self, Event, Field, Function, Hook, Property, Rule, Scope, Section, Signature,
};
use moonfall::host::script::runtime::{Definition, DefinitionKind, Definitions};
use moonfall::host::script::{LOOKS_FUNCTIONS, Ruleset, Setup, mod_names};
use moonfall::media::looks;

use crate::support::checkout;

const REGENERATE: &str = "UPDATE=1 cargo test --test it generated";

#[test]
fn the_generated_files_are_fresh() {
    let (rulesets, parts) = (bundled_rulesets(), looks::built_in_definitions(&Files::default()).unwrap());
    let (rules, looks) = (rules(&rulesets), looks(&parts));
    let files = [
        ("docs/api.md", reference::of_rules(&rules)),
        ("docs/looks-api.md", reference::of_looks(&looks)),
        ("assets/editor/rules.lua", stubs::of_rules(&rules)),
        ("assets/editor/looks.lua", stubs::of_looks(&looks)),
        ("assets/editor/globals.lua", stubs::globals(&rules, &looks)),
        ("assets/built-in/mods.yaml", moonfall::app::bundled_listing().unwrap()),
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

#[test]
fn the_rules_know_which_functions_belong_to_the_looks() {
    let is_shared = |name: &&str| api::function_names(play::API).any(|other| other == *name);
    let only_in_looks: Vec<_> = api::function_names(looks::API).filter(|name| !is_shared(name)).collect();
    assert_eq!(LOOKS_FUNCTIONS, only_in_looks);
}

/// One Lua state's whole API.
struct Api<'a> {
    globals: Vec<Field<'a>>,
    functions: Vec<(&'static str, Vec<Call>)>,
    classes: Vec<Class<'a>>,
    aliases: &'static [Field<'static>],
    events: Vec<Hook<'a>>,
    /// The rules, or the parts of the looks.
    questions: Vec<Hook<'a>>,
    /// What the bundled scripts define. They are among the events and questions too.
    definitions: Vec<&'a Definition>,
}

struct Call {
    signature: Signature<'static>,
    scope: Scope,
    about: &'static str,
}

struct Class<'a> {
    name: &'static str,
    about: &'static str,
    fields: Vec<Field<'a>>,
    /// The fields that scripts may set, if the host computes this object.
    writable: Vec<&'static str>,
    methods: Vec<Call>,
}

impl Api<'_> {
    fn calls(&self) -> impl Iterator<Item = &Call> {
        self.functions.iter().flat_map(|(_, calls)| calls)
    }
}

/// Every bundled mod, loaded. The default mode comes first, so that its definitions do.
fn bundled_rulesets() -> Vec<Rc<Ruleset>> {
    let files = Files::default();
    let setup = |name: String| match play::describe(&files, &name).unwrap().is_mode {
        true => Setup::of_mode(&name),
        false => Setup { mods: vec![name], ..Setup::default() },
    };
    let setups = [Setup::default()].into_iter().chain(mod_names(&files).into_iter().map(setup));
    setups.map(|setup| crate::support::start(&files, setup, 0).game().first().ruleset()).collect()
}

fn rules(rulesets: &[Rc<Ruleset>]) -> Api<'_> {
    let defined = |kind| {
        let mut all: Vec<&Definition> = Vec::new();
        for definition in rulesets.iter().flat_map(|ruleset| ruleset.definitions.of_kind(kind)) {
            if all.iter().all(|other| other.name() != definition.name()) {
                all.push(definition);
            }
        }
        all
    };
    let [events, rules, fields] =
        [DefinitionKind::Event, DefinitionKind::Rule, DefinitionKind::LockField].map(defined);
    let objects = [
        object("Game", "What `game` holds.", api::GAME_FIELDS, &[]),
        object("Piece", "A copy of a piece, as it was when you took it.", api::PIECE_FIELDS, &[]),
        object("Board", "`game.board`, or a board of your own.", api::BOARD_FIELDS, api::BOARD_METHODS),
    ];
    let mut classes: Vec<_> = objects.into_iter().chain(api::TABLES.iter().map(table)).collect();
    let lock = classes.iter_mut().find(|class| class.name == "Lock").unwrap();
    lock.fields.extend(fields.iter().map(|field| field.field()));
    Api {
        globals: vec![Field::new("game", "Game", "The game in progress. A file's top level cannot read it.")],
        functions: sections(play::API),
        classes,
        aliases: api::ALIASES,
        events: Event::ALL
            .iter()
            .map(|event| event.hook())
            .chain(events.iter().map(|event| event.hook()))
            .collect(),
        questions: Rule::ALL
            .iter()
            .map(|rule| rule.hook())
            .chain(rules.iter().map(|rule| rule.hook()))
            .collect(),
        definitions: [events, rules].concat(),
    }
}

fn looks(parts: &Definitions) -> Api<'_> {
    Api {
        globals: looks::GLOBALS.to_vec(),
        functions: sections(looks::API),
        classes: looks::TABLES.iter().map(table).collect(),
        aliases: looks::ALIASES,
        events: vec![looks::GAME_SAYS],
        questions: looks::parts(parts).collect(),
        definitions: Vec::new(),
    }
}

fn sections<Host>(sections: &[Section<Host>]) -> Vec<(&'static str, Vec<Call>)> {
    sections.iter().map(|section| (section.heading, calls(section.functions))).collect()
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
) -> Class<'static> {
    let writable = properties.iter().filter(|property| property.set.is_some());
    Class {
        name,
        about,
        fields: properties.iter().map(|property| property.field).collect(),
        writable: writable.map(|property| property.field.name).collect(),
        methods: calls(methods),
    }
}

fn table(&(name, about, fields): &(&'static str, &'static str, &[Field<'static>])) -> Class<'static> {
    Class { name, about, fields: fields.to_vec(), writable: Vec::new(), methods: Vec::new() }
}

/// The parameters with their types: `rows: integer`, `why?: string`.
fn typed_parameters(signature: Signature) -> Vec<String> {
    signature.parameters().map(|parameter| parameter.to_string()).collect()
}

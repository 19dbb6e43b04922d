//! All that the blocks know from outside the file: the API with its wording, and the running game's names.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::sync::Arc;

use super::running::RunningGame;
use super::wording::{CallWording, DialectWording, WORDINGS, is_library, is_name, quoted, spoken};
use super::{Category, Entry, SocketChoice};
use crate::host::files::Files;
use crate::host::play;
use crate::host::script::Ruleset;
use crate::host::script::api::{self, Event, Field, Function, Hook, Scope, Signature};
use crate::media::looks;
use crate::media::scene::Palette;
use crate::media::sound;

/// Which API a file is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Rules,
    Looks,
}

impl Dialect {
    /// A file is of the looks if it or its folder is called `looks`, or if it replaces a part.
    pub fn of(path: &Path, text: &str) -> Self {
        let names = [path.file_stem(), path.parent().and_then(Path::file_name)];
        let is_named = names.into_iter().flatten().any(|name| name.eq_ignore_ascii_case("looks"));
        let has_part = text.lines().any(|line| line.starts_with("look(\""));
        if is_named || has_part { Self::Looks } else { Self::Rules }
    }

    pub(super) fn wording(self) -> &'static DialectWording {
        match self {
            Self::Rules => &WORDINGS.rules,
            Self::Looks => &WORDINGS.looks,
        }
    }

    /// The function that replaces a rule, or a part of the looks.
    pub(super) fn replacer(self) -> &'static str {
        match self {
            Self::Rules => "rule",
            Self::Looks => "look",
        }
    }
}

/// The functions, properties, hooks and drop-downs of one dialect. Make a new one when the scripts reload.
pub struct Vocabulary {
    pub dialect: Dialect,
    pub(super) functions: Vec<WordedFunction>,
    pub(super) properties: Vec<WordedProperty>,
    pub(super) game: RunningGame,
    menus: HashMap<String, Arc<[SocketChoice]>>,
    /// The type of each rule's answer.
    answers: HashMap<String, String>,
    unworded: Vec<String>,
}

pub(super) struct WordedFunction {
    pub signature: Signature<'static>,
    pub scope: Scope,
    pub tooltip: Arc<str>,
    pub wording: CallWording,
}

pub(super) struct WordedProperty {
    /// Its whole Lua name, such as `game.piece.x`.
    pub path: String,
    pub words: String,
    pub field: Field<'static>,
    pub is_writable: bool,
}

/// What a block wants in one of its sockets.
#[derive(Clone)]
pub(super) struct Wanted {
    pub entry: Entry,
    pub choices: Arc<[SocketChoice]>,
    pub default: Option<String>,
    /// The fields of a table of settings.
    pub fields: &'static [Field<'static>],
}

impl Wanted {
    pub fn new(entry: Entry, default: Option<&str>) -> Self {
        Self { entry, choices: Arc::default(), default: default.map(str::to_owned), fields: &[] }
    }

    pub fn any() -> Self {
        Self::new(Entry::Any, Some("0"))
    }

    pub fn number() -> Self {
        Self::new(Entry::Number, Some("1"))
    }

    pub fn condition() -> Self {
        Self::new(Entry::Boolean, None)
    }

    /// A table or a function, for which nothing harmless can stand in.
    pub fn object() -> Self {
        Self::new(Entry::Any, None)
    }
}

impl Vocabulary {
    /// `ruleset` adds the hooks and buttons of a game's scripts. `Ruleset::default()` has only the host's.
    pub fn new(dialect: Dialect, files: &Files, ruleset: &Ruleset) -> Arc<Self> {
        let mut vocabulary = Self {
            dialect,
            functions: Vec::new(),
            properties: Vec::new(),
            game: RunningGame::of(ruleset),
            menus: HashMap::new(),
            answers: HashMap::new(),
            unworded: Vec::new(),
        };
        match dialect {
            Dialect::Rules => vocabulary.add_rules(ruleset),
            Dialect::Looks => vocabulary.add_looks(files, ruleset),
        }
        let library = WORDINGS.library.iter().filter(|it| it.requires.is_none() || dialect == Dialect::Rules);
        vocabulary.functions.extend(library.map(|function| WordedFunction {
            signature: Signature(&function.signature),
            scope: match Signature(&function.signature).name() {
                _ if function.requires.is_some() => Scope::Acting,
                "math.random" if dialect == Dialect::Rules => Scope::Reading,
                _ => Scope::Anywhere,
            },
            tooltip: function.about.as_str().into(),
            wording: function.block.clone(),
        }));
        vocabulary.add_menus(files, ruleset);
        Arc::new(vocabulary)
    }

    /// The functions and properties of the API that lack wording, and so are shown by their Lua names.
    pub fn unworded(&self) -> &[String] {
        &self.unworded
    }

    fn add_rules(&mut self, ruleset: &Ruleset) {
        self.add_functions(play::API.iter().flat_map(|section| section.functions).chain(api::BOARD_METHODS));
        for property in api::GAME_FIELDS {
            self.add_property("game", property.field, property.set.is_some());
        }
        for property in api::PIECE_FIELDS {
            self.add_property("game.piece", property.field, false);
        }
        for property in api::BOARD_FIELDS {
            self.add_property("game.board", property.field, false);
        }
        self.add_events(ruleset.events());
        self.add_messages(ruleset);
        self.add_questions(ruleset.known_rules());
    }

    fn add_looks(&mut self, files: &Files, ruleset: &Ruleset) {
        self.add_functions(looks::API.iter().flat_map(|section| section.functions));
        for global in looks::GLOBALS {
            for field in self.fields_of(global.kind) {
                self.add_property(global.name, *field, false);
            }
        }
        self.add_events(ruleset.events().chain([looks::GAME_SAYS]));
        // Looks that do not load are reported where they are drawn. Here they only lose their drop-down.
        let definitions = looks::built_in_definitions(files).unwrap_or_default();
        self.add_questions(looks::parts(&definitions));
    }

    fn add_functions<Host: 'static>(&mut self, functions: impl Iterator<Item = &'static Function<Host>>) {
        for function in functions {
            let name = function.signature.name();
            let wording = self.dialect.wording().functions.get(name).cloned().unwrap_or_else(|| {
                self.unworded.push(name.to_owned());
                plain_wording(function.signature)
            });
            let tooltip = function.about.into();
            self.functions.push(WordedFunction {
                signature: function.signature,
                scope: function.scope,
                tooltip,
                wording,
            });
        }
    }

    fn add_property(&mut self, owner: &str, field: Field<'static>, is_writable: bool) {
        let path = format!("{owner}.{}", field.name);
        let words = self.dialect.wording().properties.get(&path).cloned().unwrap_or_else(|| {
            self.unworded.push(path.clone());
            spoken(&path)
        });
        self.properties.push(WordedProperty { path, words, field, is_writable });
    }

    fn add_events<'a>(&mut self, events: impl Iterator<Item = Hook<'a>>) {
        self.menus.insert(
            "events".to_owned(),
            events.map(|event| signature_choice(event.signature, event.about, None)).collect(),
        );
    }

    /// The broadcasts that scripts define or listen for. They are events too.
    fn add_messages(&mut self, ruleset: &Ruleset) {
        let events = self.menu("events");
        let heard = ruleset.hats.iter().map(|(name, _)| text_choice(name));
        let undefined = heard.filter(|heard| events.iter().all(|event| event.lua != heard.lua));
        let events: Arc<[_]> = events.iter().cloned().chain(undefined).collect();
        self.menus.insert("messages".to_owned(), events[Event::ALL.len()..].into());
        self.menus.insert("events".to_owned(), events);
    }

    fn add_questions<'a>(&mut self, questions: impl Iterator<Item = Hook<'a>>) {
        let mut choices = Vec::new();
        for question in questions {
            let signature = question.signature;
            self.answers
                .extend(signature.result().map(|kind| (signature.name().to_owned(), kind.to_owned())));
            choices.push(signature_choice(signature, question.about, Some("usual")));
        }
        self.menus.insert("rules".to_owned(), choices.into());
    }

    fn add_menus(&mut self, files: &Files, ruleset: &Ruleset) {
        let mods: Vec<_> = ruleset.folder_mods().map(str::to_owned).collect();
        let found = [
            ("buttons", ruleset.all_buttons().map(|button| button.name().to_owned()).collect()),
            ("sounds", sound::names(files, &mods)),
            ("music", [vec![sound::THEME.to_owned()], sound::tunes(files)].concat()),
            ("colors", Palette::NAMES.iter().map(|&name| name.to_owned()).collect()),
        ];
        let found = found.map(|(menu, names)| (menu.to_owned(), names));
        for (menu, names) in found.into_iter().chain(WORDINGS.menus.clone()) {
            self.menus.insert(menu, names.iter().map(|name| text_choice(name)).collect());
        }
        let lock_fields = ruleset.lock_fields().filter(|field| is_name(field.name));
        let lock_fields = lock_fields.map(|field| SocketChoice::new(field.name, field.name, field.about));
        self.menus.insert("lock".to_owned(), lock_fields.collect());
        let truths = ["true", "false"].map(|truth| SocketChoice::new(truth, truth, ""));
        self.menus.insert("truths".to_owned(), truths.into());
    }

    pub(super) fn menu(&self, name: &str) -> Arc<[SocketChoice]> {
        self.menus.get(name).cloned().unwrap_or_default()
    }

    pub(super) fn function(&self, name: &str) -> Option<&WordedFunction> {
        self.functions.iter().find(|function| function.signature.name() == name)
    }

    /// Whether the API has a function or a table of this name.
    pub(super) fn has_global(&self, name: &str) -> bool {
        let functions = self.functions.iter().map(|function| function.signature.name());
        let mut paths = functions.chain(self.properties.iter().map(|property| property.path.as_str()));
        !is_library(name) && paths.any(|path| path.split('.').next() == Some(name))
    }

    /// Whether an event or a rule passes something of this name.
    pub(super) fn has_parameter(&self, name: &str) -> bool {
        let lists =
            self.menus.values().flat_map(|menu| menu.iter()).filter_map(|it| it.parameters.as_deref());
        lists.flat_map(|list| list.split(", ")).any(|parameter| parameter == name)
    }

    pub(super) fn property(&self, path: &str) -> Option<&WordedProperty> {
        self.properties.iter().find(|property| property.path == path)
    }

    /// What the socket for a rule's answer wants.
    pub(super) fn answer(&self, rule: &str) -> Option<Wanted> {
        let chosen = WORDINGS.answers.get(rule).map(|menu| self.one_of(menu));
        let wanted = chosen.or_else(|| Some(self.wanted(self.answers.get(rule)?)))?;
        Some(Wanted { default: WORDINGS.first_answers.get(rule).cloned().or(wanted.default), ..wanted })
    }

    /// What the socket on the other side of `lua == ` wants.
    pub(super) fn compared_with(&self, lua: &str) -> Option<Wanted> {
        WORDINGS.compared.get(lua).map(|menu| self.one_of(menu))
    }

    pub(super) fn one_of(&self, menu: &str) -> Wanted {
        let choices = self.menu(menu);
        let default = choices.first().map(|choice| choice.lua.clone());
        Wanted { choices, default, ..Wanted::new(Entry::Text, None) }
    }

    fn fields_of(&self, kind: &str) -> &'static [Field<'static>] {
        let mut tables = api::TABLES.iter().chain(looks::TABLES);
        let found = tables.find(|(name, ..)| kind.split('|').any(|member| member == *name));
        found.map_or(&[], |(_, _, fields)| fields)
    }

    /// What a socket of a LuaCATS type wants.
    pub(super) fn wanted(&self, kind: &str) -> Wanted {
        let kind = kind.trim_end_matches('?');
        let kind = api::ALIASES.iter().find(|alias| alias.name == kind).map_or(kind, |alias| alias.kind);
        let words = kind.split('|').filter_map(|member| member.strip_prefix('"')?.strip_suffix('"'));
        let choices: Arc<[_]> = words.map(text_choice).collect();
        let fields = self.fields_of(kind);
        match kind {
            "number" | "integer" => Wanted::number(),
            "boolean" => Wanted::new(Entry::Boolean, Some("true")),
            "string" | "Texture" => Wanted::new(Entry::Text, Some("\"\"")),
            "Color" => Wanted { choices: self.menu("colors"), ..Wanted::new(Entry::Text, Some("\"red\"")) },
            "any" => Wanted::any(),
            _ if !choices.is_empty() => {
                Wanted { default: Some(choices[0].lua.clone()), choices, ..Wanted::any() }
            }
            _ if !fields.is_empty() && fields.iter().all(|field| field.kind.ends_with('?')) => {
                Wanted { fields, ..Wanted::new(Entry::Any, Some("{}")) }
            }
            _ => Wanted { fields, ..Wanted::object() },
        }
    }

    /// Like [`Self::wanted`], for a parameter or a field. Those that hold a colour are declared as plain text.
    pub(super) fn wanted_for(&self, name: &str, kind: &str) -> Wanted {
        self.wanted(if name == "color" && kind.contains("string") { "Color" } else { kind })
    }
}

fn text_choice(text: &str) -> SocketChoice {
    SocketChoice::new(text, quoted(text), "")
}

pub(super) fn signature_choice(
    signature: Signature,
    about: &str,
    first_parameter: Option<&str>,
) -> SocketChoice {
    let name = signature.name();
    // A script's definition may call a parameter anything.
    let passed = signature.parameters().map(|one| if is_name(one.name) { one.name } else { "_" });
    let parameters = first_parameter.into_iter().chain(passed).collect::<Vec<_>>().join(", ");
    SocketChoice { parameters: Some(parameters), ..SocketChoice::new(name, quoted(name), about) }
}

fn plain_wording(signature: Signature) -> CallWording {
    let sockets: String =
        signature.parameters().map(|parameter| format!(" {{{}}}", parameter.name)).collect();
    let required = signature.parameters().filter(|parameter| !parameter.optional && parameter.name != "...");
    CallWording {
        category: Category::Game,
        words: spoken(signature.name()) + &sockets,
        with: required.map(|_| super::HOLE.to_owned()).collect(),
        menus: BTreeMap::new(),
        local: None,
        reporter: None,
    }
}

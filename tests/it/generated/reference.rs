//! The reference pages.

use moonfall::host::script::api::{Field, Hook, Scope};

use super::{Api, Call, Class, REGENERATE, typed_parameters};

const RULES_INTRO: &str = "\
Everything that a mod's rules can call, hear and replace. To learn, start with [the tutorial](modding.md); \
[scripting](scripting.md) explains the model, and drawing has [its own reference](looks-api.md).

Places are counted from (1, 1) at the bottom left, with x to the right and y up. Times are in seconds. \
A `?` marks what may be left out or nil.";

const LOOKS_INTRO: &str = "\
Everything that a `looks.lua` can call, hear and replace. [Looks](looks.md) shows how they fit together, \
and the rules have [their own reference](api.md).

Distances are in cells, with x to the right and y up. A `?` marks what may be left out or nil.";

pub fn of_rules(api: &Api) -> String {
    let scope = |scope| match scope {
        Scope::Declaring => "top level",
        Scope::Acting => "handlers",
        Scope::Reading => "handlers, rules",
        Scope::Anywhere => "anywhere",
    };
    let (own_events, defined_events) = by_definer(api, &api.events);
    let (own_rules, defined_rules) = by_definer(api, &api.questions);
    page(&[
        format!("# API reference\n\n{RULES_INTRO}"),
        functions(api, scope),
        "## Events\n\n`when(event, handler)` hears these, and any name that a script broadcasts.".into(),
        events(&own_events),
        "The bundled scripts define and broadcast these.".into(),
        events(&defined_events),
        "## Rules\n\n`rule(name, value)` replaces one, and `ask(name, ...)` asks it. \
         A function gets `usual` first, then what the rule passes."
            .into(),
        questions("rule", &own_rules),
        "The bundled scripts define and ask these. Each counts only in a mode that uses its file.".into(),
        questions("rule", &defined_rules),
        classes(&api.classes),
        "### Words".into(),
        fields("type", "one of", api.aliases, &[]),
    ])
}

/// A hook, and the file that defines it unless the host does.
type Defined<'a> = (Hook<'a>, Option<String>);

/// The host's hooks, and those of the scripts.
fn by_definer<'a>(api: &Api, hooks: &[Hook<'a>]) -> (Vec<Defined<'a>>, Vec<Defined<'a>>) {
    let file = |hook: &Hook| {
        let definition = api.definitions.iter().find(|definition| definition.name() == hook.signature.name());
        definition.and_then(|definition| definition.place.file.path())
    };
    hooks.iter().map(|hook| (*hook, file(hook))).partition(|(_, file)| file.is_none())
}

fn about((hook, file): &Defined) -> String {
    match file {
        Some(path) => format!("{} ([{}](../{path}))", hook.about, path.split_once('/').unwrap().1),
        None => hook.about.to_owned(),
    }
}

pub fn of_looks(api: &Api) -> String {
    let scope = |scope| match scope {
        Scope::Declaring => "top level",
        Scope::Acting | Scope::Reading => "parts, handlers",
        Scope::Anywhere => "anywhere",
    };
    page(&[
        format!("# Looks reference\n\n{LOOKS_INTRO}\n\n## Globals"),
        fields("name", "type", &api.globals, &[]),
        functions(api, scope),
        "## Events\n\n`when` hears [the rules' events](api.md#events), their broadcasts, and these.".into(),
        events(&by_definer(api, &api.events).0),
        "## Parts\n\n`look(name, value)` replaces one. A function gets `usual` first, then what the part passes."
            .into(),
        questions("part", &by_definer(api, &api.questions).0),
        classes(&api.classes),
        "### Words".into(),
        fields("type", "is a", api.aliases, &[]),
    ])
}

fn page(blocks: &[String]) -> String {
    format!("<!-- Generated from the API's declaration by: {REGENERATE} -->\n\n{}\n", blocks.join("\n\n"))
}

fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows = [heads.map(String::from), ["---"; N].map(String::from)].into_iter().chain(rows);
    let line = |cells: [String; N]| format!("| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "));
    rows.map(line).collect::<Vec<_>>().join("\n")
}

fn code(text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("`{text}`") }
}

fn functions(api: &Api, scope: fn(Scope) -> &'static str) -> String {
    let row = |call: &Call| [code(call.signature.0), scope(call.scope).into(), call.about.into()];
    let section = |(heading, calls): &(&str, Vec<Call>)| {
        format!("## {heading}\n\n{}", table(["call", "where", "meaning"], calls.iter().map(row)))
    };
    api.functions.iter().map(section).collect::<Vec<_>>().join("\n\n")
}

fn name_and_parameters(hook: &Hook) -> [String; 2] {
    [format!("`\"{}\"`", hook.signature.name()), code(&typed_parameters(hook.signature).join(", "))]
}

fn events(hooks: &[Defined]) -> String {
    let row = |defined @ (hook, _): &Defined| {
        let [name, passes] = name_and_parameters(hook);
        [name, passes, about(defined)]
    };
    table(["event", "passes", "when"], hooks.iter().map(row))
}

fn questions(noun: &str, hooks: &[Defined]) -> String {
    let row = |defined @ (hook, _): &Defined| {
        let [name, passes] = name_and_parameters(hook);
        [name, passes, code(hook.signature.result().unwrap_or_default()), about(defined)]
    };
    table([noun, "passes", "answers", "meaning"], hooks.iter().map(row))
}

fn fields(noun: &str, kind: &str, fields: &[Field], writable: &[&str]) -> String {
    let row = |field: &Field| {
        let note = if writable.contains(&field.name) { " Handlers may set it." } else { "" };
        [code(field.name), code(field.kind), format!("{}{note}", field.about)]
    };
    table([noun, kind, "meaning"], fields.iter().map(row))
}

fn classes(classes: &[Class]) -> String {
    let mut blocks = vec!["## Types".to_owned()];
    for class in classes {
        blocks.push(format!("### {}\n\n{}", class.name, class.about));
        blocks.push(fields("field", "type", &class.fields, &class.writable));
        if !class.methods.is_empty() {
            let row = |call: &Call| [code(call.signature.0), call.about.into()];
            blocks.push(table(["method", "meaning"], class.methods.iter().map(row)));
        }
    }
    blocks.join("\n\n")
}

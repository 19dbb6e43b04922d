//! What editors and linters read: LuaCATS stubs, and the lists of globals.

use moonfall::host::script::api::{Hook, Signature};

use super::{Api, Call, Class, REGENERATE, typed_parameters};

pub fn of_rules(api: &Api) -> String {
    let names = [names("EventName", &api.events), names("RuleName", &api.questions)];
    let pow = "---`x ^ y`, with the same result on every machine.\n---@param x number\n---@param y number\n\
               ---@return number\nfunction math.pow(x, y) end";
    let functions = api.calls().map(|call| match call.signature.name() {
        "when" => function(call, "", "EventName", api.events.iter().map(listening)),
        "rule" => function(call, "", "RuleName", api.questions.iter().map(replacing)),
        "set_rule" => function(call, "", "RuleName", []),
        "ask" => function(call, "", "RuleName", api.questions.iter().map(asking)),
        // The table that comes back has the fields that went in, so that an editor can complete them.
        "variables" => {
            format!(
                "---{}\n---@generic T\n---@param defaults T\n---@return T\nfunction variables(defaults) end",
                call.about
            )
        }
        _ => function(call, "", "", []),
    });
    file(api, names.into_iter().chain(functions).chain([pow.into()]))
}

pub fn of_looks(api: &Api) -> String {
    let function = |call: &Call| match call.signature.name() {
        "when" => function(call, "In looks.lua: ", "", api.events.iter().map(listening)),
        "look" => function(call, "In looks.lua: ", "PartName", api.questions.iter().map(replacing)),
        "draw" | "ask" => function(call, "In looks.lua: ", "PartName", []),
        _ => function(call, "In looks.lua: ", "", []),
    };
    file(api, [names("PartName", &api.questions)].into_iter().chain(api.calls().map(function)))
}

/// For `.luacheckrc`.
pub fn globals(rules: &Api, looks: &Api) -> String {
    let list = |api: &Api| -> String {
        let functions = api.calls().map(|call| format!("    \"{}\",\n", call.signature.name()));
        let object = |name: &str| match api.classes.iter().find(|class| !class.writable.is_empty()) {
            Some(_) => format!("    {name} = {{ read_only = false, other_fields = true }},\n"),
            None => format!("    \"{name}\",\n"),
        };
        functions.chain(api.globals.iter().map(|global| object(global.name))).collect()
    };
    format!(
        "{}\nreturn {{\n  rules = {{\n{}  }},\n  looks = {{\n{}  }},\n}}\n",
        banner(),
        list(rules),
        list(looks)
    )
}

fn banner() -> String {
    format!("-- Generated from Moonfall's declaration of its API by: {REGENERATE}")
}

fn file(api: &Api, blocks: impl Iterator<Item = String>) -> String {
    let globals = api.globals.iter();
    let globals =
        globals.map(|global| format!("---{}\n---@type {}\n{} = nil", global.about, global.kind, global.name));
    let aliases = api
        .aliases
        .iter()
        .map(|alias| format!("---{}\n---@alias {} {}", alias.about, alias.name, alias.kind));
    let blocks: Vec<_> = api.classes.iter().map(class).chain(globals).chain(aliases).chain(blocks).collect();
    format!("---@meta _\n{}\n\n{}\n", banner(), blocks.join("\n\n"))
}

fn class(class: &Class) -> String {
    let mut lines = vec![format!("---{}", class.about), format!("---@class {}", class.name)];
    lines.extend(
        class.fields.iter().map(|field| format!("---@field {} {} # {}", field.name, field.kind, field.about)),
    );
    if class.name == "Lock" {
        lines.push("---@field [string] any # Whatever other handlers have added.".into());
    }
    if !class.methods.is_empty() {
        lines.push(format!("local {} = {{}}", class.name));
        lines.extend(class.methods.iter().map(|method| format!("\n{}", function(method, "", "", []))));
    }
    lines.join("\n")
}

/// Any text, with the known names offered as completions.
fn names(alias: &str, hooks: &[Hook]) -> String {
    let names = hooks.iter().map(|hook| format!("\n---| \"{}\" # {}", hook.signature.name(), hook.about));
    format!("---@alias {alias} string{}", names.collect::<String>())
}

/// `first_kind`, if there is one, takes the place of the first parameter's type.
fn function(
    call: &Call,
    prefix: &str,
    first_kind: &str,
    overloads: impl IntoIterator<Item = String>,
) -> String {
    let mut lines = vec![format!("---{prefix}{}", call.about)];
    for (index, parameter) in call.signature.parameters().enumerate() {
        let kind = if index == 0 && !first_kind.is_empty() { first_kind } else { parameter.kind };
        lines.push(format!(
            "---@param {}{} {kind}",
            parameter.name,
            if parameter.optional { "?" } else { "" }
        ));
    }
    lines.extend(call.signature.result().map(|result| format!("---@return {result}")));
    lines.extend(overloads.into_iter().map(|overload| format!("---@overload {overload}")));
    // A method belongs to the local that `class` declares.
    lines.push(format!("function {} end", call.signature.usage().replace("board:", "Board:")));
    lines.join("\n")
}

fn function_type(parameters: &[String], signature: Signature) -> String {
    let result = signature.result().map(|result| format!(": ({result})")).unwrap_or_default();
    format!("fun({}){result}", parameters.join(", "))
}

fn listening(&Hook { signature, .. }: &Hook) -> String {
    format!(
        "fun(event: \"{}\", handler: {})",
        signature.name(),
        function_type(&typed_parameters(signature), signature)
    )
}

fn replacing(&Hook { signature, .. }: &Hook) -> String {
    // A bare `usual()` passes on what the rule was asked with.
    let optional = signature.parameters().map(|parameter| format!("{}?: {}", parameter.name, parameter.kind));
    let usual = format!("usual: ({})", function_type(&optional.collect::<Vec<_>>(), signature));
    let body = function_type(&[vec![usual], typed_parameters(signature)].concat(), signature);
    format!("fun(name: \"{}\", value: ({body})|{})", signature.name(), signature.result().unwrap_or("false"))
}

fn asking(&Hook { signature, .. }: &Hook) -> String {
    let name = format!("name: \"{}\"", signature.name());
    function_type(&[vec![name], typed_parameters(signature)].concat(), signature)
}

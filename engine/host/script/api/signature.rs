//! The one-line form in which functions and hooks give their names and types.

use std::fmt;

/// `name(parameter: type, optional?: type): result`, with LuaCATS types.
#[derive(Clone, Copy, Debug)]
pub struct Signature<'a>(pub &'a str);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter<'a> {
    pub name: &'a str,
    pub optional: bool,
    pub kind: &'a str,
}

impl<'a> Signature<'a> {
    pub fn name(self) -> &'a str {
        self.0.split_once('(').map_or(self.0, |(name, _)| name)
    }

    /// What lies between the outer brackets, and what follows them.
    fn split(self) -> (&'a str, &'a str) {
        let rest = self.0.split_once('(').map_or(")", |(_, rest)| rest);
        split_outside_brackets(rest, ')').unwrap_or((rest, ""))
    }

    pub fn parameters(self) -> impl Iterator<Item = Parameter<'a>> {
        let mut rest = self.split().0;
        std::iter::from_fn(move || {
            let parameter;
            (parameter, rest) = split_outside_brackets(rest, ',').unwrap_or((rest, ""));
            let (name, kind) = parameter.trim().split_once(": ")?;
            Some(Parameter { name: name.trim_end_matches('?'), optional: name.ends_with('?'), kind })
        })
    }

    pub fn result(self) -> Option<&'a str> {
        self.split().1.strip_prefix(": ")
    }

    /// Whether it has a name, a type for each parameter, and nothing after the brackets but a result.
    pub fn is_well_formed(self) -> bool {
        let parameters =
            self.parameters().map(|parameter| parameter.to_string()).collect::<Vec<_>>().join(", ");
        let result = self.result().map(|result| format!(": {result}")).unwrap_or_default();
        let without_spaces = |text: &str| text.replace(' ', "");
        let spelt_out = format!("{}({parameters}){result}", self.name());
        !self.name().trim().is_empty() && without_spaces(&spelt_out) == without_spaces(self.0)
    }

    /// A call without types: `move_piece(dx, dy)`.
    pub fn usage(self) -> String {
        format!(
            "{}({})",
            self.name(),
            self.parameters().map(|parameter| parameter.name).collect::<Vec<_>>().join(", ")
        )
    }
}

impl fmt::Display for Parameter<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}: {}", self.name, if self.optional { "?" } else { "" }, self.kind)
    }
}

fn split_outside_brackets(text: &str, separator: char) -> Option<(&str, &str)> {
    let mut depth = 0;
    text.split_once(|letter| {
        let found = depth == 0 && letter == separator;
        depth += i32::from("(<{".contains(letter)) - i32::from(")>}".contains(letter));
        found
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_comes_apart() {
        let signature =
            Signature("sort(list: table<string, integer>, by?: fun(a: any, b: any): boolean): string[]");
        assert_eq!(signature.usage(), "sort(list, by)");
        assert_eq!(signature.result(), Some("string[]"));
        let by = Parameter { name: "by", optional: true, kind: "fun(a: any, b: any): boolean" };
        assert_eq!(signature.parameters().last(), Some(by));
        assert!(signature.is_well_formed());
    }

    #[test]
    fn a_signature_needs_its_brackets_and_types() {
        for text in ["", "bonus", "(): number", "bonus(", "bonus(lock)", "bonus() number"] {
            assert!(!Signature(text).is_well_formed(), "{text}");
        }
    }
}

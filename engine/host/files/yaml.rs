//! YAML from strangers: bounded however it uses aliases, with errors that name the place.

use std::cell::Cell;
use std::fmt;

use serde::Deserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::oddities;

/// What a file may weigh once its aliases are expanded, in bytes.
const MAX_EXPANDED: usize = 32 << 20;
const NODE_WEIGHT: usize = 32;
/// The parser takes time by the square of the depth before it refuses a deep file.
const MAX_BRACKETS: usize = 1000;
const NUMBER_WORDS: [(&str, &str); 4] =
    [("f64", "a number"), ("i64", "a whole number"), ("u32", "a count"), ("u64", "a count")];

/// A fault in a YAML file. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq)]
pub struct Error {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}: {}", self.file, self.cause),
            None => write!(out, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Error {}

impl Error {
    /// For a fault in a part of a file, which has this many lines before it.
    pub fn below(self, lines: usize) -> Self {
        Self { line: Some(lines + self.line.unwrap_or(1)), ..self }
    }
}

/// Parses a file of one document. `file` names it in errors.
pub fn parse<T: DeserializeOwned>(file: &str, text: &str) -> Result<T, Error> {
    refuse_deep_brackets(file, text)?;
    let mut documents = parse_all(file, text)?;
    match (documents.pop(), documents.is_empty()) {
        (Some(document), true) => Ok(document),
        (None, _) => serde_yaml::from_str("").map_err(|error| explain(file, text, &error)),
        _ => Err(Error {
            file: file.into(),
            line: None,
            cause: "it holds several documents; remove the ---".into(),
        }),
    }
}

/// Parses every document of a file, leaving out the empty ones. Its brackets are not counted first,
/// since a scenario may quote any text at all.
pub fn parse_all<T: DeserializeOwned>(file: &str, text: &str) -> Result<Vec<T>, Error> {
    if let Some(advice) = oddities::other_kind_of_file(text) {
        return Err(Error { file: file.into(), line: None, cause: advice.into() });
    }
    refuse_lost_hashes(file, text)?;
    let parse = || {
        let weight = Cell::new(0);
        serde_yaml::Deserializer::from_str(text)
            .try_for_each(|document| Scales(&weight).deserialize(document))?;
        let documents = serde_yaml::Deserializer::from_str(text).map(de::Deserialize::deserialize);
        documents.filter_map(Result::transpose).collect::<Result<Vec<T>, _>>()
    };
    parse().map_err(|error| explain(file, text, &error))
}

fn refuse_deep_brackets(file: &str, text: &str) -> Result<(), Error> {
    let mut depth = 0_usize;
    for (index, line) in text.lines().enumerate() {
        for byte in line.bytes() {
            match byte {
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_BRACKETS {
                return Err(Error {
                    file: file.into(),
                    line: Some(index + 1),
                    cause: "it nests too deeply".into(),
                });
            }
        }
    }
    Ok(())
}

/// A `#` starts a comment, so YAML would drop a bare colour, or some rows of a drawing, without a word.
fn refuse_lost_hashes(file: &str, text: &str) -> Result<(), Error> {
    let indent = |line: &str| {
        if line.starts_with("---") { 0 } else { line.len() - line.trim_start_matches([' ', '-']).len() }
    };
    let is_drawn = |row: &str| row.chars().all(|c| "#./".contains(c) || c.is_ascii_alphabetic());
    let is_lost_row = |row: &str| row.starts_with('#') && row.contains(['.', '/']) || row.starts_with("##");
    let is_color = |word: &str| {
        let is_hex = |hex: &str| [3, 6, 8].contains(&hex.len()) && hex.chars().all(|c| c.is_ascii_hexdigit());
        word.strip_prefix('#').is_some_and(is_hex)
    };
    let lines: Vec<_> = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()).collect();
    let mut rest = &lines[..];
    while let [(line, number), after @ ..] = rest {
        rest = after;
        let Some((key, value)) = line.split_once(':').filter(|(key, _)| !key.contains('#')) else { continue };
        let (key, value) = (key.trim_start_matches([' ', '-']), value.trim());
        let below =
            || after.iter().take_while(|(next, _)| indent(next) > indent(line)).map(|(row, _)| row.trim());
        let (rows, beyond) = after.split_at(after.iter().take_while(|(row, _)| is_drawn(row.trim())).count());
        let holds_only_rows =
            value.is_empty() && beyond.first().is_none_or(|(next, _)| indent(next) <= indent(line));
        let cause = if value.starts_with(['|', '>']) {
            rest = &after[below().count()..];
            continue;
        } else if holds_only_rows && rows.iter().any(|(row, _)| is_lost_row(row.trim())) {
            format!(
                "a drawing needs a | before its rows, as in \"{key}: |\", or a row that starts with # is a comment"
            )
        } else if (is_color(value) || is_drawn(value) && is_lost_row(value)) && below().next().is_none() {
            format!("a # starts a comment, so this needs quotes: {key}: \"{value}\"")
        } else {
            continue;
        };
        return Err(Error {
            file: file.into(),
            line: Some(*number),
            cause: super::text::shorten(&cause, 600),
        });
    }
    Ok(())
}

fn explain(file: &str, text: &str, error: &serde_yaml::Error) -> Error {
    let mut line = error.location().map(|place| place.line());
    let mut cause = error.to_string();
    if let Some(place) = error.location() {
        cause = cause.replacen(&format!(" at line {} column {}", place.line(), place.column()), "", 1);
    }
    for (rust, plain) in NUMBER_WORDS {
        cause = cause.replacen(
            &format!("expected {rust}"),
            &format!("expected {plain}, with no quotes or unit"),
            1,
        );
    }
    let source = line.and_then(|line| text.lines().nth(line.checked_sub(1)?)).unwrap_or_default();
    if source.trim_start_matches(' ').starts_with('\t') {
        cause += ". This line is indented with a tab; YAML needs spaces";
    } else if let Some(fence) = oddities::fence_line(text).filter(|fence| Some(*fence) >= line) {
        line = Some(fence);
        cause += ". Remove the ``` lines, which are not YAML";
    } else if let Some(index) =
        text.lines().position(|line| line.contains(":\u{a0}") || line.starts_with('\u{a0}'))
    {
        // The parser notices it only further on.
        line = Some(index + 1);
        cause += ". This line has a no-break space, as pasted from a web page; retype its spaces";
    } else if source.contains(['“', '”', '‘', '’']) {
        cause += ". This line has curly quotes; YAML needs straight ones";
    } else if let Some(advice) = oddities::first_odd_letter(source) {
        cause += &format!(". This line has {advice}");
    } else if cause.contains("mapping values are not allowed") {
        cause += ". Check the indentation, and put quotes round any text that holds \": \"";
    }
    Error { file: file.into(), line, cause: super::text::shorten(&cause, 600) }
}

/// Walks a document without keeping it, and stops once it weighs too much.
#[derive(Clone, Copy)]
struct Scales<'a>(&'a Cell<usize>);

impl Scales<'_> {
    fn add<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.0.set(self.0.get() + NODE_WEIGHT + bytes);
        if self.0.get() > MAX_EXPANDED {
            return Err(E::custom(format!(
                "with its aliases it is over the limit of {} MiB",
                MAX_EXPANDED >> 20
            )));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Scales<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! weigh_scalars {
    ($($visit:ident($($type:ty)?)),*) => {
        $(fn $visit<E: de::Error>(self $(, _: $type)?) -> Result<(), E> {
            self.add(0)
        })*
    };
}

impl<'de> Visitor<'de> for Scales<'_> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("plain data, with quotes round any text that starts with !")
    }

    weigh_scalars!(visit_unit(), visit_none(), visit_bool(bool), visit_f64(f64));
    weigh_scalars!(visit_i64(i64), visit_u64(u64), visit_i128(i128), visit_u128(u128));

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.add(text.len())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.add(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.add(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::files::Plain;

    #[test]
    fn a_wide_alias_bomb_is_refused() {
        let text = format!("a: &a [{}]\nb: [{}]", "1,".repeat(2000), "*a,".repeat(2000));
        assert!(parse::<Plain>("bomb.yaml", &text).unwrap_err().cause.contains("over the limit of 32 MiB"));
    }

    #[test]
    fn a_tab_is_named_with_its_line() {
        let error = parse::<Plain>("a.yaml", "a:\n\tb: 1").unwrap_err().to_string();
        assert!(error.starts_with("a.yaml:2: ") && error.contains("indented with a tab"), "{error}");
    }

    #[test]
    fn what_comes_with_a_paste_is_named() {
        let cause = |text| parse::<Plain>("a.yaml", text).unwrap_err().cause;
        assert!(cause("```yaml\na: 1\n```").contains("Remove the ``` lines"));
        let error = parse::<Plain>("a.yaml", "a:\u{a0}1\nb: 2").unwrap_err();
        assert!(error.line == Some(1) && error.cause.contains("has a no-break space"), "{error}");
    }

    #[test]
    fn a_colour_or_a_drawing_is_never_lost_as_a_comment() {
        for (text, start) in [
            ("a:\n- name: T\n  shape:\n    .#.\n    ###\n  b: 1", "a.yaml:3: a drawing needs a |"),
            (
                "a: 1\ncolor: #ff8800\nb: 1",
                "a.yaml:2: a # starts a comment, so this needs quotes: color: \"#ff",
            ),
            ("board:\n####..\n##.tt#\n---\nb: 1", "a.yaml:1: a drawing needs a |"),
            ("- shape: ##./.##", "a.yaml:1: a # starts a comment"),
        ] {
            let error = parse_all::<Plain>("a.yaml", text).unwrap_err().to_string();
            assert!(error.starts_with(start), "{error}");
        }
        for text in
            ["a:\n  ####\n  b: 1", "a: #add\n  b: 1", "a: # none\nb:\n  #TODO", "a: |\n  b: #fff", "#a: ##"]
        {
            assert_eq!(parse::<Plain>("a.yaml", text).err(), None, "{text}");
        }
    }

    #[test]
    fn a_wanted_number_is_named_in_plain_words() {
        let cause = parse::<f64>("a.yaml", "50%").unwrap_err().cause;
        assert!(cause.ends_with("expected a number, with no quotes or unit"), "{cause}");
    }

    #[test]
    fn empty_documents_are_left_out() {
        assert_eq!(parse_all::<i32>("a.yaml", "---\n1\n---\n# nothing\n---\n2\n---\n").unwrap(), [1, 2]);
        assert_eq!(parse::<Plain>("a.yaml", "").unwrap(), Plain::Nil);
    }
}

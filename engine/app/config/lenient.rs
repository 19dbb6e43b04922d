//! Reads round the lines of a YAML file that are not YAML, so that one bad value costs no other.
//!
//! Such lines are masked as comments. They are unmasked when the text is written, and so stay in the file.

use crate::host::files::{Plain, yaml};

/// A comment sign, and a private character that no person types.
const MASK: &str = "#\u{e000}";
/// Each entry is tried with all the lines before it, so the work grows by the square of the length.
const MAX_LINES: usize = 500;
const MAX_BYTES: usize = 32 << 10;
const TAB_WIDTH: usize = 8;

/// As much of a file as could be read.
#[derive(Default)]
pub struct Lenient {
    pub values: Plain,
    /// The text with its bad entries masked.
    pub masked: String,
    pub faults: Vec<yaml::Error>,
}

/// Fails if no value at all can be read.
pub fn parse(file: &str, text: &str) -> Result<Lenient, yaml::Error> {
    let error = match yaml::parse(file, text) {
        Ok(values) => return Ok(Lenient { values, masked: text.to_owned(), faults: Vec::new() }),
        Err(error) => error,
    };
    let lines: Vec<&str> = text.lines().collect();
    if lines.len() > MAX_LINES || text.len() > MAX_BYTES {
        return Err(error);
    }
    let mut lenient = Lenient::default();
    let mut at = 0;
    while at < lines.len() {
        let entry = entry_at(&lines[at..]);
        at += match lenient.add(file, entry) {
            Ok(()) => entry.len(),
            // The fault may be in only one of the entries that this one holds.
            Err(_) if holds_entries(entry) && lenient.add(file, &entry[..1]).is_ok() => 1,
            Err(fault) => {
                lenient.masked.extend(entry.iter().flat_map(|line| [MASK, line, "\n"]));
                lenient.faults.push(yaml::Error { line: Some(at + 1), ..fault });
                entry.len()
            }
        };
    }
    let has_values = lenient.values.as_map().unwrap_or_default().iter().any(|(_, value)| !value.is_nil());
    if has_values { Ok(lenient) } else { Err(error) }
}

pub fn unmask(text: &str) -> String {
    text.replace(MASK, "")
}

impl Lenient {
    fn add(&mut self, file: &str, lines: &[&str]) -> Result<(), yaml::Error> {
        let longer = format!("{}{}\n", self.masked, lines.join("\n"));
        let values: Plain = yaml::parse(file, &longer)?;
        if !values.is_nil() && values.as_map().is_none() {
            let cause = match lines.iter().any(|line| line.contains('\u{a0}')) {
                true => "it has a no-break space, as pasted from a web page; retype its spaces".into(),
                false => "it should be a name, a colon and a value".into(),
            };
            return Err(yaml::Error { file: file.into(), line: None, cause });
        }
        self.values = values;
        self.masked = longer;
        Ok(())
    }
}

/// The first line, with those that are indented below it.
fn entry_at<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let Some(own) = indent(lines[0]) else { return &lines[..1] };
    let below = lines[1..].iter().take_while(|line| indent(line).is_none_or(|indent| indent > own)).count();
    &lines[..=lines[..=below].iter().rposition(|line| indent(line).is_some()).unwrap_or(0)]
}

/// Whether an entry has more lines, and its first one stands by itself.
fn holds_entries(entry: &[&str]) -> bool {
    entry.len() > 1 && !entry[0].trim_end().ends_with(['|', '>'])
}

/// `None` for a blank line or a comment.
fn indent(line: &str) -> Option<usize> {
    let content = line.trim_start_matches([' ', '\t']);
    let margin = &line[..line.len() - content.len()];
    let width = margin.chars().map(|blank| if blank == '\t' { TAB_WIDTH } else { 1 }).sum();
    (!content.is_empty() && !content.starts_with('#')).then_some(width)
}

//! Writes settings into the text that a person typed, keeping their comments, order and spelling.

use std::collections::HashSet;

use crate::host::files::{Plain, yaml};

pub struct Patched {
    pub text: String,
    /// Whether some comments had no place left, and were put at the end.
    pub has_moved_comments: bool,
}

/// `text`, changed as little as it takes to read as `wanted`. No comment is lost.
pub fn patch(text: &str, wanted: &Plain) -> Patched {
    let patched = patch_values(text, wanted);
    let kept: HashSet<_> = comments(&patched).collect();
    let lost: Vec<_> = comments(text).filter(|comment| !kept.contains(comment)).collect();
    Patched { has_moved_comments: !lost.is_empty(), text: patched + &join(&lost) }
}

fn comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter_map(|line| Some(line[comment_start(line)?..].trim_start()))
}

/// Where the blank before a line's comment is. A `#` between quotes starts none.
fn comment_start(line: &str) -> Option<usize> {
    let mut quote = None;
    let mut before = ' ';
    for (at, letter) in line.char_indices() {
        match letter {
            '#' if quote.is_none() && before.is_ascii_whitespace() => return Some(at.saturating_sub(1)),
            '"' | '\'' if quote.is_none() && " [{,".contains(before) => quote = Some(letter),
            _ if quote == Some(letter) && before != '\\' => quote = None,
            _ => {}
        }
        before = letter;
    }
    None
}

fn patch_values(text: &str, wanted: &Plain) -> String {
    let read = |text: &str| yaml::parse::<Plain>("", text).ok();
    let patched = patch_map(&text.lines().collect::<Vec<_>>(), &read(text).unwrap_or_default(), wanted, 0);
    // YAML has more layouts than the patch knows. For the rest, the values matter more than the look.
    if read(&patched).is_some_and(|read| same(&read, wanted)) {
        patched
    } else {
        patch_map(&[], &Plain::Nil, wanted, 0)
    }
}

fn same(one: &Plain, other: &Plain) -> bool {
    let (Plain::Map(fields), Plain::Map(others)) = (one, other) else { return one == other };
    let is_matched =
        |(key, value): &(Plain, Plain)| others.iter().any(|(name, it)| name == key && same(value, it));
    fields.len() == others.len() && fields.iter().all(is_matched)
}

fn patch_map(lines: &[&str], old: &Plain, new: &Plain, default_indent: usize) -> String {
    let indent = lines.iter().find_map(|line| content_indent(line)).unwrap_or(default_indent);
    let starts_entry = |line: &str| content_indent(line) == Some(indent) && !line[indent..].starts_with("- ");
    let mut old_fields = old.as_map().unwrap_or_default().iter();
    let mut missing: Vec<_> = new.as_map().unwrap_or_default().iter().collect();
    let mut text = String::new();
    for chunk in lines.chunk_by(|_, next| !starts_entry(next)) {
        // Comments after an entry's last value belong to what follows.
        let length = chunk.iter().rposition(|line| content_indent(line).is_some()).map_or(0, |last| last + 1);
        let (entry, comments) = chunk.split_at(length);
        if let Some((key, before)) = entry.first().and_then(|_| old_fields.next())
            && let Some(place) = missing.iter().position(|(name, _)| name == key)
        {
            text += &patch_entry(entry, key, before, &missing.remove(place).1, indent);
        }
        text += &join(comments);
    }
    missing.into_iter().fold(text, |text, (key, value)| text + &write_entry(key, value, indent, ""))
}

fn patch_entry(lines: &[&str], key: &Plain, old: &Plain, new: &Plain, indent: usize) -> String {
    let (head, comment) = lines[0].split_at(comment_start(lines[0]).unwrap_or(lines[0].len()));
    match new {
        _ if same(old, new) => join(lines),
        Plain::Map(fields) if !fields.is_empty() && head.trim_end().ends_with(':') => {
            join(&lines[..1]) + &patch_map(&lines[1..], old, new, indent + 2)
        }
        _ => write_entry(key, new, indent, comment),
    }
}

fn write_entry(key: &Plain, value: &Plain, indent: usize, comment: &str) -> String {
    let head = format!("{:indent$}{}:", "", inline(key));
    match value {
        Plain::Map(fields) if !fields.is_empty() => {
            format!("{head}{comment}\n{}", patch_map(&[], &Plain::Nil, value, indent + 2))
        }
        _ => format!("{head} {}{comment}\n", inline(value)),
    }
}

fn inline(value: &Plain) -> String {
    let is_word = |text: &str| {
        text.chars().all(|c| c.is_alphanumeric() || " _-+.".contains(c))
            && text.starts_with(char::is_alphanumeric)
            && serde_yaml::from_str::<Plain>(text).is_ok_and(|read| read == *value)
    };
    match value {
        Plain::Text(text) if is_word(text) => text.clone(),
        Plain::Text(text) => serde_json::Value::from(text.as_str()).to_string(),
        Plain::List(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Plain::Map(fields) => {
            let fields = fields.iter().map(|(key, value)| format!("{}: {}", inline(key), inline(value)));
            format!("{{{}}}", fields.collect::<Vec<_>>().join(", "))
        }
        _ => serde_yaml::to_string(value).unwrap_or_default().trim_end().to_owned(),
    }
}

/// How far a line is indented, unless it is blank, a comment or the mark that starts a document.
fn content_indent(line: &str) -> Option<usize> {
    let content = line.trim_start_matches(' ');
    (!content.trim().is_empty() && !content.starts_with('#') && line.trim_end() != "---")
        .then(|| line.len() - content.len())
}

fn join(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patched(text: &str, wanted: &str) -> String {
        patch(text, &yaml::parse("", wanted).unwrap()).text
    }

    #[test]
    fn a_comment_that_loses_its_place_goes_to_the_end() {
        assert_eq!(patched("# Mine\n{a: 1, # one\nb: 2}", "{a: 1, b: 3}"), "a: 1\nb: 3\n# Mine\n# one\n");
        assert_eq!(patched("a: 1 # one\nb: 'x #y'\n", "{b: z}"), "b: z\n# one\n");
    }

    #[test]
    fn comments_order_and_spelling_survive_a_change() {
        let typed = "# Mine\nkeys:\n    hold:\n    - c\n    hard: space\n\n# Quick\nhandling:\n  das: 0.1s # try 90\n  arr: 0\n";
        let wanted = "{handling: {das: 90ms, arr: 0}, keys: {hold: [c], cw: [Up, ',']}, sound: {music: 0}}";
        let expected = "# Mine\nkeys:\n    hold:\n    - c\n    cw: [Up, \",\"]\n\n# Quick\nhandling:\n  das: 90ms # try 90\n  arr: 0\nsound:\n  music: 0\n";
        assert_eq!(patched(typed, wanted), expected);
    }

    #[test]
    fn any_other_layout_keeps_its_values() {
        assert_eq!(patched("{a: 1,\nb: 2}", "{a: 1, b: '3'}"), "a: 1\nb: \"3\"\n");
        assert_eq!(patched("a: &x 1\nb: *x\n", "{a: 2, b: 1}"), "a: 2\nb: 1\n");
    }
}

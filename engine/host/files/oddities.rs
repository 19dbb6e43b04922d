//! Names what word processors, web pages and chats put into a text, and what cannot be seen in it.

/// How a file of another kind starts, in lower case, and what to do about it.
const OTHER_KINDS: &[(&str, &str)] = &[
    (
        r"{\rtf",
        "This file was saved as rich text (RTF). Save it as plain text: in TextEdit, choose Format, Make Plain Text",
    ),
    ("pk\u{3}\u{4}", "This file is a zip, or a word processor's document. Save the text in it as plain text"),
    ("%pdf-", "This file is a PDF. Copy the text in it into a plain text file"),
    ("<!doctype html", WEB_PAGE),
    ("<html", WEB_PAGE),
];
const WEB_PAGE: &str = "This file is a whole web page. Download the raw file, or copy only the code";

/// Why a text that cannot be parsed is not plain text at all, if it is not.
pub fn other_kind_of_file(text: &str) -> Option<&'static str> {
    let start = text.trim_start().chars().take(16).collect::<String>().to_ascii_lowercase();
    let known = OTHER_KINDS.iter().find(|(mark, _)| start.starts_with(mark)).map(|(_, advice)| *advice);
    known.or(start.contains('\0').then_some("This file is not UTF-8 text. Save it as UTF-8"))
}

/// The number of the first line that opens or closes a Markdown block of code.
pub fn fence_line(text: &str) -> Option<usize> {
    text.lines().position(|line| line.trim_start().starts_with("```")).map(|index| index + 1)
}

/// A character that is easily taken for another, or not seen at all.
pub struct OddLetter {
    letter: char,
    name: &'static str,
    /// What was most likely meant. It is empty for a character that should go.
    meant: String,
}

impl OddLetter {
    /// `None` for a character that is just what it looks like.
    pub fn of(letter: char) -> Option<Self> {
        let (name, meant) = match letter {
            '\u{a0}' | '\u{202f}' => ("a no-break space", " "),
            '\u{2000}'..='\u{200a}' | '\u{205f}' | '\u{3000}' => ("a space of another width", " "),
            '\u{200b}' => ("a zero-width space", ""),
            '\u{ad}' => ("a soft hyphen", ""),
            '\u{feff}' => ("a byte order mark", ""),
            '\u{200c}' | '\u{200d}' | '\u{2060}' => ("a zero-width joiner", ""),
            '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                ("a mark of writing direction", "")
            }
            '\u{2028}' | '\u{2029}' => ("a word processor's line break", ""),
            '“' | '”' | '„' | '″' => ("a curly quote", "\""),
            '‘' | '’' | '‚' | '′' => ("a curly quote", "'"),
            '«' | '»' => ("an angle quote", "\""),
            '´' => ("an accent", "'"),
            '‐' | '‑' | '−' => ("a typeset minus or hyphen", "-"),
            '–' | '—' => ("a long dash", "- or --"),
            '…' => ("an ellipsis", "..."),
            '×' => ("a times sign", "*"),
            '÷' => ("a division sign", "/"),
            '≠' => ("a mathematical sign", "~="),
            '≤' => ("a mathematical sign", "<="),
            '≥' => ("a mathematical sign", ">="),
            '！'..='～' => {
                let narrow = char::from_u32(letter as u32 - '！' as u32 + '!' as u32)?;
                return Some(Self { letter, name: "a full-width character", meant: narrow.into() });
            }
            _ if letter.is_control() && !letter.is_ascii_whitespace() => ("a control character", ""),
            _ => return None,
        };
        Some(Self { letter, name, meant: meant.into() })
    }

    /// Such as `a no-break space (U+00A0) after "lines". Type a plain space instead.`
    pub fn advice(&self, text_before: &str) -> String {
        let place = match text_before.split_whitespace().next_back() {
            Some(word) => format!("after \"{}\"", super::text::shorten(word, 30)),
            None => "at its start".into(),
        };
        let cure = match self.meant.as_str() {
            "" => "It cannot be seen. Delete it, or type that part again".into(),
            " " => "Type a plain space instead".into(),
            meant => format!("Type {meant} instead"),
        };
        format!("{} (U+{:04X}) {place}. {cure}.", self.name, self.letter as u32)
    }
}

/// [`OddLetter::advice`] for the first odd character in a text.
pub fn first_odd_letter(text: &str) -> Option<String> {
    text.char_indices().find_map(|(at, letter)| Some(OddLetter::of(letter)?.advice(&text[..at])))
}

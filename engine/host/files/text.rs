//! Text as editors save it, and text made safe to show.

/// Decodes UTF-8, or the UTF-16 that a byte order mark names, and makes every line end in `\n`.
/// Other bytes become `�`. [`super::Files::decode`] also tells the player about them.
pub fn decode(bytes: &[u8]) -> String {
    decode_and_check(bytes).0
}

/// Like [`decode`], with the number of the first line that is not text in that encoding.
pub fn decode_and_check(bytes: &[u8]) -> (String, Option<usize>) {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let first_bad = text.find(char::REPLACEMENT_CHARACTER).filter(|_| has_bad_bytes);
    let bad_line = first_bad.map(|at| text[..at].matches('\n').count() + 1);
    (text, bad_line)
}

/// One line that cannot steer a terminal: escapes and direction overrides become `�`.
pub fn harmless(text: &str) -> String {
    text.chars().map(harmless_letter).collect()
}

/// What [`harmless`] shows for one character.
pub fn harmless_letter(letter: char) -> char {
    match letter {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

/// Like [`harmless`], keeping the line breaks.
pub fn harmless_lines(text: &str) -> String {
    text.split('\n').map(harmless).collect::<Vec<_>>().join("\n")
}

/// At most `limit` characters, ending in `…` if any were cut.
pub fn shorten(text: &str, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit.saturating_sub(1)).chain(['…']).collect(),
        None => text.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_is_honoured() {
        let little: Vec<u8> = "\u{feff}é = 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}é = 1\r\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little, &big, "\u{feff}é = 1\r".as_bytes(), "é = 1\n".as_bytes()] {
            assert_eq!(decode_and_check(bytes), ("é = 1\n".into(), None));
        }
    }

    #[test]
    fn a_stray_byte_spoils_only_itself_and_its_line_is_known() {
        assert_eq!(decode_and_check(b"caf\xc3\xa9\r\n\x93a\x94"), ("café\n�a�".into(), Some(2)));
        assert_eq!(decode_and_check("�".as_bytes()), ("�".into(), None));
    }

    #[test]
    fn escapes_are_defused() {
        assert_eq!(harmless("\x1b[2J\u{9b}a\tb"), "�[2J�a b");
    }
}

//! Text as editors save it, and text made safe to show.

/// Decodes UTF-8 or UTF-16, with or without a BOM, and makes every line end in `\n`.
/// Anything else is read as Latin-1, which keeps the code intact and most accents too.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes)
            .map_or_else(|_| bytes.iter().copied().map(char::from).collect(), str::to_owned),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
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
    fn every_usual_encoding_gives_the_same_text() {
        let little: Vec<u8> = "\u{feff}é = 1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = "\u{feff}é = 1\r\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little, &little[2..], &big, &big[2..], "\u{feff}é = 1\r".as_bytes(), b"\xe9 = 1\n"] {
            assert_eq!(decode(bytes), "é = 1\n");
        }
    }

    #[test]
    fn escapes_are_defused() {
        assert_eq!(harmless("\x1b[2J\u{9b}a\tb"), "�[2J�a b");
    }
}

//! From text to pages. The `fumen` crate panics on some bad input and never says where it is, so this is our own.

use super::page::{CELLS, FumenPage, GREY, PagePiece, WIDTH};
use super::{DIGITS, UNCHANGED};

const VERSION: &str = "115";

/// Whether the text is meant as a fumen, sound or not: it has a mark such as `v115@`, or is a web address.
pub fn is_fumen(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("http://") || text.starts_with("https://") || split_at_mark(&unescape(text)).is_some()
}

/// The version in the mark, and what follows the mark.
fn split_at_mark(text: &str) -> Option<(&str, &str)> {
    text.match_indices('@').find_map(|(at, _)| {
        let version = text.get(at.checked_sub(4)?..at)?.strip_prefix(['v', 'm', 'd', 'V', 'M', 'D'])?;
        version.bytes().all(|digit| digit.is_ascii_digit()).then(|| (version, &text[at + 1..]))
    })
}

/// Whether to put up with the flaws of fumens on real web pages.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Lenient,
    /// Only old records read like this.
    Strict,
}

/// Each page in turn. An error is the last item, and is a whole sentence about "the fumen".
pub fn pages(text: &str) -> Result<impl Iterator<Item = Result<FumenPage, String>>, String> {
    read_pages(text, Strictness::Lenient)
}

pub(super) fn read_pages(
    text: &str,
    strictness: Strictness,
) -> Result<impl Iterator<Item = Result<FumenPage, String>>, String> {
    let text = unescape(text);
    let (version, data) = split_at_mark(&text).ok_or(
        "the fumen has no \"v115@\" in it. If it is a short link, open it and copy the full address",
    )?;
    if version != VERSION {
        return Err(format!(
            "the fumen is of version {version}, but only {VERSION} can be read. Open it in a fumen editor and export it again"
        ));
    }
    let letters = without_tail(data, strictness).chars().zip(1..);
    let letters: Vec<_> = letters.filter(|(letter, _)| *letter != '?' && !letter.is_whitespace()).collect();
    let mut decoder = PageDecoder { letters: letters.into_iter(), place: 0, unchanged_pages: 0, strictness };
    let mut last = Some(FumenPage::default());
    let mut number = 0;
    Ok(std::iter::from_fn(move || {
        let start = last.take().filter(|_| decoder.letters.len() > 0)?.next();
        number += 1;
        let page = decoder.page(start).map_err(|why| {
            format!("the fumen {why}, on page {number} at letter {} after the @", decoder.place)
        });
        last = page.clone().ok();
        Some(page)
    }))
}

/// An address may go on with more parameters or a fragment, and a sentence may go on after the address.
fn without_tail(data: &str, strictness: Strictness) -> &str {
    let data = data.split('&').next().unwrap_or_default();
    if strictness == Strictness::Strict {
        return data;
    }
    let data = data.split('#').next().unwrap_or_default();
    // A slash is a digit, but too large a one to end a page.
    data.trim_end().trim_end_matches(['/', '.', ',', ')', '>', '"', '\''])
}

/// Reads the numbers of a fumen's data, and keeps its place for errors.
struct PageDecoder {
    letters: std::vec::IntoIter<(char, usize)>,
    /// The latest letter's number, from 1.
    place: usize,
    /// How many more pages have no field written for them.
    unchanged_pages: usize,
    strictness: Strictness,
}

impl PageDecoder {
    fn number(&mut self, digits: u32) -> Result<usize, String> {
        let mut digit = |power| -> Result<usize, String> {
            let (letter, place) = self.letters.next().ok_or("is cut short")?;
            self.place = place;
            let value = DIGITS.iter().position(|digit| char::from(*digit) == letter);
            Ok(value.ok_or_else(|| format!("has {letter:?}, which no fumen has"))? * DIGITS.len().pow(power))
        };
        (0..digits).map(&mut digit).sum()
    }

    fn page(&mut self, mut page: FumenPage) -> Result<FumenPage, String> {
        match self.unchanged_pages {
            0 => self.edit_field(&mut page.field)?,
            _ => self.unchanged_pages -= 1,
        }
        let action = self.number(3)?;
        let piece =
            PagePiece { code: (action % 8) as u8, rotation: action / 8 % 4, position: action / 32 % CELLS };
        page.piece = Some(piece).filter(|piece| piece.code != 0);
        let mut cells = page.piece.into_iter().flat_map(PagePiece::cells);
        if cells.any(|at| at.y < 1 || !(1..=WIDTH as i32).contains(&at.x)) {
            return Err("has a piece outside its field".into());
        }
        let flag = |bit: usize| (action / 32 / CELLS) >> bit & 1 == 1;
        page.rise = flag(0);
        page.mirror = flag(1);
        page.lock = !flag(4);
        if flag(3) {
            page.comment = self.comment()?.into();
        }
        Ok(page)
    }

    /// The field is written as runs of cells that change by the same amount.
    fn edit_field(&mut self, field: &mut [u8; CELLS]) -> Result<(), String> {
        let mut done = 0;
        while done < CELLS {
            let run = self.number(2)?;
            let change = run / CELLS;
            let length = run % CELLS + 1;
            // Some editors let the last run of unchanged cells reach past the end, and other readers allow it.
            let may_overrun = change == UNCHANGED && self.strictness == Strictness::Lenient;
            let end = if may_overrun { CELLS.min(done + length) } else { done + length };
            for cell in field.get_mut(done..end).ok_or("has more cells than its field holds")? {
                let code = (usize::from(*cell) + change).checked_sub(UNCHANGED);
                *cell =
                    code.filter(|code| *code <= GREY.into()).ok_or("has a cell of no known colour")? as u8;
            }
            if (change, length) == (UNCHANGED, CELLS) {
                self.unchanged_pages = self.number(1)?;
            }
            done += length;
        }
        Ok(())
    }

    /// Five digits hold four of the 96 letters from the space on.
    fn comment(&mut self) -> Result<String, String> {
        let length = self.number(2)?;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend((0..4).map(|power| char::from(b' ' + (four / 96usize.pow(power) % 96) as u8)));
        }
        escaped.truncate(length);
        Ok(unescape(&escaped))
    }
}

/// Undoes `%XX` and `%uXXXX`, as in comments and in web addresses.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, length) = part.strip_prefix('u').map_or((part, 2), |digits| (digits, 4));
        let escape = digits.split_at_checked(length);
        let escape = escape.and_then(|(digits, rest)| Some((u16::from_str_radix(digits, 16).ok()?, rest)));
        let (unit, rest) = escape.unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

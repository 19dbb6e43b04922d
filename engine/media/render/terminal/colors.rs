//! Brings colours down to what a terminal can show.

use crate::media::scene::{Color, Ink, Palette};

/// How many colours a terminal can show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Depth {
    #[default]
    True,
    Colors256,
    Colors16,
    None,
}

/// A colour as an escape sequence names it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum TerminalColor {
    /// The terminal's own foreground or background.
    #[default]
    Default,
    Numbered(u8),
    Exact(u8, u8, u8),
}

const DARK_GRAY: TerminalColor = TerminalColor::Numbered(8);

impl Depth {
    /// The depth that the environment variables promise. `variable` reads one of them.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let read = |name| variable(name).unwrap_or_default();
        let term = read("TERM");
        let term_has = |words: &[&str]| words.iter().any(|word| term.contains(word));
        if !read("NO_COLOR").is_empty() || term == "dumb" || term.starts_with("vt") && !term_has(&["vte"]) {
            Self::None
        } else if matches!(read("COLORTERM").as_str(), "truecolor" | "24bit")
            // SSH passes on only TERM, and Windows sets neither.
            || term_has(&["direct", "kitty", "alacritty", "foot", "wezterm", "ghostty"])
            || cfg!(windows) && term.is_empty()
        {
            Self::True
        } else if term_has(&["256"]) {
            Self::Colors256
        } else {
            Self::Colors16
        }
    }

    pub(super) fn front(self, color: Color, palette: &Palette) -> TerminalColor {
        match (self, color.ink) {
            (Self::None, _) | (_, Ink::Default) => TerminalColor::Default,
            (_, Ink::Ansi(number)) => TerminalColor::Numbered(number),
            (Self::True, _) => TerminalColor::Exact(color.r, color.g, color.b),
            (Self::Colors256, _) => TerminalColor::Numbered(of_256(color)),
            (Self::Colors16, _) => of_16(color, palette),
        }
    }

    /// Among sixteen colours even dark grey is too strong behind text, so it becomes the default.
    pub(super) fn back(self, color: Color, palette: &Palette) -> TerminalColor {
        Some(self.front(color, palette)).filter(|shown| *shown != DARK_GRAY).unwrap_or_default()
    }
}

/// The nearest of the colour cube and the ramp of greys. The first sixteen differ among terminals.
fn of_256(color: Color) -> u8 {
    const LEVELS: [i32; 6] = [0, 95, 135, 175, 215, 255];
    let wanted = [color.r, color.g, color.b].map(i32::from);
    let steps = wanted.map(|part| (0..6).min_by_key(|&step| (LEVELS[step] - part).abs()).unwrap_or(0));
    let gray = ((wanted.iter().sum::<i32>() / 3 - 3) / 10).clamp(0, 23);
    let error =
        |parts: [i32; 3]| parts.iter().zip(wanted).map(|(part, wanted)| (part - wanted).pow(2)).sum::<i32>();
    if error([8 + 10 * gray; 3]) < error(steps.map(|step| LEVELS[step])) {
        232 + gray as u8
    } else {
        (16 + 36 * steps[0] + 6 * steps[1] + steps[2]) as u8
    }
}

/// Finds the palette's nearest colour, and gives that one's fixed number. Going straight to the
/// nearest of the sixteen would give some of the seven pieces the same colour.
fn of_16(color: Color, palette: &Palette) -> TerminalColor {
    let Palette { red, orange, yellow, green, cyan, blue, purple, .. } = *palette;
    let hues = [(red, 9), (orange, 3), (yellow, 11), (green, 10), (cyan, 14), (blue, 12), (purple, 13)];
    let parts = |color: Color| [color.r, color.g, color.b].map(i32::from);
    let distance =
        |other: Color| parts(color).iter().zip(parts(other)).map(|(a, b)| (a - b).pow(2)).sum::<i32>();
    let grays = [palette.background, palette.border, palette.dim, palette.gray].map(|gray| (gray, DARK_GRAY));
    let plain = [palette.muted, palette.text, palette.bright].map(|text| (text, TerminalColor::Default));
    let colored = hues
        .into_iter()
        .chain([(palette.accent, 11)])
        .map(|(hue, number)| (hue, TerminalColor::Numbered(number)));
    let known = plain.into_iter().chain(colored).chain(grays);
    known.min_by_key(|(known, _)| distance(*known)).map_or(TerminalColor::Default, |(_, shown)| shown)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_gives_the_depth() {
        for (variables, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty NO_COLOR=", Depth::True),
            ("TERM=tmux-256color", Depth::Colors256),
            ("TERM=linux", Depth::Colors16),
            ("TERM=vt100", Depth::None),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
        ] {
            let value =
                |name: &str| variables.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
            assert_eq!(Depth::detect(|name| value(name).map(str::to_owned)), depth, "{variables}");
        }
    }

    #[test]
    fn colours_take_xterms_numbers() {
        let numbers = [0xff_0000, 0x5f_87af, 0x08_0808, 0xee_eeee].map(|bits| of_256(Color::rgb(bits)));
        assert_eq!(numbers, [196, 67, 232, 255]);
    }
}

//! Palettes: Base16 scheme files in `palettes/`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::legibility::{self, LABELS};
use super::screen::Tone;
use super::{Color, Ink};
use crate::host::files::yaml::{self, Error};
use crate::host::files::{Files, oddities, suggest, text};

macro_rules! palette {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {
        /// The named colours that looks and screens draw with, read from a Base16 scheme.
        /// They ask for a colour by its name, so one file restyles the whole game.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Palette {
            pub title: String,
            $($(#[$doc])* pub $name: Color,)*
        }

        impl Palette {
            /// What scripts call the colours.
            pub const NAMES: &[&str] = &[$(stringify!($name)),*];

            fn slot(&mut self, name: &str) -> Option<&mut Color> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }

            /// One of [`Self::NAMES`], `white`, `black`, or hex digits after `#`.
            pub fn color(&self, name: &str) -> Option<Color> {
                match name {
                    $(stringify!($name) => Some(self.$name),)*
                    "grey" => Some(self.gray),
                    "white" => Some(Color::WHITE),
                    "black" => Some(Color::BLACK),
                    _ => Color::parse(name),
                }
            }
        }
    };
}

palette! {
    background,
    /// Panels and cards.
    surface,
    /// Borders and the chosen row.
    border,
    /// What is switched off.
    dim,
    /// Labels and hints.
    muted,
    text,
    /// Headings and flashes.
    bright,
    red, orange, yellow, green, cyan, blue, purple, brown,
    /// Garbage, and a spent hold.
    gray,
    accent,
}

impl Default for Palette {
    fn default() -> Self {
        // It is parsed only once, since every new scene starts with it.
        static PARSED: LazyLock<Palette> = LazyLock::new(|| {
            Palette::load(&Files::default(), Palette::DEFAULT).expect("a test reads every bundled palette")
        });
        PARSED.clone()
    }
}

impl Palette {
    pub const DEFAULT: &str = "moonfall";

    /// The names that [`Self::load`] takes, the default first.
    pub fn list(files: &Files) -> Vec<String> {
        let mut names: Vec<String> =
            files.list("palettes").iter().filter_map(|file| stem(file)).map(str::to_owned).collect();
        names.sort_by_key(|name| (name != Self::DEFAULT, name.to_lowercase()));
        names.dedup();
        names
    }

    /// Reads `palettes/NAME.yaml` or `.yml`.
    pub fn load(files: &Files, name: &str) -> Result<Self, Error> {
        let named = |file: &String| stem(file).is_some_and(|stem| stem.eq_ignore_ascii_case(name));
        let paths = files.list("palettes").into_iter().filter(named).map(|file| format!("palettes/{file}"));
        let Some(path) = paths.min_by_key(|path| files.layer(path).map(|layer| layer as u8)) else {
            let cause = suggest::unknown("palette", &text::harmless(name), Self::list(files));
            return Err(Error { file: "palettes".into(), line: None, cause });
        };
        match files.text(&path) {
            Ok(source) => Self::parse(&path, &source.unwrap_or_default()),
            Err(error) => Err(Error { file: path, line: None, cause: error.root_cause().to_string() }),
        }
    }

    /// Reads a scheme line by line, since a YAML parser takes `001100` for a number and `#181818` for
    /// a comment.
    pub fn parse(file: &str, source: &str) -> Result<Self, Error> {
        let scheme = SchemeFile::new(file, source);
        if let Some(advice) = oddities::other_kind_of_file(source) {
            return Err(scheme.error(None, advice.into()));
        }
        let base = scheme.bases()?;
        let title = ["scheme", "name"].iter().find_map(|key| scheme.words(key));
        let file_name = file.rsplit('/').next().and_then(stem).unwrap_or(file);
        let mut palette = Self {
            title: text::shorten(&text::harmless(title.unwrap_or(file_name)), 40),
            background: base[0],
            surface: base[1],
            border: base[2],
            dim: base[3],
            muted: base[4],
            text: base[5],
            bright: base[7],
            red: base[8],
            orange: base[9],
            yellow: base[10],
            green: base[11],
            cyan: base[12],
            blue: base[13],
            purple: base[14],
            brown: base[15],
            gray: scheme.color("gray")?.unwrap_or(base[3].mix(base[4], 0.4)),
            accent: scheme.color("accent")?.unwrap_or(base[10]),
        };
        if scheme.flag("adjust")?.unwrap_or(true) {
            legibility::make_text_readable(&mut palette);
            legibility::set_blocks_apart(&mut palette);
        }
        if let Some(&(line, map)) = scheme.entries.get("terminal") {
            palette.take_inks(map).map_err(|cause| scheme.error(Some(line), cause))?;
        }
        Ok(palette)
    }

    /// The colour for text in a tone. A block's colour may be too pale for that as it is.
    pub fn tone(&self, tone: Tone) -> Color {
        match tone {
            Tone::Plain => self.text,
            Tone::Faint => self.muted,
            Tone::Accent => self.accent,
            Tone::Good => legibility::readable(self, self.green, LABELS),
            Tone::Warning => legibility::readable(self, self.orange, LABELS),
            Tone::Bad => legibility::readable(self, self.red, LABELS),
        }
    }

    pub fn is_light(&self) -> bool {
        self.background.brightness() > self.text.brightness()
    }

    /// `{ red: 1 }` gives red a terminal's colour 1, and every other name the terminal's default.
    fn take_inks(&mut self, map: &str) -> Result<(), String> {
        let numbers: BTreeMap<String, u8> = yaml::parse("", map)
            .map_err(|_| "terminal takes numbers on one line, such as { red: 1, green: 2 }".to_owned())?;
        let defaults = Self::NAMES.iter().map(|name| (*name, Ink::Default));
        let numbered = numbers.iter().map(|(name, number)| (name.as_str(), Ink::Ansi(*number)));
        for (name, ink) in defaults.chain(numbered) {
            if matches!(ink, Ink::Ansi(16..)) {
                return Err("a terminal's own colours are numbered from 0 to 15".into());
            }
            let unknown = || suggest::unknown("colour", &text::harmless(name), Self::NAMES);
            self.slot(name).ok_or_else(unknown)?.ink = ink;
        }
        Ok(())
    }
}

fn stem(file: &str) -> Option<&str> {
    let (stem, extension) = file.rsplit_once('.')?;
    ["yaml", "yml"].contains(&extension.to_lowercase().as_str()).then_some(stem)
}

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// A Base16 scheme's lines, split into keys and values.
struct SchemeFile<'a> {
    file: &'a str,
    /// By key in lower case: the line's number, and all that follows the colon.
    entries: BTreeMap<String, (usize, &'a str)>,
}

impl<'a> SchemeFile<'a> {
    fn new(file: &'a str, source: &'a str) -> Self {
        let entries = source.lines().zip(1..).filter_map(|(line, number)| {
            let (key, value) = line.split_once(':')?;
            Some((key.trim().trim_matches(QUOTES).to_lowercase(), (number, value.trim())))
        });
        Self { file, entries: entries.collect() }
    }

    fn error(&self, line: Option<usize>, cause: String) -> Error {
        Error { file: self.file.into(), line, cause }
    }

    /// A key's text, without its quotes or a comment after it.
    fn words(&self, key: &str) -> Option<&'a str> {
        let value = self.entries.get(key)?.1;
        let words = match value.chars().next().filter(|first| QUOTES.contains(first)) {
            Some(quote) => value.split(quote).nth(1)?,
            None => value.split(" #").next()?,
        };
        Some(words.trim().trim_matches(QUOTES)).filter(|words| !words.is_empty())
    }

    fn flag(&self, key: &str) -> Result<Option<bool>, Error> {
        let Some(&(line, _)) = self.entries.get(key) else { return Ok(None) };
        let flag = self.words(key).and_then(|word| word.to_lowercase().parse().ok());
        flag.map(Some).ok_or_else(|| self.error(Some(line), format!("{key} must be true or false")))
    }

    fn color(&self, key: &str) -> Result<Option<Color>, Error> {
        let Some(&(line, value)) = self.entries.get(&key.to_lowercase()) else { return Ok(None) };
        let bare = value.trim_start_matches(QUOTES).trim_start().trim_start_matches('#');
        let digits = bare.split(|c: char| !c.is_alphanumeric()).next().filter(|digits| digits.len() == 6);
        digits.and_then(|digits| Color::parse(&format!("#{digits}"))).map(Some).ok_or_else(|| {
            let found =
                if value.is_empty() { "empty".into() } else { text::harmless(&text::shorten(value, 40)) };
            self.error(
                Some(line),
                format!("{key} is {found}, but a colour is six hex digits, such as \"7cafc2\""),
            )
        })
    }

    /// The sixteen colours from `base00` to `base0F`.
    fn bases(&self) -> Result<Vec<Color>, Error> {
        let mut colors = Vec::new();
        let mut missing = Vec::new();
        for key in (0..16).map(|index| format!("base{index:02X}")) {
            match self.color(&key)? {
                Some(color) => colors.push(color),
                None => missing.push(key),
            }
        }
        match missing.len() {
            0 => Ok(colors),
            16 => {
                Err(self
                    .error(None, "it is not a Base16 scheme, with a line each for base00 to base0F".into()))
            }
            _ => Err(self.error(None, format!("it has no {}", missing.join(", ")))),
        }
    }
}

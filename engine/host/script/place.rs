//! Which file a script is in, and which line.

use std::fmt;

use mlua::Lua;

use crate::host::files::text;

const CONSOLE: &str = "console";
const MAX_SHOWN: usize = 1000;
/// How far up the stack a script's line is looked for.
const MAX_FRAMES: usize = 200;

/// Where some Lua or data came from. It displays as messages name it, and is then safe to show.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ScriptFile {
    /// A file of a mod, by its path inside the mods folder.
    InMod(String),
    /// A standard script or an asset, by its whole path. It may be the player's remix of one.
    Standard(String),
    /// A line that was typed into the console.
    Console,
}

/// A line of a script, or the whole file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: ScriptFile,
    pub line: Option<usize>,
}

impl ScriptFile {
    /// The file at a path in the layers.
    pub fn at(path: &str) -> Self {
        match path.strip_prefix("mods/") {
            Some(inner) => Self::InMod(inner.to_owned()),
            None => Self::Standard(path.to_owned()),
        }
    }

    /// Its path in the layers. The console has none.
    pub fn path(&self) -> Option<String> {
        match self {
            Self::InMod(inner) => Some(format!("mods/{inner}")),
            Self::Standard(path) => Some(path.clone()),
            Self::Console => None,
        }
    }

    pub fn is_standard(&self) -> bool {
        matches!(self, Self::Standard(_))
    }

    /// The name of the mod that it belongs to.
    pub fn mod_name(&self) -> Option<&str> {
        let Self::InMod(inner) = self else { return None };
        inner.split_once('/').map(|(folder, _)| folder).or_else(|| inner.strip_suffix(".lua"))
    }

    /// The path of its mod's folder, unless the mod is a single file.
    pub fn mod_folder(&self) -> Option<String> {
        let Self::InMod(inner) = self else { return None };
        inner.split_once('/').map(|(folder, _)| format!("mods/{folder}"))
    }

    /// What Lua calls it. A mod drops `mods/` from its path, unless it would then pass for another file.
    pub(super) fn chunk_name(&self) -> String {
        match self {
            Self::InMod(inner) if inner.starts_with("scripts/") || inner.starts_with("mods/") => {
                format!("mods/{inner}")
            }
            Self::InMod(name) | Self::Standard(name) => name.clone(),
            Self::Console => CONSOLE.to_owned(),
        }
    }

    /// The inverse of [`Self::chunk_name`], since Lua hands back only text.
    fn from_chunk_name(name: &str) -> Self {
        match name {
            CONSOLE => Self::Console,
            _ if name.starts_with("scripts/") || name.starts_with("mods/") => Self::at(name),
            _ => Self::InMod(name.to_owned()),
        }
    }

    /// Lua cuts a long name down to `...tail` in its messages. This finds the whole one among `paths`.
    pub(super) fn made_whole<'a>(&self, paths: impl IntoIterator<Item = &'a String>) -> Option<Self> {
        let Self::InMod(name) = self else { return None };
        let tail = name.strip_prefix("...")?.trim_start_matches(char::REPLACEMENT_CHARACTER);
        paths.into_iter().find(|path| path.ends_with(tail)).map(|path| Self::at(path))
    }
}

impl fmt::Display for ScriptFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&text::harmless(&text::shorten(&self.chunk_name(), MAX_SHOWN)))
    }
}

impl Place {
    /// The whole file at a path in the layers.
    pub fn file(path: &str) -> Self {
        Self { file: ScriptFile::at(path), line: None }
    }

    /// A line of the file at a path in the layers, counted from 1.
    pub fn line(path: &str, line: usize) -> Self {
        Self { file: ScriptFile::at(path), line: Some(line) }
    }

    /// The innermost line of a script on the running stack.
    pub fn here(lua: &Lua) -> Option<Self> {
        let frame = |level| {
            lua.inspect_stack(level, |frame| {
                let file = ScriptFile::from_chunk_name(frame.source().source?.strip_prefix('@')?);
                Some(Self { file, line: frame.current_line() })
            })
        };
        (0..MAX_FRAMES).map_while(frame).flatten().next()
    }

    /// Splits `file.lua:12: rest`, as Lua starts a message or a line of a traceback.
    pub(crate) fn split(text: &str) -> Option<(Self, &str)> {
        let in_console = || text.strip_prefix(CONSOLE)?.starts_with(':').then_some(CONSOLE.len());
        let end = text.find(".lua:").map(|at| at + ".lua".len()).or_else(in_console)?;
        let (line, rest) = text[end + 1..].split_once(':')?;
        let place = Self { file: ScriptFile::from_chunk_name(&text[..end]), line: Some(line.parse().ok()?) };
        Some((place, rest.trim_start()))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.file.fmt(out)?;
        self.line.map_or(Ok(()), |line| write!(out, ":{line}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mod_cannot_pass_for_another_file() {
        for path in
            ["mods/a.lua", "mods/scripts/main.lua", "mods/mods/a.lua", "mods/console.lua", "scripts/a.lua"]
        {
            let file = ScriptFile::at(path);
            assert_eq!(ScriptFile::from_chunk_name(&file.chunk_name()).path().as_deref(), Some(path));
        }
    }
}

//! Paths as people type, paste or drag them into a text field.

use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The path that a text means. It may be in quotes, start from `~`, be a `file://` address, or have
/// the backslashes that a terminal puts before spaces.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(QUOTES);
    if let Some(address) = text.strip_prefix("file://") {
        return from_address(address);
    }
    let literal = from_home(text);
    match shlex::split(text).as_deref() {
        Some([unescaped]) if cfg!(unix) && !literal.exists() && text.contains('\\') => from_home(unescaped),
        _ => literal,
    }
}

fn from_address(address: &str) -> PathBuf {
    let path = percent_decode_str(address.strip_prefix("localhost").unwrap_or(address)).decode_utf8_lossy();
    // On Windows the drive's letter comes after the first slash.
    path.strip_prefix('/').filter(|_| cfg!(windows)).unwrap_or(&path).into()
}

fn from_home(text: &str) -> PathBuf {
    let path = Path::new(text);
    let from_home = path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    from_home.unwrap_or_else(|| path.to_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_writing_a_path_gives_that_path() {
        for text in [
            "/mods/é (1).zip",
            " \"/mods/é (1).zip\"\n",
            "'/mods/é (1).zip' ",
            "“/mods/é (1).zip”",
            "/mods/é\\ \\(1\\).zip",
            "file:///mods/%C3%A9%20(1).zip",
            "file://localhost/mods/é (1).zip",
        ] {
            assert_eq!(typed_path(text), Path::new("/mods/é (1).zip"), "{text}");
        }
        assert_eq!(typed_path("~/a.zip"), std::env::home_dir().unwrap().join("a.zip"));
    }
}

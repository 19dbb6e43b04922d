//! The invariants of `ARCHITECTURE.md` that can be read off the source.

use std::path::{Path, PathBuf};

use crate::support::checkout;

/// Each part may import only from those before it.
const PARTS: [&str; 13] = [
    "files", "game", "search", "scene", "script", "play", "record", "bot", "render", "sound", "device",
    "app", "cli",
];
const CONFINED: [(&str, &str); 5] = [
    ("mlua", "script"),
    ("minifb", "device"),
    ("crossterm", "device"),
    ("cpal", "device"),
    ("notify", "device"),
];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => sources(&path),
        Some(ending) if ending == "rs" => vec![(path.clone(), std::fs::read_to_string(path).unwrap())],
        _ => Vec::new(),
    };
    folder.read_dir().unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn imports_point_one_way() {
    for (index, part) in PARTS.iter().enumerate() {
        for (path, source) in sources(&checkout().join("engine").join(part)) {
            assert!(!source.contains("crate::{"), "{} hides its imports from this test", path.display());
            for later in &PARTS[index + 1..] {
                assert!(!source.contains(&format!("crate::{later}")), "{} imports {later}", path.display());
            }
            for (library, owner) in CONFINED {
                assert!(
                    *part == owner || !source.contains(&format!("{library}::")),
                    "{} names {library}",
                    path.display()
                );
            }
        }
    }
}

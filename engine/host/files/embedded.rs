//! The copy of the scripts, mods and assets that is inside the program.

use include_dir::{Dir, DirEntry, include_dir};

use super::layers::inside;

static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub fn file(path: &str) -> Option<&'static [u8]> {
    Some(entry(path)?.as_file()?.contents())
}

/// The name of each entry in a folder, and whether it is a folder itself.
pub fn entries(folder: &str) -> impl Iterator<Item = (&'static str, bool)> {
    let (root, inner) = root_of(folder);
    let found = if inner.is_empty() { Some(root) } else { entry(folder).and_then(DirEntry::as_dir) };
    let entries = found.map(Dir::entries).unwrap_or_default().iter();
    entries.filter_map(|entry| Some((entry.path().file_name()?.to_str()?, entry.as_dir().is_some())))
}

fn root_of(path: &str) -> (&'static Dir<'static>, &str) {
    let code = [("mods", &MODS), ("scripts", &SCRIPTS)];
    code.into_iter().find_map(|(top, root)| Some((root, inside(top, path)?))).unwrap_or((&ASSETS, path))
}

/// Goes down one folder at a time. `Dir`'s own look-up searches the whole tree, and a load misses often.
fn entry(path: &str) -> Option<&'static DirEntry<'static>> {
    let (root, inner) = root_of(path);
    let child = |folder: &'static Dir, name: &str| {
        folder.entries().iter().find(|entry| entry.path().file_name().is_some_and(|own| own == name))
    };
    let mut names = inner.split('/');
    let top = child(root, names.next()?)?;
    names.try_fold(top, |entry, name| child(entry.as_dir()?, name))
}

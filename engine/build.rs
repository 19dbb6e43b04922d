//! Rebuilds when an embedded file is added, removed or changed.

fn main() {
    for folder in ["scripts", "mods", "assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}

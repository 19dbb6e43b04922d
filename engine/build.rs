//! Rebuilds when an embedded file is added, removed or changed, and sets the stack's size on Windows.

/// What Linux and macOS give the main thread. Windows gives 1 MiB, and nested scripts use the host's stack.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    for folder in ["scripts", "mods", "assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let target = std::env::var("TARGET").unwrap_or_default();
    if target.ends_with("windows-msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}");
    } else if target.contains("windows") {
        println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}");
    }
}

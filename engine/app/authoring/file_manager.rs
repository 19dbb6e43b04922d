//! Shows a folder in the desktop's file manager.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

const PROGRAM: &str = if cfg!(windows) {
    "explorer"
} else if cfg!(target_os = "macos") {
    "open"
} else {
    "xdg-open"
};

/// Opens a folder, or the folder that holds a file. The file itself is never run.
pub fn open_folder(path: &Path) -> Result<()> {
    // An absolute path cannot pass for one of the program's options.
    let path = std::path::absolute(path)?;
    let folder = if path.is_dir() { &path } else { path.parent().unwrap_or(&path) };
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let mut command = Command::new(PROGRAM);
    command.arg(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().with_context(|| {
        format!("the folder is {}, but {PROGRAM} cannot start to show it", folder.display())
    })?;
    std::thread::spawn(move || child.wait());
    Ok(())
}

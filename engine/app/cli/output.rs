//! Printing that mods' text cannot steer, and that a closed pipe cannot turn into a panic.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

use crate::host::files::text;
use crate::host::record::Report;

/// Prints to standard output, with any escapes defused.
pub fn line(text: impl Display) -> Result<()> {
    raw(&text::harmless_lines(&text.to_string()))
}

/// Prints one line of JSON. What a terminal would obey is escaped, so a parser still gets it whole.
pub fn json(value: &serde_json::Value) -> Result<()> {
    raw(&Report::line_of(value))
}

/// Prints text that is known to be safe. When the reader has had enough, the rest is dropped.
pub fn raw(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// Prints to standard error. If that fails too, there is nobody left to tell.
pub fn complain(text: impl Display) {
    let _ = writeln!(io::stderr(), "moonfall: {}", text::harmless_lines(&text.to_string()));
}

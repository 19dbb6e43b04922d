//! Reads that stop at a size limit.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::text;

/// The largest script or data file.
pub const MAX_TEXT_BYTES: u64 = 4 << 20;

/// Reads a whole file, refusing one over `limit` bytes.
pub fn read_capped(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let read = || take(File::open(path)?, limit);
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// Reads a text file that is not in the layers, as [`text::decode`] does.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(text::decode(&read_capped(path, MAX_TEXT_BYTES)?))
}

pub(super) fn take(source: impl Read, limit: u64) -> Result<Vec<u8>> {
    // Room for a usual script, so that one read fetches it.
    let mut bytes = Vec::with_capacity(8 << 10);
    source.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "the file is over the size limit of {} MiB", limit >> 20);
    Ok(bytes)
}

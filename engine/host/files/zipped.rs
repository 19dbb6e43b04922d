//! A mod in a zip file. It is read where it is, so no name in it can lead to a file outside.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipArchive, ZipWriter};

use super::read::take;
use super::{text, zip_names};

/// The most that a zipped mod may hold, both packed and unpacked.
pub const MAX_MOD_BYTES: u64 = 64 << 20;
pub const MAX_MOD_FILES: usize = 5000;

const DAMAGED: &str = "is damaged or cut short. Download it again, or ask for a new copy";

/// The table of contents of a zip file that has been found sound.
///
/// The folder of the mod's main file counts as the top, however deep in the zip it is, and the main
/// file is always called `main.lua`. The files' bytes stay on disk until they are asked for.
#[derive(Debug)]
pub struct ZippedMod {
    path: PathBuf,
    /// Each file's path inside the mod, and its number in the zip.
    entries: BTreeMap<String, usize>,
}

impl ZippedMod {
    /// Reads the whole zip once, to find any damage now. An error is one sentence that names the file.
    pub fn open(path: &Path, name: &str) -> Result<Self> {
        let open = || {
            let mut archive = open_archive(path)?;
            let entries = zip_names::arrange(list_files(&archive)?, name)?;
            verify(&mut archive, entries.values().copied())?;
            Ok(Self { path: path.to_owned(), entries })
        };
        open().map_err(|why| blame(path, why))
    }

    /// The paths of the mod's files, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(String::as_str)
    }

    pub fn entry(&self, path: &str) -> Option<usize> {
        self.entries.get(path).copied()
    }

    /// Unpacks one entry, and stops at `limit` bytes whatever size the zip claims for it.
    pub fn read(&self, entry: usize, limit: u64) -> Result<Vec<u8>> {
        let mut archive = open_archive(&self.path).map_err(|why| blame(&self.path, why))?;
        take(archive.by_index(entry).map_err(|error| blame(&self.path, explain(error)))?, limit)
    }

    /// Each file's path inside the mod, and its bytes.
    pub fn read_all(&self) -> Result<Vec<(String, Vec<u8>)>> {
        let mut archive = open_archive(&self.path).map_err(|why| blame(&self.path, why))?;
        let read = |(path, entry): (&String, &usize)| {
            Ok((path.clone(), take(archive.by_index(*entry)?, MAX_MOD_BYTES)?))
        };
        self.entries.iter().map(read).collect()
    }
}

/// A zip of these files. It holds no date or owner, so the same files always give the same bytes.
pub fn write_zip(files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .last_modified_time(DateTime::default())
        .system(System::Unix)
        .unix_permissions(0o644);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(path, options)?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

fn open_archive(path: &Path) -> Result<ZipArchive<BufReader<File>>> {
    let mut file = File::open(path).map_err(|error| anyhow!("cannot be read: {error}"))?;
    let length = file.metadata()?.len();
    ensure!(length > 0, "is empty. Download it again, or ask for a new copy");
    ensure!(length <= MAX_MOD_BYTES, too_large());
    let mut mark = [0; 2];
    let starts_as_zip = file.read_exact(&mut mark).is_ok() && mark == *b"PK";
    ZipArchive::new(BufReader::new(file)).map_err(|error| {
        if starts_as_zip {
            explain(error)
        } else {
            anyhow!("is not a zip file, though its name ends in .zip")
        }
    })
}

/// The name and number of each plain file, once the sizes that the zip claims are within the limits.
fn list_files(archive: &ZipArchive<BufReader<File>>) -> Result<Vec<(String, usize)>> {
    ensure!(archive.len() <= MAX_MOD_FILES, "has too many files: the limit is {MAX_MOD_FILES}");
    let mut files = Vec::new();
    let mut claimed: u64 = 0;
    for number in 0..archive.len() {
        let entry = archive.by_index_data(number).map_err(explain)?;
        claimed = claimed.saturating_add(entry.size());
        ensure!(claimed <= MAX_MOD_BYTES, too_large());
        ensure!(!entry.encrypted(), "is encrypted with a password. Zip it again without one");
        if entry.is_file() {
            // A Mac writes UTF-8 names without saying so.
            let name = str::from_utf8(entry.name_raw()).map(Into::into).or_else(|_| entry.name());
            files.push((name.map_err(explain)?.into_owned(), number));
        }
    }
    Ok(files)
}

/// Unpacks the entries into nothing, which checks their checksums and their true sizes.
fn verify(archive: &mut ZipArchive<BufReader<File>>, entries: impl Iterator<Item = usize>) -> Result<()> {
    for number in entries {
        let entry = archive.by_index(number).map_err(explain)?;
        let claimed = entry.size();
        if !io::copy(&mut entry.take(claimed + 1), &mut io::sink()).is_ok_and(|size| size == claimed) {
            bail!(DAMAGED);
        }
    }
    Ok(())
}

fn too_large() -> String {
    format!("is too large: the size limit is {} MiB, packed or unpacked", MAX_MOD_BYTES >> 20)
}

fn explain(error: ZipError) -> anyhow::Error {
    match error {
        ZipError::CompressionMethodNotSupported(_) | ZipError::UnsupportedArchive(_) => {
            anyhow!("is packed in a way that Moonfall cannot read. Zip it again with the Deflate method")
        }
        _ => anyhow!(DAMAGED),
    }
}

fn blame(path: &Path, why: anyhow::Error) -> anyhow::Error {
    anyhow!(text::harmless(&format!("{} {why}", path.file_name().unwrap_or_default().display())))
}

//! `moonfall blocks`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use serde_json::{Value, json};

use super::{Verdict, output};
use crate::host::files::{Files, MAX_TEXT_BYTES, read_capped, text};
use crate::host::game::Handling;
use crate::host::record::{Header, Session};
use crate::host::script::{Setup, Watching};
use crate::tools::syntax::blocks::{CodeBlock, Dialect, Document, Vocabulary, outline, palette};

#[derive(clap::Args)]
pub struct BlocksArgs {
    /// A Lua file. With --palette, its own variables and functions join the palette
    #[arg(required_unless_present = "palette")]
    file: Option<PathBuf>,
    /// Print the blocks as JSON, with their ranges of bytes
    #[arg(long, conflicts_with = "palette")]
    json: bool,
    /// Print every block of the palette, a tab, and the Lua that it writes
    #[arg(long)]
    palette: bool,
    /// Use the blocks of the looks, whatever the file is called
    #[arg(long)]
    looks: bool,
}

pub fn run(args: &BlocksArgs, files: &Files) -> Result<Verdict> {
    let path = args.file.as_deref().unwrap_or(Path::new(""));
    let source = args.file.as_deref().map(|path| read(path, files)).transpose()?.unwrap_or_default();
    let dialect = if args.looks { Dialect::Looks } else { Dialect::of(path, &source) };
    let document = Document::new(source, &standard_vocabulary(dialect, files)).map_err(|refusal| {
        let line = refusal.line.map(|line| format!(":{line}")).unwrap_or_default();
        anyhow!("{}{line}: cannot be shown as blocks, because {}", path.display(), refusal.limit)
    })?;
    if args.palette {
        for offered in palette(&document) {
            let [wording, lua] = [&offered.block.wording(), &offered.lua].map(|part| text::harmless(part));
            output::raw(&format!("{wording}\t{lua}"))?;
        }
    } else if args.json {
        output::json(&Value::from_iter(document.blocks().iter().map(as_json)))?;
    } else {
        outline(document.blocks()).iter().try_for_each(output::line)?;
    }
    Ok(Verdict::Passed)
}

/// UTF-8 stays exactly as it is, so that ranges count the file's own bytes.
fn read(path: &Path, files: &Files) -> Result<String> {
    let bytes = read_capped(path, MAX_TEXT_BYTES)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|other| files.decode(&path.to_string_lossy(), other.as_bytes())))
}

/// Knows the hooks that the default mode's scripts define.
fn standard_vocabulary(dialect: Dialect, files: &Files) -> Arc<Vocabulary> {
    let header = Header::new(0, Handling::default());
    let session = Session::start(header, Setup::default(), files, Watching::Nothing);
    Vocabulary::new(dialect, files, &session.game().first().ruleset())
}

fn as_json(block: &CodeBlock) -> Value {
    json!({
        "kind": block.shape.name(),
        "text": block.wording(),
        "range": [block.range.start, block.range.end],
        "category": block.category.title(),
        "asleep": block.is_asleep,
        "children": Value::from_iter(block.children().into_iter().map(as_json)),
    })
}

//! `convert`: writes a board or a replay in another format.

use crate::inspect::load;
use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use minesweeper_replay::Format;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fs};

#[derive(clap::Args)]
pub struct Args {
    /// A board (text or mbf) or a replay (evf, avf or rmv)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: a replay if it ends in .evf, a board if in .mbf or .txt
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
}

pub fn run(Args { input, output: (output, format) }: Args) -> anyhow::Result<()> {
    let content = load(&input)?;
    let write = || replace(&output, &minesweeper_replay::write(&content, format)?);
    write().with_context(|| format!("cannot write {}", output.display()))
}

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let format = path.extension().and_then(OsStr::to_str).and_then(Format::from_extension);
    Ok((path, format.ok_or("expected a name that ends in .evf, .mbf or .txt")?))
}

/// Writes beside `path` and then renames, so that a failure leaves what was there.
fn replace(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    // A link is written through, not replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        ensure!(old.is_file(), "it is not a regular file");
        ensure!(!old.permissions().readonly(), "it is read-only");
    }
    // Made as any new file is, because a temporary file's own permissions are private.
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    new.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

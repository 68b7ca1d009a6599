//! `convert`: writes a board or a replay in another format.

use crate::inspect::{load, load_all};
use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use minesweeper_replay::{Content, FileFormat};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{ffi::OsStr, fs};

#[derive(clap::Args)]
pub struct Args {
    /// A board (text or mbf) or a replay (evf, evfs, avf, rmv, mvf or RAWVF)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: a replay if it ends in .evf or .rawvf, a board if in .mbf or .txt
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, FileFormat),
    /// Which game of an evfs to write, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

pub fn run(Args { input, output: (output, format), game }: Args) -> anyhow::Result<()> {
    let content = game.map_or_else(|| load(&input), |number| load_game(&input, number))?;
    let write = || replace(&output, &minesweeper_replay::write_as(&content, format)?);
    write().with_context(|| format!("cannot write {}", output.display()))
}

fn load_game(path: &Path, number: NonZeroUsize) -> anyhow::Result<Content> {
    let mut entries = load_all(path)?;
    ensure!(
        number.get() <= entries.len(),
        "{} has no game {number}: it holds {}",
        path.display(),
        entries.len()
    );
    let content = entries.swap_remove(number.get() - 1).content;
    content.with_context(|| format!("cannot read game {number} of {}", path.display()))
}

fn with_format(path: PathBuf) -> Result<(PathBuf, FileFormat), &'static str> {
    let format = path.extension().and_then(OsStr::to_str).and_then(FileFormat::from_extension);
    Ok((path, format.ok_or("expected a name that ends in .rawvf, .evf, .mbf or .txt")?))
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

//! `convert`: writes a board or a replay in another format.

use crate::inspect::{load, load_all};
use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use minesweeper_files::write_atomically;
use minesweeper_replay::{Content, Format};
use std::ffi::OsStr;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A board (text or mbf) or a replay (evf, evfs, avf, rmv, mvf or RAWVF)
    #[arg(value_name = "IN")]
    input: PathBuf,
    /// The file to write: a replay if it ends in .evf or .rawvf, a board if in .mbf or .txt
    #[arg(value_name = "OUT", value_parser = PathBufValueParser::new().try_map(with_format))]
    output: (PathBuf, Format),
    /// Which game of an evfs to write, from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
}

pub fn run(Args { input, output: (output, format), game }: Args) -> anyhow::Result<()> {
    let content = game.map_or_else(|| load(&input), |number| load_game(&input, number))?;
    let write = || anyhow::Ok(write_atomically(&output, &minesweeper_replay::write(&content, format)?)?);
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

fn with_format(path: PathBuf) -> Result<(PathBuf, Format), &'static str> {
    let format = path.extension().and_then(OsStr::to_str).and_then(Format::from_extension);
    Ok((path, format.ok_or("expected a name that ends in .rawvf, .evf, .mbf or .txt")?))
}

//! `convert`: writes a board or a replay in another format.

use crate::input::{load, load_all};
use anyhow::{Context, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use minesweeper_core::printable;
use minesweeper_files::write_atomically;
use minesweeper_replay::{Content, Format};
use std::ffi::OsStr;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// Any board or replay that inspect reads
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
    write(&content, format, &input, &output).with_context(|| format!("cannot write {}", output.display()))?;
    if matches!(content, Content::Replay(_)) && !format.holds_replay() {
        let name = printable(&output.to_string_lossy());
        writeln!(
            io::stderr(),
            "note: {name} holds only the board; for the replay, end the name in .evf or .rawvf"
        )?;
    }
    Ok(())
}

fn write(content: &Content, format: Format, input: &Path, output: &Path) -> anyhow::Result<()> {
    let bytes = minesweeper_replay::write(content, format)?;
    // Opening a pipe to compare it would wait.
    if output.is_file() {
        ensure!(
            !(input.is_file() && same_file::is_same_file(input, output)?),
            "it is the input; choose another name"
        );
        let loses_replay = !format.holds_replay() && matches!(load(output), Ok(Content::Replay(_)));
        ensure!(!loses_replay, "it holds a replay, which a board would replace; choose another name");
    }
    Ok(write_atomically(output, &bytes)?)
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

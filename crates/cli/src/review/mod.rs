//! `review`: judges every move of a replay.

mod json;
mod text;

use crate::input::load;
use anyhow::bail;
use minesweeper_replay::Content;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A replay
    file: PathBuf,
    /// Answer with one line of JSON
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let Content::Replay(replay) = load(&file)? else {
        bail!("cannot review {}: it is a board or a position, which has no moves", file.display())
    };
    let review = minesweeper_solver::review(&replay.record, |_| ControlFlow::Continue(()))?;
    let answer = if json { json::review(&review).to_string() } else { text::review(&review) };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

//! `review`: judges every move of a replay.

mod json;
mod text;
mod time;

use crate::input::load;
use anyhow::bail;
use indicatif::{ProgressBar, ProgressStyle};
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
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{wide_bar} {pos}% reviewed")?);
    let review = minesweeper_solver::review(&replay.record, |share| {
        bar.set_position((100.0 * share) as u64);
        ControlFlow::Continue(())
    })?;
    bar.finish_and_clear();
    let answer = if json { json::review(&review).to_string() } else { text::review(&review) };
    Ok(writeln!(io::stdout(), "{answer}")?)
}

//! `generate`: deals boards and prints them.

use crate::{Command, seeds};
use anyhow::Context;
use clap::{CommandFactory, error::ErrorKind};
use minesweeper_core::{Layout, Level, Pos};
use minesweeper_solver::deal_no_guess;
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

#[derive(clap::Args)]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    level: Level,
    /// Deal boards that can be finished by logic alone
    #[arg(long)]
    no_guess: bool,
    /// The first cell to open [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    start: Option<Pos>,
    /// Deal the same boards every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
}

pub fn run(Args { level, no_guess, start, seed, count }: Args) -> anyhow::Result<()> {
    let size = level.size();
    let start = start.unwrap_or(size.middle());
    if !size.contains(start) {
        let last = size.pos(size.cells() - 1);
        let message = format!("--start {start} is off the board, whose cells run from 0,0 to {last}");
        Command::command().error(ErrorKind::ValueValidation, message).exit();
    }
    let seed = seeds::given_or_fresh(seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for seed in (0..count).map(|index| seeds::nth(seed, index)) {
        let layout = match no_guess {
            true => deal_no_guess(level, start, seed, |_| ControlFlow::Continue(()))
                .with_context(|| format!("cannot deal {level}"))?,
            false => Layout::deal(level, start, seed),
        };
        writeln!(out, "{layout}")?;
        out.flush()?;
    }
    Ok(())
}

fn parse_cell(text: &str) -> Result<Pos, &'static str> {
    let cell = text
        .split_once(',')
        .and_then(|(x, y)| Some(Pos::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    cell.ok_or("expected a column and a row, counted from 0, such as 3,3")
}

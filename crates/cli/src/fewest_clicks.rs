//! `fewest-clicks`: finds the shortest way to clear a board.

use crate::advice::json::{CellJson, cell};
use crate::input::load;
use anyhow::bail;
use minesweeper_core::{Action, Move};
use minesweeper_solver::{FewestClicks, fewest_clicks};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A board or a replay
    file: PathBuf,
    /// Answer with one line of JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Json {
    clicks: u32,
    exact: bool,
    moves: Vec<MoveJson>,
}

#[derive(serde::Serialize)]
struct MoveJson {
    action: &'static str,
    cell: CellJson,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let content = load(&file)?;
    let Some(layout) = content.layout() else {
        bail!("cannot count the clicks of {}: it is a position, whose mines are not known", file.display())
    };
    let fewest = fewest_clicks(layout, |_| ControlFlow::Continue(()))?;
    let mut out = BufWriter::new(io::stdout().lock());
    if json {
        let moves =
            fewest.moves.iter().map(|&Move { action, at }| MoveJson { action: word(action), cell: cell(at) });
        let answer = Json { clicks: fewest.clicks(), exact: fewest.exact, moves: moves.collect() };
        writeln!(out, "{}", serde_json::to_string(&answer)?)?;
    } else {
        writeln!(out, "{}\n", summary(&fewest, layout.measures().bbbv))?;
        for (place, Move { action, at }) in (1..).zip(fewest.moves) {
            writeln!(out, "{place:>4}. {} {at}", word(action))?;
        }
    }
    Ok(out.flush()?)
}

fn summary(fewest: &FewestClicks, bbbv: u32) -> String {
    let clicks = fewest.clicks();
    if fewest.exact {
        format!("Fewest clicks: {clicks}, for one who knows the mines. The 3BV is {bbbv}.")
    } else {
        format!("Fewest clicks found: {clicks}. The board is too hard to rule out fewer. The 3BV is {bbbv}.")
    }
}

fn word(action: Action) -> &'static str {
    match action {
        Action::Open => "open",
        Action::Flag | Action::Mark => "flag",
        Action::Chord => "chord",
    }
}

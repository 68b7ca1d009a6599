//! `generate`: deals boards and prints them.

use crate::{Command, seeds};
use anyhow::Context;
use chrono::NaiveDate;
use chrono::format::ParseErrorKind;
use clap::{ArgGroup, CommandFactory, error::ErrorKind};
use minesweeper_core::{BbbvRange, BoardGrade, Layout, Level, Mode, Pos};
use minesweeper_solver::{daily_board, deal_graded, deal_no_guess, deal_within_bbbv};
use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

#[derive(clap::Args)]
#[command(group = ArgGroup::new("board").args(["level", "daily"]).required(true))]
pub struct Args {
    /// beginner, intermediate, expert or WIDTHxHEIGHT/MINES
    #[arg(long)]
    level: Option<Level>,
    /// Deal boards that can be finished by logic alone
    #[arg(long)]
    no_guess: bool,
    /// Deal no-guess boards of this grade: easy, medium, hard or evil
    #[arg(long)]
    grade: Option<BoardGrade>,
    /// Deal boards whose 3BV is in this range, such as 100-130
    #[arg(long, value_name = "LEAST-MOST")]
    bbbv: Option<BbbvRange>,
    /// The first cell to open [default: the middle]
    #[arg(long, value_name = "X,Y", value_parser = parse_cell)]
    start: Option<Pos>,
    /// Deal the same boards every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Print the daily board of this date
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    #[arg(conflicts_with_all = ["grade", "bbbv", "start", "seed", "count"])]
    daily: Option<NaiveDate>,
}

impl Args {
    fn mode(&self) -> Mode {
        self.grade.map_or(if self.no_guess { Mode::NoGuess } else { Mode::Classic }, Mode::Graded)
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match (args.daily, args.level) {
        (Some(date), _) => print_daily(date),
        (None, Some(level)) => print_boards(level, &args),
        (None, None) => unreachable!("clap requires one of them"),
    }
}

fn print_daily(date: NaiveDate) -> anyhow::Result<()> {
    let layout = daily_board(date).with_context(|| format!("cannot deal the board of {date}"))?;
    Ok(writeln!(io::stdout(), "{layout}")?)
}

fn print_boards(level: Level, args: &Args) -> anyhow::Result<()> {
    let size = level.size();
    let start = args.start.unwrap_or(size.middle());
    if !size.contains(start) {
        let last = size.pos(size.cells() - 1);
        let message = format!("--start {start} is off the board, whose cells run from 0,0 to {last}");
        Command::command().error(ErrorKind::ValueValidation, message).exit();
    }
    let go_on = |_progress| ControlFlow::Continue(());
    let deal = |seed| -> anyhow::Result<Layout> {
        Ok(match (args.bbbv, args.grade) {
            (Some(bbbv), _) => deal_within_bbbv(args.mode(), level, start, bbbv.values(), seed, go_on)?,
            (None, Some(grade)) => deal_graded(level, start, grade, seed, go_on)?,
            (None, None) if args.no_guess => deal_no_guess(level, start, seed, go_on)?,
            (None, None) => Layout::deal(level, start, seed),
        })
    };
    let seed = seeds::given_or_fresh(args.seed);
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..args.count {
        let layout = deal(seeds::nth(seed, index)).with_context(|| format!("cannot deal {level}"))?;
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

fn parse_date(text: &str) -> Result<NaiveDate, &'static str> {
    // Otherwise 25-12-26 would be a day in the year 25.
    let has_whole_year = text.trim().bytes().take_while(u8::is_ascii_digit).count() == 4;
    match text.parse::<NaiveDate>().map_err(|error| error.kind()) {
        Ok(date) if has_whole_year => Ok(date),
        Err(ParseErrorKind::OutOfRange) if has_whole_year => Err("the calendar has no such day"),
        _ => Err("expected a year, a month and a day, such as 2027-01-31"),
    }
}

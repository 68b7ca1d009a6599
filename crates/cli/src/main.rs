//! Minesweeper without a window.

mod advice;
mod analyze;
mod autoplay;
mod convert;
mod fewest_clicks;
mod generate;
mod input;
mod inspect;
mod lines;
mod review;
mod seeds;

use clap::Parser;
use minesweeper_core::printable;
use std::io::{self, Write};
use std::process::ExitCode;

/// Minesweeper without a window. Coordinates are x,y from 0 at the top left.
#[derive(Parser)]
#[command(version)]
enum Command {
    /// Deal boards and print them
    Generate(generate::Args),
    /// Show each covered cell's chance of a mine, the best move, and a hint in steps
    Analyze(analyze::Args),
    /// Play games with the moves that analyze advises, and count the wins
    Autoplay(autoplay::Args),
    /// Describe a board or a replay
    Inspect(inspect::Args),
    /// Judge every move of a replay, and explain its guesses and mistakes
    Review(review::Args),
    /// Find the fewest clicks that clear a board, with flags and chords
    FewestClicks(fewest_clicks::Args),
    /// Write a board or a replay in another format
    Convert(convert::Args),
}

fn main() -> ExitCode {
    let result = match parse_arguments() {
        Command::Generate(args) => generate::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Autoplay(args) => autoplay::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Review(args) => review::run(args),
        Command::FewestClicks(args) => fewest_clicks::run(args),
        Command::Convert(args) => convert::run(args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error gone too, the exit status is all that can be said.
            let _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A message about bad usage quotes the arguments, so it is made from a printable copy of them.
fn parse_arguments() -> Command {
    Command::try_parse().unwrap_or_else(|error| {
        let arguments = std::env::args_os().map(|argument| printable(&argument.to_string_lossy()));
        Command::try_parse_from(arguments).err().unwrap_or(error).exit()
    })
}

/// A reader such as `head` has seen all that it wants.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

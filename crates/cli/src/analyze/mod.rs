//! `analyze`: answers each position of a file or a stream.

mod report;

use crate::lines;
use anyhow::Context;
use minesweeper_core::{Position, PositionError, PositionReader};
use report::Report;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file of positions, ours or .mine, or - for standard input
    file: PathBuf,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
}

pub fn run(Args { file, json }: Args) -> anyhow::Result<()> {
    let answers = Answers { json, first_error: None };
    if file.as_os_str() == "-" {
        return answers.give_all(io::stdin().lock());
    }
    let answered =
        File::open(&file).map_err(Into::into).and_then(|file| answers.give_all(BufReader::new(file)));
    answered.with_context(|| format!("{file:?}"))
}

struct Answers {
    json: bool,
    first_error: Option<anyhow::Error>,
}

impl Answers {
    fn give_all(mut self, input: impl BufRead) -> anyhow::Result<()> {
        let mut reader = PositionReader::default();
        let mut number = 0;
        let read = lines::for_each(input, |line| {
            number += 1;
            reader.read_line(line).map_or(Ok(()), |position| self.give(position, number))
        });
        if let Err(error) = read.and_then(|()| Ok(reader.finish()?)) {
            self.refuse(error)?;
        }
        self.first_error.map_or(Ok(()), Err)
    }

    fn give(&mut self, position: Result<Position, PositionError>, last_line: usize) -> anyhow::Result<()> {
        let report = position
            .map_err(Into::into)
            .and_then(|position| Report::new(position).with_context(|| format!("line {last_line}")));
        match report {
            Ok(report) if self.json => print(report.to_json()?),
            Ok(report) => print(report),
            Err(error) => self.refuse(error),
        }
    }

    /// A program gets the error as its answer, and can go on asking. For a person it ends the run.
    fn refuse(&mut self, error: anyhow::Error) -> anyhow::Result<()> {
        if !self.json {
            return Err(error);
        }
        print(json!({ "error": format!("{error:#}") }))?;
        self.first_error.get_or_insert(error);
        Ok(())
    }
}

/// One write, so that the reader gets a whole answer at once.
fn print(answer: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(format!("{answer}\n").as_bytes())?)
}

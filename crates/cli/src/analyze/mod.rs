//! `analyze`: answers each position of a file or a stream.

mod report;

use crate::lines;
use anyhow::{Context, bail, ensure};
use minesweeper_core::{Position, PositionReader, printable};
use minesweeper_replay::{
    Content, ReadError, SIZE_LIMIT, begins_metasweeper_text, read_metasweeper_position,
};
use report::Report;
use serde_json::json;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    /// A file of positions (ours or .mine), a Metasweeper list or .board, or - for standard input
    file: PathBuf,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// The mine count of a Metasweeper list, which has none [default: that of the level of its size]
    #[arg(long, value_name = "N")]
    mines: Option<u32>,
}

pub fn run(Args { file, json, mines }: Args) -> anyhow::Result<()> {
    let answers = Answers { json, mines, first_error: None };
    if file.as_os_str() == "-" {
        return answers.give_all(io::stdin().lock());
    }
    let answered =
        File::open(&file).map_err(Into::into).and_then(|file| answers.give_all(BufReader::new(file)));
    answered.with_context(|| format!("\"{}\"", file.display()))
}

struct Answers {
    json: bool,
    mines: Option<u32>,
    first_error: Option<anyhow::Error>,
}

impl Answers {
    fn give_all(mut self, input: impl BufRead) -> anyhow::Result<()> {
        let mut reader = PositionReader::default();
        let mut number = 0;
        let mut has_begun = false;
        // Metasweeper's texts hold one position, which is read when the input ends.
        let mut whole_text = None;
        let read = lines::for_each(input, |line| {
            number += 1;
            if !has_begun && begins_metasweeper_text(line) {
                whole_text.get_or_insert_with(|| "\n".repeat(number - 1));
            }
            if let Some(text) = &mut whole_text {
                text.extend([line, "\n"]);
                ensure!((text.len() as u64) < SIZE_LIMIT, ReadError::too_large());
                return Ok(());
            }
            has_begun |= line.split('#').next().is_some_and(|content| !content.trim().is_empty());
            reader.read_line(line).map_or(Ok(()), |position| self.give(position.map_err(Into::into), number))
        });
        match (read, whole_text) {
            (Err(error), _) => self.refuse(error)?,
            (Ok(()), Some(text)) => self.give(self.position_in(&text), number)?,
            (Ok(()), None) => reader.finish().or_else(|error| self.refuse(error.into()))?,
        }
        self.first_error.map_or(Ok(()), Err)
    }

    fn position_in(&self, text: &str) -> anyhow::Result<Position> {
        match read_metasweeper_position(text)? {
            Content::Position(position) => Ok(position),
            Content::Uncounted(list) => {
                let mines = self.mines.or(list.usual_mines());
                Ok(list.with_mines(mines.context("the list has no mine count; give it with --mines N")?))
            }
            Content::Board(_) | Content::Replay(_) => {
                bail!("it is a board, which inspect reads, and not a position")
            }
        }
    }

    fn give(&mut self, position: anyhow::Result<Position>, last_line: usize) -> anyhow::Result<()> {
        let report =
            position.and_then(|position| Report::new(position).with_context(|| format!("line {last_line}")));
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
        print(printable(&json!({ "error": format!("{error:#}") }).to_string()))?;
        self.first_error.get_or_insert(error);
        Ok(())
    }
}

/// One write, so that the reader gets a whole answer at once.
fn print(answer: impl std::fmt::Display) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(format!("{answer}\n").as_bytes())?)
}

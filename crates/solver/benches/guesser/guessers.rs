//! This build's guesser, and another build's, which is asked through a pipe.

use crate::cpu::timed;
use crate::play::Stall;
use minesweeper_core::{Pos, PositionReader};
use minesweeper_solver::{analyze, best_move};
use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

/// The flag with which a build answers another.
pub const ANSWER: &str = "--answer";
/// Positions with this few open cells come up again and again, so their guesses are remembered.
const FEW_OPEN: u32 = 12;

#[derive(Default)]
pub struct Guesser {
    rival: Option<(Child, BufReader<ChildStdout>)>,
    remembered: HashMap<String, (Pos, f64)>,
    /// The CPU seconds of each guess. A remembered one counts as long as it first took.
    pub times: Vec<f64>,
}

impl Guesser {
    pub fn rival(program: &OsStr) -> Self {
        let mut command = Command::new(program);
        command.arg(ANSWER).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().expect("RIVAL names another build of this benchmark");
        let answers = BufReader::new(child.stdout.take().expect("it is piped"));
        Self { rival: Some((child, answers)), ..Self::default() }
    }

    pub fn guess(&mut self, stall: &Stall) -> Pos {
        let key = (stall.opened <= FEW_OPEN).then(|| stall.position.to_string());
        let remembered = key.as_ref().and_then(|key| self.remembered.get(key).copied());
        let (cell, seconds) = remembered.unwrap_or_else(|| {
            let (seconds, cell) = timed(libc::RUSAGE_SELF, || self.ask(stall));
            (cell, seconds)
        });
        self.remembered.extend(key.map(|key| (key, (cell, seconds))));
        self.times.push(seconds);
        cell
    }

    fn ask(&mut self, Stall { position, analysis, .. }: &Stall) -> Pos {
        let Some((child, answers)) = &mut self.rival else {
            return best_move(position, analysis).expect("the game is not over");
        };
        let questions = child.stdin.as_mut().expect("it is piped");
        questions.write_all(format!("{position}\n").as_bytes()).expect("the rival listens");
        let mut answer = String::new();
        answers.read_line(&mut answer).expect("the rival answers");
        position.size().pos(answer.trim().parse().expect("the rival answers with a cell's place"))
    }
}

/// Answers each position on standard input with the place of its best move in reading order.
pub fn answer() {
    let mut reader = PositionReader::default();
    for line in io::stdin().lines() {
        if let Some(position) = reader.read_line(&line.expect("the question is text")) {
            let position = position.expect("the question is a position");
            let analysis = analyze(&position).expect("a real game is possible");
            println!(
                "{}",
                position.size().index(best_move(&position, &analysis).expect("the game is not over"))
            );
        }
    }
}

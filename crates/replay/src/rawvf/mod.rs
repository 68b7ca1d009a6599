//! RAWVF: a replay as text, into which the other formats are converted.

mod events;
mod header;
mod read;
mod write;

pub(crate) use read::{is_rawvf, read};
pub(crate) use write::write;

use crate::ReadError;
use crate::mouse::Mouse;
use minesweeper_core::Button::{Left, Middle, Right};
use std::fmt::Display;

const CODES: [(&str, Mouse); 7] = [
    ("mv", Mouse::Move),
    ("lc", Mouse::Down(Left)),
    ("lr", Mouse::Up(Left)),
    ("rc", Mouse::Down(Right)),
    ("rr", Mouse::Up(Right)),
    ("mc", Mouse::Down(Middle)),
    ("mr", Mouse::Up(Middle)),
];

/// A line that is not blank, or a part of one, without the spaces around it.
#[derive(Clone, Copy)]
struct Line<'a> {
    /// From 1.
    number: usize,
    text: &'a str,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{1a}');
    let numbered =
        (1..).zip(lines).map(move |(number, line)| Line { number, text: line.trim_matches(is_blank) });
    numbered.filter(|line| !line.text.is_empty())
}

impl Line<'_> {
    fn is(self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// What follows the colon, if the line is `key: value`.
    fn value_of(self, key: &str) -> Option<Self> {
        let (found, value) = self.text.split_once(':')?;
        found.trim_end().eq_ignore_ascii_case(key).then(|| Self { text: value.trim_start(), ..self })
    }

    fn is_heading(self, name: &str) -> bool {
        self.value_of(name).is_some_and(|value| value.text.is_empty())
    }

    fn cells(self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|c| !c.is_whitespace())
    }

    fn is_row(self) -> bool {
        self.cells().all(|cell| matches!(cell, '*' | '0'))
    }

    /// Some programs leave out the board's heading.
    fn begins_board(self) -> bool {
        self.is_heading("Board") || self.is_row()
    }

    fn fault(self, cause: impl Display) -> ReadError {
        ReadError::corrupt(format_args!("line {}: {cause}", self.number))
    }
}

/// Reads seconds, with a point or a comma, and drops what is finer than a millisecond.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, digits) = seconds.strip_prefix('-').map_or((1, seconds), |digits| (-1, digits));
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let mut time = i64::from(whole.parse::<u32>().ok()?) * 1000;
    let weights = [100, 10, 1].into_iter().chain(std::iter::repeat(0));
    for (digit, weight) in fraction.chars().zip(weights) {
        time += i64::from(digit.to_digit(10)?) * weight;
    }
    Some(sign * time)
}

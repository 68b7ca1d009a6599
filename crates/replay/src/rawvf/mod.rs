//! RAWVF: a replay as text, into which the other formats are converted.

mod events;
mod header;
mod read;
mod write;

pub(crate) use read::{is_rawvf, read};
pub(crate) use write::write;

use crate::lines::Line;
use crate::mouse::Mouse;
use minesweeper_core::Button::{Left, Middle, Right};

/// The width of a cell that the public readers assume, whatever a file says.
const CELL_PIXELS: u8 = 16;

const CODES: [(&str, Mouse); 8] = [
    ("mv", Mouse::Move),
    ("lc", Mouse::Down(Left)),
    ("sc", Mouse::ShiftLeftDown),
    ("lr", Mouse::Up(Left)),
    ("rc", Mouse::Down(Right)),
    ("rr", Mouse::Up(Right)),
    ("mc", Mouse::Down(Middle)),
    ("mr", Mouse::Up(Middle)),
];

fn is_row(line: Line) -> bool {
    line.cells().all(|cell| matches!(cell, '*' | '0'))
}

/// Some programs leave out the board's heading.
fn begins_board(line: Line) -> bool {
    line.is_heading("Board") || is_row(line)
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

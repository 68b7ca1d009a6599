//! A board in a link of the ZiNi calculator or of LlamaSweeper: `b=SIZE` and `m=MINES`. It is never visited.

use crate::{ReadError, ReadErrorKind};
use minesweeper_core::{Layout, Level, Size};

/// Each character of the mines is a digit in base 32, with a bit for each cell, highest first.
const CELLS_PER_DIGIT: usize = 5;

/// The board of the first link in the text that has one.
pub(super) fn find(text: &str) -> Option<Result<Layout, ReadError>> {
    text.split_whitespace().find_map(|word| {
        let size = value(word, "b=").filter(|size| size.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(board(size, value(word, "m=")?))
    })
}

/// A value ends where the punctuation of the message around it begins.
fn value<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    // The semicolon is that of `&amp;`.
    let rest = link.split(['?', '#', '&', ';']).skip(1).find_map(|field| field.strip_prefix(key))?;
    rest.split(|c: char| !c.is_ascii_alphanumeric()).next()
}

fn board(size: &str, digits: &str) -> Result<Layout, ReadError> {
    let size = size_of_board(size)?;
    let too_long = || damaged("its mines are for more cells than its size has");
    let length = size.cells().div_ceil(CELLS_PER_DIGIT);
    if digits.len() < length {
        return Err(ReadError::new(ReadErrorKind::Truncated, "the link is cut short"));
    } else if digits.len() > length {
        return Err(too_long());
    }
    let mut mines = Vec::new();
    for (place, digit) in digits.chars().enumerate() {
        let bits =
            digit.to_digit(32).ok_or_else(|| damaged(format!("{digit:?} is not a digit from 0 to v")))?;
        let set = (0..CELLS_PER_DIGIT).filter(|bit| bits & (0b10000 >> bit) != 0);
        mines.extend(set.map(|bit| place * CELLS_PER_DIGIT + bit));
    }
    if mines.last().is_some_and(|&last| last >= size.cells()) {
        return Err(too_long());
    }
    Layout::new(size, mines.into_iter().map(|index| size.pos(index))).map_err(damaged)
}

/// A level's number, or the width and the height in the two halves of the digits.
fn size_of_board(digits: &str) -> Result<Size, ReadError> {
    let side = |digits: &str| {
        digits.parse().ok().filter(|&side| side <= Size::MAX_SIDE).ok_or_else(|| {
            let message = format!(
                "the link's board is too large: it may have {0} columns and {0} rows",
                Size::MAX_SIDE
            );
            ReadError::new(ReadErrorKind::TooLarge, message)
        })
    };
    match digits {
        "1" => Ok(Level::BEGINNER.size()),
        "2" => Ok(Level::INTERMEDIATE.size()),
        "3" => Ok(Level::EXPERT.size()),
        _ if digits.is_empty() || !digits.len().is_multiple_of(2) => {
            Err(damaged("its size is not 1, 2, 3, or a width and a height with as many digits each"))
        }
        _ => {
            let (width, height) = digits.split_at(digits.len() / 2);
            Ok(Size::new(side(width)?, side(height)?))
        }
    }
}

fn damaged(fault: impl std::fmt::Display) -> ReadError {
    ReadError::new(ReadErrorKind::Corrupt, format_args!("the link is damaged: {fault}"))
}

//! A board as rows of `*` and `.`, with at most one `S` for the start cell.

use super::{cells, numbered_lines};
use crate::{Layout, LayoutError, Pos, Size};
use std::{fmt, str::FromStr};

/// Why text is not a board. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum BoardError {
    #[error("there is no board: expected rows of '.' and '*'")]
    Empty,
    #[error(
        "line {line}: {found:?} is not a cell; use '.' for safe, '*' for a mine, 'S' for the start and '#' before a comment"
    )]
    UnknownCell { line: usize, found: char },
    #[error("line {line}: '#' starts a comment; use '*' for a mine")]
    HashCell { line: usize },
    #[error("line {line}: this row has {found} cells, but the first has {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line}: a second start cell; a board has at most one 'S'")]
    SecondStart { line: usize },
    #[error("line {line}: more rows after a blank line; a file holds one board")]
    SecondBoard { line: usize },
    #[error("line {line}: a board has at most {most} columns and {most} rows", most = Size::MAX_SIDE)]
    TooLarge { line: usize },
    #[error(transparent)]
    Layout(#[from] LayoutError),
}

impl FromStr for Layout {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Some(line) = row_with_hash(text) {
            return Err(BoardError::HashCell { line });
        }
        let mut board = PartialBoard::default();
        let mut has_ended = false;
        for (number, line) in numbered_lines(text) {
            if cells(line).next().is_none() {
                has_ended |= board.height > 0 && !line.contains('#');
            } else if has_ended {
                return Err(BoardError::SecondBoard { line: number });
            } else {
                board.push(number, line)?;
            }
        }
        let size = Size::new(board.width.ok_or(BoardError::Empty)?, board.height);
        let layout = Self::new(size, board.mines)?;
        Ok(match board.start {
            Some(start) => layout.starting_at(start)?,
            None => layout,
        })
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |pos| match self.is_mine(pos) {
            true => '*',
            false if self.start() == Some(pos) => 'S',
            false => '.',
        };
        for y in 0..self.size().height {
            let row: String = (0..self.size().width).map(|x| symbol(Pos::new(x, y))).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

/// The first line in which `#` seems to be a cell: it has only cells and hashes, and is as long as the other rows.
fn row_with_hash(text: &str) -> Option<usize> {
    let lines = || numbered_lines(text).map(|(_, line)| line);
    let plain_width =
        |line| Some(cells(line).count()).filter(|&width| width > 0 && hashed_width(line).is_none());
    // A line of nothing but hashes may be a decoration, so it does not set the width.
    let has_cell = |line: &&str| line.split('#').flat_map(cells).next().is_some();
    let width = lines().find_map(plain_width).or_else(|| lines().filter(has_cell).find_map(hashed_width))?;
    numbered_lines(text).find(|&(_, line)| hashed_width(line) == Some(width)).map(|(number, _)| number)
}

/// The width of a line that has hashes and otherwise only cells, if each hash were a cell.
fn hashed_width(line: &str) -> Option<usize> {
    let hashes = Some(line.matches('#').count()).filter(|&hashes| hashes > 0)?;
    line.split('#')
        .flat_map(cells)
        .try_fold(hashes, |width, cell| ".*xXsS".contains(cell).then_some(width + 1))
}

#[derive(Default)]
struct PartialBoard {
    width: Option<u16>,
    height: u16,
    mines: Vec<Pos>,
    start: Option<Pos>,
}

impl PartialBoard {
    fn push(&mut self, line: usize, text: &str) -> Result<(), BoardError> {
        let mut width = 0;
        for cell in cells(text) {
            if width == Size::MAX_SIDE || self.height == Size::MAX_SIDE {
                return Err(BoardError::TooLarge { line });
            }
            let pos = Pos::new(width, self.height);
            match cell.to_ascii_lowercase() {
                '.' => {}
                '*' | 'x' => self.mines.push(pos),
                's' if self.start.is_none() => self.start = Some(pos),
                's' => return Err(BoardError::SecondStart { line }),
                _ => return Err(BoardError::UnknownCell { line, found: cell }),
            }
            width += 1;
        }
        let expected = *self.width.get_or_insert(width);
        if width != expected {
            return Err(BoardError::Ragged { line, found: width.into(), expected: expected.into() });
        }
        self.height += 1;
        Ok(())
    }
}

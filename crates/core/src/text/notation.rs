//! The two ways of writing a position: ours, and JSMinesweeper's `.mine`.

use crate::{Level, LevelError, Seen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// `9x9/10`, with `.` for a covered cell.
    #[default]
    Ours,
    /// `9x9x10`, with `H` for a covered cell, or `?` for one that the writer knew to be a mine.
    JsMinesweeper,
}

impl Notation {
    /// The notation that a line begins and its level, if the line is a header.
    pub fn of_header(content: &str) -> Option<(Self, Option<Level>)> {
        let read = |notation, text: &str| match Level::parse_any(text) {
            Err(LevelError::Syntax) => None,
            level => Some((notation, level.ok())),
        };
        read(Self::Ours, content).or_else(|| {
            let (sides, mines) = content.rsplit_once(['x', 'X', '×'])?;
            read(Self::JsMinesweeper, &format!("{sides}/{mines}"))
        })
    }

    pub fn cell(self, symbol: char) -> Option<Seen> {
        match symbol {
            '.' => Some(Seen::Covered),
            'H' | 'h' | '?' if self == Self::JsMinesweeper => Some(Seen::Covered),
            'F' | 'f' => Some(Seen::Flagged),
            '0'..='8' => Some(Seen::Open(symbol as u8 - b'0')),
            _ => None,
        }
    }

    pub fn is_row(self, content: &str) -> bool {
        content.chars().all(|symbol| self.cell(symbol).is_some())
    }
}

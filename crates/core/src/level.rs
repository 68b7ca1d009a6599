//! A board's size and mine count.

use crate::Size;
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A board's size and mine count, written `beginner`, `intermediate`, `expert` or `30x16/99`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Level {
    size: Size,
    mines: u32,
}

/// Why a level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    /// The text is not a level at all.
    #[error("expected beginner, intermediate, expert or WIDTHxHEIGHT/MINES, such as 30x16/99")]
    Syntax,
    /// There are too few or too many columns or rows.
    #[error("columns and rows must each be from {} to {}", Level::SIDES.start(), Level::SIDES.end())]
    Size,
    /// There are too few or too many mines.
    #[error("a board of this size takes from 1 to {most} mines")]
    Mines {
        /// The most mines that fit.
        most: u32,
    },
}

impl Level {
    /// 9 × 9 with 10 mines.
    pub const BEGINNER: Self = Self::of_board(Size::new(9, 9), 10);
    /// 16 × 16 with 40 mines.
    pub const INTERMEDIATE: Self = Self::of_board(Size::new(16, 16), 40);
    /// 30 × 16 with 99 mines.
    pub const EXPERT: Self = Self::of_board(Size::new(30, 16), 99);
    /// 8 × 8 with 10 mines, which is Beginner in [Tournament](crate::Mode::Tournament).
    pub const TOURNAMENT_BEGINNER: Self = Self::of_board(Size::new(8, 8), 10);
    /// The columns and rows that a dealt board may have.
    pub const SIDES: RangeInclusive<u16> = 4..=Size::MAX_SIDE;

    const NAMED: [(&str, Self); 3] =
        [("beginner", Self::BEGINNER), ("intermediate", Self::INTERMEDIATE), ("expert", Self::EXPERT)];

    /// A level that can be dealt.
    pub fn new(size: Size, mines: u32) -> Result<Self, LevelError> {
        if !Self::SIDES.contains(&size.width) || !Self::SIDES.contains(&size.height) {
            return Err(LevelError::Size);
        }
        let most = Self::most_mines(size);
        if !(1..=most).contains(&mines) {
            return Err(LevelError::Mines { most });
        }
        Ok(Self { size, mines })
    }

    /// The most mines that leave room for the first click and its neighbours.
    pub fn most_mines(size: Size) -> u32 {
        (size.cells() as u32).saturating_sub(9)
    }

    /// The columns and rows.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// Whether a board can be dealt. The level of a board from a file may be too small or dense.
    pub fn can_be_dealt(self) -> bool {
        Self::new(self.size, self.mines).is_ok()
    }

    pub(crate) const fn of_board(size: Size, mines: u32) -> Self {
        Self { size, mines }
    }

    /// Reads the text without asking whether such a board can be dealt.
    pub(crate) fn parse_any(text: &str) -> Result<Self, LevelError> {
        let text: String = text.to_lowercase().split_whitespace().collect();
        if let Some(&(_, level)) = Self::NAMED.iter().find(|(name, _)| *name == text) {
            return Ok(level);
        }
        let (sides, mines) = text.split_once('/').ok_or(LevelError::Syntax)?;
        let (width, height) = sides.split_once(['x', '×']).ok_or(LevelError::Syntax)?;
        let side = |text| u16::try_from(number(text)?).map_err(|_| LevelError::Size);
        Ok(Self::of_board(Size::new(side(width)?, side(height)?), number(mines)?))
    }
}

/// A number too large to hold saturates, so that it is refused with the allowed range.
fn number(text: &str) -> Result<u32, LevelError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(LevelError::Syntax);
    }
    Ok(text.parse().unwrap_or(u32::MAX))
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let level = Self::parse_any(text)?;
        Self::new(level.size, level.mines)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::NAMED.iter().find(|(_, level)| level == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}/{}", self.size.width, self.size.height, self.mines),
        }
    }
}

impl From<Level> for String {
    fn from(level: Level) -> Self {
        level.to_string()
    }
}

/// Unlike `parse`, this takes the level of any board, because stored games include those from files.
impl TryFrom<String> for Level {
    type Error = LevelError;

    fn try_from(text: String) -> Result<Self, LevelError> {
        let level = Self::parse_any(&text)?;
        if level.size.width.max(level.size.height) > Size::MAX_SIDE || level.size.cells() < 2 {
            return Err(LevelError::Size);
        }
        let most = level.size.cells() as u32 - 1;
        if level.mines > most { Err(LevelError::Mines { most }) } else { Ok(level) }
    }
}

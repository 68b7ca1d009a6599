//! The kinds of game. Each has its own leaderboard table and statistics.

use crate::Level;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The rules that a game is dealt and played by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Mode {
    /// Dealt at random, around a first click that always makes an opening.
    #[default]
    Classic,
    /// Logic alone can finish it.
    NoGuess,
    /// Logic alone can finish it, and it has this grade.
    Graded(BoardGrade),
    /// The mines move, so that a forced guess is safe and a needless one loses.
    NoLuck,
    /// The rankings' rules: the first click is merely safe, and Beginner is 8 × 8.
    Tournament,
    /// A date's no-guess board, which starts from a marked cell.
    Daily,
}

/// How hard a no-guess board is, from the easiest.
///
/// A board is played from its start with steps that use one or two numbers. Whenever they run
/// out, that is a *stall*: every cell that can be proved is taken, and play goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BoardGrade {
    /// Steps that use one number finish it.
    Easy,
    /// It needs a step that uses two numbers, and never stalls.
    Medium,
    /// It stalls once.
    Hard,
    /// It stalls twice or more.
    Evil,
}

/// A word that names no [`Mode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected classic, no-guess, easy, medium, hard, evil, no-luck, original or daily")]
pub struct UnknownMode;

/// A word that names no [`BoardGrade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or evil")]
pub struct UnknownGrade;

impl Mode {
    /// Every mode. The order means nothing.
    pub const ALL: &[Self] = {
        // This pattern stops compiling when a mode is added, so that the list is not forgotten.
        let (Self::Classic | Self::NoGuess | Self::Graded(_) | Self::NoLuck | Self::Tournament | Self::Daily) =
            Self::Classic;
        &[
            Self::Classic,
            Self::NoGuess,
            Self::Graded(BoardGrade::Easy),
            Self::Graded(BoardGrade::Medium),
            Self::Graded(BoardGrade::Hard),
            Self::Graded(BoardGrade::Evil),
            Self::NoLuck,
            Self::Tournament,
            Self::Daily,
        ]
    };

    /// The word for it in files. A graded game goes by its grade.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::NoGuess => "no-guess",
            Self::Graded(grade) => grade.name(),
            Self::NoLuck => "no-luck",
            Self::Tournament => "original",
            Self::Daily => "daily",
        }
    }

    /// Whether its boards are dealt so that logic alone can finish them.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::NoGuess | Self::Graded(_) | Self::Daily => true,
            Self::Classic | Self::NoLuck | Self::Tournament => false,
        }
    }

    /// The grade that its boards must have, if it asks for one.
    pub fn grade(self) -> Option<BoardGrade> {
        match self {
            Self::Graded(grade) => Some(grade),
            Self::Classic | Self::NoGuess | Self::NoLuck | Self::Tournament | Self::Daily => None,
        }
    }

    /// Whether the hidden mines move during play.
    pub fn moves_mines(self) -> bool {
        match self {
            Self::NoLuck => true,
            Self::Classic | Self::NoGuess | Self::Graded(_) | Self::Tournament | Self::Daily => false,
        }
    }

    /// Whether it is played by the rules of the world rankings.
    pub fn has_ranking_rules(self) -> bool {
        match self {
            Self::Tournament => true,
            Self::Classic | Self::NoGuess | Self::Graded(_) | Self::NoLuck | Self::Daily => false,
        }
    }

    /// Whether its board belongs to a date. Such a board is opened rather than dealt, at a marked start.
    pub fn is_daily(self) -> bool {
        match self {
            Self::Daily => true,
            Self::Classic | Self::NoGuess | Self::Graded(_) | Self::NoLuck | Self::Tournament => false,
        }
    }

    /// How often a game can be paused and stay ranked.
    pub fn free_pauses(self) -> u32 {
        match self {
            Self::Tournament => 0,
            Self::Classic | Self::NoGuess | Self::Graded(_) | Self::NoLuck | Self::Daily => 5,
        }
    }

    /// The board that it deals when `level` is asked for.
    pub fn board_for(self, level: Level) -> Level {
        if self.has_ranking_rules() && level == Level::BEGINNER { Level::TOURNAMENT_BEGINNER } else { level }
    }

    /// The least 3BV of a board whose time counts.
    pub fn least_bbbv(self, level: Level) -> u32 {
        match level {
            _ if !self.has_ranking_rules() => 0,
            Level::TOURNAMENT_BEGINNER => 2,
            Level::INTERMEDIATE => 30,
            Level::EXPERT => 100,
            _ => 0,
        }
    }
}

impl BoardGrade {
    /// Every grade, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Evil];

    /// The word for it in flags and files: `easy`, `medium`, `hard` or `evil`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

impl From<Mode> for &str {
    fn from(mode: Mode) -> Self {
        mode.name()
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Display for BoardGrade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Reads a [name](Mode::name) in any letter case.
impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(text: &str) -> Result<Self, UnknownMode> {
        let is_named = |mode: &Self| mode.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownMode)
    }
}

impl TryFrom<String> for Mode {
    type Error = UnknownMode;

    fn try_from(text: String) -> Result<Self, UnknownMode> {
        text.parse()
    }
}

/// Reads a [name](BoardGrade::name) in any letter case.
impl FromStr for BoardGrade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        text.parse().ok().and_then(Mode::grade).ok_or(UnknownGrade)
    }
}

//! The kinds of game. Each has its own leaderboard table and statistics.

use crate::{Level, Mode};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// The rules that a game is dealt and played by. [`Mode`] is the part of this that version 1.1 knew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Variant {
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
    Original,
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

/// A word that names no [`Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected classic, no-guess, easy, medium, hard, evil, no-luck, original or daily")]
#[non_exhaustive]
pub struct UnknownVariant;

/// A word that names no [`BoardGrade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or evil")]
#[non_exhaustive]
pub struct UnknownGrade;

impl Variant {
    /// Every variant. Stored files know one by its place here, so a new one goes at the end.
    pub const ALL: &[Self] = &[
        Self::Classic,
        Self::NoGuess,
        Self::Graded(BoardGrade::Easy),
        Self::Graded(BoardGrade::Medium),
        Self::Graded(BoardGrade::Hard),
        Self::Graded(BoardGrade::Evil),
        Self::NoLuck,
        Self::Original,
        Self::Daily,
    ];

    /// The word for it in files. A graded game goes by its grade.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::NoGuess => "no-guess",
            Self::Graded(grade) => grade.name(),
            Self::NoLuck => "no-luck",
            Self::Original => "original",
            Self::Daily => "daily",
        }
    }

    /// [`Mode::NoGuess`] if its boards are dealt to need no guess, and otherwise [`Mode::Classic`].
    pub fn mode(self) -> Mode {
        match self {
            Self::Classic | Self::NoLuck | Self::Original => Mode::Classic,
            Self::NoGuess | Self::Graded(_) | Self::Daily => Mode::NoGuess,
        }
    }

    /// The board that it deals when `level` is asked for.
    pub fn board_for(self, level: Level) -> Level {
        if self == Self::Original && level == Level::BEGINNER { Level::ORIGINAL_BEGINNER } else { level }
    }

    /// The least 3BV of a board whose time counts.
    pub fn least_bbbv(self, level: Level) -> u32 {
        match (self, level) {
            (Self::Original, Level::ORIGINAL_BEGINNER) => 2,
            (Self::Original, Level::INTERMEDIATE) => 30,
            (Self::Original, Level::EXPERT) => 100,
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

impl From<Mode> for Variant {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => Self::Classic,
            Mode::NoGuess => Self::NoGuess,
        }
    }
}

impl From<Variant> for &str {
    fn from(variant: Variant) -> Self {
        variant.name()
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl fmt::Display for BoardGrade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Reads a [name](Variant::name) in any letter case.
impl FromStr for Variant {
    type Err = UnknownVariant;

    fn from_str(text: &str) -> Result<Self, UnknownVariant> {
        let is_named = |variant: &Self| variant.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownVariant)
    }
}

impl TryFrom<String> for Variant {
    type Error = UnknownVariant;

    fn try_from(text: String) -> Result<Self, UnknownVariant> {
        text.parse()
    }
}

/// Reads a [name](BoardGrade::name) in any letter case.
impl FromStr for BoardGrade {
    type Err = UnknownGrade;

    fn from_str(text: &str) -> Result<Self, UnknownGrade> {
        match text.parse() {
            Ok(Variant::Graded(grade)) => Ok(grade),
            _ => Err(UnknownGrade),
        }
    }
}

//! Why a file cannot be read or written.

use crate::limits::{MOST_EVENTS, SIZE_LIMIT};
use minesweeper_core::{BoardError, Layout, LayoutError, NotText, PositionError};
use std::fmt::Display;

/// Why a file cannot be read. It displays as one English line that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    board: Option<BoardError>,
    position: Option<PositionError>,
}

/// The cause of a [`ReadError`], for saying it in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadErrorKind {
    /// There is nothing in it.
    Empty,
    /// It is beyond the [size limit](crate::SIZE_LIMIT), or holds too many events.
    TooLarge,
    /// It is not a board or a replay.
    Foreign,
    /// It stops before its end.
    Truncated,
    /// It holds something that its format does not allow.
    Corrupt,
    /// It is in a later version of its format.
    Newer,
    /// Its events do not reach the result that it records.
    Unfaithful,
    /// It is a text board or a position with a fault. The message names the line.
    TextBoard,
    /// It is UTF-16 text that does not begin with a byte order mark.
    UnmarkedUtf16,
}

/// Why a format cannot hold a board or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WriteError {
    /// The board has too many columns or rows.
    #[error("this format holds at most {most} columns and {most} rows")]
    TooLarge {
        /// The most columns or rows that the format holds.
        most: u16,
    },
    /// A board was to be written as a replay.
    #[error("a board with no game played on it cannot be written as a replay")]
    NotAReplay,
    /// A position was to be written as a board or a replay.
    #[error("a position does not say where its mines are")]
    NoMines,
    /// Moves were taken back.
    #[error("this format cannot hold a game in which moves were taken back")]
    Undone,
    /// No cell was opened, or there are more events or bytes than a replay may have.
    #[error("a replay needs an opened cell, and at most {} events in under {} MiB", MOST_EVENTS, SIZE_LIMIT >> 20)]
    Unrepresentable,
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes.len() as u64 {
        0 => Err(ReadError::new(ReadErrorKind::Empty, "the file is empty")),
        SIZE_LIMIT.. => Err(ReadError::too_large()),
        _ => Ok(()),
    }
}

pub(crate) fn check_mines(stated: u32, layout: &Layout) -> Result<(), ReadError> {
    match layout.level().mines() {
        found if found == stated => Ok(()),
        found => Err(ReadError::corrupt(format_args!("it states {stated} mines but holds {found}"))),
    }
}

impl ReadError {
    /// The error for a file of [`SIZE_LIMIT`] bytes or more, for a caller that stopped reading it.
    pub fn too_large() -> Self {
        let message = format!("the file is too large: a board or a replay is under {} MiB", SIZE_LIMIT >> 20);
        Self::new(ReadErrorKind::TooLarge, message)
    }

    /// The cause.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// What is wrong with a text board's rows, for saying that in another language too.
    pub fn board_error(&self) -> Option<&BoardError> {
        self.board.as_ref()
    }

    /// What is wrong with a position's lines, in the same way.
    pub fn position_error(&self) -> Option<&PositionError> {
        self.position.as_ref()
    }

    pub(crate) fn new(kind: ReadErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string(), board: None, position: None }
    }

    pub(crate) fn foreign() -> Self {
        let message = "this is not a board or a replay in a known format (text, mbf, evf, evfs, avf, rmv, mvf or RAWVF)";
        Self::new(ReadErrorKind::Foreign, message)
    }

    pub(crate) fn truncated(part: &str) -> Self {
        Self::new(ReadErrorKind::Truncated, format_args!("the file is cut short in its {part}"))
    }

    pub(crate) fn corrupt(fault: impl Display) -> Self {
        Self::new(ReadErrorKind::Corrupt, format_args!("the file is damaged: {fault}"))
    }

    pub(crate) fn unknown_event(code: u8) -> Self {
        Self::corrupt(format_args!("{code} is not the code of an event"))
    }

    pub(crate) fn newer(format: &str, version: impl Display) -> Self {
        let message = format!("this is {format} version {version}, which is newer than this program reads");
        Self::new(ReadErrorKind::Newer, message)
    }
}

impl From<LayoutError> for ReadError {
    fn from(error: LayoutError) -> Self {
        Self::corrupt(error)
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Self { board: Some(error.clone()), ..Self::new(ReadErrorKind::TextBoard, error) }
    }
}

impl From<PositionError> for ReadError {
    fn from(error: PositionError) -> Self {
        Self { position: Some(error.clone()), ..Self::new(ReadErrorKind::TextBoard, error) }
    }
}

impl From<NotText> for ReadError {
    fn from(error: NotText) -> Self {
        let kind = match error {
            NotText::Malformed { .. } => ReadErrorKind::TextBoard,
            NotText::UnmarkedUtf16 => ReadErrorKind::UnmarkedUtf16,
        };
        Self::new(kind, error)
    }
}

//! How an import went.

use crate::Problem;
use minesweeper_replay::ReadError;
use std::{io, path::PathBuf};

/// How an import went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ImportReport {
    /// How many games were added.
    pub imported: usize,
    /// What was not, in the order that it was met.
    pub skipped: Vec<Skipped>,
    /// Whether it was cancelled before its end. The games added until then stay.
    pub cancelled: bool,
    /// The trouble with the stored files that ended it early, if any did.
    pub problem: Option<Problem>,
}

/// A file, or one game of a file, that was not imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// The file, or a folder that could not be listed.
    pub file: PathBuf,
    /// Which of its games, from 1, if it holds several.
    pub game: Option<usize>,
    /// Why.
    pub reason: SkipReason,
}

/// Why something was not imported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SkipReason {
    /// The system would not give its bytes, or there are too many.
    Unreadable(io::ErrorKind),
    /// It is a pipe, a socket or a device.
    NotAFile,
    /// It is not a replay, or is a damaged one.
    Refused(ReadError),
    /// It is a board with no game on it.
    OnlyABoard,
    /// The same game was imported before, from this file or another.
    AlreadyImported,
    /// It is an export of a game that is in the history.
    PlayedHere,
}

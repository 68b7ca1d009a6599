//! The libraries' errors as the causes that the interface has words for.

use minesweeper_core::{BoardError, LayoutError, PositionError, Size};
use minesweeper_persistence::{DamageCause, ProblemKind};
use minesweeper_replay::ReadErrorKind;
use minesweeper_ui::{BoardFault, Cause, Flaw, LineFault};
use slint::ToSharedString;
use std::io::ErrorKind;

pub fn of_io(kind: ErrorKind) -> Cause {
    match kind {
        ErrorKind::NotFound | ErrorKind::NotADirectory => Cause::Missing,
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Denied,
        ErrorKind::IsADirectory => Cause::Folder,
        // That is the error from making a folder where a file is.
        ErrorKind::AlreadyExists => Cause::NotFolder,
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Cause::DiskFull,
        ErrorKind::FileTooLarge => Cause::TooLarge,
        _ => Cause::Other,
    }
}

pub fn of_problem(kind: &ProblemKind) -> Cause {
    match kind {
        ProblemKind::Unreadable(kind) | ProblemKind::Unwritable(kind) => of_io(*kind),
        ProblemKind::Damaged { .. } => Cause::Damaged,
        ProblemKind::Newer => Cause::Newer,
        ProblemKind::BrokenLink => Cause::BrokenLink,
        ProblemKind::UnmarkedUtf16 => Cause::UnmarkedUtf16,
        ProblemKind::TooLarge => Cause::TooLarge,
    }
}

pub fn of_reading(kind: ReadErrorKind) -> Cause {
    match kind {
        ReadErrorKind::Empty => Cause::Empty,
        ReadErrorKind::TooLarge => Cause::TooLarge,
        ReadErrorKind::Foreign => Cause::NotGame,
        ReadErrorKind::Truncated => Cause::Truncated,
        ReadErrorKind::Newer => Cause::Newer,
        ReadErrorKind::Unfaithful => Cause::Unfaithful,
        ReadErrorKind::UnmarkedUtf16 => Cause::UnmarkedUtf16,
        ReadErrorKind::Corrupt | ReadErrorKind::TextBoard => Cause::Damaged,
    }
}

pub fn of_damage(cause: DamageCause) -> LineFault {
    match cause {
        DamageCause::Backslash => LineFault::Backslash,
        DamageCause::DecimalComma => LineFault::DecimalComma,
        DamageCause::MissingQuotes => LineFault::MissingQuotes,
        DamageCause::DuplicateKey => LineFault::DuplicateKey,
        DamageCause::NotText => LineFault::NotText,
        DamageCause::CutShort => LineFault::CutShort,
        DamageCause::Syntax => LineFault::Other,
    }
}

pub fn of_board(error: &BoardError) -> Option<BoardFault> {
    Some(match *error {
        BoardError::Empty => at(0, Flaw::NoBoard),
        BoardError::UnknownCell { line, found } => quoting(found, at(line, Flaw::UnknownCell)),
        BoardError::Ragged { line, found, expected } => counting(found, expected, at(line, Flaw::Ragged)),
        BoardError::HashCell { line } => at(line, Flaw::HashCell),
        BoardError::SecondStart { line } => at(line, Flaw::SecondStart),
        BoardError::SecondBoard { line } => at(line, Flaw::SecondBoard),
        BoardError::TooLarge { line } => {
            BoardFault { limit: Size::MAX_SIDE.into(), ..at(line, Flaw::TooLarge) }
        }
        BoardError::Layout(LayoutError::Size) => at(0, Flaw::TooSmall),
        BoardError::Layout(LayoutError::NoSafeCell) => at(0, Flaw::NoSafeCell),
        BoardError::Layout(_) => return None,
    })
}

pub fn of_position(error: &PositionError) -> Option<BoardFault> {
    Some(match *error {
        PositionError::Header { line } => at(line, Flaw::NoHeader),
        PositionError::Size { line } => {
            BoardFault { limit: Size::MAX_SIDE.into(), ..at(line, Flaw::PositionSize) }
        }
        PositionError::UnknownCell { line, found } => quoting(found, at(line, Flaw::UnknownPositionCell)),
        PositionError::UnknownMineFileCell { line, found } => quoting(found, at(line, Flaw::UnknownMineCell)),
        PositionError::Ragged { line, found, expected } => {
            counting(found, expected, at(line, Flaw::WrongWidth))
        }
        PositionError::MissingRows { line, found, expected } => {
            counting(found, expected, at(line, Flaw::MissingRows))
        }
        PositionError::ExtraRow { line, expected } => {
            BoardFault { limit: expected as i32, ..at(line, Flaw::ExtraRow) }
        }
        PositionError::SecondPosition { line } => at(line, Flaw::SecondPosition),
        PositionError::Empty => return None,
    })
}

fn at(line: usize, flaw: Flaw) -> BoardFault {
    BoardFault { flaw, line: line as i32, ..BoardFault::default() }
}

fn quoting(found: char, fault: BoardFault) -> BoardFault {
    BoardFault { found: slint::format!("{found:?}"), ..fault }
}

fn counting(found: usize, expected: usize, fault: BoardFault) -> BoardFault {
    BoardFault { found: found.to_shared_string(), limit: expected as i32, ..fault }
}

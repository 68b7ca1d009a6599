//! Released names that could not grow, as thin calls of their successors.
#![allow(deprecated)]

use crate::{Content, FileFormat, WriteError, write_as};

/// A format that [`write()`] can write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[deprecated(note = "use `FileFormat`, which has RAWVF too")]
pub enum Format {
    /// A replay, in evf version 4.
    Evf,
    /// A board, without its start cell.
    Mbf,
    /// A board as rows of `*` and `.`.
    Text,
}

impl Format {
    /// The format for `evf`, `mbf` or `txt`, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        let wanted = FileFormat::from_extension(extension)?;
        [Self::Evf, Self::Mbf, Self::Text].into_iter().find(|&format| format.successor() == wanted)
    }

    fn successor(self) -> FileFormat {
        match self {
            Self::Evf => FileFormat::Evf,
            Self::Mbf => FileFormat::Mbf,
            Self::Text => FileFormat::Text,
        }
    }
}

/// Writes a replay or a board. A replay written as a board gives the board that it was played on.
#[deprecated(note = "use `write_as`, which writes RAWVF too")]
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, WriteError> {
    write_as(content, format.successor())
}

//! Choosing a format to write.

use crate::{Content, SIZE_LIMIT, WriteError, evf, mbf, rawvf};

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A replay, in evf version 4.
    Evf,
    /// A replay as text, in RAWVF revision 6.
    Rawvf,
    /// A board, without its start cell.
    Mbf,
    /// A board as rows of `*` and `.`.
    Text,
}

impl Format {
    /// The format for `evf`, `rawvf`, `mbf` or `txt`, in any letter case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "evf" => Some(Self::Evf),
            "rawvf" => Some(Self::Rawvf),
            "mbf" => Some(Self::Mbf),
            "txt" => Some(Self::Text),
            _ => None,
        }
    }

    /// Whether it holds a game, rather than only a board.
    pub fn holds_replay(self) -> bool {
        match self {
            Self::Evf | Self::Rawvf => true,
            Self::Mbf | Self::Text => false,
        }
    }
}

/// Writes a replay or a board. A replay written as a board gives the board that it was played on.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, WriteError> {
    let layout = content.layout().ok_or(WriteError::NoMines)?;
    let bytes = match (format, content) {
        (Format::Evf, Content::Replay(replay)) => evf::write(replay)?,
        (Format::Rawvf, Content::Replay(replay)) => rawvf::write(replay)?,
        (Format::Evf | Format::Rawvf, _) => return Err(WriteError::NotAReplay),
        (Format::Mbf, _) => mbf::write(layout)?,
        (Format::Text, _) => layout.to_string().into_bytes(),
    };
    // A file that could not be read again would be no copy of the game.
    if bytes.len() as u64 >= SIZE_LIMIT { Err(WriteError::Unrepresentable) } else { Ok(bytes) }
}

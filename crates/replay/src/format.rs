//! Telling the formats apart, and choosing one to write.

use crate::{Content, ReadError, ReadErrorKind, Replay, WriteError, avf, evf, mbf, rmv, text};
use minesweeper_core::GameId;

/// A file of this many bytes or more is refused, so a caller need read no further.
pub const SIZE_LIMIT: u64 = 8 << 20;

/// A format that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match extension.to_ascii_lowercase().as_str() {
            "evf" => Some(Self::Evf),
            "mbf" => Some(Self::Mbf),
            "txt" => Some(Self::Text),
            _ => None,
        }
    }
}

/// Reads an evf, avf or rmv replay, or an mbf, text or [shared](crate::share) board.
pub fn read(bytes: &[u8]) -> Result<Content, ReadError> {
    check_size(bytes)?;
    let identified = |mut replay: Replay| {
        replay.record.id = GameId(crc32fast::hash(bytes).into());
        Content::Replay(replay)
    };
    // Only rmv has a magic number, so the strictest tests come first.
    if bytes.starts_with(rmv::MAGIC) {
        return rmv::read(bytes).map(identified);
    }
    let mbf_error = match mbf::read(bytes) {
        Some(Ok(layout)) => return Ok(Content::Board(layout)),
        other => other.and_then(Result::err),
    };
    if avf::is_avf(bytes) {
        return avf::read(bytes).map(identified);
    }
    let evf_version = evf::version(bytes);
    if evf_version.is_some_and(|version| version <= evf::LATEST) {
        return evf::read(bytes).map(identified);
    }
    if let Some(text) = text::decode(bytes) {
        return text::read_file(&text?).map(Content::Board);
    }
    let newer = evf_version.map(|version| ReadError::newer("evf", version));
    Err(mbf_error.or(newer).unwrap_or_else(ReadError::foreign))
}

/// Writes a replay or a board. A replay written as a board gives the board that it was played on.
pub fn write(content: &Content, format: Format) -> Result<Vec<u8>, WriteError> {
    match (format, content) {
        (Format::Evf, Content::Replay(replay)) => evf::write(replay),
        (Format::Evf, Content::Board(_)) => Err(WriteError::NotAReplay),
        (Format::Mbf, _) => mbf::write(content.layout()),
        (Format::Text, _) => Ok(content.layout().to_string().into_bytes()),
    }
}

pub(crate) fn check_size(bytes: &[u8]) -> Result<(), ReadError> {
    match bytes.len() as u64 {
        0 => Err(ReadError::new(ReadErrorKind::Empty, "the file is empty")),
        SIZE_LIMIT.. => {
            let message =
                format!("the file is too large: a board or a replay is under {} MiB", SIZE_LIMIT >> 20);
            Err(ReadError::new(ReadErrorKind::TooLarge, message))
        }
        _ => Ok(()),
    }
}

//! Telling the formats apart.

use crate::{Content, Entry, ReadError, ReadErrorKind, Replay, avf, evf, evfs, mbf, mvf, rawvf, rmv, text};
use minesweeper_core::GameId;

/// A file of this many bytes or more is refused, so a caller need read no further.
pub const SIZE_LIMIT: u64 = 8 << 20;

/// How the names of the files that can be read usually end, for a file dialog.
pub const EXTENSIONS: &[&str] = &["evf", "evfs", "avf", "rmv", "mvf", "rawvf", "mbf", "abf", "txt", "mine"];

/// Reads an evf, avf, rmv, mvf or RAWVF replay, or an mbf, text or [shared](crate::share) board.
///
/// Of an evfs this gives the first game, and [`read_all`] gives them all.
pub fn read(bytes: &[u8]) -> Result<Content, ReadError> {
    read_all(bytes)?.into_iter().next().ok_or_else(ReadError::foreign)?.content
}

/// Reads every game of an evfs, or the one board or replay of any other file.
pub fn read_all(bytes: &[u8]) -> Result<Vec<Entry>, ReadError> {
    check_size(bytes)?;
    evfs::read(bytes).unwrap_or_else(|| Ok(vec![Entry { name: None, content: Ok(read_single(bytes)?) }]))
}

fn read_single(bytes: &[u8]) -> Result<Content, ReadError> {
    let identified = |replay| identified(replay, bytes);
    // Few formats have a magic number, so the strictest tests come first.
    if bytes.starts_with(rmv::MAGIC) {
        return rmv::read(bytes).map(identified);
    }
    let mbf_error = match mbf::read(bytes) {
        Some(Ok(layout)) => return Ok(Content::Board(layout)),
        other => other.and_then(Result::err),
    };
    if let Some(replay) = mvf::read(bytes) {
        return replay.map(identified);
    }
    if avf::is_avf(bytes) {
        return avf::read(bytes).map(identified);
    }
    let evf_version = evf::version(bytes);
    if evf_version.is_some_and(|version| version <= evf::LATEST) {
        return evf::read(bytes).map(identified);
    }
    match text::decode(bytes).transpose()? {
        Some(text) if rawvf::is_rawvf(&text) => rawvf::read(&text).map(identified),
        Some(text) => text::read_file(&text).map(Content::Board),
        None => {
            let newer = evf_version.map(|version| ReadError::newer("evf", version));
            Err(mbf_error.or(newer).unwrap_or_else(ReadError::foreign))
        }
    }
}

/// Gives a replay an id that depends only on the bytes that it was read from.
pub(crate) fn identified(mut replay: Replay, bytes: &[u8]) -> Content {
    replay.record.id = GameId(crc32fast::hash(bytes).into());
    Content::Replay(replay)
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

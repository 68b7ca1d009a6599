//! Telling the formats apart.

use crate::error::check_size;
use crate::{Content, PackedGame, ReadError, avf, evf, evfs, mbf, mvf, rawvf, rmv, text};
use minesweeper_core::{BoardError, NotText, decode_text};

/// How the names of the files that can be read usually end, for a file dialog.
pub const EXTENSIONS: &[&str] =
    &["evf", "evfs", "avf", "rmv", "mvf", "rawvf", "mbf", "abf", "txt", "mine", "board"];

/// Reads a replay, a board or a position, in whichever format it is. Of an evfs this gives the first game.
pub fn read(bytes: &[u8]) -> Result<Content, ReadError> {
    read_first(bytes).map(|(content, _)| content)
}

/// What [`read`] gives, and how many games or boards the file holds in all.
pub fn read_first(bytes: &[u8]) -> Result<(Content, usize), ReadError> {
    let entries = read_all(bytes)?;
    let count = entries.len();
    Ok((entries.into_iter().next().ok_or_else(ReadError::foreign)?.content?, count))
}

/// Reads every game of an evfs, or the one board or replay of any other file.
pub fn read_all(bytes: &[u8]) -> Result<Vec<PackedGame>, ReadError> {
    check_size(bytes)?;
    evfs::read(bytes).unwrap_or_else(|| Ok(vec![PackedGame { name: None, content: Ok(read_single(bytes)?) }]))
}

fn read_single(bytes: &[u8]) -> Result<Content, ReadError> {
    let identified = |replay| Content::identified(replay, bytes);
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
    match decode_text(bytes) {
        (_, Some(fault @ NotText::UnmarkedUtf16)) => Err(fault.into()),
        (text, _) if !text::is_text(&text) => {
            let newer = evf_version.map(|version| ReadError::newer("evf", version));
            Err(mbf_error.or(newer).unwrap_or_else(ReadError::foreign))
        }
        (text, _) if rawvf::is_rawvf(&text) => rawvf::read(&text, bytes).map(identified),
        // A comment may be in any code page, so a byte that is not text matters only where a cell should be.
        (text, fault) => text::read_file(&text).map_err(|error| match (fault, error.board_error()) {
            (Some(fault), Some(BoardError::UnknownCell { found: char::REPLACEMENT_CHARACTER, .. })) => {
                fault.into()
            }
            _ => error,
        }),
    }
}

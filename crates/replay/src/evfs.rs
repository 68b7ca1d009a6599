//! evfs: a run of games, each a whole evf file.

use crate::cursor::Cursor;
use crate::{Content, PackedGame, ReadError, ReadErrorKind, SIZE_LIMIT, avf, evf, names};

const MOST_GAMES: usize = 10_000;

/// Gives `None` for bytes that do not look like an evfs, whole or damaged.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Vec<PackedGame>, ReadError>> {
    let [0, high, low, games @ ..] = bytes else { return None };
    let checksum_bytes = u16::from_be_bytes([*high, *low]).into();
    // There is no magic number, and some evf and avf files start with a zero too.
    (starts_with_a_game(games) && !avf::is_avf(bytes)).then(|| entries(games, checksum_bytes))
}

fn starts_with_a_game(games: &[u8]) -> bool {
    let mut file = Cursor::new(games, "games");
    let (Ok(name), Ok(length)) = (file.string(), file.u32()) else { return false };
    !name.iter().any(u8::is_ascii_control)
        && u64::from(length) < SIZE_LIMIT
        && evf::version(file.rest).is_some()
}

fn entries(games: &[u8], checksum_bytes: usize) -> Result<Vec<PackedGame>, ReadError> {
    let mut file = Cursor::new(games, "games");
    let mut entries = Vec::new();
    while !file.rest.is_empty() {
        if entries.len() == MOST_GAMES {
            let message = format!("the file is too large: it holds over {MOST_GAMES} games");
            return Err(ReadError::new(ReadErrorKind::TooLarge, message));
        }
        match next_game(&mut file, checksum_bytes) {
            Ok((name, bytes)) => {
                entries.push(PackedGame { name: Some(names::player(name)), content: game(bytes) })
            }
            // The games before the cut are whole, so they are kept.
            Err(cut_short) => {
                entries.push(PackedGame { name: Some(String::new()), content: Err(cut_short) });
                break;
            }
        }
    }
    Ok(entries)
}

/// The name and the bytes of an evf file.
fn next_game<'a>(file: &mut Cursor<'a>, checksum_bytes: usize) -> Result<(&'a [u8], &'a [u8]), ReadError> {
    let name = file.string()?;
    let length = file.u32()?;
    let bytes = file.take(length as usize)?;
    file.take(checksum_bytes)?;
    Ok((name, bytes))
}

fn game(bytes: &[u8]) -> Result<Content, ReadError> {
    match evf::version(bytes) {
        Some(..=evf::LATEST) => evf::read(bytes).map(|replay| Content::identified(replay, bytes)),
        Some(newer) => Err(ReadError::newer("evf", newer)),
        None => Err(ReadError::corrupt("one of its games is not an evf")),
    }
}

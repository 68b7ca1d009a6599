//! A board as one short word that survives a chat message.
//!
//! It holds only letters and digits, in either case, and its header gives its length. So a reader
//! can drop whatever a chat program adds, and needs no mark for the end.

use crate::{ReadError, ReadErrorKind, bitmap};
use data_encoding::BASE32_NOPAD;
use minesweeper_core::{Layout, Size};

const MARK: &str = "MSWB";
const VERSION: char = '1';
/// Ten bits each for the columns and rows, and twenty for the start cell's place from 1.
const HEADER_BYTES: usize = 5;
const CHECKSUM_BYTES: usize = 4;
/// Bounds the work on a message that is full of marks.
const MOST_TRIES: usize = 16;

/// The board and its start cell as one word of letters and digits, for [`read_pasted`](crate::read_pasted).
pub fn share(layout: &Layout) -> String {
    let size = layout.size();
    let start = layout.start().map_or(0, |start| size.index(start) as u64 + 1);
    let header = u64::from(size.width) << 30 | u64::from(size.height) << 20 | start;
    let mut bytes = header.to_be_bytes()[8 - HEADER_BYTES..].to_vec();
    bytes.extend(bitmap::pack(layout));
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{MARK}{VERSION}{}", BASE32_NOPAD.encode(&bytes))
}

/// The first whole board in the message, or the fault in the first that it seems to hold.
pub(crate) fn find(message: &str) -> Option<Result<Layout, ReadError>> {
    let letters: String =
        message.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase()).collect();
    let mut tries = letters.match_indices(MARK).take(MOST_TRIES).filter_map(|(at, _)| {
        let mut rest = letters[at + MARK.len()..].chars();
        match rest.next()? {
            VERSION => Some(decode(rest.as_str())),
            version @ '2'..='9' => Some(Err(ReadError::newer("shared board", version))),
            _ => None,
        }
    });
    let first = tries.next()?;
    Some(first.or_else(|error| tries.find_map(Result::ok).ok_or(error)))
}

fn decode(letters: &str) -> Result<Layout, ReadError> {
    let header = take(letters, HEADER_BYTES)?.iter().fold(0, |header, &byte| header << 8 | u64::from(byte));
    let size = Size::new((header >> 30) as u16, (header >> 20 & 0x3FF) as u16);
    let bytes = take(letters, HEADER_BYTES + bitmap::length(size) + CHECKSUM_BYTES)?;
    let (body, checksum) = bytes.split_at(bytes.len() - CHECKSUM_BYTES);
    if checksum != crc32fast::hash(body).to_be_bytes() {
        return Err(altered());
    }
    let layout = bitmap::unpack(size, &body[HEADER_BYTES..]).map_err(|_| altered())?;
    match (header as usize & 0xF_FFFF).checked_sub(1) {
        Some(start) if start >= size.cells() => Err(altered()),
        Some(start) => layout.starting_at(size.pos(start)).map_err(|_| altered()),
        None => Ok(layout),
    }
}

/// The first `count` bytes that the letters spell.
fn take(letters: &str, count: usize) -> Result<Vec<u8>, ReadError> {
    let letters = letters.get(..BASE32_NOPAD.encode_len(count));
    let letters =
        letters.ok_or_else(|| ReadError::new(ReadErrorKind::Truncated, "the shared board is cut short"))?;
    BASE32_NOPAD.decode(letters.as_bytes()).map_err(|_| altered())
}

fn altered() -> ReadError {
    ReadError::new(ReadErrorKind::Corrupt, "the shared board is damaged: some of it is changed or missing")
}

//! Positions, ours and JSMinesweeper's: in a file, or pasted.

use crate::{ReadError, format::check_size, text};
use minesweeper_core::Position;

/// Reads a file or a message that holds a position, ours or a `.mine`, perhaps among other words.
///
/// This is `None` if it does not try to be one. A position has no mines, so [`read`](crate::read) refuses it.
pub fn read_position(bytes: &[u8]) -> Option<Result<Position, ReadError>> {
    if let Err(error) = check_size(bytes) {
        return Some(Err(error));
    }
    let text = text::decode(bytes)?.ok()?;
    Some(Position::find_in(&text.replace("```", ""))?.map_err(ReadError::from))
}

//! Boards as text: in a file, or pasted.

use crate::{ReadError, ReadErrorKind, format::check_size, names, share};
use minesweeper_core::{BoardError, Layout, NotText, decode_text};

/// Finds a [shared](crate::share) board among other words, or reads a pasted text board.
pub fn read_shared(message: &str) -> Result<Layout, ReadError> {
    if message.trim().is_empty() {
        return Err(ReadError::new(ReadErrorKind::Empty, "there is no text"));
    }
    check_size(message.as_bytes())?;
    // A code block's fences become comments, which keeps the line numbers.
    read(&message.replace("```", "#")).map_err(|error| match error.kind() {
        ReadErrorKind::TextBoard if !message.lines().any(is_mostly_cells) => {
            ReadError::new(ReadErrorKind::Foreign, "there is no board in this text")
        }
        _ => error,
    })
}

pub(crate) fn read(text: &str) -> Result<Layout, ReadError> {
    text.parse().or_else(|error: BoardError| share::find(text).unwrap_or(Err(error.into())))
}

/// Gives `None` for bytes that are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Result<String, NotText>> {
    let text = match decode_text(bytes) {
        Ok(text) => text,
        Err(error) if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => return Some(Err(error)),
        // Cells are ASCII, so a code page matters only to comments and to the error that quotes it.
        Err(_) if is_text(&String::from_utf8_lossy(bytes)) => names::legacy(bytes),
        Err(_) => return None,
    };
    is_text(&text).then_some(Ok(text))
}

fn is_text(text: &str) -> bool {
    const END_OF_FILE: char = '\u{1a}';
    !text.chars().any(|c| c.is_control() && !c.is_whitespace() && c != END_OF_FILE) || is_mostly_cells(text)
}

fn is_mostly_cells(text: &str) -> bool {
    let cells = text.matches(['.', '*', 'x', 'X']).count();
    2 * cells > text.chars().filter(|c| !c.is_whitespace()).count()
}

//! Boards as text: in a file, or pasted.

use crate::{ReadError, ReadErrorKind, format::check_size, names, share};
use encoding_rs::UTF_16LE;
use minesweeper_core::{BoardError, Layout, NotText, decode_text};

const CELLS: [char; 5] = ['.', '*', 'x', 'X', 'S'];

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

/// Reads a text file. One that does not try to be a board is foreign, and gets no advice on cells.
pub(crate) fn read_file(text: &str) -> Result<Layout, ReadError> {
    read(text).map_err(|error| match error.kind() {
        ReadErrorKind::TextBoard if !is_meant_as_board(text) => ReadError::foreign(),
        _ => error,
    })
}

fn read(text: &str) -> Result<Layout, ReadError> {
    text.parse().or_else(|error: BoardError| share::find(text).unwrap_or(Err(error.into())))
}

/// Gives `None` for bytes that are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<Result<String, NotText>> {
    let text = match decode_text(bytes) {
        Ok(text) => text,
        Err(error) if matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]) => {
            // The byte order mark overrides the encoding named here.
            return is_meant_as_board(&UTF_16LE.decode(bytes).0).then_some(Err(error));
        }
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

/// Whether half of the lines are rows, or the only fault is another symbol for the safe cells.
fn is_meant_as_board(text: &str) -> bool {
    let uncommented = text.split(['\n', '\r']).filter_map(|line| line.split('#').next());
    let lines = uncommented.filter(|line| !line.trim().is_empty());
    let rows = lines.clone().filter(|line| is_mostly_cells(line)).count();

    let mut other_symbols =
        lines.clone().flat_map(str::chars).filter(|c| !c.is_whitespace() && !CELLS.contains(c));
    let first_other = other_symbols.next();
    let has_one_other_symbol = other_symbols.all(|other| Some(other) == first_other);
    2 * rows >= lines.count() || (has_one_other_symbol && text.contains('*'))
}

fn is_mostly_cells(text: &str) -> bool {
    let cells = text.matches(CELLS).count();
    2 * cells > text.chars().filter(|c| !c.is_whitespace()).count()
}

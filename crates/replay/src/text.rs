//! Boards and positions as text: in a file, or pasted.

use crate::error::check_size;
use crate::{Content, ReadError, ReadErrorKind, share};
use minesweeper_core::{BoardError, Position};

const CELLS: [char; 5] = ['.', '*', 'x', 'X', 'S'];
const CODE_FENCE: &str = "```";

/// Finds a board or a position in a message, perhaps among other words.
pub fn read_pasted(message: &str) -> Result<Content, ReadError> {
    if message.trim().is_empty() {
        return Err(ReadError::new(ReadErrorKind::Empty, "there is no text"));
    }
    check_size(message.as_bytes())?;
    read(message).map_err(|error| match error.board_error() {
        Some(_) if !message.lines().any(is_mostly_cells) => {
            ReadError::new(ReadErrorKind::Foreign, "there is no board in this text")
        }
        _ => error,
    })
}

/// Reads a text file. One that does not try to be a board is foreign, and gets no advice on cells.
pub(crate) fn read_file(text: &str) -> Result<Content, ReadError> {
    read(text).map_err(|error| match error.board_error() {
        Some(_) if !is_meant_as_board(text) => ReadError::foreign(),
        _ => error,
    })
}

fn read(text: &str) -> Result<Content, ReadError> {
    // A code block's fences become comments, which keeps the line numbers.
    text.replace(CODE_FENCE, "#").parse().map(Content::Board).or_else(|not_rows: BoardError| {
        let shared = || Some(share::find(text)?.map(Content::Board));
        let position = || {
            let found = Position::find_in(&text.replace(CODE_FENCE, ""))?;
            Some(found.map(Content::Position).map_err(ReadError::from))
        };
        shared().or_else(position).unwrap_or(Err(not_rows.into()))
    })
}

/// Whether decoded bytes are text at all. A board with a stray control character still is.
pub(crate) fn is_text(text: &str) -> bool {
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

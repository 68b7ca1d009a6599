//! Boards and positions as text: in a file, or pasted.

mod link;
mod list;
mod sections;

use crate::error::check_size;
use crate::{Content, ReadError, ReadErrorKind, rawvf, share};
use minesweeper_core::{BoardError, Position};

const CELLS: [char; 5] = ['.', '*', 'x', 'X', 'S'];
const CODE_FENCE: &str = "```";

/// Finds a board, a position or a RAWVF replay in a message, perhaps among other words.
pub fn read_pasted(message: &str) -> Result<Content, ReadError> {
    if message.trim().is_empty() {
        return Err(ReadError::new(ReadErrorKind::Empty, "there is no text"));
    }
    check_size(message.as_bytes())?;
    if rawvf::is_rawvf(message) {
        return rawvf::read(message, message.as_bytes())
            .map(|replay| Content::identified(replay, message.as_bytes()));
    }
    let foreign = || ReadError::new(ReadErrorKind::Foreign, "there is no board in this text");
    read(message, |not_rows| if message.lines().any(is_mostly_cells) { not_rows.into() } else { foreign() })
}

/// Reads a text file. One that does not try to be a board is foreign, and gets no advice on cells.
pub(crate) fn read_file(text: &str) -> Result<Content, ReadError> {
    read(text, |not_rows| if is_meant_as_board(text) { not_rows.into() } else { ReadError::foreign() })
}

/// Whether this is the first line of one of Metasweeper's lists or `.board` texts.
pub fn begins_metasweeper_text(line: &str) -> bool {
    line.contains('[') && !line.trim_start().starts_with('#') || sections::is_first_line(line)
}

/// Reads such a text for analysis: of a `.board` with both a board and a position, this gives the position.
pub fn read_metasweeper_position(text: &str) -> Result<Content, ReadError> {
    check_size(text.as_bytes())?;
    match sections::find(text).transpose()? {
        Some(sections) => {
            sections.view.clone().map_or_else(|| sections.content(), |view| Ok(Content::Position(view)))
        }
        None => list::find(text).unwrap_or_else(|| {
            Err(ReadError::new(ReadErrorKind::Foreign, "there is no position in this text"))
        }),
    }
}

/// `otherwise` makes the error for a text that is in none of the forms, from the reason why it is not rows of cells.
fn read(text: &str, otherwise: impl FnOnce(BoardError) -> ReadError) -> Result<Content, ReadError> {
    // A code block's fences become comments, which keeps the line numbers.
    let not_rows = match text.replace(CODE_FENCE, "#`").parse() {
        Ok(board) => return Ok(Content::Board(board)),
        Err(error) => error,
    };
    let text = &text.replace(CODE_FENCE, "");
    let found = sections::find(text)
        .map(|sections| sections?.content())
        .or_else(|| Some(share::find(text)?.map(Content::Board)))
        .or_else(|| list::find(text))
        .or_else(|| Some(Position::find_in(text)?.map(Content::Position).map_err(ReadError::from)))
        .or_else(|| Some(link::find(text)?.map(Content::Board)));
    let has_hash_cell = matches!(not_rows, BoardError::HashCell { .. });
    found.unwrap_or_else(|| Err(if has_hash_cell { not_rows.into() } else { otherwise(not_rows) }))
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

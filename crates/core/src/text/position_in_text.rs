//! Picks a position out of a message, or out of a file that may hold something else.

use super::{cells, notation::Notation, numbered_lines};
use crate::{Position, PositionError, PositionReader};

impl Position {
    /// The one position in `text`, whatever words stand on the lines before and after it.
    /// This is `None` if the text does not try to be a position.
    pub fn find_in(text: &str) -> Option<Result<Self, PositionError>> {
        let mut reader = PositionReader::default();
        let mut position = None;
        for (line, text) in numbered_lines(text) {
            match reader.read_line(text) {
                Some(Ok(read)) => position = Some(read),
                None if position.is_some() && reader.is_in_position() => {
                    return Some(Err(PositionError::SecondPosition { line }));
                }
                None | Some(Err(PositionError::Header { .. })) => {}
                Some(Err(error)) => return Some(Err(error)),
            }
        }
        match reader.finish() {
            Ok(()) | Err(PositionError::Empty) => position.map(Ok).or_else(|| missing_header(text).map(Err)),
            Err(error) => Some(Err(error)),
        }
    }
}

/// Rows with numbers in them are meant as a position, even under a bad header or none.
fn missing_header(text: &str) -> Option<PositionError> {
    let contents = numbered_lines(text).map(|(line, text)| (line, String::from_iter(cells(text))));
    let contents = Vec::from_iter(contents.filter(|(_, content)| !content.is_empty()));
    let rows = Vec::from_iter(
        contents.iter().map(|(_, content)| content).filter(|row| Notation::JsMinesweeper.is_row(row)),
    );
    let has = |is_wanted: fn(char) -> bool| rows.iter().any(|row| row.contains(is_wanted));
    let is_meant = 2 * rows.len() > contents.len() && has(char::is_numeric) && has(|cell| !cell.is_numeric());
    contents.first().filter(|_| is_meant).map(|&(line, _)| PositionError::Header { line })
}

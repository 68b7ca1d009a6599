//! A position as a `WIDTHxHEIGHT/MINES` line, then rows of `.`, `F` and `0` to `8`.
//! JSMinesweeper's notation is read too.

use super::{cells, notation::Notation, numbered_lines};
use crate::{Level, Pos, Position, Seen, Size};
use std::{fmt, str::FromStr};

/// Why text is not a position. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message describes its variant")]
pub enum PositionError {
    #[error("there is no position: expected a line such as 9x9/10, then the rows")]
    Empty,
    #[error(
        "line {line}: expected WIDTHxHEIGHT/MINES, such as 9x9/10, to begin a position; put '#' before a comment"
    )]
    Header { line: usize },
    #[error("line {line}: a position has from 1 to {most} columns and rows", most = Size::MAX_SIDE)]
    Size { line: usize },
    #[error(
        "line {line}: {found:?} is not a cell; use '.' for covered, 'F' for a flag, 0 to 8 for a number and '#' before a comment"
    )]
    UnknownCell { line: usize, found: char },
    #[error("line {line}: this row has {found} cells, but the width is {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line}: the position ends after {found} of its {expected} rows")]
    MissingRows { line: usize, found: usize, expected: usize },
    #[error("line {line}: more rows than the height of {expected}")]
    ExtraRow { line: usize, expected: usize },
    #[error("line {line}: a second position, where only one was expected")]
    SecondPosition { line: usize },
    #[error(
        "line {line}: {found:?} is not a cell; use 'H' for covered, 'F' for a flag and 0 to 8 for a number"
    )]
    UnknownMineFileCell { line: usize, found: char },
}

/// Reads a stream of positions line by line, and gives each as soon as its last row is in.
///
/// After an error it skips to the next `WIDTHxHEIGHT/MINES` line, so a bad position costs only itself.
/// A `WIDTHxHEIGHTxMINES` line begins one in the notation of JSMinesweeper's `.mine` files.
///
/// ```
/// use minesweeper_core::PositionReader;
///
/// let mut reader = PositionReader::default();
/// assert_eq!(reader.read_line("2x1/1"), None);
/// assert_eq!(reader.read_line("1 F"), Some("2x1/1\n1F".parse()));
/// assert_eq!(reader.finish(), Ok(()));
/// ```
#[derive(Debug, Default)]
pub struct PositionReader {
    line: usize,
    place: Place,
    notation: Notation,
}

#[derive(Debug, Default)]
enum Place {
    #[default]
    Start,
    Rows(Level, Vec<Seen>),
    After(Size),
    Skipping,
}

impl PositionReader {
    /// Takes the next line, and returns the position or the error that it completes.
    pub fn read_line(&mut self, text: &str) -> Option<Result<Position, PositionError>> {
        self.line += 1;
        let content: String = cells(text).collect();
        if content.is_empty() {
            let is_in_grid = matches!(&self.place, Place::Rows(_, seen) if !seen.is_empty());
            return if is_in_grid && !text.contains('#') { self.cut_short().map(Err) } else { None };
        }
        let Some((notation, level)) = Notation::of_header(&content) else {
            return self.read_row(&content).transpose();
        };
        self.notation = notation;
        let unfinished = self.cut_short();
        let begun = self.begin(level);
        unfinished.or(begun.err()).map(Err)
    }

    /// Ends the stream, which must have held something and must not stop inside a position.
    pub fn finish(mut self) -> Result<(), PositionError> {
        match self.place {
            Place::Start => Err(PositionError::Empty),
            Place::Rows(..) | Place::After(_) | Place::Skipping => self.cut_short().map_or(Ok(()), Err),
        }
    }

    pub(super) fn is_in_position(&self) -> bool {
        matches!(self.place, Place::Rows(..))
    }

    fn begin(&mut self, header: Option<Level>) -> Result<(), PositionError> {
        let fits = |side| (1..=Size::MAX_SIDE).contains(&side);
        let level = header.filter(|level| fits(level.size().width) && fits(level.size().height));
        self.place = Place::Rows(level.ok_or(PositionError::Size { line: self.line })?, Vec::new());
        Ok(())
    }

    fn read_row(&mut self, row: &str) -> Result<Option<Position>, PositionError> {
        let Self { line, notation, .. } = *self;
        let (level, mut seen) = match std::mem::replace(&mut self.place, Place::Skipping) {
            Place::Rows(level, seen) => (level, seen),
            Place::Skipping => return Ok(None),
            Place::After(size) if notation.is_row(row) => {
                return Err(PositionError::ExtraRow { line, expected: size.height.into() });
            }
            // JSMinesweeper ignores whatever follows the last row, so other programs sign there.
            Place::After(_) if notation == Notation::JsMinesweeper => return Ok(None),
            Place::Start | Place::After(_) => return Err(PositionError::Header { line }),
        };
        let size = level.size();
        let before = seen.len();
        let unknown = |found| match notation {
            Notation::Ours => PositionError::UnknownCell { line, found },
            Notation::JsMinesweeper => PositionError::UnknownMineFileCell { line, found },
        };
        for symbol in row.chars() {
            seen.push(notation.cell(symbol).ok_or_else(|| unknown(symbol))?);
        }
        let (found, expected) = (seen.len() - before, size.width.into());
        if found != expected {
            return Err(PositionError::Ragged { line, found, expected });
        }
        if seen.len() < size.cells() {
            self.place = Place::Rows(level, seen);
            return Ok(None);
        }
        self.place = Place::After(size);
        Ok(Some(Position::new(size, level.mines(), |pos| seen[size.index(pos)])))
    }

    /// Drops the position being read, if there is one, and says what it lacked.
    fn cut_short(&mut self) -> Option<PositionError> {
        let Place::Rows(level, seen) = std::mem::replace(&mut self.place, Place::Skipping) else {
            return None;
        };
        let (found, expected) = (seen.len() / usize::from(level.size().width), level.size().height.into());
        Some(PositionError::MissingRows { line: self.line, found, expected })
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut reader = PositionReader::default();
        let mut position = None;
        for (line, text) in numbered_lines(text) {
            position = reader.read_line(text).transpose()?.or(position);
            if position.is_some() && reader.is_in_position() {
                return Err(PositionError::SecondPosition { line });
            }
        }
        reader.finish()?;
        position.ok_or(PositionError::Empty)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.size();
        writeln!(f, "{width}x{height}/{}", self.mines())?;
        (0..height).try_for_each(|y| {
            let row: String = (0..width).map(|x| symbol(self.cell(Pos::new(x, y)))).collect();
            writeln!(f, "{row}")
        })
    }
}

fn symbol(cell: Seen) -> char {
    match cell {
        Seen::Covered => '.',
        Seen::Flagged => 'F',
        Seen::Open(number) => char::from_digit(number.into(), 10).unwrap_or('?'),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_written_as_it_is_read() {
        let text = "3x2/2\n1F.\n08.\n";
        let position: Position = text.parse().unwrap();
        assert_eq!(position.cell(Pos::new(1, 0)), Seen::Flagged);
        assert_eq!(position.cell(Pos::new(1, 1)), Seen::Open(8));
        assert_eq!(position.to_string(), text);
    }

    #[test]
    fn whole_text_holds_exactly_one_position() {
        assert_eq!("# none".parse::<Position>(), Err(PositionError::Empty));
        assert_eq!(
            "2x1/1\n..\n\n2x1/1\n..".parse::<Position>(),
            Err(PositionError::SecondPosition { line: 4 })
        );
    }
}

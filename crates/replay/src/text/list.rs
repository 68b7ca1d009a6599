//! A board or a position as a list of rows of numbers, as Metasweeper copies it and ms_toollib takes it.

use crate::lines::{Line, lines};
use crate::{Content, ReadError, ReadErrorKind, UncountedPosition};
use minesweeper_core::{BoardError, Layout, Position, Seen, Size};

const MINUS_SIGN: char = '\u{2212}';
const QUOTES: [char; 2] = ['"', '\''];
/// No more of a bad cell than this is quoted.
const LONGEST_QUOTE: usize = 12;

/// `None` is a mine of a board.
type ListCell = Option<Seen>;

/// The one list in the text, whatever words stand before and after it.
pub(super) fn find(text: &str) -> Option<Result<Content, ReadError>> {
    let start = start_of_list(text)?;
    // Blank lines stand for what is before the list, so that its lines keep their numbers.
    let list = text[..start].replace(|c| !matches!(c, '\r' | '\n'), "") + &text[start..];
    Some(content(&list))
}

/// Where two brackets begin the text, or are followed by a number.
fn start_of_list(text: &str) -> Option<usize> {
    text.match_indices('[').map(|(at, _)| at).find(|&at| {
        let Some(row) = text[at + 1..].trim_start().strip_prefix('[') else { return false };
        let first_cell = row.trim_start().trim_start_matches(QUOTES);
        at == 0 || first_cell.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | MINUS_SIGN))
    })
}

fn content(list: &str) -> Result<Content, ReadError> {
    let (size, cells) = rows(list)?;
    let has_covered = cells.iter().any(|cell| matches!(cell, Some(Seen::Covered | Seen::Flagged)));
    match (cells.contains(&None), has_covered) {
        (true, false) => {
            let mines = size.positions().filter(|&pos| cells[size.index(pos)].is_none());
            Ok(Content::Board(Layout::new(size, mines).map_err(BoardError::Layout)?))
        }
        (false, true) => {
            let seen = Position::new(size, 0, |pos| cells[size.index(pos)].unwrap_or(Seen::Covered));
            Ok(Content::Uncounted(UncountedPosition(seen)))
        }
        (true, true) => {
            Err(ReadError::corrupt("the list has both a board's mines (-1) and a position's covered cells"))
        }
        (false, false) => Err(ReadError::corrupt("the list has neither a mine (-1) nor a covered cell (10)")),
    }
}

fn rows(list: &str) -> Result<(Size, Vec<ListCell>), ReadError> {
    let most = usize::from(Size::MAX_SIDE);
    let mut cells = Vec::new();
    let mut width = None;
    let mut height = 0;
    let mut row_start = 0;
    let mut depth = 0;
    for token in lines(list).flat_map(tokens) {
        let line = token.number;
        let found = cells.len() - row_start;
        match (depth, token.text) {
            (0 | 1, "[") => depth += 1,
            (1, "]") if has_a_second_list(list) => {
                return Err(token.fault("a second list follows; only one can be read"));
            }
            (1, "]") => return Ok((Size::new(width.unwrap_or(0) as u16, height as u16), cells)),
            (2, "]") => {
                let expected = *width.get_or_insert(found);
                if found != expected {
                    return Err(BoardError::Ragged { line, found, expected }.into());
                }
                depth = 1;
                height += 1;
                row_start = cells.len();
            }
            (2, _) if found == most || height == most => return Err(BoardError::TooLarge { line }.into()),
            (2, _) => cells.push(cell(token)?),
            _ => return Err(token.fault("expected a row in brackets")),
        }
    }
    Err(ReadError::new(ReadErrorKind::Truncated, "the list is cut short"))
}

fn has_a_second_list(text: &str) -> bool {
    start_of_list(text).and_then(|first| start_of_list(&text[first + 1..])).is_some()
}

/// Brackets, and the words between brackets, commas and spaces.
fn tokens(line: Line<'_>) -> impl Iterator<Item = Line<'_>> {
    let words = line.text.split(|c: char| c == ',' || c.is_whitespace());
    let pieces = words.flat_map(|word| word.split_inclusive(['[', ']'])).flat_map(|piece| {
        let word = piece.trim_end_matches(['[', ']']);
        [word, &piece[word.len()..]]
    });
    pieces.filter(|text| !text.is_empty()).map(move |text| Line { text, ..line })
}

fn cell(token: Line) -> Result<ListCell, ReadError> {
    // Python and spreadsheets may quote a whole number, or give it a point.
    let number = token.text.trim_matches(QUOTES);
    let whole = number.strip_suffix(".0").or(number.strip_suffix('.')).unwrap_or(number);
    match whole.replace(MINUS_SIGN, "-").parse::<i8>() {
        Ok(-1) => Ok(None),
        Ok(number @ 0..=8) => Ok(Some(Seen::Open(number as u8))),
        // A question mark, and the mines that show after a loss, are covered cells to the solver.
        Ok(10 | 12 | 15 | 16) => Ok(Some(Seen::Covered)),
        Ok(11 | 14) => Ok(Some(Seen::Flagged)),
        _ => {
            let found = String::from_iter(token.text.chars().take(LONGEST_QUOTE));
            Err(token.fault(format_args!(
                "{found:?} is not a cell; use -1 for a mine, 0 to 8 for a number, 10 for covered and 11 for a flag"
            )))
        }
    }
}

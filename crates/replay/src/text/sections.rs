//! Metasweeper's `.board` text: a header, and then the board under `[real]`, the position under `[view]`, or both.

use crate::error::check_mines;
use crate::lines::{Line, lines};
use crate::{Content, ReadError};
use minesweeper_core::{Layout, Position, Seen, Size};
use std::ops::RangeInclusive;

const MARK: &str = "# MINESWEEPER-BOARD v";

/// What a text holds, which is at least one of these.
#[derive(Default)]
pub(super) struct Sections {
    real: Option<Layout>,
    pub(super) view: Option<Position>,
}

pub(super) fn is_first_line(line: &str) -> bool {
    line.contains(MARK)
}

/// `None` unless the text has the first line of one, which words may precede.
pub(super) fn find(text: &str) -> Option<Result<Sections, ReadError>> {
    let mut body = lines(text).skip_while(|line| !is_first_line(line.text));
    let (_, version) = body.next()?.text.split_once(MARK)?;
    let version = version.split(|c: char| !c.is_ascii_digit() && c != '.').next()?;
    Some(if version.starts_with("0.") { read(body) } else { Err(ReadError::newer(".board", version)) })
}

impl Sections {
    /// The board if there is one, since it can be played as well as analysed.
    pub(super) fn content(self) -> Result<Content, ReadError> {
        let content = self.real.map(Content::Board).or(self.view.map(Content::Position));
        content.ok_or_else(|| ReadError::truncated("header"))
    }
}

fn read<'a>(body: impl Iterator<Item = Line<'a>>) -> Result<Sections, ReadError> {
    let mut body = body.filter(|line| !is_comment(*line)).peekable();
    let is_heading = |line: &Line| line.is("[real]") || line.is("[view]");
    let header = Vec::from_iter(std::iter::from_fn(|| body.next_if(|line| !is_heading(line))));
    let number = |key, range: RangeInclusive<u32>| {
        let value = header.iter().find_map(|line| line.value_of(key));
        value.ok_or_else(|| ReadError::corrupt(format_args!("it has no {key} line")))?.number_in(key, range)
    };
    let side = |key| number(key, 1..=Size::MAX_SIDE.into()).map(|cells| cells as u16);
    let size = Size::new(side("columns")?, side("rows")?);
    let mines = number("mines", 0..=size.cells() as u32 - 1)?;

    let mut sections = Sections::default();
    while let Some(line) = body.next() {
        if line.is("[real]") && sections.real.is_none() {
            let cells = rows(&mut body, size, real_cell)?;
            let layout = Layout::new(size, size.positions().filter(|&pos| cells[size.index(pos)]))?;
            check_mines(mines, &layout)?;
            sections.real = Some(layout);
        } else if line.is("[view]") && sections.view.is_none() {
            let cells = rows(&mut body, size, view_cell)?;
            sections.view = Some(Position::new(size, mines, |pos| cells[size.index(pos)]));
        } else if is_heading(&line) || is_first_line(line.text) {
            return Err(line.fault("a second board begins; only one can be read"));
        } else if symbols(line).all(|symbol| real_cell(symbol).is_some() || view_cell(symbol).is_some()) {
            return Err(line.fault(format_args!("there are more than {} rows", size.height)));
        }
    }
    Ok(sections)
}

/// A row may begin with `#` too, which is a wrong flag.
fn is_comment(line: Line) -> bool {
    line.text.starts_with('#')
        && !is_first_line(line.text)
        && !symbols(line).all(|symbol| view_cell(symbol).is_some())
}

fn rows<'a, T>(
    body: &mut impl Iterator<Item = Line<'a>>,
    size: Size,
    cell: fn(char) -> Option<T>,
) -> Result<Vec<T>, ReadError> {
    let mut cells = Vec::new();
    for _ in 0..size.height {
        let row = body
            .next()
            .filter(|row| !row.text.starts_with('['))
            .ok_or_else(|| ReadError::truncated("rows"))?;
        let before = cells.len();
        for symbol in symbols(row) {
            cells.push(
                cell(symbol)
                    .ok_or_else(|| row.fault(format_args!("{symbol:?} is not a cell of this section")))?,
            );
        }
        let found = cells.len() - before;
        if found != usize::from(size.width) {
            return Err(
                row.fault(format_args!("this row has {found} cells, but there are {} columns", size.width))
            );
        }
    }
    Ok(cells)
}

/// An emoji digit is the digit and two marks, which are dropped.
fn symbols(row: Line<'_>) -> impl Iterator<Item = char> {
    row.cells().filter(|c| !matches!(c, '\u{fe0f}' | '\u{20e3}')).map(|c| c.to_ascii_uppercase())
}

/// Whether the cell is a mine.
fn real_cell(symbol: char) -> Option<bool> {
    match symbol {
        '0'..='8' => Some(false),
        '*' | '💣' => Some(true),
        _ => None,
    }
}

fn view_cell(symbol: char) -> Option<Seen> {
    match symbol {
        '0'..='8' => Some(Seen::Open(symbol as u8 - b'0')),
        'U' | '⬜' | '?' | '❓' | 'X' | '💥' | '@' | '💣' => Some(Seen::Covered),
        'F' | '🚩' | '#' | '❌' => Some(Seen::Flagged),
        _ => None,
    }
}

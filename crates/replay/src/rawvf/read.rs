//! Reading RAWVF: a header, a board, and then events.

use super::{begins_board, events, header, is_row};
use crate::error::check_mines;
use crate::lines::{Line, lines};
use crate::tape::Tape;
use crate::{ReadError, Replay, modes};
use minesweeper_core::{Layout, Pos, Size};

/// Real headers have under a hundred lines. Each key is looked for in all of them.
const MOST_HEADER_LINES: usize = 1000;

/// Whether this is RAWVF, whole or damaged. A file that was typed may not name its version.
pub(crate) fn is_rawvf(text: &str) -> bool {
    let start: Vec<Line> = lines(text).take(MOST_HEADER_LINES).collect();
    let has = |key: &&str| start.iter().any(|line| line.value_of(key).is_some());
    let keys = ["Width", "Height", "Mines"].into_iter().filter(has).count();
    has(&"RawVF_Version") || (keys >= 2 && start.iter().any(|&line| begins_board(line)))
}

/// `text` is what `bytes` decode to.
pub(crate) fn read(text: &str, bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut body = lines(text).peekable();
    let mut fields = Vec::new();
    while !body.peek().is_some_and(|&line| begins_board(line)) {
        let line = body.next().ok_or_else(|| ReadError::truncated("header"))?;
        if line.is_heading("Events") || fields.len() == MOST_HEADER_LINES {
            return Err(line.fault("no board has begun by here"));
        }
        fields.push(line);
    }
    let header = header::read(fields)?;

    body.next_if(|line| line.is_heading("Board"));
    let layout = board(&mut body, header.size)?;
    if let Some(extra) = body.next_if(|&line| is_row(line)) {
        return Err(
            extra.fault(format_args!("the board has more rows than its Height of {}", header.size.height))
        );
    }
    header.mines.map_or(Ok(()), |stated| check_mines(stated, &layout))?;

    let mut tape = Tape::new(layout, header.cell_pixels)?;
    tape.left_chord = header.left_chord;
    events::read(body, header.question_marks, &mut tape)?;
    let replay = tape.play(header.question_marks, header.ending, name(header.player, bytes))?;
    Ok(modes::played_in(header.mode, Replay { started: header.started, ..replay }))
}

/// Converters copy a name's bytes as they are, so one that could not be decoded is taken from the file again.
fn name<'a>(decoded: &'a str, file: &'a [u8]) -> &'a [u8] {
    let is_garbled = decoded.contains(char::REPLACEMENT_CHARACTER);
    let stored = file.split(|byte| b"\r\n".contains(byte)).filter(|_| is_garbled).find_map(|line| {
        let (key, value) = line.split_at(line.iter().position(|&byte| byte == b':')?);
        key.trim_ascii().eq_ignore_ascii_case(b"Player").then(|| value[1..].trim_ascii())
    });
    stored.unwrap_or(decoded.as_bytes())
}

fn board<'a>(lines: &mut impl Iterator<Item = Line<'a>>, size: Size) -> Result<Layout, ReadError> {
    let Size { width, height } = size;
    let mut mines = Vec::new();
    for y in 0..height {
        let row = lines.next().ok_or_else(|| ReadError::truncated("board"))?;
        let found = row.cells().count();
        if row.is_heading("Events") {
            return Err(row.fault(format_args!("the board has {y} rows, but its Height is {height}")));
        } else if let Some(symbol) = row.cells().find(|cell| !matches!(cell, '*' | '0')) {
            return Err(row.fault(format!("{symbol:?} is not a cell; use '0' for safe and '*' for a mine")));
        } else if found != width.into() {
            return Err(row.fault(format_args!("this row has {found} cells, but the Width is {width}")));
        }
        mines.extend((0..).zip(row.cells()).filter(|&(_, cell)| cell == '*').map(|(x, _)| Pos::new(x, y)));
    }
    Ok(Layout::new(size, mines)?)
}

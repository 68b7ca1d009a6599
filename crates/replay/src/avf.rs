//! avf: the replays of Minesweeper Arbiter.

use crate::cursor::{self, Cursor};
use crate::mouse::Mouse;
use crate::tape::{Pixel, StatedEnd, Tape};
use crate::{ReadError, Replay, dates};
use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::{Layout, Pos, Size};

const CELL_PIXELS: u8 = 16;
const BANNER: &[u8] = b"Minesweeper Arbiter";
/// The version byte of FreeSweeper, which signs its files differently.
const FREESWEEPER: u8 = 0;
const QUESTION_MARKS_ON: u8 = 17;
/// Well beyond the opaque stretch between the mines and the description.
const DESCRIPTION_WITHIN: usize = 256;

/// Whether this is an avf, whole or damaged.
pub(crate) fn is_avf(bytes: &[u8]) -> bool {
    let &[version, _, _, _, _, 3..=6, ..] = bytes else { return false };
    let end = &bytes[bytes.len().saturating_sub(DESCRIPTION_WITHIN)..];
    let mut file = Cursor::new(bytes, "mines");
    let is_signed = Cursor::new(end, "signature").until(BANNER).is_ok();
    let is_arbiter = (40..60).contains(&version);
    match board(&mut file) {
        Ok(_) => is_arbiter || description(file.rest).is_some(),
        Err(_) => is_arbiter && is_signed,
    }
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes, "mines");
    let mut tape = Tape::new(board(&mut file)?, CELL_PIXELS)?;

    file.part = "description";
    let before = file.take(description(file.rest).ok_or_else(|| file.cut_short())?)?;
    let question_marks = matches!(before, [.., QUESTION_MARKS_ON, _]);
    let started = String::from_utf8_lossy(file.until(b"]")?).split('|').skip(1).find_map(dates::parse);

    file.part = "events";
    let first_event = file.rest.windows(3).position(|bytes| matches!(bytes, [_, 0 | 1, 1]));
    file.take(first_event.ok_or_else(|| file.cut_short())?)?;
    events(&mut file, &mut tape)?;

    file.part = "signature";
    let name = match signature(&mut file) {
        Ok(name) => name,
        Err(_) if bytes.starts_with(&[FREESWEEPER]) => &[],
        Err(error) => return Err(error),
    };
    Ok(Replay { started, ..tape.play(question_marks, StatedEnd::WonOrLost, name)? })
}

fn board(file: &mut Cursor) -> Result<Layout, ReadError> {
    let [.., level] = file.array::<6>()?;
    let (size, mines) = match level {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        _ => {
            let last = file.size()?;
            (Size::new(last.width + 1, last.height + 1), file.u16()?.into())
        }
    };
    // Each mine is its row and then its column, from 1.
    let mines = cursor::cells(file.take(2 * mines)?);
    Ok(Layout::new(size, mines.map(|pair| Pos::new(pair.y.wrapping_sub(1), pair.x.wrapping_sub(1))))?)
}

/// Where the bracketed description of the game begins.
fn description(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).take(DESCRIPTION_WITHIN).position(|bytes| matches!(bytes, [b'[', b'0'..=b'3', b'|']))
}

fn events(file: &mut Cursor, tape: &mut Tape) -> Result<(), ReadError> {
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = file.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        let mouse = match code {
            1 => Mouse::Move,
            3 => Mouse::Down(Left),
            11 => Mouse::ShiftLeftDown,
            5 | 21 => Mouse::Up(Left),
            9 => Mouse::Down(Right),
            17 | 145 => Mouse::Up(Right),
            33 => Mouse::Down(Middle),
            65 | 193 => Mouse::Up(Middle),
            _ => return Err(ReadError::unknown_event(code)),
        };
        let pixel = Pixel::new(i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        tape.push(u32::from(seconds) * 1000 + u32::from(hundredths) * 10, mouse, pixel)?;
    }
}

/// Gives the player's name, which is the line before the banner.
fn signature<'a>(file: &mut Cursor<'a>) -> Result<&'a [u8], ReadError> {
    file.until(b"cs=")?;
    let _checksum = file.array::<16>()?;
    let mut lines = file.rest.rsplit(|&byte| byte == b'\r');
    lines.find(|line| line.starts_with(BANNER)).and(lines.next()).ok_or_else(|| file.cut_short())
}

//! rmv: the replays of Viennasweeper, versions 1 and 2.

use crate::cursor::Cursor;
use crate::mouse::Mouse;
use crate::tape::{Pixel, StatedEnd, Tape};
use crate::{ReadError, ReadErrorKind, Replay, dates, modes};
use minesweeper_core::{Button, Layout};
use std::time::Duration;

pub(crate) const MAGIC: &[u8] = b"*rmv";

/// Version 1 counts from the window's corner, and its cells are always this size.
const WINDOW_CORNER: Pixel = Pixel { x: -12, y: -56 };
const V1_CELL_PIXELS: u8 = 16;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    One,
    Two,
}

struct Parts<'a> {
    version: Version,
    player: Cursor<'a>,
    board: Cursor<'a>,
    flags: Cursor<'a>,
    properties: Cursor<'a>,
    events: Cursor<'a>,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    // The file is as long as it says, so a section that stops short is damaged, not cut.
    let damaged = || ReadError::corrupt("a section is too short for what it holds");
    replay(sections(bytes)?)
        .map_err(|error| if error.kind() == ReadErrorKind::Truncated { damaged() } else { error })
}

fn sections(bytes: &[u8]) -> Result<Parts<'_>, ReadError> {
    let mut file = Cursor::new(bytes, "header");
    file.take(MAGIC.len())?;
    let version = match file.u16()? {
        0 => return Err(ReadError::corrupt("there is no rmv version 0")),
        1 => Version::One,
        2 => Version::Two,
        newer => return Err(ReadError::newer("rmv", newer)),
    };
    // The stored file size is wrong in real files, so it is passed over with the program's id.
    file.take(if version == Version::One { 4 } else { 6 })?;
    let result = if version == Version::One { file.u16()? } else { 0 };
    let [program, player, board, flags, properties] =
        [file.u16()?, file.u16()?, file.u16()?, file.u16()?, file.u16()?];
    let extensions = if version == Version::Two { file.u16()? } else { 0 };
    let events = file.u32()?;
    let checksum = file.u16()?;

    let mut section = |part, length: u32| {
        file.part = part;
        file.take(length as usize).map(|bytes| Cursor::new(bytes, part))
    };
    section("description", u32::from(result) + u32::from(program))?;
    let player = section("player's name", player.into())?;
    let board = section("mines", board.into())?;
    let flags = section("flags", flags.into())?;
    let properties = section("properties", properties.into())?;
    section("extensions", extensions.into())?;
    let events = section("events", events)?;
    section("checksum", checksum.into())?;
    Ok(Parts { version, player, board, flags, properties, events })
}

fn replay(mut file: Parts) -> Result<Replay, ReadError> {
    let mut name: &[u8] = &[];
    if !file.player.rest.is_empty() && file.player.u16()? > 0 {
        let length = file.player.u8()?;
        name = file.player.take(length.into())?;
    }
    let created = Duration::from_secs(file.board.u32()?.into());
    let layout = Layout::new(file.board.size()?, file.board.cells()?)?;
    let [question_marks, _no_flags, mode, _level] = file.properties.array()?;
    let cell_pixels = match file.version {
        Version::One => V1_CELL_PIXELS,
        Version::Two => file.properties.array().map(|[_, _, cell_pixels]| cell_pixels)?,
    };

    let mut tape = Tape::new(layout, cell_pixels)?;
    if !file.flags.rest.is_empty() {
        file.flags.cells()?.for_each(|cell| tape.flag(cell));
    }
    let ending = events(&mut file.events, file.version, &mut tape)?;
    let mut replay = tape.play(question_marks != 0, ending, name)?;
    replay.started = dates::since_1970(created);
    Ok(modes::played_in(mode.into(), replay))
}

fn events(file: &mut Cursor, version: Version, tape: &mut Tape) -> Result<StatedEnd, ReadError> {
    let mut time_ms = 0;
    let mut pixel = Pixel::default();
    let mut has_clicked = false;
    loop {
        let code = file.u8()?;
        match (code, Mouse::from_code(code)) {
            (1..=7, Some(mouse)) => {
                time_ms = file.u24()?;
                let _buttons = file.u8()?;
                pixel = Pixel::new(file.i16()?, file.i16()?);
                if version == Version::One {
                    pixel = pixel.moved(WINDOW_CORNER);
                }
                // Recording starts after the first click's press.
                if !has_clicked && mouse == Mouse::Up(Button::Left) {
                    tape.push(time_ms, Mouse::Down(Button::Left), pixel)?;
                }
                has_clicked |= matches!(mouse, Mouse::Down(Button::Left) | Mouse::Up(Button::Left));
                tape.push(time_ms, mouse, pixel)?;
            }
            (28, _) if version == Version::Two => {
                let [delay, nibbles] = file.array()?;
                time_ms = time_ms.saturating_add(delay.into());
                pixel =
                    pixel.moved(Pixel::new(nibbles.cast_signed() >> 4, (nibbles << 4).cast_signed() >> 4));
                tape.push(time_ms, Mouse::Move, pixel)?;
            }
            // A change of the system clock, and what a cell now shows.
            (0, _) if version == Version::One => _ = file.take(4)?,
            (9..=14 | 18..=27, _) => _ = file.take(2)?,
            (15, _) => return Ok(StatedEnd::Lost),
            (16, _) => return Ok(StatedEnd::Won),
            (17, _) => return Ok(StatedEnd::NotWon(Duration::from_millis(file.u24()?.into()))),
            _ => return Err(ReadError::unknown_event(code)),
        }
    }
}

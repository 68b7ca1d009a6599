//! Reading evf.

use super::{CONVERTED, END, LATEST, LEAST_CELL_PIXELS, PAUSE, WON};
use crate::cursor::Cursor;
use crate::error::check_mines;
use crate::modes::{mines_move, played_in};
use crate::mouse::Mouse;
use crate::tape::{Pixel, StatedEnd, Tape};
use crate::{ReadError, Replay, bitmap, dates};
use minesweeper_core::Size;
use std::time::{Duration, SystemTime};

const QUESTION_MARKS: u8 = 0x80;
/// Before version 4, ends the events of a file that has no checksum.
const UNSIGNED_END: u8 = 255;

/// The fields that every version starts with.
struct Header {
    version: u8,
    summary: u8,
    settings: u8,
    size: Size,
    mines: u16,
    cell_pixels: u8,
}

/// What stands between the header and the mines.
struct Preamble<'a> {
    time_ms: u32,
    started: Option<SystemTime>,
    player: &'a [u8],
}

/// The version, if the bytes start as an evf would.
pub(crate) fn version(bytes: &[u8]) -> Option<u8> {
    let Header { version, summary, size, mines, cell_pixels, .. } =
        header(&mut Cursor::new(bytes, "header")).ok()?;
    let is_sane =
        summary & 0x07 == 0 && usize::from(mines) < size.cells() && cell_pixels >= LEAST_CELL_PIXELS;
    (is_sane && version < 2 * LATEST).then_some(version)
}

pub(crate) fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes, "header");
    let header = header(&mut file)?;
    let mode = file.u16()?;
    let _bbbv = file.u16()?;
    let is_latest = header.version == LATEST;
    let preamble = if is_latest { preamble(&mut file, &header)? } else { old_preamble(&mut file, &header)? };

    file.part = "mines";
    let layout = bitmap::unpack(header.size, file.take(bitmap::length(header.size))?)?;
    check_mines(header.mines.into(), &layout)?;

    file.part = "events";
    let mut tape = Tape::new(layout, header.cell_pixels)?;
    if is_latest { events(&mut file, &mut tape) } else { old_events(&mut file, &mut tape) }?;

    let ending = match header.summary & WON {
        // Where mines move, a game that seems unfinished is a loss that the final layout does not show.
        0 if mines_move(mode) => StatedEnd::Lost,
        0 => StatedEnd::NotWon(Duration::from_millis(preamble.time_ms.into())),
        _ => StatedEnd::Won,
    };
    // Programs disagree on whether this bit means that question marks were on or off.
    let with_marks =
        (header.settings & QUESTION_MARKS != 0).then(|| tape.clone().play(true, ending, preamble.player));
    let replay =
        with_marks.and_then(Result::ok).map_or_else(|| tape.play(false, ending, preamble.player), Ok)?;
    Ok(played_in(mode, Replay { started: preamble.started, ..replay }))
}

fn header(file: &mut Cursor) -> Result<Header, ReadError> {
    let [version, summary] = file.array()?;
    let settings = if version >= 3 { file.u8()? } else { 0 };
    let [rows, columns] = file.array()?;
    let size = Size::new(columns.into(), rows.into());
    Ok(Header { version, summary, settings, size, mines: file.u16()?, cell_pixels: file.u8()? })
}

fn preamble<'a>(file: &mut Cursor<'a>, header: &Header) -> Result<Preamble<'a>, ReadError> {
    let time_ms = file.u32()?;
    let _country = file.u16()?;
    let [started, _ended] = [file.array()?, file.array()?];
    let _program = file.string()?;
    if header.summary & CONVERTED != 0 {
        let (_converter, _encoding) = (file.string()?, file.string()?);
    }
    let (player, _tournament, _namesake) = (file.string()?, file.string()?, file.string()?);
    let _device = file.counted()?;
    let started = dates::since_1970(Duration::from_micros(u64::from_be_bytes(started)));
    Ok(Preamble { time_ms, started, player })
}

fn old_preamble<'a>(file: &mut Cursor<'a>, header: &Header) -> Result<Preamble<'a>, ReadError> {
    let time_ms = file.u24()?;
    let _program = file.string()?;
    let (player, _tournament, _namesake) = (file.string()?, file.string()?, file.string()?);
    let (started, _ended, _country) = (file.string()?, file.string()?, file.string()?);
    if header.version >= 2 {
        let _device = file.string()?;
    }
    Ok(Preamble { time_ms, started: str::from_utf8(started).ok().and_then(dates::parse), player })
}

fn events(file: &mut Cursor, tape: &mut Tape) -> Result<(), ReadError> {
    for _ in 0..file.u16()? {
        let _metric_name = file.string()?;
    }
    let mut time_ms = 0_u32;
    let mut pixel = Pixel::default();
    loop {
        let code = file.u8()?;
        if code == END {
            file.part = "checksum";
            return file.counted().map(|_| ());
        }
        let delay = if code == PAUSE { file.u16()? } else { file.u8()?.into() };
        time_ms = time_ms.saturating_add(delay.into());
        match (code, Mouse::from_code(code)) {
            (_, Some(mouse)) => {
                pixel = pixel.moved(Pixel::new(file.i16()?, file.i16()?));
                tape.push(time_ms, mouse, pixel)?;
            }
            // The game's state, what a cell shows, and metrics: playing the events gives all we need.
            (PAUSE | 81..=83 | 99, _) => {}
            (100..=108 | 110 | 111 | 114..=116 | 118 | 120 | 121, _) => _ = file.take(2)?,
            (200, _) => _ = file.take(10)?,
            (201, _) => _ = (file.u16()?, file.string()?),
            _ => return Err(ReadError::unknown_event(code)),
        }
    }
}

fn old_events(file: &mut Cursor, tape: &mut Tape) -> Result<(), ReadError> {
    loop {
        match file.u8()? {
            UNSIGNED_END => return Ok(()),
            END => {
                file.part = "checksum";
                return file.take(32).map(|_| ());
            }
            code => {
                let mouse = Mouse::from_code(code).ok_or_else(|| ReadError::unknown_event(code))?;
                tape.push(file.u24()?, mouse, Pixel::new(file.u16()?, file.u16()?))?;
            }
        }
    }
}

//! Clone 0.97, 2006 and 2007: a header, the mines, and counted samples whose bits are shuffled.

use super::{CELL_PIXELS, MouseSample, record, shuffle::Shuffle};
use crate::cursor::Cursor;
use crate::mouse::Held;
use crate::tape::{Pixel, StatedEnd, Tape};
use crate::{ReadError, Replay, dates, modes};
use chrono::NaiveDate;
use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::{Layout, Pos};
use std::{ops::Range, time::SystemTime};

const MAGIC: &[u8] = b"\x11Minesweeper Clone";
/// Where the banner has the last digit of the program's year.
const YEAR_DIGIT: usize = 27;
const CHECKSUM_BYTES: usize = 32;
/// Since 2006, pixels are counted from this far outside the board.
const MARGIN: Pixel = Pixel { x: -32, y: -32 };

#[derive(Clone, Copy, PartialEq)]
enum Version {
    Of2005,
    Since2006,
}

struct Header {
    started: Option<SystemTime>,
    mode: u16,
    question_marks: bool,
    layout: Layout,
}

pub(super) fn read(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    if bytes.starts_with(MAGIC) {
        return Some(with_banner(bytes));
    }
    // An altered 0.97 has zeros for a banner, as many files do, so its header must make sense too.
    let [0, 0, _, _, _, _, _, rest @ ..] = bytes else { return None };
    let mut file = Cursor::new(rest, "header");
    let header = header(&mut file, Version::Of2005).ok()?;
    let is_plausible = header.started.is_some() && header.layout.level().mines() > 0;
    is_plausible.then(|| replay(header, &mut file, Version::Of2005))
}

fn with_banner(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes, "header");
    let year = *bytes.get(YEAR_DIGIT).ok_or_else(|| file.cut_short())?;
    let (version, banner_bytes) = match year {
        b'5' | b'8' => (Version::Of2005, 74),
        b'6' | b'7' => (Version::Since2006, 71),
        _ => return Err(ReadError::corrupt("it names no known version of Minesweeper Clone")),
    };
    file.take(banner_bytes)?;
    let mut header = header(&mut file, version)?;
    // This is another altered 0.97, whose boards are always known beforehand.
    if year == b'8' {
        header.mode = modes::KNOWN_BOARD;
    }
    replay(header, &mut file, version)
}

fn header(file: &mut Cursor, version: Version) -> Result<Header, ReadError> {
    let [month, day] = file.array()?.map(u32::from);
    let date = NaiveDate::from_ymd_opt(file.u16()?.into(), month, day);
    let [hour, minute, second] = file.array()?.map(u32::from);
    let started = date.and_then(|date| date.and_hms_opt(hour, minute, second)).and_then(dates::without_zone);
    let [_level, mode] = file.array()?;
    let mode = match mode {
        1 => modes::STANDARD,
        2 => modes::DENSITY,
        3 => modes::KNOWN_BOARD,
        4 => modes::CHEAT,
        _ => return Err(ReadError::corrupt(format_args!("{mode} is not the code of a mode"))),
    };
    // The time, and in 0.97 five counts: playing the events gives them all.
    file.take(if version == Version::Of2005 { 13 } else { 3 })?;
    let question_marks = file.u8()? != 0;

    file.part = "mines";
    let from_zero = |mine: Pos| Pos::new(mine.x.wrapping_sub(1), mine.y.wrapping_sub(1));
    let layout = Layout::new(file.size()?, file.cells()?.map(from_zero))?;
    Ok(Header { started, mode, question_marks, layout })
}

fn replay(header: Header, file: &mut Cursor, version: Version) -> Result<Replay, ReadError> {
    file.part = "player's name";
    let length = file.u8()?;
    let name = file.take(length.into())?;

    file.part = "events";
    let sample_bytes = if version == Version::Of2005 { 5 } else { 6 };
    let shuffle = Shuffle::new(file.u16()?, sample_bytes);
    let count = file.u24()? as usize;
    let stored = file.take(count * sample_bytes)?.chunks(sample_bytes);
    file.part = "checksum";
    file.take(CHECKSUM_BYTES)?;

    let mut tape = Tape::new(header.layout, CELL_PIXELS)?;
    record(stored.map(|bytes| sample(shuffle.undo(bytes), version)), &mut tape)?;
    let replay = tape.play(header.question_marks, StatedEnd::WonOrLost, name)?;
    Ok(modes::played_in(header.mode, Replay { started: header.started, ..replay }))
}

fn sample(bits: u64, version: Version) -> MouseSample {
    let field = |range: Range<u32>| (bits >> range.start) as u32 & ((1 << range.len()) - 1);
    let pixel = |x, y| Pixel::new(field(x).cast_signed(), field(y).cast_signed());
    let (time_ms, pixel) = match version {
        Version::Of2005 => (field(28..38) * 1000 + field(21..28) * 10, pixel(12..21, 3..12)),
        Version::Since2006 => (field(25..47), pixel(14..25, 3..14).moved(MARGIN)),
    };
    MouseSample { time_ms, pixel, held: Held::from_bits(bits, [Right, Middle, Left]) }
}

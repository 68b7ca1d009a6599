//! Writing evf version 4.

use super::{END, FAIR, LATEST, LEAST_CELL_PIXELS, NO_FLAGS, PAUSE, WON};
use crate::classic::{self, Classic, MouseEvent};
use crate::modes::mode_of;
use crate::{Replay, WriteError, bitmap, mbf};
use minesweeper_core::{Meter, Point, Provenance, Size};
use std::time::{Duration, UNIX_EPOCH};

const PROGRAM: &str = concat!("Minesweeper ", env!("CARGO_PKG_VERSION"));
const UNKNOWN_COUNTRY: &[u8] = b"XX";
/// The length of an empty device id, list of metrics or checksum.
const NONE: [u8; 2] = [0, 0];

pub(crate) fn write(replay: &Replay) -> Result<Vec<u8>, WriteError> {
    let record = &replay.record;
    let layout = &replay.record.layout;
    let [columns, rows] = mbf::sides(layout.size())?;
    let game = classic::translate(record)?;
    let cell_pixels = cell_pixels(replay.cell_pixels, columns.max(rows));

    let mut file = vec![LATEST, summary(&game, record.provenance), 0, rows, columns];
    // With sides of a byte, both counts fit two bytes.
    file.extend((layout.level().mines() as u16).to_be_bytes());
    file.push(cell_pixels);
    file.extend(mode_of(replay).to_be_bytes());
    file.extend((layout.measures().bbbv as u16).to_be_bytes());
    file.extend(u32::try_from(record.time.as_millis()).unwrap_or(u32::MAX).to_be_bytes());
    file.extend(UNKNOWN_COUNTRY);

    let started = replay.started.and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    let micros = |time: Duration| u64::try_from(time.as_micros()).unwrap_or(u64::MAX).to_be_bytes();
    file.extend(micros(started));
    file.extend(micros(started.saturating_add(record.time)));

    let (tournament, namesake) = ("", "");
    for text in [PROGRAM, &replay.player, tournament, namesake] {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    file.extend(NONE);
    file.extend(bitmap::pack(layout));
    file.extend(NONE);
    events(&mut file, &game.events, layout.size(), cell_pixels);
    file.push(END);
    file.extend(NONE);
    Ok(file)
}

/// The replay's own cell size, where evf allows it.
fn cell_pixels(wanted: u8, longest_side: u8) -> u8 {
    let fits = i16::from(wanted).checked_mul(longest_side.into()).is_some();
    if fits && wanted >= LEAST_CELL_PIXELS { wanted } else { Meter::CELL_PIXELS }
}

fn summary(game: &Classic, provenance: Provenance) -> u8 {
    let bit = |bit, is_set| if is_set { bit } else { 0 };
    bit(WON, game.won)
        | bit(FAIR, game.won && provenance == Provenance::Ranked)
        | bit(NO_FLAGS, !game.flagged)
}

fn events(file: &mut Vec<u8>, events: &[MouseEvent], size: Size, cell_pixels: u8) {
    let mut clock_ms = 0;
    let mut last = [0, 0];
    for event in events {
        let mut delay = event.time_ms.saturating_sub(clock_ms);
        clock_ms += delay;
        while delay > u8::MAX.into() {
            let pause = u16::try_from(delay).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            delay -= u32::from(pause);
        }
        let pixel = pixel(event.point, size, cell_pixels);
        file.extend([event.mouse.code(), delay as u8]);
        file.extend((pixel[0] - last[0]).to_be_bytes());
        file.extend((pixel[1] - last[1]).to_be_bytes());
        last = pixel;
    }
}

/// Every point off the board is stored as its far corner.
fn pixel(point: Point, size: Size, cell_pixels: u8) -> [i16; 2] {
    let pixel = match point.cell(size) {
        Some(_) => point.in_pixels(cell_pixels),
        None => [size.width, size.height].map(|cells| i32::from(cells) * i32::from(cell_pixels)),
    };
    pixel.map(|pixels| pixels as i16)
}

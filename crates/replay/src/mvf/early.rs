//! Clone 0.96 and earlier: the mines, plain samples, and a trailer that is found from the end.

use super::{CELL_PIXELS, MouseSample, record};
use crate::cursor::Cursor;
use crate::mouse::Held;
use crate::tape::{Pixel, StatedEnd, Tape};
use crate::{ReadError, Replay};
use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::Layout;

/// With no magic number, a file is known by its columns, rows and mine count. Only these occur.
const LEVELS: [[u8; 4]; 3] = [[8, 8, 0, 10], [16, 16, 0, 40], [30, 16, 0, 99]];
const SAMPLE_BYTES: usize = 8;
const TIME_BYTES: usize = 3;
const NAME_BYTES: usize = 100;
/// The checksum is decimal digits until version 0.76, and then bytes between two zeros.
const DIGITS: usize = 10;
const BINARY_CHECKSUM_BYTES: usize = 22;

pub(super) fn read(bytes: &[u8]) -> Option<Result<Replay, ReadError>> {
    let level = LEVELS.iter().find(|level| bytes.starts_with(*level))?;
    // A file that ends with its mines is an mbf.
    let has_samples = bytes.len() > level.len() + 2 * usize::from(level[3]) + SAMPLE_BYTES;
    has_samples.then(|| replay(bytes))
}

fn replay(bytes: &[u8]) -> Result<Replay, ReadError> {
    let mut file = Cursor::new(bytes, "mines");
    let mut tape = Tape::new(Layout::new(file.size()?, file.cells()?)?, CELL_PIXELS)?;
    let [question_marks, _] = file.array()?;

    file.part = "events";
    let (name_bytes, checksum_bytes) = trailer(file.rest).ok_or_else(|| file.cut_short())?;
    let stored = file.take(file.rest.len().saturating_sub(TIME_BYTES + name_bytes + checksum_bytes))?;
    let end_ms = u32::from(file.u16()?) * 1000 + u32::from(file.u8()?) * 10;
    let name = file.take(name_bytes)?;
    // Samples are full of zeros, so the end of a cut file can pass for a checksum, but not for a name.
    if name.contains(&0) {
        return Err(file.cut_short());
    }

    // The samples are not counted, and what follows them is known by its impossible time.
    let mut samples: Vec<MouseSample> = Vec::new();
    for sample in stored.as_chunks().0.iter().map(sample) {
        if !(samples.last().map_or(0, |last| last.time_ms)..=end_ms).contains(&sample.time_ms) {
            break;
        }
        samples.push(sample);
    }
    let release = samples.last().map(|&last| MouseSample { held: Held::default(), ..last });
    record(samples.into_iter().chain(release), &mut tape)?;
    tape.play(question_marks != 0, StatedEnd::WonOrLost, name)
}

/// The lengths of the name and the checksum.
fn trailer(bytes: &[u8]) -> Option<(usize, usize)> {
    if let Some([0, .., 0]) = bytes.last_chunk::<BINARY_CHECKSUM_BYTES>() {
        return Some((NAME_BYTES, BINARY_CHECKSUM_BYTES));
    }
    let (before, checksum) = bytes.split_last_chunk::<DIGITS>()?;
    let name_bytes = if before.ends_with(b"   ") { NAME_BYTES } else { 0 };
    checksum.iter().all(u8::is_ascii_digit).then_some((name_bytes, DIGITS))
}

fn sample(bytes: &[u8; SAMPLE_BYTES]) -> MouseSample {
    let [seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] = *bytes;
    MouseSample {
        time_ms: u32::from(seconds) * 1000 + u32::from(hundredths) * 10,
        pixel: Pixel::new(i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low])),
        held: Held::from_bits(buttons.into(), [Left, Middle, Right]),
    }
}

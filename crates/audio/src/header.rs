//! Writes a plain header for the sound in a WAV, AIFF or FLAC file.
//!
//! The decoder refuses a whole file for a malformed tag, or for a size that is slightly wrong. Many
//! programs write both, so it is given only the format and the sound.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::ops::Range;

/// The new header, and where in the file the sound that follows it is.
pub type Rewritten = (Vec<u8>, Range<u64>);

/// Bounds the time that a strange file can take.
const MAX_CHUNKS: usize = 1000;
/// The longest real description of a format has under 300 bytes.
const MAX_FORMAT_BYTES: u64 = 1024;

/// RF64 and BW64 become an ordinary WAV, which can hold as much as the game reads.
pub fn wav(file: &mut (impl Read + Seek), whole: Range<u64>) -> io::Result<Rewritten> {
    let (format, mut sound) = format_and_sound(file, &whole, [b"fmt ", b"data"], u32::from_le_bytes)?;
    if read_at(file, whole.start + 12)? == *b"ds64" {
        let stated = u64::from_le_bytes(read_at(file, whole.start + 28)?);
        sound = within(&whole, sound.start, stated);
    }
    let format = match format[..] {
        // The decoder takes A-law and µ-law only in the short form, not the "extensible" one.
        [0xfe, 0xff, ..] if matches!(format.get(24..26), Some([6 | 7, 0])) => {
            [&format[24..26], &format[2..16], &[0, 0]].concat()
        }
        _ => format,
    };
    Ok((chunks([b"RIFF", b"WAVE", b"fmt ", b"data"], &format, &sound, u32::to_le_bytes), sound))
}

pub fn aiff(file: &mut (impl Read + Seek), whole: Range<u64>) -> io::Result<Rewritten> {
    let (format, sound) = format_and_sound(file, &whole, [b"COMM", b"SSND"], u32::from_be_bytes)?;
    let form = read_at(file, whole.start + 8)?;
    Ok((chunks([b"FORM", &form, b"COMM", b"SSND"], &format, &sound, u32::to_be_bytes), sound))
}

pub fn flac(file: &mut (impl Read + Seek), whole: Range<u64>) -> io::Result<Rewritten> {
    const IS_LAST: u8 = 0x80;
    const SMALLEST_BLOCK: u16 = 16;
    let mut header: [u8; 42] = read_at(file, whole.start)?;
    let mut at = whole.start + 4;
    for _ in 0..MAX_CHUNKS {
        let [kind, high, middle, low] = read_at(file, at)?;
        at += 4 + u64::from(u32::from_be_bytes([0, high, middle, low]));
        if kind & IS_LAST == 0 {
            continue;
        }
        // The decoder wants the two block sizes equal exactly when the frames say that theirs is fixed.
        let [_, strategy] = read_at(file, at)?;
        let stated = u16::from_be_bytes([header[10], header[11]]);
        let largest = if stated > SMALLEST_BLOCK { stated } else { u16::MAX };
        let smallest = if strategy & 1 == 0 { largest } else { SMALLEST_BLOCK };
        header[4] |= IS_LAST;
        header[8..10].copy_from_slice(&smallest.to_be_bytes());
        header[10..12].copy_from_slice(&largest.to_be_bytes());
        return Ok((header.to_vec(), at..whole.end));
    }
    Err(ErrorKind::InvalidData.into())
}

/// The content of the first of the named chunks, and where that of the second is.
fn format_and_sound(
    file: &mut (impl Read + Seek),
    whole: &Range<u64>,
    [format_name, sound_name]: [&[u8; 4]; 2],
    number: fn([u8; 4]) -> u32,
) -> io::Result<(Vec<u8>, Range<u64>)> {
    let mut format = Vec::new();
    let mut sound = None;
    let mut at = whole.start + 12;
    for _ in 0..MAX_CHUNKS {
        let name = read_at(file, at)?;
        let size = u64::from(number(read_at(file, at + 4)?));
        if name == *format_name {
            file.by_ref().take(size.min(MAX_FORMAT_BYTES)).read_to_end(&mut format)?;
        } else if name == *sound_name {
            sound = Some(within(whole, at + 8, size));
        }
        if let Some(sound) = sound.take_if(|_| !format.is_empty()) {
            return Ok((format, sound));
        }
        at += 8 + size.next_multiple_of(2);
    }
    Err(ErrorKind::InvalidData.into())
}

/// A program that writes to a pipe, or is stopped, leaves the size at 0 or far too large.
fn within(whole: &Range<u64>, start: u64, size: u64) -> Range<u64> {
    start..if size == 0 { whole.end } else { start.saturating_add(size).min(whole.end) }
}

fn chunks(
    [file_name, form, format_name, sound_name]: [&[u8; 4]; 4],
    format: &[u8],
    sound: &Range<u64>,
    bytes: fn(u32) -> [u8; 4],
) -> Vec<u8> {
    let padding = vec![0; format.len() % 2];
    let format = [format_name, &bytes(format.len() as u32), format, &padding].concat();
    let before_sound = 12 + format.len() as u32;
    let size = sound.end.saturating_sub(sound.start).min((u32::MAX - before_sound).into()) as u32;
    [file_name, &bytes(before_sound + size), form, &format[..], sound_name, &bytes(size)].concat()
}

pub fn read_at<const N: usize>(file: &mut (impl Read + Seek), at: u64) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.seek(SeekFrom::Start(at))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

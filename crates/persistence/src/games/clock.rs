//! The time of a saved game in which nothing else has happened since it was written.
//!
//! A player who is thinking saves this every second, so it is written in place and never synced.
//! It is always 13 bytes, so a write covers the one before. A power cut can damage it, and the game then
//! resumes with the time of its last full save or tail.

use super::frame::{CLOCK, Refusal, frame, unframe};
use minesweeper_files::regular_file;
use std::io::{self, Write};
use std::{fs::File, path::Path, time::Duration};

pub(super) fn write(file: &Path, time: Duration) -> io::Result<()> {
    let milliseconds = u32::try_from(time.as_millis()).map_err(io::Error::other)?;
    let bytes = frame(CLOCK, &milliseconds.to_le_bytes(), &[]).ok_or(io::ErrorKind::FileTooLarge)?;
    regular_file(file)?;
    File::options().write(true).create(true).truncate(false).open(file)?.write_all(&bytes)
}

pub(super) fn decode(bytes: &[u8]) -> Result<Duration, Refusal> {
    let milliseconds = unframe(CLOCK, bytes)?.1.try_into().map_err(|_| Refusal::Damaged)?;
    Ok(Duration::from_millis(u32::from_le_bytes(milliseconds).into()))
}

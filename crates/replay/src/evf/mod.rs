//! evf: the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written.

mod read;
mod write;

pub(crate) use read::{read, version};
pub(crate) use write::write;

pub(crate) const LATEST: u8 = 4;
const LEAST_CELL_PIXELS: u8 = 5;

// Bits of the summary byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// Codes of records that are not mouse events.
const END: u8 = 0;
const PAUSE: u8 = 255;

//! evf: the replays of Metasweeper. Versions 0 to 4 are read, and version 4 is written.

mod read;
mod write;

pub(crate) use read::{read, version};
pub(crate) use write::write;

use crate::Replay;
use minesweeper_core::{Mode, Outcome, Provenance};

pub(crate) const LATEST: u8 = 4;

// Bits of the summary byte.
const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

// Codes of records that are not mouse events.
const END: u8 = 0;
const PAUSE: u8 = 255;

// Modes, which rmv numbers alike.
const STANDARD: u16 = 0;
const KNOWN_BOARD: u16 = 1;
const CHEAT: u16 = 2;
const FIRST_CLICK_OPENS: u16 = 4;
const NO_GUESS: u16 = 5;

/// Notes the mode that a file names.
pub(crate) fn played_in(mode: u16, mut replay: Replay) -> Replay {
    if matches!(mode, NO_GUESS..=7 | 9 | 14..=16) {
        replay.record.mode = Mode::NoGuess;
    }
    Replay { mines_moved: mines_move(mode), evf_mode: Some(mode), ..replay }
}

fn mines_move(mode: u16) -> bool {
    matches!(mode, 7..=10)
}

/// The mode to write. A game that does not count here must not pass for one that does elsewhere.
fn mode_of(replay: &Replay) -> u16 {
    // Where mines move, evf cannot tell a game that was left from a loss that it fails to show.
    if replay.evf_mode.is_some_and(mines_move) && replay.outcome() == Outcome::Abandoned {
        return KNOWN_BOARD;
    }
    replay.evf_mode.unwrap_or(match (replay.record.provenance, replay.record.mode) {
        (Provenance::Practice, _) => KNOWN_BOARD,
        (Provenance::Assisted, _) => CHEAT,
        (_, Mode::NoGuess) => NO_GUESS,
        (Provenance::Ranked, Mode::Classic) => FIRST_CLICK_OPENS,
        (Provenance::Watched, Mode::Classic) => STANDARD,
    })
}

//! The rules that a game was played under, by the numbers that evf and rmv give them.

use crate::Replay;
use minesweeper_core::{Mode, Outcome, Provenance};

pub(crate) const STANDARD: u16 = 0;
pub(crate) const KNOWN_BOARD: u16 = 1;
pub(crate) const CHEAT: u16 = 2;
pub(crate) const DENSITY: u16 = 3;
const FIRST_CLICK_OPENS: u16 = 4;
const NO_GUESS: u16 = 5;

/// Notes the mode that a file names.
pub(crate) fn played_in(mode: u16, mut replay: Replay) -> Replay {
    if matches!(mode, NO_GUESS..=7 | 9 | 14..=16) {
        replay.record.mode = Mode::NoGuess;
    }
    Replay { mines_moved: mines_move(mode), evf_mode: Some(mode), ..replay }
}

pub(crate) fn mines_move(mode: u16) -> bool {
    matches!(mode, 7..=10)
}

/// The mode to write. A game that does not count here must not pass for one that does elsewhere.
pub(crate) fn mode_of(replay: &Replay) -> u16 {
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

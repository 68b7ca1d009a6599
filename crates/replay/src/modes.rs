//! The rules that a game was played under, by the numbers that evf and rmv give them.

use crate::Replay;
use minesweeper_core::{Mode, Outcome, Provenance, Record};

pub(crate) const STANDARD: u16 = 0;
pub(crate) const KNOWN_BOARD: u16 = 1;
pub(crate) const CHEAT: u16 = 2;
pub(crate) const DENSITY: u16 = 3;
const FIRST_CLICK_OPENS: u16 = 4;
pub(crate) const NO_GUESS: u16 = 5;
const NO_LUCK: u16 = 7;
/// evf's number for rules that it has no number for.
pub(crate) const UNNAMED: u16 = u16::MAX;

/// Notes the mode that a file names.
pub(crate) fn played_in(code: u16, mut replay: Replay) -> Replay {
    replay.record.mode = match code {
        STANDARD | DENSITY => Mode::Tournament,
        NO_LUCK => Mode::NoLuck,
        NO_GUESS | 6 | 9 | 14..=16 => Mode::NoGuess,
        _ => Mode::Classic,
    };
    Replay { mines_moved: mines_move(code), evf_mode: Some(code), ..replay }
}

pub(crate) fn mines_move(code: u16) -> bool {
    matches!(code, NO_LUCK..=10)
}

/// The mode to write. A game that does not count here must not pass for one that does elsewhere.
pub(crate) fn mode_of(replay: &Replay) -> u16 {
    let code = replay.evf_mode.unwrap_or_else(|| own_mode(&replay.record));
    // Where mines move, evf cannot tell a game that was left from a loss that it fails to show.
    if mines_move(code) && replay.outcome() == Outcome::Abandoned { KNOWN_BOARD } else { code }
}

fn own_mode(record: &Record) -> u16 {
    match (record.provenance, record.mode) {
        (Provenance::Practice, _) => KNOWN_BOARD,
        (Provenance::Assisted, _) => CHEAT,
        (_, Mode::Tournament) => STANDARD,
        (_, Mode::NoLuck) => NO_LUCK,
        (_, Mode::NoGuess | Mode::Graded(_) | Mode::Daily) => NO_GUESS,
        (_, Mode::Classic) => FIRST_CLICK_OPENS,
    }
}

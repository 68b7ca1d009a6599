//! Our modes, and the modes that files give them.

use crate::fixtures::Fixture;
use crate::games::game;
use crate::{export::evf, replay};
use minesweeper_core::*;
use minesweeper_replay::{Content, Format, Replay, write};

/// Each mode's evf mode, and the mode that is read from that.
pub const MODES: [(Mode, u8, Mode); 6] = [
    (Mode::Classic, 4, Mode::Classic),
    (Mode::Tournament, 0, Mode::Tournament),
    (Mode::NoLuck, 7, Mode::NoLuck),
    (Mode::NoGuess, 5, Mode::NoGuess),
    (Mode::Graded(BoardGrade::Evil), 5, Mode::NoGuess),
    (Mode::Daily, 5, Mode::NoGuess),
];

pub fn ranked(seed: u64, mode: Mode) -> Record {
    Record { mode, provenance: Provenance::Ranked, ..game(seed) }
}

fn seed_of(outcome: Outcome) -> u64 {
    (0..100).find(|&seed| Replay::new(game(seed), "").outcome() == outcome).unwrap()
}

#[test]
fn every_mode_is_written_as_its_mode_and_read_back() {
    for (mode, code, read_as) in MODES {
        for outcome in [Outcome::Won, Outcome::Lost] {
            let record = ranked(seed_of(outcome), mode);
            let bytes = evf(&record).unwrap();
            assert_eq!(bytes[9], code, "the mode byte of {mode}");
            let text = write(&Content::Replay(Replay::new(record, "")), Format::Rawvf).unwrap();
            for read in [replay(&bytes), replay(&text)] {
                assert_eq!((read.record.mode, read.outcome()), (read_as, outcome));
                assert_eq!(read.mines_moved, mode == Mode::NoLuck);
            }
        }
    }
}

#[test]
fn a_format_without_modes_is_tournament() {
    assert_eq!(replay(&Fixture::win().avf()).record.mode, Mode::Tournament);
}

#[test]
fn a_no_luck_game_that_was_left_can_be_read_again() {
    let bytes = evf(&ranked(seed_of(Outcome::Abandoned), Mode::NoLuck)).unwrap();
    assert_eq!(replay(&bytes).outcome(), Outcome::Abandoned);
}

//! Our variants, and the modes that files give them.

use crate::fixtures::{Fixture, WIN};
use crate::games::game;
use crate::{export::evf, replay};
use minesweeper_core::*;
use minesweeper_replay::{Content, Format, Replay, write};

/// Each variant's evf mode, and the variant that is read from that.
pub const MODES: [(Variant, u8, Variant); 6] = [
    (Variant::Classic, 4, Variant::Classic),
    (Variant::Original, 0, Variant::Original),
    (Variant::NoLuck, 7, Variant::NoLuck),
    (Variant::NoGuess, 5, Variant::NoGuess),
    (Variant::Graded(BoardGrade::Evil), 5, Variant::NoGuess),
    (Variant::Daily, 5, Variant::NoGuess),
];

pub fn ranked(seed: u64, variant: Variant) -> Record {
    Record { variant, provenance: Provenance::Ranked, ..game(seed) }
}

fn evf_mode(file: &[u8]) -> u8 {
    file[9]
}

fn seed_of(outcome: Outcome) -> u64 {
    (0..100).find(|&seed| Replay::new(game(seed), "").outcome() == outcome).unwrap()
}

#[test]
fn every_variant_is_written_as_its_mode_and_read_back() {
    for (variant, mode, read_as) in MODES {
        for outcome in [Outcome::Won, Outcome::Lost] {
            let record = ranked(seed_of(outcome), variant);
            let bytes = evf(&record).unwrap();
            assert_eq!(evf_mode(&bytes), mode, "{variant}");
            let text = write(&Content::Replay(Replay::new(record, "")), Format::Rawvf).unwrap();
            for read in [replay(&bytes), replay(&text)] {
                assert_eq!((read.record.variant, read.outcome()), (read_as, outcome));
                assert_eq!(read.mines_moved, variant == Variant::NoLuck);
            }
        }
    }
}

#[test]
fn an_unranked_original_game_is_not_standard() {
    let record = Record { variant: Variant::Original, ..game(seed_of(Outcome::Won)) };
    assert_eq!(evf_mode(&evf(&record).unwrap()), 1);
}

#[test]
fn a_format_without_modes_is_original() {
    assert_eq!(replay(&Fixture::new(&WIN, true).avf()).record.variant, Variant::Original);
}

#[test]
fn a_no_luck_game_that_was_left_can_be_read_again() {
    let bytes = evf(&ranked(seed_of(Outcome::Abandoned), Variant::NoLuck)).unwrap();
    assert_eq!(replay(&bytes).outcome(), Outcome::Abandoned);
}

use crate::samples::{go_on, stop_after};
use minesweeper_core::{BoardGrade, Layout, Level, Mode, Pos};
use minesweeper_solver::{DealError, deal_within_bbbv, grade_board};
use std::ops::RangeInclusive;

const FIRST: Pos = Pos::new(3, 3);

fn deal(mode: Mode, level: &str, bbbv: RangeInclusive<u32>, seed: u64) -> Result<Layout, DealError> {
    deal_within_bbbv(mode, level.parse().unwrap(), FIRST, bbbv, seed, go_on)
}

/// The board, once it has been seen to be what was asked for.
fn checked(mode: Mode, level: &str, bbbv: RangeInclusive<u32>, seed: u64) -> Layout {
    let layout = deal(mode, level, bbbv.clone(), seed).unwrap();
    assert!(bbbv.contains(&layout.measures().bbbv), "{layout}");
    assert_eq!((layout.level(), layout.start()), (level.parse().unwrap(), Some(FIRST)));
    assert!(layout.number(FIRST) == Some(0) || mode == Mode::Tournament, "{layout}");
    if mode.is_no_guess() {
        let grade = grade_board(&layout).unwrap();
        assert_eq!(mode.grade().unwrap_or(grade), grade);
    }
    layout
}

#[test]
fn every_mode_keeps_its_rules_within_the_range() {
    for &mode in Mode::ALL {
        assert_eq!(checked(mode, "intermediate", 50..=55, 1), checked(mode, "intermediate", 50..=55, 1));
    }
    checked(Mode::NoGuess, "30x16/170", 225..=230, 1);
    assert!((0..20).any(|seed| checked(Mode::Tournament, "8x8/10", 10..=12, seed).number(FIRST) != Some(0)));
}

#[test]
fn a_range_that_chance_never_gives_is_reached_by_moving_mines() {
    checked(Mode::Classic, "expert", 50..=50, 1);
    checked(Mode::Tournament, "expert", 320..=400, 1);
    checked(Mode::NoGuess, "expert", 60..=70, 1);
}

#[test]
fn a_range_that_cannot_be_met_is_refused_with_its_cause() {
    for bbbv in [0..=0, 72..=99, RangeInclusive::new(9, 5)] {
        assert_eq!(
            deal(Mode::Classic, "beginner", bbbv, 1),
            Err(DealError::BbbvImpossible { safe_cells: 71 })
        );
    }
    // One mine has only eight numbers, and the zeros open most of them.
    let refusal = deal(Mode::Classic, "9x9/1", 30..=40, 1);
    assert!(matches!(refusal, Err(DealError::BbbvNotFound { nearest: 2..=6 })), "{refusal:?}");
    assert_eq!(deal(Mode::Graded(BoardGrade::Evil), "5x5/1", 1..=2, 1), Err(DealError::BbbvNotFair));
}

#[test]
fn each_stage_can_be_cancelled() {
    for (mode, stop_at) in [(Mode::Classic, 0.01), (Mode::NoGuess, 0.01), (Mode::NoGuess, 0.51)] {
        let dealt = deal_within_bbbv(mode, Level::BEGINNER, FIRST, 70..=71, 1, stop_after(stop_at));
        assert_eq!(dealt, Err(DealError::Cancelled));
    }
}

use crate::grade_oracle;
use crate::samples::{go_on, level};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use minesweeper_solver::{deal_graded, grade_board};

/// Deals each grade from several starts, and has `judge` grade the boards.
fn check_boards(text: &str, boards: u64, judge: fn(&Layout) -> Option<BoardGrade>) {
    let level = level(text);
    for &grade in BoardGrade::ALL {
        for seed in 0..boards {
            let first = level.size().pos(seed as usize * 37 % level.size().cells());
            let layout = deal_graded(level, first, grade, seed, go_on).unwrap();
            assert_eq!((layout.level(), layout.start(), layout.number(first)), (level, Some(first), Some(0)));
            assert_eq!(judge(&layout), Some(grade), "{layout}");
        }
    }
}

#[test]
fn small_boards_have_their_grade_by_brute_force() {
    for level in ["beginner", "intermediate", "9x9/25", "12x5/14"] {
        check_boards(level, 8, |layout| grade_oracle::grade(layout).ok());
    }
}

#[test]
fn dense_and_large_boards_have_their_grade() {
    for level in ["expert", "30x16/170", "100x100/2000"] {
        check_boards(level, 3, |layout| grade_board(layout).ok());
    }
}

/// Against boards that were dealt at random and happened to have the grade, by each cell's share of mines.
#[test]
fn no_cell_is_favoured_within_a_grade() {
    const BOARDS: usize = 2000;
    let level = Level::BEGINNER;
    let first = Pos::new(2, 7);
    for grade in [BoardGrade::Easy, BoardGrade::Medium, BoardGrade::Hard] {
        let dealt = (0..).map(|seed| deal_graded(level, first, grade, seed, go_on).unwrap());
        let random = (0..).map(|seed| Layout::deal(level, first, seed));
        let dealt: Vec<Layout> = dealt.take(BOARDS).collect();
        let found: Vec<Layout> =
            random.filter(|layout| grade_board(layout) == Ok(grade)).take(BOARDS).collect();
        for pos in level.size().positions() {
            let mines =
                |layouts: &[Layout]| layouts.iter().filter(|layout| layout.is_mine(pos)).count() as f64;
            let (ours, theirs) = (mines(&dealt), mines(&found));
            assert!(
                (ours - theirs).abs() <= 4.0 * (ours + theirs).sqrt(),
                "{grade} at {pos}: {ours}, {theirs}"
            );
        }
    }
}

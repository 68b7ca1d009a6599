use crate::grade_oracle;
use chrono::NaiveDate;
use minesweeper_core::BoardGrade::{Easy, Evil, Hard, Medium};
use minesweeper_core::{Layout, Level, Pos};
use minesweeper_solver::{daily_board, daily_grade, grade_board};
use std::collections::BTreeSet;

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

/// Players compare results on these boards. If this fails, mend the code, never the file.
#[test]
fn the_boards_of_these_dates_never_change() {
    let pinned = include_str!("daily.txt").replace('\r', "");
    let days: Vec<_> = pinned.split_terminator("\n\n").map(|day| day.split_once('\n').unwrap()).collect();
    assert_eq!(days.len(), 6);
    for (day, board) in days {
        assert_eq!(daily_board(date(day)), Ok(board.parse().unwrap()), "{day}");
    }
}

#[test]
fn the_grade_rises_from_monday_to_sunday() {
    let week = [Easy, Easy, Medium, Medium, Hard, Hard, Evil];
    for (day, grade) in date("2026-12-28").iter_days().zip(week) {
        assert_eq!(daily_grade(day), grade);
        assert_eq!(grade_oracle::grade(&daily_board(day).unwrap()), Ok(grade), "{day}");
    }
}

#[test]
fn every_date_has_a_board_of_its_own() {
    let days = date("2028-01-01").iter_days().take(100).chain([NaiveDate::MIN, NaiveDate::MAX]);
    let mut boards = BTreeSet::new();
    for day in days {
        let layout = daily_board(day).unwrap();
        assert_eq!(grade_board(&layout), Ok(daily_grade(day)));
        assert!(boards.insert(layout.to_string()), "{day}");
    }
}

#[test]
fn the_recipe_in_the_manual_gives_the_same_boards() {
    for (day, digits, grade) in
        [("2026-12-21", 20261221, Easy), ("2026-12-24", 20261224, Medium), ("2026-12-25", 20261225, Hard)]
    {
        let board = xoshiro(digits).map(deal).find(|layout| grade_oracle::grade(layout) == Ok(grade));
        assert_eq!(daily_board(date(day)).ok(), board, "{day}");
    }
}

fn deal(seed: u64) -> Layout {
    let size = Level::INTERMEDIATE.size();
    let start = Pos::new(8, 8);
    let mut free: Vec<Pos> = size.positions().filter(|pos| !pos.is_near(start)).collect();
    let mut take = |output| free.swap_remove(((u128::from(output) * free.len() as u128) >> 64) as usize);
    Layout::new(size, xoshiro(seed).take(40).map(&mut take)).unwrap().starting_at(start).unwrap()
}

/// The outputs of xoshiro256++, whose state is the first four outputs of SplitMix64.
fn xoshiro(seed: u64) -> impl Iterator<Item = u64> {
    let split_mix = |step: u64| {
        let mut value = seed.wrapping_add(step.wrapping_mul(0x9E37_79B9_7F4A_7C15));
        value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        value ^ value >> 31
    };
    let next =
        |&[a, b, c, d]: &[u64; 4]| Some([a ^ b ^ d, a ^ b ^ c, a ^ c ^ b << 17, (b ^ d).rotate_left(45)]);
    let states = std::iter::successors(Some([1, 2, 3, 4].map(split_mix)), next);
    states.map(|[a, _, _, d]| a.wrapping_add(d).rotate_left(23).wrapping_add(a))
}

//! The board of the day.
//!
//! A date's board must never change. So this file shares no constant with the dealer, which may be
//! tuned, and it never passes over a board for being costly to grade.

use crate::Ungraded;
use crate::trial::{Allowance, Stuck, Trial};
use chrono::{Datelike, NaiveDate, Weekday};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const LEVEL: Level = Level::INTERMEDIATE;
const START: Pos = Pos::new(8, 8);

/// The grade of a date's board, which rises from Monday to Sunday.
pub fn daily_grade(date: NaiveDate) -> BoardGrade {
    match date.weekday() {
        Weekday::Mon | Weekday::Tue => BoardGrade::Easy,
        Weekday::Wed | Weekday::Thu => BoardGrade::Medium,
        Weekday::Fri | Weekday::Sat => BoardGrade::Hard,
        Weekday::Sun => BoardGrade::Evil,
    }
}

/// The no-guess board of a date, with its start cell. It is the same on every platform and in every release.
///
/// xoshiro256++ is seeded with the date as the number YYYYMMDD. Each of its outputs in turn seeds
/// [`Layout::deal`] at Intermediate from 8,8, and the first board of the [day's grade](daily_grade) is taken.
///
/// # Errors
///
/// [`Ungraded::TooHard`] if a board on the way cannot be counted at all. No such date is known.
pub fn daily_board(date: NaiveDate) -> Result<Layout, Ungraded> {
    let wanted = daily_grade(date);
    let digits = i64::from(date.year()) * 10_000 + i64::from(date.month() * 100 + date.day());
    let mut seeds = Xoshiro256PlusPlus::seed_from_u64(digits.cast_unsigned());
    loop {
        let layout = Layout::deal(LEVEL, START, seeds.next_u64());
        match Trial::new(&layout, START, usize::MAX).play(Allowance::of(wanted)) {
            Ok(grade) if grade == wanted => return Ok(layout),
            Ok(_) | Err(Stuck::NotAllowed | Stuck::NeedsGuess) => {}
            Err(Stuck::TooHard) => return Err(Ungraded::TooHard),
        }
    }
}

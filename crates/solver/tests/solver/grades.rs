use crate::grade_oracle;
use crate::samples::{board, random};
use minesweeper_core::{BoardGrade, Layout, Level, Size};
use minesweeper_solver::{Ungraded, grade_board};
use rand::RngExt;

#[track_caller]
fn check(rows: &str, expected: Result<BoardGrade, Ungraded>) {
    let layout = board(rows);
    assert_eq!((grade_board(&layout), grade_oracle::grade(&layout)), (expected, expected));
}

#[test]
fn the_counter_is_an_easy_step() {
    check("S.*..", Ok(BoardGrade::Easy));
    check("S.***", Ok(BoardGrade::Easy));
    check("S.*.*", Err(Ungraded::NeedsGuess));
}

#[test]
fn a_1_2_1_is_medium() {
    check(
        "S....
         .....
         .*.*.",
        Ok(BoardGrade::Medium),
    );
}

#[test]
fn counting_mines_is_a_stall() {
    check(
        "S..
         *..",
        Ok(BoardGrade::Hard),
    );
}

#[test]
fn a_board_without_a_start_has_no_grade() {
    check("..*", Err(Ungraded::NoStart));
}

#[test]
fn grades_match_brute_force() {
    let mut random = random(14);
    let mut found = Vec::new();
    while found.len() < 20_000 {
        let size = Size::new(random.random_range(3..=8), random.random_range(2..=6));
        let start = size.pos(random.random_range(0..size.cells()));
        let density = random.random_range(0.05..0.35);
        // Most starts are zeros, as in a dealt board, but a board from a file may start on any number.
        let is_zero = random.random_bool(0.8);
        let free = size.positions().filter(|&pos| pos != start && !(is_zero && pos.is_near(start)));
        let layout = Layout::new(size, free.filter(|_| random.random_bool(density))).unwrap();
        let layout = layout.starting_at(start).unwrap();
        let grade = grade_board(&layout);
        assert_eq!(grade, grade_oracle::grade(&layout), "{layout}");
        found.push(grade);
    }
    for grade in BoardGrade::ALL.iter().copied().map(Ok).chain([Err(Ungraded::NeedsGuess)]) {
        assert!(found.iter().filter(|&&other| other == grade).count() >= 5, "too few are {grade:?}");
    }
}

/// The reference shares come from another solver's samples, so both sides are allowed their chance error.
#[test]
fn the_shares_of_the_grades_match_the_reference() {
    for (level, their_boards, percents) in [
        (Level::BEGINNER, 30_000.0, [73.0, 19.0, 8.0, 0.04]),
        (Level::INTERMEDIATE, 3000.0, [36.0, 50.0, 13.0, 0.3]),
        (Level::EXPERT, 1500.0, [0.8, 63.0, 33.0, 3.0]),
    ] {
        let grade = |seed| grade_board(&Layout::deal(level, level.size().middle(), seed)).ok();
        let grades: Vec<BoardGrade> = (0..).filter_map(grade).take(their_boards as usize).collect();
        for (grade, percent) in BoardGrade::ALL.iter().zip(percents) {
            let ours = 100.0 * grades.iter().filter(|&other| other == grade).count() as f64 / their_boards;
            let rounding = if percent < 1.0 { 0.0 } else { 0.5 };
            let error = f64::sqrt(2.0 * percent * (100.0 - percent) / their_boards);
            assert!((ours - percent).abs() < 3.0 * error + rounding, "{ours} % of {level} are {grade}");
        }
    }
}

#[test]
fn a_grade_is_read_by_its_name() {
    assert!(BoardGrade::ALL.iter().all(|&grade| grade.to_string().parse() == Ok(grade)));
    assert_eq!(" Evil".parse(), Ok(BoardGrade::Evil));
    assert!("guess".parse::<BoardGrade>().is_err());
}

use crate::program::{command, output, run};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use minesweeper_solver::{daily_board, deal_graded, deal_no_guess};
use std::io::Read;
use std::ops::ControlFlow;

#[test]
fn a_seed_deals_the_board_that_the_game_deals() {
    let level = Level::EXPERT;
    let first = Pos::new(29, 3);
    let args = "generate --level expert --start 29,3 --seed 8";
    assert_eq!(output(args, ""), format!("{}\n", Layout::deal(level, first, 8)));
    let fair = deal_no_guess(level, first, 8, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(output(&format!("{args} --no-guess"), ""), format!("{fair}\n"));
    for &grade in BoardGrade::ALL {
        let graded = deal_graded(level, first, grade, 8, |_| ControlFlow::Continue(())).unwrap();
        assert_eq!(output(&format!("{args} --grade {grade}"), ""), format!("{graded}\n"));
    }
}

#[test]
fn boards_are_dealt_within_a_range_of_3bv() {
    let boards = output("generate --level expert --bbbv 130-135 --grade hard --count 3", "");
    let boards =
        Vec::from_iter(boards.split_terminator("\n\n").map(|board| board.parse::<Layout>().unwrap()));
    assert_eq!(boards.len(), 3);
    for layout in boards {
        assert!((130..=135).contains(&layout.measures().bbbv), "{layout}");
        assert_eq!(minesweeper_solver::grade_board(&layout), Ok(BoardGrade::Hard));
    }
}

#[test]
fn a_date_deals_its_daily_board() {
    let board = daily_board("2028-02-09".parse().unwrap()).unwrap();
    for args in ["2028-02-09", "2028-2-9", "2028-02-09 --no-guess"] {
        assert_eq!(output(&format!("generate --daily {args}"), ""), format!("{board}\n"));
    }
}

#[test]
fn a_kind_of_board_that_cannot_be_had_is_never_replaced_by_another() {
    run("generate --level 4x4/1 --grade evil --seed 1", "").failed("cannot deal 4x4/1: no evil board");
    run("generate --level 30x30/600 --no-guess --seed 1", "").failed("too many mines");
    run("generate --level expert --bbbv 400-500", "").failed("at most the 381 safe cells");
}

#[test]
fn no_board_comes_twice_from_nearby_seeds_or_from_none() {
    let runs = ["--seed 1", "--seed 2", "", ""]
        .map(|seed| output(&format!("generate --level beginner --count 5 {seed}"), ""));
    let text = runs.concat();
    let boards: std::collections::BTreeSet<&str> = text.split_terminator("\n\n").collect();
    assert_eq!(boards.len(), 20);
    assert!(boards.iter().all(|board| board.parse::<Layout>().unwrap().start() == Some(Pos::new(4, 4))));
}

#[test]
fn bad_usage_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        ("--level 8x8/56", "from 1 to 55 mines"),
        ("--level hard", "WIDTHxHEIGHT/MINES"),
        ("--level beginner --start 9,0", "from 0,0 to 8,8"),
        ("--level beginner --start 3", "such as 3,3"),
        ("--level beginner --grade guess", "easy, medium, hard or evil"),
        ("--level beginner --bbbv 12-", "such as 100-130"),
        ("--level beginner --bbbv 12-9", "must not be above"),
        ("--daily 2027-01-01 --bbbv 50-60", "cannot be used with"),
        ("--grade easy", "--level"),
        ("--daily 2027-02-29", "no such day"),
        ("--daily 2027-13-01", "no such day"),
        ("--daily 25-12-26", "such as 2027-01-31"),
        ("--daily 12/25/2026", "such as 2027-01-31"),
        ("--daily 2027-01-01 --level expert", "cannot be used with"),
        ("--daily 2027-01-01 --seed 1", "cannot be used with"),
    ] {
        let outcome = run(&format!("generate {args}"), "");
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_reader_may_stop_early() {
    let mut child = command("generate --level expert --count 1000000").spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

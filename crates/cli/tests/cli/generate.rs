use crate::program::{output, run, start};
use minesweeper_core::{Layout, Level, Pos};
use minesweeper_solver::deal_no_guess;
use std::io::Read;
use std::ops::ControlFlow;

#[test]
fn a_seed_deals_the_board_that_the_game_deals() {
    let (level, first) = (Level::EXPERT, Pos::new(29, 3));
    let args = "generate --level expert --start 29,3 --seed 8";
    assert_eq!(output(args, ""), format!("{}\n", Layout::deal(level, first, 8)));
    let fair = deal_no_guess(level, first, 8, |_| ControlFlow::Continue(())).unwrap();
    assert_eq!(output(&format!("{args} --no-guess"), ""), format!("{fair}\n"));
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
    ] {
        let outcome = run(&format!("generate {args}"), "");
        assert_eq!((outcome.status, outcome.out.as_str()), (2, ""));
        assert!(outcome.err.contains(cause), "{}", outcome.err);
    }
}

#[test]
fn a_level_too_dense_to_be_fair_never_gets_an_ordinary_board() {
    let outcome = run("generate --level 30x16/400 --no-guess --seed 1", "");
    assert_eq!((outcome.status, outcome.out.as_str(), outcome.err.lines().count()), (1, "", 1));
    assert!(outcome.err.contains("too many mines"));
}

#[test]
fn a_reader_may_stop_early() {
    let mut child = start("generate --level expert --count 1000000");
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

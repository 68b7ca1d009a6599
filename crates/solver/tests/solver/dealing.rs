use crate::oracle::can_be_cleared;
use crate::samples::{fair_board, go_on, level, stop_after};
use minesweeper_core::{BoardGrade, Layout, Level, Pos};
use minesweeper_solver::{DealError, deal_graded, deal_no_guess};
use std::ops::ControlFlow;

fn check_boards(text: &str, boards: u64) {
    for seed in 0..boards {
        let layout = fair_board(level(text), seed);
        assert!(can_be_cleared(&layout), "{layout}");
    }
}

#[test]
fn the_checker_tells_fair_boards_from_others() {
    assert!(!can_be_cleared(&"S...\n...*".parse().unwrap()));
    assert!(can_be_cleared(&"S...\n....\n...*".parse().unwrap()));
    let fair =
        (0..200).filter(|&seed| can_be_cleared(&Layout::deal(Level::INTERMEDIATE, Pos::new(8, 8), seed)));
    assert!((120..170).contains(&fair.count()));
}

#[test]
fn boards_at_the_standard_levels_need_no_guess() {
    check_boards("beginner", 2000);
    check_boards("intermediate", 400);
    check_boards("expert", 150);
}

#[test]
fn dense_boards_need_no_guess() {
    check_boards("30x16/170", 40);
    check_boards("9x9/35", 100);
    check_boards("9x9/60", 20);
}

#[test]
fn boards_too_dense_to_spread_evenly_are_still_dealt() {
    for seed in 0..3 {
        let layout = deal_no_guess(level("30x16/265"), Pos::new(15, 8), seed, go_on).unwrap();
        assert!(can_be_cleared(&layout), "{layout}");
    }
}

#[test]
fn large_boards_need_no_guess() {
    check_boards("100x100/2000", 2);
    check_boards("255x255/13000", 1);
}

#[test]
fn tiny_boards_need_no_guess() {
    for (mines, first) in
        (1..=7).flat_map(|mines| [(0, 0), (1, 0), (1, 1)].map(|(x, y)| (mines, Pos::new(x, y))))
    {
        match deal_no_guess(level(&format!("4x4/{mines}")), first, 0, go_on) {
            Ok(layout) => assert!(can_be_cleared(&layout) && layout.mines().count() == mines, "{layout}"),
            Err(error) => panic!("{error}: {mines} mines from {first}"),
        }
    }
}

#[test]
fn fair_boards_are_as_much_work_and_as_scattered_as_random_ones_even_when_repaired() {
    let first = Pos::new(15, 8);
    let bbbv = |layout: &Layout| layout.measures().bbbv as usize;
    let touching_mines = |layout: &Layout| {
        let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        beside.filter(|&pos| layout.is_mine(pos)).count()
    };
    for (level, boards, tolerances) in
        [(Level::EXPERT, 1500, [0.02, 0.06]), (level("30x16/170"), 150, [0.06; 2])]
    {
        let fair = Vec::from_iter((0..boards).map(|seed| deal_no_guess(level, first, seed, go_on).unwrap()));
        let random = Vec::from_iter((0..boards).map(|seed| Layout::deal(level, first, seed)));
        for (measure, tolerance) in [bbbv, touching_mines].into_iter().zip(tolerances) {
            let [fair, random] =
                [&fair, &random].map(|boards| boards.iter().map(measure).sum::<usize>() as f64);
            assert!((fair / random - 1.0).abs() < tolerance, "{level}: {fair} against {random}");
        }
    }
}

#[test]
fn a_seed_repeats() {
    for level in [Level::EXPERT, level("30x16/170")] {
        assert_eq!(fair_board(level, 5), fair_board(level, 5));
        assert_ne!(fair_board(level, 5), fair_board(level, 485));
        let hard = |seed| deal_graded(level, Pos::new(3, 3), BoardGrade::Hard, seed, go_on).unwrap();
        assert_eq!(hard(5), hard(5));
        assert_ne!(hard(5), hard(6));
    }
}

#[test]
fn dealing_can_be_cancelled() {
    let corner = Pos::new(0, 0);
    for level in [Level::BEGINNER, level("255x255/13000")] {
        assert_eq!(
            deal_graded(level, corner, BoardGrade::Evil, 0, stop_after(0.0)),
            Err(DealError::Cancelled)
        );
    }
    assert_eq!(deal_no_guess(level("255x255/13000"), corner, 0, stop_after(0.0)), Err(DealError::Cancelled));
}

/// The error of a deal whose progress must rise steadily from 0 to 1.
fn refusal(
    deal: impl FnOnce(&mut dyn FnMut(f32) -> ControlFlow<()>) -> Result<Layout, DealError>,
) -> DealError {
    let mut shares = Vec::new();
    let dealt = deal(&mut |share| {
        shares.push(share);
        go_on(share)
    });
    assert!(shares.len() > 20 && shares.is_sorted());
    assert_eq!((shares.first(), shares.last()), (Some(&0.0), Some(&1.0)));
    dealt.unwrap_err()
}

#[test]
fn a_hopeless_level_or_grade_is_refused_after_steady_progress() {
    let dense = refusal(|progress| deal_no_guess(level("30x30/600"), Pos::new(9, 9), 0, progress));
    let sparse =
        refusal(|progress| deal_graded(level("4x4/1"), Pos::new(0, 0), BoardGrade::Evil, 0, progress));
    assert_eq!([dense, sparse], [DealError::TooDense, DealError::NotFound(BoardGrade::Evil)]);
}

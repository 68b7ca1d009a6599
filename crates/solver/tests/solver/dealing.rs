use crate::oracle::can_be_cleared;
use crate::samples::{fair_board, go_on, level};
use minesweeper_core::{Layout, Level, Pos};
use minesweeper_solver::{DealError, deal_no_guess};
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
        match deal_no_guess(level(&format!("4x4/{mines}")), first, 0, |_| ControlFlow::Continue(())) {
            Ok(layout) => assert!(can_be_cleared(&layout) && layout.mines().count() == mines, "{layout}"),
            Err(error) => panic!("{error}: {mines} mines from {first}"),
        }
    }
}

#[test]
fn expert_boards_are_as_much_work_as_random_ones() {
    let total =
        |board: fn(u64) -> Layout| f64::from((0..1500).map(|seed| board(seed).measures().bbbv).sum::<u32>());
    const FIRST: Pos = Pos::new(15, 8);
    let fair =
        total(|seed| deal_no_guess(Level::EXPERT, FIRST, seed, |_| ControlFlow::Continue(())).unwrap());
    let random = total(|seed| Layout::deal(Level::EXPERT, FIRST, seed));
    assert!((fair / random - 1.0).abs() < 0.02, "{fair} against {random}");
}

#[test]
fn repaired_boards_are_as_scattered_as_random_ones() {
    let (level, first) = (level("30x16/170"), Pos::new(15, 8));
    let fair: Vec<_> = (0..150).map(|seed| deal_no_guess(level, first, seed, go_on).unwrap()).collect();
    let random: Vec<_> = (0..150).map(|seed| Layout::deal(level, first, seed)).collect();
    let bbbv = |layout: &Layout| layout.measures().bbbv as usize;
    let touching_mines = |layout: &Layout| {
        let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        beside.filter(|&pos| layout.is_mine(pos)).count()
    };
    for measure in [bbbv, touching_mines] {
        let [fair, random] = [&fair, &random].map(|boards| boards.iter().map(measure).sum::<usize>() as f64);
        assert!((fair / random - 1.0).abs() < 0.06, "{fair} against {random}");
    }
}

#[test]
fn a_seed_repeats() {
    for level in [Level::EXPERT, level("30x16/170")] {
        assert_eq!(fair_board(level, 5), fair_board(level, 5));
        assert_ne!(fair_board(level, 5), fair_board(level, 485));
    }
}

#[test]
fn dealing_can_be_cancelled() {
    let stop_once_begun =
        |share| if share > 0.0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    assert_eq!(
        deal_no_guess(level("255x255/13000"), Pos::new(0, 0), 0, stop_once_begun),
        Err(DealError::Cancelled)
    );
}

#[test]
fn a_hopeless_level_is_refused_after_steady_progress() {
    let mut shares = Vec::new();
    let dealt = deal_no_guess(level("30x30/600"), Pos::new(9, 9), 0, |share| {
        shares.push(share);
        ControlFlow::Continue(())
    });
    assert_eq!(dealt, Err(DealError::TooDense));
    assert!(shares.len() > 20 && shares.is_sorted());
    assert_eq!((shares.first(), shares.last()), (Some(&0.0), Some(&1.0)));
}

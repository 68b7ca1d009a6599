//! Mines dealt to fit a position.

use crate::oracle;
use crate::samples::{level, position, small_position, view};
use minesweeper_core::{Game, Layout, Pos};
use minesweeper_solver::{FitError, Impossible, deal_to_fit};

#[test]
fn every_layout_that_fits_is_equally_likely() {
    let mut checked = 0;
    for position in (0..250).map(small_position) {
        let layouts = oracle::layouts(&position);
        if layouts.len() <= 60 {
            let deal = |seed| deal_to_fit(&position, seed).unwrap().mines().collect();
            oracle::check_uniform(&layouts, &Vec::from_iter((0..40 * layouts.len() as u64).map(deal)));
            checked += usize::from(layouts.len() > 5);
        }
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn the_largest_board_gets_mines() {
    let layout = Layout::deal(level("1000x1000/200000"), Pos::new(3, 3), 1);
    let position = view(&layout, |pos| pos.x % 37 == 3 && pos.y % 41 == 3 || pos.x < 40 && pos.y == 3);
    assert!(Game::in_position(deal_to_fit(&position, 1).unwrap(), &position).is_some());
}

#[test]
fn a_position_that_gets_no_mines_says_why() {
    let refusal = |text| deal_to_fit(&position(text), 0).unwrap_err();
    assert_eq!(refusal("3x1/1\n2.."), Impossible::Clue(Pos::new(0, 0)).into());
    assert_eq!(refusal("3x1/2\n0.."), Impossible::MineCount.into());

    let layout = Layout::deal(level("120x120/4500"), Pos::new(3, 3), 1);
    let lattice = view(&layout, |pos| pos.x % 2 == 1 && pos.y % 2 == 1);
    assert_eq!(deal_to_fit(&lattice, 0), Err(FitError::TooHard));
}

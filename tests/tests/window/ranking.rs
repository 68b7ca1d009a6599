//! A rank is neither earned unfairly nor lost unawares.

use crate::{BOARD, MINE, OPENING, RANKED, at};
use minesweeper_tests::{Desktop, Mouse, cells_to_open};
use std::{thread::sleep, time::Duration};

#[test]
fn time_for_which_the_program_was_stopped_counts() {
    const THINKING: Duration = Duration::from_secs(3);
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(0, 0));
    game.while_stopped(|| sleep(THINKING));
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
    assert!(desktop.home.scores()[0].time >= THINKING);
}

#[test]
fn the_cost_of_help_is_stated_before_it_is_paid() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let cost = "A hint, an undo or seeing the probabilities makes this game unranked.";
    game.begin(at(0, 0));
    game.expect(RANKED);
    game.expect(cost);
    game.click("Hint");
    game.expect("Unranked: you took a hint");
    game.expect_gone(cost);
}

#[test]
fn probabilities_that_cannot_show_yet_say_so_and_cost_nothing() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let on_and_off = || {
        game.press("F8");
        game.expect("Probabilities are on");
        game.press("F8");
        game.expect_gone("Probabilities are on");
    };
    on_and_off();
    let layout = game.begin(at(0, 0));
    game.press("F3");
    on_and_off();
    game.press("F3");
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
}

#[test]
fn the_clock_of_a_given_or_retried_board_waits_for_the_first_move() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    for _ in 0..2 {
        game.expect_board(OPENING);
        game.open(MINE);
        game.expect("Time: 0.000");
        game.press("ctrl+r");
    }
}

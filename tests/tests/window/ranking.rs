//! A rank is neither earned unfairly nor lost unawares.

use crate::{BOARD, MINE, OPENING, RANKED, at};
use minesweeper_core::{Layout, Provenance};
use minesweeper_tests::{Desktop, Game, Mouse, cells_to_open, wait_for};
use std::{thread::sleep, time::Duration};

const GO_ON: &str = "Go on, unranked";
const PAUSE_QUESTION: &str = "Stop the clock?";
const USED_UP: &str = "Your free pauses are used up. Pausing again or exiting makes this game unranked.";

fn begin_tournament(desktop: &Desktop) -> (Game, Layout) {
    let game = desktop.launch(&["--mode", "original", "--level", "intermediate"]);
    let layout = game.begin(at(0, 0));
    (game, layout)
}

/// Waits for the clock to turn a second while `name` is showing.
#[track_caller]
fn expect_running_behind(desktop: &Desktop, game: &Game, name: &str) {
    game.expect(name);
    let before = desktop.home.saved_game(|_| true).time;
    let saved = desktop.home.saved_game(|saved| saved.time > before + Duration::from_secs(1));
    assert_eq!(saved.provenance, Provenance::Ranked);
}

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
fn probabilities_that_cannot_show_yet_say_so_and_cost_nothing() {
    let game = Desktop::start().launch(&[]);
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
    let game = Desktop::start().launch_on(BOARD);
    for _ in 0..2 {
        game.expect_board(OPENING);
        game.open(MINE);
        game.expect("Time: 0.000");
        game.press("ctrl+r");
    }
}

#[test]
fn in_tournament_no_dialog_or_minimising_stops_the_clock_and_pausing_asks_first() {
    let desktop = Desktop::start();
    let (game, layout) = begin_tournament(&desktop);
    for (key, name) in [("F1", "How to play"), ("F3", PAUSE_QUESTION)] {
        game.press(key);
        expect_running_behind(&desktop, &game, name);
        game.press("Escape");
    }
    game.xdotool("windowminimize WINDOW");
    expect_running_behind(&desktop, &game, RANKED);
    game.xdotool("windowactivate WINDOW");
    game.expect("In this mode, pausing or exiting makes the game unranked.");

    game.press("F3");
    game.click(GO_ON);
    game.expect("Paused");
    game.expect("Unranked: the clock was stopped");
    game.click("Resume");
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("You win!");
    let file = desktop.home.path("game.evf");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&file);
    let evf = wait_for("the replay", || std::fs::read(&file).ok());
    let fair_bit = 0x20;
    let standard_mode = 0;
    assert!(evf[1] & fair_bit == 0 && evf[9] != standard_mode);
    game.quit();
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn a_tournament_game_that_was_killed_comes_back_unranked() {
    let desktop = Desktop::start();
    begin_tournament(&desktop).0.kill();
    let game = desktop.launch(&[]);
    game.expect("Paused");
    game.expect("Unranked: the clock was stopped");
}

#[test]
fn five_pauses_of_any_kind_are_free_and_a_sixth_asks_while_the_clock_runs() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(0, 0));
    game.quit();
    let game = desktop.launch(&[]);
    game.expect("Free pauses left: 4");
    game.press("F3 F3 F3 F3 F3 F3 F3 F1");
    game.expect("How to play");
    game.press("Escape");
    game.expect(USED_UP);

    game.press("F3");
    expect_running_behind(&desktop, &game, PAUSE_QUESTION);
    game.press("Escape");
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
    game.quit();
    assert_eq!(desktop.home.scores()[0].pauses, 5);
}

#[test]
fn copying_the_position_asks_and_costs_the_rank() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.begin(at(0, 0));
    game.choose(&["Game", "Boards and replays", "Copy position"]);
    game.expect("Copy the position?");
    assert_eq!(desktop.screen.clipboard(), "");
    game.click(GO_ON);
    game.expect("Unranked: you copied the position");
    wait_for("the position", || desktop.screen.clipboard().starts_with("9x9/10").then_some(()));
}

#[test]
fn help_asks_first_in_tournament_and_on_the_daily_board() {
    for flags in [&["--mode", "original", "--level", "expert"][..], &["--daily"]] {
        let desktop = Desktop::start();
        let game = desktop.launch(flags);
        let refuse = |key, question| {
            game.press(key);
            game.expect(question);
            game.press("Escape");
            game.expect_gone(question);
        };
        game.read("Row 9, column 9: covered");
        // Left on, the probabilities would spoil the game at its first click.
        refuse("F8", "Take help?");
        game.begin(at(8, 8));
        refuse("F7", "Take help?");
        refuse("F8", "Take help?");
        refuse("ctrl+z", "Take the move back?");
        game.expect(RANKED);
        game.click("Hint");
        game.click(GO_ON);
        game.expect("Unranked: you took a hint");
        game.expect_gone(RANKED);
    }
}

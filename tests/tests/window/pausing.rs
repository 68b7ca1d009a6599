use crate::{at, covered};
use minesweeper_core::{Level, Provenance};
use minesweeper_tests::{Desktop, Game, Mouse, cells_to_open, wait_for};
use std::{thread::sleep, time::Duration};

/// Long enough for a running clock to show another second.
const A_TICK: Duration = Duration::from_millis(1200);

#[test]
fn pause_hides_the_board_and_stops_the_clock() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "1"]);
    let first = game.cell_bounds(&[at(0, 0)])[0];
    let untouched = game.picture(first);
    game.begin(at(0, 0));
    let board = game.page().board();

    game.press("F3");
    game.expect("Paused");
    game.expect_board("");
    wait_for("the cell to look covered", || (game.picture(first) == untouched).then_some(()));
    game.click_at(Mouse::Right, first.centre());
    let time = expect_stopped_clock(&game);

    game.click("Resume");
    game.expect_board(&board);
    game.until("the clock to run", |page| page.after("Time: ") != Some(&time));
}

#[test]
fn minimising_stops_the_clock_until_the_window_is_back() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "1"]);
    game.begin(at(0, 0));
    game.xdotool("windowminimize WINDOW");
    game.expect("Paused");
    let time = expect_stopped_clock(&game);

    game.xdotool("windowactivate WINDOW");
    game.expect_gone("Paused");
    game.until("the clock to run", |page| page.after("Time: ") != Some(&time));
}

#[test]
fn a_killed_game_comes_back_paused_and_still_counts() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let layout = game.begin(at(0, 0));
    game.mark(layout.mines().next().unwrap());
    game.expect("Mines left: 9");
    let (board, seconds) = (game.page().board(), game.read("Time: ").parse::<u64>().unwrap());
    desktop.home.saved_game(|saved| saved.time.as_secs() > seconds);
    game.kill();
    let saved = desktop.home.saved_game(|saved| saved.provenance == Provenance::Ranked);

    let game = desktop.launch(&[]);
    game.expect("Paused");
    game.expect(&format!("Time: {}", saved.time.as_secs()));
    game.press("Return");
    game.expect_board(&board);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
    game.quit();
    assert!(desktop.home.scores()[0].time >= saved.time);
}

#[test]
fn exit_keeps_the_game_and_a_level_flag_replaces_it() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "1"]);
    game.open(at(0, 0));
    game.quit();

    let game = desktop.launch(&[]);
    game.expect("Paused");
    game.expect("Unranked");
    game.close();

    let game = desktop.launch(&["--level", "beginner"]);
    game.expect_board(&covered(Level::BEGINNER));
}

#[test]
fn leaving_a_long_game_asks_first() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "1"]);
    game.open(at(0, 0));
    game.quit();
    let mut long_game = desktop.home.saved_game(|_| true);
    long_game.time = Duration::from_secs(1234);
    desktop.home.store().save_game(&long_game);

    let game = desktop.launch(&[]);
    game.press("F2");
    game.expect("Leave your game?");
    game.press("Escape");
    game.expect_gone("Leave your game?");
    game.expect("Time: 1234");
    game.choose(&["New game", "Leave"]);
    game.expect_board(&covered(Level::BEGINNER));
}

#[track_caller]
fn expect_stopped_clock(game: &Game) -> String {
    let time = game.read("Time: ");
    sleep(A_TICK);
    assert_eq!(game.read("Time: "), time);
    time
}

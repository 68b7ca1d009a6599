//! No launch ends a game.

use crate::{BOARD, OPENING, RANKED, at, covered};
use minesweeper_core::Level;
use minesweeper_tests::{Desktop, Game};

const OFFER: &str = "An unfinished game is waiting: ";

/// Exits in the middle of a game, and gives its board.
fn leave(game: Game) -> String {
    game.begin(at(3, 3));
    let board = game.page().board();
    game.quit();
    board
}

fn expect_resumed(game: &Game, board: &str) {
    game.click("Resume");
    game.expect_board(board);
}

#[test]
fn a_game_waits_behind_any_other_launch_and_the_next_plain_one_resumes_it() {
    let desktop = Desktop::start();
    let board = leave(desktop.launch(&["--level", "intermediate"]));
    let file = desktop.home.write("board.txt", BOARD);
    for flags in
        [&[&*file][..], &["--seed", "7"], &["--level", "expert"], &["--mode", "no-luck"], &["--daily"]]
    {
        let game = desktop.launch(flags);
        assert!(game.read(OFFER).starts_with("Intermediate, at 0:"), "{flags:?}");
        game.quit();
    }
    // Even a later game that is left unfinished does not come before it.
    leave(desktop.launch(&["--level", "expert"]));

    let game = desktop.launch(&[]);
    expect_resumed(&game, &board);
    game.expect(RANKED);
    game.quit();
    assert_eq!(desktop.home.store().history(), []);
}

#[test]
fn the_panel_leads_back_to_a_waiting_game() {
    let desktop = Desktop::start();
    let board = leave(desktop.launch(&["--level", "intermediate"]));
    let game = desktop.launch_on(BOARD);
    game.expect_board(OPENING);
    game.click("Go back to it");
    expect_resumed(&game, &board);
    game.expect(RANKED);
    game.press("F2");
    game.expect_board(OPENING);
    assert_eq!(game.page().after(OFFER), None);
}

#[test]
fn flags_that_match_a_game_resume_it_at_once() {
    let desktop = Desktop::start();
    let flags = ["--level", "intermediate", "--mode", "classic", "--seed", "7"];
    let board = leave(desktop.launch(&flags));
    leave(desktop.launch(&["--level", "expert"]));
    for flags in [&flags[..], &flags[..2]] {
        let game = desktop.launch(flags);
        expect_resumed(&game, &board);
        game.quit();
    }
    let game = desktop.launch(&["--level", "intermediate", "--seed", "8"]);
    game.expect_board(&covered(Level::INTERMEDIATE));
}

#[test]
fn a_begun_daily_board_waits_and_is_found_again_by_its_flag() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--daily"]);
    game.read("Start on the green cell");
    game.press("space");
    desktop.home.saved_game(|_| true);
    let board = game.page().board();
    game.quit();
    leave(desktop.launch(&["--level", "expert"]));

    let game = desktop.launch(&["--daily"]);
    expect_resumed(&game, &board);
    game.expect(RANKED);
    game.quit();
    assert_eq!(desktop.home.store().history(), []);
}

use crate::{BOARD, MINE, at};
use minesweeper_tests::{Desktop, Mouse};

#[test]
fn a_loss_shows_the_mines_and_on_request_the_safe_cells() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.click_cells(Mouse::Right, &[at(1, 3), at(0, 4)]);
    game.open(MINE);
    game.expect("Game over");
    game.expect_board(
        "00000
         00111
         112#.
         .F...
         X...*",
    );
    game.expect_face("lost");

    game.press("Escape");
    game.expect("Game over");
    game.expect_board(
        "00000
         00111
         112#-
         -F---
         X---*",
    );
    game.expect("Row 4, column 3: 2, not opened");
    game.quit();
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn a_key_already_on_its_way_does_not_start_the_next_game() {
    let game = Desktop::start().launch_on(BOARD);
    game.press("Down Down Right Right Right");
    game.in_one_instant("key --delay 0 space Right space Return");
    game.expect("Game over");
    game.press("F4");
    game.expect("Leaderboard");
    game.expect_cell(MINE, '#');
}

#[test]
fn f2_the_face_and_the_result_each_start_again() {
    let game = Desktop::start().launch_on(BOARD);
    let by_enter = || game.press_until("Return", "the next game", |page| !page.has("Game over"));
    let ways: [&dyn Fn(); 4] =
        [&|| game.press("F2"), &|| game.click("New game"), &|| game.click("Next game"), &by_enter];
    for start_again in ways {
        game.open(MINE);
        game.expect("Game over");
        start_again();
        game.expect_gone("Game over");
        game.expect_face("idle");
        game.expect_cell(at(0, 4), '.');
    }
}

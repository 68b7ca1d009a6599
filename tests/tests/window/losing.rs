use crate::{BOARD, MINE, OPENING, at};
use minesweeper_tests::{Desktop, Mouse};

#[test]
fn a_loss_shows_the_mines_and_closing_its_overlay_the_safe_cells() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.click_cells(Mouse::Right, &[at(1, 3), at(0, 4)]);
    game.open(MINE);
    game.expect_result("Game over");
    game.expect_board(
        "00000
         00111
         112#.
         .F...
         X...*",
    );
    game.expect_face("lost");

    game.click("Close");
    game.expect_gone("Game over");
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
fn a_click_already_on_its_way_does_not_close_the_overlay() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    let click = Mouse::Left.click(game.cell_bounds(&[MINE])[0].centre());
    game.in_one_instant(&click.repeat(2));
    game.expect_result("Game over");
    game.xdotool(&click);
    game.expect_gone("Game over");
}

#[test]
fn f2_the_face_and_the_overlay_each_start_again() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    let ways: [&dyn Fn(); 3] = [&|| game.press("F2"), &|| game.click("New game"), &|| game.press("Return")];
    for start_again in ways {
        game.open(MINE);
        game.expect_result("Game over");
        start_again();
        game.expect_board(OPENING);
        game.expect_gone("Game over");
        game.expect_face("idle");
    }
}

#[test]
fn the_overlay_keeps_clear_of_the_fatal_cell() {
    let desktop = Desktop::start();
    let empty = ".........\n".repeat(3);
    let game = desktop.launch_on(&format!("*...*...*\n{empty}*...*...*\n{empty}*...*...*"));
    for fatal in [at(4, 0), at(4, 8)] {
        game.open(fatal);
        let (top, bottom) = (game.bounds("Game over").y, game.bounds("Play again").last().y);
        let cell = game.cell_bounds(&[fatal])[0];
        assert!(cell.last().y < top || bottom < cell.y, "{cell:?} is under {top} to {bottom}");
        game.press("F2");
    }
}

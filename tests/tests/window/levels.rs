use crate::menus::expect_checked;
use crate::{RANKED, at, covered};
use minesweeper_core::Level;
use minesweeper_tests::{Desktop, Game, wait_for};

#[test]
fn the_window_fits_each_level_and_the_screen() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let beginner = game.window();
    let levels =
        [("Intermediate", Level::INTERMEDIATE), ("Expert", Level::EXPERT), ("Beginner", Level::BEGINNER)];
    for (name, level) in levels {
        let before = game.window();
        game.choose(&["Game", name]);
        wait_for("another size", || (game.window() != before).then_some(()));
        expect_whole_board(&game, level);
        wait_for("the window to be on the screen", || {
            desktop.screen.area().holds(game.on_screen()).then_some(())
        });
    }
    assert_eq!(game.window(), beginner);
}

#[test]
fn a_chosen_level_is_remembered_and_a_flag_is_not() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.press("ctrl+2");
    game.expect("Mines left: 40");
    game.quit();

    let game = desktop.launch(&["--level", "5x4/3", "--no-guess", "--seed", "1", "--lang", "zh-CN"]);
    game.expect("剩余雷数：3");
    game.press("F2");
    game.quit();

    let game = desktop.launch(&[]);
    expect_whole_board(&game, Level::INTERMEDIATE);
    game.expect(RANKED);
    expect_checked(&game, &["Game"], &["Intermediate"]);
}

#[test]
fn the_custom_dialog_refuses_what_cannot_be_played() {
    let game = Desktop::start().launch(&[]);
    game.choose(&["Game", "Custom…"]);
    game.expect_focus("Columns");
    game.press("3 Return");
    game.expect("Must be 4 to 1000");
    game.press("ctrl+a 8 Tab ctrl+a");
    game.paste("８");
    game.press("Tab");
    game.expect_focus("Mines");
    for mines in ["56", "64"] {
        game.press("ctrl+a");
        game.type_text(mines);
        game.press("Return");
        game.expect_text("Mines", mines);
        game.expect("Must be 1 to 55");
        game.click("Start");
        assert!(game.page().has("Custom board") && game.page().has("Mines left: 10"));
    }
    game.press("ctrl+a 5 5");
    game.expect("Share of cells that are mines: 85.9 %");
    game.press("Return");
    game.expect("Mines left: 55");
    game.expect_board(&"........ ".repeat(8));
    expect_checked(&game, &["Game"], &["Custom…"]);

    // Only the first cell and its neighbours are safe.
    game.open(at(3, 3));
    game.expect("You win!");
}

#[track_caller]
fn expect_whole_board(game: &Game, level: Level) {
    game.expect_board(&covered(level));
    let corners = [at(0, 0), at(level.size().width - 1, level.size().height - 1)];
    wait_for("the whole board", || {
        let window = game.window();
        let board = game.bounds("Board");
        (window.holds(board) && game.cell_bounds(&corners).iter().all(|&cell| board.holds(cell)))
            .then_some(())
    });
}

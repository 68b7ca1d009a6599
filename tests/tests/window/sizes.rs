//! The sizes of the window, the cells and the rest of the interface.

use crate::at;
use minesweeper_tests::{Desktop, Game, Rect, wait_for};

#[test]
fn a_chosen_cell_size_holds_across_levels_and_launches_and_the_window_fits_it() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.choose(&["View", "Cell size", "24 pixels"]);
    expect_cells(&game, 24);
    game.press("ctrl+3");
    game.expect("Mines left: 99");
    expect_cells(&game, 24);
    game.quit();

    let game = desktop.launch(&[]);
    expect_cells(&game, 24);
    assert_eq!(game.bounds("Board").width, 30 * 24);
    assert!(game.window().width < 30 * 24 + 340, "{:?}", game.window());
}

#[test]
fn maximised_everything_grows_with_the_board_and_the_state_is_remembered() {
    let desktop = Desktop::with_screen("1920x1080");
    let game = desktop.launch(&[]);
    let widths = |game: &Game| {
        game.press("F1");
        let parts = ["Board", "Mines left: 10", "New game", "Time: 0", "Panel", "Done"]
            .map(|name| game.bounds(name).width);
        game.press("Escape");
        parts
    };
    let before = widths(&game);
    desktop.screen.toggle_maximised();
    wait_for("it all to grow", || {
        widths(&game).into_iter().zip(before).all(|(now, then)| now >= then * 3 / 2).then_some(())
    });
    let board = game.bounds("Board");
    let clock = game.bounds("Time: 0");
    assert!((board.last().x - clock.last().x).abs() <= 8, "{clock:?} has left {board:?}");
    game.quit();

    let game = desktop.launch(&[]);
    wait_for("a maximised window", || (game.window().width == 1920).then_some(()));
}

#[test]
fn a_size_that_the_player_gave_the_window_is_remembered() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.xdotool("windowsize --sync WINDOW 900 610");
    game.quit();
    let game = desktop.launch(&[]);
    assert_eq!(game.window(), Rect { x: 0, y: 0, width: 900, height: 610 });
}

#[test]
fn the_cells_stay_where_they_are_when_the_panel_goes_and_comes() {
    let game = Desktop::start().launch(&[]);
    let on_screen = || {
        let window = game.on_screen();
        let board = game.bounds("Board");
        Rect { x: window.x + board.x, y: window.y + board.y, ..board }
    };
    let before = on_screen();
    let width = game.window().width;
    for wanted in [392, width] {
        game.press("F9");
        wait_for("the window to fit", || {
            (game.window().width == wanted && on_screen() == before).then_some(())
        });
    }
}

#[test]
fn in_a_tall_window_the_panel_is_under_the_board() {
    let game = Desktop::with_screen("1080x1920").launch(&[]);
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 700 1100");
    wait_for("the panel to move", || (game.bounds("Panel").y > game.bounds("Board").last().y).then_some(()));
    assert!(game.window().holds(game.bounds("Panel")));
}

#[test]
fn the_window_opens_clear_of_the_taskbar_at_any_scale() {
    let desktop = Desktop::start();
    desktop.screen.add_taskbar(48);
    let free = Rect { height: 768 - 48, ..desktop.screen.area() };
    for (scale, level) in [("1", "expert"), ("1.5", "beginner"), ("1.5", "expert"), ("1.5", "100x100/1000")] {
        let game = desktop
            .launch_command(desktop.game_command().env("SLINT_SCALE_FACTOR", scale).args(["--level", level]));
        wait_for(&format!("{level} to fit at {scale}"), || {
            let is_whole = level.contains('/') || !game.page().has("Overview of the board");
            (free.holds(game.on_screen()) && game.window().holds(game.bounds("Panel")) && is_whole)
                .then_some(())
        });
    }
}

#[test]
fn a_monitor_with_a_refresh_rate_of_zero_can_be_played_on() {
    let desktop = Desktop::start();
    // One kilohertz over a million pixels rounds down to no millihertz.
    let mode = "still 0.001 1366 1400 1500 1600 768 770 780 800";
    desktop.screen.run("xrandr", &Vec::from_iter(["--newmode"].into_iter().chain(mode.split(' '))));
    desktop.screen.run("xrandr", &["--addmode", "screen", "still"]);
    desktop.screen.run("xrandr", &["--output", "screen", "--mode", "still"]);
    let game = desktop.launch(&[]);
    game.open(at(0, 0));
    game.expect("Time: 1");
}

#[track_caller]
fn expect_cells(game: &Game, side: i32) {
    wait_for(&format!("cells of {side} pixels"), || {
        (game.cell_bounds(&[at(0, 0)])[0].width == side).then_some(())
    });
}

//! The `panicking` example is the game with a fault planted in it.

use crate::{WON_AT_ONCE, at};
use minesweeper_core::Status;
use minesweeper_tests::{Desktop, Mouse, cells_to_open};

#[test]
fn a_panic_leaves_a_report_and_the_game_can_be_resumed() {
    let desktop = Desktop::start();
    let game = desktop.launch_command(&mut desktop.example_command("panicking"));
    let layout = game.begin(at(0, 0));
    game.mark(layout.mines().next().unwrap());
    game.expect("Mines left: 9");
    let board = game.page().board();
    desktop.home.saved_game(|saved| saved.play_through(|_, _, _| {}).flags() == 1);
    let report = game.crash_by("key f");
    assert!(report.starts_with(concat!("Minesweeper ", env!("CARGO_PKG_VERSION"), " on linux")), "{report}");
    assert!(report.contains("panicking.rs:") && report.contains("a doubt"), "{report}");

    let game = desktop.launch(&[]);
    game.click("Resume");
    game.expect_board(&board);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
}

#[test]
fn a_panic_at_the_moment_of_a_win_keeps_the_score() {
    let desktop = Desktop::start();
    let game = desktop.launch_command(desktop.example_command("panicking").args(["--level", WON_AT_ONCE]));
    game.press("Right Down");
    assert!(game.crash_by("key space").contains("an ending"));
    let [score] = &desktop.home.scores()[..] else { panic!("expected one score") };
    let replay = desktop.home.store().replay(score.id).unwrap().record;
    assert_eq!(replay.play_through(|_, _, _| {}).status(), Status::Won);
}

//! How the process ends, and what it leaves to the desktop.

use crate::{BOARD, MINE};
use minesweeper_tests::{Desktop, Process, Signal, wait_for};

#[test]
fn a_signal_is_obeyed_from_the_moment_that_it_is_caught() {
    let desktop = Desktop::start();
    for _ in 0..3 {
        let game = Process::start(&mut desktop.game_command());
        // The event loop starts within milliseconds of this, so a pause would miss the gap.
        while !game.catches(Signal::TERM) {
            assert_eq!(game.status(), None);
        }
        game.signal(Signal::TERM);
        let status = wait_for("the game to exit", || game.status());
        assert!(status.success(), "{status}");
    }
}

#[test]
fn under_nohup_the_game_outlives_its_terminal() {
    let desktop = Desktop::start();
    let board = desktop.home.write("board.txt", BOARD);
    let game = desktop.launch_command(&mut desktop.run_by(&["nohup"], desktop.game_command().arg(board)));
    assert!(!game.process().catches(Signal::HUP));
    game.process().signal(Signal::HUP);
    game.mark(MINE);
    game.expect_cell(MINE, 'F');
    game.end_by(Signal::TERM);
}

#[test]
fn a_copied_board_is_handed_to_the_clipboard_manager() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.press("ctrl+c");
    let copied = wait_for("the board", || Some(desktop.screen.clipboard()).filter(|text| !text.is_empty()));
    assert_eq!(desktop.screen.clipboard_saved_after(|| desktop.screen.xdotool("key ctrl+q")), copied);
    assert!(wait_for("the game to exit", || game.process().status()).success());
}

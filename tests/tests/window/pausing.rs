use crate::{at, covered};
use minesweeper_core::{Level, Provenance};
use minesweeper_tests::{Desktop, Game, Mouse, Signal, cells_to_open, wait_for};
use std::time::Duration;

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
    let time = game.read("Time: ");

    game.click("Resume");
    game.expect_board(&board);
    game.until("the clock to run", |page| page.after("Time: ") != Some(&time));

    game.press("F3");
    expect_stopped_clock(&desktop, game);
}

#[test]
fn every_dialog_covers_the_board_and_stops_the_clock() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let dialogs = [
        ("F1", "How to play"),
        ("F4", "Leaderboard"),
        ("F5", "Statistics"),
        ("ctrl+4", "Custom board"),
        ("ctrl+comma", "Settings"),
        ("ctrl+c", "Give away the mines?"),
        ("ctrl+o", "File path"),
    ];
    for (key, name) in dialogs {
        // One game has too few free pauses for them all.
        game.press("F2");
        game.open(at(0, 0));
        game.expect_cell(at(0, 0), '0');
        let board = game.page().board();
        game.press(key);
        game.expect(name);
        game.expect_board("");
        game.press("Escape");
        game.expect_board(&board);
    }
    game.press("F1");
    expect_stopped_clock(&desktop, game);
}

#[test]
fn a_signal_saves_the_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let mine = game.begin(at(0, 0)).mines().next().unwrap();
    game.mark(mine);
    game.end_by(Signal::TERM);
    assert_eq!(desktop.home.saved_game(|_| true).play_through(|_, _, _| {}).flags(), 1);
}

#[test]
fn minimising_stops_the_clock_until_the_window_is_back() {
    let game = Desktop::start().launch(&["--seed", "1"]);
    game.begin(at(0, 0));
    game.xdotool("windowminimize WINDOW");
    game.expect("Paused");
    let time = game.read("Time: ");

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
    let board = game.page().board();
    let seconds = game.read("Time: ").parse::<u64>().unwrap();
    desktop.home.saved_game(|saved| saved.time.as_secs() > seconds);
    game.kill();
    let saved = desktop.home.saved_game(|saved| saved.provenance == Provenance::Ranked);

    let game = desktop.launch(&[]);
    game.expect("Paused");
    game.expect("This is the game that you left last time.");
    game.expect(&format!("Time: {}", saved.time.as_secs()));
    game.press("Return");
    game.expect_board(&board);
    game.click_cells(Mouse::Left, &cells_to_open(&layout, at(0, 0)));
    game.expect("Rank 1");
    game.quit();
    assert!(desktop.home.scores()[0].time >= saved.time);
}

#[test]
fn exit_keeps_a_long_game_and_leaving_it_asks_first() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--seed", "1"]);
    game.open(at(0, 0));
    game.quit();
    let mut long_game = desktop.home.saved_game(|_| true);
    long_game.time = Duration::from_secs(1234);
    desktop.home.store().save_game(&long_game);

    let game = desktop.launch(&[]);
    game.expect("Paused");
    game.read("Unranked: ");
    game.press("F2");
    game.expect("Leave your game?");
    game.press("Escape");
    game.expect_gone("Leave your game?");
    game.expect("Time: 1234");
    game.choose(&["New game", "Leave"]);
    game.expect_board(&covered(Level::BEGINNER));
}

/// The time is saved when the clock stops and again at exit, and a running clock would add to it.
#[track_caller]
fn expect_stopped_clock(desktop: &Desktop, game: Game) {
    // The leaderboard is read after every write that was asked for before.
    game.press("F4");
    game.expect("Leaderboard");
    let when_stopped = desktop.home.saved_game(|_| true).time;
    game.quit();
    assert_eq!(desktop.home.saved_game(|_| true).time, when_stopped);
}

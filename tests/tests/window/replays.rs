use crate::{BOARD, OPENING, SAFE, at};
use minesweeper_core::Provenance;
use minesweeper_tests::{Desktop, Mouse, Pixel, Role};

#[test]
fn watching_a_win_from_the_leaderboard_leaves_the_game_in_progress_alone() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Rank 1");
    let (won, seconds) = (game.page().board(), game.read("Time: "));
    game.press("F2");
    game.begin(at(8, 8));
    let (in_progress, scores) = (game.page().board(), desktop.home.scores());

    game.press("F4");
    let row = game.look("the score", |page| game.bounds_of(page.all(Role::Row).first()?));
    game.click_at(Mouse::Left, Pixel { x: row.last().x - row.height / 2, ..row.centre() });
    game.expect("Replay");
    game.expect_board(&won);
    game.expect(&format!("Time: {seconds}"));

    game.click("Close replay");
    game.click("Resume");
    game.expect_board(&in_progress);
    game.quit();
    assert_eq!(desktop.home.scores(), scores);
    assert_eq!(desktop.home.saved_game(|_| true).provenance, Provenance::Ranked);
}

#[test]
fn a_replay_is_stepped_through_and_played_on_from() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.click_cells(Mouse::Left, &SAFE);
    game.expect_result("You win!");
    game.click("Watch");
    game.expect("Replay controls");
    game.expect_board("00000 00111 112F1 1F222 1111F");
    game.expect_focus("Play replay");
    game.press("Home");
    game.expect_board(OPENING);
    game.click("Next move");
    game.expect_board("00000 00111 112.1 ..... .....");

    game.click("Play from here");
    game.expect_gone("Replay controls");
    game.open(at(0, 4));
    game.expect_board("00000 00111 112.1 ..... 1....");
    game.expect("Unranked");
}

#[test]
fn a_saved_replay_opens_from_the_menu_and_the_command_line() {
    let desktop = Desktop::start();
    let file = desktop.home.path("my game.evf");
    let game = desktop.launch(&[]);
    game.win();
    let (won, time) = (game.page().board(), format!("Time: {}", game.read("Time: ")));
    game.expect_focus("Your name");
    game.type_text("Ada");
    game.press("Return");
    game.click("Done");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&file);
    game.expect("Saved my game.evf.");
    game.press("F2 ctrl+o");
    game.give_path(&file);
    game.expect("Ada");
    game.expect_board(&won);
    game.quit();

    let game = desktop.launch(&[&file]);
    game.expect_board(&won);
    game.expect(&time);
    assert_eq!(desktop.home.scores().len(), 1);
}

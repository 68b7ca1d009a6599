use crate::{BOARD, MINE, OPENING, SAFE, at};
use minesweeper_core::Provenance;
use minesweeper_tests::{Desktop, Mouse, Pixel, Role};

#[test]
fn watching_a_win_from_the_leaderboard_leaves_the_game_in_progress_alone() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.win();
    game.expect("Rank 1");
    let won = game.page().board();
    let seconds = game.final_time();
    game.press("F2");
    game.begin(at(8, 8));
    let in_progress = game.page().board();
    let scores = desktop.home.scores();

    game.press("F4");
    let row = game.locate("the score", |page| game.bounds_of(page.all(Role::Row).first()?));
    game.click_at(Mouse::Left, Pixel { x: row.last().x - row.height / 2, ..row.centre() });
    game.expect("Replay");
    game.expect_board(&won);
    game.expect(&format!("Time: {seconds}"));

    game.choose(&["Close replay", "Done", "Resume"]);
    game.expect_board(&in_progress);
    game.quit();
    assert_eq!(desktop.home.scores(), scores);
    assert_eq!(desktop.home.saved_game(|_| true).provenance, Provenance::Ranked);
}

#[test]
fn a_replay_is_stepped_through_and_played_on_from() {
    let game = Desktop::start().launch_on(BOARD);
    game.mark(MINE);
    game.click_cells(Mouse::Left, &SAFE);
    game.expect("You win!");
    game.click("Watch");
    game.expect("Replay controls");
    game.expect_board("00000 00111 112F1 1F222 1111F");
    game.expect_focus("Play replay");
    game.press("Home");
    game.expect_board("00000 00111 112F. ..... .....");
    game.click("Previous move");
    game.expect_board(OPENING);
    game.press("Right");
    game.click("Next move");
    game.expect_board("00000 00111 112F1 ..... .....");

    game.click("Play from here");
    game.expect_gone("Replay controls");
    game.open(at(0, 4));
    game.expect_board("00000 00111 112F1 ..... 1....");
    game.read("Unranked: ");
}

#[test]
fn a_saved_replay_opens_from_the_menu_and_the_command_line() {
    let desktop = Desktop::start();
    let file = desktop.home.path("my game.evf");
    let game = desktop.launch(&[]);
    game.win();
    let won = game.page().board();
    let time = format!("Time: {}", game.final_time());
    game.expect_focus("Your name");
    game.type_text("Ada");
    game.press("Return");
    game.click("Done");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.expect_text(
        "File path",
        &desktop.home.path(&format!("beginner_{}_Ada.evf", &time["Time: ".len()..])),
    );
    game.give_path(&file);
    game.expect("Saved my game.evf.");
    game.press("F2 ctrl+o");
    game.give_path(&format!("file://{}", file.replace(' ', "%20")));
    game.expect("Ada");
    game.expect_board(&won);
    game.quit();

    let game = desktop.launch(&[&file]);
    game.expect_board(&won);
    game.expect(&time);
    assert_eq!(desktop.home.scores().len(), 1);
    game.quit();

    // Elsewhere, only the file knows who played.
    let elsewhere = Desktop::start();
    let game = elsewhere.launch(&[&file]);
    let copy = elsewhere.home.path("copy.evf");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&copy);
    game.expect("Saved copy.evf.");
    game.quit();
    elsewhere.launch(&[&copy]).expect("Ada");
}

#[test]
fn play_from_here_starts_from_the_moment_chosen_however_long_the_answer_takes() {
    let game = Desktop::start().launch(&[]);
    let layout = game.begin(at(0, 0));
    let opening = game.page().board();
    game.expect("Time: 3");
    game.open(layout.mines().next().unwrap());
    game.press("F2");
    game.begin(at(8, 8));
    game.press("F5");
    game.click_row("Beginner");
    game.click("List of games");
    game.press("Return");
    game.expect("Pause replay");
    game.click("Play from here");
    game.expect("Leave your game?");
    game.expect("Play replay");
    game.click("Leave");
    game.expect("Unranked: continued from a replay");
    game.expect_board(&opening);
}

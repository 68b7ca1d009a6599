use crate::{BOARD, MINE, at};
use minesweeper_tests::{Desktop, Game, Mouse, Pixel};

/// A wrong flag, a needless guess that works, and a mine that the numbers showed.
fn lose_badly(game: &Game) {
    game.click_cells(Mouse::Right, &[at(0, 3)]);
    // A guess in the first two seconds would be no mistake.
    game.expect("Time: 3");
    game.open(at(0, 4));
    game.open(MINE);
    game.expect("Game over");
}

fn choose_moment(game: &Game, kind: &str) {
    let row =
        game.locate(kind, |page| game.bounds_of(page.controls().find(|node| node.name.ends_with(kind))?));
    game.click_at(Mouse::Left, row.centre());
}

#[test]
fn a_review_sums_a_game_up_and_leads_to_each_moment() {
    let game = Desktop::start().launch_on(BOARD);
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 740 700");
    lose_badly(&game);
    game.press("ctrl+e");
    let summary = game.read("This game was lost to a mine that the numbers showed.");
    for figure in ["Forced guesses: 0. Avoidable guesses: 1.", "Luck: ", "1 flag was wrong."] {
        assert!(summary.contains(figure), "{summary}");
    }

    choose_moment(&game, "s: An avoidable guess");
    game.read("An avoidable guess. That was a guess, and its chance of a mine was ");
    game.expect_board("00000 00111 112.. F.... .....");
    game.press_until("Return", "the better move", |page| page.after("The move. ").is_some());
    game.press("Escape");
    choose_moment(&game, "s: A certain mine");
    game.expect_board("00000 00111 112.. F.... 1....");
    game.click("Play from here");
    game.expect("Unranked: continued from a replay");
    game.expect_board("00000 00111 112.. F.... 1....");
}

#[test]
fn a_stored_game_is_reviewed_from_the_list_and_its_timeline_marks_the_moments() {
    let game = Desktop::start().launch_on(BOARD);
    lose_badly(&game);
    game.press("F2 F5");
    game.click_row("5 × 5, 3 mines");
    game.choose(&["List of games", "Review this game"]);
    game.read("This game was lost to ");

    // The last mark is the losing move, at the end of the timeline.
    let timeline = game.bounds("Position");
    game.click_at(Mouse::Left, Pixel { x: timeline.last().x - 7, y: timeline.y + 1 });
    game.read("A certain mine. ");
    game.press("Escape Escape");
    game.expect_gone("Replay controls");
}

#[test]
fn an_imported_replay_is_reviewed() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    let file = desktop.home.path("game.rawvf");
    lose_badly(&game);
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&file);
    game.expect("Saved game.rawvf.");
    game.quit();

    let game = desktop.launch(&[&file]);
    game.press("ctrl+e");
    game.read("This game was lost to a mine that the numbers showed.");
}

#[test]
fn a_loss_that_takes_a_pattern_to_see_leads_to_its_steps() {
    let game = Desktop::start().launch_on(".*.*.\n.....\nS....");
    game.open(at(1, 0));
    game.click("Why?");
    game.expect_words("Pattern: 1-");
    game.expect_cell(at(1, 0), '.');
    game.press("F8");
    game.expect("Row 1, column 2: covered, 100 % chance of a mine");
    game.expect_words("Your move: Row 1, column 2");
    game.expect("Practise this");
}

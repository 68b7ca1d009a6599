use crate::{RANKED, at, walk};
use minesweeper_tests::{Desktop, FIRST_LESSON_REST};

const OFFER: &str = "Teach me";

#[test]
fn a_newcomer_wins_the_first_lesson_by_mouse_and_it_stays_done() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let window = game.on_screen();
    game.take_first_lesson();
    game.expect("Up next · Lesson: One number at a time");
    assert_eq!(game.on_screen(), window);
    game.click("Play a game");
    game.expect(RANKED);
    game.close();
    assert!(desktop.home.scores().is_empty() && !desktop.home.data().join("history.log").exists());

    let game = desktop.launch(&[]);
    game.expect(RANKED);
    assert!(!game.page().has(OFFER));
    game.choose(&["Learn", "Your path…"]);
    assert_eq!(game.expect("First game").description, "1 of 1 done");
    game.click("Start");
    game.expect_words("The circled 2 touches just two covered cells");
}

#[test]
fn the_first_lesson_is_played_by_keyboard_alone() {
    let game = Desktop::start().launch(&[]);
    game.press("alt+l y");
    game.expect("Steps of the stage");
    game.press("Return");
    let cursor = &mut at(0, 0);
    game.expect_words("Start with the green cell");
    walk(&game, cursor, at(4, 4));
    game.press("space");
    game.expect_focus("Next");
    let has_reached_the_flag = |page: &minesweeper_tests::Page| !page.has("Next");
    game.press_until("Return", "the step after the reading", has_reached_the_flag);
    for (words, cell, key) in [
        ("Put a flag on it", at(1, 2), "f"),
        ("makes A safe", at(0, 2), "space"),
        ("a shortcut", at(2, 3), "space"),
    ] {
        game.expect_words(words);
        walk(&game, cursor, cell);
        game.press(key);
    }
    game.expect_words("Finish the board");
    for cell in FIRST_LESSON_REST {
        walk(&game, cursor, cell);
        game.press("space");
    }
    game.expect_focus("Next step");
    game.press_until("Return", "the second lesson", |page| page.has("One number at a time"));
}

#[test]
fn a_wrong_move_is_explained_and_taken_back() {
    let game = Desktop::start().launch(&[]);
    game.choose(&["Learn", "Your path…"]);
    game.expect("Steps of the stage");
    game.press("Down Down Right Right Return");
    game.expect("The 1-2");
    let board = game.page().board();

    game.open(at(5, 3));
    game.expect_words("would have hit a mine, and the numbers show it. Your move: Row 4, column 6");
    game.click("Why?");
    game.expect_words("The circled 2 needs 2 mines");
    game.open(at(0, 0));
    game.expect_words("Not proved, so taken back. That was a guess");
    game.mark(at(2, 3));
    game.expect_words("is safe, so it takes no flag. Your move: Row 4, column 3");
    assert_eq!(game.page().board(), board);

    game.press("Escape");
    game.expect_words("The circled 2 needs two");
    game.mark(at(5, 3));
    game.expect_cell(at(5, 3), 'F');
    game.mark(at(5, 3));
    game.expect_cell(at(5, 3), '.');
}

#[test]
fn the_first_lesson_follows_flag_mode() {
    let game = Desktop::start().launch(&[]);
    game.press("ctrl+f");
    game.click(OFFER);
    game.open(at(1, 2));
    game.expect_words("This lesson needs the green one");
    game.open(at(4, 4));
    game.choose(&["Next", "Next"]);
    game.expect_words("Flag mode is on, so just click it");
    game.open(at(1, 2));
    game.expect_words("a right click or Space opens");
    game.mark(at(0, 2));
    game.expect_words("Click the circled number");
    game.open(at(2, 3));
    game.expect_words("Finish the board");
}

#[test]
fn leaving_a_lesson_gives_the_live_game_back() {
    let game = Desktop::start().launch(&["--level", "intermediate"]);
    let layout = game.begin(at(8, 8));
    let mine = layout.mines().next().expect("a board has mines");
    game.mark(mine);
    game.expect_cell(mine, 'F');
    let board = game.page().board();

    game.press("F1");
    game.choose(&["Learn by playing…", "Start"]);
    game.expect("Your first game");
    game.open(at(4, 4));
    game.expect("Next");
    game.press("Escape");
    game.expect(RANKED);
    game.press("F3");
    game.expect_board(&board);
}

#[test]
fn a_lesson_that_is_left_halfway_stays_on_offer_as_the_next_step() {
    let game = Desktop::start().launch(&[]);
    game.click(OFFER);
    game.open(at(4, 4));
    game.expect("Next");
    game.press("Escape");
    game.click("Next on your path");
    game.expect_words("Start with the green cell");
}

#[test]
fn the_offer_leaves_the_keyboard_alone_and_never_returns_once_declined() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.expect(OFFER);
    game.press("f");
    game.expect_cell(at(0, 0), 'F');
    game.click("No thanks");
    game.expect_gone(OFFER);
    game.close();

    let game = desktop.launch(&[]);
    game.expect(RANKED);
    assert!(!game.page().has(OFFER));
}

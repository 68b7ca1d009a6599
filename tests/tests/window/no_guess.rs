use crate::{at, covered};
use minesweeper_core::{Level, Mode};
use minesweeper_tests::{Desktop, Mouse};

const TOO_DENSE: &str = "20x24/320";

#[test]
fn the_menu_starts_a_no_guess_game_which_is_won_by_hints_alone() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.begin(at(0, 0));
    game.choose(&["Game", "Mode: Classic", "No-guess"]);
    game.expect("Beginner · No-guess");
    game.expect_board(&covered(Level::BEGINNER));
    // Each press shows the next stage, and the last plays the move.
    for _ in 0..1000 {
        let page = game.page();
        assert!(page.after("A guess.").is_none(), "the coach has to guess");
        if page.has("You win!") {
            break;
        }
        game.press("F7");
    }
    game.expect("You win!");
    game.read("Unranked: ");
    game.click("Game");
    game.expect("Mode: No-guess");
    game.quit();
    assert!(desktop.home.scores().is_empty());
}

#[test]
fn no_guess_wins_have_their_own_table() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--no-guess"]);
    game.win();
    game.click("Save");
    game.expect("Beginner · No-guess");
    game.read("1. Anonymous, ");
    let modes: Vec<_> = desktop.home.store().scores().tables.into_keys().map(|table| table.mode).collect();
    assert_eq!(modes, [Mode::NoGuess]);
}

#[test]
fn where_no_fair_board_is_found_the_player_chooses() {
    let game = Desktop::start().launch(&["--no-guess", "--level", TOO_DENSE, "--seed", "1"]);
    let untouched = covered(TOO_DENSE.parse::<Level>().unwrap());
    game.open(at(8, 8));
    game.expect("No fair board found");
    game.click("Cancel");
    game.expect_gone("No fair board found");
    game.expect_board(&untouched);

    game.open(at(8, 8));
    game.click("Ordinary board");
    game.expect_cell(at(8, 8), '0');
    game.expect("20 × 24, 320 mines");
}

#[test]
fn slow_dealing_shows_progress_and_can_be_cancelled() {
    let game = Desktop::start().launch(&["--no-guess", "--level", "1000x1000/500000", "--seed", "1"]);
    game.click_at(Mouse::Left, game.bounds("Board").centre());
    game.expect("Dealing a fair board…");
    game.expect("Progress");
    game.press("Escape");
    assert_eq!(game.look("focus on the board", |page| page.focus()?.cell()).1, '.');
    assert!(!game.page().has("Progress"));
}

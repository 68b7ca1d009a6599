//! The numbers behind a guess.

use crate::at;
use minesweeper_tests::{Desktop, Game, Role};

/// One mine lies beside the 1, and the other among the two cells of the last column.
const POSITION: &str = "3x2/2\n...\n1..\n";

fn guesses(game: &Game) -> Vec<String> {
    game.click("Compare the guesses");
    game.expect("Hide the guesses");
    let page = game.page();
    page.all(Role::Button)
        .iter()
        .map(|row| row.name.clone())
        .filter(|name| name.contains(": risk "))
        .collect()
}

#[test]
fn the_editor_counts_the_layouts_and_lists_the_guesses_on_request() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("position.txt", POSITION)]);
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 760 700");
    game.expect("Layouts of mines that fit: 6");
    let listed = guesses(&game);
    assert_eq!(listed.len(), 5);
    assert_eq!(listed[0], "Row 1, column 3: risk 50 %, progress 50 %, win 33.3 %");
    assert_eq!(listed[4], "Row 1, column 1: risk 33.3 %, progress 0 %, win 16.7 %");

    let last = listed.iter().find(|name| name.starts_with("Row 2, column 3: risk 50 %")).unwrap();
    let cell = game.cell_bounds(&[at(2, 1)])[0];
    let before = game.picture(cell);
    let row = game.bounds(last).centre();
    game.xdotool(&format!("mousemove --window WINDOW {} {}", row.x, row.y));
    game.until("its cell to be framed", |_| game.picture(cell) != before);
}

#[test]
fn a_supposition_shows_what_follows_until_the_position_changes() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("position.txt", POSITION)]);
    game.click("A supposition");
    game.open(at(0, 0));
    game.expect("What you suppose has a 33.3 % chance, and proves more cells. Safe: 2. Mines: 0.");
    game.expect("Layouts of mines that fit: 2");
    game.expect("Row 1, column 2: covered, 0 % chance of a mine");
    game.open(at(1, 0));
    game.expect("What you suppose cannot be: no layout of mines fits it.");
    game.press("s");
    game.expect("Layouts of mines that fit: 2");
    game.expect_board("... 1..");
    game.mark(at(2, 0));
    game.expect("Layouts of mines that fit: 6");
    game.expect_gone("Stop supposing");
}

#[test]
fn a_hint_and_a_review_say_one_thing_and_list_the_guesses_on_request() {
    let game = Desktop::start().launch_on("*..\nS.*");
    game.xdotool("windowmove WINDOW 0 0 windowsize --sync WINDOW 760 700");
    game.press_until("F7", "the best guess", |page| page.has("Try it"));
    let in_the_hint = guesses(&game);
    assert_eq!(in_the_hint.len(), 5);
    game.choose(&["Hide the guesses", "Close the hint"]);
    game.open(at(0, 0));
    game.click("Why?");
    assert_eq!(guesses(&game), in_the_hint);
}

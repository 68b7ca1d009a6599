use crate::{BOARD, MINE, WON_AT_ONCE, at, walk};
use minesweeper_tests::{Desktop, cells_to_open, wait_for};

#[test]
fn a_ranked_game_is_won_by_keyboard_alone() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let mut announcements = desktop.reader.announcements();
    let cursor = &mut at(0, 0);
    walk(&game, cursor, at(4, 4));
    game.press("space");
    let layout = desktop.home.saved_game(|_| true).layout;
    for (next, key) in cells_to_open(&layout, *cursor).into_iter().zip(["space", "Return"].iter().cycle()) {
        walk(&game, cursor, next);
        game.press(key);
    }
    announcements.expect("You win!");
    game.expect("You win!");
    game.expect_focus("Your name");
    game.press("k Return");
    game.read("1. k, ");
    game.press("Escape");
    game.expect_focus("Next game");
    game.press("Return");
    game.expect_focus(&format!("Row {}, column {}: covered", cursor.y + 1, cursor.x + 1));
}

#[test]
fn the_cursor_is_drawn_and_marks_and_chords() {
    let game = Desktop::start().launch_on(BOARD);
    let cell = game.cell_bounds(&[MINE])[0];
    let plain = game.picture(cell);
    walk(&game, &mut at(0, 0), MINE);
    wait_for("the cursor to show", || (game.picture(cell) != plain).then_some(()));
    game.press("f");
    game.expect_focus("Row 3, column 4: flagged");
    game.press("Up space");
    game.expect_board("00000 00111 112F1 ..... .....");
}

#[test]
fn a_loss_and_a_notice_are_announced() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    let mut announcements = desktop.reader.announcements();
    walk(&game, &mut at(0, 0), MINE);
    game.press("space");
    announcements.expect("Game over");
    game.press("ctrl+c");
    announcements.expect("The board is on the clipboard. Paste it into a message.");
}

#[test]
fn tab_stays_inside_a_dialog() {
    let game = Desktop::start().launch(&[]);
    game.press("ctrl+4");
    for name in ["Columns", "Rows", "Mines", "Cancel", "Start", "Columns"] {
        game.expect_focus(name);
        game.press("Tab");
    }
    game.press("Escape");
    game.expect_focus("Row 1, column 1: covered");
}

#[test]
fn watching_while_the_name_is_asked_loses_neither_the_keyboard_nor_the_name() {
    let game = Desktop::start().launch(&["--level", WON_AT_ONCE]);
    game.open(at(1, 1));
    game.expect_focus("Your name");
    game.type_text("Ada");
    game.click("Watch");
    game.expect_focus("Play replay");
    game.expect("Ada");
    game.press("Escape");
    game.expect_focus("Next game");
    game.expect("Rank 1");
    game.quit();
}

#[test]
fn the_keyboard_returns_to_the_board_when_the_focused_button_goes() {
    let game = Desktop::start().launch_on(BOARD);
    game.open(MINE);
    game.expect_focus("Next game");
    game.press_until("space", "the next game", |page| !page.has("Game over"));
    game.expect_focus("Row 3, column 4: covered");
    game.press("f");
    game.expect_cell(MINE, 'F');
}

#[test]
fn a_new_game_takes_the_keyboard_back_from_a_button() {
    let game = Desktop::start().launch(&[]);
    game.press_until("Tab", "focus on Hint", |page| page.focus().is_some_and(|node| node.name == "Hint"));
    game.press("F2");
    game.until("focus on a cell", |page| page.focus().is_some_and(|node| node.cell().is_some()));
}

#[test]
fn a_held_key_repeats_a_cursor_move_but_not_a_retry() {
    let game = Desktop::start().launch_on(BOARD);
    game.xdotool("keydown Right");
    game.expect_focus("Row 1, column 5: empty");
    game.xdotool("keyup Right");

    // Each repeat would start the board again, and take this flag away.
    game.xdotool("keydown ctrl keydown r");
    game.expect("Unranked: you have seen this board");
    game.mark(MINE);
    game.expect("Time: 2");
    game.expect_cell(MINE, 'F');
    game.xdotool("keyup r keyup ctrl");
}

#[test]
fn the_page_of_shortcuts_lists_the_keys_of_every_plugin() {
    let game = Desktop::start().launch(&[]);
    game.choose(&["Game", "Settings…", "Keyboard shortcuts…"]);
    for row in ["Open the menus: F10", "Place or remove a flag: F", "Start: F2  Ctrl+N", "Undo: Ctrl+Z"] {
        game.press("Home");
        game.press_until("Down", row, |page| page.has(row));
    }
}

#[test]
fn nothing_is_named_twice() {
    let game = Desktop::start().launch_on(BOARD);
    game.open(MINE);
    game.expect("Practise this");
    let page = game.page();
    for node in page.controls() {
        assert_eq!(page.controls().filter(|other| other.name == node.name).count(), 1, "{}", node.name);
    }
}

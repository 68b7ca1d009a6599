use crate::{BOARD, MINE, at};
use minesweeper_core::Pos;
use minesweeper_tests::{Desktop, Game, cells_to_open, wait_for};

#[test]
fn a_ranked_game_is_won_by_keyboard_alone() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    let mut announcements = desktop.reader.announcements();
    let mut cursor = at(4, 4);
    walk(&game, at(0, 0), cursor);
    game.press("space");
    let layout = desktop.home.saved_game(|_| true).layout;
    let mut cells = cells_to_open(&layout, cursor);
    for key in ["space", "Return"].into_iter().cycle().take(cells.len()) {
        let next = cells.remove(0);
        walk(&game, cursor, next);
        game.press(key);
        cursor = next;
    }
    announcements.expect("You win!");
    game.expect_result("You win!");
    game.expect_focus("Your name");
    game.press("k Return");
    game.read("1. k, ");
    game.press("Escape");
    game.expect_focus("Play again");
    game.press("Return");
    game.expect_focus(&format!("Row {}, column {}: covered", cursor.y + 1, cursor.x + 1));
}

#[test]
fn the_cursor_is_drawn_and_marks_and_chords() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    let cell = game.cell_bounds(&[MINE])[0];
    let plain = game.picture(cell);
    walk(&game, at(0, 0), MINE);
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
    walk(&game, at(0, 0), MINE);
    game.press("space");
    announcements.expect("Game over");
    game.press("ctrl+c");
    announcements.expect("The board is on the clipboard. Paste it into a message.");
}

#[test]
fn tab_stays_inside_a_dialog() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.press("ctrl+4");
    for name in ["Columns", "Rows", "Mines", "Start", "Cancel", "Columns"] {
        game.expect_focus(name);
        game.press("Tab");
    }
    game.press("Escape");
    game.expect_focus("Row 1, column 1: covered");
}

#[test]
fn nothing_is_named_twice() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.open(MINE);
    game.expect("That cell was provably a mine.");
    let page = game.page();
    for node in page.controls() {
        assert_eq!(page.controls().filter(|other| other.name == node.name).count(), 1, "{}", node.name);
    }
}

/// Moves the cursor with the arrows, and expects a screen reader's focus to follow.
#[track_caller]
fn walk(game: &Game, from: Pos, to: Pos) {
    let times = |key: &str, from: u16, to: u16| key.repeat(to.saturating_sub(from).into());
    let across = times("Right ", from.x, to.x) + &times("Left ", to.x, from.x);
    let down = times("Down ", from.y, to.y) + &times("Up ", to.y, from.y);
    game.xdotool(&format!("key --delay 0 {across}{down}"));
    game.until(&format!("focus on {to}"), |page| {
        page.focus().and_then(|node| node.cell()).is_some_and(|cell| cell.0 == to)
    });
}

use crate::{BOARD, OPENING, RANKED, at};
use minesweeper_core::Layout;
use minesweeper_tests::{Desktop, wait_for};
use std::fs;

#[test]
fn a_copied_board_survives_a_chat_message_and_opens_on_the_same_cell() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.begin(at(6, 2));
    let opening = game.page().board();
    game.press("ctrl+c");
    game.expect_focus("Cancel");
    game.press("Return");
    game.expect_board(&opening);
    game.expect(RANKED);
    game.press("ctrl+c");
    game.click("Go on, unranked");
    game.expect("Unranked: you copied or saved the mines");
    let code =
        wait_for("the board's text", || Some(desktop.screen.clipboard()).filter(|text| !text.is_empty()));
    game.quit();

    let game = desktop.launch(&["--level", "5x5/3"]);
    game.paste("See you at eight.");
    game.read("Cannot paste a board from the clipboard: ");
    game.paste(&format!("Try this one: {code}\nGood luck!"));
    game.expect_board(&opening);
    game.read("Unranked: ");
}

#[test]
fn saving_a_board_asks_before_it_replaces_a_file() {
    let desktop = Desktop::start();
    let file = desktop.home.write("notes.txt", "precious");
    let game = desktop.launch_on(BOARD);
    game.expect_board(OPENING);
    game.choose(&["Game", "Boards and replays", "Save board…"]);
    game.give_path(&file);
    game.expect("That file exists. Choose OK again to replace it.");
    assert_eq!(fs::read_to_string(&file).unwrap(), "precious");
    game.click("OK");
    game.expect("Saved notes.txt.");
    assert_eq!(fs::read_to_string(&file).unwrap().parse::<Layout>().unwrap(), BOARD.parse().unwrap());
}

#[test]
fn opening_a_foreign_file_gives_a_notice_and_keeps_the_game() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.press("ctrl+o");
    game.give_path(&desktop.home.write("photo.evf", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"));
    game.expect("Cannot open photo.evf: it is no board or replay that this game knows.");
    game.expect_board(OPENING);
}

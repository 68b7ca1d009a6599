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

const REPLAY: &str = "Timestamp: 15.1.2027.20:15:00:0000\nWidth: 3\nHeight: 1\nMines: 1\n0*0\n0 lc (8 8)\n0 lr (8 8)\n9 lc (40 8)\n9 lr (40 8)";

#[test]
fn a_replay_never_becomes_a_board() {
    let desktop = Desktop::start();
    let opened = desktop.home.write("opened.txt", REPLAY);
    let game = desktop.launch(&[&opened]);
    let save = |row, file: &str| {
        game.choose(&["Game", "Boards and replays", row]);
        game.give_path(file);
    };
    let copy = opened.replace("opened.txt", "copy.txt");
    save("Save replay…", &copy);
    game.expect("Saved copy.txt.");
    assert!(fs::read_to_string(&copy).unwrap().contains("9.000 lr"));

    save("Save replay…", &opened.replace("opened.txt", "copy.mbf"));
    game.expect("Cannot save copy.mbf: a replay's name must end in .evf, .rawvf or .txt.");
    save("Save board…", &opened);
    game.expect("That file exists. Choose OK again to replace it.");
    game.click("OK");
    game.expect("Cannot save opened.txt: it holds a replay, which a board would replace.");
    assert_eq!(fs::read_to_string(&opened).unwrap(), REPLAY);
}

#[test]
fn a_date_with_no_zone_is_shown_as_the_file_has_it() {
    let desktop = Desktop::start();
    let file = desktop.home.write("game.rawvf", REPLAY);
    let game = desktop.launch_command(desktop.game_command().arg(file).env("TZ", "CST-8"));
    game.until("the file's own time", |page| {
        page.controls().any(|node| node.name.contains("2027-01-15 20:15"))
    });
}

#[test]
fn other_programs_boards_are_pasted_and_opened_and_a_list_asks_for_its_mines() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.paste("https://example.org/?b=52&m=8h");
    game.expect("Mines left: 3");
    game.press("ctrl+o");
    game.give_path(&desktop.home.write("arbiter.abf", [4, 3, 0, 2, 0, 0, 3, 2]));
    game.expect("Mines left: 2");
    game.paste(".#.\n..#");
    game.expect("Cannot paste a board from the clipboard: line 1: '#' starts a comment; use '*' for a mine.");

    game.paste("[[1, 10, 10, 10, 10]]");
    game.expect_focus("Mines");
    game.type_text("4");
    game.press("Return");
    game.expect("4 mines");
    game.expect("Row 1, column 1: 1");
}

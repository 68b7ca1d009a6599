//! The flags, keys and accessible names that the manual promises. Nothing here may be changed to suit the game.

use crate::{BOARD, MINE, OPENING, SAFE, at};
use minesweeper_core::{Layout, Level, Mode};
use minesweeper_tests::{Desktop, Game, Home, Mouse, game_binary, tone, wait_for};
use std::{fs, process::Stdio};

#[test]
fn the_flags_choose_the_game() {
    let desktop = Desktop::start();
    let game = desktop.launch(&["--level", "intermediate", "--seed", "7"]);
    let layout = game.begin(at(3, 3));
    assert!(layout.mines().eq(Layout::deal(Level::INTERMEDIATE, at(3, 3), 7).mines()));
    game.quit();

    // Every launch here has `--data-dir`, and the saved game is read from that folder.
    let game = desktop.launch(&["--level", "12x10/11", "--no-guess"]);
    game.expect("Mines left: 11");
    game.open(at(3, 3));
    desktop.home.saved_game(|saved| saved.mode == Mode::NoGuess && saved.layout.size().width == 12);
    game.quit();

    let game = desktop.launch(&["--level", "expert", "--music", &desktop.home.write("mine.wav", tone(440))]);
    game.expect("Mines left: 99");
    game.choose(&["Music", "Choose the music"]);
    assert!(game.expect("mine.wav").checked);
}

#[test]
fn the_flags_take_every_documented_spelling() {
    let home = Home::create();
    let spellings = [
        "--lang en",
        "--lang zh-CN",
        "--lang=zh-tw",
        "--level beginner --level expert",
        "--no-guess --no-guess",
        "--mode classic",
        "--mode no-guess --grade evil",
        "--mode no-luck",
        "--mode original",
        "--mode tournament",
        "--grade easy",
        "--daily",
    ];
    // With no display, a command line that is understood ends with 1, and one that is not with 2.
    let cases = spellings.map(|flags| (flags, 1)).into_iter();
    for (flags, status) in cases.chain(["--help", "-h", "--version", "-V"].map(|flag| (flag, 0))) {
        let mut command = home.command(game_binary());
        let output = command.args(flags.split(' ')).stderr(Stdio::piped()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{flags}: {output:?}");
    }
}

#[test]
fn the_keys_move_the_cursor_and_play() {
    let game = Desktop::start().launch_on(BOARD);
    for (keys, name) in [
        ("End", "Row 1, column 5: empty"),
        ("Page_Down", "Row 5, column 5: covered"),
        ("Home", "Row 5, column 1: covered"),
        ("Page_Up", "Row 1, column 1: empty"),
        ("shift+Right", "Row 1, column 5: empty"),
        ("shift+Down", "Row 5, column 5: covered"),
        ("shift+Left", "Row 5, column 1: covered"),
        ("shift+Up", "Row 1, column 1: empty"),
        ("Down Down Down Right Return", "Row 4, column 2: exploded mine"),
        ("ctrl+z", "Row 4, column 2: covered"),
        ("Left space", "Row 4, column 1: 1"),
        ("Right f", "Row 4, column 2: flagged"),
        ("Up", "Row 3, column 2: 1"),
    ] {
        game.press(keys);
        game.expect(name);
        game.until(&format!("the cursor after {keys}"), |page| {
            page.focus().is_some_and(|node| node.name == name) || page.has("Game over")
        });
    }
    game.press("space");
    game.expect_board("00000 00111 112.. 1F2.. .....");
    game.press("ctrl+r");
    game.expect_board(OPENING);
    game.press("ctrl+f");
    game.open(MINE);
    game.expect_cell(MINE, 'F');
    game.quit();
}

#[test]
fn the_keys_choose_levels_and_sizes() {
    let game = Desktop::start().launch(&[]);
    for (key, mines) in [("ctrl+2", 40), ("ctrl+3", 99), ("ctrl+1", 10)] {
        game.press(key);
        game.expect(&format!("Mines left: {mines}"));
    }
    game.mark(at(0, 0));
    game.expect("Mines left: 9");
    game.press("F2");
    game.expect("Mines left: 10");

    let width = || game.cell_bounds(&[at(0, 0)])[0].width;
    for (key, grows) in [("ctrl+plus", true), ("ctrl+equal", true), ("ctrl+minus", false)] {
        let before = width();
        game.press(key);
        wait_for(key, || (if grows { width() > before } else { width() < before }).then_some(()));
    }
    let before = width();
    game.press("ctrl+0");
    game.xdotool("windowmove WINDOW 0 0 windowsize WINDOW 1300 720");
    wait_for("the cells to fit a larger window", || (width() > before).then_some(()));
}

#[test]
fn the_keys_open_what_they_opened() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.mark(MINE);
    for (key, name, closing) in [
        ("F1", "How to play", "Escape"),
        ("F3", "Paused", "F3"),
        ("F4", "Leaderboard", "Escape"),
        ("F5", "Statistics", "Escape"),
        ("F7", "Why?", "Escape"),
        ("F8", "Row 3, column 5: covered, 0 % chance of a mine", "F8"),
        ("F10", "Start", "F10"),
        ("ctrl+4", "Columns", "Escape"),
        ("ctrl+o", "File path", "Escape"),
        ("shift+F2", "No-luck", "Escape"),
        ("ctrl+comma", "Settings", "Escape"),
    ] {
        game.expect_gone(name);
        game.press(key);
        game.expect(name);
        game.press(closing);
        game.expect_gone(name);
    }

    game.press("F6");
    let settings = desktop.home.data().join("settings.toml");
    wait_for("the music to be off", || fs::read_to_string(&settings).ok()?.find("\non = false"));
    game.press("ctrl+c");
    game.expect("The board is on the clipboard. Paste it into a message.");
    game.press("ctrl+3");
    game.expect("Mines left: 99");
    game.press("ctrl+v");
    game.expect_board(OPENING);
}

#[test]
fn a_loss_has_its_names_and_its_replay_has_its_keys() {
    let game = Desktop::start().launch_on(BOARD);
    game.click_cells(Mouse::Right, &[SAFE[0], SAFE[0]]);
    game.expect("Row 3, column 5: question mark");
    game.mark(SAFE[1]);
    game.expect("Mines left: 2");
    game.open(MINE);
    for name in [
        "Game over",
        "Row 3, column 4: exploded mine",
        "Row 4, column 1: wrong flag",
        "Row 5, column 5: mine",
    ] {
        game.expect(name);
    }

    game.click("Watch");
    game.expect("Replay controls");
    for (keys, is_over) in [
        ("End", true),
        ("Left", false),
        ("Right", true),
        ("Home", false),
        (&"Page_Down ".repeat(11), true),
        ("Page_Up", false),
    ] {
        game.press(keys);
        game.expect_cell(MINE, if is_over { '#' } else { '.' });
    }
    game.press("ctrl+e");
    game.read("This game was lost");
}

#[test]
fn a_win_has_its_names_and_its_lists_have_their_keys() {
    let game = Desktop::start().launch(&[]);
    game.win();
    game.expect("You win!");
    game.expect("Watch");
    game.expect_focus("Your name");
    game.press("k Return");
    game.read("1. k, ");
    game.press("Escape F4");
    turn_away_and_back(&game, "1. k, ");
    game.press("Down Return");
    game.expect("Replay controls");
    game.press("Escape Escape F5");
    game.click_row("Beginner");
    turn_away_and_back(&game, "Games: 1");
}

/// Left and Right change the table, and with it a line that starts so.
fn turn_away_and_back(game: &Game, line: &str) {
    game.read(line);
    game.press("Right");
    game.until("another table", |page| page.after(line).is_none());
    game.press("Left");
    game.read(line);
}

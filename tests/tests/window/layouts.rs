//! Shortcuts on other keyboard layouts. Keys are sent by their X11 codes, which are places on the keyboard.

use crate::{BOARD, OPENING, at};
use minesweeper_tests::{Desktop, Game};

const CONTROL: u8 = 37;
const SHIFT: u8 = 50;
const ALT: u8 = 64;
const US_2: u8 = 11;
const US_4: u8 = 13;
const US_6: u8 = 15;
const US_Q: u8 = 24;
const US_W: u8 = 25;
const US_Y: u8 = 29;
const US_A: u8 = 38;
const US_F: u8 = 41;
const US_G: u8 = 42;
const US_Z: u8 = 52;
const US_V: u8 = 55;

#[test]
fn on_a_russian_keyboard_letters_go_by_their_place() {
    let desktop = Desktop::start();
    let game = launch(&desktop, "ru");
    expect_flag_and_undo(&game, US_Z);
    press(&game, &[ALT, US_G]);
    game.expect_focus("Start");

    press(&game, &[CONTROL, US_4]);
    game.expect_focus("Columns");
    press(&game, &[US_F]);
    game.expect_text("Columns", "а");
    desktop.screen.copy("12");
    press(&game, &[CONTROL, US_A]);
    press(&game, &[CONTROL, US_V]);
    game.expect_text("Columns", "12");
    expect_exit(&desktop, &game, US_Q);
}

#[test]
fn on_a_french_keyboard_digits_go_by_their_place_and_letters_by_their_character() {
    let desktop = Desktop::start();
    let game = launch(&desktop, "fr");
    expect_flag_and_undo(&game, US_W);
    // This is A here, so the game must not exit.
    press(&game, &[CONTROL, US_Q]);
    press(&game, &[CONTROL, US_2]);
    game.expect("Mines left: 40");
    // And this is the minus sign.
    press(&game, &[CONTROL, US_6]);
    game.locate("smaller cells", |page| game.bounds_of(page.cell(at(0, 0))?).filter(|cell| cell.width == 28));
    expect_exit(&desktop, &game, US_A);
}

#[test]
fn on_a_german_keyboard_undo_follows_the_z() {
    let desktop = Desktop::start();
    let game = launch(&desktop, "de");
    expect_flag_and_undo(&game, US_Y);
    press(&game, &[CONTROL, US_2]);
    game.expect("Mines left: 40");
    expect_exit(&desktop, &game, US_Q);
}

#[test]
fn on_greek_and_hebrew_keyboards_exit_is_where_the_q_would_be() {
    for layout in ["gr", "il"] {
        let desktop = Desktop::start();
        let game = launch(&desktop, layout);
        expect_flag_and_undo(&game, US_Z);
        expect_exit(&desktop, &game, US_Q);
    }
}

#[test]
fn switching_layouts_with_alt_and_shift_opens_no_menu_and_leaves_no_key_held() {
    let desktop = Desktop::start();
    let game = launch(&desktop, "us,ru -option grp:alt_shift_toggle");
    for [first, second] in [[ALT, SHIFT], [SHIFT, ALT]] {
        for [early, late] in [[second, first], [first, second]] {
            game.xdotool(&format!("keydown {first} keydown {second} keyup {early} keyup {late}"));
            // An open menu or a held Alt would take the key, and a held Shift would make the click a chord.
            expect_flag_and_undo(&game, US_Z);
            game.open(at(4, 2));
            game.expect_cell(at(4, 2), '1');
            game.press("F2");
            game.expect_board(OPENING);
        }
    }
}

fn launch(desktop: &Desktop, layout: &str) -> Game {
    // xdotool's keyboard takes a layout only once it has been used.
    desktop.screen.xdotool(&format!("key {CONTROL}"));
    desktop.screen.run("setxkbmap", &Vec::from_iter(layout.split(' ')));
    desktop.launch_on(BOARD)
}

fn expect_flag_and_undo(game: &Game, undo: u8) {
    game.press("Home Page_Down");
    press(game, &[US_F]);
    game.expect_cell(at(0, 4), 'F');
    press(game, &[CONTROL, undo]);
    game.expect_board(OPENING);
}

fn expect_exit(desktop: &Desktop, game: &Game, quit: u8) {
    desktop.screen.xdotool(&chord(&[CONTROL, quit]));
    assert!(minesweeper_tests::wait_for("the game to exit", || game.process().status()).success());
}

fn press(game: &Game, codes: &[u8]) {
    game.xdotool(&chord(codes));
}

fn chord(codes: &[u8]) -> String {
    format!("key --delay 0 {}", Vec::from_iter(codes.iter().map(u8::to_string)).join("+"))
}

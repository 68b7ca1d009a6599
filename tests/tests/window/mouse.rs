use crate::{BOARD, MINE, OPENING, at};
use minesweeper_core::Pos;
use minesweeper_tests::Mouse::{Left, Middle, Right};
use minesweeper_tests::Step::{self, Down, OffBoard, OffWindow, To, Up};
use minesweeper_tests::{Desktop, Game, Picture, wait_for};

/// Once [`MINE`] is flagged, a chord on this 1 opens [`BESIDE`].
const NUMBER: Pos = at(3, 1);
const BESIDE: Pos = at(4, 2);
const FAR: Pos = at(0, 4);

#[test]
fn every_way_to_chord_works() {
    let game = Desktop::start().launch_on(BOARD);
    let chords: [&[Step]; 6] = [
        &[Down(Left), Down(Right), Up(Left), Up(Right)],
        &[Down(Left), Down(Right), Up(Right), Up(Left)],
        &[Down(Right), Down(Left), Up(Left), Up(Right)],
        &[Down(Right), Down(Left), Up(Right), Up(Left)],
        &[Down(Middle), Up(Middle)],
        &[To(FAR), Down(Left), Down(Right), To(NUMBER), Up(Right), To(FAR), Up(Left)],
    ];
    let check = |chord: &dyn Fn()| {
        game.mark(MINE);
        game.gesture(&[To(NUMBER)]);
        chord();
        game.expect_board("00000 00111 112F1 ..... .....");
        game.press("F2");
        game.expect_board(OPENING);
    };
    for steps in chords {
        check(&|| game.gesture(steps));
    }
    check(&|| game.xdotool("keydown shift mousedown 1 mouseup 1 keyup shift"));
    check(&|| game.in_one_instant("mousedown 1 mouseup 1 mousedown 1 mouseup 1"));

    // The "1.5 click".
    game.gesture(&[To(MINE), Down(Right), To(NUMBER), Down(Left), Up(Left), Up(Right)]);
    game.expect_cell(BESIDE, '1');
}

#[test]
fn a_single_click_chords_only_by_choice() {
    let game = Desktop::start().launch_on(BOARD);
    game.mark(MINE);
    game.open(NUMBER);
    game.set("Playing", "With a single click");
    game.expect_cell(MINE, 'F');
    assert_eq!(game.page().symbol(BESIDE), Some('.'));
    game.open(NUMBER);
    game.expect_cell(BESIDE, '1');
}

#[test]
fn buttons_released_off_the_board_leave_nothing_pressed() {
    let game = Desktop::start().launch_on(BOARD);
    let unpressed = drawn_board(&game);
    for away in [OffBoard, OffWindow] {
        let gestures: [&[Step]; 5] = [
            &[Down(Left), away, Up(Left)],
            &[Down(Middle), away, Up(Middle)],
            &[Down(Left), Down(Right), Up(Right), away, Up(Left)],
            &[Down(Left), Down(Right), Up(Left), away, Up(Right)],
            &[Down(Left), Down(Right), away, Up(Right), Up(Left)],
        ];
        for steps in gestures {
            game.gesture(&[&[To(FAR)], steps, &[To(FAR)]].concat());
            println!("after {steps:?}");
            game.expect_face("idle");
            wait_for("no pressed cell", || (drawn_board(&game) == unpressed).then_some(()));
            game.open(FAR);
            game.expect_board("00000 00111 112.. ..... 1....");
            game.press("F2");
        }
    }
}

#[test]
fn the_pressed_look_follows_a_drag_and_the_release_decides() {
    let game = Desktop::start().launch_on(BOARD);
    let cells = game.cell_bounds(&[MINE, FAR, at(4, 4)]);
    let looks_pressed = |cell| game.picture(cell).brightness() > game.picture(cells[2]).brightness() + 20;
    game.gesture(&[To(MINE), Down(Left)]);
    game.expect_face("pressing");
    wait_for("a pressed cell", || looks_pressed(cells[0]).then_some(()));
    game.gesture(&[To(FAR)]);
    wait_for("the press to move", || (looks_pressed(cells[1]) && !looks_pressed(cells[0])).then_some(()));
    game.gesture(&[Up(Left)]);
    game.expect_board("00000 00111 112.. ..... 1....");
}

#[test]
fn marks_cycle_and_a_flag_cannot_be_opened() {
    let game = Desktop::start().launch_on(BOARD);
    game.click_cells(Right, &[MINE, at(1, 3), at(4, 4), FAR]);
    game.open(MINE);
    game.expect("Mines left: -1");
    game.mark(FAR);
    game.expect_cell(FAR, '?');
    game.mark(FAR);
    game.expect_board("00000 00111 112F. .F... ....F");
    game.expect("Mines left: 0");
    assert!(!game.page().has("You win!"));
}

#[test]
fn flag_mode_and_a_long_press_mark_with_one_button() {
    let game = Desktop::start().launch_on(BOARD);
    game.click("Flag mode switch");
    game.open(MINE);
    game.expect_cell(MINE, 'F');
    game.click("Flag mode switch");

    game.set("Playing", "Holding the left button places a flag");
    game.gesture(&[To(FAR), Down(Left)]);
    game.expect_cell(FAR, 'F');
    game.gesture(&[Up(Left)]);
    game.expect_board("00000 00111 112F. ..... F....");
}

#[test]
fn a_click_in_the_last_column_of_expert_lands_there() {
    let game = Desktop::start().launch(&["--level", "expert", "--seed", "1"]);
    game.mark(at(29, 15));
    game.open(at(29, 2));
    game.expect("Row 16, column 30: flagged");
    game.expect("Row 3, column 30: empty");
}

fn drawn_board(game: &Game) -> Picture {
    game.picture(game.bounds("Board"))
}

#[test]
fn a_press_just_outside_the_grid_opens_the_cell_that_it_is_released_on() {
    let game = Desktop::start().launch_on(BOARD);
    let cell = game.cell_bounds(&[FAR])[0];
    for [x, y] in [[cell.x - 2, cell.centre().y], [cell.centre().x, cell.last().y + 10]] {
        game.xdotool(&format!("mousemove --window WINDOW {x} {y}"));
        game.gesture(&[Down(Left), To(FAR), Up(Left)]);
        game.expect_cell(FAR, '1');
        game.press("F2");
        game.expect_board(OPENING);
    }
}

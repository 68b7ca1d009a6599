use crate::{BOARD, MINE, OPENING, RANKED, at};
use minesweeper_core::{Position, Size};
use minesweeper_tests::{Desktop, Game, Mouse, Step, wait_for};

/// The manual's example.
const OURS: &str = "5x3/3\n001..\n012F.\n01...\n";
const MINE_FILE: &str = "5x3x3\r\n001HH\r\n012FH\r\n01?HH\r\n";
const ROWS: &str = "001.. 012F. 01...";
const NEXT_MOVE: &str = "Row 3, column 4 is safe.";

fn copied(desktop: &Desktop, size: Size) -> Position {
    let position = || desktop.screen.clipboard().parse().ok();
    wait_for("a position's text", || position().filter(|position: &Position| position.size() == size))
}

fn open_editor(game: &Game) {
    game.choose(&["Learn", "Position editor"]);
}

#[test]
fn the_last_position_comes_back_after_an_exit() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("ours.txt", OURS)]);
    game.expect_board(ROWS);
    game.press("End Page_Down f");
    game.expect_board("001.. 012F. 01..F");
    game.quit();

    let game = desktop.launch(&[]);
    open_editor(&game);
    game.expect_board("001.. 012F. 01..F");
}

#[test]
fn a_position_opens_from_the_command_line_a_file_or_the_clipboard() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("ours.txt", OURS)]);
    game.expect_board(ROWS);
    game.expect(NEXT_MOVE);
    game.expect("Row 1, column 4: covered, 50 % chance of a mine");

    game.click("Close");
    game.expect(RANKED);
    game.press("ctrl+o");
    game.give_path(&desktop.home.write("theirs.mine", MINE_FILE));
    game.expect_board(ROWS);

    game.paste("What now?\n```\n3x1x1\n1HH\n```");
    game.expect_board("1..");
    game.expect("Row 1, column 3 is safe.");
    game.paste("3x2/1\n1..\n1.");
    game.expect(
        "Cannot paste a position from the clipboard: line 3: this row has 2 cells, but the width is 3.",
    );
    game.press("ctrl+z");
    game.expect_board(ROWS);
}

#[test]
fn the_keyboard_sets_a_position_up_and_a_contradiction_is_put_at_its_number() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.press("alt+l e");
    game.click("Size…");
    game.expect_focus("Columns");
    game.press("4 Tab 2 Tab 1 Return");
    game.expect_board(".... ....");

    game.press("1 Right Right Right f");
    game.expect_board("1..F ....");
    game.expect("Row 1, column 4 is safe, so its flag is wrong.");
    game.press("5");
    game.expect("Impossible. Row 1, column 4: this 5 needs 5 covered cells around it, but has 3.");
    game.press("1");
    game.expect("Impossible. The number of mines does not fit; the nearest that does is 2.");
    game.press("plus");
    game.expect("Row 1, column 2: covered, 33 % chance of a mine");
    game.press("Home Down 0");
    game.expect("Impossible. Row 2, column 1: this 0 contradicts the numbers around it.");

    game.press("Delete Up End 0 ctrl+z");
    game.expect_board("1..1 ....");
    game.press("ctrl+c");
    assert_eq!(copied(&desktop, Size::new(4, 2)).to_string(), "4x2/2\n1..1\n....\n");
}

#[test]
fn the_mouse_paints_and_a_stroke_is_one_step_to_undo() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("blank.txt", "4x2/1\n....\n....")]);
    game.click("0");
    game.gesture(&[Step::To(at(0, 0)), Step::Down(Mouse::Left), Step::To(at(0, 1)), Step::Up(Mouse::Left)]);
    game.expect_board("0... 0...");
    game.click("1");
    game.click_cells(Mouse::Left, &[at(1, 0)]);
    game.click_cells(Mouse::Right, &[at(2, 1)]);
    game.expect_board("01.. 0.F.");
    for rows in ["01.. 0...", "0... 0...", ".... ...."] {
        game.click("Undo");
        game.expect_board(rows);
    }
}

#[test]
fn a_position_gives_a_hint_in_steps_and_can_be_played_on_unranked() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[&desktop.home.write("ours.txt", OURS)]);
    game.expect(NEXT_MOVE);
    game.press("F7");
    game.click("Close the hint");
    game.click("Play on");
    game.expect("Unranked: continued from a position");
    game.expect("Row 1, column 4: covered");
    game.expect_board(ROWS);
    game.click_cells(Mouse::Left, &[at(2, 2)]);
    game.expect_face("lost");
}

#[test]
fn analysing_during_a_ranked_game_asks_first_and_costs_its_rank_even_from_behind_a_replay() {
    let desktop = Desktop::start();
    let game = desktop.launch(&[]);
    game.win();
    let replay = desktop.home.path("won.rawvf");
    game.choose(&["Game", "Boards and replays", "Save replay…"]);
    game.give_path(&replay);
    game.expect("Saved won.rawvf.");
    game.press("F2");
    game.begin(at(6, 2));
    let opening = game.page().board();
    open_editor(&game);
    game.expect_focus("Cancel");
    game.press("Return");
    game.expect(RANKED);

    game.press("ctrl+o");
    game.give_path(&replay);
    game.expect("Replay");
    game.paste(OURS);
    game.click("Go on, unranked");
    game.expect(NEXT_MOVE);
    game.click("Close");
    game.expect("Unranked: you saw the probabilities");
    game.press("F3");
    game.expect_board(&opening);
}

#[test]
fn a_lost_game_and_a_moment_of_its_replay_give_their_positions() {
    let desktop = Desktop::start();
    let game = desktop.launch_on(BOARD);
    game.mark(at(4, 4));
    game.open(MINE);
    game.choose(&["Game", "Boards and replays", "Copy position"]);
    assert_eq!(copied(&desktop, Size::new(5, 5)).to_string(), "5x5/3\n00000\n00111\n112..\n.....\n....F\n");

    game.click("Watch");
    game.expect_focus("Play replay");
    game.press("Home");
    game.expect_cell(MINE, '.');
    game.click("Previous move");
    game.expect_board(OPENING);
    open_editor(&game);
    game.expect("Play on");
    game.expect_board(OPENING);
}

//! What each move does to a board.

use crate::player::*;
use minesweeper_core::*;

#[track_caller]
fn check(board: &str, moves: impl IntoIterator<Item = Move>, expected: &str) -> Game {
    let mut game = Game::new(layout(board));
    for played in moves {
        game.play(played);
    }
    assert_shows(&game, expected);
    game
}

#[test]
fn a_number_opens_alone() {
    let game = check(
        "***.
         *.*.
         ***.",
        [open(1, 1), open(3, 0)],
        "...2
         .8..
         ....",
    );
    assert_eq!((game.status(), game.opened()), (Status::Playing, 2));
}

#[test]
fn a_zero_opens_its_neighbours_in_turn_and_across_corners() {
    check(
        "...*..
         ......
         ......
         *.....",
        [open(0, 0)],
        "001F10
         001110
         110000
         F10000",
    );
}

#[test]
fn the_flood_stops_at_a_flag() {
    check(
        "....
         ....
         ...*",
        [flag(0, 2), open(0, 0)],
        "0000
         0011
         F01.",
    );
    check("....*", [flag(1, 0), open(0, 0)], "0F...");
}

#[test]
fn the_flood_opens_a_question_mark() {
    check("...*.", [mark(1, 0), mark(1, 0), open(0, 0)], "001..");
}

#[test]
fn a_flag_cannot_be_opened_but_a_question_mark_can() {
    check(".*.", [mark(1, 0), open(1, 0)], ".F.");
    check(".*.", [mark(0, 0), mark(0, 0), open(0, 0)], "1..");
}

#[test]
fn marks_cycle_with_or_without_the_question_mark() {
    check(".*", [mark(0, 0)], "F.");
    check(".*", [mark(0, 0); 2], "?.");
    check(".*", [mark(0, 0); 3], "..");
    check(".*", [flag(0, 0); 2], "..");
    check(".*", [mark(0, 0), mark(0, 0), flag(0, 0)], "..");
}

#[test]
fn an_open_cell_takes_no_mark() {
    check(".*.", [open(0, 0), flag(0, 0), mark(0, 0)], "1..");
}

#[test]
fn a_chord_opens_every_other_neighbour_and_floods() {
    check(
        "*....*.
         .......
         .......",
        [open(1, 1), flag(0, 0), mark(1, 0), mark(1, 0), chord(1, 1)],
        "F1001..
         1100111
         0000000",
    );
}

#[test]
fn a_chord_needs_exactly_its_number_of_flags() {
    let board = "*..\n...";
    check(board, [open(1, 0), chord(1, 0)], ".1. ...");
    check(board, [open(1, 0), flag(0, 0), flag(0, 1), chord(1, 0)], "F1. F..");
    check(board, [open(1, 0), mark(0, 0), mark(0, 0), chord(1, 0)], "?1. ...");
    check(board, [flag(0, 0), chord(1, 0), chord(0, 0)], "F.. ...");
}

#[test]
fn a_chord_with_wrong_flags_opens_every_mine_it_reaches() {
    let game = check(
        "*.*.*
         .....",
        [open(1, 0), flag(0, 1), flag(1, 1), chord(1, 0)],
        "!2!.*
         XX1..",
    );
    assert_eq!(game.exploded(), [Pos::new(0, 0), Pos::new(2, 0)]);
}

#[test]
fn a_chord_that_opens_a_mine_loses_whatever_else_it_opens() {
    // The wrong flag that such a chord needs is itself on a safe cell, the only one left covered.
    let mut player = Player::on("*.\n..");
    player.does([open(1, 1), flag(1, 0), chord(1, 1)]);
    assert_shows(player.game(), "!X 11");
    assert_eq!(player.outcomes(), [Outcome::Lost]);
}

#[test]
fn opening_every_safe_cell_wins_and_flags_the_mines() {
    let game = check("*.*.", [mark(0, 0), mark(0, 0), open(1, 0), open(3, 0)], "F2F1");
    assert_eq!((game.status(), game.mines_left(), game.flags()), (Status::Won, 0, 0));
}

#[test]
fn flagging_every_mine_does_not_win() {
    let game = check("*.*.", [open(1, 0), flag(0, 0), flag(2, 0)], "F2F.");
    assert_eq!((game.status(), game.mines_left()), (Status::Playing, 0));
}

#[test]
fn a_loss_shows_the_hit_mine_the_others_and_the_wrong_flags() {
    let moves = [flag(0, 0), flag(4, 0), mark(2, 0), mark(2, 0), mark(5, 0), mark(5, 0), open(1, 0)];
    assert_eq!(check("****...", moves, "F!**X?.").status(), Status::Lost);
}

#[test]
fn nothing_changes_after_the_end_or_off_the_board() {
    check(".*.", [open(1, 0), open(0, 0), flag(2, 0)], ".!.");
    check(".*", [open(0, 0), flag(1, 0), open(1, 0)], "1F");
    check(".*", [open(2, 0), flag(0, 1), chord(u16::MAX, u16::MAX)], "..");
}

#[test]
fn the_counter_goes_below_zero_and_ignores_question_marks() {
    assert_eq!(check("...*", [flag(0, 0), flag(1, 0), flag(2, 0)], "FFF.").mines_left(), -2);
    assert_eq!(check("...*", [mark(0, 0), mark(0, 0)], "?...").mines_left(), 1);
}

#[test]
fn each_move_reports_its_effect() {
    let mut game = Game::new(layout("...*."));
    let effects =
        [open(0, 0), open(0, 0), chord(2, 0), flag(3, 0), chord(2, 0)].map(|played| game.play(played));
    let expected = [Effect::Opened(3), Effect::Nothing, Effect::Unsatisfied, Effect::Marked, Effect::Nothing];
    assert_eq!(effects, expected);
}

#[test]
fn the_mines_stay_hidden_until_the_end() {
    let mut game = check(".*.", [open(0, 0), flag(2, 0)], "1.F");
    let before = game.position();
    let seen: Vec<Seen> = game.size().positions().map(|pos| before.cell(pos)).collect();
    assert_eq!((seen, game.revealed()), (vec![Seen::Open(1), Seen::Covered, Seen::Flagged], None));

    game.play(open(1, 0));
    assert_eq!((game.position(), game.revealed()), (before, Some(&layout(".*."))));
}

#[test]
fn one_click_floods_the_largest_board() {
    let mut game = Game::new(Layout::new(Size::new(1000, 1000), [Pos::new(500, 500)]).unwrap());
    assert_eq!((game.play(open(999, 999)), game.status()), (Effect::Opened(999_999), Status::Won));
}

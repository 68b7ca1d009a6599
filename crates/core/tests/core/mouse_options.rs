//! Chording with the left button, question marks, flag mode and long presses.

use crate::player::*;
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::*;

/// The number at 1,0 is open, and its mine at 0,0 is not flagged.
fn player(options: GestureOptions) -> Player {
    let mut player = Player::on("*S..*\n.....");
    player.send(Input::Configure(options));
    player
}

fn chording(left_chord: LeftChord) -> Player {
    player(GestureOptions { left_chord, ..GestureOptions::default() })
}

fn flag_mode() -> Player {
    player(GestureOptions { flag_mode: true, ..GestureOptions::CLASSIC })
}

fn long_press(x: u16, y: u16) -> [Input; 3] {
    let [down, up] = click(Left, x, y);
    [down, Input::Hold, up]
}

#[test]
fn at_first_a_double_click_chords_so_one_button_is_enough() {
    let mut player = Player::on("*S..*\n.....");
    player.send(flag(0, 0));
    player.does(click(Left, 1, 0).repeat(2));
    assert_shows(player.game(), "F101. 1101.");
}

#[test]
fn each_option_decides_which_clicks_on_a_number_chord() {
    let (idle, chords) = (open(1, 0), chord(1, 0));
    for (option, expected) in [
        (LeftChord::DoubleClick, [idle, chords, idle, chords]),
        (LeftChord::SingleClick, [chords; 4]),
        (LeftChord::Never, [idle; 4]),
    ] {
        assert_eq!(chording(option).does(click(Left, 1, 0).repeat(4)), expected, "{option:?}");
    }
}

#[test]
fn a_double_click_is_two_clicks_on_one_cell_within_half_a_second() {
    for (first, pause, second) in
        [((1, 0), 500, chord(1, 0)), ((1, 0), 501, open(1, 0)), ((1, 1), 0, open(1, 0))]
    {
        let mut player = chording(LeftChord::DoubleClick);
        player.does(click(Left, first.0, first.1));
        player.wait(pause);
        assert_eq!(player.does(click(Left, 1, 0)), [second]);
    }
}

#[test]
fn the_double_click_that_opened_a_cell_does_not_chord_on_it() {
    for option in [LeftChord::DoubleClick, LeftChord::SingleClick] {
        let mut player = chording(option);
        player.send(flag(0, 0));
        player.does(click(Left, 1, 1).repeat(2));
        assert_shows(player.game(), "F1... .1...");
        player.does(click(Left, 1, 1).repeat(2));
        assert_shows(player.game(), "F101. 1101.");
    }
}

#[test]
fn a_quick_open_flag_and_chord_is_not_taken_for_that_double_click() {
    for (option, clicks) in [(LeftChord::DoubleClick, 2), (LeftChord::SingleClick, 1)] {
        let mut player = chording(option);
        player.does([click(Left, 1, 1), click(Right, 0, 0)].concat());
        player.does(click(Left, 1, 1).repeat(clicks));
        assert_shows(player.game(), "F101. 1101.");
    }
}

#[test]
fn an_unsatisfied_chord_says_so() {
    let mut player = chording(LeftChord::SingleClick);
    let [down, up] = click(Left, 1, 0);
    player.send(down);
    assert!(matches!(player.send(up)[..], [.., Event::Played(_, Effect::Unsatisfied)]));
}

#[test]
fn question_marks_are_on_at_first_and_an_option_lasts_across_games() {
    let mut player = Player::on("..*");
    player.does(click(Right, 0, 0).repeat(2));
    assert_shows(player.game(), "?..");
    assert_eq!(player.hears(Input::Configure(GestureOptions::CLASSIC)), "Configured");
    player.send(Command::Restart);
    player.does(click(Right, 0, 0).repeat(2));
    assert_shows(player.game(), "...");
}

#[test]
fn a_long_press_marks_and_its_release_opens_nothing() {
    let mut player = chording(LeftChord::Never);
    assert_eq!(player.does(long_press(0, 0)), [mark(0, 0)]);
    assert_eq!(player.does([Input::Hold]), []);
}

#[test]
fn a_slow_click_on_a_number_is_still_a_click() {
    assert_eq!(chording(LeftChord::SingleClick).does(long_press(1, 0)), [chord(1, 0)]);
}

#[test]
fn in_flag_mode_a_tap_marks_or_chords_and_the_other_ways_open() {
    let mut player = flag_mode();
    assert_eq!(player.does(click(Left, 0, 0)), [flag(0, 0)]);
    assert_eq!(player.does(click(Right, 0, 1)), [open(0, 1)]);
    assert_eq!(player.does(long_press(1, 1)), [open(1, 1)]);
    assert_eq!(player.does(click(Left, 1, 0)), [chord(1, 0)]);
}

#[test]
fn in_flag_mode_the_first_tap_opens() {
    let mut player = flag_mode();
    player.send(Command::SetLevel(Level::BEGINNER));
    assert_eq!(player.does(click(Left, 4, 4)), [open(4, 4)]);
}

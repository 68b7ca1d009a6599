//! The classic mouse table.

use crate::player::*;
use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::*;
use rand::{RngExt, seq::IndexedRandom};

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Idle,
    Left,
    Right,
    Both,
    Spent,
}

const NUMBER: Pos = Pos::new(1, 0);

fn down(button: Button) -> Input {
    Input::Down(button, Point::centre_of(NUMBER))
}

fn up(button: Button) -> Input {
    Input::Up(button, Point::centre_of(NUMBER))
}

/// On a board where nothing done to the open number changes anything.
fn player() -> Player {
    let mut player = Player::on("*S..\n...*");
    // The clock of a given board waits for a move, and until then there is nothing to pause.
    player.send(Action::Open.at(NUMBER));
    player.send(Input::Configure(GestureOptions::CLASSIC));
    player
}

fn player_in(state: State) -> Player {
    let mut player = player();
    player.does(match state {
        State::Idle => vec![],
        State::Left => vec![down(Left)],
        State::Right => vec![down(Right)],
        State::Both => vec![down(Left), down(Right)],
        State::Spent => vec![down(Left), down(Right), up(Right)],
    });
    player
}

/// Tells the state from outside: by the pressed look, or else by what a right press does.
fn state_of(mut player: Player) -> State {
    player.send(Input::Hover(Point::centre_of(NUMBER)));
    match player.document.press() {
        Some(Press::Cell(NUMBER)) => State::Left,
        Some(Press::Around(NUMBER)) => State::Both,
        Some(other) => panic!("{other:?} is not under the pointer"),
        None if !player.does([down(Right)]).is_empty() => State::Idle,
        None if player.document.press().is_some() => State::Spent,
        None => State::Right,
    }
}

#[test]
fn every_cell_of_the_table_on_and_off_the_board() {
    let (opens, marks, chords) = (Some(Action::Open), Some(Action::Flag), Some(Action::Chord));
    use State::{Both, Idle, Left as L, Right as R, Spent};
    #[rustfmt::skip]
    let table = [
        //       Left down      Left up         Right down     Right up
        (Idle,  [(None, L),     (None, Idle),   (marks, R),    (None, Idle)]),
        (L,     [(None, L),     (opens, Idle),  (None, Both),  (None, L)]),
        (R,     [(None, Both),  (None, R),      (None, R),     (None, Idle)]),
        (Both,  [(None, Both),  (chords, R),    (None, Both),  (chords, Spent)]),
        (Spent, [(None, Spent), (None, Idle),   (None, Both),  (None, Spent)]),
    ];
    for (state, row) in table {
        for (at, is_on) in [(Point::centre_of(NUMBER), true), (point(4, 0), false)] {
            let inputs =
                [Input::Down(Left, at), Input::Up(Left, at), Input::Down(Right, at), Input::Up(Right, at)];
            for (input, (action, next)) in inputs.into_iter().zip(row) {
                let mut player = player_in(state);
                let expected = Vec::from_iter(action.filter(|_| is_on).map(|action| action.at(NUMBER)));
                assert_eq!(player.does([input]), expected, "{state:?}, {input:?}");
                assert_eq!(state_of(player), next, "{state:?}, {input:?}");
            }
        }
    }
}

#[test]
fn losing_the_pointer_or_pausing_returns_to_idle() {
    for state in [State::Left, State::Right, State::Both, State::Spent] {
        for commands in [vec![Input::Cancel.into()], vec![Command::Pause, Command::Resume]] {
            let mut player = player_in(state);
            assert_eq!(player.does(commands), []);
            assert_eq!(state_of(player), State::Idle, "{state:?}");
        }
    }
}

#[test]
fn the_pressed_look_and_the_action_follow_a_drag() {
    let mut player = player_in(State::Left);
    player.send(Input::Hover(point(2, 1)));
    assert_eq!(player.document.press(), Some(Press::Cell(Pos::new(2, 1))));
    player.send(Input::Hover(Point { x: -1, y: 0 }));
    assert_eq!(player.document.press(), None);
    assert_eq!(player.does([Input::Up(Left, point(0, 1))]), [open(0, 1)]);
}

#[test]
fn a_chord_presses_three_by_three() {
    let pressed = |press: Press| Size::new(5, 5).positions().filter(|&pos| press.covers(pos)).count();
    assert_eq!([Press::Cell(Pos::new(2, 2)), Press::Around(Pos::new(2, 2))].map(pressed), [1, 9]);
}

#[test]
fn the_middle_button_chords_on_release() {
    let mut player = player();
    assert_eq!(player.does([up(Middle), down(Middle)]), []);
    assert_eq!(player.document.press(), Some(Press::Around(NUMBER)));
    assert_eq!(player.does([up(Middle)]), [chord(1, 0)]);
    assert_eq!(state_of(player), State::Idle);
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut player = player();
    let clicks = player.document.clicks();
    player.does([Input::Down(Right, point(0, 0)), down(Left), up(Left), up(Right)]);
    assert_shows(player.game(), "F11. 111.");
    assert_eq!(player.document.clicks(), clicks + 2);
}

#[test]
fn after_any_flurry_nothing_stays_pressed_and_the_next_click_is_ordinary() {
    for seed in 0..500 {
        let random = &mut random(seed);
        let mut player = player();
        let mut held = Vec::new();
        for turn in 0.. {
            let at = *[Point::centre_of(NUMBER), Point::OUTSIDE].choose(random).unwrap();
            let button = [Left, Right, Middle][random.random_range(0..3)];
            if held.contains(&button) {
                held.retain(|&other| other != button);
                player.send(Input::Up(button, at));
            } else if turn < 12 {
                held.push(button);
                player.send(Input::Down(button, at));
            } else if held.is_empty() {
                break;
            }
        }
        player.send(Input::Hover(point(2, 1)));
        assert_eq!(player.document.press(), None, "seed {seed}");
        assert_eq!(player.does(click(Left, 2, 1)), [open(2, 1)], "seed {seed}");
    }
}

#[test]
fn a_click_in_the_last_column_of_expert_lands_there() {
    let mut player = Player::after([Command::SetLevel(Level::EXPERT)]);
    assert_eq!(player.does(click(Left, 29, 3)), [open(29, 3)]);
    assert_eq!(player.game().cell(Pos::new(29, 3)), Cell::Open(0));
}

#[test]
fn a_point_is_on_the_board_up_to_its_very_edge() {
    let cell = |x, y| Point { x, y }.cell(Level::EXPERT.size());
    let (right, bottom) = (30 * Point::PER_CELL, 16 * Point::PER_CELL);
    assert_eq!([cell(0, 0), cell(right - 1, bottom - 1)], [Some(Pos::new(0, 0)), Some(Pos::new(29, 15))]);
    assert_eq!([cell(-1, 0), cell(0, -1), cell(right, 0), cell(0, bottom), cell(1 << 24, 0)], [None; 5]);
}

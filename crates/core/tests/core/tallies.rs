//! The speed players' measures.

use crate::player::*;
use minesweeper_core::Button::{Left, Middle, Right};
use minesweeper_core::Input::{Down, Hover, Up};
use minesweeper_core::*;
use rand::RngExt;
use std::time::Duration;

const OFF: Point = Point::OUTSIDE;

fn tally(player: &Player) -> Tally {
    Meter::default().measure(&player.record())
}

fn after(board: &str, inputs: impl IntoIterator<Item = impl Into<Command>>) -> Tally {
    let mut player = Player::on(board);
    player.does(inputs);
    tally(&player)
}

fn kinds(clicks: Clicks) -> [u32; 3] {
    [clicks.left, clicks.right, clicks.double]
}

#[test]
fn clicks_count_by_kind_and_a_chord_is_one_however_it_is_made() {
    let [[left_down, left_up], [right_down, right_up]] = [Left, Right].map(|button| click(button, 0, 0));
    let flag_down = Down(Right, point(1, 0));
    // The meter's lefts, rights and doubles, and then the document's count, which leaves out what is off the board.
    let cases: [(&[Input], [u32; 3], u32); 20] = [
        (&[left_down, left_up], [1, 0, 0], 1),
        (&[right_down], [0, 1, 0], 1),
        (&click(Middle, 0, 0), [0, 0, 1], 1),
        (&[left_down, left_up, left_down, left_up], [0, 0, 1], 1),
        (&[left_down, right_down, left_up, right_up], [0, 0, 1], 1),
        (&[left_down, right_down, right_up, left_up], [0, 0, 1], 1),
        (&[right_down, left_down, left_up, right_up], [0, 0, 1], 1),
        (&[right_down, left_down, right_up, left_up], [0, 0, 1], 1),
        (&[right_down, left_down, right_up, right_down, right_up], [0, 0, 2], 2),
        (&[right_down, left_down, left_up, left_down, left_up, right_up], [0, 0, 2], 2),
        (&[left_down, left_up, left_down, right_down, left_up, right_up], [1, 0, 1], 2),
        (&[right_down, right_up, left_down, right_down, left_up, right_up], [0, 1, 1], 2),
        (&[right_down, right_up, left_down, left_up, left_down, left_up], [0, 1, 1], 2),
        (&[flag_down, left_down, left_up, left_down, left_up, right_up], [0, 1, 2], 3),
        (&[Down(Left, point(1, 0)), Input::Hold, Up(Left, OFF)], [0, 1, 0], 1),
        (&[left_down, Up(Left, OFF)], [1, 0, 0], 0),
        (&[Down(Right, OFF)], [0, 1, 0], 0),
        (&[left_down, right_down, Up(Left, OFF)], [0, 0, 0], 0),
        (&[right_down, left_down, Up(Left, OFF)], [0, 0, 0], 1),
        (&[left_down, Input::Cancel, left_up], [0, 0, 0], 0),
    ];
    for (inputs, [left, right, double], on_board) in cases {
        let mut player = Player::on("S*..");
        player.does(inputs.iter().copied());
        // Opening the start cell is a left click too.
        assert_eq!(kinds(tally(&player).clicks), [1 + left, right, double], "{inputs:?}");
        assert_eq!(player.document.clicks(), 1 + on_board, "{inputs:?}");
    }
}

#[test]
fn only_progress_is_effective() {
    let board = "S*..*.*.";
    assert_eq!(kinds(after(board, [open(0, 0), open(2, 0), open(1, 0)]).effective), [2, 0, 0]);
    let flags = after(board, [flag(1, 0), flag(1, 0), flag(1, 0), flag(2, 0)]);
    assert_eq!((kinds(flags.effective), flags.flags, flags.no_flags), ([1, 1, 0], 2, false));
    assert_eq!(kinds(after(board, [open(2, 0), chord(2, 0), flag(3, 0), chord(2, 0)]).effective), [2, 0, 1]);
    let won = after("S*.", [open(2, 0)]);
    assert_eq!((won.flags, won.no_flags), (0, true));
}

#[test]
fn before_the_first_cell_opens_clicks_count_only_while_a_flag_stands() {
    let before = |moves: &[Move]| {
        let tally = after(".*..", [moves, &[open(0, 0)]].concat());
        (kinds(tally.clicks), tally.effective.right, tally.no_flags)
    };
    assert_eq!(before(&[chord(0, 0)]), ([1, 0, 0], 0, true));
    assert_eq!(before(&[flag(1, 0), chord(0, 0), open(1, 0)]), ([2, 1, 1], 1, false));
    assert_eq!(before(&[flag(1, 0), chord(0, 0), flag(1, 0)]), ([1, 0, 0], 0, true));
}

#[test]
fn a_move_taken_back_is_unsolved_but_its_click_stays() {
    let moves = [open(2, 0), open(7, 0), open(1, 0)].map(Input::Play);
    let tally = after("S*.*.*..", [&moves[..], &[Input::Undo, Input::Undo]].concat());
    assert_eq!((tally.solved_bbbv, tally.clicks.left), (2, 4));
}

#[test]
fn the_path_starts_at_the_first_opening_and_skips_what_is_off_the_board() {
    let board = ".*..\n....\n....\n....\n....";
    let inputs = [&[Hover(point(3, 3))], &click(Left, 0, 0)[..], &[Hover(OFF), Hover(point(3, 4))]].concat();
    assert_eq!(after(board, inputs).path, 5.0 * 16.0);
    assert_eq!(after(board, [open(0, 0), flag(1, 0)]).path, 16.0);
}

#[test]
fn the_rates_follow_from_the_counts() {
    let mut player = Player::on(&format!("S*......\n.*......\n********\n{}", "........\n".repeat(5)));
    player.does([open(0, 0), flag(1, 0), open(7, 0)]);
    player.wait(4000);
    let tally = tally(&player);
    assert_eq!((tally.solved_bbbv, tally.bbbv, tally.clicks.total(), tally.effective.total()), (2, 4, 4, 3));
    assert_eq!([tally.pace(), tally.ioe(), tally.correctness()], [0.5, 0.5, 0.75]);
    assert_eq!([tally.throughput(), tally.rqp(), tally.estimated_seconds()], [2.0 / 3.0, 8.0, 8.0]);
    assert!((tally.qg() - 5.278_032).abs() < 1e-6 && (tally.stnb().unwrap() - 4.822_981).abs() < 1e-5);
}

#[test]
fn no_time_or_no_progress_gives_infinity_and_never_nan() {
    let rates = |tally: Tally| [tally.pace(), tally.rqp(), tally.qg(), tally.estimated_seconds()];
    assert_eq!(rates(after("..*", [open(0, 0)])), [f64::INFINITY, 0.0, 0.0, 0.0]);
    let unsolved = after("..*", [open(1, 0)]);
    assert_eq!(rates(unsolved), [0.0, f64::INFINITY, f64::INFINITY, 0.0]);
    assert_eq!(unsolved.stnb(), None);

    let player = Player::after([Command::SetLevel(Level::EXPERT)]);
    let undealt = Meter::default().tally(player.game(), Duration::ZERO);
    assert_eq!((undealt.stnb(), undealt.ioe(), undealt.throughput()), (Some(0.0), 0.0, 0.0));
}

#[test]
fn flags_placed_before_the_deal_are_judged_once_there_are_mines() {
    let mut player = Player::new();
    let mut meter = Meter::default();
    for played in (0..9).flat_map(|x| (0..4).map(move |y| flag(x, y))).chain([open(8, 8)]) {
        let Some(Event::Played(_, effect)) = player.send(played).into_iter().nth(1) else {
            panic!("{played:?}")
        };
        meter.follow(Step { time_ms: 0, input: Input::Play(played) }, Some((played, effect)), player.game());
    }
    let live = meter.tally(player.game(), Duration::ZERO);
    assert!(live.effective.right > 0);
    assert_eq!(live, tally(&player));
}

#[test]
fn every_moment_of_a_timeline_is_the_game_measured_up_to_then() {
    for seed in 0..30 {
        let random = &mut random(seed);
        let mut player = Player::on(&Layout::deal(Level::BEGINNER, Pos::new(4, 4), seed).to_string());
        let mut moments = Vec::new();
        for _ in 0..150 {
            player.wait(random.random_range(1..300));
            let (x, y) = (random.random_range(0..9), random.random_range(0..9));
            let moves = [open(x, y), flag(x, y), chord(x, y)].map(Input::Play);
            let inputs = [&moves[..], &[Input::Undo, Hover(point(x, y))]].concat();
            player.send(inputs[random.random_range(0..inputs.len())]);
            if player.game().status() == Status::Lost {
                assert_eq!(
                    tally(&player).solved_bbbv,
                    player.ended.last().unwrap().solved_bbbv,
                    "seed {seed}"
                );
                player.send(Input::Undo);
            }
            // Taking every move back stops the clock, and a moment is the last step at its time.
            let now = tally(&player);
            moments.pop_if(|last: &mut Tally| last.time == now.time);
            moments.push(now);
            player.wait(10);
        }
        let timeline = Meter::default().timeline(&player.record());
        for moment in moments {
            assert_eq!(timeline.at(moment.time), moment, "seed {seed}");
        }
        assert_eq!(timeline.at(Duration::MAX), tally(&player), "seed {seed}");
    }
}

#[test]
fn a_timeline_lists_the_clicks_that_count_and_tells_steps_of_one_time_apart() {
    let mut player = Player::on("S*.\n...\n...");
    let [[left_down, left_up], [right_down, right_up]] = [Left, Right].map(|button| click(button, 0, 0));
    player.does([flag(1, 0), flag(2, 0)]);
    // The right press is only the beginning of a chord.
    player.does([left_down, left_up, right_down, left_down, left_up, right_up]);
    let record = player.record();
    let timeline = Meter::default().timeline(&record);
    let clicks = timeline.clicks().iter().map(|click| (click.action, click.at, click.is_effective));
    assert_eq!(
        Vec::from_iter(clicks),
        [
            (Action::Open, point(0, 0), true),
            (Action::Flag, point(1, 0), true),
            (Action::Flag, point(2, 0), false),
            (Action::Open, point(0, 0), false),
            (Action::Chord, point(0, 0), true),
        ]
    );
    let flags_around =
        |click: Click| [click.step, click.step + 1].map(|steps| timeline.after(steps, record.time).flags);
    assert_eq!(flags_around(timeline.clicks()[2]), [1, 2]);
}

#[test]
fn zini_saves_clicks_by_chording() {
    let board = layout("........\n...*....\n...*..*.\n.*..*...\n..*....*\n...*....\n......*.\n.......*");
    assert_eq!((board.measures().bbbv, board.zini(), board.human_zini()), (23, 18, 17));
    assert_eq!((layout("...*").zini(), layout("...*").human_zini()), (1, 1));
}

#[test]
fn zini_of_the_largest_board_is_below_its_3bv() {
    let board = Layout::deal("1000x1000/200000".parse().unwrap(), Pos::new(0, 0), 1);
    assert!((1..board.measures().bbbv).contains(&board.zini()));
}

//! What holds for any board and any stream of commands.

use crate::player::*;
use minesweeper_core::*;
use rand::{RngExt, seq::IndexedRandom};
use std::{collections::HashSet, sync::Arc, time::Duration};

const ACTIONS: [Action; 4] = [Action::Open, Action::Chord, Action::Mark, Action::Flag];
const SIZE: Size = Size::new(6, 5);

fn any_layout(random: &mut Random) -> Layout {
    let level = Level::new(SIZE, random.random_range(2..9)).unwrap();
    Layout::new(SIZE, Layout::deal(level, Pos::new(0, 0), random.random()).mines()).unwrap()
}

/// Sometimes off the board.
fn any_cell(random: &mut Random) -> Pos {
    Pos::new(random.random_range(0..=SIZE.width), random.random_range(0..SIZE.height))
}

fn any_move(random: &mut Random) -> Move {
    ACTIONS.choose(random).unwrap().at(any_cell(random))
}

/// The rules again, as plainly as they can be said, on a drawn board.
fn play_plainly(board: &mut [char], layout: &Layout, Move { action, at }: Move) {
    let around = |pos: Pos| SIZE.positions().filter(move |&near| near != pos && near.is_near(pos));
    let digit = |count: usize| char::from(b'0' + count as u8);
    let flags = digit(around(at).filter(|&near| board[SIZE.index(near)] == 'F').count());
    let cell = &mut board[SIZE.index(at)];
    let opens_around = match (action, *cell) {
        (Action::Open, '.' | '?') => {
            let mines = around(at).filter(|&near| layout.is_mine(near)).count();
            *cell = if layout.is_mine(at) { '!' } else { digit(mines) };
            *cell == '0'
        }
        (Action::Chord, number) => number == flags,
        (Action::Mark | Action::Flag, mark @ ('.' | 'F' | '?')) => {
            let after_flag = if action == Action::Mark { '?' } else { '.' };
            *cell = [('.', 'F'), ('F', after_flag), ('?', '.')].iter().find(|step| step.0 == mark).unwrap().1;
            false
        }
        _ => false,
    };
    for near in around(at).filter(|_| opens_around) {
        play_plainly(board, layout, Action::Open.at(near));
    }
}

#[test]
fn the_game_agrees_with_a_plain_statement_of_the_rules() {
    let mut endings = [0, 0];
    for seed in 0..600 {
        let random = &mut random(seed);
        let layout = any_layout(random);
        let mut game = Game::new(layout.clone());
        let mut board = vec!['.'; SIZE.cells()];
        while !game.status().is_over() {
            let count = |symbol| board.iter().filter(|&&cell| cell == symbol).count() as i32;
            assert_eq!(draw(&game).replace('\n', ""), String::from_iter(&board), "seed {seed}");
            assert_eq!(game.mines_left(), layout.level().mines() as i32 - count('F'), "seed {seed}");
            let played = any_move(random);
            // Mines are opened only by chords, so that games last.
            if SIZE.contains(played.at) && !(played.action == Action::Open && layout.is_mine(played.at)) {
                game.play(played);
                play_plainly(&mut board, &layout, played);
            }
        }
        let opened = board.iter().filter(|cell| cell.is_ascii_digit()).count() as u32;
        let is_lost = board.contains(&'!');
        assert_eq!((game.opened(), game.status() == Status::Lost), (opened, is_lost), "seed {seed}");
        assert!(is_lost || opened == game.safe_cells(), "seed {seed}");
        endings[usize::from(is_lost)] += 1;
    }
    assert!(endings.iter().all(|&count| count > 30), "wins and losses: {endings:?}");
}

#[test]
fn undo_retraces_any_game() {
    for seed in 0..300 {
        let random = &mut random(seed);
        let mut player = Player::after([Command::Open(any_layout(random))]);
        let mut boards = vec![draw(player.game())];
        for _ in 0..20 {
            player.send(any_move(random));
            boards.push(draw(player.game()));
        }
        if player.game().status() == Status::Won {
            continue;
        }
        boards.dedup();
        for board in boards.iter().rev().skip(1) {
            player.send(Input::Undo);
            assert_shows(player.game(), board);
        }
    }
}

fn any_input(random: &mut Random, pointer: Point) -> Input {
    let at = if random.random_bool(0.6) { pointer } else { Point::centre_of(any_cell(random)) };
    let button = *[Button::Left, Button::Left, Button::Right, Button::Middle].choose(random).unwrap();
    match random.random_range(0..24) {
        0..6 => Input::Down(button, at),
        6..15 => Input::Up(button, at),
        15..18 => Input::Hover(Point::centre_of(any_cell(random))),
        18..20 => Input::Play(any_move(random)),
        20 => Input::Hold,
        21 => Input::Cancel,
        22 => Input::Undo,
        _ => Input::Configure(GestureOptions {
            question_marks: random.random(),
            left_chord: *[LeftChord::DoubleClick, LeftChord::SingleClick, LeftChord::Never]
                .choose(random)
                .unwrap(),
            flag_mode: random.random_bool(0.3),
        }),
    }
}

fn any_command(random: &mut Random, player: &Player, deal: Option<Deal>) -> Command {
    let record = player.document.record(player.now);
    let ended = player.ended.choose(random).map(|summary| summary.record.clone());
    let command = match random.random_range(0..160) {
        0 => Some(Command::Restart),
        1 => Some(Command::Retry),
        2 | 3 => Some(Command::NewGame(
            player.document.next_level().unwrap_or(Level::BEGINNER),
            *[Mode::Classic, Mode::NoGuess].choose(random).unwrap(),
        )),
        4 => Some(Command::Open(any_layout(random))),
        5 => Some(Command::Assist(Unranked::Hint)),
        6 => Some(Command::Pause),
        7 => ended.or(record.map(Arc::new)).map(Command::Watch),
        8 => player.document.unfinished(player.now).map(Command::Restore),
        9..13 => deal.map(|deal| Command::Dealt(deal, Layout::deal(deal.level, deal.first, 0))),
        13..16 => Some(Command::DealClassic),
        16..20 => Some(Command::CancelDealing),
        20..26 => Some(Command::Resume),
        26..30 => Some(Command::Seek(Duration::from_millis(random.random_range(0..9000)))),
        30..33 => Some(Command::StepForward),
        33..35 => Some(Command::StepBack),
        35..38 => Some(Command::PlayFromHere),
        38..40 => Some(Command::StopWatching),
        _ => None,
    };
    command.unwrap_or_else(|| any_input(random, player.document.pointer()).into())
}

#[test]
fn any_stream_of_commands_leaves_a_record_that_replays_to_the_same_board() {
    let mut outcomes = HashSet::new();
    for seed in 0..100 {
        let random = &mut random(seed);
        let mut player = Player::new();
        let mut deal = None;
        player.send(Command::SetLevel(Level::new(SIZE, 4).unwrap()));
        for _ in 0..600 {
            player.wait(*[0, 3, 40, 300].choose(random).unwrap());
            for event in player.send(any_command(random, &player, deal)) {
                if let Event::DealingBegan(began) = event {
                    deal = Some(began);
                }
            }
            assert_replays(&player, seed);
        }
        for summary in &player.ended {
            let status = summary.record.play_through(|_, _, _| {}).status();
            let is_won_and_lost = (summary.outcome == Outcome::Won, summary.outcome == Outcome::Lost);
            assert_eq!((status == Status::Won, status == Status::Lost), is_won_and_lost, "seed {seed}");
            outcomes.insert(summary.outcome);
        }
    }
    assert_eq!(outcomes.len(), 3);
}

fn assert_replays(player: &Player, seed: u64) {
    let Some(record) = player.document.record(player.now) else { return };
    let times = record.steps.iter().map(Step::time);
    assert!(times.chain([record.time]).is_sorted(), "seed {seed}");
    let mut viewer = Player::new();
    viewer.does([Command::Watch(Arc::new(record)), Command::Seek(Duration::MAX)]);
    let seen = |player: &Player| (draw(player.game()), player.document.clicks(), player.time_ms());
    assert_eq!(seen(&viewer), seen(player), "seed {seed}");
}

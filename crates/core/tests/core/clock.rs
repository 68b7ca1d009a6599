//! The game's clock.

use crate::player::*;
use minesweeper_core::*;
use std::time::Duration;

#[test]
fn it_starts_when_the_first_cell_opens() {
    let mut player = Player::on(".*.");
    player.does([flag(1, 0), open(1, 0), chord(0, 0)]);
    player.wait(5000);
    assert_eq!((player.time_ms(), player.document.is_running()), (0, false));
    player.send(open(0, 0));
    player.wait(1);
    assert_eq!((player.time_ms(), player.document.is_running()), (1, true));
}

#[test]
fn it_runs_past_999_seconds() {
    let mut player = Player::under_way();
    player.wait(100_000_001);
    assert_eq!(player.time_ms(), 100_000_001);
}

#[test]
fn the_time_shown_at_the_end_is_the_time_recorded() {
    let mut player = Player::under_way();
    player.now += Duration::from_nanos(9_999_999_999);
    player.win();
    player.wait(5000);
    let summary = &player.ended[0];
    let last_step = summary.record.steps.last().unwrap().time();
    let times = [player.document.time(player.now), summary.time, summary.record.time, last_step];
    assert_eq!(times, [Duration::from_millis(9999); 4]);
}

#[test]
fn a_win_by_the_first_click_takes_no_time_and_has_no_pace() {
    let mut player = Player::new();
    // A mine beside an edge leaves a second click to make, so it can take a few boards.
    let summary = (0..20).find_map(|_| {
        player.does([Command::SetLevel("9x9/1".parse().unwrap()), open(4, 4).into()]);
        player.ended.pop().filter(|_| player.game().status().is_over())
    });
    let summary = summary.unwrap();
    assert_eq!((summary.outcome, summary.record.provenance), (Outcome::Won, Provenance::Ranked));
    assert_eq!((summary.time, rates_of(&summary)), (Duration::ZERO, (None, 1.0)));
}

#[test]
fn five_seconds_an_hour_away_and_two_more_make_seven() {
    let mut player = Player::under_way();
    player.wait(5000);
    assert_eq!([player.hears(Command::Pause), player.hears(Command::Pause)], ["Paused", ""]);
    player.wait(3_600_000);
    assert_eq!([player.hears(Command::Resume), player.hears(Command::Resume)], ["Resumed", ""]);
    player.wait(2000);
    assert_eq!(player.time_ms(), 7000);
}

#[test]
fn pausing_often_does_not_shave_the_time() {
    let mut player = Player::under_way();
    for _ in 0..100 {
        player.now += Duration::from_micros(900);
        player.does([Command::Pause, Command::Resume]);
    }
    assert_eq!(player.time_ms(), 90);
}

#[test]
fn a_paused_board_takes_no_moves() {
    let mut player = Player::on("S*..");
    player.does([flag(1, 0).into(), Command::Pause]);
    player.does([Input::Undo, Input::Play(open(2, 0))].into_iter().chain(click(Button::Right, 3, 0)));
    assert_shows(player.game(), "1F..");
}

#[test]
fn only_a_running_game_pauses() {
    assert_eq!(Player::new().hears(Command::Pause), "");
    let mut player = Player::under_way();
    player.lose();
    player.wait(1000);
    assert_eq!((player.hears(Command::Pause), player.time_ms()), (String::new(), 0));
}

fn tournament() -> Player {
    Player::after([Command::NewGame(Level::EXPERT, Mode::Tournament), open(4, 4).into()])
}

#[test]
fn five_pauses_are_free_and_the_sixth_costs_the_rank() {
    let mut player = Player::under_way();
    for _ in 0..5 {
        player.does([Command::Pause, Command::Pause, Command::Resume, Command::Resume]);
    }
    assert_eq!((player.record().pauses, player.record().provenance), (5, Provenance::Ranked));
    player.send(Command::Pause);
    assert_eq!(player.record().provenance, Provenance::Assisted);
}

#[test]
fn a_tournament_game_has_no_free_pause() {
    let mut player = tournament();
    assert_eq!(player.relaunched().record().provenance, Provenance::Assisted);
    player.does([Command::Pause, Command::Resume]);
    player.win();
    assert_eq!(player.ended[0].record.provenance, Provenance::Assisted);
}

#[test]
fn exiting_and_resuming_is_one_pause_however_the_game_was_left() {
    for pause in [None, Some(Command::Pause)] {
        let mut before = Player::under_way();
        before.does(pause);
        let mut player = before.relaunched().relaunched();
        player.send(Command::Resume);
        assert_eq!((player.record().pauses, player.record().provenance), (1, Provenance::Ranked));
    }
}

#[test]
fn a_replay_or_an_exercise_takes_a_free_pause_or_else_leaves_the_clock_running() {
    let watch = Command::Watch(Player::under_way().record().into());
    let lesson = Command::Exercise(Purpose::Lesson, Box::new(Game::new(layout(".*"))));
    for other in [watch, lesson] {
        for (mut player, time_ms, pauses) in [(Player::under_way(), 0, 1), (tournament(), 3000, 0)] {
            player.send(other.clone());
            player.wait(3000);
            player.does([Command::StopWatching, Command::StopExercise, Command::Resume]);
            let record = player.record();
            assert_eq!(player.time_ms(), time_ms);
            assert_eq!(record.pauses, pauses);
            assert_eq!(record.provenance, Provenance::Ranked);
        }
    }
}

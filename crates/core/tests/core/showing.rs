//! What the document says about the game that it shows.

use crate::player::*;
use minesweeper_core::*;
use std::sync::Arc;

fn starts(player: &mut Player, command: Command) -> Vec<Start> {
    let events = player.send(command);
    events
        .into_iter()
        .filter_map(|event| if let Event::Shown(start) = event { Some(start) } else { None })
        .collect()
}

#[test]
fn an_event_says_how_a_game_came_to_be_showing() {
    let mut player = Player::under_way();
    let record = player.record();
    assert_eq!(starts(&mut player, Command::Watch(Arc::new(record.clone()))), [Start::Replay]);
    assert_eq!(starts(&mut player, Command::StopWatching), [Start::Back]);
    assert_eq!(starts(&mut player, Command::Restart), [Start::New]);
    assert_eq!(starts(&mut player, Command::Restore(record)), [Start::Restored]);
}

#[test]
fn the_next_level_and_mode_leave_this_game_alone() {
    let mut player = Player::under_way();
    player.does([Command::SetNextLevel(Level::EXPERT), Command::SetNextMode(Mode::NoGuess)]);
    assert_eq!((player.game().level(), player.document.mode()), (Level::INTERMEDIATE, Mode::Classic));
    player.send(Command::Restart);
    assert_eq!((player.game().level(), player.document.mode()), (Level::EXPERT, Mode::NoGuess));
}

#[test]
fn the_clock_of_a_retried_board_waits_and_retrying_again_abandons_nothing() {
    let mut player = Player::under_way();
    let retries = [player.hears(Command::Retry), player.hears(Command::Retry)];
    assert_eq!(retries.map(|events| events.contains("Ended")), [true, false]);
    player.wait(5000);
    assert_eq!((player.game().status(), player.time_ms()), (Status::Playing, 0));
    let mine = player.record().layout.mines().next().unwrap();
    player.send(Action::Flag.at(mine));
    player.wait(7);
    assert_eq!(player.time_ms(), 7);
}

#[test]
fn a_replay_shows_the_position_before_a_step_with_nothing_pressed() {
    let mut player = Player::on(".*.\n...");
    player.send(open(0, 0));
    player.wait(500);
    player.does(click(Button::Left, 1, 0));
    let record = player.record();
    player.does([Command::Watch(Arc::new(record.clone())), Command::SeekBefore(record.steps.len() - 1)]);
    assert_eq!((player.game().opened(), player.document.press(), player.time_ms()), (1, None, 500));
}

//! Watching a recorded game.

use crate::player::*;
use minesweeper_core::Button::{Left, Right};
use minesweeper_core::*;
use std::{sync::Arc, time::Duration};

/// The board after each of the recorded game's moves, which come a second apart.
const BOARDS: [&str; 4] = ["001....", "001F...", "001F2..", "001F2F1"];

fn recorded() -> Arc<Record> {
    let mut player = Player::on("...*.*.");
    for (button, x) in [(Left, 0), (Right, 3), (Left, 4), (Left, 6)] {
        player.wait(500);
        player.does(click(Left, 0, 0).into_iter().filter(|_| x > 0));
        player.wait(500);
        player.does(click(button, x, 0));
    }
    player.ended[0].record.clone()
}

fn watching() -> Player {
    Player::after([Command::Watch(recorded())])
}

fn seek(ms: u64) -> Command {
    Command::Seek(Duration::from_millis(ms))
}

#[test]
fn seeking_shows_the_board_at_that_moment_in_either_direction() {
    let mut player = watching();
    assert_shows(player.game(), ".......");
    for ms in [0, 999, 1000, 3000, 2999, 1, 2000, 90_000] {
        player.send(seek(ms));
        assert_shows(player.game(), BOARDS[ms.min(3000) as usize / 1000]);
        assert_eq!(player.time_ms(), ms.min(3000).into());
    }
    assert_eq!((player.document.pointer(), player.document.provenance()), (point(6, 0), Provenance::Watched));
    assert_eq!(player.outcomes(), []);
}

#[test]
fn playing_on_announces_moves_and_a_jump_does_not() {
    let mut player = watching();
    assert_eq!(player.does([seek(900), seek(1000)]).last(), Some(&mark(3, 0)));
    assert_eq!(player.hears(seek(0)), "Jumped Pointed");
    assert_eq!(player.hears(seek(3000)), "Jumped Pointed");
}

#[test]
fn stepping_goes_by_moves_that_changed_the_board_and_stops_at_the_ends() {
    let mut player = watching();
    for (command, moves) in
        [(Command::StepForward, [0, 1, 2, 3, 3].as_slice()), (Command::StepBack, &[2, 1, 0])]
    {
        for &index in moves {
            player.send(command.clone());
            assert_shows(player.game(), BOARDS[index]);
            assert_eq!(player.time_ms(), 1000 * index as u128);
        }
    }
    player.does([Command::StepBack, Command::StepBack]);
    assert_shows(player.game(), ".......");
}

#[test]
fn the_live_game_waits_paused_and_untouched() {
    let mut player = Player::under_way();
    player.wait(2000);
    let board = draw(player.game());
    let id = player.document.id();
    assert_eq!(player.hears(Command::Watch(recorded())), "Shown");
    player.wait(9000);
    let ignored = [open(0, 0).into(), Input::Undo.into(), Command::Resume, Command::Assist(Unranked::Hint)];
    assert_eq!(player.does(ignored), []);
    assert_eq!(player.document.unfinished(player.now).map(|record| record.id), Some(id));

    assert_eq!(player.hears(Command::StopWatching), "Shown");
    assert_shows(player.game(), &board);
    assert_eq!((player.document.is_paused(), player.time_ms()), (true, 2000));
    assert_eq!((player.document.provenance(), player.outcomes()), (Provenance::Ranked, vec![]));
}

#[test]
fn a_button_released_during_a_replay_does_not_stay_down() {
    let mut player = Player::new();
    let [down, up] = click(Left, 4, 4);
    player.does([down.into(), Command::Watch(recorded()), up.into(), Command::StopWatching]);
    assert_eq!(player.document.press(), None);
}

#[test]
fn help_with_a_replay_of_the_live_board_is_help_with_the_live_game() {
    let mut player = Player::under_way();
    let watch = Command::Watch(Arc::new(player.record()));
    player.does([watch, Command::Assist(Unranked::Hint), Command::StopWatching]);
    assert_eq!(player.document.provenance(), Provenance::Assisted);
}

#[test]
fn a_replay_plays_with_its_own_gesture_options() {
    let mut player = watching();
    player.send(Input::Configure(GestureOptions { flag_mode: true, ..GestureOptions::CLASSIC }));
    player.send(seek(3000));
    assert_shows(player.game(), BOARDS[3]);
}

#[test]
fn play_from_here_leaves_the_live_game_and_goes_on_as_practice() {
    let mut player = Player::under_way();
    let ranked = Record { provenance: Provenance::Ranked, ..Record::clone(&recorded()) };
    player.does([Command::Watch(Arc::new(ranked.clone())), seek(1200)]);
    assert!(player.document.would_abandon(&Command::PlayFromHere));
    assert_eq!(player.hears(Command::PlayFromHere), "Ended Shown");
    assert_shows(player.game(), BOARDS[1]);
    player.wait(300);
    player.win();
    let record = &player.ended[1].record;
    assert_eq!(player.outcomes(), [Outcome::Abandoned, Outcome::Won]);
    assert_eq!((record.provenance, record.time.as_millis()), (Provenance::Practice, 1500));
    assert_ne!(record.id, ranked.id);
}

#[test]
fn there_is_nothing_to_play_from_at_the_end_or_with_no_replay() {
    let mut player = watching();
    player.send(seek(3000));
    assert_eq!(player.hears(Command::PlayFromHere), "");
    for command in [Command::PlayFromHere, Command::StopWatching, Command::StepBack, seek(0)] {
        assert_eq!(Player::under_way().hears(command), "");
    }
}

//! While only its time changes, a game is saved as a clock beside it.

use crate::support::*;
use minesweeper_core::{GameId, Record};
use minesweeper_persistence::{ProblemKind, decode_game};

const GAME: &str = "saved/0000000000000001.game";
const CLOCK: &str = "saved/0000000000000001.clock";

fn game_at(milliseconds: u64) -> Record {
    Record { time: ms(milliseconds), ..long_game(1, 20) }
}

/// A folder whose game was written at 60 s, and whose clock at 62 s.
fn with_clock() -> Data {
    let data = Data::new();
    let store = data.open();
    [60_000, 61_000, 62_000].into_iter().for_each(|time| store.save_game(&game_at(time)));
    data
}

#[test]
fn thinking_is_kept_without_writing_the_game_again() {
    let data = with_clock();
    assert_eq!(decode_game(&data.bytes(GAME)).unwrap().unwrap().record, game_at(60_000));
    assert_eq!(data.resumed(), Some(game_at(62_000)));
}

#[test]
fn a_move_or_an_earlier_time_replaces_the_clock() {
    for next in [game_at(59_000), game_at(61_000), Record { time: ms(61_000), ..long_game(1, 21) }] {
        let data = with_clock();
        data.resume_and_save(&next);
        assert_eq!(data.resumed(), Some(next));
    }
}

#[test]
fn a_clock_does_not_outrun_a_later_save_by_the_same_copy() {
    for time in [59_000, 61_000, 62_000, 63_000] {
        let data = Data::new();
        let next = Record { time: ms(time), ..long_game(1, 21) };
        let store = data.open();
        [game_at(60_000), game_at(62_000), next.clone()].iter().for_each(|game| store.save_game(game));
        drop(store);
        assert_eq!(data.resumed(), Some(next));
    }
}

#[test]
fn a_clock_that_a_kill_left_behind_does_not_turn_time_back() {
    let data = with_clock();
    let old_clock = data.bytes(CLOCK);
    data.open().save_game(&game_at(70_000));
    data.write(CLOCK, old_clock);
    assert_eq!(data.resumed(), Some(game_at(70_000)));
}

#[test]
fn a_damaged_clock_costs_only_the_thinking_and_the_next_one_works() {
    let whole = with_clock().bytes(CLOCK);
    for damaged in (0..whole.len()).map(|length| whole[..length].to_vec()).chain([whole.repeat(2)]) {
        let data = with_clock();
        data.write(CLOCK, damaged);
        assert_eq!(data.resume_and_save(&game_at(63_000)), Some(game_at(60_000)));
        assert_eq!((data.resumed(), data.problems()), (Some(game_at(63_000)), vec![]));
    }
}

#[test]
fn a_clock_that_cannot_be_read_or_written_does_not_cost_the_game() {
    let data = with_clock();
    data.remove(CLOCK);
    std::fs::create_dir(data.path(CLOCK)).unwrap();
    assert_eq!(data.resume_and_save(&game_at(63_000)), Some(game_at(60_000)));
    assert_eq!(data.resumed(), Some(game_at(63_000)));
}

#[test]
fn a_game_with_a_newer_clock_is_left_alone() {
    let data = with_clock();
    data.write(CLOCK, b"MSWC\x02new");
    assert_eq!((data.resumed(), data.problems()), (None, vec![ProblemKind::Newer]));
    data.open().discard_saved_game(GameId(1));
    assert!(data.path(GAME).exists() && data.path(CLOCK).exists());
}

#[test]
fn the_clock_ends_with_its_game() {
    let data = with_clock();
    data.open().add_game(&won(1, 5));
    assert!(data.list("saved").is_empty());
}

#[test]
fn a_game_with_a_clock_of_version_1_opens_whole() {
    let data = Data::fixture("clock-v1");
    let game = data.resumed().unwrap();
    assert_eq!((game.time, data.problems()), (ms(754_321), vec![]));
}

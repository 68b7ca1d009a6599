//! A long game is saved as a whole file that seldom changes, and a small tail.

use crate::support::*;
use minesweeper_core::{Action, GameId, Input, Pos, Provenance, Step};
use minesweeper_persistence::ProblemKind;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::{fs, time::SystemTime};

const GAME: &str = "saved/0000000000000001.game";
const TAIL: &str = "saved/0000000000000001.tail";

/// A folder whose game has had five steps since it was written whole.
fn with_tail() -> Data {
    let data = Data::new();
    let store = data.open();
    store.save_game(&long_game(1, 2_000));
    store.save_game(&long_game(1, 2_005));
    data
}

#[test]
fn resuming_a_long_game_and_touching_nothing_writes_a_few_bytes() {
    let data = Data::new();
    let mut game = long_game(1, 990_000);
    data.open().save_game(&game);
    data.set_date(GAME, 0);
    for _ in 0..2 {
        let store = data.open();
        assert!(store.saved_game(|_| true).as_ref() == Some(&game));
        assert_eq!(data.resumed(), None, "a second copy must not get it");
        for _ in 0..3 {
            game.time += ms(800);
            store.save_game(&game);
            assert!(data.bytes("saved/0000000000000001.clock").len() < 32 && !data.path(TAIL).exists());
        }
    }
    assert_eq!(fs::metadata(data.path(GAME)).unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn a_game_comes_back_as_if_it_had_been_written_whole() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let data = Data::new();
    let mut game = long_game(1, 2_000);
    let mut tails = 0;
    for _ in 0..60 {
        let store = data.open();
        store.saved_game(|_| true);
        for _ in 0..2 {
            let length = game.steps.len() as u32;
            let time_ms = game.time.as_millis() as u32;
            let off_the_board = Input::Play(Action::Open.at(Pos::new(99, 99)));
            match random.random_range(0..10) {
                0 => game.provenance = [Provenance::Ranked, Provenance::Practice][random.random_range(0..2)],
                1 => game.steps.truncate(game.steps.len() - random.random_range(0..50)),
                2 => game.steps.push(Step { time_ms, input: off_the_board }),
                3 => game.steps.push(Step { time_ms: 0, input: Input::Hold }),
                4 => game.time += ms(800),
                _ => game.steps.extend((length..length + random.random_range(0..400)).map(pointer_move)),
            }
            store.save_game(&game);
        }
        drop(store);
        tails += fs::metadata(data.path(TAIL)).iter().inspect(|tail| assert!(tail.len() <= 4096)).count();
        let whole = Data::new();
        whole.open().save_game(&game);
        assert!(data.resumed().unwrap() == whole.resumed().unwrap());
    }
    assert!((10..60).contains(&tails), "{tails} of the saves were tails");
    assert_eq!(data.problems(), []);
}

#[test]
fn a_tail_that_a_kill_left_behind_is_ignored() {
    let data = with_tail();
    let old_tail = data.bytes(TAIL);
    data.open().save_game(&long_game(1, 4_000));
    data.write(TAIL, old_tail);
    assert!(data.resumed() == Some(long_game(1, 4_000)));
    assert_eq!(data.problems(), []);

    data.remove(GAME);
    data.open().save_game(&unfinished(2));
    assert_eq!(data.list("saved"), ["0000000000000002.game", "0000000000000002.lock"]);
}

#[test]
fn a_damaged_tail_costs_only_its_own_steps() {
    let whole = with_tail().bytes(TAIL);
    for length in 0..whole.len() {
        let data = with_tail();
        data.write(TAIL, &whole[..length]);
        assert!(data.resumed() == Some(long_game(1, 2_000)));
        assert_eq!(data.set_aside(), &whole[..length]);
    }
}

#[test]
fn a_game_with_a_newer_tail_is_left_alone() {
    let data = with_tail();
    data.write(TAIL, b"MSWT\x02new");
    assert_eq!((data.resumed(), data.problems()), (None, vec![ProblemKind::Newer]));
    data.open().discard_saved_game(GameId(1));
    assert!(data.path(GAME).exists() && data.path(TAIL).exists());
}

#[test]
fn a_whole_file_that_vanishes_is_written_again() {
    let data = with_tail();
    let store = data.open();
    let game = store.saved_game(|_| true).unwrap();
    data.remove(GAME);
    store.save_game(&game);
    drop(store);
    assert!(data.resumed() == Some(game));
}

#[test]
fn the_tail_dates_its_game_and_ends_with_it() {
    let data = with_tail();
    data.open().save_game(&unfinished(2));
    data.set_date(GAME, 10);
    data.set_date(game_file("saved", 2), 20);
    let store = data.open();
    assert_eq!(store.saved_game(|_| true).map(|game| game.id), Some(GameId(1)));
    store.add_game(&won(1, 5));
    assert_eq!(data.list("saved"), ["0000000000000002.game", "0000000000000002.lock"]);
}

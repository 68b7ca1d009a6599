//! A write that failed is tried again at exit, though nothing has changed since.

use crate::support::*;
use minesweeper_core::{GameId, Record};
use minesweeper_persistence::{ProblemKind, Store};
use std::fs;

/// Does `write` while a folder stands in the place of `blocker`, and flushes once it is gone.
/// A file stands in the place of `waiting`, so that only memory holds what failed.
fn fail_then_flush(data: &Data, blocker: &str, write: impl Fn(&Store)) {
    let store = data.open();
    fs::create_dir_all(data.path(blocker)).unwrap();
    data.write("waiting", "");
    write(&store);
    store.flush();
    assert!(matches!(data.problems()[..], [ProblemKind::Unwritable(_)]), "the write must fail");
    fs::remove_dir(data.path(blocker)).unwrap();
    store.flush();
}

#[test]
fn settings_scores_history_and_replays_are_written() {
    let data = Data::new();
    let quiet = Music { volume: 1, ..Music::default() };
    fail_then_flush(&data, ".lock", |store| {
        store.save_section("music", &Music::default(), &quiet);
        store.add_score(BEGINNER, score(1, "Ann", 5));
        store.add_game(&won(1, 5));
    });
    let store = data.open();
    assert_eq!(store.settings().section::<Music>("music").0, quiet);
    assert_eq!((names(&store, BEGINNER), history_ids(&store)), (vec!["Ann".into()], vec![1]));
    assert!(store.replay(GameId(1)).is_some());
}

#[test]
fn a_replay_is_written_when_only_it_failed() {
    let data = Data::new();
    fail_then_flush(&data, "replays/.draft.tmp", |store| _ = store.add_game(&won(1, 5)));
    assert!(data.open().replay(GameId(1)).is_some());
    assert_eq!(data.text("history.log").lines().count(), 2);
}

#[test]
fn the_latest_moment_of_the_saved_game_is_written() {
    for blocker in ["saved/0000000000000001.lock", "saved/0000000000000001.tmp"] {
        let data = Data::new();
        let later = Record { time: ms(5_000), ..unfinished(1) };
        fail_then_flush(&data, blocker, |store| {
            store.save_game(&unfinished(1));
            store.save_game(&later);
        });
        assert_eq!(data.resumed(), Some(later));
    }
}

#[test]
fn every_game_whose_save_failed_is_written() {
    let data = Data::new();
    fail_then_flush(&data, "saved/0000000000000001.tmp", |store| {
        store.save_game(&unfinished(1));
        store.save_game(&unfinished(2));
    });
    assert!([1, 2].iter().all(|&id| data.path(game_file("saved", id)).is_file()));
}

#[test]
fn a_failed_save_does_not_bring_back_a_discarded_game() {
    let data = Data::new();
    fail_then_flush(&data, "saved/0000000000000001.lock", |store| {
        store.save_game(&unfinished(1));
        store.discard_saved_game(GameId(1));
    });
    assert_eq!(data.resumed(), None);
}

#[test]
fn a_finished_game_that_could_not_be_removed_is_removed() {
    let data = Data::new();
    data.open().save_game(&unfinished(1));
    data.remove("saved/0000000000000001.lock");
    fail_then_flush(&data, "saved/0000000000000001.lock", |store| _ = store.add_game(&won(1, 5)));
    assert_eq!(data.list("saved"), [""; 0]);
}

#[test]
fn no_replay_that_waits_in_memory_is_dropped() {
    let data = Data::new();
    fail_then_flush(&data, ".lock", |store| {
        (0..=101).for_each(|id| _ = store.add_game(&finished(id, minesweeper_core::Outcome::Lost, 5)));
    });
    assert_eq!(data.open().replay_ids().len(), 102);
}

#[test]
fn with_nothing_waiting_nothing_is_touched() {
    let data = Data::new();
    data.open().flush();
    assert_eq!(data.list(""), [""; 0]);
}

use crate::support::*;
use minesweeper_core::{GameId, Outcome, Record};
use minesweeper_persistence::{ProblemKind, Store};
use std::fs;

fn resumed(store: &Store) -> Option<u64> {
    store.saved_game(|_| true).map(|game| game.id.0)
}

#[test]
fn the_last_save_comes_back_until_it_is_discarded() {
    let data = Data::new();
    let later = Record { time: ms(5_000), ..unfinished(1) };
    let store = data.open();
    store.save_game(&unfinished(1));
    store.save_game(&later);
    drop(store);
    assert_eq!(data.resumed(), Some(later));
    data.open().discard_saved_game(GameId(2));
    assert_eq!(resumed(&data.open()), Some(1));
    data.open().discard_saved_game(GameId(1));
    assert!(data.list("saved").is_empty());
}

#[test]
fn a_finished_game_never_comes_back() {
    let endings: [fn(&Store); 2] =
        [|store| _ = store.add_game(&won(1, 5)), |store| _ = store.add_score(BEGINNER, score(1, "", 5))];
    for end in endings {
        let data = Data::new();
        let store = data.open();
        store.save_game(&unfinished(1));
        end(&store);
        assert!(data.list("saved").is_empty());
        store.save_game(&unfinished(1));
        drop(store);
        assert_eq!(resumed(&data.open()), None, "a save that arrives late is dropped");
    }
}

#[test]
fn a_finished_game_that_is_copied_back_is_not_resumed() {
    for (games_since, lost_file) in [(0, ""), (0, "history.log"), (0, "replays"), (2_000, "replays")] {
        let data = Data::new();
        data.open().save_game(&unfinished(1));
        let copy = data.bytes(&game_file("saved", 1));
        data.open().add_game(&finished(1, Outcome::Lost, 5_000));
        let later = (2..2 + games_since).map(GameId);
        let later =
            later.map(|id| line_of(&format!("{id}\t4000000000\texpert\tclassic\tranked\tlost\t9\t9\t9\t9")));
        data.write("history.log", data.text("history.log") + &String::from_iter(later));
        if !lost_file.is_empty() {
            fs::rename(data.path(lost_file), data.path("elsewhere")).unwrap();
        }
        data.write(game_file("saved", 1), copy);
        assert_eq!((resumed(&data.open()), data.list("saved")), (None, vec![]), "{games_since} {lost_file}");
    }
}

#[test]
fn saving_a_game_leaves_this_copys_last_one_waiting() {
    let data = Data::new();
    let store = data.open();
    store.save_game(&unfinished(1));
    store.save_game(&unfinished(2));
    assert_eq!(resumed(&data.open()), Some(1));
}

#[test]
fn a_game_that_is_let_go_waits_for_any_copy() {
    let data = Data::new();
    data.open().save_game(&unfinished(1));
    let store = data.open();
    assert_eq!(resumed(&store), Some(1));
    store.release_saved_game(GameId(2));
    assert_eq!(resumed(&data.open()), None);
    store.release_saved_game(GameId(1));
    assert_eq!(data.resumed(), Some(unfinished(1)));
    assert_eq!(resumed(&store), Some(1));
}

#[test]
fn two_copies_neither_share_nor_destroy_a_game() {
    let data = Data::new();
    data.open().save_game(&unfinished(1));
    let first = data.open();
    let second = data.open();
    assert_eq!((resumed(&first), resumed(&second)), (Some(1), None));
    second.save_game(&unfinished(2));
    second.discard_saved_game(GameId(1));
    drop((first, second));

    let first = data.open();
    let second = data.open();
    let mut both = [resumed(&first), resumed(&second)];
    both.sort();
    assert_eq!(both, [Some(1), Some(2)]);
}

#[test]
fn the_newest_game_resumes_and_all_the_others_wait() {
    let data = Data::with("saved/00000000000000ff.lock", "");
    data.write("saved/00000000000000ff.tmp", "left by a kill");
    for id in (1..=25).rev() {
        data.open().save_game(&unfinished(id));
        data.set_date(game_file("saved", id), 10 * (100 - id));
    }
    let files = (1..=25).flat_map(|id| ["game", "lock"].map(|kind| format!("{}.{kind}", GameId(id))));
    assert_eq!(data.list("saved"), Vec::from_iter(files));
    assert_eq!(resumed(&data.open()), Some(1));
}

#[test]
fn a_newer_game_is_left_alone() {
    let file = game_file("saved", 1);
    let data = Data::with(&file, b"MSWG\x04new");
    let store = data.open();
    assert_eq!((resumed(&store), data.problems()), (None, vec![ProblemKind::Newer]));
    store.save_game(&unfinished(2));
    store.discard_saved_game(GameId(1));
    assert_eq!(data.bytes(&file), b"MSWG\x04new");
}

use crate::support::*;
use minesweeper_core::{GameId, Outcome};
use minesweeper_persistence::ProblemKind;
use std::{collections::HashSet, ops::Range, time::SystemTime};

/// A folder of games with these ids, outcomes and clicks, each with a replay of `bytes`.
fn with_games(games: &[(Range<u64>, &str, u32)], bytes: u64) -> Data {
    let data = Data::new();
    let mut log = String::from("minesweeper history 1\n");
    for (ids, outcome, clicks) in games {
        for id in ids.clone() {
            let fields = format!("{}\t0\texpert\tclassic\tranked\t{outcome}\t9\t9\t9\t{clicks}", GameId(id));
            log += &line_of(&fields);
            data.resize(&game_file("replays", id), bytes);
        }
    }
    data.write("history.log", log);
    data
}

/// Which of the first 10,000 ids have lost their replay, once another game has been restarted.
fn removed(data: &Data) -> Vec<u64> {
    let before = data.open().replay_ids();
    data.open().add_game(&restarted(u64::MAX));
    let after = data.open().replay_ids();
    (0..10_000).filter(|&id| before.contains(&GameId(id)) && !after.contains(&GameId(id))).collect()
}

#[test]
fn restarts_displace_only_restarts() {
    let data = Data::new();
    let store = data.open();
    for (id, outcome) in (0..).zip([Outcome::Won, Outcome::Lost, Outcome::Abandoned]) {
        store.add_game(&finished(id, outcome, 9_000));
    }
    // The folder is pruned after every fiftieth game that is not a win.
    (3..=151).for_each(|id| _ = store.add_game(&restarted(id)));
    assert_eq!(store.replay_ids(), HashSet::from_iter((0..3).chain(52..=151).map(GameId)));
    assert_eq!(replayed(&data.open(), 0).as_ref(), Some(&*won(0, 9_000).record));
    assert_eq!(data.problems(), []);
}

#[test]
fn only_a_game_abandoned_within_three_clicks_is_barely_begun() {
    let games = [(0..1, "abandoned", 3), (1..2, "abandoned", 4), (2..3, "lost", 2), (3..4, "won", 1)];
    let games = with_games(&games, 0).open().history();
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.is_barely_begun())), [true, false, false, false]);
}

#[test]
fn the_latest_five_thousand_losses_and_thousand_abandoned_games_are_kept() {
    let games = [(0..10, "won", 9), (10..5_012, "lost", 9), (6_000..7_001, "abandoned", 9)];
    assert_eq!(removed(&with_games(&games, 0)), [10, 11, 6_000]);
}

#[test]
fn every_kind_but_wins_keeps_to_its_bytes() {
    let games =
        [(0..40, "won", 9), (100..117, "lost", 9), (200..205, "abandoned", 9), (300..302, "abandoned", 1)];
    assert_eq!(removed(&with_games(&games, 16 << 20)), [100, 200, 300]);
}

#[test]
fn files_that_the_history_does_not_explain_are_kept() {
    let data = with_games(&[(0..101, "abandoned", 1)], 0);
    data.write("replays/notes.game", "not ours");
    data.write(game_file("replays", 0), b"MSWG\x04");
    data.write(game_file("replays", 999), "perhaps a win");
    let log = data.bytes("history.log");
    data.write("history.log", "minesweeper history 3\n");
    assert_eq!(removed(&data), [0; 0]);
    data.write("history.log", log);
    assert_eq!(removed(&data), [1]);
    assert_eq!(data.text("replays/notes.game"), "not ours");
}

#[test]
fn a_replay_has_its_games_date_even_without_the_history() {
    let data = Data::new();
    data.open().add_game(&finished(1, Outcome::Lost, 9_000));
    let ended = SystemTime::from(data.open().history()[0].date);
    data.remove("history.log");
    assert_eq!(data.open().replay(GameId(1)).unwrap().started, Some(ended - ms(9_000)));
}

#[test]
fn a_damaged_replay_is_set_aside() {
    let data = Data::with(&game_file("replays", 1), "garbage");
    assert_eq!(data.open().replay(GameId(1)), None);
    assert_eq!(data.set_aside(), b"garbage");
    assert!(data.open().replay_ids().is_empty());
}

#[test]
fn a_replay_beyond_the_limit_is_refused() {
    let data = Data::new();
    data.resize(&game_file("replays", 1), (32 << 20) + 1);
    assert_eq!((data.open().replay(GameId(1)), data.problems()), (None, vec![ProblemKind::TooLarge]));
}

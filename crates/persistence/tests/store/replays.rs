use crate::support::*;
use minesweeper_core::GameId;
use minesweeper_persistence::ProblemKind;
use std::collections::HashSet;

#[test]
fn the_latest_hundred_and_each_best_ten_are_kept() {
    let data = Data::with("replays/notes.game", "not ours");
    data.write(game_file("replays", 999), b"MSWG\x02");
    let store = data.open();
    for id in 1..=120 {
        store.add_game(&won(id, id));
        if id <= 13 {
            store.add_score(if id == 13 { EXPERT } else { BEGINNER }, score(id, "", id));
        }
    }
    let expected: HashSet<GameId> = (1..=10).chain([13, 999]).chain(21..=120).map(GameId).collect();
    assert_eq!(data.open().replay_ids(), expected);
    assert_eq!(store.replay(GameId(3)).as_ref(), Some(&*won(3, 3).record));
    assert_eq!(store.replay(GameId(11)), None);
    assert_eq!(data.text("replays/notes.game"), "not ours");
    assert_eq!(data.problems(), []);

    // With the scores unreadable, any replay might be among the best.
    data.write("scores.toml", "version = 2");
    store.add_game(&won(121, 1));
    assert!(store.replay_ids().is_superset(&expected));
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

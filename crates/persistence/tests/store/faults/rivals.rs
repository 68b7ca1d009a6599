use super::{Route, child, child_folder, faultless_store, race, unblock};
use crate::{daily, drills, support::*};
use minesweeper_core::{GameId, Record};
use std::io::{Read, stdin};
use std::{path::Path, process};

const GAMES_EACH: u64 = 40;
/// When the first copy gets this far, a blocked folder comes back, and both have changes that wait for it.
const GAMES_BLOCKED: u64 = 8;

#[test]
fn two_processes_finishing_games_at_once_lose_nothing() {
    if let Some(folder) = child_folder() {
        return play(&folder);
    }
    for route in Route::ALL {
        let data = route.folder();
        let copies = race(|| child(&[], &data.path("")));

        let store = data.open();
        let names = names(&store, BEGINNER);
        let wins = copies.map(|copy| names.iter().filter(|name| **name == copy.to_string()).count() as u64);
        assert_eq!(wins, [GAMES_EACH; 2], "{route:?}");
        assert_eq!([store.history().len(), store.replay_ids().len()], [names.len(); 2]);
        assert_eq!(u64::from(store.drills().book().topics["1-2"].losses), 2 * GAMES_EACH);
        assert_eq!(store.daily_results().days.len(), names.len());
        // A study does not wait, and is worked out again.
        let dropped = if route == Route::Waiting { study_all(&store) } else { 0 };
        assert!(dropped as u64 <= 2 * GAMES_BLOCKED);
        assert_eq!([claims_written(&store), studied(&store)], [names.len(); 2]);
        let last_positions = copies.map(|copy| position(game_id(copy, GAMES_EACH - 1)));
        assert!(last_positions.contains(&store.edited_position().unwrap()));
        for game in copies.map(last_game) {
            assert_eq!(store.saved_game(|saved| saved.id == game.id), Some(game));
        }
        let waiting =
            [data.list("waiting"), data.list("waiting/replays"), data.list("waiting/saved")].concat();
        assert_eq!(waiting.iter().find(|file| file.ends_with(".toml") || file.ends_with(".game")), None);
        assert_eq!(data.problems(), []);
    }
}

fn play(folder: &Path) {
    let store = faultless_store(folder);
    let copy = process::id();
    stdin().read_to_end(&mut Vec::new()).unwrap();
    store.save_game(&unfinished(last_game(copy).id.0));
    for game in 0..GAMES_EACH {
        if game == GAMES_BLOCKED {
            unblock(folder);
        }
        let id = game_id(copy, game);
        store.add_score(BEGINNER, score(id, "", id % 7));
        store.add_game(&won(id, id % 7));
        store.rename_score(GameId(id), &copy.to_string());
        drills::lose(&store, id);
        daily::begin(&store, id);
        claim(&store, &id.to_string(), true);
        store.add_study(GameId(id), study(GameId(id)));
        store.save_edited_position(&position(id));
    }
    store.save_game(&last_game(copy));
}

fn game_id(copy: u32, game: u64) -> u64 {
    u64::from(copy) * 1_000 + game
}

/// The game that a copy leaves unfinished.
fn last_game(copy: u32) -> Record {
    Record { pauses: 2, ..unfinished(game_id(copy, GAMES_EACH)) }
}

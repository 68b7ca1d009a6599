use super::{child, child_folder, faultless_store, race};
use crate::{daily, drills, support::*};
use minesweeper_core::GameId;
use std::io::{Read, stdin};
use std::process;

const GAMES_EACH: u64 = 40;

#[test]
fn two_processes_finishing_games_at_once_lose_nothing() {
    if let Some(folder) = child_folder() {
        let store = faultless_store(&folder);
        let name = process::id().to_string();
        stdin().read_to_end(&mut Vec::new()).unwrap();
        for id in (0..GAMES_EACH).map(|game| u64::from(process::id()) * 1_000 + game) {
            store.add_score(BEGINNER, score(id, "", id % 7));
            store.add_game(&won(id, id % 7));
            store.rename_score(GameId(id), &name);
            drills::lose(&store, id);
            daily::begin(&store, id);
            claim(&store, &id.to_string(), true);
            store.add_study(GameId(id), study(GameId(id)));
        }
        return;
    }
    let data = Data::new();
    let players = race(|| child(&[], &data.path(""))).map(|id| id.to_string());

    let store = data.open();
    let names = names(&store, BEGINNER);
    let wins = players.map(|player| names.iter().filter(|name| **name == player).count() as u64);
    assert_eq!(wins, [GAMES_EACH; 2]);
    assert_eq!([store.history().len(), store.replay_ids().len()], [names.len(); 2]);
    assert_eq!(u64::from(store.drills().book().topics["1-2"].losses), 2 * GAMES_EACH);
    assert_eq!(store.daily_results().days.len(), names.len());
    assert_eq!([data.text("players.toml").matches("= true").count(), studied(&store)], [names.len(); 2]);
    assert_eq!(data.problems(), []);
}

//! `scores.toml`, read and then added to.
#![no_main]

use minesweeper_core::{GameId, Level, Mode};
use minesweeper_persistence::{Category, Score, Store};
use std::time::Duration;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("scores.toml", bytes);
    let count = |store: &Store| store.scores().tables.values().flatten().count();
    let store = folder.store();
    let before = count(&store);
    let table = Category::new(Level::EXPERT, Mode::ALL[bytes.len() % Mode::ALL.len()]);
    let id = GameId(crc32fast::hash(bytes).into());
    store.add_score(table, Score::new(id, "Ada", Duration::from_secs(60)));
    assert_eq!(count(&store), before + 1);
    for score in store.scores().tables.values().flatten().take(2) {
        store.rename_score(score.id, "李四");
    }
    assert!(count(&folder.undamaged_store()) >= before, "saving lost a score");
});

//! `daily.toml`, read and then added to.
#![no_main]

use minesweeper_core::GameId;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("daily.toml", bytes);
    let store = folder.store();
    let before = store.daily_results();
    assert!(before.days.keys().all(|&date| before.streak(date) <= before.days.len()));
    let after = store.begin_daily(Default::default(), GameId(1), false);
    assert!(before.days.keys().all(|date| after.days.contains_key(date)), "an attempt is lost");
    folder.undamaged_store().daily_results();
});

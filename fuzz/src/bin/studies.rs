//! `studies.log`, read and then added to.
#![no_main]

use minesweeper_core::GameId;
use minesweeper_fuzz::{Folder, with_checksums};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = Folder::with("studies.log", &with_checksums(bytes));
    let store = folder.store();
    let before = store.studies();
    store.add_study(GameId(1), Default::default());
    let after = store.studies();
    assert!(before.keys().all(|id| after.contains_key(id)), "a study is lost");
});

//! `settings.toml`, read and then changed.
#![no_main]

use std::collections::BTreeMap;

type Section = BTreeMap<String, i64>;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("settings.toml", bytes);
    let store = folder.store();
    let before: Section = store.settings().section("music").0;
    let mut after = before.clone();
    after.insert("volume".to_owned(), 7);
    store.save_section("music", &before, &after);
    assert_eq!(store.settings().section::<Section>("music").0.get("volume"), Some(&7));
    store.save_section("music", &after, &Section::new());
    folder.undamaged_store().settings();
});

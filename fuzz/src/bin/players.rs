//! `players.toml`, read and then added to.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = minesweeper_fuzz::Folder::with("players.toml", bytes);
    folder.store().set_own_players(&[(String::from_utf8_lossy(bytes).into_owned(), true)]);
    folder.undamaged_store().players();
});

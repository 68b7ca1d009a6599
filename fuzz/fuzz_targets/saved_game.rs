//! A saved game, which is stored as a replay is.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // With a true checksum, so that the fuzzer reaches what it guards.
    let signed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    let folder = minesweeper_fuzz::Folder::with("saved/0000000000000001.game", &signed);
    if let Some(record) = folder.store().saved_game() {
        minesweeper_fuzz::watch(record);
    }
});
